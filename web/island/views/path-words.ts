import type { Branch, IslandChance, PathTree } from "#core";
import { islandText } from "../../messages/index.ts";
import { answerText, askedSample, asksMean, meanText, type Question } from "../../ui/model/question.ts";
import { estimateText } from "../../ui/parts/sample.ts";
import { bigCount, fractionText, isExactly, percent, whole } from "../../ui/text/format.ts";
import { plainList } from "../../ui/text/numbers.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { moveName, terrainId } from "../model/words.ts";
import { askedSide, chanceText, withPercent } from "./chance-text.ts";
import type { Story } from "./path-story.ts";

const isSame = ({ exact: one }: IslandChance, { exact: other }: IslandChance) =>
  one?.numerator === other?.numerator && one?.denominator === other?.denominator;

/** A count in a sentence: past nine digits it becomes a power of ten. */
const countText = (count: bigint) => bigCount(count, 9);

/** "1/2 = 50%", or only the percentage if the fraction has more than `longest` characters. */
function headline(chance: IslandChance, longest: number): string {
  const fraction = !chance.sure && chance.exact && fractionText(chance.exact);
  return fraction && fraction.length <= longest ? withPercent(fraction, chance) : percent(chance);
}

/** The same for any answer: a mean is "9/4 = 2.25". */
export function answerHeadline(question: Question, answer: IslandChance, longest: number): string {
  if (!asksMean(question)) return headline(answer, longest);
  const [text, fraction] = [meanText(answer.value), answer.exact && fractionText(answer.exact)];
  if (!fraction?.includes("/") || fraction.length > longest) return text;
  return `${fraction} ${isExactly(text, answer.exact) ? "=" : "≈"} ${text}`;
}

/** How many paths end as `question` asks, and how many there are in all. */
function askedPaths({ exits, inside, rescued, askedPaths: part }: PathTree, { isOpposite }: Question) {
  const all = exits + inside + rescued;
  return { part: isOpposite ? all - part : part, all };
}

/**
 * "20 of 52 = 5/13 ≈ 38.46%". While the text before the percentage has more than `longest` characters, first the
 * reduced fraction is dropped and then the counts.
 */
export function countedHeadline(tree: PathTree, question: Question, longest: number): string {
  const ratio = askedSide(question, tree.ratio);
  if (asksMean(question)) return answerHeadline(question, ratio, longest);
  const { part, all } = askedPaths(tree, question);
  const counts = islandText.partOfAll({ part: whole(part), all: whole(all) });
  const reduced = `${counts} = ${chanceText(ratio, true, Infinity)}`;
  const reduces = !ratio.sure && ratio.exact?.denominator !== all;
  if (reduces && reduced.length <= longest) return withPercent(reduced, ratio);
  return counts.length <= longest ? withPercent(counts, ratio) : percent(ratio);
}

/** Whether a group is the paths on the target, which are listed just before the others with the same ending. */
const isSplitOff = ({ branches }: PathTree, index: number) =>
  branches[index + 1]?.step === branches[index]?.step &&
  branches[index + 1]?.ground === branches[index]?.ground;

/** The value of the `path` setting that chooses a branch. It stays the same when the tree grows by a step. */
export const branchId = (tree: PathTree, branch: Branch, index: number): string =>
  tree.grouped
    ? `${branch.step}-${terrainId(branch.ground)}${isSplitOff(tree, index) ? "-target" : ""}`
    : String(index);

/** The branches on the way to `index`, one for each step. */
export function branchesTo(tree: PathTree, index: number): Branch[] {
  const branch = tree.branches[index];
  return branch && index > 0 ? [...branchesTo(tree, branch.parent), branch] : [];
}

/** "up, left, left". Empty in a grouped tree, where a branch stands for many paths. */
export const movesOf = (tree: PathTree, index: number): string =>
  plainList(tree.grouped ? [] : branchesTo(tree, index).map(({ move }) => moveName(move)));

/** The caption for a chosen branch: its share of all the paths and, once they are weighed, its true chance. */
function describeBranch({ tree, chapter }: Story, branch: Branch, index: number): string {
  const agreement = isSame(branch.countedShare, branch.chance) ? "yes" : "no";
  const values = {
    ending: terrainId(branch.ground),
    step: branch.step,
    share: percent(branch.countedShare),
    agrees: chapter === "weighed" ? agreement : "untold",
    chance: headline(branch.chance, 17),
  };
  return tree.grouped
    ? islandText.chosenPaths({ ...values, paths: Number(branch.count), pathsText: countText(branch.count) })
    : islandText.chosenPath({ ...values, moves: movesOf(tree, index) });
}

/** "After 3 steps, 20 paths have fallen in and 32 are still on land." */
export const describeEndings = ({
  step,
  exits,
  inside,
  rescued,
}: Pick<PathTree, "step" | "exits" | "inside" | "rescued">): string =>
  islandText.pathCounts({
    steps: step,
    fallen: Number(exits),
    fallenText: countText(exits),
    rescued: Number(rescued),
    rescuedText: countText(rescued),
    onLand: Number(inside),
    onLandText: countText(inside),
  });

/** Whether the paths' ratio is the true chance, and why not. */
function describeWeighing(tree: PathTree, question: Question): string {
  const { step: steps, ratio, truth } = tree;
  const { part, all } = askedPaths(tree, question);
  const compare = isSame(ratio, truth) ? islandText.ratioAgrees : islandText.ratioDiffers;
  const chance = answerText(question, askedSide(question, truth));
  return compare({
    ...question.terms,
    steps,
    mean: meanText(ratio.value),
    part: countText(part),
    all: countText(all),
    chance,
  });
}

export function describeStory(story: Story): string {
  const { tree, chapter, question, chosen = -1 } = story;
  const branch = tree.branches[chosen];
  if (branch) return describeBranch(story, branch, chosen);
  if (chapter === "paths") return describeEndings(tree);
  if (chapter === "weighed") return describeWeighing(tree, question);
  if (chapter === "counted")
    return islandText.countedCaption({ ...question.terms, answer: countedHeadline(tree, question, 17) });
  if (!story.sample) return "";
  const sample = askedSample(question, story.sample);
  const ratio = askedSide(question, tree.ratio);
  const agrees = sample.low <= ratio.value && ratio.value <= sample.high ? "yes" : "no";
  return sentences(
    question.words.spokenTally(sample, estimateText(question, sample)),
    islandText.simulationVerdict({ agrees, counted: answerText(question, ratio) }),
  );
}
