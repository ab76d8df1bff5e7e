import { html, svg } from "lit";
import type { Amount, Chance, Fraction } from "#core";
import { compact, justAboveZero, justBelowOne, significant } from "../text/format.ts";

/** What a table's cell holds: a short decimal, or a fraction to be written as one number over another. */
export type CellNumber = string | Fraction;

/** How many decimal places fit in a cell `width` pixels wide. */
const placesFor = (width: number) => 2 + Number(width >= 34) + Number(width >= 52);

const DIGIT_WIDTH = 7.5;

const fitsStacked = ({ denominator }: Fraction, width: number) =>
  denominator !== 1n && String(denominator).length <= Math.floor(width / DIGIT_WIDTH);

/** A chance for a table cell. It shows as 0 or 1 only if it is impossible or certain. */
export function cellChance({ value, sure }: Chance, width: number, exact?: Fraction): CellNumber {
  const places = placesFor(width);
  if (!sure && value === 0) return justAboveZero(places);
  if (!sure && value === 1) return justBelowOne(places);
  return cellAmount({ value, exact }, true, width);
}

/** An amount that fits a table cell `width` pixels wide: a fraction if that is wanted and there is room for it. */
export function cellAmount({ value, exact }: Amount, asFraction: boolean, width: number): CellNumber {
  if (asFraction && exact && fitsStacked(exact, width)) return exact;
  return value > 1 ? significant(value, placesFor(width)) : compact(value, placesFor(width));
}

export const numberAsHtml = (number: CellNumber) =>
  typeof number === "string"
    ? number
    : html`<span class="stacked"><span>${number.numerator}</span><span class="unseen">/</span><span>${number.denominator}</span></span>`;

/** Centred on `x`, and standing on `y`. */
export function numberAsSvg(number: CellNumber, x: number, y: number) {
  if (typeof number === "string") return svg`<text class="chance middle" x=${x} y=${y}>${number}</text>`;
  const half = (DIGIT_WIDTH * String(number.denominator).length) / 2;
  return svg`<text class="chance middle" x=${x} y=${y - 17}>${number.numerator}</text>
    <path class="fraction-bar" d="M${x - half},${y - 13}h${2 * half}"/><text class="chance middle" x=${x} y=${y}>${number.denominator}</text>`;
}
