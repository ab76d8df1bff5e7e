import { cardsText } from "../../messages/index.ts";
import type { Listing } from "../../ui/model/listing.ts";
import type { CardsModel } from "./cards-model.ts";

export const LISTINGS = {
  recursion: {
    id: "cards/recursion",
    title: () => cardsText.recursionTitle(),
    cost: () => cardsText.recursionCost(),
  },
  "window-recursion": {
    id: "cards/window-recursion",
    title: () => cardsText.windowRecursionTitle(),
    cost: () => cardsText.windowRecursionCost(),
  },
  memo: {
    id: "cards/memo",
    title: () => cardsText.memoTitle(),
    cost: () => cardsText.memoCost(),
  },
  table: {
    id: "cards/table",
    title: () => cardsText.tableTitle(),
    cost: () => cardsText.tableCost(),
  },
  anyRule: {
    id: "cards/any-rule",
    title: () => cardsText.anyRuleTitle(),
    cost: () => cardsText.anyRuleCost(),
  },
} satisfies Record<string, Listing>;

/** The classic listings put cards back, count an ace as 1 and ask about winning. Any other game has one listing for all its methods. */
export const needsAnyRule = ({ problem, question }: CardsModel): boolean =>
  problem?.replace === false || (problem?.ace ?? "one") !== "one" || question.core.ask !== "win";
