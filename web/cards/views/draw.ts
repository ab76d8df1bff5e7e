import { html, nothing, svg } from "lit";
import type { Bar, DealtHand, Passing } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { coreKey, type Question } from "../../ui/model/question.ts";
import { Replay } from "../../ui/model/replay.ts";
import { across, renderPicture } from "../../ui/parts/chart.ts";
import { linearScale } from "../../ui/scale.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { sentences } from "../../ui/text/sentences.ts";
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
  private readonly chances = this.query<{ bars: Bar[]; passing: Passing }>();
  private readonly hand = this.query<Deal>();
  private readonly replay = new Replay(this.lab);
  private readonly flags = new Flags(this.lab);

  prepare(problem: CardsProblem) {
    this.replay.follow(this.lab.player.hasBegun);
    const which = { seed: this.lab.model.seed, trial: this.replay.first };
    this.chances.need([problem], async (ask) => {
      const [bars, passing] = await Promise.all([
        ask("cardsHistogram", [problem]),
        ask("cardsPassing", [problem]),
      ]);
      return { bars, passing };
    });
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
      label: cardsText.cardsDealt({ count: Math.min(this.lab.player.wanted ?? 0, last) }),
      isOpenEnded: true,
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
    return sentences(describeSum(hand, step), describeNextMove(hand, step, this.lab.model.question));
  }

  get rows(): Rows | undefined {
    const { counts } = this.lab.model.sampler;
    if (!this.chances.value) return undefined;
    const { bars, passing } = this.chances.value;
    const onTheWay = Array.from(passing.chances, (chance, index) => {
      const sum = passing.first + index;
      return [sum, sum, cardsText.resultCell({ result: "passing" }), chance, undefined];
    });
    const final = bars.map(({ first, last, win, chance }, index) => [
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
    return [header, ...final, ...onTheWay];
  }

  render() {
    const hand = this.hand.latest;
    if (!hand || !this.chances.latest) return nothing;
    const { bars, passing } = this.chances.latest;
    const { size, model, player } = this.lab;
    const { a, b, hand: held = [], ace } = hand.problem;
    const felt = { left: 0, top: 0, width: size.width, height: clamp(size.height * 0.26, 68, 150) };
    const stock = {
      left: 0,
      top: felt.height + 4,
      width: size.width,
      height: hand.deck.length > 0 ? STOCK_HEIGHT : 0,
    };
    const plot = {
      left: 46,
      top: felt.height + stock.height + 10,
      width: size.width - 46 - RIGHT_MARGIN,
      height: size.height - felt.height - stock.height - 82,
    };
    const base = plot.top + plot.height;
    const sums =
      this.flags.frozenSums ?? sumsShown(hand.start, Math.min(a, bars[0]?.first ?? a), bars, passing);
    const x = linearScale(sums, across(plot));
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
    const shares = this.chances.value ? counts.map((count) => count / trials) : [];
    const visited = [hand.start, ...drawn.map((draw) => draw.total)];
    const picture = svg`${renderFelt(felt, handSoFar)}
      ${renderStock(stock, hand, player.step, ace !== "one")}
      ${renderZones(x, plot, a, b)}
      ${model.hidesAnswer ? nothing : renderHistogram(x, plot, { bars, shares, passing, visited })}
      ${model.question.core.ask === "sum" ? renderTarget(x, plot, model.question.terms) : nothing}
      ${renderTicks(x, base + 33, a)}
      ${renderHops(x, plot, visited)}`;
    return html`${renderPicture(size, cardsText.drawDescription(), picture)}
      ${this.flags.render("a", x, sums, base + 40)}${this.flags.render("b", x, sums, base + 40)}`;
  }
}
