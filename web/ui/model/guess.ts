import { BrinkError } from "../../solver/error.ts";
import type { Verdict } from "../text/guess.ts";
import { NUMBER } from "../text/notation.ts";
import { Watch } from "./watch.ts";

/** A learner's attempts at one value. */
export class Guess {
  text = "";
  /** Whether Enter was pressed before the answer was known. The guess is judged as soon as it is. */
  isWaiting = false;
  /** How many guesses have been judged. Text that cannot be read as a guess does not count. */
  tries = 0;
  /** The verdict on the last guess. */
  verdict: Verdict | undefined;
  /** Why the text could not be taken as a guess. */
  complaint: string | undefined;
  /** How the value came to be on screen. Later guesses do not hide it again. */
  outcome: "guessed" | "shown" | undefined;
  private readonly subject = new Watch();

  /** Whether the value may be on screen: only after a right guess, or when the learner asks to see it. */
  get isRevealed(): boolean {
    return this.outcome !== undefined;
  }

  /** Says what is being guessed. The attempts start afresh whenever that changes. */
  about(...subject: unknown[]): this {
    if (this.subject.changed(...subject)) {
      this.text = "";
      this.isWaiting = false;
      this.tries = 0;
      this.verdict = this.complaint = this.outcome = undefined;
    }
    return this;
  }

  /** Whether a quiz is waiting for a guess at `subject`. Turning the quiz off and on again starts afresh. */
  isAwaited(isQuiz: boolean, ...subject: unknown[]): boolean {
    this.about(isQuiz, ...subject);
    return isQuiz && !this.isRevealed;
  }

  reveal() {
    this.verdict = this.complaint = undefined;
    this.outcome = "shown";
  }

  /** Gives no verdict if `judge` throws a `BrinkError`, as it does for text that it cannot read. */
  submit(judge: (text: string) => Verdict): Verdict | undefined {
    try {
      this.verdict = judge(NUMBER.store(this.text));
    } catch (error) {
      if (!(error instanceof BrinkError)) throw error;
      this.complaint = error.message;
      return undefined;
    }
    this.complaint = undefined;
    this.tries++;
    if (this.verdict.right) this.outcome ??= "guessed";
    return this.verdict;
  }
}
