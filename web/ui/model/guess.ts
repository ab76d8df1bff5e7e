import { BrinkError } from "../../solver/error.ts";
import { judgeCount, judgeGuess, type Slip, type Verdict } from "../text/guess.ts";
import { Watch } from "./watch.ts";

/** A learner's attempt at one value. It starts afresh whenever it is about something else. */
export class Guess {
  text = "";
  verdict: Verdict | undefined;
  /** Why the text could not be taken as a guess. */
  complaint: string | undefined;
  private wasShown = false;
  private readonly subject = new Watch();

  constructor(readonly kind: "chance" | "count" = "chance") {}

  /** Whether the value may be on screen: only after a right guess, or when the learner asks to see it. */
  get isRevealed(): boolean {
    return this.wasShown || this.verdict?.right === true;
  }

  reveal() {
    this.wasShown = true;
  }

  about(...subject: unknown[]): this {
    if (this.subject.changed(...subject)) {
      this.text = "";
      this.wasShown = false;
      this.verdict = this.complaint = undefined;
    }
    return this;
  }

  submit(truth: number, slips?: Slip[]) {
    try {
      this.verdict = (this.kind === "count" ? judgeCount : judgeGuess)(this.text, truth, slips);
      this.complaint = undefined;
    } catch (error) {
      if (!(error instanceof BrinkError)) throw error;
      this.complaint = error.message;
    }
  }
}
