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

  constructor(
    readonly exercise: Exercise,
    readonly language: CodeLanguage,
  ) {
    this.key = `exercise ${exercise.id} ${language}`;
    const { source, judged } = Object(recall(this.key)) as Partial<Draft>;
    this.source = typeof source === "string" ? source : starterOf(exercise, language);
    if (judged?.report?.verdict) this.judged = judged;
  }

  /** How many hints are open. They are the same in every language. */
  get hints(): number {
    return Number(recall(`hints ${this.exercise.id}`)) || 0;
  }

  set hints(count: number) {
    keep(`hints ${this.exercise.id}`, count);
  }

  save() {
    const { source, judged } = this;
    keep(this.key, { source, judged });
  }
}
