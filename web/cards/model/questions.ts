import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { type Question, questionWords } from "../../ui/model/question.ts";
import { whole } from "../../ui/text/format.ts";
import { plainText, readWhole } from "../../ui/text/numbers.ts";

export const ASKS = ["win", "lose", "sum", "draws", "mean", "leetcode-837"] as const;

/** The number of cards that "draws" asks about if there is no target. */
export const USUAL_COUNT = "3";

/** Before a number of cards, this means "that many or fewer". */
const AT_MOST = /^(<=|≤|at most|up to)\s*/i;

export type CardsAsk = "win" | "lose" | "sum" | "draws" | "atMost" | "mean";

export function questionOf(ask: CardsAsk, target?: number): Question {
  const terms = { ask, target: target === undefined ? "" : whole(target), count: target ?? 0 };
  const coreAsk = { lose: "win", atMost: "at-most" }[ask as string] ?? ask;
  return {
    terms,
    core: { ask: coreAsk, target },
    isOpposite: ask === "lose",
    words: questionWords(cardsText, terms),
  };
}

/** Splits the target of "draws" into its number, as typed, and whether fewer cards count too. */
export function splitCount(target = USUAL_COUNT): { count: string; isAtMost: boolean } {
  const isAtMost = AT_MOST.test(plainText(target));
  return { count: isAtMost ? plainText(target).replace(AT_MOST, "") : target, isAtMost };
}

export const writeCount = (count: string, isAtMost: boolean): string => (isAtMost ? `<=${count}` : count);

export function readQuestion(
  ask: (typeof ASKS)[number],
  target: string | undefined,
  { a }: CardsProblem,
): Question {
  if (ask === "sum") return questionOf(ask, target === undefined ? a : readWhole(target, "target"));
  if (ask !== "draws") return questionOf(ask === "leetcode-837" ? "win" : ask);
  const { count, isAtMost } = splitCount(target);
  return questionOf(isAtMost ? "atMost" : "draws", readWhole(count, "target"));
}

/** What a hand's future depends on besides its sum: which cards it has drawn, how many, or nothing. */
export function historyOf(
  { replace }: CardsProblem,
  { terms: { ask } }: Question,
): "cards" | "count" | "none" {
  if (replace === false) return "cards";
  return ask === "draws" || ask === "atMost" ? "count" : "none";
}
