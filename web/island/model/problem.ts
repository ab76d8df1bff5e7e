import type { IslandProblem, IslandShape } from "../../solver/problems.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { readWhole } from "../../ui/text/numbers.ts";
import { readMap } from "./map-text.ts";
import { readMoves } from "./moves-text.ts";
import { ISLAND_DEFAULTS } from "./names.ts";
import { middleOf } from "./shape.ts";

export const sizeText = (settings: Settings): string => settings.size ?? settings.n ?? ISLAND_DEFAULTS.size;
export const stepsText = (settings: Settings): string =>
  settings.steps ?? settings.k ?? ISLAND_DEFAULTS.steps;

export function readShape(settings: Settings): IslandShape {
  const { map, width, height } = settings;
  if (map !== undefined) return { map: readMap(map) };
  if (width === undefined && height === undefined) return { size: readWhole(sizeText(settings), "size") };
  return {
    width: readWhole(width ?? sizeText(settings), "width"),
    height: readWhole(height ?? sizeText(settings), "height"),
  };
}

export function readProblem(settings: Settings): IslandProblem {
  const shape = readShape(settings);
  const { x, y, moves } = settings;
  const middle = middleOf(shape);
  return {
    ...shape,
    x: x === undefined ? middle.x : readWhole(x, "x"),
    y: y === undefined ? middle.y : readWhole(y, "y"),
    steps: readWhole(stepsText(settings), "steps"),
    moves: readMoves(moves ?? "four"),
  };
}
