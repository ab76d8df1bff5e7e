import { side as LONGEST_SIDE } from "virtual:limits";
import { html, nothing } from "lit";
import type { Cell } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { Guess } from "../../ui/model/guess.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { asksMean } from "../../ui/model/question.ts";
import { fractionsSwitch, segmented } from "../../ui/parts/controls.ts";
import { guessBox } from "../../ui/parts/guess-box.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { fractionText } from "../../ui/text/format.ts";
import { attempt } from "../../ui/text/numbers.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { listingOf } from "../model/listings.ts";
import { readCell } from "../model/questions.ts";
import { cellAt, isSameCell } from "../model/shape.ts";
import { cellName, terrainName } from "../model/words.ts";
import { askedSide } from "./chance-text.ts";
import { renderFlow } from "./table-flow.ts";
import { renderGrid } from "./table-grid.ts";
import { layOutTable } from "./table-layout.ts";
import { chosenEntry, countOf, DIRECTIONS, fetchPage, openingStep, type Page } from "./table-page.ts";
import { type Display, derivation, describeLayer, describeScope } from "./table-words.ts";

/** The layers of the forward and backward methods, or of path counts, and how each cell comes from the layer before. */
export class TableView extends View<IslandModel> {
  protected override readonly hidesAnswerItself = true;
  private readonly page = this.query<Page>();
  private readonly guess = new Guess();

  private get direction() {
    return this.lab.model.options.choice("direction", DIRECTIONS);
  }

  /** The cell that the learner picked, which the `cell` setting holds as "x,y". The solver moves it into the table if need be. */
  private get picked(): Cell | undefined {
    const cell = attempt(() => readCell(this.lab.model.settings.cell ?? "", "cell"));
    return cell && Math.max(Math.abs(cell.x), Math.abs(cell.y)) <= 2 * LONGEST_SIDE ? cell : undefined;
  }

  private showsPicked({ chosen }: Page): boolean {
    const { picked } = this;
    return picked !== undefined && isSameCell(picked, chosen);
  }

  prepare(problem: IslandProblem) {
    const { model, player } = this.lab;
    const { picked } = this;
    const { question } = model;
    const { direction } = this;
    const most = model.stepsOnShow(problem.steps);
    const wanted = player.wanted === undefined ? undefined : Math.min(player.wanted, most);
    this.page.need([problem, picked?.x, picked?.y, direction, wanted, most, question], async (ask) => {
      const step = wanted ?? Math.min(await openingStep(ask, problem, question), most);
      return fetchPage(ask, problem, { direction, step, question }, picked);
    });
  }

  get timeline(): Timeline {
    const page = this.page.latest;
    const last = page ? Math.min(page.lastStep, this.lab.model.stepsOnShow(page.problem.steps)) : 0;
    return {
      last,
      unit: "step",
      rate: rateFor(last, 1, 20),
      opensAt: page?.step,
      busy: this.page.status === "working",
    };
  }

  get caption(): string {
    const page = this.page.latest;
    return page ? describeLayer(page, this.display(page)) : "";
  }

  override get spoken(): string {
    const page = this.page.latest;
    if (!page) return "";
    const working = derivation(page, this.display(page));
    return this.showsPicked(page) ? working : `${working} ${this.caption}`;
  }

  override get code(): CodePlace {
    const page = this.page.latest;
    const listing = listingOf(this.lab.model, this.direction === "counts" ? "pathRatio" : this.direction);
    if (page?.step === 0) return { listing, mark: "start" };
    if (page && chosenEntry(page).terrain === "~") return { listing, mark: "water" };
    const isAnswer = page && page.step === page.problem.steps && !this.showsPicked(page);
    return { listing, mark: isAnswer ? "answer" : "land" };
  }

