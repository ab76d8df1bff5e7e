import { islandText } from "../../messages/index.ts";
import type { IslandProblem, Move } from "../../solver/problems.ts";
import type { Listing } from "../../ui/model/listing.ts";
import type { Question } from "../../ui/model/question.ts";
import anyBackward from "../listings/any-backward.txt?raw";
import anyForward from "../listings/any-forward.txt?raw";
import anyRule from "../listings/any-rule.txt?raw";
import backward from "../listings/backward.txt?raw";
import forward from "../listings/forward.txt?raw";
import { commonEdge, edgesOf, SIDES } from "./edges.ts";
import type { IslandModel } from "./island-model.ts";
import { type LeetCodeProblem, leetCodeInputs } from "./leetcode.ts";
import { readProblem } from "./problem.ts";
import { isAboutDeath, targetOf } from "./questions.ts";
import { dimensions } from "./shape.ts";
import { listOf } from "./wind.ts";

type Method = "pathRatio" | "forward" | "backward";

/** What a listing must work out. */
export interface Task {
  problem: IslandProblem;
  question: Question;
  /** Whether the number of paths into the water is asked for, modulo 10⁹ + 7. */
  countsPaths: boolean;
  leetCode: LeetCodeProblem | undefined;
}

const MOST_CELLS_LISTED = 128 * 128;
const LARGEST_TABLE = 1e6;
/** About a minute of Python. */
const MOST_ADDITIONS = 2e8;
/** Python stops a recursion at 1,000 calls. */
const DEEPEST_RECURSION = 900;

/** A move that is listed twice is one move, as it is for the solver. */
function distinctMoves({ moves = "four" }: IslandProblem): Move[] {
  const merged = new Map<string, Move>();
  for (const { dx, dy, weight } of listOf(moves))
    merged.set(`${dx},${dy}`, { dx, dy, weight: weight + (merged.get(`${dx},${dy}`)?.weight ?? 0) });
  return [...merged.values()];
}

/** Equal moves on a rectangle in the sea, where a layer is a plain array. */
function plainParts({ problem, question, countsPaths, leetCode }: Task, method: Method, moves: Move[]) {
  const { width, height } = dimensions(problem);
  const { x, y, steps } = problem;
  const isRatio = method === "pathRatio";
  const survives = question.isOpposite;
  const counts = countsPaths || isRatio;
  const asked = survives ? "inside" : "fell";
  const sides = width === height ? { width: "n", height: "n" } : { width: "width", height: "height" };
  const names = leetCode?.names ?? { ...sides, x: "x", y: "y", steps: "steps" };
  return {
    templates: [method === "backward" ? backward : forward],
    inputs: leetCode
      ? leetCodeInputs(leetCode, problem)
      : { [sides.width]: width, [sides.height]: height, x, y, steps },
    flags: { inside: isRatio || survives },
    terms: {
      ...names,
      moves: moves.map(({ dx, dy }) => [dx, dy]),
      p: counts ? "count" : "chance",
      share: counts ? "count" : `chance / ${moves.length}`,
      answer: `${asked}«ratio: / (fell + inside)»«mod: % MOD»`,
      table: `«mod:paths»«!mod:${survives ? "safe" : "risk"}»`,
      land: survives ? 1 : 0,
      water: survives ? 0 : 1,
      reduce: countsPaths ? "% MOD" : `/ ${moves.length}`,
    },
  };
}

