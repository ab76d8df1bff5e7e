import type { Chance, Sample } from "#core";

/**
 * What is asked. The solver works out one event for each lab (falling in, or winning), and the question is about
 * that event or its opposite. The headline, the views, the simulation, the quiz and the exports all follow this.
 */
export interface Question {
  isOpposite: boolean;
  /** Completes "the chance of …". */
  event: string;
  /** Completes "… with chance 63%". */
  statement: string;
  /** Completes "63 of 100 …". */
  counted: string;
  /** For LaTeX: P(symbol). */
  symbol: string;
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
