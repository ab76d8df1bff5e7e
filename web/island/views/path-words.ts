import type { Branch, IslandChance, PathTree } from "#core";
import type { Question } from "../../ui/model/question.ts";
import { bigCount, counted, percent, whole } from "../../ui/text/format.ts";
import { eventWithin, moveName, TERRAIN_NAMES } from "../model/words.ts";
import { askedSide, chanceText, inPercent } from "./chance-text.ts";
import { lineage } from "./path-picture.ts";

const ENDINGS: Record<string, [string, string]> = {
  "~": ["falls in", "fall in"],
  "*": ["reaches a harbour", "reach a harbour"],
  ".": ["is still on land", "are still on land"],
};

const isSame = ({ exact: one }: IslandChance, { exact: other }: IslandChance) =>
  one?.numerator === other?.numerator && one?.denominator === other?.denominator;

const pathsOf = (count: bigint) => `${bigCount(count, 9)} ${count === 1n ? "path" : "paths"}`;

/** The fraction, if it has at most `longest` characters, and the percentage. */
export function headline(chance: IslandChance, longest: number): string {
  const fraction = chanceText(chance, true, longest);
  return fraction.includes("/") ? `${fraction}${inPercent(chance)}` : percent(chance);
}

/** How many paths end as `question` asks, out of how many. */
function tally({ exits, inside, rescued }: PathTree, { isOpposite }: Question): [bigint, bigint] {
  return [isOpposite ? inside + rescued : exits, exits + inside + rescued];
}

/** "20 of 52 = 5/13 ≈ 38.46%", or as much of that as has at most `longest` characters before the percentage. */
export function countedHeadline(tree: PathTree, question: Question, longest: number): string {
  const ratio = askedSide(question, tree.ratio);
  const [part, all] = tally(tree, question);
  const counts = `${whole(part)} of ${whole(all)}`;
  const reduced = `${counts} = ${chanceText(ratio, true, Infinity)}`;
  const reduces = !ratio.sure && ratio.exact?.denominator !== all;
  if (reduces && reduced.length <= longest) return `${reduced}${inPercent(ratio)}`;
  return counts.length <= longest ? `${counts}${inPercent(ratio)}` : percent(ratio);
}

/** What the `path` setting calls a branch. A branch keeps its name as the tree grows by a step. */
export const branchName = (tree: PathTree, branch: Branch, index: number): string =>
  tree.grouped ? `${branch.step}-${TERRAIN_NAMES[branch.ground]}` : String(index);

export function movesOf(tree: PathTree, branch: Branch): string {
  const path = tree.grouped ? [] : lineage(tree, tree.branches.indexOf(branch)).slice(1);
  return path.map(({ move }) => moveName(move)).join(", ");
}

export function describeBranch(tree: PathTree, branch: Branch): string {
  const [one, many] = ENDINGS[branch.ground] ?? [];
  const ending = branch.count === 1n ? one : many;
  const subject = tree.grouped ? pathsOf(branch.count) : `The path “${movesOf(tree, branch)}”`;
  const share = percent(branch.countedShare);
  return `${subject} ${ending} at step ${branch.step}: ${share} of the count, ${isSame(branch.countedShare, branch.chance) ? "and" : "but"} a chance of ${headline(branch.chance, 17)}.`;
}

export function describeCounts(tree: PathTree, question: Question): string {
  const { step, exits, inside, rescued, ratio, death } = tree;
  const fallen = `${pathsOf(exits)} ${exits === 1n ? "has" : "have"} fallen in`;
  const docked =
    rescued > 0n ? `, ${bigCount(rescued, 9)} ${rescued === 1n ? "has" : "have"} reached a harbour` : "";
  const onLand = `${bigCount(inside, 9)} ${inside === 1n ? "is" : "are"} still on land`;
  const share = tally(tree, question)
    .map((count) => bigCount(count, 9))
    .join(" of ");
  const truth = `the chance of ${eventWithin(question, step)}, ${percent(askedSide(question, death))}`;
  const moral = isSame(ratio, death)
    ? `So far ${share} happens to be ${truth}`
    : `But ${share} is not ${truth}, because the paths are not equally likely`;
  return `After ${counted(step, "step")}, ${fallen}${docked} and ${onLand}. ${moral}.`;
}