/** Any terrain, edges, weights and question. A layer holds only the cells that are reached. */
function generalParts({ problem, question, countsPaths }: Task, method: Method, moves: Move[]) {
  const { width, height } = dimensions(problem);
  const { x, y, steps } = problem;
  const map = "map" in problem ? problem.map : [];
  const edges = edgesOf(problem);
  const beyond = { left: "x < 0", right: `x >= ${width}`, top: "y < 0", bottom: `y >= ${height}` };
  const [wall = "", water = "", open = ""] = ["wall", "water", "open"].map((edge) =>
    SIDES.flatMap((side) => (edges[side] === edge ? beyond[side] : [])).join(" || "),
  );
  const blocks = wall !== "" || map.some((row) => row.includes("#"));
  const counts = countsPaths || method === "pathRatio";
  const [wrapX, wrapY] = [edges.left === "wrap", edges.top === "wrap"];
  const target = targetOf(question);
  const holds = {
    death: "terrain(x, y) == '~'",
    survival: "terrain(x, y) != '~'",
    rescue: "step > 0 && terrain(x, y) == '*'",
    exactly: "step == steps && terrain(x, y) == '~'",
    at: `x == ${target?.x} && y == ${target?.y}`,
  }[question.terms.ask];
  return {
    templates: [anyRule, method === "backward" ? anyBackward : anyForward],
    inputs: { x, y, steps },
    flags: {
      map: map.length > 0,
      wall: wall !== "",
      water: water !== "",
      open: open !== "",
      blocks,
      redraw: blocks && problem.blocked === "redraw",
      wrapX,
      wrapY,
      wraps: wrapX || wrapY,
      counts,
      mean: !holds,
    },
    terms: {
      map: width * height > MOST_CELLS_LISTED ? [] : map,
      moves: moves.map(({ dx, dy, weight }) => [dx, dy, counts ? 1 : weight]),
      holds: holds ?? "",
      wall,
      water,
      open,
      width,
      height,
    },
  };
}

/** Why the code cannot be run as it stands, if it cannot. */
function omissionOf({ problem }: Task, method: Method, moves: Move[]): string | undefined {
  const { width, height } = dimensions(problem);
  const { steps } = problem;
  if ("map" in problem && width * height > MOST_CELLS_LISTED) return islandText.listingOmitsMap();
  if (steps === Infinity) return islandText.listingNeedsLimit();
  const edges = edgesOf(problem);
  const reach = 2 * steps * Math.max(...moves.flatMap(({ dx, dy }) => [Math.abs(dx), Math.abs(dy)])) + 1;
  const span = (side: number, ...ends: string[]) => (ends.includes("open") ? reach : Math.min(side, reach));
  const cells = span(width, edges.left, edges.right) * span(height, edges.top, edges.bottom);
  // Beyond 10³⁰⁰ a count of paths no longer fits in a double.
  const overflows = method === "pathRatio" && steps * Math.log10(moves.length) > 300;
  return overflows || cells * steps * moves.length > MOST_ADDITIONS ? islandText.listingTooSlow() : undefined;
}

/** The code for the problem on screen, by the method that a view shows. */
export function listingFor(task: Task, shown: Method): Listing {
  const { problem, question, countsPaths, leetCode } = task;
  const { width, height } = dimensions(problem);
  const moves = distinctMoves(problem);
  const isPlain =
    !("map" in problem) &&
    commonEdge(edgesOf(problem)) === "water" &&
    isAboutDeath(question) &&
    moves.every(({ weight }) => weight === moves[0]?.weight) &&
    (leetCode !== undefined || width * height <= LARGEST_TABLE);
  // An exercise's listing must solve it, so it never counts paths for a chance.
  const isSolvedForward =
    shown === "pathRatio" ? countsPaths || leetCode : !isPlain && problem.steps > DEEPEST_RECURSION;
  const method = isSolvedForward ? "forward" : shown;
  const { flags, terms, ...parts } = (isPlain ? plainParts : generalParts)(task, method, moves);
  return {
    ...parts,
    flags: { ...flags, mod: countsPaths, ratio: method === "pathRatio" },
    terms: { ...terms, number: "«mod:long«cpp: long»»«!mod:double»" },
    name: leetCode?.name ?? (method === "pathRatio" ? method : `${method}Table`),
    returnsCount: countsPaths,
    isLeetCode: leetCode !== undefined,
    title: islandText.listingTitle({ method, result: countsPaths ? "count" : "asked" }),
    cost: islandText.listingCost(),
    omission: omissionOf(task, method, moves),
  };
}

/** The code for what a lab shows. While its inputs are at fault, that is the usual island. */
export const listingOf = (
  { problem = readProblem({}), question, countsPaths, leetCode }: IslandModel,
  method: Method,
): Listing => listingFor({ problem, question, countsPaths, leetCode }, method);
