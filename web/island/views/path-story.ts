import type { Branch, PathTree, Sample } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { asksMean, type Question } from "../../ui/model/question.ts";
import { isAboutDeath } from "../model/questions.ts";
import { terrainId } from "../model/words.ts";

/** The player first lengthens the paths step by step, and then goes through the other three. */
export const CHAPTERS = ["paths", "counted", "simulated", "weighed"] as const;
export type Chapter = (typeof CHAPTERS)[number];

export interface Tree extends PathTree {
  problem: IslandProblem;
}

/** A finished path, or a group of them, and its place among the tree's branches. */
export interface Path extends Branch {
  index: number;
  /** Whether it is what the question asks about. `isAsked` is the solver's event, which may be the opposite. */
  isHit: boolean;
}

/** All that the picture shows at one position of the player. */
export interface Story {
  tree: Tree;
  paths: Path[];
  chapter: Chapter;
  question: Question;
  sample: Sample | undefined;
  chosen: number | undefined;
  choose(index: number): void;
}

const FEWEST_TRIALS = 2000;
const MOST_TRIALS = 100_000;

/** The finished paths. Those that are asked about come first, so that together they reach from 0 to the answer. */
export function pathsOf({ branches, step }: PathTree, { isOpposite }: Question): Path[] {
  return branches
    .map((branch, index) => ({ ...branch, index, isHit: branch.isAsked !== isOpposite }))
    .filter((path) => path.ground !== "." || path.step === step)
    .sort(
      (one, other) =>
        Number(other.isHit) - Number(one.isHit) ||
        one.step - other.step ||
        other.ground.charCodeAt(0) - one.ground.charCodeAt(0),
    );
}

/** A path's CSS class. It is coloured by how it ends, unless that does not tell whether it is asked about. */
export const lookOf = ({ isHit, ground }: Path, question: Question): string =>
  isHit && !isAboutDeath(question) && !asksMean(question) ? "asked" : terrainId(ground);

/**
 * How many trials the simulation needs to tell the true chance p from the path ratio. The 95% interval is about
 * p ± 2 √(p (1 − p) / trials). For it to cover only half of the gap, trials = 16 p (1 − p) / gap².
 */
export function trialsNeeded({ ratio, truth }: PathTree): number {
  const gap = ratio.value - truth.value;
  const needed = gap === 0 ? 0 : (16 * truth.value * truth.rest) / gap / gap;
  return clamp(1000 * Math.ceil(needed / 1000), FEWEST_TRIALS, MOST_TRIALS);
}
