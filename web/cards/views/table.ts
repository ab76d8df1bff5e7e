import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { takeArrow } from "../../ui/keys.ts";
import { Guess } from "../../ui/model/guess.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { answerText, asksMean } from "../../ui/model/question.ts";
import { flagButton, fractionsSwitch, offer } from "../../ui/parts/controls.ts";
import { guessBox } from "../../ui/parts/guess-box.ts";
import { revealCurrent } from "../../ui/parts/reveal.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { fractionText, significant } from "../../ui/text/format.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { type CodePlace, View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { listingOf } from "../model/listings.ts";
import { CLASSIC } from "../model/problem.ts";
import { drawnCardsText } from "../model/words.ts";
import { renderBars } from "./table-bars.ts";
import {
  type Entry,
  entryName,
  historyName,
  letterOf,
  type Sheet,
  sheetFor,
  twinsIn,
} from "./table-sheet.ts";
import { renderTiles } from "./table-tiles.ts";
import { derivation, renderCancelling } from "./table-working.ts";

/** The table opens on its first entry, which is the plainest. */
const OPENING_STEP = 1;

const holdsOf = ({ hasAce }: Entry) => (hasAce ? "ace" : "noAce");

/** The table, filled from the highest sum down. Each entry averages the "window" of sums that one card can reach. */
export class TableView extends View<CardsModel> {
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
    const listing = listingOf(this.lab.model, "table");
    if (listing.flags.memo) return { listing, mark: this.entry ? "draw" : "stop" };
    // The line that returns is lit only if the table gets down to a sum of 0.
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
    return sentences(key, sheet.entries.some(({ hasAce }) => hasAce) && cardsText.tableAceKey());
  }

  override renderTools() {
    const algebra = this.sheet.latest?.slides && flagButton(this.lab, "algebra", cardsText.algebraButton());
    return html`<span class="hint">${this.hint}</span><div class="actions">${algebra || nothing}${fractionsSwitch(this.lab)}</div>`;
  }

  override renderAlternative() {
    return offer(this.lab, cardsText.offerClassicTable(), CLASSIC);
  }

  render() {
    const sheet = this.sheet.latest;
    if (!sheet) return nothing;
    const { entry } = this;
    const { model, player, size } = this.lab;
    const onKey = (event: KeyboardEvent) => {
      const arrow = takeArrow(event);
      if (arrow) player.stepBy(-arrow.x - arrow.y);
    };
    const state = {
      sheet,
      step: player.step,
      chosen: entry,
      isAsking: this.awaitsGuess,
      asFractions: model.options.flag("fractions"),
      goTo: (step: number) => player.seek(step),
    };
    const hasBars = sheet.history === "none";
    const { width, height } = size;
    return html`<div class=${hasBars ? "bars" : "tiles"} role="listbox" aria-orientation="horizontal" tabindex="0" aria-label=${cardsText.tableDescription(sheet.question.terms)}
        aria-activedescendant=${entry ? "chosen" : nothing} @keydown=${onKey} ${revealCurrent(0, !hasBars && entry)}>
        ${hasBars ? html`<svg class="picture" role="presentation" width=${width} height=${height} viewBox="0 0 ${width} ${height}">${renderBars(state, size)}</svg>` : renderTiles(state)}
      </div>`;
  }

  override renderNotes() {
    const sheet = this.sheet.latest;
    if (!sheet) return html`<p class="working"></p>`;
    const { entry } = this;
    const { model } = this.lab;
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
    const showsAlgebra = sheet.slides && model.options.flag("algebra") && !this.awaitsGuess;
    const algebra = () =>
      entry && this.isSliding
        ? renderCancelling(sheet, entry, model.options.flag("fractions"))
        : html`<p class="hint">${cardsText.algebraComesLater()}</p>`;
    return html`<p class="working">${entry ? this.working(sheet, entry) : nothing}</p>
      ${model.isQuiz && quiz ? guessBox(this.lab, quiz) : nothing}
      ${showsAlgebra ? algebra() : nothing}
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

  private working(sheet: Sheet, entry: Entry): string {
    return this.awaitsGuess ? "" : derivation(sheet, entry, this.lab.model.options.flag("fractions"));
  }
}
