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

/** Says so when the problem's own `a` is not on the chart. */
function whereIsA({ a, problem }: Curve): string {
  const yours = `Your a = ${whole(problem.a)} lies`;
  if (problem.a > (a.at(-1) ?? 0)) return `${yours} far to the right of this chart.`;
  return problem.a < (a[0] ?? 0) ? `${yours} to the left of this chart: no card is drawn.` : "";
}

/** The chance of winning against `a`, settling to its limit, and the estimate against trials. */
export class CurveView extends View<CardsModel> {
  override readonly fit = "tall";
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
    return { a: a[index] ?? 0, win: win[index] ?? { value: 0 } };
  }

  get caption(): string {
    const curve = this.curve.latest;
    if (!curve) return "";
    const { a, win } = this.point(curve);
    const b = a + curve.problem.b - curve.problem.a;
    const ending =
      curve.limit === undefined
        ? "all the cards share a factor, so as a grows it need not settle"
        : `as a grows it settles to ${percent(curve.limit)}`;
    return `With a = ${whole(a)} and b = ${whole(b)} the chance of winning is ${percent(win)}; ${ending}.`;
  }

  get rows(): Rows | undefined {
    const curve = this.curve.value;
    return (
      curve &&
      withEstimateColumns(this.lab.model, [
        ["a", "win", "limit"],
        ...Array.from(curve.a, (a, index) => [a, curve.win[index]?.value, curve.limit?.value]),
      ])
    );
  }

  override renderTools() {
    const curve = this.curve.latest;
    return html`<span class="hint">${curve ? whereIsA(curve) : ""}</span>`;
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
        { look: "exact", name: "exact", values: Float64Array.from(curve.win, ({ value }) => value) },
        { look: "limit dashed", name: "limit", values: curve.limit?.value },
      ],
      marker: [a, win.value],
    });
  }
}
