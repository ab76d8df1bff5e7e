import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { whole } from "../../ui/text/format.ts";
import { plainList } from "../../ui/text/numbers.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { commonEdge, edgesOf, SIDES } from "./edges.ts";
import { moveName, TERRAIN_SYMBOLS, terrainName } from "./words.ts";

const MOST_MOVES_SHOWN = 9;

/** The sentences of the question that say what the edges are, and what a blocked move does. None for water all round. */
export function describeRules(problem: IslandProblem): string {
  const edges = edgesOf(problem);
  const common = commonEdge(edges);
  const sides = SIDES.filter(
    (side) => edges[side] !== "water" && (edges[side] !== "wrap" || side === "left" || side === "top"),
  );
  const hasWall = Object.values(edges).includes("wall");
  return sentences(
    ...(common
      ? [common !== "water" && islandText.allEdges({ edge: common })]
      : sides.map((side) => islandText.oneEdge({ side, edge: edges[side] }))),
    (hasWall || problem.blocked === "redraw") && islandText.blockedRule({ rule: problem.blocked ?? "stay" }),
  );
}

// These say how a text box was read. Their input may be any JSON that the user typed, not yet checked by the
// solver, so they return undefined if it has the wrong shape.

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
  const listed = [...weights].map(([name, weight]) =>
    weight === 1 ? name : `${name}\u00a0×${whole(weight)}`,
  );
  const shown =
    listed.length > MOST_MOVES_SHOWN
      ? [...listed.slice(0, MOST_MOVES_SHOWN - 1), "…", ...listed.slice(-1)]
      : listed;
  return islandText.movesReading({ moves: weights.size, list: plainList(shown) });
}

/** "Read as 4 columns and 2 rows: land ×5, water ×2, harbour ×1." */
export function summariseMap(rows: string[]): string | undefined {
  if (!rows.every((row) => typeof row === "string")) return undefined;
  const cells = rows.join("");
  const counts = TERRAIN_SYMBOLS.flatMap((symbol) => {
    const count = cells.length - cells.replaceAll(symbol, "").length;
    return count > 0 ? [`${terrainName(symbol)}\u00a0×${whole(count)}`] : [];
  });
  return islandText.mapReading({ columns: rows[0]?.length ?? 0, rows: rows.length, list: plainList(counts) });
}