  get rows(): Rows | undefined {
    const page = this.page.value;
    if (!page) return undefined;
    const { question, step } = page;
    const asked = { ...question.terms, steps: step };
    const total = page.forward && !page.counts ? [askedSide(question, page.forwardAnswer).value] : [];
    const cells = page.after.map(({ value, exact }, index) => {
      const { x, y } = cellAt(page.window, index);
      const terrain = page.terrain.charAt(index);
      const entry = [...(page.counts ? [] : [value]), exact && fractionText(exact)];
      return [
        x,
        y,
        terrainName(terrain),
        ...entry.map((cell) => (terrain === "#" ? undefined : cell)),
        ...total,
      ];
    });
    const chanceColumns = page.forward
      ? [islandText.hereColumn(asked), islandText.fractionColumn(), islandText.chanceColumn(asked)]
      : [islandText.fromHereColumn(asked), islandText.fractionColumn()];
    const columns = page.counts ? [islandText.countsColumn(asked)] : chanceColumns;
    return [[islandText.x(), islandText.y(), islandText.terrainColumn(), ...columns], ...cells];
  }

  override renderTools() {
    const { lab, direction } = this;
    const choices = DIRECTIONS.map((value) => ({ value, label: islandText[value]() }));
    const hints = {
      forward: islandText.forwardHint,
      backward: islandText.backwardHint,
      counts: islandText.countsHint,
    };
    const hint = hints[direction](lab.model.question.terms);
    return html`${segmented(islandText.direction(), choices, direction, (chosen) => lab.edit({ direction: chosen }))}
      <span class="hint aside">${hint}</span>${direction === "counts" ? nothing : fractionsSwitch(lab)}`;
  }

  /** Undefined while the page in hand is one that a quiz has just put out of bounds. */
  private get shownPage(): Page | undefined {
    const page = this.page.latest;
    return page && page.step <= this.timeline.last ? page : undefined;
  }

  render() {
    const page = this.shownPage;
    if (!page) return nothing;
    const { size } = this.lab;
    const layout = layOutTable(page, size);
    const display = this.display(page);
    const choice = {
      choose: (cell: Cell) => this.choose(page, cell),
      onKey: (event: KeyboardEvent) => this.onKey(page, event),
    };
    return html`${page.step > 0 ? renderGrid(page, layout, display) : nothing}
      ${renderGrid(page, layout, display, choice)}${renderFlow(page, layout, size, display)}
      ${layout.isCropped ? html`<p class="hint cropped">${islandText.tableCropped()}</p>` : nothing}`;
  }

  override renderNotes() {
    const page = this.shownPage;
    if (!page) return html`<p class="working"></p>`;
    const { model } = this.lab;
    const display = this.display(page);
    const { amount } = chosenEntry(page);
    const quiz = {
      id: "cell-guess",
      label: islandText.cellQuestion({ cell: cellName(page.chosen) }),
      guess: this.guess,
      truth: page.counts ? countOf(amount) : amount.value,
      isMean: !page.forward && asksMean(page.question),
    };
    const scope = describeScope(page, display);
    return html`<p class="working">${derivation(page, display)}</p>
      ${model.isQuiz && page.terms.length > 0 ? guessBox(this.lab, quiz) : nothing}
      ${scope ? html`<p class="hint">${scope}</p>` : nothing}`;
  }

  /** Whether the chosen cell is waiting for the learner's guess. */
  private isAsking(page: Page): boolean {
    const { problem, question, forward, counts, step, chosen } = page;
    return (
      page.terms.length > 0 &&
      this.guess.isAwaited(
        this.lab.model.isQuiz,
        problem,
        question,
        forward,
        counts,
        step,
        chosen.x,
        chosen.y,
      )
    );
  }

  private display(page: Page): Display {
    const { model } = this.lab;
    return {
      asFractions: model.options.flag("fractions"),
      isAsking: this.isAsking(page),
      hidesAnswer: model.hidesAnswer,
    };
  }

  private choose({ bounds: { left, top, width, height } }: Page, cell: Cell) {
    const [x, y] = [clamp(cell.x, left, left + width - 1), clamp(cell.y, top, top + height - 1)];
    this.lab.edit({ cell: `${x},${y}` });
  }

  private onKey(page: Page, event: KeyboardEvent) {
    const arrow = takeArrow(event);
    const from = this.picked ?? page.chosen;
    if (arrow) this.choose(page, { x: from.x + arrow.x, y: from.y + arrow.y });
  }
}
