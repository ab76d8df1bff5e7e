import { html, nothing } from "lit";
import type { IslandCurve } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { renderCurveFigure } from "../../ui/parts/curve-figure.ts";
import { CURVE_TRIALS, withEstimateColumns } from "../../ui/parts/estimate-chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { counted, percent, whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { chanceAt } from "../model/words.ts";

/** Death against steps with the path ratio for contrast, and the estimate against trials. */
export class CurveView extends View<IslandModel> {
  override readonly fit = "tall";
  private readonly curve = this.query<IslandCurve>();

  prepare(problem: IslandProblem) {
    this.curve.need([problem], (ask) => ask("islandCurve", [problem]));
    this.lab.model.sampler.openWith(CURVE_TRIALS);
  }

  get timeline(): Timeline {
    const last = this.curve.latest?.steps.at(-1) ?? 0;
    return { last, noun: "Step", rate: rateFor(last, 2, 8), opensAt: Infinity };
  }

  /** The last point at or before the player's step. */
  private get point() {
    const { steps, death, ratio } = this.curve.latest ?? {};
    const index = steps?.findLastIndex((step) => step <= this.lab.player.step) ?? 0;
    return { step: steps?.[index] ?? 0, death: death?.[index] ?? 0, ratio: ratio?.[index] };
  }

  get caption(): string {
    if (!this.curve.latest) return "";
    const { step, death, ratio } = this.point;
    // Lopsided weights can bring the chance within rounding of 1 in a step or two.
    const isRounded = death === 1 && Array.isArray(this.lab.model.problem?.moves);
    const chance = isRounded ? { value: death, sure: false } : chanceAt(step, death);
    const contrast =
      ratio === undefined ? "" : `, while counting paths would say ${percent(chanceAt(step, ratio))}`;
    return `Within ${counted(step, "step")} the chance of falling in is ${percent(chance)}${contrast}.`;
  }

  get rows(): Rows | undefined {
    const curve = this.curve.value;
    if (!curve) return undefined;
    const points = Array.from(curve.steps, (step, index) => [step, curve.death[index], curve.ratio[index]]);
    return withEstimateColumns(this.lab.model, [["steps", "death", "path ratio"], ...points]);
  }

  override renderTools() {
    const { steps, ratio } = this.curve.latest ?? {};
    const last = steps?.at(-1) ?? 0;
    const notes = [
      last < (this.lab.model.problem?.steps ?? 0) && `The curve covers the first ${counted(last, "step")}.`,
      steps &&
        ratio &&
        ratio.length < steps.length &&
        (ratio.length > 1
          ? `Paths are counted for ${whole(steps[ratio.length - 1] ?? 0)} steps only.`
          : "There are too many paths to count."),
    ];
    return steps ? html`<span class="hint">${notes.filter(Boolean).join(" ")}</span>` : nothing;
  }

  render() {
    const curve = this.curve.latest;
    if (!curve) return nothing;
    const { step, death } = this.point;
    return renderCurveFigure(this.lab, {
      title: "Chance of falling in",
      xLabel: "steps allowed",
      firstX: 0,
      xs: curve.steps,
      series: [
        { look: "exact", name: "true chance", values: curve.death },
        { look: "wrong dashed", name: "path ratio (wrong)", values: curve.ratio },
      ],
      marker: [step, death],
    });
  }
}
