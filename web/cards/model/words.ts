import type { Card } from "../../solver/problems.ts";

/** Stretches of consecutive values that have the same weight. */
function runsOf(deck: Card[]) {
  const runs: (Card & { last: number })[] = [];
  for (const card of deck.filter((entry) => entry?.weight > 0)) {
    const run = runs.at(-1);
    if (run?.weight === card.weight && run.last + 1 === card.value) run.last = card.value;
    else runs.push({ ...card, last: card.value });
  }
  return runs;
}

export function describeDeck(deck: Card[]): string {
  const runs = runsOf(deck).map(
    ({ value, last, weight }) =>
      `${value}${last > value ? ` to ${last}` : ""}${weight === 1 ? "" : ` (×${weight})`}`,
  );
  return runs.length > 3
    ? `from a weighted deck of ${deck.length} values`
    : `cards worth ${new Intl.ListFormat("en").format(runs)}`;
}

/** The shortest list that reads back as `deck`. */
export function writeDeck(deck: Card[]): string {
  return runsOf(deck)
    .map(
      ({ value, last, weight }) =>
        `${value}${last > value ? `-${last}` : ""}${weight === 1 ? "" : `:${weight}`}`,
    )
    .join(", ");
}

/** A huge sum differs from its neighbours only in its last digits, so it is named by how far it is `past` a. */
export function besideA(past: number, write: (distance: number) => string = String): string {
  if (past === 0) return "a";
  return `a${past < 0 ? "−" : "+"}${write(Math.abs(past))}`;
}
