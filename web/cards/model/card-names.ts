import { plainText, quoted, readWhole, unreadable } from "../../ui/text/numbers.ts";
import type { Notes } from "../../ui/text/reading.ts";

const ACE = /^(a|aces?|1 ?(or|\/) ?11|11 ?(or|\/) ?1)$/i;
/** In the order of their ranks, from 11. */
const COURTS = [/^(j|jacks?)$/i, /^(q|queens?)$/i, /^(k|kings?)$/i];
const ANY_COURT = /^((face|picture|court) cards?|(10[ ,/]+)?j[ ,/]*q[ ,/]*k)$/i;
const FIRST_COURT_RANK = 11;

const withoutSuit = (text: string) => text.replace(/\s*[♠-♧]\ufe0f?$/u, "");

function valueOfName(text: string): number | undefined {
  const name = withoutSuit(text);
  if (ACE.test(name)) return 1;
  return ANY_COURT.test(name) || COURTS.some((court) => court.test(name)) ? 10 : undefined;
}

export const isCardName = (text: string): boolean => valueOfName(text) !== undefined;

/** A number, or a playing card's name with its value in blackjack. */
export function readCard(text: string, field: string, notes: Notes): number {
  const value = valueOfName(plainText(text));
  if (value === undefined) return readWhole(withoutSuit(text), field);
  notes.add(value === 1 ? "An ace is the card worth 1." : "Jacks, queens and kings are worth 10.");
  return value;
}

/** With cards worth 11, 12 and 13 in the deck, a king in the hand could be worth 10 or 13. */
export function refuseDoubtfulCourts(hand: unknown[], isInDeck: (value: number) => boolean) {
  if (!COURTS.every((_, index) => isInDeck(FIRST_COURT_RANK + index))) return;
  COURTS.forEach((court, index) => {
    const name = hand.find((card) => typeof card === "string" && court.test(withoutSuit(card)));
    const rank = FIRST_COURT_RANK + index;
    if (name)
      unreadable(
        "hand",
        `With this deck, ${quoted(String(name))} could be worth 10 or ${rank}. Write the number.`,
      );
  });
}
