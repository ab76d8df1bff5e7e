import type { Amount, Branch, PathTree } from "#core";
import { amountText, bigCount, counted, percent, unrounded } from "../../ui/text/format.ts";
import { moveName } from "../model/words.ts";
import { lineage } from "./path-picture.ts";

const ENDINGS: Record<string, [string, string]> = {
  "~": ["falls in", "fall in"],
  "*": ["reaches a harbour", "reach a harbour"],
  ".": ["is still on land", "are still on land"],
};

const pathsOf = (count: bigint) => `${bigCount(count, 9)} ${count === 1n ? "path" : "paths"}`;

export function headline(amount: Amount, longest: number): string {
  const [fraction, share] = [amountText(amount, true, longest), percent(unrounded(amount))];
  return fraction.includes("/") ? `${fraction} = ${share}` : share;
}

export function movesOf(tree: PathTree, branch: Branch): string {
  const path = tree.grouped ? [] : lineage(tree, tree.branches.indexOf(branch)).slice(1);
  return path.map(({ move }) => moveName(move)).join(", ");
}

export function describeBranch(tree: PathTree, branch: Branch): string {
  const [one, many] = ENDINGS[branch.ground] ?? [];
  const ending = branch.count === 1n ? one : many;
  const subject = tree.grouped ? pathsOf(branch.count) : `The path “${movesOf(tree, branch)}”`;
  const share = percent({ value: branch.countedShare });
  return `${subject} ${ending} at step ${branch.step}: ${share} of the count, but a chance of ${headline(branch.chance, 17)}.`;
}

export function describeCounts({ step, exits, inside, ratio, death }: PathTree): string {
  const fallen = `${pathsOf(exits)} ${exits === 1n ? "has" : "have"} fallen in`;
  const onLand = `${bigCount(inside, 9)} ${inside === 1n ? "is" : "are"} still on land`;
  const moral =
    ratio.value === death.value
      ? "and so far their ratio happens to be the true chance"
      : "but their ratio is not the chance, because the paths are not equally likely";
  return `After ${counted(step, "step")}, ${fallen} and ${onLand}, ${moral}.`;
}
