import { weight as MAX_WEIGHT } from "virtual:limits";
import { pasteText } from "../../messages/index.ts";
import type { Column } from "./columns.ts";
import { type ExactNumber, plainText, quoted, readRatio, toNumber, unreadable } from "./numbers.ts";
import type { Notes } from "./reading.ts";

export const WEIGHT_COLUMN: Column = {
  name: "weight",
  get label() {
    return pasteText.columnLabel({ column: "weight" });
  },
  heading:
    /weight|count|chance|prob|freq|copies|odds|quantit|qty|how many|(number|num|no\.?|#) of|percent|likel|^([wp%]|ways)$|^p\(|anzahl|gewicht|häufig|wahrsch|poids|nombre de|effectif|cantidad|peso|frecuen|aantal/i,
  isWeight: true,
};

/** A decimal with 12 or more significant digits is taken to have been rounded by a program. */
const LONG_DECIMAL = 10n ** 11n;
/** A fraction with a larger denominator could match a long decimal by chance. */
const LARGEST_DENOMINATOR = 1_000_000n;

/** Each row's weight, or 1 if no row has one. A blank among other weights could mean 0 or 1, so it is refused. */
export function weightColumn(rows: string[][], field: string, notes: Notes): string[] {
  const weights = rows.map((cells) => cells.at(-1) ?? "");
  if (weights.every((weight) => !weight)) {
    notes.add(pasteText.noWeights());
    return weights.map(() => "1");
  }
  const unweighted = rows.find((cells) => !cells.at(-1));
  if (unweighted) unreadable(field, pasteText.weightMissing({ row: quoted(unweighted.join(" ").trim()) }));
  return weights;
}

function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** Multiplies the weights by their least common denominator. */
function scaledToWhole(weights: ExactNumber[], field: string): number[] {
  let scale = 1n;
  for (const { numerator, denominator } of weights) {
    const needed = denominator / gcd(numerator, denominator);
    scale *= needed / gcd(scale, needed);
    if (scale > 10n ** 400n) unreadable(field, pasteText.noCommonDenominator());
  }
  return weights.map(({ numerator, denominator }) =>
    toNumber({ numerator: numerator * scale, denominator, precision: 0 }),
  );
}

const isLongDecimal = ({ numerator, precision }: ExactNumber) =>
  precision > 0 && precision < 1 && numerator >= LONG_DECIMAL;

/**
 * The simple fraction that a long decimal was rounded from: 1/13 for 0.0769230769230769. It is the first
 * convergent of the decimal's continued fraction that agrees with it to the last digit.
 */
function originalFraction(typed: ExactNumber): ExactNumber {
  if (!isLongDecimal(typed)) return typed;
  const value = toNumber(typed);
  const tolerance = Math.max(typed.precision, 2 * Number.EPSILON * value);
  let [above, below] = [typed.numerator, typed.denominator];
  let [numerator, denominator, lastNumerator, lastDenominator] = [1n, 0n, 0n, 1n];
  while (below !== 0n) {
    const term = above / below;
    [above, below] = [below, above % below];
    [numerator, lastNumerator] = [term * numerator + lastNumerator, numerator];
    [denominator, lastDenominator] = [term * denominator + lastDenominator, denominator];
    if (denominator > LARGEST_DENOMINATOR) break;
    if (Math.abs(Number(numerator) / Number(denominator) - value) <= tolerance)
      return { numerator, denominator, precision: 0 };
  }
  return typed;
}

/** "1.200" is twelve hundred in much of Europe. */
const POINT_BEFORE_THREE_DIGITS = /^[1-9]\d{0,2}\.\d{3}$/;

/**
 * Among whole weights, the point in "1.200" may be a thousands separator. It is refused if it ends in 0, since
 * a decimal beside "4" would have been written 1.2. Any other, such as "1.125", is read as a decimal, with a note.
 */
function checkThousandsPoints(texts: string[], field: string, notes: Notes) {
  const suspects = texts.map(plainText).filter((text) => !/^\d+$/.test(text));
  if (!suspects.every((text) => POINT_BEFORE_THREE_DIGITS.test(text))) return;
  const padded = suspects.length < texts.length ? suspects.find((text) => text.endsWith("0")) : undefined;
  const suspect = padded ?? suspects[0];
  if (!suspect) return;
  const [text, whole, decimal] = [quoted(suspect), suspect.replace(".", ""), String(Number(suspect))];
  if (padded) unreadable(field, pasteText.ambiguousWeight({ text, whole, decimal }));
  notes.add(pasteText.pointIsDecimal({ text, whole }));
}

const areWithinLimit = (weights: number[]) => weights.every((weight) => weight <= MAX_WEIGHT);

/** Whole numbers in the same proportions as the typed weights. */
export function readWeights(texts: string[], field: string, notes: Notes = new Set()): number[] {
  const typed = texts.map((text) => readRatio(text, field));
  checkThousandsPoints(texts, field, notes);
  const exact = scaledToWhole(typed, field);
  if (typed.some(({ numerator, denominator }) => numerator % denominator !== 0n))
    notes.add(pasteText.weightsScaled());
  if (areWithinLimit(exact) || !typed.some(isLongDecimal)) return exact;

  // A spreadsheet saves 1/13 as 0.0769230769230769, which scales to a whole number past the limit.
  const fractions = typed.map(originalFraction);
  const simple = fractions.some(isLongDecimal) ? exact : scaledToWhole(fractions, field);
  if (areWithinLimit(simple)) {
    const first = typed.findIndex(isLongDecimal);
    const { numerator, denominator } = fractions[first] ?? {};
    const [decimal, fraction] = [quoted(texts[first] ?? ""), `${numerator}/${denominator}`];
    notes.add(pasteText.decimalsAsFractions({ decimal, fraction }));
    return simple;
  }
  const largest = exact.reduce((most, weight) => Math.max(most, weight), 0);
  const rounded = exact.map((weight) => Math.round((weight / largest) * MAX_WEIGHT));
  // Answers are right to 9 digits, so rounding is safe only if every weight keeps 12 of its own.
  // Otherwise return the exact weights, which the solver refuses as too large.
  if (rounded.some((weight, index) => exact[index] !== 0 && weight < LONG_DECIMAL)) return exact;
  notes.add(pasteText.weightsRounded());
  return rounded;
}
