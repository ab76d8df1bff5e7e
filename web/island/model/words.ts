import type { Cell } from "#core";
import { islandText } from "../../messages/index.ts";

const TERRAIN_IDS = { ".": "land", "~": "water", "#": "rock", "*": "harbour" } as const;

/** The characters that a map is written in. */
export const TERRAIN_SYMBOLS = Object.keys(TERRAIN_IDS);

/** The id of a map character, for CSS classes, links and choosing a message's wording. It is never translated. */
export const terrainId = (symbol: string) => TERRAIN_IDS[symbol as keyof typeof TERRAIN_IDS];

export const terrainName = (symbol: string): string => islandText.terrainName({ terrain: terrainId(symbol) });

export const cellName = ({ x, y }: Cell): string => islandText.cellName({ x, y });

/** Keeps a cell's name on one line, by using no-break spaces. */
export const unbrokenCellName = (cell: Cell): string => cellName(cell).replaceAll(" ", "\u00a0");

/** The eight directions and standing still, in the order of a 3 × 3 grid read row by row. */
export const ARROWS = "↖↑↗←•→↙↓↘";
const DIRECTION_IDS = ["upLeft", "up", "upRight", "left", "still", "right", "downLeft", "down", "downRight"];

const directionIndex = ({ x, y }: Cell) => 3 * (Math.sign(y) + 1) + Math.sign(x) + 1;

export const arrowOf = (move: Cell): string => ARROWS.charAt(directionIndex(move));

export const directionId = (move: Cell): string => DIRECTION_IDS[directionIndex(move)] ?? "still";

/** "2 up and left" for a move by (−1, −2). */
export const moveName = (move: Cell): string =>
  islandText.moveName({ way: directionId(move), rows: Math.abs(move.y), columns: Math.abs(move.x) });
