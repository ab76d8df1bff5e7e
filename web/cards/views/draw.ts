import { scaleLinear } from "d3-scale";
import { html, nothing, svg } from "lit";
import type { Bar, DealtHand } from "#core";
import type { CardsProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { Replay } from "../../ui/model/replay.ts";
import { across } from "../../ui/parts/chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { describeDraw, renderFelt } from "./felt.ts";
import { Flags } from "./flags.ts";
import { renderHistogram, renderHops, renderTicks, renderZones, sumsShown } from "./number-line.ts";

interface Deal extends DealtHand {
  problem: CardsProblem;
}

/** One hand dealt along the number line, under the histogram of many. */
export class DrawView extends View<CardsModel> {
  protected override readonly keepsSecrets = true;
  private readonly bars = this.query<Bar[]>();
  private readonly hand = this.query<Deal>();
  private readonly replay = new Replay(this.lab);
  private readonly flags = new Flags(this.lab);

  prepare(problem: CardsProblem) {
    this.replay.follow(this.lab.player.hasBegun);
    const which = { seed: this.lab.model.seed, trial: this.replay.first };
    this.bars.need([problem], (ask) => ask("cardsHistogram", [problem]));
    this.hand.need([problem, which.seed, which.trial], async (ask) => ({
      ...(await ask("cardsDeal", [problem, which])),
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
      onReplay: () => this.replay.next(1),
    };
  }

  get caption(): string {
    const hand = this.hand.latest;
    if (!hand) return "";
    const { step } = this.lab.player;
    const [a, b] = [hand.problem.a, hand.problem.b].map(whole);
    const draw = hand.draws[step - 1];
    const total = draw?.total ?? hand.start;
    const sum = `${draw?.soft ? "a soft " : ""}${whole(total)}`;
    const opening = draw ? `${describeDraw(draw)}, so the sum is ${sum}` : `The sum starts at ${sum}`;
    if (step < hand.draws.length)
      return `${opening}${total < hand.problem.a ? `, which is below ${a}` : ""}: draw${draw ? " again" : " a card"}.`;
    return `${opening}: drawing stops, and ${hand.win ? `below ${b} it wins` : `at ${b} or more it loses`}.`;
  }

  get rows(): Rows | undefined {
    const { counts } = this.lab.model.sampler;
    const bars = this.bars.value?.map(({ first, last, win, chance }, index) => [
      first,
      last,
      win ? "win" : "lose",
      chance,
      counts[index] ?? 0,
    ]);
    return bars && [["final sum from", "to", "result", "exact chance", "simulated hands"], ...bars];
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
      <button ?disabled=${isEmpty} @click=${() => this.drawCard()}>Draw a card</button>
      <button ?disabled=${isEmpty} @click=${deal}>Deal a hand</button>
    </div>`;
  }

  render() {
    const [hand, bars] = [this.hand.latest, this.bars.latest];
    if (!hand || !bars) return nothing;
    const { size, model, player } = this.lab;
    const { a, b, hand: held = [], ace } = hand.problem;
    const felt = { left: 0, top: 0, width: size.width, height: clamp(size.height * 0.3, 76, 170) };
    const plot = {
      left: 40,
      top: felt.height + 10,
      width: size.width - 54,
      height: size.height - felt.height - 82,
    };
    const base = plot.top + plot.height;
    const sums = this.flags.heldSums ?? sumsShown(hand.start, a, bars);
    const x = scaleLinear(sums, across(plot));
    const drawn = hand.draws.slice(0, player.step);
    const { total = hand.start, soft = false } = drawn.at(-1) ?? {};
    const table = {
      held,
      drawn,
      total,
      soft,
      acesAreSoft: ace !== "one",
      win: drawn.length === hand.draws.length ? hand.win : undefined,
    };
    const { counts, trials } = model.sampler;
    const shares = this.bars.value ? counts.map((count) => count / trials) : [];
    return html`<svg class="picture" width=${size.width} height=${size.height} viewBox="0 0 ${size.width} ${size.height}" role="img"
        aria-label="The cards drawn, and their sum on a line with draw, win and lose zones, under a histogram of final sums. The Data button lists its values.">
        ${svg`${renderFelt(felt, table, () => this.drawCard())}
          ${renderZones(x, plot, a, b)}
          ${model.hidesAnswer ? nothing : renderHistogram(x, plot, bars, shares)}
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
