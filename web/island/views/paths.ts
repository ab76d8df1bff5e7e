import { html, nothing } from "lit";
import type { Sample } from "#core";
import { islandText, labText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { asksMean, coreKey } from "../../ui/model/question.ts";
import { offer, segmented } from "../../ui/parts/controls.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { listingOf } from "../model/listings.ts";
import { NO_SHAPE } from "../model/names.ts";
import { isAboutDeath } from "../model/questions.ts";
import { terrainName } from "../model/words.ts";
import { renderGallery } from "./path-gallery.ts";
import {
  CHAPTERS,
  type Chapter,
  type Path,
  pathsOf,
  type Story,
  type Tree,
  trialsNeeded,
} from "./path-story.ts";
import { renderVerdict, verdictHeight } from "./path-verdict.ts";
import { branchId, describeStory, movesOf } from "./path-words.ts";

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
/** More steps than the solver ever counts paths for, so asking for this step gives the last one that it can. */
const FAR_STEP = 1000;
/** Chapters a second, which is slow enough to read their captions. */
const STORY_RATE = 0.3;

/** The classic mistake, as a story: the paths, their ratio, the simulation that doubts it, and their true chances. */
export class PathsView extends View<IslandModel> {
  private readonly tree = this.query<Tree>();
  private readonly sample = this.query<Sample | undefined>();
  /** The length of the paths, and the position asked for, when the view last had its tree. */
  private earlier: { lastStep: number; wanted: number | undefined } | undefined;

  prepare(problem: IslandProblem) {
    const { model, player } = this.lab;
    const { question, seed } = model;
    this.keepChapter();
    const latest = this.tree.latest;
    const wanted = Math.min(player.wanted ?? FAR_STEP, FAR_STEP);
    const step = latest?.problem === problem && wanted >= latest.lastStep ? FAR_STEP : wanted;
    this.tree.need([problem, step, coreKey(question)], async (ask) => ({
      ...(await ask("islandPaths", [problem, { step }, question.core])),
      problem,
    }));
    const tree = this.tree.value;
    if (!tree || tree.step < tree.lastStep) return this.sample.reset();
    // The walks are as long as the paths, which may have been cut short of the problem's own limit.
    this.sample.need([tree, seed], async (ask) => {
      const options = { trials: trialsNeeded(tree), seeds: [seed] };
      return (await model.drawSamples(ask, { ...problem, steps: tree.step }, options))[0];
    });
  }

  /** When the step limit changes, the chapters move along the player, and the player follows its chapter. */
  private keepChapter() {
    const { player } = this.lab;
    const { earlier } = this;
    const lastStep = this.tree.value?.lastStep;
    if (lastStep === undefined) return;
    if (
      earlier?.wanted !== undefined &&
      earlier.wanted === player.wanted &&
      earlier.wanted >= earlier.lastStep
    )
      player.wanted = earlier.wanted + lastStep - earlier.lastStep;
    this.earlier = { lastStep, wanted: player.wanted };
  }

  private get chapter(): Chapter {
    const lastStep = this.tree.latest?.lastStep ?? FAR_STEP;
    const beyond = (this.lab.player.wanted ?? 0) - lastStep;
    return beyond > 0 ? (CHAPTERS[beyond] ?? "weighed") : "paths";
  }

  override get withholdsAnswer(): boolean {
    return this.chapter !== "weighed" && !this.blockingWork;
  }

  /** The index of the branch that the `path` setting names, if there is one. The root, at index 0, cannot be chosen. */
  private get chosen(): number | undefined {
    const tree = this.tree.latest;
    const name = this.lab.model.settings.path;
    const index = tree?.branches.findIndex((branch, index) => branchId(tree, branch, index) === name) ?? 0;
    return index > 0 ? index : undefined;
  }

  private get story(): Story | undefined {
    const tree = this.tree.latest;
    const { question } = this.lab.model;
    const { chapter, chosen } = this;
    const choose = (index: number) => this.choose(index);
    return (
      tree && {
        tree,
        paths: pathsOf(tree, question),
        chapter,
        question,
        sample: this.sample.latest,
        chosen,
        choose,
      }
    );
  }

  get timeline(): Timeline {
    const { chapter } = this;
    const lastStep = this.tree.latest?.lastStep;
    if (lastStep === undefined) return { last: 0, unit: "step", rate: 1 };
    const step = Math.min(this.lab.player.wanted ?? lastStep, lastStep);
    return {
      last: lastStep + CHAPTERS.length - 1,
      unit: "step",
      label:
        chapter === "paths"
          ? islandText.stepOfPaths({ step, last: lastStep })
          : islandText.chapterName({ chapter }),
      rate: step < lastStep ? rateFor(lastStep, 0.7, 8) : STORY_RATE,
      opensAt: lastStep,
      pausesAt: lastStep + CHAPTERS.indexOf("simulated"),
      busy: !this.isLoaded,
    };
  }

  get caption(): string {
    const { story } = this;
    return story ? describeStory(story) : "";
  }

  override get code(): CodePlace {
    const tree = this.tree.latest;
    const listing = listingOf(this.lab.model, this.chapter === "weighed" ? "forward" : "pathRatio");
    if (tree?.step === 0) return { listing, mark: "start" };
    if (tree?.branches[this.chosen ?? -1]?.ground === "~") return { listing, mark: "water" };
    return { listing, mark: this.chapter !== "paths" && this.chosen === undefined ? "answer" : "land" };
  }

  get rows(): Rows | undefined {
    const tree = this.tree.value;
    if (!tree) return undefined;
    const { question } = this.lab.model;
    const row = (path: Path) => [
      movesOf(tree, path.index),
      path.step,
      terrainName(path.ground),
      String(path.count),
      path.countedShare.value,
      path.chance.value,
      ...(asksMean(question) ? [] : [path.isHit ? labText.yes() : labText.no()]),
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
      ...pathsOf(tree, question).map(row),
    ];
  }

  override renderTools() {
    const tree = this.tree.latest;
    const choices = CHAPTERS.map((chapter, index) => ({
      value: index,
      label: islandText.chapterName({ chapter }),
    }));
    const open = (index: number) => tree && this.lab.player.seek(tree.lastStep + index);
    return html`${segmented(islandText.chapters(), choices, CHAPTERS.indexOf(this.chapter), open)}
      ${tree?.grouped ? offer(this.lab, islandText.showClassic(), CLASSIC) : nothing}`;
  }

  override renderNotes() {
    const tree = this.tree.latest;
    const { question } = this.lab.model;
    const remark = sentences(
      tree && tree.lastStep < tree.problem.steps && islandText.pathsCut({ steps: tree.lastStep }),
      tree?.grouped ? islandText.groupedPathsHint() : islandText.pathsHint(),
      !asksMean(question) && !isAboutDeath(question) && islandText.askedPathsHint(),
    );
    return html`<p class="hint">${remark}</p>`;
  }

  render() {
    const { story } = this;
    if (!story) return nothing;
    const { size } = this.lab;
    const { width, height } = size;
    const hasVerdict = story.chapter !== "paths";
    return html`<div tabindex="0" role="application" aria-roledescription=${islandText.diagramRole()} @keydown=${(event: KeyboardEvent) => this.onKey(story, event)}
      aria-label=${islandText.pathsDescription()}>
      <svg class="picture" width=${width} height=${height} viewBox="0 0 ${width} ${height}" aria-hidden="true">
        ${renderGallery(story, { width, height: height - (hasVerdict ? verdictHeight(size) : 0) })}
        ${hasVerdict ? renderVerdict(story, size) : nothing}
      </svg>
    </div>`;
  }

  private choose(index = -1) {
    const tree = this.tree.latest;
    const branch = tree?.branches[index];
    this.lab.edit({
      path: tree && branch && index !== this.chosen ? branchId(tree, branch, index) : undefined,
    });
  }

  private onKey({ paths, chosen }: Story, event: KeyboardEvent) {
    const arrow = takeArrow(event);
    if (!arrow) return;
    const position = paths.findIndex(({ index }) => index === chosen);
    this.choose(paths[position + arrow.x + arrow.y]?.index);
  }
}
