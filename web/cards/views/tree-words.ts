import type { Call, CallCount } from "#core";
import { cardsText } from "../../messages/index.ts";
import { answerText, askedChance, type Question } from "../../ui/model/question.ts";
import { bigCount, shortWhole, significant } from "../../ui/text/format.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { drawnCardsText } from "../model/words.ts";

// At a billion calls a second.
const CALLS_AN_HOUR = 10n ** 9n * 3600n;
const CALLS_A_YEAR = 10n ** 9n * 31_557_600n;

/** The arguments of a message that counts calls. A count that is not exact is a lower bound. */
const countArguments = ({ calls, exact }: CallCount, mostDigits?: number) => ({
  bound: exact ? "exact" : "over",
  calls: Number(calls),
  callsText: bigCount(calls, mostDigits),
});

/** Such as "641 calls" or "over 1.23 × 10⁴⁰ calls". */
export const callsText = (count: CallCount, mostDigits: number): string =>
  cardsText.callCount(countArguments(count, mostDigits));

/** Such as "653K" or ">1e40", for under a node, where there is room for about six characters. */
export function shortCount({ calls, exact }: CallCount): string {
  return `${exact && String(calls).length <= 14 ? "" : ">"}${shortWhole(calls)}`;
}

/** A sentence on how long the calls would take, if that is an hour or more. */
function describeDuration({ calls }: CallCount): string | undefined {
  if (calls < CALLS_AN_HOUR) return undefined;
  const years = calls / CALLS_A_YEAR;
  if (years > 0n) return cardsText.callsTakeYears({ years: Number(years), count: bigCount(years, 9) });
  const exactHours = Number(calls) / Number(CALLS_AN_HOUR);
  // The plural has to agree with the number as it is shown.
  const hours = exactHours < 10 ? Math.round(10 * exactHours) / 10 : Math.round(exactHours);
  return cardsText.callsTakeHours({ hours, count: significant(hours, 2) });
}

/** The caption for one call. */
export function describeCall(
  call: Call,
  { method, history }: { method: string; history: string },
  question: Question,
): string {
  const state = {
    ...question.terms,
    history,
    drawn: call.drawn,
    cards: drawnCardsText(call.cards),
    sum: call.total,
    hand: call.soft ? "soft" : "hard",
    chance: answerText(question, askedChance(question, call.asked)),
  };
  switch (call.kind) {
    case "win":
    case "lose":
      return cardsText.callStops({ ...state, result: call.kind });
    case "remembered":
      return cardsText.callIsRemembered(state);
    case "last-draw":
      return cardsText.callIsBaseCase(state);
    case "more":
      return cardsText.callsLeftOut({ card: call.card });
    default: {
      const plan = method === "window-recursion" ? "window" : "everyCard";
      const work = cardsText.callRecurses({ ...state, ...countArguments(call.count), plan });
      const duration = describeDuration(call.count);
      return sentences(work, duration);
    }
  }
}

/** A node's name for a screen reader. */
export function nodeLabel({ kind, total: sum, count }: Call): string {
  if (kind === "more") return cardsText.moreNodeLabel();
  if (kind !== "closed") return cardsText.nodeLabel({ sum, kind });
  return cardsText.closedNodeLabel({ sum, calls: Number(count.calls), count: shortCount(count) });
}
