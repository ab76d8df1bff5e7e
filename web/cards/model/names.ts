import { SHARED_NAMES } from "../../ui/model/settings.ts";

export const PROBLEM_NAMES = ["n", "a", "b", "hand", "ace", "ace-high", "deck", "replace"];

export const CARDS_NAMES = [...PROBLEM_NAMES, ...SHARED_NAMES, "method", "open", "algebra"];

/** Settings that are locked together. The share dialog names a group by its first setting. */
export const CARDS_LOCK_GROUPS = [["deck", "n", "replace"], ["a"], ["b"], ["hand"], ["ace", "ace-high"]];

/** Old links that leave these out rely on them, so they never change. */
export const CARDS_DEFAULTS = { n: "10", a: "17", b: "21" };

/** What the solver takes a soft ace to be worth, unless `ace-high` says otherwise. */
export const USUAL_ACE_HIGH = 11;

/** The letters by which the page and its code name the inputs. LeetCode 837 has its own, and wins up to its n. */
export const lettersOf = (isLeetCode: boolean) =>
  isLeetCode ? { n: "maxPts", a: "k", b: "n + 1" } : { n: "n", a: "a", b: "b" };
