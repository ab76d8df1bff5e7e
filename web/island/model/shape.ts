import type { Cell, CellWindow } from "#core";
import type { IslandShape } from "../../solver/problems.ts";

export function dimensions(shape: IslandShape): { width: number; height: number } {
  if ("map" in shape) return { width: shape.map[0]?.length ?? 0, height: shape.map.length };
  return "size" in shape ? { width: shape.size, height: shape.size } : shape;
}

/** The map character at a cell. Everything outside the island is water. */
export function terrainAt(shape: IslandShape, { x, y }: Cell): string {
  if ("map" in shape) return shape.map[y]?.[x] ?? "~";
  const { width, height } = dimensions(shape);
  return x >= 0 && y >= 0 && x < width && y < height ? "." : "~";
}

export const canStartOn = (terrain: string): boolean => terrain === "." || terrain === "*";

/** The land nearest the middle: where the walker starts unless told otherwise. */
export function middleOf(shape: IslandShape): Cell {
  const { width, height } = dimensions(shape);
  const middle = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  if (!("map" in shape) || terrainAt(shape, middle) === ".") return middle;
  let nearest = { ...middle, distance: Infinity };
  shape.map.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const distance = (x - middle.x) ** 2 + (y - middle.y) ** 2;
      if (distance < nearest.distance && row?.[x] === ".") nearest = { x, y, distance };
    }
  });
  return { x: nearest.x, y: nearest.y };
}

export function rowsOf(shape: IslandShape): string[] {
  if ("map" in shape) return shape.map;
  const { width, height } = dimensions(shape);
  return Array<string>(height).fill(".".repeat(width));
}

export const isSameCell = (one: Cell, other: Cell): boolean => one.x === other.x && one.y === other.y;

/**
 * The cell at `index` in a list of a window's values, which the solver gives row by row. If each value stands for
 * `block` × `block` cells, this is the top left one.
 */
export function cellAt({ left, top, width }: CellWindow, index: number, block = 1): Cell {
  const columns = Math.ceil(width / block);
  return { x: left + (index % columns) * block, y: top + Math.floor(index / columns) * block };
}

/** The inverse of `cellAt`, for one value a cell. */
export const indexOf = ({ left, top, width }: CellWindow, { x, y }: Cell): number =>
  (y - top) * width + x - left;
