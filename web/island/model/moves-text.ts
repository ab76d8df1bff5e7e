import type { IslandProblem, Move } from "../../solver/problems.ts";
import { readName, readWeights, readWhole } from "../../ui/text/numbers.ts";
import { jsonList, linesOf, readTable, WEIGHT_HEADING, weightColumn } from "../../ui/text/rows.ts";

type MoveSet = Extract<IslandProblem["moves"], string>;

/** Each named set's label, and how the question says it: "A walker …". */
export const MOVE_SETS: Record<MoveSet, { label: string; walks: string }> = {
  four: { label: "Four ways", walks: "steps at random" },
  king: { label: "King", walks: "makes random king moves" },
  knight: { label: "Knight", walks: "makes random knight moves" },
};

const COLUMNS = { dx: /^d?x$/i, dy: /^d?y$/i, weight: WEIGHT_HEADING };

/** A move whose weight is still as it was typed. */
export interface TypedMove {
  dx: number;
  dy: number;
  weight: string;
}

const isNamed = (text: string): boolean => !/\d/.test(text);

/** In one line, moves are parted by semicolons or spaces: "1,0,2; -1,0,1". */
function movesOfOneLine(line: string): string[] {
  const pieces = line
    .replaceAll(":", ",")
    .split(line.includes(";") ? ";" : /(?<!,)\s+/)
    .filter((piece) => piece.trim());
  return pieces.every((piece) => /\d[\s,]+[-+−]?\d/.test(piece)) ? pieces : [line];
}

export function readTypedMoves(text: string): TypedMove[] {
  const lines = linesOf(text, "moves");
  const rows = readTable(lines.length === 1 ? movesOfOneLine(lines.join("")) : lines, "moves", COLUMNS);
  return weightColumn(rows, "moves").map((weight, index) => {
    const [dx = "", dy = ""] = rows[index] ?? [];
    return { dx: readWhole(dx, "moves"), dy: readWhole(dy, "moves"), weight };
  });
}

export const writeMoves = (moves: TypedMove[]): string =>
  moves.map(({ dx, dy, weight }) => `${dx}; ${dy}; ${weight}`).join("\n");

/** A name, rows of dx, dy and weight, or a JSON list. */
export function readMoves(text: string): NonNullable<IslandProblem["moves"]> {
  const listed = jsonList(text, "moves");
  if (listed) return listed as Move[];
  if (isNamed(text)) return readName(text, "moves", Object.keys(MOVE_SETS) as MoveSet[]);
  const moves = readTypedMoves(text);
  const weights = readWeights(
    moves.map(({ weight }) => weight),
    "moves",
  );
  return moves.map((move, index) => ({ ...move, weight: weights[index] ?? 0 }));
}
