import { cardsText } from "../../messages/index.ts";
import { listFormat } from "../../messages/locale.ts";
import type { Card, CardsProblem } from "../../solver/problems.ts";
import { ungrouped, whole } from "../../ui/text/format.ts";
import { plainList, plainText } from "../../ui/text/numbers.ts";
import { isWholeDeck, mergedDeck, runsOf } from "./deck-text.ts";
import { isDice } from "./dice.ts";
import { USUAL_ACE_HIGH } from "./names.ts";

/** The question lists a deck's values if they take at most this many characters (more for a short list), and otherwise counts them. */
const LONGEST_LIST = 36;
const MOST_HELD_CARDS_LISTED = 4;
const MOST_ITEMS_IN_SUMMARY = 16;
/** Weights that add up to more than this were scaled up from chances, so their total is no number of cards. */
const MOST_CARDS_COUNTED = 1_000_000;

/** Such as "7", "1 to 9" or "10 (×4)". */
function runText({ value, last, weight }: Card & { last: number }): string {
  const first = ungrouped(value);
  const values = last > value ? cardsText.valueRange({ first, last: ungrouped(last) }) : first;
  return weight === 1 ? values : cardsText.weightedValues({ values, weight: ungrouped(weight) });
}

/** The arguments by which `gameRules` names the deck: its values, or how many there are. */
function deckArguments(problem: CardsProblem) {
  if ("n" in problem) {
    const values =
      problem.n === 1 ? whole(1) : cardsText.valueRange({ first: whole(1), last: whole(problem.n) });
    return { deck: "listed", values, valueCount: problem.n };
  }
  const runs = runsOf(problem.deck);
  // This runs on every render, so a huge deck is cut to a list that is already too long to be shown.
  const values = listFormat().format(runs.slice(0, LONGEST_LIST).map(runText));
  const cards = problem.deck.filter((card) => card?.weight > 0);
  const valueCount = new Set(cards.map(({ value }) => value)).size;
  if (values.length <= (runs.length <= 3 ? 1.5 : 1) * LONGEST_LIST)
    return { deck: "listed", values, valueCount };
  const isEven = valueCount === cards.length && cards.every(({ weight }) => weight === cards[0]?.weight);
  return { deck: isEven ? "even" : "weighted", values, valueCount };
}

/** "Holding 6, draw cards worth 1 to 10, putting each back, while the sum is below 17." */
export function describeGame(problem: CardsProblem, deckText = ""): string {
  const { a, hand = [], ace = "one", aceHigh = USUAL_ACE_HIGH, replace } = problem;
  const handStyle = hand.length > MOST_HELD_CARDS_LISTED ? "counted" : "listed";
  return cardsText.gameRules({
    ...deckArguments(problem),
    ...(isDice(deckText) && replace !== false && { deck: "dice", values: plainText(deckText) }),
    hand: hand.length === 0 ? "none" : handStyle,
    held: hand.slice(0, MOST_HELD_CARDS_LISTED).map(ungrouped).join(" + "),
    heldCount: hand.length,
    a,
    ace,
    aceHigh,
    replace: replace === false ? "no" : "yes",
  });
}

/** The deck with equal values put together: "Read as 52 cards: 1–9 ×4, 10 ×16." */
export function summariseDeck(deck: Card[]): string | undefined {
  if (!isWholeDeck(deck)) return undefined;
  const runs = runsOf(mergedDeck(deck)).map(({ value, last, weight }) => {
    const values = last > value ? `${ungrouped(value)}–${ungrouped(last)}` : ungrouped(value);
    return weight === 1 ? values : `${values}\u00a0×${ungrouped(weight)}`;
  });
  const isLong = runs.length > MOST_ITEMS_IN_SUMMARY;
  const values = plainList(
    isLong ? [...runs.slice(0, MOST_ITEMS_IN_SUMMARY - 1), "…", ...runs.slice(-1)] : runs,
  );
  const count = deck.reduce((sum, { weight }) => sum + weight, 0);
  return count > MOST_CARDS_COUNTED
    ? cardsText.deckReadAsWeights({ values })
    : cardsText.readAsCards({ count, values });
}

/** "Read as 2 cards: 10, 6." */
export function summariseHand(hand: number[]): string | undefined {
  if (hand.length === 0 || !hand.every(Number.isSafeInteger)) return undefined;
  const shown = hand.slice(0, MOST_ITEMS_IN_SUMMARY).map(ungrouped);
  const values = plainList(shown.length < hand.length ? [...shown, "…"] : shown);
  return cardsText.readAsCards({ count: hand.length, values });
}

/** The cards drawn from a real deck, as "2+2+5", or as "1×12+5" where a value repeats often. */
export function drawnCardsText(cards: Iterable<number>): string {
  const values = mergedDeck(Array.from(cards, (value) => ({ value, weight: 1 })));
  const terms = values.flatMap(({ value, weight }) =>
    weight > 3 ? `${ungrouped(value)}×${ungrouped(weight)}` : Array<string>(weight).fill(ungrouped(value)),
  );
  return terms.join("+") || cardsText.noCardsDrawn();
}

/** Names the sum a + `offset`, as in "a−3". Huge sums need this, since they differ only in their last digits. */
export function relativeToA(offset: number, format: (distance: number) => string = ungrouped): string {
  if (offset === 0) return "a";
  return `a${offset < 0 ? "−" : "+"}${format(Math.abs(offset))}`;
}
