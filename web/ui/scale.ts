import { nice, ticks } from "d3-array";
import { clamp } from "./geometry.ts";

export type Interval = [from: number, to: number];

/** Turns a value into a position in pixels. */
export interface Scale {
  (value: number): number;
  domain: Interval;
  range: Interval;
  /** About `count` round values to label. */
  ticks(count: number): number[];
}

export function linearScale(domain: Interval, range: Interval): Scale {
  const [[least, most], [start, end]] = [domain, range];
  const place = (value: number) => start + ((value - least) / (most - least)) * (end - start);
  return Object.assign(place, { domain, range, ticks: (count: number) => ticks(least, most, count) });
}

/** From 0 up to a round number that is at least `highest`. */
export const scaleFromZero = (highest: number, range: Interval): Scale =>
  linearScale(nice(0, highest || 1, 10), range);

/** Its ticks are powers of ten. The domain must be above 0. */
export function logScale(domain: Interval, range: Interval): Scale {
  const [least, most] = domain.map(Math.log10) as Interval;
  const byExponent = linearScale([least, most], range);
  const powers = (count: number) =>
    ticks(least, most, clamp(count, 1, most - least))
      .filter(Number.isInteger)
      .map((exponent) => Number(`1e${exponent}`));
  return Object.assign((value: number) => byExponent(Math.log10(value)), { domain, range, ticks: powers });
}

/** The value that a linear scale puts at `position`. */
export const valueAt = ({ domain, range }: Scale, position: number): number =>
  linearScale(range, domain)(position);
