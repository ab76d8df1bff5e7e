import type { Call, CallCount } from "#core";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { bigCount, percent, significant, whole } from "../../ui/text/format.ts";

const CALLS_A_YEAR = 10n ** 9n * 31_557_600n;

const countText = ({ calls, exact }: CallCount, mostDigits = 15): string =>
  `${exact ? "" : "over "}${bigCount(calls, mostDigits)}`;

export const callsText = (count: CallCount, mostDigits?: number): string =>
  `${countText(count, mostDigits)} ${count.calls === 1n ? "call" : "calls"}`;

/** For under a node, where there is room for about six characters. */
export function shortCount({ calls, exact }: CallCount): string {
  const digits = calls.toString().length;
  const text = digits <= 15 ? calls.toLocaleString("en-US", { notation: "compact" }) : `1e${digits - 1}`;
  return exact && digits <= 15 ? text : `>${text}`;
}

function duration({ calls }: CallCount): string {
  if (calls >= CALLS_A_YEAR) return `, or ${bigCount(calls / CALLS_A_YEAR, 9)} years at a billion a second`;
  const hours = Number(calls) / 3.6e12;
  return hours >= 1 ? `, or ${significant(hours, 2)} hours at a billion a second` : "";
}

export function describeCall(call: Call, usesWindow: boolean, question: Question): string {
  const sum = `${call.soft ? "soft " : ""}${whole(call.total)}`;
  const chance = `the chance of ${question.event} is ${percent(askedChance(question, call.win))}`;
  switch (call.kind) {
    case "win":
    case "lose":
      return `At ${sum} drawing stops and the hand ${call.kind}s, so ${chance}.`;
    case "remembered":
      return `A sum of ${sum} has been solved before, so the memo says at once that ${chance}.`;
    case "last-draw":
      return `From ${sum} any card ends the game, so this call counts the ${question.event} cards: ${chance}.`;
    case "more":
      return `The cards from ${whole(call.card)} up are left out here; choose this to see the next few.`;
    default: {
      const plan = usesWindow ? "asks about two later sums" : "tries every card";
      return `From ${sum} the function ${plan}, and finds that ${chance} after ${callsText(call.count)}${duration(call.count)}.`;
    }
  }
}
