import type { Amount, Fraction } from "#core";
import { attempt, readRatio } from "./numbers.ts";

/** Below this the solver promises nothing, so neither does the page. */
const SMALLEST = 1e-300;

// Making a formatter is slow, and toLocaleString makes one for each call.
const formatters = new Map<number | undefined, Intl.NumberFormat>();

function grouped(number: number | bigint, maximumSignificantDigits?: number): string {
  const formatter =
    formatters.get(maximumSignificantDigits) ?? new Intl.NumberFormat("en-US", { maximumSignificantDigits });
  formatters.set(maximumSignificantDigits, formatter);
  return formatter.format(number);
}

export const whole = (number: number | bigint): string => grouped(number);

export const counted = (number: number | bigint, noun: string): string =>
  `${whole(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

const superscript = (exponent: number) =>
  [...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("");

function scientific(number: number, digits: number): string {
  const [mantissa, exponent] = number.toExponential(digits - 1).split("e");
  return `${Number(mantissa)} × 10${superscript(Number(exponent))}`;
}

/** At most `digits` significant digits, with a power of ten when that is shorter to read. */
export function significant(number: number, digits: number): string {
  if (number !== 0 && (number < 1e-4 || number >= 1e9)) return scientific(number, digits);
  return grouped(number, Math.max(digits, Math.ceil(Math.log10(number + 1))));
}

/** A count of any size: every digit while there are few, then three and a power of ten. */
export function bigCount(count: bigint, mostDigits = 15): string {
  const digits = count.toString();
  if (digits.length <= mostDigits) return whole(count);
  const [mantissa, carry] = Number(`0.${digits.slice(0, 17)}`)
    .toExponential(2)
    .split("e");
  return `${mantissa} × 10${superscript(digits.length + Number(carry))}`;
}

export const axisNumber = (number: number): string =>
  Math.abs(number) >= 1e6 ? scientific(number, 3).replace(/^1 × /, "").replaceAll(" ", "") : whole(number);

export interface Chance {
  value: number;
  /** 1 − value, where it is known more exactly than by subtracting. */
  rest?: number;
  /** False if a value of 0 or 1 may only have been rounded to that. */
  sure?: boolean;
}

/** Never shows an uncertain event as 0% or 100%. */
export function percent({ value, rest = 1 - value, sure = true }: Chance): string {
  if (value === 0 && sure) return "0%";
  if (rest === 0 && sure) return "100%";
  if (value < SMALLEST) return "less than 0.01%";
  if (rest < 1e-4) return "more than 99.99%";
  const digits = value < 0.1 ? 3 : 4;
  const rounded = significant(value * 100, digits);
  // Trailing zeros stay when they come from rounding: 51.00% is not exactly 51%.
  const isShort = value < 1e-6 || Math.abs(Number(rounded) - value * 100) < 1e-12;
  return `${isShort ? rounded : (value * 100).toPrecision(digits)}%`;
}

/** Nine significant digits, which is what the solver guarantees. */
export function decimal({ value, rest = 1 - value, sure = true }: Chance): string {
  const tiny = `10${superscript(Math.log10(SMALLEST))}`;
  if (sure && (value === 0 || rest === 0)) return String(value);
  if (value < SMALLEST) return `less than ${tiny}`;
  if (rest < SMALLEST) return `more than 1 − ${tiny}`;
  return rest < 1e-6 ? `1 − ${significant(rest, 9)}` : significant(value, 9);
}

/** Moves a value that has only been rounded up to 1 just below it, where the formats here keep it. */
export function unrounded(amount: Amount, isCertain = false): Amount {
  const isRoundedUp = amount.value === 1 && !isCertain && amount.exact?.denominator !== 1n;
  return isRoundedUp ? { ...amount, value: 1 - Number.EPSILON } : amount;
}

/** For a table cell: a few characters, and still never 0 or 1 by rounding. */
export function compact(value: number, places = 3): string {
  if (value === 0 || value === 1) return String(value);
  if (value < 10 ** -places) {
    return places > 2 ? value.toExponential(0).replace("-", "−") : "<.01";
  }
  const text = value.toFixed(places);
  return Number(text) === 1 ? `>.${"9".repeat(places)}` : text.replace(/^0|0+$/g, "");
}

export const fractionText = ({ numerator, denominator }: Fraction): string =>
  denominator === 1n ? String(numerator) : `${numerator}/${denominator}`;

/** Whether a text from this file, such as "1/3", "6.25%" or "1 − 2.5 × 10⁻⁷", is `exact` with nothing rounded away. */
export function isExactly(text: string, exact: Fraction | undefined): boolean {
  if (!exact) return false;
  if (text.includes("/")) return text === fractionText(exact);
  const rest = text.match(/^1 − (.+)/)?.[1];
  const written = attempt(() => readRatio(rest ?? text, "chance"));
  const meant = rest ? exact.denominator - exact.numerator : exact.numerator;
  return written !== undefined && written.numerator * exact.denominator === meant * written.denominator;
}

/** The fraction if it is asked for and has at most `longest` characters, else the decimal. */
export function amountText({ value, exact }: Amount, asFraction: boolean, longest = 42): string {
  const fraction = asFraction && exact && fractionText(exact);
  if (fraction && fraction.length <= longest) return fraction;
  const text = significant(value, 4);
  return text === "1" && value < 1 ? "over 0.9999" : text;
}
