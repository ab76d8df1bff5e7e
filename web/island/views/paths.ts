import { html, nothing, svg } from "lit";
import type { Amount, Branch, PathTree } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { offer } from "../../ui/parts/controls.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { whole } from "../../ui/text/format.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { NO_SHAPE } from "../model/names.ts";
import { TERRAIN_NAMES } from "../model/words.ts";
import { isFinished, lineage, renderBands, renderRoute, stackBands } from "./path-picture.ts";
import { renderVerdict } from "./path-verdict.ts";
import { describeBranch, describeCounts, headline, movesOf } from "./path-words.ts";

interface Tree extends PathTree {
  problem: IslandProblem;
}

const CLASSIC = { ...NO_SHAPE, size: "3", x: "1", y: "1", steps: "3", k: undefined, moves: undefined };
/** Enough for the interval to leave out one of the two answers, unless they are very close. */
const DECIDING_TRIALS = 2000;
const INSET = 124;

/** The classic mistake: paths drawn as if they were equally likely, beside paths drawn as wide as their chances. */
export class PathsView extends View<IslandModel> {
  override readonly fit = "tall";
  private readonly tree = this.query<Tree>();
  private choice: { tree: Tree; index: number } | undefined;

  prepare(problem: IslandProblem) {
    const step = this.lab.player.wanted ?? Math.min(problem.steps, 1000);
    this.lab.model.sampler.openWith(DECIDING_TRIALS);
    this.tree.need([problem, step], async (ask) => ({
      ...(await ask("islandPaths", [problem, { step }])),
      problem,
    }));
  }

  private get chosen(): number | undefined {
    return this.choice?.tree === this.tree.latest ? this.choice?.index : undefined;
  }

  get timeline(): Timeline {
    const last = this.tree.latest?.lastStep ?? 0;
    return {
      last,
      noun: "Step",
      rate: rateFor(last, 0.7),
      opensAt: Infinity,
      busy: this.tree.status === "working",
    };
  }

  get caption(): string {
    const tree = this.tree.latest;
    if (!tree) return "";
    const branch = tree.branches[this.chosen ?? -1];
    return branch ? describeBranch(tree, branch) : describeCounts(tree);
  }

  override get code(): CodePlace {
    const tree = this.tree.latest;
    const listing = "island/path-ratio";
    if (tree?.step === 0) return { listing, mark: "start" };
    if (tree?.branches[this.chosen ?? -1]?.ground === "~") return { listing, mark: "water" };
    return { listing, mark: tree?.step === tree?.lastStep && this.chosen === undefined ? "answer" : "land" };
  }

  get rows(): Rows | undefined {
    const tree = this.tree.value;
    if (!tree) return undefined;
    const row = (branch: Branch) => [
      movesOf(tree, branch),
      branch.step,
      TERRAIN_NAMES[branch.ground],
      String(branch.count),
      branch.countedShare,
      branch.chance.value,
    ];
    return [
      ["moves", "steps", "ends on", "paths", "share by counting", "true chance"],
      ...tree.branches.filter((branch) => isFinished(tree, branch)).map(row),
    ];
  }

  override renderTools() {
    const tree = this.tree.latest;
    const isCut = tree && tree.lastStep < tree.problem.steps;
    const remark = `${isCut ? `Only the first ${whole(tree.lastStep)} steps are counted. ` : ""}${tree?.grouped ? "Too many paths to draw singly: each blue band is all that fall in at one step." : "Blue paths fall in. Choose one to compare its two widths."}`;
    return html`<span class="hint">${remark}</span>${tree?.grouped ? offer(this.lab, "Show the classic 3 × 3", CLASSIC) : nothing}`;
  }

  render() {
    const tree = this.tree.latest;
    if (!tree) return nothing;
    const { width, height } = this.lab.size;
    const hasInset = width >= 700 && !tree.grouped;
    const gutter = width < 500 ? 14 : 40;
    const gap = hasInset ? INSET + 32 : gutter;
    const half = (width - gap) / 2;
    const choose = (index: number) => this.choose(tree, index);
    const panel = (
      column: number,
      title: string,
      kind: string,
      total: Amount,
      widthOf: (branch: Branch) => number,
    ) => {
      const box = { left: column * (half + gap), top: 48, width: half, height: height - 140 };
      return svg`<text class="title" x=${box.left} y="15">${title}</text>
        <text class="headline ${kind}" x=${box.left} y="39">${headline(total, half > 250 ? 17 : 7)}</text>
        ${renderBands(tree, stackBands(tree, widthOf), box, this.chosen, choose)}`;
    };
    const isRoomy = half > 310;
    return html`<div tabindex="0" role="application" aria-roledescription="diagram" @keydown=${(event: KeyboardEvent) => this.onKey(tree, event)}
      aria-label="Counting paths gives ${headline(tree.ratio, 17)}; the true chance is ${headline(tree.death, 17)}. Arrow keys choose a path.">
      <svg class="picture" width=${width} height=${height} viewBox="0 0 ${width} ${height}" aria-hidden="true">
        ${panel(0, isRoomy ? "Wrong: every path counted alike" : "Counted (wrong)", "wrong", tree.ratio, (branch) => branch.countedShare)}
        ${panel(1, isRoomy ? "Right: each path as wide as its chance" : "Weighed (right)", "exact", tree.death, (branch) => branch.chance.value)}
        ${hasInset ? renderRoute(tree.problem, lineage(tree, this.chosen ?? 0), { left: half + 16, top: 48, width: INSET, height: INSET }) : nothing}
        ${renderVerdict(tree, tree.problem.steps, this.lab.model.sampler.sample, width, height - 32)}
      </svg>
    </div>`;
  }

  private choose(tree: Tree, index: number | undefined) {
    this.choice = index === undefined || index === this.chosen ? undefined : { tree, index };
    this.lab.requestUpdate();
  }

  private onKey(tree: Tree, event: KeyboardEvent) {
    const arrow = takeArrow(event);
    if (!arrow) return;
    const ends = stackBands(tree, (branch) => branch.chance.value)
      .filter(({ branch }) => isFinished(tree, branch))
      .sort((one, other) => one.top - other.top);
    const position = ends.findIndex(({ index }) => index === this.chosen);
    this.choose(tree, ends[position + arrow.x + arrow.y]?.index);
  }
}
