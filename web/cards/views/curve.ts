import { html, nothing } from "lit";
import type { CardsCurve } from "#core";
import type { CardsProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { renderCurveFigure } from "../../ui/parts/curve-figure.ts";
import { CURVE_TRIALS, withEstimateColumns } from "../../ui/parts/estimate-chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { percent, whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";

interface Curve extends CardsCurve {
  problem: CardsProblem;
}

/** The chance of winning against `a`, settling to its limit, and the estimate against trials. */
export class CurveView extends View<CardsModel> {
  private readonly curve = this.query<Curve>();

  prepare(problem: CardsProblem) {
    this.curve.need([problem], async (ask) => ({ ...(await ask("cardsCurve", [problem])), problem }));
    this.lab.model.sampler.openWith(CURVE_TRIALS);
  }

  get timeline(): Timeline {
    const curve = this.curve.latest;
    const last = curve?.a.at(-1) ?? 0;
    return { last, noun: "a =", rate: rateFor(last, 4, 10), opensAt: curve?.problem.a };
  }

  /** The last point at or before the player's value of `a`. */
  private point({ a, win }: Curve) {
    const index = Math.max(
      0,
      a.findLastIndex((value) => value <= this.lab.player.step),
    );
    return { a: a[index] ?? 0, win: win[index] ?? 0 };
  }

  get caption(): string {
    const curve = this.curve.latest;
    if (!curve) return "";
    const { a, win } = this.point(curve);
    const sure = "n" in curve.problem && curve.problem.ace === "one";
    const b = a + curve.problem.b - curve.problem.a;
    const ending =
      curve.limit === undefined
        ? "all the cards share a factor, so as a grows it cycles for ever"
        : `as a grows it settles to ${percent({ value: curve.limit, sure })}`;
    return `With a = ${whole(a)} and b = ${whole(b)} the chance of winning is ${percent({ value: win, sure })}; ${ending}.`;
  }

  get rows(): Rows | undefined {
    const curve = this.curve.value;
    return (
      curve &&
      withEstimateColumns(this.lab.model, [
        ["a", "win", "limit"],
        ...Array.from(curve.a, (a, index) => [a, curve.win[index], curve.limit]),
      ])
    );
  }

  override renderTools() {
    const curve = this.curve.latest;
    const isBeyond = curve && curve.problem.a > (curve.a.at(-1) ?? 0);
    return html`<span class="hint">${isBeyond ? `Your a = ${whole(curve.problem.a)} lies far to the right of this chart.` : ""}</span>`;
  }

  render() {
    const curve = this.curve.latest;
    if (!curve) return nothing;
    const { a, win } = this.point(curve);
    const gap = curve.problem.b - curve.problem.a;
    return renderCurveFigure(this.lab, {
      title: "Chance of winning",
      xLabel: `a, keeping b = a ${gap < 0 ? "−" : "+"} ${whole(Math.abs(gap))}`,
      firstX: (curve.a[0] ?? 1) - 1,
      xs: curve.a,
      series: [
        { look: "exact", name: "exact", values: curve.win },
        { look: "limit dashed", name: "limit", values: curve.limit },
      ],
      marker: [a, win],
    });
  }
}
