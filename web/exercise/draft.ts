import type { CodeLanguage } from "../ui/model/listing.ts";
import { keep, recall } from "../ui/storage.ts";
import { type Exercise, starterOf } from "./problems.ts";
import type { Report } from "./report.ts";

/** A learner's work on one exercise in one language. It stays in their browser, and is never put in a link. */
export class Draft {
  readonly key: string;
  source: string;
  /** The last report, with the source that it was about. */
  judged: { source: string; report: Report } | undefined;
  hints = 0;

  constructor(
    readonly exercise: Exercise,
    readonly language: CodeLanguage,
  ) {
    this.key = `exercise ${exercise.id} ${language}`;
    const { source, judged, hints } = Object(recall(this.key)) as Partial<Draft>;
    this.source = typeof source === "string" ? source : starterOf(exercise, language);
    if (judged?.report?.verdict) this.judged = judged;
    if (typeof hints === "number") this.hints = hints;
  }

  save() {
    const { source, judged, hints } = this;
    keep(this.key, { source, judged, hints });
  }
}
