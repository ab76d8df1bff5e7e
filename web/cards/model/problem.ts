import type { Card, CardsProblem } from "../../solver/problems.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { readName, readWhole } from "../../ui/text/numbers.ts";
import { readDeck, readHand } from "./deck-text.ts";
import { CARDS_DEFAULTS as DEFAULTS } from "./names.ts";

export const canDraw = (cards: { n: number } | { deck: Card[] }, value: number): boolean =>
  "n" in cards ? value <= cards.n : cards.deck.some((card) => card?.value === value && card.weight > 0);

const YES = ["yes", "true", "on", "1"];
const NO = ["no", "false", "off", "0"];

export const putsBack = (replace: string | undefined) =>
  !replace || YES.includes(readName(replace, "replace", [...YES, ...NO]));

export function readProblem({
  n = DEFAULTS.n,
  a = DEFAULTS.a,
  b = DEFAULTS.b,
  deck,
  hand = "",
  ace,
  "ace-high": aceHigh,
  replace,
}: Settings): CardsProblem {
  const cards =
    deck === undefined ? { n: readWhole(n, "n") } : { deck: readDeck(deck, new Set(), !putsBack(replace)) };
  return {
    ...cards,
    a: readWhole(a, "a"),
    b: readWhole(b, "b"),
    hand: readHand(hand, (value) => canDraw(cards, value)),
    ace: readName(ace || "one", "ace", ["one", "soft", "hit-soft"]),
    ...(aceHigh !== undefined && { aceHigh: readWhole(aceHigh, "ace-high") }),
    ...(!putsBack(replace) && { replace: false }),
  };
}

/** The changes that bring back the default game, on cards 1 to 10, which every view can show. */
export const CLASSIC: Settings = {
  ...DEFAULTS,
  deck: undefined,
  hand: undefined,
  ace: undefined,
  "ace-high": undefined,
  replace: undefined,
};
