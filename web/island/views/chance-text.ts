import type { Amount, IslandChance } from "#core";
import { islandText } from "../../messages/index.ts";
import { askedChance, asksMean, type Question } from "../../ui/model/question.ts";
import { amountText, isExactly, percent, SMALLEST_ACCURATE } from "../../ui/text/format.ts";

const NEARLY_ONE = 0.999999;

/** Turns what the solver worked out, with its fractions, into what `question` asks for. */
export function askedSide(question: Question, found: IslandChance): IslandChance {
  // A mean is neither capped below 1 nor ever too small to show, just as a certain chance is not.
  if (asksMean(question)) return { ...found, sure: found.value === 0 || found.value >= 1 };
  return question.isOpposite
    ? { ...askedChance(question, found), exact: found.exactRest, exactRest: found.exact }
    : found;
}

/** Whether the chance is above 0 but too small to have digits. */
export const isTooSmall = ({ value, sure }: IslandChance): boolean => !sure && value < SMALLEST_ACCURATE;

/** Caps an uncertain chance just below 1, so that rounding it to a few digits never makes it look certain. */
export const amountOf = ({ value, sure, exact }: IslandChance): Amount => ({
  value: sure ? value : Math.min(value, NEARLY_ONE),
  exact,
});

export function chanceText(chance: IslandChance, asFraction: boolean, longest?: number): string {
  return isTooSmall(chance) ? islandText.tinyChance() : amountText(amountOf(chance), asFraction, longest);
}

/** Puts the percentage after `exact`: "1/2 = 50%", "5/13 ≈ 38.46%" or "99999/100000, more than 99.99%". */
export function withPercent(exact: string, chance: IslandChance): string {
  const text = percent(chance);
  const isBound = isTooSmall(chance) || (!chance.sure && chance.rest < 1e-4);
  if (isBound) return islandText.exactWithBound({ exact, bound: text });
  return `${exact} ${isExactly(text, chance.exact) ? "=" : "≈"} ${text}`;
}
