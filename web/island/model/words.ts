import type { Cell } from "#core";
import type { Chance } from "../../ui/text/format.ts";

export const TERRAIN_NAMES: Record<string, string> = {
  ".": "land",
  "~": "water",
  "#": "rock",
  "*": "harbour",
};

export const cellName = ({ x, y }: Cell): string => `(${x}, ${y})`;

/** The eight directions around standing still, row by row. */
export const ARROWS = "↖↑↗←•→↙↓↘";

export function moveName({ x, y }: Cell): string {
  function part(shift: number, less: string, more: string) {
    if (shift === 0) return [];
    const way = shift < 0 ? less : more;
    return [Math.abs(shift) > 1 ? `${Math.abs(shift)} ${way}` : way];
  }
  return [...part(y, "up", "down"), ...part(x, "left", "right")].join(" and ") || "standing still";
}

/** A chance part-way through a walk. Only in a short walk is a 0 sure not to be an underflow. */
export const chanceAt = (step: number, value: number, rest = 1 - value): Chance => ({
  value,
  rest,
  sure: step <= 16,
});
