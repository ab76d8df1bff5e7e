import type { Chance, Fraction, Sample } from "#core";
import { labText } from "../../messages/index.ts";
import type { CoreQuestion } from "../../solver/jobs.ts";
import { percent, significant } from "../text/format.ts";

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

/** The arguments by which a message words a question: `{ask, select, death {…} at {… {target} …} other {…}}`. */
export interface Terms {
  /** An id such as "death", "lose" or "mean". */
  ask: string;
  /** The cell or the sum that is asked about, as text. */
  target: string;
  /** The number of cards that is asked about. */
  count: number;
}

/**
 * What is asked. The solver works out the chance of one event, or a mean, and the question is about that or about the
 * event's opposite. The headline, the views, the simulation, the quiz and the exports all follow this.
 */
export interface Question {
  terms: Terms;
  /** What the solver works out. A mean comes back in the `value` of a `Chance`. */
  core: CoreQuestion;
  /** Whether the question is about the opposite of that event. */
  isOpposite: boolean;
  words: QuestionWords;
}

export const asksMean = ({ core }: Question): boolean => core.ask === "mean";

/** The same for two questions that the solver cannot tell apart, such as falling in and survival. */
export const coreKey = ({ core }: Question): string => JSON.stringify(core);

/** Turns what the solver worked out into what `question` asks for. */
export const askedChance = ({ isOpposite }: Question, chance: Chance): Chance =>
  isOpposite ? { value: chance.rest, rest: chance.value, sure: chance.sure } : chance;

export const askedFraction = ({ isOpposite }: Question, { numerator, denominator }: Fraction): Fraction => ({
  numerator: isOpposite ? denominator - numerator : numerator,
  denominator,
});

/** Turns the solver's sample into one whose hits are what `question` asks about. */
export function askedSample({ isOpposite }: Question, sample: Sample): Sample {
  if (!isOpposite) return sample;
  const { trials, low, high, missLow, missHigh } = sample;
  const hits = trials - sample.hits;
  return { ...sample, hits, mean: hits / trials, low: missLow, high: missHigh, missLow: low, missHigh: high };
}

export const meanText = (mean: number, digits = 4): string =>
  mean === Infinity ? labText.meanInfinite() : significant(mean, digits);

/** An answer to `question`, as "37.5%" or, for a mean, "4.25". */
export const answerText = (question: Question, answer: Chance): string =>
  asksMean(question) ? meanText(answer.value) : percent(answer);
