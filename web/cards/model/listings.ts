import { cardsText } from "../../messages/index.ts";
import type { Listing } from "../../ui/model/listing.ts";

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
} satisfies Record<string, Listing>;
