import type { Cell } from "#core";
import type { Question } from "../../ui/model/question.ts";
import { counted } from "../../ui/text/format.ts";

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

/** Completes "the chance of …" for a walk of at most `steps`. */
export const eventWithin = ({ event, isOpposite }: Question, steps: number): string =>
  `${event} ${isOpposite ? "" : "within "}${counted(steps, "step")}`;
