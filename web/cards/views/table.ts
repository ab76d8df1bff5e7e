import { html, nothing } from "lit";
import type { CardsProblem } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { Guess } from "../../ui/model/guess.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { cellChance } from "../../ui/parts/amount.ts";
import { fractionsSwitch, offer } from "../../ui/parts/controls.ts";
import { guessBox } from "../../ui/parts/guess-box.ts";
import { revealCurrent } from "../../ui/parts/reveal.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { fractionText, percent, whole } from "../../ui/text/format.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import { type CardsModel, oppositeAdvice } from "../model/cards-model.ts";
import { LISTINGS } from "../model/listings.ts";
import { CLASSIC } from "../model/problem.ts";
import { type Entry, entryName, letterOf, type Sheet, sheetFor, sumName } from "./table-sheet.ts";
import { derivation, renderCancelling } from "./table-working.ts";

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
    const { question } = this.lab.model;
    this.sheet.need([problem, question], async (ask) =>
      sheetFor(problem, question, await ask("cardsTable", [problem])),
    );
  }

  get timeline(): Timeline {
    const last = this.lab.model.stepsOnShow(this.sheet.latest?.toFill.length ?? 0);
    return { last, unit: "entry", rate: rateFor(last, 0.8, 25), opensAt: OPENING_STEP };
  }

  private get entry(): Entry | undefined {
    return this.sheet.latest?.toFill[this.lab.player.step - 1];
  }

  private get isSliding(): boolean {
    const sheet = this.sheet.latest;
    return sheet?.slides === true && sheet.deck.length > 1 && this.lab.player.step > 1;
  }

  private get isAtStart(): boolean {
    const sheet = this.sheet.latest;
    return sheet?.whole === true && this.entry === sheet.entries.at(-1);
  }

  private get isAsking(): boolean {
    const { entry } = this;
    return this.lab.model.isQuiz && entry !== undefined && !this.guess.about(entry).isRevealed;
  }

  get caption(): string {
    const { entry } = this;
    const sheet = this.sheet.latest;
    if (!sheet) return "";
    const { event, isOpposite } = sheet.question;
    if (!entry) {
      const [a, b] = [sheet.problem.a, sheet.problem.b].map(whole);
      const ones = isOpposite ? `at ${b} or more` : `below ${b}`;
      return `Write ${letterOf(sheet)}(s) for the chance of ${event} from sum s: from ${a} on no card is drawn, so it is 1 ${ones} and 0 otherwise.`;
    }
    const from = `${whole(entry.sum)}${entry.hasAce ? " with an ace counted as 1" : ""}`;
    if (this.isAsking)
      return `From ${from}, the next card leads to one of the outlined entries. Each is a chance of ${event}.`;
    const reason = this.isAtStart
      ? "and that is where the game starts, so it is the answer"
      : "the average over where the next card leads";
    return `From a sum of ${from} the chance of ${event} is ${percent(entry.chance)}, ${reason}.`;
  }

  override get spoken(): string {
    const sheet = this.sheet.latest;
    return sheet && this.entry ? `${this.caption} ${this.working(sheet, this.entry)}` : this.caption;
  }

  override get code(): CodePlace {
    const listing = LISTINGS.table;
    // The listing slides a window down to a sum of 0. Other games do not run its lines, or stop short of its last.
    if (!this.sheet.latest?.slides) return { listing };
    const later = this.entry?.sum === 0 ? "answer" : "slide";
    return { listing, mark: ["stop", "first"][this.lab.player.step] ?? later };
  }

  get rows(): Rows | undefined {
    const sheet = this.sheet.value;
    if (!sheet) return undefined;
    const entries = sheet.entries.map(({ sum, hasAce, draws, chance, fraction }) => [
      sum,
      hasAce ? "yes" : "no",
      draws ? "draw" : "stop",
      chance.value,
      fraction && fractionText(fraction),
    ]);
    return [
      ["sum", "holds a soft ace", "action", `chance of ${sheet.question.event}`, "fraction"],
      ...entries.reverse(),
    ];
  }

  override renderTools() {
    const sheet = this.sheet.latest;
    const scope =
      sheet &&
      (sheet.whole
        ? `Each entry is ${letterOf(sheet)}(s), the chance of ${sheet.question.event} from sum s.`
        : "The table is too long to draw whole: these are the sums nearest a.");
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
      label: `What is ${entryName(sheet, entry)}?`,
      guess: this.guess,
      truth: entry.chance.value,
      slips: [{ value: entry.chance.rest, advice: oppositeAdvice(sheet.question) }],
    };
    return html`<div class="strip-table" role="listbox" aria-orientation="horizontal" tabindex="0" aria-label="Chance of ${sheet.question.event} from each sum"
        aria-activedescendant=${entry ? "chosen" : nothing} @keydown=${onKey} ${revealCurrent(0, entry)}>
        ${sheet.entries.map((cell, index) => this.renderEntry(sheet, cell, index)).reverse()}
      </div>
      ${entry ? html`<p class="working">${this.working(sheet, entry)}</p>` : nothing}
      ${model.isQuiz && quiz ? guessBox(this.lab, quiz) : nothing}
      ${entry && this.isSliding && !this.isAsking ? renderCancelling(sheet, entry, model.options.flag("fractions")) : nothing}
      ${sheet.slides ? nothing : html`<p class="hint">The sliding window needs equal cards 1 to n and plain aces, so here each entry is summed afresh. ${offer(this.lab, "See it on cards 1 to 10", CLASSIC)}</p>`}`;
  }

  private renderEntry(sheet: Sheet, cell: Entry, index: number) {
    const { entry } = this;
    const { player, model } = this.lab;
    const turn = sheet.toFill.indexOf(cell) + 1;
    const isChosen = cell === entry;
    const isMasked = isChosen && this.isAsking;
    const hasLeft = this.isSliding && cell.sum === (entry?.sum ?? 0) + sheet.deck.length + 1;
    const ending = (cell.chance.value === 1) === sheet.question.isOpposite ? "lose" : "win";
    const chance = isMasked
      ? "?"
      : cellChance(cell.chance, cell.fraction, model.options.flag("fractions"), CELL_WIDTH);
    const marks = [
      cell.draws ? "draw" : ending,
      entry?.sources.includes(index) && "source",
      hasLeft && "leaves",
    ];
    return html`<div class="entry ${marks.filter(Boolean).join(" ")}" role="option" aria-selected=${isChosen} id=${isChosen ? "chosen" : nothing} @click=${() => turn > 0 && player.seek(turn)}>
      <span class="sum">${sumName(sheet, cell.sum)}${cell.hasAce ? " ace" : ""}</span>
      <span class="chance">${turn > player.step ? nothing : chance}</span>
    </div>`;
  }

  private working(sheet: Sheet, entry: Entry): string {
    return this.isAsking ? "" : derivation(sheet, entry, this.lab.model.options.flag("fractions"));
  }
}
