import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { Guess } from "../../ui/model/guess.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { answerText, asksMean } from "../../ui/model/question.ts";
import { cellChance } from "../../ui/parts/amount.ts";
import { fractionsSwitch, offer } from "../../ui/parts/controls.ts";
import { guessBox } from "../../ui/parts/guess-box.ts";
import { revealCurrent } from "../../ui/parts/reveal.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { fractionText, significant } from "../../ui/text/format.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { LISTINGS, needsAnyRule } from "../model/listings.ts";
import { CLASSIC } from "../model/problem.ts";
import { drawnCardsText } from "../model/words.ts";
import {
  type Entry,
  entryName,
  historyName,
  letterOf,
  type Sheet,
  sheetFor,
  sumName,
  twinsIn,
} from "./table-sheet.ts";
import { derivation, renderCancelling } from "./table-working.ts";

/** The second entry is the first at which the window slides. */
const OPENING_STEP = 2;
const CELL_WIDTH = 56;

const holdsOf = ({ hasAce }: Entry) => (hasAce ? "ace" : "noAce");

/** The table, filled from the highest sum down. Each entry averages the "window" of sums that one card can reach. */
export class TableView extends View<CardsModel> {
  override readonly fit = "grows";
  protected override readonly hidesAnswerItself = true;
  private readonly sheet = this.query<Sheet>();
  private readonly guess = new Guess();

  prepare(problem: CardsProblem) {
    const { question } = this.lab.model;
    this.sheet.need([problem, question], async (ask) =>
      sheetFor(problem, question, await ask("cardsTable", [problem, question.core])),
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
    return (
      this.sheet.latest?.slides === true && (this.entry?.terms.length ?? 0) > 1 && this.lab.player.step > 1
    );
  }

  private get isAtStart(): boolean {
    const sheet = this.sheet.latest;
    return sheet?.whole === true && this.entry === sheet.entries.at(-1);
  }

  private get awaitsGuess(): boolean {
    const { entry } = this;
    return entry !== undefined && this.guess.isAwaited(this.lab.model.isQuiz, entry);
  }

  get caption(): string {
    const { entry } = this;
    const sheet = this.sheet.latest;
    if (!sheet) return "";
    const { terms } = sheet.question;
    const { a, b } = sheet.problem;
    if (!entry) return cardsText.tableIntroduction({ ...terms, letter: letterOf(sheet), a, b });
    const hand = {
      ...terms,
      sum: entry.sum,
      holds: holdsOf(entry),
      history: sheet.history,
      drawn: entry.drawn,
      cards: drawnCardsText(entry.cards),
    };
    if (this.awaitsGuess) return cardsText.entryToGuess(hand);
    const solved = { ...hand, chance: answerText(sheet.question, entry.chance) };
    return this.isAtStart ? cardsText.entryIsAnswer(solved) : cardsText.entryIsAverage(solved);
  }

  override get spoken(): string {
    const sheet = this.sheet.latest;
    return sheet && this.entry ? `${this.caption} ${this.working(sheet, this.entry)}` : this.caption;
  }

  override get code(): CodePlace {
    if (needsAnyRule(this.lab.model))
      return { listing: LISTINGS.anyRule, mark: this.entry ? "draw" : "stop" };
    const listing = LISTINGS.table;
    // No line is lit unless a window slides, and `return p[0]` is lit only if the table gets down to a sum of 0.
    if (!this.sheet.latest?.slides) return { listing };
    const later = this.entry?.sum === 0 ? "answer" : "slide";
    return { listing, mark: ["stop", "first"][this.lab.player.step] ?? later };
  }

  get rows(): Rows | undefined {
    const sheet = this.sheet.value;
    if (!sheet) return undefined;
    const entries = sheet.entries.map((entry) => [
      entry.sum,
      cardsText.holdsAceCell({ holds: holdsOf(entry) }),
      ...(sheet.history === "none" ? [] : [historyName(sheet, entry)]),
      cardsText.actionCell({ action: entry.draws ? "draw" : "stop" }),
      entry.chance.value,
      entry.fraction && fractionText(entry.fraction),
    ]);
    const header = [
      cardsText.sumColumn(),
      cardsText.holdsAceColumn(),
      ...(sheet.history === "none" ? [] : [cardsText.drawnColumn()]),
      cardsText.actionColumn(),
      cardsText.chanceColumn(sheet.question.terms),
      cardsText.fractionColumn(),
    ];
    return [header, ...entries.reverse()];
  }

  private get hint(): string {
    const sheet = this.sheet.latest;
    if (this.lab.model.hidesAnswer) return cardsText.tableAwaitsGuess();
    if (!sheet) return "";
    if (!sheet.whole) return cardsText.tableIsCutShort({ history: sheet.history });
    const key = cardsText.tableKey({ ...sheet.question.terms, letter: letterOf(sheet) });
    return sheet.entries.some(({ hasAce }) => hasAce) ? `${key} ${cardsText.tableAceKey()}` : key;
  }

  override renderTools() {
    return html`${fractionsSwitch(this.lab)}<span class="hint">${this.hint}</span>`;
  }

  override renderAlternative() {
    return offer(this.lab, cardsText.offerClassicTable(), CLASSIC);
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
      label: cardsText.entryQuestion({ entry: entryName(sheet, entry) }),
      guess: this.guess,
      truth: entry.chance.value,
      isMean: asksMean(sheet.question),
      slips: asksMean(sheet.question)
        ? []
        : [{ value: entry.chance.rest, advice: cardsText.oppositeAdvice(sheet.question.terms) }],
    };
    return html`<div class="strip-table" role="listbox" aria-orientation="horizontal" tabindex="0" aria-label=${cardsText.tableDescription(sheet.question.terms)}
        aria-activedescendant=${entry ? "chosen" : nothing} @keydown=${onKey} ${revealCurrent(0, entry)}>
        ${sheet.entries.map((cell, index) => this.renderEntry(sheet, cell, index)).reverse()}
      </div>
      ${entry ? html`<p class="working">${this.working(sheet, entry)}</p>` : nothing}
      ${model.isQuiz && quiz ? guessBox(this.lab, quiz) : nothing}
      ${entry && this.isSliding && !this.awaitsGuess ? renderCancelling(sheet, entry, model.options.flag("fractions")) : nothing}
      ${sheet.slides ? nothing : html`<p class="hint">${this.renderWhyNoWindow(sheet)}</p>`}`;
  }

