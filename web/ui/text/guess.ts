import { quoted, readRatio, readWhole, toNumber, unreadable } from "./numbers.ts";

/** What a usual mistake gives, and what to tell someone who makes it. */
export interface Slip {
  value: number | undefined;
  advice: string;
}

export interface Verdict {
  right: boolean;
  message: string;
}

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
  const direction = guess > truth ? "high" : "low";
  const isClose = Math.abs(guess - truth) <= 0.15 * Math.min(truth, 1 - truth);
  return {
    right: false,
    message: isClose ? `Close, but a little ${direction}.` : `That is too ${direction}.`,
  };
}

export function judgeCount(text: string, truth: number, slips: Slip[] = []): Verdict {
  const guess = readWhole(text, "the answer");
  if (guess === truth) return { right: true, message: "Right." };
  const slip = slips.find(({ value }) => value === guess);
  return { right: false, message: slip?.advice ?? `That is too ${guess > truth ? "high" : "low"}.` };
}
