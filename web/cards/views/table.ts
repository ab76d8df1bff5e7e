import { html, nothing } from "lit";
import type { TableEntry, TableSheet } from "#core";
import type { CardsProblem } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { Guess } from "../../ui/model/guess.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { cellAmount } from "../../ui/parts/amount.ts";
import { fractionsSwitch, offer } from "../../ui/parts/controls.ts";
import { guessBox } from "../../ui/parts/guess-box.ts";
import { revealCurrent } from "../../ui/parts/reveal.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { amountText, fractionText, percent, unrounded, whole } from "../../ui/text/format.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { CLASSIC } from "../model/problem.ts";
import { entrySum, renderCancelling, sumName } from "./table-working.ts";

interface Sheet extends TableSheet {
  problem: CardsProblem;
  /** The entries that have to be worked out, in order. */
  toFill: TableEntry[];
}

/** The second entry is the first at which the window slides. */
const OPENING_STEP = 2;
const CELL_WIDTH = 56;

/** The table filled from the right, each entry from the window of sums that one card can reach. */
export class TableView extends View<CardsModel> {
  override readonly fit = "grows";
  protected override readonly keepsSecrets = true;
  private readonly sheet = this.query<Sheet>();
  private readonly guess = new Guess();

  prepare(problem: CardsProblem) {
    this.sheet.need([problem], async (ask) => {
      const sheet = await ask("cardsTable", [problem]);
      for (const entry of sheet.entries) entry.win = unrounded(entry.win, !entry.draws || sheet.slides);
      return { ...sheet, problem, toFill: sheet.entries.filter(({ draws }) => draws) };
    });
  }

  get timeline(): Timeline {
    const last = this.lab.model.stepsOnShow(this.sheet.latest?.toFill.length ?? 0);
    return { last, noun: "Entry", rate: rateFor(last, 0.8, 25), opensAt: OPENING_STEP };
  }

  private get entry(): TableEntry | undefined {
    return this.sheet.latest?.toFill[this.lab.player.step - 1];
  }

  private get isSliding(): boolean {
    const sheet = this.sheet.latest;
    return sheet?.slides === true && sheet.deck.length > 1 && this.lab.player.step > 1;
  }

  private get isAsking(): boolean {
    const { entry } = this;
    return this.lab.model.isQuiz && entry !== undefined && !this.guess.about(entry).verdict;
  }

  get caption(): string {
    const { entry } = this;
    const sheet = this.sheet.latest;
    if (!sheet) return "";
    const [a, b] = [sheet.problem.a, sheet.problem.b].map(whole);
    if (!entry)
      return `Write p(s) for the chance of winning from sum s: from ${a} on no card is drawn, so it is 1 below ${b} and 0 otherwise.`;
    const from = `${whole(entry.sum)}${entry.hasAce ? " with an ace counted as 1" : ""}`;
    if (this.isAsking) return `From ${from}, the next card leads to one of the outlined entries.`;
    const isStart =
      sheet.whole && entry.sum === sheet.entries.at(-1)?.sum && !sheet.entries.some(({ hasAce }) => hasAce);
    const reason = isStart
      ? "and that is where the game starts, so it is the answer"
      : "the average over where the next card leads";
    return `From a sum of ${from} the chance of winning is ${percent(entry.win)}, ${reason}.`;
  }

  override get spoken(): string {
    const sheet = this.sheet.latest;
    return sheet && this.entry ? `${this.caption} ${this.derivation(sheet, this.entry)}` : this.caption;
  }

  override get code(): CodePlace {
    const { step } = this.lab.player;
    const ending = step === this.sheet.latest?.toFill.length ? "answer" : "slide";
    return { listing: "cards/table", mark: ["stop", "first"][step] ?? ending };
  }

