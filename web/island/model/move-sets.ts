import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";

export type MoveSet = Extract<IslandProblem["moves"], string>;

interface MoveWords {
  /** Its entry in the Moves menu. */
  label(): string;
  /** The sentence that comes before the question: "A walker steps at random from (2, 2) on this 5 × 5 island." */
  setting(values: { cell: string; width: number; height: number }): string;
}

/** The sets of moves that have a name. */
export const MOVE_SETS: Record<MoveSet, MoveWords> = {
  four: { label: islandText.fourMoves, setting: islandText.fourSetting },
  king: { label: islandText.kingMoves, setting: islandText.kingSetting },
  knight: { label: islandText.knightMoves, setting: islandText.knightSetting },
};

/** Moves that the user lists, with their weights. */
export const CUSTOM_MOVES: MoveWords = { label: islandText.customMoves, setting: islandText.customSetting };
