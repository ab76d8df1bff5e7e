import { html, nothing } from "lit";
import type { Cell } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { Guess } from "../../ui/model/guess.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { fractionsSwitch, segmented } from "../../ui/parts/controls.ts";
import { guessBox } from "../../ui/parts/guess-box.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { fractionText } from "../../ui/text/format.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { cellAt, dimensions, isSameCell } from "../model/shape.ts";
import { cellName, TERRAIN_NAMES } from "../model/words.ts";
import { fitGrids, type Grid, renderGrid } from "./table-grid.ts";
import { chosenEntry, fetchPage, type Page } from "./table-page.ts";
import { derivation, describeLayer, describeScope, layerTitle, type Reading } from "./table-words.ts";

const DIRECTIONS = [
  { value: "forward", label: "Forward" },
  { value: "backward", label: "Backward" },
];

/** Far enough in for a cell to be a real sum. */
const OPENING_STEP = 2;

/** The layers of the forward and backward methods, and how each cell comes from the layer before. */
export class TableView extends View<IslandModel> {
  override readonly fit = "grows";
  protected override readonly keepsSecrets = true;
  private readonly page = this.query<Page>();
  private readonly guess = new Guess();
  private choice: { problem: IslandProblem; cell: Cell } | undefined;

  private get direction() {
    return this.lab.model.options.choice("direction", ["forward", "backward"]);
  }

  prepare(problem: IslandProblem) {
    const { model, player } = this.lab;
    const picked = this.choice?.problem === problem ? this.choice.cell : undefined;
    const forward = this.direction === "forward";
    const step = Math.min(player.wanted ?? OPENING_STEP, model.stepsOnShow(problem.steps));
    this.page.need([problem, picked, forward, step], (ask) =>
      fetchPage(ask, problem, { forward, step }, picked),
    );
  }

  get timeline(): Timeline {
    const page = this.page.latest;
    const last = page ? Math.min(page.lastStep, this.lab.model.stepsOnShow(page.problem.steps)) : 0;
    return {
      last,
      noun: "Step",
      rate: rateFor(last, 1, 20),
      opensAt: OPENING_STEP,
      busy: this.page.status === "working",
    };
  }

  get caption(): string {
    const page = this.page.latest;
    return page ? describeLayer(page, this.reading(page)) : "";
  }

  override get spoken(): string {
    const page = this.page.latest;
    if (!page) return "";
    const working = derivation(page, this.reading(page));
    return page.chosen === this.choice?.cell ? working : `${working} ${this.caption}`;
  }

  override get code(): CodePlace {
    const page = this.page.latest;
    const listing = `island/${this.direction}`;
    if (page?.step === 0) return { listing, mark: "start" };
    if (page && chosenEntry(page).terrain === "~") return { listing, mark: "water" };
    return { listing, mark: page?.step === page?.problem.steps && !this.choice ? "answer" : "land" };
  }

  get rows(): Rows | undefined {
    const page = this.page.value;
    if (!page) return undefined;
    const cells = page.after.map(({ value, exact }, index) => {
      const { x, y } = cellAt(page.window, index);
      return [x, y, TERRAIN_NAMES[page.terrain.charAt(index)], value, exact && fractionText(exact)];
    });
    return [["x", "y", "terrain", layerTitle(page, page.step), "fraction"], ...cells];
  }

  override renderTools() {
    return html`${segmented("Direction", DIRECTIONS, this.direction, (direction) => this.lab.edit({ direction }))}
      <span class="hint aside">${this.direction === "forward" ? "Where is the walker now?" : "How risky is each start?"} Choose any cell.</span>${fractionsSwitch(this.lab)}`;
  }

  render() {
    const page = this.page.latest;
    if (!page || page.step > this.timeline.last) return nothing;
    const { model, size } = this.lab;
    const room = { width: size.width, height: size.height - (model.isQuiz ? 148 : 100) };
    const { isStacked, side, shown } = fitGrids(page.window, page.chosen, room);
    const reading = this.reading(page);
    const scope = describeScope(page, shown, reading);
    const common = {
      page,
      shown,
      side,
      forward: page.forward,
      asFractions: reading.asFractions,
      start: page.problem,
    };
    const after: Grid = {
      ...common,
      amounts: page.after,
      title: layerTitle(page, page.step),
      sources: [],
      isMasked: (cell) => reading.isAsking && isSameCell(cell, page.chosen),
      choice: {
        chosen: page.chosen,
        choose: (cell) => this.choose(page, cell),
        onKey: (event) => this.onKey(page, event),
      },
    };
    const before = {
      ...common,
      amounts: page.before,
      title: layerTitle(page, page.step - 1),
      sources: page.terms,
      isMasked: () => false,
    };
    const quiz = {
      id: "cell-guess",
      label: `What goes in ${cellName(page.chosen)}?`,
      guess: this.guess,
      truth: chosenEntry(page).amount.value,
    };
    return html`<div class="layers ${isStacked ? "stacked-layers" : ""}">
        <div class="earlier ${page.step === 0 ? "absent" : ""}">${renderGrid(before)}<span class="then" aria-hidden="true">${isStacked ? "↓" : "→"}</span></div>
        ${renderGrid(after)}
      </div>
      <p class="working">${derivation(page, reading)}</p>
      ${model.isQuiz && page.terms.length > 0 ? guessBox(this.lab, quiz) : nothing}
      ${scope ? html`<p class="hint">${scope}</p>` : nothing}`;
  }

  /** Whether the chosen cell is waiting for the learner's guess. */
  private isAsking(page: Page): boolean {
    const { problem, forward, step, chosen } = page;
    return (
      this.lab.model.isQuiz &&
      page.terms.length > 0 &&
      !this.guess.about(problem, forward, step, chosen.x, chosen.y).verdict
    );
  }

  private reading(page: Page): Reading {
    const { model } = this.lab;
    return {
      asFractions: model.options.flag("fractions"),
      isAsking: this.isAsking(page),
      hidesAnswer: model.hidesAnswer,
    };
  }

  private choose({ problem }: Page, { x, y }: Cell) {
    const { width, height } = dimensions(problem);
    this.choice = { problem, cell: { x: clamp(x, -1, width), y: clamp(y, -1, height) } };
    this.lab.requestUpdate();
  }

  private onKey(page: Page, event: KeyboardEvent) {
    const arrow = takeArrow(event);
    const from = this.choice?.problem === page.problem ? this.choice.cell : page.chosen;
    if (arrow) this.choose(page, { x: from.x + arrow.x, y: from.y + arrow.y });
  }
}
