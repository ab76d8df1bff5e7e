import { pasteText } from "../../messages/index.ts";
import type { IslandProblem, Move } from "../../solver/problems.ts";
import { readName, readWhole } from "../../ui/text/numbers.ts";
import type { Notes } from "../../ui/text/reading.ts";
import { cellsOf, jsonList, linesOf, nestedCells } from "../../ui/text/rows.ts";
import { readTable, type TableShape } from "../../ui/text/table.ts";
import { readWeights, WEIGHT_COLUMN, weightColumn } from "../../ui/text/weights.ts";
import { MOVE_SETS, type MoveSet } from "./move-sets.ts";

const MOVES: TableShape = {
  field: "moves",
  columns: [
    {
      name: "dx",
      get label() {
        return pasteText.columnLabel({ column: "dx" });
      },
      heading: /(^|[^a-z])(d|delta)?x([^a-z]|$)|^d[cj]$|^(d|delta)?[ _δ]?col|horizontal/i,
      looseHeading: /right|east|across/i,
      reversed: {
        heading: /^(left|west)$|x \((left|west)\)/i,
        refusal: pasteText.headingCountsLeft,
      },
    },
    {
      name: "dy",
      get label() {
        return pasteText.columnLabel({ column: "dy" });
      },
      heading: /(^|[^a-z])(d|delta)?y([^a-z]|$)|^d[ri]$|^(d|delta)?[ _δ]?row|vertical/i,
      looseHeading: /down|south/i,
      reversed: {
        heading: /^(up|north)$|y \((up|north)\)/i,
        refusal: pasteText.headingCountsUp,
      },
    },
    WEIGHT_COLUMN,
  ],
};

/** A move whose weight is still as it was typed. */
export interface TypedMove {
  dx: number;
  dy: number;
  weight: string;
}

const isName = (text: string): boolean => /\S/.test(text) && !/[\d,;\t]/.test(text.trim());

/** In one line, moves are separated by semicolons or spaces, "1,0,2; -1,0,1", or are each in brackets. */
function movesOfOneLine(line: string): string[] {
  if (/^\s*[({].*[)}]\s*$/.test(line)) return line.split(/[(){}]/).filter((piece) => /[^\s,;]/.test(piece));
  const pieces = line
    .replaceAll(":", ",")
    .split(line.includes(";") ? ";" : /(?<!,)\s+/)
    .filter((piece) => piece.trim());
  return pieces.every((piece) => /\d[\s,]+[-+−]?\d/.test(piece)) ? pieces : [line];
}

function cellsOfMoves(text: string, notes: Notes): string[][] {
  const nested = nestedCells(jsonList(text, "moves", notes) ?? []);
  if (nested) return nested;
  const lines = linesOf(text, "moves").map((line) => line.replace(/^\s*\(([^()]*)\),?\s*$/, "$1"));
  return cellsOf(lines.length === 1 ? movesOfOneLine(lines.join("")) : lines);
}

export function readTypedMoves(text: string, notes: Notes = new Set()): TypedMove[] {
  const rows = readTable(cellsOfMoves(text, notes), MOVES, notes);
  return weightColumn(rows, "moves", notes).map((weight, index) => {
    const [dx = "", dy = ""] = rows[index] ?? [];
    return { dx: readWhole(dx, "moves"), dy: readWhole(dy, "moves"), weight };
  });
}

export const writeMoves = (moves: TypedMove[]): string =>
  moves.map(({ dx, dy, weight }) => `${dx}; ${dy}; ${weight}`).join("\n");

/** A name, rows of dx, dy and weight, or a JSON list. */
export function readMoves(text: string, notes: Notes = new Set()): NonNullable<IslandProblem["moves"]> {
  const listed = jsonList(text, "moves", notes);
  if (listed && !nestedCells(listed)) return listed as Move[];
  if (isName(text)) return readName(text, "moves", Object.keys(MOVE_SETS) as MoveSet[]);
  const moves = readTypedMoves(text, notes);
  const weights = readWeights(
    moves.map(({ weight }) => weight),
    "moves",
    notes,
  );
  return moves.map((move, index) => ({ ...move, weight: weights[index] ?? 0 }));
}
