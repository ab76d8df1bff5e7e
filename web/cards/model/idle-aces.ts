import type { CardsProblem } from "../../solver/problems.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { isWholeDeck, mergedDeck, writeDeck } from "./deck-text.ts";
import { canDraw } from "./problem.ts";

export interface IdleAces {
  message: string;
  /** The settings that turn each 11 into an ace, if there is an 11. */
  changes?: Settings;
}

const asAce = (value: number) => (value === 11 ? 1 : value);

/** Only a card worth 1 is an ace, so soft aces do nothing for aces that are written as 11. */
export function findIdleAces(problem: CardsProblem): IdleAces | undefined {
  const { ace = "one", hand = [] } = problem;
  if (ace === "one" || ("deck" in problem && !isWholeDeck(problem.deck))) return undefined;
  const inHand = hand.includes(11) ? { hand: hand.map(asAce).join(", ") } : undefined;
  if ("deck" in problem && canDraw(problem, 11) && !canDraw(problem, 1)) {
    const deck = mergedDeck(problem.deck.map((card) => ({ ...card, value: asAce(card.value) })));
    return {
      message: "This deck has no ace, which is the card worth 1. Its 11 always counts as 11.",
      changes: { deck: writeDeck(deck), ...inHand },
    };
  }
  if (inHand && !canDraw(problem, 11))
    return {
      message: "The 11 in the hand always counts as 11. An ace is written as 1 or A.",
      changes: inHand,
    };
  if (canDraw(problem, 1) || hand.includes(1)) return undefined;
  return { message: "No card is worth 1, so there is no ace to count as 1 or 11." };
}
