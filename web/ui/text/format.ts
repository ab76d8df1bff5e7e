// Writes every number that a person reads, for the locale of the catalogue. The examples here are in English:
// German would have "0,25" for "0.25", and "25 %" for "25%".
import type { Amount, Fraction } from "#core";
import { labText } from "../../messages/index.ts";
import { decimalMark, numberFormat } from "../../messages/locale.ts";
import { attempt, readRatio } from "./numbers.ts";

/** The solver does not guarantee the digits of a chance below this, so the page shows only a bound. */
export const SMALLEST_ACCURATE = 1e-300;

/** Gives digits that JavaScript wrote, as `toFixed` does, the locale's decimal mark. */
const withDecimalMark = (digits: string) => digits.replace(".", decimalMark());

/** Puts the percent sign where the locale wants it, beside a number that is already written. */
const withPercentSign = (digits: string) => numberFormat({ style: "percent" }).format(0).replace("0", digits);

export const whole = (number: number | bigint): string => numberFormat().format(number);

/** With no thousands separator, which would be mistaken for a list's comma or crowd a small label. */
export const ungrouped = (number: number): string => numberFormat({ useGrouping: false }).format(number);

const superscript = (exponent: number) =>
  [...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("");

const powerOfTen = (exponent: number) => `10${superscript(exponent)}`;

/** "2.5 × 10⁻⁷", with at most `digits` significant digits. */
function scientific(number: number, digits: number): string {
  const [mantissa, exponent] = number.toExponential(digits - 1).split("e");
  return `${withDecimalMark(String(Number(mantissa)))} × ${powerOfTen(Number(exponent))}`;
}

/** "3e−7": one significant digit, for where there is no room for `scientific`. */
const shortScientific = (number: number) => number.toExponential(0).replace("-", "−");

/** At most `digits` significant digits, but all of the whole part. Very small and large numbers get a power of ten. */
export function significant(number: number, digits: number): string {
  if (number !== 0 && (number < 1e-4 || number >= 1e9)) return scientific(number, digits);
  const wholeDigits = Math.ceil(Math.log10(number + 1));
  return numberFormat({ maximumSignificantDigits: Math.max(digits, wholeDigits) }).format(number);
}

/** A count of any size: "653,441" up to `mostDigits` digits, and "1.27 × 10³⁰" beyond. */
export function bigCount(count: bigint, mostDigits = 15): string {
  const digits = count.toString();
  if (digits.length <= mostDigits) return whole(count);
  // The count may be too large for a double, so its leading digits are rounded as a number below 1.
  const [mantissa = "", exponent] = Number(`0.${digits.slice(0, 17)}`)
    .toExponential(2)
    .split("e");
  return `${withDecimalMark(mantissa)} × ${powerOfTen(digits.length + Number(exponent))}`;
}

/** A count for a very small space: "653" up to `mostDigits` digits, then "653K", and "1e40" beyond the words for it. */
export function shortWhole(count: bigint, mostDigits = 3): string {
  const { length } = count.toString();
  if (length <= mostDigits) return whole(count);
  if (length > 14) return `${count.toString().charAt(0)}e${length - 1}`;
  const short = numberFormat({ notation: "compact" }).format(count);
  if (short.length <= 4) return short;
  // German's own words, such as "Mio.", are too long, so it gets the SI prefixes.
  const thousands = Math.floor((length - 1) / 3);
  return significant(Number(count) / 1000 ** thousands, 2) + " kMGT".charAt(thousands);
}

/** A whole number for a narrow label: "250,000", "10⁶" or "2.5×10⁶". */
export const axisNumber = (number: number): string =>
  Math.abs(number) >= 1e6 ? scientific(number, 3).replace(/^1 × /, "").replaceAll(" ", "") : whole(number);

/** A share of 1 as a percentage of at most `digits` significant digits. It may round to 100%: a chance needs `percent`. */
export const roundedPercent = (share: number, digits: number): string =>
  withPercentSign(significant(100 * share, digits));

/** A share of 1 as a percentage with exactly `places` decimal places: "50.0%". */
export const fixedPercent = (share: number, places: number): string =>
  withPercentSign(withDecimalMark((100 * share).toFixed(places)));

/** A share of 1 for a narrow label: "12.5%" or "1e−7%". */
export const percentTick = (share: number): string =>
  share > 0 && share < 1e-5 ? withPercentSign(shortScientific(100 * share)) : roundedPercent(share, 6);

export interface Chance {
  value: number;
  /** 1 − value, where it is known more exactly than by subtracting. */
  rest?: number;
  /** False if a value of 0 or 1 may only have been rounded to that. */
  sure?: boolean;
}

/** A chance as a percentage. Only an impossible event is "0%", and only a certain one is "100%". */
export function percent({ value, rest = 1 - value, sure = true }: Chance): string {
  if (value === 0 && sure) return fixedPercent(0, 0);
  if (rest === 0 && sure) return fixedPercent(1, 0);
  if (value < SMALLEST_ACCURATE) return labText.lessThan({ bound: fixedPercent(0.0001, 2) });
  if (rest < 1e-4) return labText.moreThan({ bound: fixedPercent(0.9999, 2) });
  const digits = value < 0.1 ? 3 : 4;
  if (value < 1e-6) return roundedPercent(value, digits);
  const rounded = (100 * value).toPrecision(digits);
  // Trailing zeros stay when they come from rounding: 51.00% is not exactly 51%.
  const isExact = Math.abs(Number(rounded) - 100 * value) < 1e-12;
  return withPercentSign(withDecimalMark(isExact ? String(Number(rounded)) : rounded));
}

/** What `decimal` says, without words. With a `relation`, `digits` is only a bound on the chance. */
export function decimalParts({ value, rest = 1 - value, sure = true }: Chance): {
  digits: string;
  relation?: "<" | ">";
} {
  const tiny = powerOfTen(Math.log10(SMALLEST_ACCURATE));
  if (sure && (value === 0 || rest === 0)) return { digits: String(value) };
  if (value < SMALLEST_ACCURATE) return { digits: tiny, relation: "<" };
  if (rest < SMALLEST_ACCURATE) return { digits: `1 − ${tiny}`, relation: ">" };
  return { digits: rest < 1e-6 ? `1 − ${significant(rest, 9)}` : significant(value, 9) };
}

/** A chance to nine significant digits, which is what the solver guarantees. Near 1 it is "1 − 2.5 × 10⁻⁷". */
export function decimal(chance: Chance): string {
  const { digits, relation } = decimalParts(chance);
  if (!relation) return digits;
  return relation === "<" ? labText.lessThan({ bound: digits }) : labText.moreThan({ bound: digits });
}

/** "<.01" for two `places`: a table cell's chance that is above 0 but would round to it. */
export const justAboveZero = (places: number): string => withDecimalMark(`<.${"1".padStart(places, "0")}`);

/** ">.99" for two `places`: a table cell's chance that is below 1 but would round to it. */
export const justBelowOne = (places: number): string => withDecimalMark(`>.${"9".repeat(places)}`);

/** A chance for a table cell, such as ".625". It is never rounded to 0 or 1. */
export function compact(value: number, places = 3): string {
  if (value === 0 || value === 1) return String(value);
  if (value < 10 ** -places) return places > 2 ? shortScientific(value) : justAboveZero(2);
  // A number never starts with a decimal comma, so there the 0 takes the room of the last place, unless only two are left.
  if (decimalMark() === "," && places > 2 && value >= 0.01 && value < 0.99)
    return numberFormat({ maximumFractionDigits: places - 1 }).format(value);
  const digits = value.toFixed(places);
  return Number(digits) === 1 ? justBelowOne(places) : withDecimalMark(digits.replace(/^0|0+$/g, ""));
}

export const fractionText = ({ numerator, denominator }: Fraction): string =>
  denominator === 1n ? String(numerator) : `${numerator}/${denominator}`;

/** Undoes the locale's separators: German "1.234,5" and English "1,234.5" both become "1234.5". */
function withDecimalPoint(text: string): string {
  const mark = decimalMark();
  return text.replace(/[.,]/g, (separator) => (separator === mark ? "." : ""));
}

/** Whether a text from this file, such as "1/3", "6.25%" or "1 − 2.5 × 10⁻⁷", is `exact` with nothing rounded away. */
export function isExactly(text: string, exact: Fraction | undefined): boolean {
  if (!exact) return false;
  if (text.includes("/")) return text === fractionText(exact);
  const rest = text.match(/^1 − (.+)/)?.[1];
  const written = attempt(() => readRatio(withDecimalPoint(rest ?? text), "chance"));
  const meant = rest ? exact.denominator - exact.numerator : exact.numerator;
  return written !== undefined && written.numerator * exact.denominator === meant * written.denominator;
}

/** The fraction if it is asked for and has at most `longest` characters, else four significant digits. */
export function amountText({ value, exact }: Amount, asFraction: boolean, longest = 42): string {
  const fraction = asFraction && exact && fractionText(exact);
  if (fraction && fraction.length <= longest) return fraction;
  const text = significant(value, 4);
  return text === "1" && value < 1 ? labText.over({ bound: significant(0.9999, 4) }) : text;
}
