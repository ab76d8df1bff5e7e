import type { Card } from "../../solver/problems.ts";
import { whole } from "../../ui/text/format.ts";
import { runsOf } from "./deck-text.ts";

const LONGEST_LIST = 36;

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

/** A huge sum differs from its neighbours only in its last digits, so it is named by how far it is `past` a. */
export function besideA(past: number, write: (distance: number) => string = String): string {
  if (past === 0) return "a";
  return `a${past < 0 ? "−" : "+"}${write(Math.abs(past))}`;
}
