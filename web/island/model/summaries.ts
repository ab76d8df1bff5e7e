import type { IslandProblem } from "../../solver/problems.ts";
import { counted, whole } from "../../ui/text/format.ts";
import { moveName, TERRAIN_NAMES } from "./words.ts";

const MOST_MOVES_SHOWN = 9;

// Both take JSON as it was typed, which the solver has yet to check, and give undefined if it is malformed.

/** "Read as 2 moves: right ×3, down." */
export function summariseMoves(moves: IslandProblem["moves"]): string | undefined {
  if (
    !Array.isArray(moves) ||
    !moves.every((move) => [move?.dx, move?.dy, move?.weight].every(Number.isFinite))
  )
    return undefined;
  const weights = new Map<string, number>();
  for (const { dx, dy, weight } of moves) {
    const name = moveName({ x: dx, y: dy });
    if (weight > 0) weights.set(name, (weights.get(name) ?? 0) + weight);
  }
  const listed = [...weights].map(([name, weight]) => (weight === 1 ? name : `${name}\u00a0×${weight}`));
  const shown =
    listed.length > MOST_MOVES_SHOWN
      ? [...listed.slice(0, MOST_MOVES_SHOWN - 1), "…", listed.at(-1)]
      : listed;
  return `Read as ${counted(weights.size, "move")}: ${shown.join(", ")}.`;
}

/** "Read as 4 columns and 2 rows: land ×5, water ×2, harbour ×1." */
export function summariseMap(rows: string[]): string | undefined {
  if (!rows.every((row) => typeof row === "string")) return undefined;
  const cells = rows.join("");
  const counts = Object.entries(TERRAIN_NAMES).flatMap(([symbol, name]) => {
    const count = cells.length - cells.replaceAll(symbol, "").length;
    return count > 0 ? [`${name}\u00a0×${whole(count)}`] : [];
  });
  return `Read as ${counted(rows[0]?.length ?? 0, "column")} and ${counted(rows.length, "row")}: ${counts.join(", ")}.`;
}