  private renderWhyNoWindow(sheet: Sheet) {
    const { history, question } = sheet;
    if (history === "none")
      return asksMean(question)
        ? cardsText.meanRecurrence()
        : html`${cardsText.windowDoesNotSlide()} ${offer(this.lab, cardsText.offerSlidingWindow(), CLASSIC)}`;
    const twins = this.lab.model.isQuiz ? undefined : twinsIn(sheet);
    const [one, other] = (twins ?? []).map(
      (entry) => `${entryName(sheet, entry)} ≈ ${significant(entry.chance.value, 4)}`,
    );
    return html`${cardsText.sumIsNotEnough({ history })} ${one && other ? cardsText.sameSumDiffers({ one, other }) : nothing}`;
  }

  private renderEntry(sheet: Sheet, cell: Entry, index: number) {
    const { entry } = this;
    const { player, model } = this.lab;
    // 0 for a hand that has stopped, whose entry is known from the start.
    const filledAtStep = sheet.toFill.indexOf(cell) + 1;
    const isChosen = cell === entry;
    const isMasked = isChosen && this.awaitsGuess;
    const hasLeftWindow = this.isSliding && cell.sum === (entry?.sum ?? 0) + (entry?.terms.length ?? 0) + 1;
    const isGood = sheet.question.core.ask === "win" ? cell.wins : cell.chance.value === 1;
    const ending = isGood ? "win" : "lose";
    const chance = isMasked
      ? "?"
      : cellChance(cell.chance, cell.fraction, model.options.flag("fractions"), CELL_WIDTH);
    const sum = sumName(sheet, cell.sum);
    const marks = [
      cell.draws ? "draw" : ending,
      entry?.terms.some(({ source }) => source === index) && "source",
      hasLeftWindow && "leaves",
    ];
    return html`<div class="entry ${marks.filter(Boolean).join(" ")}" role="option" aria-selected=${isChosen} id=${isChosen ? "chosen" : nothing} @click=${() => filledAtStep > 0 && player.seek(filledAtStep)}>
      <span class="sum">${cell.hasAce ? cardsText.sumWithAce({ sum }) : sum}</span>
      ${sheet.history === "none" ? nothing : html`<span class="sum history">${historyName(sheet, cell)}</span>`}
      <span class="chance">${filledAtStep > player.step ? nothing : chance}</span>
    </div>`;
  }

  private working(sheet: Sheet, entry: Entry): string {
    return this.awaitsGuess ? "" : derivation(sheet, entry, this.lab.model.options.flag("fractions"));
  }
}
