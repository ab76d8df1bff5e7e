import { html, nothing } from "lit";
import type { Chance, IslandCurve } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { answerText, askedChance, coreKey } from "../../ui/model/question.ts";
import { renderCurveFigure } from "../../ui/parts/curve-figure.ts";
import { CURVE_TRIALS } from "../../ui/parts/estimate-chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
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
    const { question } = this.lab.model;
    this.curve.need([problem, coreKey(question)], (ask) => ask("islandCurve", [problem, question.core]));
    this.lab.model.sampler.openWith(CURVE_TRIALS);
  }

  get timeline(): Timeline {
    const last = this.curve.latest?.steps.at(-1) ?? 0;
    return { last, unit: "step", rate: rateFor(last, 2, 8), opensAt: Infinity };
  }

  private get points(): Point[] {
    const { steps = [], asked = [], ratio = [] } = this.curve.latest ?? {};
    const { question } = this.lab.model;
    return asked.map((chance, index) => ({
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
    const { question } = this.lab.model;
    return sentences(
      islandText.curvePoint({
        ...question.terms,
        steps: point.step,
        chance: answerText(question, point.chance),
      }),
      point.ratio && islandText.countingWouldSay({ ratio: answerText(question, point.ratio) }),
    );
  }

  get rows(): Rows | undefined {
    if (!this.curve.value) return undefined;
    const { terms } = this.lab.model.question;
    return [
      [islandText.stepsColumn(), islandText.curveChanceColumn(terms), islandText.curveRatioColumn(terms)],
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
      title: islandText.curveTitle(this.lab.model.question.terms),
      xLabel: islandText.stepsAxis(),
      firstX: 0,
      xs: curve.steps,
      series: [
        {
          look: "exact",
          name: islandText.trueSeries(this.lab.model.question.terms),
          values: Float64Array.from(points, ({ chance }) => chance.value),
        },
        {
          look: "wrong dashed",
          name: islandText.ratioSeries(this.lab.model.question.terms),
          values: Float64Array.from(ratios),
        },
      ],
      marker: [point.step, point.chance.value],
    });
  }
}
