import type { IslandProblem } from "../../solver/problems.ts";
import { commonEdge, edgesOf } from "./edges.ts";
import { dimensions } from "./shape.ts";

export interface LeetCodeProblem {
  /** The function that is to be written. */
  name: string;
  /** What it calls each of the lab's inputs, in the order of its parameters. */
  names: Record<"width" | "height" | "steps" | "x" | "y", string>;
}

const PROBLEMS: Record<string, LeetCodeProblem & { moves: string }> = {
  "leetcode-576": {
    name: "findPaths",
    names: { height: "m", width: "n", steps: "maxMove", y: "startRow", x: "startColumn" },
    moves: "four",
  },
  "leetcode-688": {
    name: "knightProbability",
    names: { height: "n", width: "n", steps: "k", y: "row", x: "column" },
    moves: "knight",
  },
};

/** The problem that the setting `ask` names, whatever the other inputs are. */
export const leetCodeNamed = (ask: string) => PROBLEMS[ask];

/** The same, but only while the island is one that the problem allows. */
export function leetCodeOn(ask: string, problem: IslandProblem): LeetCodeProblem | undefined {
  const named = PROBLEMS[ask];
  const { width, height } = dimensions(problem);
  const isRectangle = !("map" in problem) && commonEdge(edgesOf(problem)) === "water";
  const hasItsShape = isRectangle && (width === height || named?.names.width !== named?.names.height);
  return hasItsShape && problem.moves === named?.moves && problem.steps !== Infinity ? named : undefined;
}

/** The arguments of the problem's function, by name. */
export function leetCodeInputs({ names }: LeetCodeProblem, problem: IslandProblem): Record<string, number> {
  const values = { ...problem, ...dimensions(problem) };
  return Object.fromEntries(
    Object.entries(names).map(([input, name]) => [name, values[input as keyof typeof names]]),
  );
}
