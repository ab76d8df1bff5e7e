import { html, nothing } from "lit";
import type { Chance, IslandCurve } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { askedChance } from "../../ui/model/question.ts";
import { renderCurveFigure } from "../../ui/parts/curve-figure.ts";
import { CURVE_TRIALS } from "../../ui/parts/estimate-chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { percent } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { sentences } from "../model/words.ts";

/** For one step limit: the asked chance, and the wrong answer that counting paths gives. */
interface Point {
  step: number;
  chance: Chance;
  ratio: Chance | undefined;
}

/** Two charts: the asked chance and the path ratio against steps, and the simulation's estimate against trials. */
export class CurveView extends View<IslandModel> {
  override readonly fit = "tall";
  override readonly chartsSimulation = true;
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
    const values = { ask: this.lab.model.question.ask, steps: point.step, chance: percent(point.chance) };
    return point.ratio
      ? islandText.curvePointWithRatio({ ...values, ratio: percent(point.ratio) })
      : islandText.curvePoint(values);
  }

  get rows(): Rows | undefined {
    if (!this.curve.value) return undefined;
    const { ask } = this.lab.model.question;
    return [
      [islandText.stepsColumn(), islandText.curveChanceColumn({ ask }), islandText.curveRatioColumn({ ask })],
      ...this.points.map(({ step, chance, ratio }) => [step, chance.value, ratio?.value]),
    ];
  }

  override renderTools() {
    const { steps, ratio } = this.curve.latest ?? {};
    const last = steps?.at(-1) ?? 0;
    const notes = sentences(
      last < (this.lab.model.problem?.steps ?? 0) && islandText.curveCovers({ steps: last }),
      steps &&
        ratio &&
        ratio.length < steps.length &&
        (ratio.length > 1
          ? islandText.ratioCovers({ steps: steps[ratio.length - 1] ?? 0 })
          : islandText.noRatio()),
    );
    return steps ? html`<span class="hint">${notes}</span>` : nothing;
  }

  render() {
    const curve = this.curve.latest;
    const { points, point } = this;
    if (!curve || !point) return nothing;
    const ratios = points.flatMap(({ ratio }) => (ratio ? [ratio.value] : []));
    return renderCurveFigure(this.lab, {
      title: islandText.curveTitle({ ask: this.lab.model.question.ask }),
      xLabel: islandText.stepsAxis(),
      firstX: 0,
      xs: curve.steps,
      series: [
        {
          look: "exact",
          name: islandText.trueChance(),
          values: Float64Array.from(points, ({ chance }) => chance.value),
        },
        { look: "wrong dashed", name: islandText.ratioSeries(), values: Float64Array.from(ratios) },
      ],
      marker: [point.step, point.chance.value],
    });
  }
}
