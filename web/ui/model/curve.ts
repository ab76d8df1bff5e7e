import type { Chance } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { Question } from "./question.ts";

/** What the solver worked out at each value of one input. */
export interface Curve {
  values: number[];
  /** Undefined where there is no answer, as for a start in the water. */
  answers: (Chance | undefined)[];
  /** A second line: the wrong answers that counting paths gives. It may stop early. */
  counted?: Chance[];
  /** What the answers settle to. */
  limit?: Chance;
}

/** An input that the Curve view can put along its axis. */
export interface CurveInput<Problem> {
  /** The value of the `against` setting. */
  name: string;
  /** The problem's own value of it. */
  own: number;
  axis(): string;
  /** Names the chart, if the question's own words do not hold all along the axis. */
  title?(): string;
  /** Also called for a pinned problem, which is drawn along the same axis. */
  fetch(ask: Ask, problem: Problem, question: Question): Promise<Curve>;
  /** The caption for one point, whose `answer` is already written out. */
  describe(value: number, answer: string, curve: Curve): string;
}

const MOST_POINTS = 48;

/** The whole numbers from `least` to `most`. If they are too many, a spread that suits both kinds of axis, with `own` in it. */
export function valuesBetween(least: number, most: number, own: number): number[] {
  const span = most - least;
  if (span < MOST_POINTS) return Array.from({ length: span + 1 }, (_, index) => least + index);
  const evenly = Array.from({ length: 33 }, (_, index) => (span * index) / 32);
  const byPowers = Array.from({ length: 12 }, (_, index) => (span / 32) ** (index / 12));
  const values = [...evenly, ...byPowers].map((offset) => least + Math.round(offset));
  return [...new Set(own >= least && own <= most ? [...values, own] : values)].sort(
    (one, other) => one - other,
  );
}

/** Whether most of the curve's change is squeezed into the first twentieth of a linear axis. */
export function suitsLogAxis(values: number[], heights: number[]): boolean {
  const last = values.at(-1) ?? 0;
  const changeUpTo = (end: number) =>
    heights.reduce(
      (sum, height, index) =>
        sum + ((values[index] ?? 0) <= end ? Math.abs(height - (heights[index - 1] ?? height)) : 0),
      0,
    );
  return last >= 100 && changeUpTo(last / 20) > changeUpTo(last) / 2;
}

/** Whether most of the heights above 0 are so far below the highest that a linear axis would show them as 0. */
export function suitsLogHeights(heights: number[]): boolean {
  const positive = heights.filter((height) => height > 0);
  const highest = Math.max(...positive);
  return positive.filter((height) => height < highest / 200).length > positive.length / 2;
}
