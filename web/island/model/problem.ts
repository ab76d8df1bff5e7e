import type { Cell } from "#core";
import type { IslandProblem, IslandShape } from "../../solver/problems.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { readName, readWhole } from "../../ui/text/numbers.ts";
import { readEdge } from "./edges.ts";
import { hasOtherSymbols, readDrawnMap, readMap } from "./map-text.ts";
import { readMoves } from "./moves-text.ts";
import { ISLAND_DEFAULTS } from "./names.ts";
import { middleOf } from "./shape.ts";

export const sizeText = (settings: Settings): string => settings.size ?? settings.n ?? ISLAND_DEFAULTS.size;

/** The step at which the walker is asked to fall in is also the limit, and may be given as the `target`. */
export const targetStep = ({ ask = "", target }: Settings): string | undefined =>
  /^\s*exactly\s*$/i.test(ask) && target ? target : undefined;

export const stepsText = (settings: Settings): string =>
  targetStep(settings) ?? settings.steps ?? settings.k ?? ISLAND_DEFAULTS.steps;

export function readShape(settings: Settings): IslandShape {
  const { map, width, height } = settings;
  if (map !== undefined) return { map: readMap(map) };
  if (width === undefined && height === undefined) return { size: readWhole(sizeText(settings), "size") };
  return {
    width: readWhole(width ?? sizeText(settings), "width"),
    height: readWhole(height ?? sizeText(settings), "height"),
  };
}

/** Where the walker starts unless x and y say otherwise: on the map's own start symbol, or else in the middle. */
export function usualStart({ map }: Settings, shape: IslandShape): Cell {
  return (hasOtherSymbols(map) && readDrawnMap(map).start) || middleOf(shape);
}

export function readProblem(settings: Settings): IslandProblem {
  const shape = readShape(settings);
  const { x, y, moves, edge, blocked } = settings;
  const middle = usualStart(settings, shape);
  return {
    ...shape,
    x: x === undefined ? middle.x : readWhole(x, "x"),
    y: y === undefined ? middle.y : readWhole(y, "y"),
    steps: readWhole(stepsText(settings), "steps"),
    moves: readMoves(moves ?? "four"),
    ...(edge && { edge: readEdge(edge) }),
    ...(blocked && { blocked: readName(blocked, "blocked", ["stay", "redraw"] as const) }),
  };
}
