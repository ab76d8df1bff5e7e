import { homeworkText } from "../../messages/index.ts";
import type { CourseCore } from "../../solver/course.ts";
import { keep, recall } from "../../ui/storage.ts";
import { readWhole } from "../../ui/text/numbers.ts";
import { type Attempt, restoreAttempt } from "../attempt.ts";
import { renderHomework } from "../homework.ts";
import { writeTopics } from "../topics.ts";
import type { Worksheet } from "../types.ts";
import { writeWorksheet } from "../worksheet.ts";
import { readChoice } from "./choice.ts";
import { Tool } from "./tool.ts";

/** One student's sheet, opened from their link. */
export class OwnSheet extends Tool {
  private worksheet: Worksheet | undefined;

  protected renderWith(core: CourseCore) {
    const number = readWhole(this.settings.sheet ?? "", "sheet");
    this.worksheet ??= writeWorksheet(core, { ...readChoice(this.settings), students: number }, number);
    const { title, version, seed, sheets } = this.worksheet;
    const questions = sheets[0]?.questions ?? [];
    const key = `sheet ${version} ${seed} ${number} ${writeTopics(questions)}`;
    const stored = Object(recall(key));
    const change = (attempts: Attempt[]) => {
      keep(key, attempts);
      this.requestUpdate();
    };
    const attempts = questions.map((_, place) => restoreAttempt(stored[place]));
    return renderHomework(title, homeworkText.ownSheet({ number }), questions, attempts, change);
  }
}
