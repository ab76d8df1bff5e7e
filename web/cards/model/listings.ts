import type { Listing } from "../../ui/model/listing.ts";

export const LISTINGS = {
  recursion: {
    id: "cards/recursion",
    title: () => "Recursion on cards 1 to n, for the chance of winning.",
    cost: () => "Time exponential in a, up to O(n × 2ᵃ), memory O(a).",
  },
  "window-recursion": {
    id: "cards/window-recursion",
    title: () => "Window recursion on cards 1 to n, for the chance of winning.",
    cost: () => "Time still exponential in a, memory O(a).",
  },
  memo: {
    id: "cards/memo",
    title: () => "Memo on cards 1 to n, for the chance of winning.",
    cost: () => "Time O(a × n), memory O(a).",
  },
  table: {
    id: "cards/table",
    title: () => "Table on cards 1 to n, for the chance of winning.",
    cost: () => "Time O(a + n), memory O(a + n), or O(n) if only the window is kept.",
  },
} satisfies Record<string, Listing>;
