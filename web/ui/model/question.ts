import type { Chance, Sample } from "#core";

/** How many trials there have been, and in how many of them the asked event happened. */
interface Tally {
  hits: number;
  trials: number;
}

/** The whole messages that the shared parts need for one question. Each lab takes them from its own catalogue. */
export interface QuestionWords {
  /** "The walker falls in with chance 63%", where `figure` marks up the chance. */
  headline(chance: string, figure: (contents: unknown[]) => unknown): unknown;
  /** The headline as a plain sentence, for a screen reader. */
  spokenAnswer(chance: string): string;
  /** The event's name in LaTeX, as in P(death). */
  latexName(): string;
  /** "63 of 100 walks fell in". */
  tally(tally: Tally): string;
  /** The tally and the estimate that it gives, as a sentence for a screen reader. */
  spokenTally(tally: Tally, estimate: string): string;
  /** Stands in for the tally before the first trial. */
  noTrials(): string;
  /** Labels the horizontal axis of the simulation's chart. */
  trialsAxis(): string;
  /** Heads the estimate's column in the simulation's CSV. */
  estimateColumn(): string;
  /** Describes the Curve view's picture to a screen reader. */
  curveDescription(): string;
}

/**
 * What is asked. The solver works out one event for each lab (falling in, or winning), and the question is about
 * that event or its opposite. The headline, the views, the simulation, the quiz and the exports all follow this.
 */
export interface Question {
  /** An id such as "death" or "win". A message chooses its wording by it: `{ask, select, death {…} other {…}}`. */
  ask: string;
  /** Whether the question is about the opposite of the event that the solver works out. */
  isOpposite: boolean;
  words: QuestionWords;
}

/** Turns the chance of a lab's event into the chance that `question` asks for. */
export const askedChance = ({ isOpposite }: Question, chance: Chance): Chance =>
  isOpposite ? { value: chance.rest, rest: chance.value, sure: chance.sure } : chance;

/** Turns a sample of a lab's event into one whose hits are what `question` asks about. */
export function askedSample({ isOpposite }: Question, sample: Sample): Sample {
  if (!isOpposite) return sample;
  const { trials, hits, low, high, missLow, missHigh } = sample;
  return { trials, hits: trials - hits, low: missLow, high: missHigh, missLow: low, missHigh: high };
}
