import { html, nothing, svg } from "lit";
import type { Branch, PathTree } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { asksMean, coreKey } from "../../ui/model/question.ts";
import { offer } from "../../ui/parts/controls.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { listingFor } from "../model/listings.ts";
import { NO_SHAPE } from "../model/names.ts";
import { isAboutDeath } from "../model/questions.ts";
import { sentences, terrainName } from "../model/words.ts";
import { askedSide } from "./chance-text.ts";
import { isFinished, pathTo, renderBands, renderRoute, stackBands } from "./path-picture.ts";
import { renderVerdict } from "./path-verdict.ts";
import {
  answerHeadline,
  branchId,
  countedHeadline,
  describeBranch,
  describeCounts,
  movesOf,
} from "./path-words.ts";

interface Tree extends PathTree {
  problem: IslandProblem;
}

const CLASSIC = {
  ...NO_SHAPE,
  size: "3",
  x: "1",
  y: "1",
  steps: "3",
  k: undefined,
  moves: undefined,
  edge: undefined,
  blocked: undefined,
};
const FEWEST_TRIALS = 2000;
const MOST_TRIALS = 100_000;
/** More steps than the solver ever counts paths for, so asking for this step gives the last one that it can. */
const FAR_STEP = 1000;
/** The side of the small map between the two trees, and the height of the headings above them, in pixels. */
const INSET = 124;
const HEADING_HEIGHT = 64;

/**
 * How many trials the simulation needs to tell the true chance p from the path ratio. The 95% interval is about
 * p ± 2 √(p (1 − p) / trials). For it to cover only half of the gap, trials = 16 p (1 − p) / gap².
 */
function trialsNeeded({ step, problem, ratio, truth }: Tree): number {
  const gap = ratio.value - truth.value;
  if (step < problem.steps || gap === 0) return FEWEST_TRIALS;
  const needed = (16 * truth.value * truth.rest) / gap / gap;
  return clamp(1000 * Math.ceil(needed / 1000), FEWEST_TRIALS, MOST_TRIALS);
}

/** The classic mistake: paths drawn as if they were equally likely, beside paths drawn as wide as their chances. */
export class PathsView extends View<IslandModel> {
  override readonly fit = "tall";
  private readonly tree = this.query<Tree>();

  /** The step limit, and the step asked for, when the view was last prepared. */
  private earlier: { steps: number; wanted: number | undefined } | undefined;

  prepare(problem: IslandProblem) {
    this.stayAtEnd(problem.steps);
    const step = this.lab.player.wanted ?? Math.min(problem.steps, FAR_STEP);
    const { question } = this.lab.model;
    this.tree.need([problem, step, coreKey(question)], async (ask) => ({
      ...(await ask("islandPaths", [problem, { step }, question.core])),
      problem,
    }));
    const tree = this.tree.value;
    this.lab.model.sampler.openWith(tree ? trialsNeeded(tree) : FEWEST_TRIALS);
  }

  /** If the player was at the last step and the limit grows, moves it to the new last step, to match the lab's answer. */
  private stayAtEnd(steps: number) {
    const { player } = this.lab;
    const { earlier } = this;
    const wasAtEnd = earlier?.wanted !== undefined && earlier.wanted >= earlier.steps;
    if (wasAtEnd && steps > earlier.steps && player.wanted === earlier.wanted) {
      player.wanted = Math.min(steps, FAR_STEP);
    }
    this.earlier = { steps, wanted: player.wanted };
  }

  /** The index of the branch that the `path` setting names, if there is one. The root, at index 0, cannot be chosen. */
  private get chosen(): number | undefined {
    const tree = this.tree.latest;
    const name = this.lab.model.settings.path;
    const index = tree?.branches.findIndex((branch, index) => branchId(tree, branch, index) === name) ?? 0;
    return index > 0 ? index : undefined;
  }

  get timeline(): Timeline {
    const last = this.tree.latest?.lastStep ?? 0;
    return {
      last,
      unit: "step",
      rate: rateFor(last, 0.7),
      opensAt: Infinity,
      busy: this.tree.status === "working",
    };
  }

  get caption(): string {
    const tree = this.tree.latest;
    if (!tree) return "";
    const branch = tree.branches[this.chosen ?? -1];
    return branch ? describeBranch(tree, branch) : describeCounts(tree, this.lab.model.question);
  }

  override get code(): CodePlace {
    const tree = this.tree.latest;
    const listing = listingFor(this.lab.model, "pathRatio");
    if (tree?.step === 0) return { listing, mark: "start" };
    if (tree?.branches[this.chosen ?? -1]?.ground === "~") return { listing, mark: "water" };
    return { listing, mark: tree?.step === tree?.lastStep && this.chosen === undefined ? "answer" : "land" };
  }

