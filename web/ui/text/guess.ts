import { whole } from "./format.ts";
import { plainText, quoted, readRatio, readWhole, toNumber, unreadable } from "./numbers.ts";

/** What a usual mistake gives, and what to tell someone who makes it. */
export interface Slip {
  value: number | undefined;
  advice: string;
}

export interface Verdict {
  right: boolean;
  message: string;
}

const missed = (isHigh: boolean): Verdict => ({
  right: false,
  message: isHigh ? "That is too high." : "That is too low.",
});

/** A guess matches if it is exact, or is the value rounded or cut off at two or more places. */
function matches(guess: number, precision: number, value: number): boolean {
  if (Math.abs(guess - value) <= 1e-9 * value) return true;
  // In units of the last place typed: rounding drops or adds up to a half, and cutting off drops under one.
  const dropped = (value - guess) / precision;
  return guess > 0 && guess < 1 && precision <= 0.0101 && dropped >= -0.5 - 1e-6 && dropped < 1 - 1e-6;
}

/** Throws a `BrinkError` if `text` is not a chance. */
export function judgeGuess(text: string, truth: number, slips: Slip[] = []): Verdict {
  if (!text.trim()) unreadable("guess", "Type a guess first, such as 1/4, 0.25 or 25%.");
  const typed = readRatio(text, "guess");
  const guess = toNumber(typed);
  if (guess < 0 || guess > 1) {
    const hint =
      guess > 1 && guess <= 100 && /^[^%/]*$/.test(text) ? ` For a percentage, write ${guess}%.` : "";
    unreadable("guess", `A chance is between 0 and 1, and ${quoted(text.trim())} is not.${hint}`);
  }
  if (matches(guess, typed.precision, truth)) return { right: true, message: "Right." };
  const slip = slips.find(({ value }) => value !== undefined && matches(guess, typed.precision, value));
  if (slip) return { right: false, message: slip.advice };
  const isClose = Math.abs(guess - truth) <= 0.15 * Math.min(truth, 1 - truth);
  if (!isClose) return missed(guess > truth);
  return { right: false, message: guess > truth ? "Close, but a little high." : "Close, but a little low." };
}

/** Keeps every digit of a count that is too long for a double. */
function readCount(text: string): bigint {
  if (!text.trim()) unreadable("guess", "Type a guess first: a whole number.");
  const digits = plainText(text).replace(/[ ,_'’]/g, "");
  if (/^\d{16,}$/.test(digits)) return BigInt(digits);
  const isRatio = /[/%]/.test(text);
  const count = isRatio ? Number.NaN : readWhole(text, "the answer");
  return Number.isInteger(count) && count >= 0
    ? BigInt(count)
    : unreadable(
        "guess",
        `This asks how many, and ${quoted(text.trim())} is not a count. Type a whole number.`,
      );
}

/** With a `modulus`, the remainder is as right as the full count. Throws a `BrinkError` if `text` is no count. */
export function judgeCount(text: string, truth: bigint, slips: Slip[] = [], modulus?: bigint): Verdict {
  const guess = readCount(text);
  const remainder = modulus ? truth % modulus : truth;
  if (guess === truth || guess === remainder) return { right: true, message: "Right." };
  const slip = slips.find(({ value }) => value === Number(guess));
  if (slip) return { right: false, message: slip.advice };
  // "Too low" would mislead someone who has typed a remainder.
  if (modulus && remainder !== truth && guess < modulus)
    return { right: false, message: `That is neither the count nor its remainder modulo ${whole(modulus)}.` };
  return missed(guess > truth);
}

/** The multiples of ten on either side of `number`. Neither is the number itself, unless that is 0. */
function tensAround(number: number): [number, number] {
  // A chance such as 0.3 may arrive a rounding error away from its multiple of ten.
  const tens = number / 10;
  return [10 * Math.max(0, Math.ceil(tens - 1e-9) - 1), 10 * (Math.floor(tens + 1e-9) + 1)];
}

/** Narrows down a chance, or a count given as a bigint, without stating it. */
export function rangeHint(truth: number | bigint): string {
  if (typeof truth === "number") {
    const [low, high] = tensAround(100 * truth);
    return `It is between ${low}% and ${Math.min(high, 100)}%.`;
  }
  if (truth >= 1000n) return `The count has ${whole(String(truth).length)} digits.`;
  const [low, high] = tensAround(Number(truth));
  return `It is between ${low} and ${whole(high)}.`;
}
