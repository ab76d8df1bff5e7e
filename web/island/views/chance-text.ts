import type { Amount, Fraction, IslandChance } from "#core";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { amountText, percent } from "../../ui/text/format.ts";

/** The solver promises nothing about smaller chances, except that they are not 0. */
const SMALLEST = 1e-300;
const NEARLY_ONE = 0.999999;

/** Turns a chance of falling in, with its fractions, into the chance that `question` asks for. */
export const askedSide = (question: Question, death: IslandChance): IslandChance =>
  question.isOpposite
    ? { ...askedChance(question, death), exact: death.exactRest, exactRest: death.exact }
    : death;

export const isTooSmall = ({ value, sure }: IslandChance): boolean => !sure && value < SMALLEST;

/** For the formats that show a few digits: only a certain chance may come out as 1. */
export const amountOf = ({ value, sure, exact }: IslandChance): Amount => ({
  value: sure ? value : Math.min(value, NEARLY_ONE),
  exact,
});

export function chanceText(chance: IslandChance, asFraction: boolean, longest?: number): string {
  return isTooSmall(chance) ? "under 10⁻³⁰⁰" : amountText(amountOf(chance), asFraction, longest);
}

/** Whether `text`, which is a fraction, a decimal or a percentage, is `exact` with nothing rounded away. */
export function isExactly(text: string, exact: Fraction | undefined): boolean {
  if (!exact) return false;
  if (text.includes("/")) return true;
  const [, units, places = "", percentSign] = /^(\d+)(?:\.(\d+))?(%)?$/.exec(text) ?? [];
  if (units === undefined) return false;
  const scale = 10n ** BigInt(places.length + (percentSign ? 2 : 0));
  return BigInt(units + places) * exact.denominator === exact.numerator * scale;
}

/** The percentage, as it follows an exact number: "= 50%", "≈ 38.46%" or ", more than 99.99%". */
export function inPercent(chance: IslandChance): string {
  const text = percent(chance);
  if (!/^\d/.test(text)) return `, ${text}`;
  return ` ${isExactly(text, chance.exact) ? "=" : "≈"} ${text}`;
}
