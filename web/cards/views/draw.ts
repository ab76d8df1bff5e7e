import { scaleLinear } from "d3-scale";
import { html, nothing, svg } from "lit";
import type { Bar, DealtHand } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { coreKey, type Question } from "../../ui/model/question.ts";
import { Replay } from "../../ui/model/replay.ts";
import { across } from "../../ui/parts/chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { renderFelt } from "./felt.ts";
import { Flags } from "./flags.ts";
import {
  RIGHT_MARGIN,
  renderHistogram,
  renderHops,
  renderTarget,
  renderTicks,
  renderZones,
  sumsShown,
} from "./number-line.ts";
import { renderStock, STOCK_HEIGHT } from "./stock.ts";

interface Deal extends DealtHand {
  problem: CardsProblem;
}

function describeSum({ draws, start }: Deal, step: number): string {
  const draw = draws[step - 1];
  if (!draw) return cardsText.sumAtStart({ sum: start });
  const { cards, value, total, soft } = draw;
  return cardsText.sumAfterDraw({ cards, value, sum: total, hand: soft ? "soft" : "hard" });
}

function describeEnd({ draws, start, win, problem: { a, b } }: Deal, { terms, core }: Question): string {
  const sum = draws.at(-1)?.total ?? start;
  const cause = sum < a ? "empty" : "sum";
  if (core.ask === "win")
    return win ? cardsText.stopsAndWins({ cause, b }) : cardsText.stopsAndLoses({ cause, b });
  if (core.ask === "sum")
    return cardsText.stopsOnSum({ ...terms, cause, hit: sum === core.target ? "yes" : "no" });
  return cardsText.stopsAfterCards({ cause, cards: draws.reduce((count, { cards }) => count + cards, 0) });
}

function describeNextMove(deal: Deal, step: number, question: Question): string {
  const {
    draws,
    start,
    problem: { a },
  } = deal;
  if (step >= draws.length) return describeEnd(deal, question);
  const sum = draws[step - 1]?.total ?? start;
  return sum < a ? cardsText.drawsBelowA({ a, drawn: step }) : cardsText.drawsOnSoftA({ a });
}

/** One hand, dealt card by card, with its sum on a number line under a histogram of many hands' final sums. */
export class DrawView extends View<CardsModel> {
  protected override readonly hidesAnswerItself = true;
  private readonly bars = this.query<Bar[]>();
  private readonly hand = this.query<Deal>();
  private readonly replay = new Replay(this.lab);
  private readonly flags = new Flags(this.lab);

  prepare(problem: CardsProblem) {
    this.replay.follow(this.lab.player.hasBegun);
    const which = { seed: this.lab.model.seed, trial: this.replay.first };
    this.bars.need([problem], (ask) => ask("cardsHistogram", [problem]));
    const { question } = this.lab.model;
    this.hand.need([problem, which.seed, which.trial, coreKey(question)], async (ask) => ({
      ...(await ask("cardsDeal", [problem, which, question.core])),
      problem,
    }));
  }

  get timeline(): Timeline {
    const last = this.hand.latest?.draws.length ?? 0;
    return {
      last,
      unit: "card",
      rate: rateFor(last, 1.5, 6),
      busy: this.hand.status === "working",
      onEnd: () => this.replay.finish(1),
      onUnfinished: () => this.replay.reopen(),
      onReplay: () => this.replay.next(1),
    };
  }

  get caption(): string {
    const hand = this.hand.latest;
    if (!hand) return "";
    const { step } = this.lab.player;
    return `${describeSum(hand, step)} ${describeNextMove(hand, step, this.lab.model.question)}`;
  }

  get rows(): Rows | undefined {
    const { counts } = this.lab.model.sampler;
    const bars = this.bars.value?.map(({ first, last, win, chance }, index) => [
      first,
      last,
      cardsText.resultCell({ result: win ? "win" : "lose" }),
      chance,
      counts[index] ?? 0,
    ]);
    const header = [
      cardsText.firstSumColumn(),
      cardsText.lastSumColumn(),
      cardsText.resultColumn(),
      cardsText.exactChanceColumn(),
      cardsText.simulatedHandsColumn(),
    ];
    return bars && [header, ...bars];
  }

  override renderTools() {
    const { player } = this.lab;
    const isEmpty = player.timeline.last === 0;
    const deal = () => {
      if (player.step > 0) this.replay.next(1);
      player.seek(0);
      player.play();
    };
    return html`<div class="actions">
      <button ?disabled=${isEmpty} @click=${() => this.drawCard()}>${cardsText.drawCardButton()}</button>
      <button ?disabled=${isEmpty} @click=${deal}>${cardsText.dealHandButton()}</button>
    </div>`;
  }

  render() {
    const [hand, bars] = [this.hand.latest, this.bars.latest];
    if (!hand || !bars) return nothing;
    const { size, model, player } = this.lab;
    const { a, b, hand: held = [], ace } = hand.problem;
    const felt = { left: 0, top: 0, width: size.width, height: clamp(size.height * 0.3, 76, 170) };
    const stock = {
      left: 0,
      top: felt.height + 4,
      width: size.width,
      height: hand.deck.length > 0 ? STOCK_HEIGHT : 0,
    };
    const plot = {
      left: 40,
      top: felt.height + stock.height + 10,
      width: size.width - 40 - RIGHT_MARGIN,
      height: size.height - felt.height - stock.height - 82,
    };
    const base = plot.top + plot.height;
    const sums = this.flags.frozenSums ?? sumsShown(hand.start, Math.min(a, bars[0]?.first ?? a), bars);
    const x = scaleLinear(sums, across(plot));
    const drawn = hand.draws.slice(0, player.step);
    const { total = hand.start, soft = false } = drawn.at(-1) ?? {};
    const handSoFar = {
      held,
      drawn,
      total,
      soft,
      acesAreSoft: ace !== "one",
      win: drawn.length === hand.draws.length && model.question.core.ask === "win" ? hand.win : undefined,
    };
    const { counts, trials } = model.sampler;
    const shares = this.bars.value ? counts.map((count) => count / trials) : [];
    return html`<svg class="picture" width=${size.width} height=${size.height} viewBox="0 0 ${size.width} ${size.height}" role="img"
        aria-label=${cardsText.drawDescription()}>
        ${svg`${renderFelt(felt, handSoFar, () => this.drawCard())}
          ${renderStock(stock, hand, player.step, ace !== "one")}
          ${renderZones(x, plot, a, b)}
          ${model.hidesAnswer ? nothing : renderHistogram(x, plot, bars, shares)}
          ${model.question.core.ask === "sum" ? renderTarget(x, plot, model.question.terms) : nothing}
          ${renderTicks(x, base + 33, a)}
          ${renderHops(x, plot, [hand.start, ...drawn.map((draw) => draw.total)])}`}
      </svg>
      ${this.flags.render("a", x, sums, base + 40)}${this.flags.render("b", x, sums, base + 40)}`;
  }

  private drawCard() {
    const { player } = this.lab;
    if (player.step < player.timeline.last) return player.stepBy(1);
    this.replay.next(1);
    player.seek(1);
  }
}
