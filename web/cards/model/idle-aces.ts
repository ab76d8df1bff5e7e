import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { isWholeDeck, mergedDeck, writeDeck } from "./deck-text.ts";
import { canDraw } from "./problem.ts";

/** Why counting aces as 1 or 11 has no effect on a game, and how to mend that. */
export interface IdleAces {
  message: string;
  /** The settings that turn each 11 into an ace, if there is an 11. */
  changes?: Settings;
}

const asAce = (value: number) => (value === 11 ? 1 : value);

/** Only a card worth 1 is an ace. So "1 or 11" does nothing if there is no such card, or if aces are written as 11. */
export function findIdleAces(problem: CardsProblem): IdleAces | undefined {
  const { ace = "one", hand = [] } = problem;
  if (ace === "one" || ("deck" in problem && !isWholeDeck(problem.deck))) return undefined;
  if ((problem.aceHigh ?? 11) !== 11)
    return canDraw(problem, 1) || hand.includes(1) ? undefined : { message: cardsText.noAce() };
  const mendedHand = hand.includes(11) ? { hand: hand.map(asAce).join(", ") } : undefined;
  if ("deck" in problem && canDraw(problem, 11) && !canDraw(problem, 1)) {
    const deck = mergedDeck(problem.deck.map((card) => ({ ...card, value: asAce(card.value) })));
    return {
      message: cardsText.elevenInDeckIsNoAce(),
      changes: { deck: writeDeck(deck), ...mendedHand },
    };
  }
  if (mendedHand && !canDraw(problem, 11))
    return {
      message: cardsText.elevenInHandIsNoAce(),
      changes: mendedHand,
    };
  if (canDraw(problem, 1) || hand.includes(1)) return undefined;
  return { message: cardsText.noAce() };
}
