import { type Settings, SHARED_NAMES } from "../../ui/model/settings.ts";

/** `n` and `k` are the textbook's names for size and steps. */
export const PROBLEM_NAMES = ["size", "n", "width", "height", "x", "y", "steps", "k", "moves", "map"];

export const ISLAND_NAMES = [...PROBLEM_NAMES, ...SHARED_NAMES, "walkers", "direction", "cell", "path"];

const SHAPE_NAMES = ["size", "n", "width", "height", "map"];

/** Removes every way of stating the island's shape, to make room for another. */
export const NO_SHAPE: Settings = Object.fromEntries(SHAPE_NAMES.map((name) => [name, undefined]));

/** The first name of each group is the one that the share dialog writes. */
export const ISLAND_LOCK_GROUPS = [SHAPE_NAMES, ["start", "x", "y"], ["steps", "k"], ["moves"]];

/** Old links that leave these out rely on them, so they never change. */
export const ISLAND_DEFAULTS = { size: "5", steps: "10" };
