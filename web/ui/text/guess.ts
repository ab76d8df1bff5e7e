import { quizText } from "../../messages/index.ts";
import { fixedPercent, roundedPercent, significant } from "./format.ts";
import { attempt, plainText, quoted, readRatio, readWhole, toNumber, unreadable } from "./numbers.ts";

/** The answer that a common mistake leads to, and what to tell someone who gives it. */
export interface Slip {
  value: number | undefined;
  advice: string;
}

/** A slip is kept for as long as its problem, so its advice is worded only when it is shown. */
export const slip = (value: number | undefined, advise: () => string): Slip => ({
  value,
  get advice() {
    return advise();
  },
});

export interface Verdict {
  right: boolean;
  message: string;
}

const right = (): Verdict => ({ right: true, message: quizText.right() });
const wrong = (message: string): Verdict => ({ right: false, message });
const farOff = (isHigh: boolean) => wrong(isHigh ? quizText.tooHigh() : quizText.tooLow());

/** Says which way a guess is wrong, and whether it is within `margin`. */
function missed(guess: number, truth: number, margin: number): Verdict {
  if (Math.abs(guess - truth) > margin) return farOff(guess > truth);
  return wrong(guess > truth ? quizText.slightlyHigh() : quizText.slightlyLow());
}

/**
 * A guess matches if it is exact, or is the value rounded or cut off at two or more decimal places:
 * 0.28 and 0.29 both match 2/7 = 0.2857…, but 0.3 does not. `precision` is 0.01 for a guess of two places.
 */
function matches(guess: number, precision: number, value: number): boolean {
  if (Math.abs(guess - value) <= 1e-9 * value) return true;
  // Measured in units of the last digit typed, value − guess is in [−½, ½] after rounding and [0, 1) after cutting off.
  const dropped = (value - guess) / precision;
  return guess > 0 && guess < 1 && precision <= 0.0101 && dropped >= -0.5 - 1e-6 && dropped < 1 - 1e-6;
}

/** Throws a `BrinkError` if `text` is not a chance. */
export function judgeGuess(text: string, truth: number, slips: Slip[] = []): Verdict {
  if (!text.trim()) unreadable("guess", quizText.chanceMissing());
  const typed = readRatio(text, "guess");
  const guess = toNumber(typed);
  if (guess < 0 || guess > 1) {
    const sentences = [quizText.notAChance({ typed: quoted(text.trim()) })];
    const mayBePercentage = guess > 1 && guess <= 100 && !/[%/]/.test(text);
    if (mayBePercentage)
      sentences.push(quizText.percentSignMissing({ percentage: roundedPercent(guess / 100, 15) }));
    unreadable("guess", sentences.join(" "));
  }
  if (matches(guess, typed.precision, truth)) return right();
  const slip = slips.find(({ value }) => value !== undefined && matches(guess, typed.precision, value));
  if (slip) return wrong(slip.advice);
  return missed(guess, truth, 0.15 * Math.min(truth, 1 - truth));
}

/** A guess at a mean matches if it is exact, or is the value rounded or cut off with at least three significant digits. */
function matchesMean(guess: number, precision: number, value: number): boolean {
  if (guess === value || Math.abs(guess - value) <= 1e-9 * guess) return true;
  const dropped = (value - guess) / precision;
  return precision > 0 && guess >= 99.9 * precision && dropped >= -0.5 - 1e-6 && dropped < 1 - 1e-6;
}

/** Throws a `BrinkError` if `text` is not a number. */
export function judgeMean(text: string, truth: number, slips: Slip[] = []): Verdict {
  if (!text.trim()) unreadable("guess", quizText.meanMissing());
  if (attempt(() => readWhole(text, "guess")) === Infinity)
    return truth === Infinity ? right() : farOff(true);
  const typed = readRatio(text, "guess");
  const guess = toNumber(typed);
  if (matchesMean(guess, typed.precision, truth)) return right();
  const slip = slips.find(({ value }) => value !== undefined && matchesMean(guess, typed.precision, value));
  return slip ? wrong(slip.advice) : missed(guess, truth, 0.15 * guess);
}

/** Keeps every digit of a count that is too long for a double. */
function readCount(text: string): bigint {
  if (!plainText(text)) unreadable("guess", quizText.countMissing());
  const digits = plainText(text).replace(/[ ,_'’]/g, "");
  if (/^\d{16,}$/.test(digits)) return BigInt(digits);
  const isRatio = /[/%]/.test(text);
  const count = isRatio ? Number.NaN : readWhole(text, "guess");
  return Number.isInteger(count) && count >= 0
    ? BigInt(count)
    : unreadable("guess", quizText.notACount({ typed: quoted(text.trim()) }));
}

/** With a `modulus`, the remainder is as right as the full count. Throws a `BrinkError` if `text` is no count. */
export function judgeCount(text: string, truth: bigint, slips: Slip[] = [], modulus?: bigint): Verdict {
  const guess = readCount(text);
  const remainder = modulus ? truth % modulus : truth;
  if (guess === truth || guess === remainder) return right();
  const slip = slips.find(({ value }) => value === Number(guess));
  if (slip) return wrong(slip.advice);
  // "Too low" would mislead someone who has typed a remainder.
  if (modulus && remainder !== truth && guess < modulus)
    return wrong(quizText.neitherCountNorRemainder({ modulus: Number(modulus) }));
  return farOff(guess > truth);
}

/** The multiples of ten on either side of `number`. Neither is the number itself, unless that is 0. */
function tensAround(number: number): [number, number] {
  // The margin of 1e-9 makes 30.000000000000004, which is 100 × (0.1 + 0.2), count as 30.
  const tens = number / 10;
  return [10 * Math.max(0, Math.ceil(tens - 1e-9) - 1), 10 * (Math.floor(tens + 1e-9) + 1)];
}

/** Narrows down a mean to its first digit or so, without stating it. */
export function meanRangeHint(truth: number): string {
  if (truth === Infinity) return quizText.endlessHint();
  const unit = 10 ** (Math.floor(Math.log10(Math.max(truth, 1))) - 1);
  const [low, high] = tensAround(truth / unit);
  return quizText.chanceRange({ low: significant(low * unit, 3), high: significant(high * unit, 3) });
}

/** Narrows down a chance, or a count given as a bigint, without stating it. */
export function rangeHint(truth: number | bigint): string {
  if (typeof truth === "number") {
    const [low, high] = tensAround(100 * truth);
    return quizText.chanceRange({
      low: fixedPercent(low / 100, 0),
      high: fixedPercent(Math.min(high / 100, 1), 0),
    });
  }
  if (truth >= 1000n) return quizText.countDigits({ digits: String(truth).length });
  const [low, high] = tensAround(Number(truth));
  return quizText.countRange({ low, high });
}
