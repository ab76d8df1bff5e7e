import type { Chance, Fraction, Sample } from "#core";
import { type cardsText, type islandText, labText } from "../../messages/index.ts";
import type { CoreQuestion } from "../../solver/jobs.ts";
import { percent, significant } from "../text/format.ts";

/** How many trials there have been, and in how many of them the asked event happened. */
interface Tally {
  hits: number;
  trials: number;
}

/** The messages that the shared parts need for one question. Both labs' sections of the catalogue have them. */
export const questionWords = (text: typeof islandText | typeof cardsText, terms: Terms) => ({
  /** "The walker falls in with chance 63%", where `figure` marks up the chance. */
  headline: (chance: string, figure: (contents: unknown[]) => unknown) =>
    text.answerHeadline({ ...terms, chance, figure }),
  /** The headline as a plain sentence. */
  spokenAnswer: (chance: string) => text.spokenAnswer({ ...terms, chance }),
  /** The event's name in LaTeX, as in P(death). */
  latexName: () => text.latexEventName(terms),
  /** "63 of 100 walks fell in". */
  tally: ({ hits, trials }: Tally) => text.sampleTally({ ...terms, hits, trials }),
  /** The tally and the estimate that it gives, as a sentence. */
  spokenTally: ({ hits, trials }: Tally, estimate: string) =>
    text.spokenSampleTally({ ...terms, hits, trials, estimate }),
  /** Stands in for the tally before the first trial. */
  noTrials: () => text.noTrialsYet(),
  /** Labels the horizontal axis of the simulation's chart. */
  trialsAxis: () => text.trialsAxis(),
  /** Heads the estimate's column in the simulation's CSV. */
  estimateColumn: () => text.estimateColumn(terms),
  /** "Chance of falling in": names a chart or an axis. */
  title: () => text.curveTitle(terms),
});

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
  words: ReturnType<typeof questionWords>;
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
