import { html, nothing } from "lit";
import type { CardsCurve, Chance } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { answerText, askedChance, asksMean, coreKey } from "../../ui/model/question.ts";
import { renderCurveFigure } from "../../ui/parts/curve-figure.ts";
import { CURVE_TRIALS } from "../../ui/parts/estimate-chart.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { historyOf } from "../model/questions.ts";
import { relativeToA } from "../model/words.ts";

interface Curve extends CardsCurve {
  problem: CardsProblem;
}

/** Says so when the problem's own `a` is not on the chart. */
function offChartNote({ a, problem }: Curve): string {
  if (problem.a > (a.at(-1) ?? 0)) return cardsText.aIsRightOfChart({ a: problem.a });
  return problem.a < (a[0] ?? 0) ? cardsText.aIsLeftOfChart({ a: problem.a }) : "";
}

/** Two charts: the asked chance against `a`, with its limit; and the simulated estimate against the hands dealt. */
export class CurveView extends View<CardsModel> {
  override readonly fit = "tall";
  override readonly chartsSimulation = true;
  private readonly curve = this.query<Curve>();

  prepare(problem: CardsProblem) {
    const { question } = this.lab.model;
    this.curve.need([problem, coreKey(question)], async (ask) => ({
      ...(await ask("cardsCurve", [problem, question.core])),
      problem,
    }));
    this.lab.model.sampler.openWith(CURVE_TRIALS);
  }

  get timeline(): Timeline {
    const curve = this.curve.latest;
    const last = curve?.a.at(-1) ?? 0;
    return { first: curve?.a[0], last, unit: "a", rate: rateFor(last, 4, 10), opensAt: curve?.problem.a };
  }

  private asked(win: Chance): Chance {
    return askedChance(this.lab.model.question, win);
  }

  /** An asked sum moves along with `a`, so the curve names it as "a+2". */
  private curveTerms({ problem }: Curve) {
    const { terms } = this.lab.model.question;
    return { ...terms, target: relativeToA(terms.count - problem.a) };
  }

  /** The last point at or before the player's value of `a`, or else the first. */
  private get point() {
    const curve = this.curve.latest;
    const index = Math.max(0, curve?.a.findLastIndex((value) => value <= this.lab.player.step) ?? 0);
    const [a, win] = [curve?.a[index], curve?.asked[index]];
    return a === undefined || !win ? undefined : { a, chance: this.asked(win) };
  }

  get caption(): string {
    const [curve, point] = [this.curve.latest, this.point];
    if (!curve || !point) return "";
    const { a, chance } = point;
    const { question } = this.lab.model;
    const moved = a - curve.problem.a;
    const withoutLimit =
      historyOf(curve.problem, question) === "none" && !asksMean(question) ? "cycles" : "none";
    return cardsText.curveCaption({
      ...question.terms,
      target: whole(question.terms.count + moved),
      point: a === this.lab.player.step ? "chosen" : "nearby",
      a,
      b: Math.max(curve.problem.b + moved, 0),
      chance: answerText(question, chance),
      trend: curve.limit ? "settles" : withoutLimit,
      limit: curve.limit ? answerText(question, this.asked(curve.limit)) : "",
    });
  }

  get rows(): Rows | undefined {
    const curve = this.curve.value;
    if (!curve) return undefined;
    const gap = curve.problem.b - curve.problem.a;
    const limit = curve.limit && this.asked(curve.limit).value;
    const chances = curve.asked.map((win) => this.asked(win).value);
    return [
      ["a", "b", cardsText.curveColumn(this.curveTerms(curve)), cardsText.limitColumn()],
      ...Array.from(curve.a, (a, index) => [a, a + gap, chances[index], limit]),
    ];
  }

  override renderTools() {
    const curve = this.curve.latest;
    return html`<span class="hint">${curve ? offChartNote(curve) : ""}</span>`;
  }

  render() {
    const [curve, point] = [this.curve.latest, this.point];
    if (!curve || !point) return nothing;
    const gap = curve.problem.b - curve.problem.a;
    return renderCurveFigure(this.lab, {
      title: cardsText.curveTitle(this.curveTerms(curve)),
      xLabel: cardsText.curveAxis({ formula: `b = a ${gap < 0 ? "−" : "+"} ${whole(Math.abs(gap))}` }),
      firstX: (curve.a[0] ?? 1) - 1,
      xs: curve.a,
      series: [
        {
          look: "exact",
          name: cardsText.exactLegend(),
          values: Float64Array.from(curve.asked, (win) => this.asked(win).value),
        },
        {
          look: "limit dashed",
          name: cardsText.limitLegend(),
          values: curve.limit && this.asked(curve.limit).value,
        },
      ],
      marker: [point.a, point.chance.value],
    });
  }
}
