import { html } from "lit";
import type { Amount, Chance, Fraction } from "#core";
import { compact, justAboveZero, justBelowOne, significant } from "../text/format.ts";

/** How many decimal places fit in a cell `width` pixels wide. */
const placesFor = (width: number) => 2 + Number(width >= 34) + Number(width >= 52);

const DIGIT_WIDTH = 7.5;

const fitsStacked = ({ denominator }: Fraction, width: number) =>
  denominator !== 1n && String(denominator).length <= Math.floor(width / DIGIT_WIDTH);

/** A chance for a table cell. It shows as 0 or 1 only if it is impossible or certain. */
export function cellChance(
  { value, sure }: Chance,
  exact: Fraction | undefined,
  asFraction: boolean,
  width: number,
) {
  const places = placesFor(width);
  if (!sure && value === 0) return justAboveZero(places);
  if (!sure && value === 1) return justBelowOne(places);
  return cellAmount({ value, exact }, asFraction, width);
}

/** An amount that fits a table cell `width` pixels wide: a stacked fraction if there is room for it. */
export function cellAmount({ value, exact }: Amount, asFraction: boolean, width: number) {
  if (!asFraction || !exact || !fitsStacked(exact, width))
    return value > 1 ? significant(value, placesFor(width)) : compact(value, placesFor(width));
  return html`<span class="stacked"><span>${exact.numerator}</span><span class="unseen">/</span><span>${exact.denominator}</span></span>`;
}