  get rows(): Rows | undefined {
    const tree = this.tree.value;
    if (!tree) return undefined;
    const { question } = this.lab.model;
    const row = (branch: Branch) => [
      movesOf(tree, branch),
      branch.step,
      terrainName(branch.ground),
      String(branch.count),
      branch.countedShare.value,
      branch.chance.value,
      ...(asksMean(question)
        ? []
        : [branch.isAsked === question.isOpposite ? islandText.no() : islandText.yes()]),
    ];
    return [
      [
        islandText.movesColumn(),
        islandText.stepsColumn(),
        islandText.endingColumn(),
        islandText.pathsColumn(),
        islandText.countedShareColumn(),
        islandText.trueChance(),
        ...(asksMean(question) ? [] : [islandText.eventLabel({ ...question.terms, steps: tree.step })]),
      ],
      ...tree.branches.filter((branch) => isFinished(tree, branch)).map(row),
    ];
  }

  override renderTools() {
    const tree = this.tree.latest;
    const { question } = this.lab.model;
    const isCut = tree && tree.lastStep < tree.problem.steps;
    const remark = sentences(
      isCut && islandText.pathsCut({ steps: tree.lastStep }),
      tree?.grouped ? islandText.groupedPathsHint() : islandText.pathsHint(),
      !asksMean(question) && !isAboutDeath(question) && islandText.askedPathsHint(),
    );
    return html`<span class="hint">${remark}</span>${tree?.grouped ? offer(this.lab, islandText.showClassic(), CLASSIC) : nothing}`;
  }

  render() {
    const tree = this.tree.latest;
    if (!tree) return nothing;
    const { width, height } = this.lab.size;
    const hasInset = width >= 700 && !tree.grouped;
    const gutter = width < 500 ? 14 : 40;
    const gap = hasInset ? INSET + 32 : gutter;
    const half = (width - gap) / 2;
    const { chosen } = this;
    const { question, sampler } = this.lab.model;
    const asked = { ...question.terms, steps: tree.step };
    const truth = askedSide(question, tree.truth);
    const longest = half > 250 ? 17 : 9;
    const choose = (index: number) => this.choose(tree, index);
    const panel = (
      column: number,
      title: string,
      kind: string,
      total: string,
      shareOf: (branch: Branch) => number,
    ) => {
      const box = {
        left: column * (half + gap),
        top: HEADING_HEIGHT,
        width: half,
        height: height - HEADING_HEIGHT - 92,
      };
      return svg`<text class="title" x=${box.left} y="15">${title}</text>
        <text class="headline ${kind}" x=${box.left} y="39">${total}</text>
        <text class="event" x=${box.left} y="56">${islandText.eventLabel(asked)}</text>
        ${renderBands(tree, stackBands(tree, shareOf), box, question, chosen, choose)}`;
    };
    const isRoomy = half > 310;
    const description = islandText.pathsDescription({
      ...asked,
      counted: countedHeadline(tree, question, 17),
      chance: answerHeadline(question, truth, 17),
    });
    return html`<div tabindex="0" role="application" aria-roledescription=${islandText.diagramRole()} @keydown=${(event: KeyboardEvent) => this.onKey(tree, event)}
      aria-label=${description}>
      <svg class="picture" width=${width} height=${height} viewBox="0 0 ${width} ${height}" aria-hidden="true">
        ${panel(0, isRoomy ? islandText.countedTitle() : islandText.countedShortTitle(), "wrong", countedHeadline(tree, question, longest), (branch) => branch.countedShare.value)}
        ${panel(1, isRoomy ? islandText.weighedTitle() : islandText.weighedShortTitle(), "exact", answerHeadline(question, truth, longest), (branch) => branch.chance.value)}
        ${hasInset ? renderRoute(tree.problem, pathTo(tree, chosen ?? 0), { left: half + 16, top: HEADING_HEIGHT, width: INSET, height: INSET }) : nothing}
        ${renderVerdict(tree, tree.problem.steps, question, sampler.sample, width, height - 32)}
      </svg>
    </div>`;
  }

  private choose(tree: Tree, index = -1) {
    const branch = tree.branches[index];
    this.lab.edit({ path: branch && index !== this.chosen ? branchId(tree, branch, index) : undefined });
  }

  private onKey(tree: Tree, event: KeyboardEvent) {
    const arrow = takeArrow(event);
    if (!arrow) return;
    const ends = stackBands(tree, (branch) => branch.chance.value)
      .filter(({ branch }) => isFinished(tree, branch))
      .sort((one, other) => one.top - other.top);
    const { chosen } = this;
    const position = ends.findIndex(({ index }) => index === chosen);
    this.choose(tree, ends[position + arrow.x + arrow.y]?.index);
  }
}
