export interface Move {
  dx: number;
  dy: number;
  weight: number;
}

export type IslandShape =
  | { size: number }
  | { width: number; height: number }
  /** Rows of equal length: `.` land, `~` water, `#` rock, `*` harbour. */
  | { map: string[] };

/** What lies beyond a side: the sea, rock, the opposite side, or endless land. */
export type Edge = "water" | "wall" | "wrap" | "open";

export type IslandProblem = IslandShape & {
  /** The column of the start, from 0. */
  x: number;
  /** The row of the start, from 0 at the top. */
  y: number;
  /** A whole number from 0, or Infinity. */
  steps: number;
  moves?: "four" | "king" | "knight" | Move[];
  /** One for all four sides, or one for each. A side that is left out is water. */
  edge?: Edge | { left?: Edge; right?: Edge; top?: Edge; bottom?: Edge };
  /** Whether a move onto rock or wall is spent standing still, which is the default, or drawn again. */
  blocked?: "stay" | "redraw";
};

export type IslandMethod = "auto" | "forward" | "backward" | "closed-form" | "squaring" | "linear-system";

export interface IslandResult {
  death: number;
  /** 1 − `death`. It includes `rescued` and `trapped`. */
  survival: number;
  rescued: number;
  /** With no step limit only: the chance of walking for ever. */
  trapped?: number;
  method: Exclude<IslandMethod, "auto">;
}

export interface Card {
  value: number;
  weight: number;
}

export type CardsProblem = ({ n: number } | { deck: Card[] }) & {
  /** Cards are drawn while their sum is below this. */
  a: number;
  /** The player wins if the final sum is below this. */
  b: number;
  /** Cards already held. */
  hand?: number[];
  ace?: "one" | "soft" | "hit-soft";
  /** What a soft ace is worth: 11 if left out. */
  aceHigh?: number;
  /** If false, cards are not put back: the weights count them, and `hand` is first taken out of the deck. */
  replace?: boolean;
};

export type RecursiveMethod = "recursion" | "window-recursion" | "memo";
export type CardsMethod = "auto" | RecursiveMethod | "table" | "closed-form" | "squaring";

export interface CardsResult {
  win: number;
  lose: number;
  method: Exclude<CardsMethod, "auto">;
}

export interface SimulationOptions {
  trials: number;
  /** A whole number from 0 to 2^53 − 1. */
  seed: number;
  /** An earlier sample with the same seed, to continue rather than start again. */
  from?: { trials: number; hits: number };
}

/** One trial of a simulation, counted from 0. */
export interface TrialOptions {
  seed: number;
  trial?: number;
}
