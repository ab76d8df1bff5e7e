import { type Settings, SHARED_NAMES } from "../../ui/model/settings.ts";

/** `n` and `k` are the textbook's names for size and steps. */
export const PROBLEM_NAMES = [
  "size",
  "n",
  "width",
  "height",
  "x",
  "y",
  "steps",
  "k",
  "moves",
  "map",
  "edge",
  "blocked",
];

export const ISLAND_NAMES = [
  ...PROBLEM_NAMES,
  ...SHARED_NAMES,
  "walkers",
  "direction",
  "cell",
  "path",
  "ends",
  "ratio",
];

const SHAPE_NAMES = ["size", "n", "width", "height", "map"];

/** Clears every setting that states the island's shape. Spread it into an edit that sets a new one. */
export const NO_SHAPE: Settings = Object.fromEntries(SHAPE_NAMES.map((name) => [name, undefined]));

/** Settings that are locked together: locking one locks its whole group. The share dialog writes the first name. */
export const ISLAND_LOCK_GROUPS = [
  [...SHAPE_NAMES, "edge"],
  ["start", "x", "y"],
  ["steps", "k"],
  ["moves", "blocked"],
];

/** These must never change: a link that leaves out size or steps would then show another problem. */
export const ISLAND_DEFAULTS = { size: "5", steps: "10" };