  get rows(): Rows | undefined {
    const entries = this.sheet.value?.entries.map(({ sum, hasAce, draws, win }) => [
      sum,
      hasAce ? "yes" : "no",
      draws ? "draw" : "stop",
      win.value,
      win.exact && fractionText(win.exact),
    ]);
    return (
      entries && [
        ["sum", "holds a soft ace", "action", "chance of winning", "fraction"],
        ...entries.reverse(),
      ]
    );
  }

  override renderTools() {
    const sheet = this.sheet.latest;
    const scope =
      sheet?.whole === false
        ? "The table is too long to draw whole: these are the sums nearest a."
        : "Each entry is p(s), the chance of winning from sum s.";
    const remark = this.lab.model.hidesAnswer
      ? "The table can be finished once you have guessed the answer."
      : scope;
    return html`${fractionsSwitch(this.lab)}<span class="hint">${remark}</span>`;
  }

  override renderAlternative() {
    return offer(this.lab, "Show the table for cards 1 to 10", CLASSIC);
  }

  render() {
    const sheet = this.sheet.latest;
    if (!sheet) return nothing;
    const { entry } = this;
    const { model, player } = this.lab;
    const onKey = (event: KeyboardEvent) => {
      const arrow = takeArrow(event);
      if (arrow) player.stepBy(-arrow.x - arrow.y);
    };
    const quiz = entry && {
      id: "cell-guess",
      label: `What is p(${sumName(entry.sum, sheet.problem.a)})?`,
      guess: this.guess,
      truth: entry.win.value,
    };
    return html`<div class="strip-table" role="listbox" aria-orientation="horizontal" tabindex="0" aria-label="Chance of winning from each sum"
        aria-activedescendant=${entry ? "chosen" : nothing} @keydown=${onKey} ${revealCurrent(0, entry)}>
        ${sheet.entries.map((cell, index) => this.renderEntry(sheet, cell, index)).reverse()}
      </div>
      ${entry ? html`<p class="working">${this.derivation(sheet, entry)}</p>` : nothing}
      ${model.isQuiz && quiz ? guessBox(this.lab, quiz) : nothing}
      ${entry && this.isSliding && !this.isAsking ? renderCancelling(sheet, entry, sheet.problem.a, model.options.flag("fractions")) : nothing}
      ${sheet.slides ? nothing : html`<p class="hint">The sliding window needs equal cards 1 to n and plain aces, so here each entry is summed afresh. ${offer(this.lab, "See it on cards 1 to 10", CLASSIC)}</p>`}`;
  }

  private renderEntry(sheet: Sheet, cell: TableEntry, index: number) {
    const { entry } = this;
    const { player, model } = this.lab;
    const turn = sheet.toFill.indexOf(cell) + 1;
    const isChosen = cell === entry;
    const isMasked = isChosen && this.isAsking;
    const hasLeft = this.isSliding && cell.sum === (entry?.sum ?? 0) + sheet.deck.length + 1;
    const ending = cell.win.value === 1 ? "win" : "lose";
    const chance = isMasked ? "?" : cellAmount(cell.win, model.options.flag("fractions"), CELL_WIDTH);
    const marks = [
      cell.draws ? "draw" : ending,
      entry?.sources.includes(index) && "source",
      hasLeft && "leaves",
    ];
    return html`<div class="entry ${marks.filter(Boolean).join(" ")}" role="option" aria-selected=${isChosen} id=${isChosen ? "chosen" : nothing} @click=${() => turn > 0 && player.seek(turn)}>
      <span class="sum">${sumName(cell.sum, sheet.problem.a)}${cell.hasAce ? " ace" : ""}</span>
      <span class="chance">${turn > player.step ? nothing : chance}</span>
    </div>`;
  }

  private derivation(sheet: Sheet, entry: TableEntry): string {
    const asFractions = this.lab.model.options.flag("fractions");
    if (this.isAsking) return "";
    return `p(${sumName(entry.sum, sheet.problem.a)}${entry.hasAce ? ", ace" : ""}) = ${entrySum(sheet, entry, asFractions)} = ${amountText(entry.win, asFractions)}`;
  }
}
