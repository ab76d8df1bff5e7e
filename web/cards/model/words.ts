import type { Card } from "../../solver/problems.ts";
import { counted, whole } from "../../ui/text/format.ts";
import { isWholeDeck, mergedDeck, runsOf } from "./deck-text.ts";

const LONGEST_LIST = 36;
const MOST_RUNS_SHOWN = 16;
/** Weights that add up to more than this are chances made whole, and count no cards. */
const MOST_CARDS_COUNTED = 1_000_000;

export function describeDeck(deck: Card[]): string {
  const runs = runsOf(deck).map(
    ({ value, last, weight }) =>
      `${value}${last > value ? ` to ${last}` : ""}${weight === 1 ? "" : ` (×${weight})`}`,
  );
  // The question is worded on every render, and this many runs are already too long to list.
  const listed = new Intl.ListFormat("en").format(runs.slice(0, LONGEST_LIST));
  if (runs.length <= 3 || listed.length <= LONGEST_LIST) return `cards worth ${listed}`;
  const drawn = deck.filter((card) => card?.weight > 0);
  const values = new Set(drawn.map(({ value }) => value)).size;
  const isEven = values === drawn.length && drawn.every(({ weight }) => weight === drawn[0]?.weight);
  return `from a ${isEven ? "" : "weighted "}deck of ${whole(values)} values`;
}

/** The deck with equal values put together: "Read as 52 cards: 1–9 ×4, 10 ×16." */
export function summariseDeck(deck: Card[]): string | undefined {
  if (!isWholeDeck(deck)) return undefined;
  const runs = runsOf(mergedDeck(deck)).map(
    ({ value, last, weight }) =>
      `${value}${last > value ? `–${last}` : ""}${weight === 1 ? "" : `\u00a0×${weight}`}`,
  );
  const shown =
    runs.length > MOST_RUNS_SHOWN ? [...runs.slice(0, MOST_RUNS_SHOWN - 1), "…", runs.at(-1)] : runs;
  const total = deck.reduce((sum, { weight }) => sum + weight, 0);
  if (total > MOST_CARDS_COUNTED) return `Read as these values and weights: ${shown.join(", ")}.`;
  return `Read as ${counted(total, "card")}: ${shown.join(", ")}.`;
}

export function summariseHand(hand: number[]): string | undefined {
  if (hand.length === 0 || !hand.every(Number.isSafeInteger)) return undefined;
  const shown = hand.length > MOST_RUNS_SHOWN ? [...hand.slice(0, MOST_RUNS_SHOWN), "…"] : hand;
  return `Read as ${counted(hand.length, "card")}: ${shown.join(", ")}.`;
}

/** A huge sum differs from its neighbours only in its last digits, so it is named by how far it is `past` a. */
export function besideA(past: number, write: (distance: number) => string = String): string {
  if (past === 0) return "a";
  return `a${past < 0 ? "−" : "+"}${write(Math.abs(past))}`;
}
