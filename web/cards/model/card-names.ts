import { pasteText } from "../../messages/index.ts";
import { plainText, quoted, readWhole, unreadable } from "../../ui/text/numbers.ts";
import type { Notes } from "../../ui/text/reading.ts";

const ACE = /^(a|aces?|1 ?(or|\/) ?11|11 ?(or|\/) ?1)$/i;
/** Jack, queen and king, whose ranks are 11, 12 and 13. */
const FACE_CARDS = [/^(j|jacks?)$/i, /^(q|queens?)$/i, /^(k|kings?)$/i];
const ANY_FACE_CARD = /^((face|picture|court) cards?|(10[ ,/]+)?j[ ,/]*q[ ,/]*k)$/i;
const JACK_RANK = 11;

const withoutSuit = (text: string) => text.replace(/\s*[♠-♧]\ufe0f?$/u, "");

function valueOfName(text: string): number | undefined {
  const name = withoutSuit(text);
  if (ACE.test(name)) return 1;
  return ANY_FACE_CARD.test(name) || FACE_CARDS.some((face) => face.test(name)) ? 10 : undefined;
}

export const isCardName = (text: string): boolean => valueOfName(text) !== undefined;

const SUIT = /^((spade|heart|diamond|club)s?|[shdc♠-♧]\ufe0f?)$/iu;
const FULL_NAME = /^\S+ of (spade|heart|diamond|club)s$/i;

/**
 * Headings for a table that has none, if it has a row for each playing card: "K, Hearts, 10". A column of suits shows
 * that no other column counts cards, so a column of numbers is the value, and one of names is the rank.
 */
export function headerOfPlayingCards(rows: string[][]): string[] | undefined {
  const suited = rows.filter((row) => !row.some((cell) => /joker/i.test(cell)));
  const columns = (suited[0] ?? []).map((_, position) => suited.map((row) => row[position] ?? ""));
  const header = columns.map((cells) => {
    if (cells.every((cell) => SUIT.test(cell))) return "suit";
    return cells.every((cell) => /^\d[\d.,]*(e[-+]?\d+)?$/i.test(cell)) ? "value" : "rank";
  });
  // If two columns could be the value, the user is asked, and must not be told of headings that they never wrote.
  if (!header.includes("value") && header.indexOf("rank") !== header.lastIndexOf("rank")) return undefined;
  if (header.includes("suit")) return header.length > 1 ? header : undefined;
  // Beside "Ace of Hearts", a number that is the same for every card could as well be its count.
  const hasFullNames = columns.some((cells) => cells.every((cell) => FULL_NAME.test(cell)));
  return hasFullNames && new Set(columns[header.indexOf("value")]).size > 1 ? header : undefined;
}

/** Reads a number, or a playing card's name, which is worth what it is in blackjack. */
export function readCard(text: string, field: string, notes: Notes): number {
  const value = valueOfName(plainText(text));
  if (value === undefined) return readWhole(withoutSuit(text), field);
  notes.add(value === 1 ? pasteText.aceIsOne() : pasteText.faceCardsAreTen());
  return value;
}

/**
 * A name in the hand can mean two things. A king could be worth 10 or 13 if the deck has cards worth 11, 12 and 13,
 * and an ace could be 1 or 11 if the deck has an 11 but no 1.
 */
export function refuseAmbiguousNames(hand: unknown[], isInDeck: (value: number) => boolean) {
  const ace = hand.find((card) => typeof card === "string" && ACE.test(withoutSuit(card)));
  if (ace && isInDeck(11) && !isInDeck(1))
    unreadable("hand", pasteText.ambiguousAce({ card: quoted(String(ace)) }));
  if (!FACE_CARDS.every((_, index) => isInDeck(JACK_RANK + index))) return;
  FACE_CARDS.forEach((face, index) => {
    const name = hand.find((card) => typeof card === "string" && face.test(withoutSuit(card)));
    const rank = JACK_RANK + index;
    if (name) unreadable("hand", pasteText.ambiguousFaceCard({ card: quoted(String(name)), rank }));
  });
}
