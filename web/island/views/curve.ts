import { html, nothing } from "lit";
import type { Chance, IslandCurve } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { askedChance } from "../../ui/model/question.ts";
import { renderCurveFigure } from "../../ui/parts/curve-figure.ts";
import { CURVE_TRIALS } from "../../ui/parts/estimate-chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { counted, percent, whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";

/** The asked chance for one step limit, and what counting paths makes of it. */
interface Point {
  step: number;
  chance: Chance;
  ratio: Chance | undefined;
}

/** The asked chance against steps with the path ratio for contrast, and the estimate against trials. */
export class CurveView extends View<IslandModel> {
  override readonly fit = "tall";
  private readonly curve = this.query<IslandCurve>();

  prepare(problem: IslandProblem) {
    this.curve.need([problem], (ask) => ask("islandCurve", [problem]));
    this.lab.model.sampler.openWith(CURVE_TRIALS);
  }

  get timeline(): Timeline {
    const last = this.curve.latest?.steps.at(-1) ?? 0;
    return { last, unit: "step", rate: rateFor(last, 2, 8), opensAt: Infinity };
  }

  private get points(): Point[] {
    const { steps = [], death = [], ratio = [] } = this.curve.latest ?? {};
    const { question } = this.lab.model;
    return death.map((chance, index) => ({
      step: steps[index] ?? 0,
      chance: askedChance(question, chance),
      ratio: ratio[index] && askedChance(question, ratio[index]),
    }));
  }

  /** The last point at or before the player's step. */
  private get point(): Point | undefined {
    return this.points.findLast(({ step }) => step <= this.lab.player.step);
  }

  get caption(): string {
    const { point } = this;
    if (!point) return "";
    const { event, isOpposite } = this.lab.model.question;
    const contrast = point.ratio ? `, while counting paths would say ${percent(point.ratio)}` : "";
    return `${isOpposite ? "For" : "Within"} ${counted(point.step, "step")} the chance of ${event} is ${percent(point.chance)}${contrast}.`;
  }

  get rows(): Rows | undefined {
    if (!this.curve.value) return undefined;
    const { event } = this.lab.model.question;
    return [
      ["steps", `chance of ${event}`, `path ratio for ${event} (wrong)`],
      ...this.points.map(({ step, chance, ratio }) => [step, chance.value, ratio?.value]),
    ];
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
    const { points, point } = this;
    if (!curve || !point) return nothing;
    const ratios = points.flatMap(({ ratio }) => (ratio ? [ratio.value] : []));
    return renderCurveFigure(this.lab, {
      title: `Chance of ${this.lab.model.question.event}`,
      xLabel: "steps allowed",
      firstX: 0,
      xs: curve.steps,
      series: [
        {
          look: "exact",
          name: "true chance",
          values: Float64Array.from(points, ({ chance }) => chance.value),
        },
        { look: "wrong dashed", name: "path ratio (wrong)", values: Float64Array.from(ratios) },
      ],
      marker: [point.step, point.chance.value],
    });
  }
}
