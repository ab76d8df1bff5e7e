import type { Cell } from "#core";
import type { IslandProblem, Move } from "../../solver/problems.ts";
import type { MoveSet } from "./move-sets.ts";
import { writeMoves } from "./moves-text.ts";

// A wind is no setting of its own. It is a list of moves in which those that go with it have a larger weight.

export interface Wind {
  /** The way that it blows, as a step to a neighbouring cell. */
  toward: Cell;
  /** How many times as likely it makes each move that goes with it. */
  strength: number;
}

type Moves = NonNullable<IslandProblem["moves"]>;

/** Clockwise from up. */
export const WIND_DIRECTIONS: Cell[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
].map(([x = 0, y = 0]) => ({ x, y }));

/** The values of dx² + dy² in each named set. */
const SQUARED_LENGTHS: Record<MoveSet, number[]> = { four: [1], king: [1, 2], knight: [5] };

export function listOf(moves: Moves): Move[] {
  if (typeof moves !== "string") return moves.filter((move) => move?.weight > 0);
  const nearby = Array.from({ length: 25 }, (_, index) => ({
    dx: (index % 5) - 2,
    dy: Math.floor(index / 5) - 2,
    weight: 1,
  }));
  return nearby.filter(({ dx, dy }) => SQUARED_LENGTHS[moves].includes(dx * dx + dy * dy));
}

const goesWith = ({ dx, dy }: Move, { x, y }: Cell) => dx * x + dy * y > 0;

/** "calm" if all moves are equally likely. Undefined if no single wind explains their weights. */
export function windOf(moves: Moves): Wind | "calm" | undefined {
  const list = listOf(moves);
  const weights = list.map(({ weight }) => weight);
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  if (least === most) return "calm";
  if (list.length === 0) return undefined;
  const toward = WIND_DIRECTIONS.find((way) =>
    list.every((move) => move.weight === (goesWith(move, way) ? most : least)),
  );
  return toward && { toward, strength: most / least };
}

/** The `moves` setting for the same moves under `wind`. With none, a set that has a name gets it back. */
export function withWind(moves: Moves, wind: Wind | "calm"): string {
  const write = (list: Move[]) =>
    writeMoves(
      list.map((move) => ({
        ...move,
        weight: String(wind !== "calm" && goesWith(move, wind.toward) ? wind.strength : 1),
      })),
    );
  const text = write(listOf(moves).toSorted((one, other) => one.dy - other.dy || one.dx - other.dx));
  const named = (Object.keys(SQUARED_LENGTHS) as MoveSet[]).find((name) => write(listOf(name)) === text);
  return wind === "calm" && named ? named : text;
}

/** The mean step, as a share of the mean length of a step. The picture draws its wind from this. */
export function driftOf(moves: Moves = "four"): Cell {
  const list = listOf(moves);
  const total = (measure: (move: Move) => number) =>
    list.reduce((sum, move) => sum + move.weight * measure(move), 0);
  const length = total(({ dx, dy }) => Math.hypot(dx, dy)) || 1;
  return { x: total(({ dx }) => dx) / length, y: total(({ dy }) => dy) / length };
}
