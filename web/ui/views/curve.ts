import { html, nothing } from "lit";
import type { Chance } from "#core";
import { labText } from "../../messages/index.ts";
import type { Curve, CurveInput } from "../model/curve.ts";
import type { LabModel } from "../model/lab-model.ts";
import { rateFor, type Timeline } from "../model/player.ts";
import { answerText, askedChance, asksMean } from "../model/question.ts";
import { selectField } from "../parts/fields.ts";
import { pinButton } from "../parts/pin.ts";
import type { Rows } from "../text/csv.ts";
import { axisNumber } from "../text/format.ts";
import { sentences } from "../text/sentences.ts";
import { View } from "../view.ts";
import { renderCurveChart, type Series } from "./curve-chart.ts";

type ProblemOf<Model extends LabModel> = NonNullable<Model["problem"]>;

/** What is asked, against one input that the reader picks. Each lab says which inputs it has. */
export abstract class CurveViewBase<Model extends LabModel> extends View<Model> {
  protected readonly curve = this.query<Curve & { input: CurveInput<ProblemOf<Model>> }>();
  private readonly pinnedCurve = this.query<Curve | undefined>();

  /** The usual one first. */
  protected abstract inputsOf(
    problem: ProblemOf<Model>,
  ): [CurveInput<ProblemOf<Model>>, ...CurveInput<ProblemOf<Model>>[]];
  protected abstract inputName(name: string): string;

  /** The wrong line to draw beside the true one, if the reader has asked for one. */
  protected get countedName(): string | undefined {
    return undefined;
  }

  protected renderOwnTools(): unknown {
    return nothing;
  }

  /** An input that this problem lacks, such as the size of a map, gives way to the usual one. */
  private inputFor(problem: ProblemOf<Model>) {
    const inputs = this.inputsOf(problem);
    const wanted = this.lab.model.settings.against?.trim().toLowerCase();
    return inputs.find(({ name }) => name === wanted) ?? inputs[0];
  }

  prepare(problem: ProblemOf<Model>) {
    const { question, pinned, settings } = this.lab.model;
    const inputs = [problem, question, settings.against];
    this.curve.need(inputs, async (ask) => {
      const input = this.inputFor(problem);
      return { ...(await input.fetch(ask, problem, question)), input };
    });
    const other = pinned?.answer.value && (pinned.problem as ProblemOf<Model>);
    this.pinnedCurve.need([...inputs, other], async (ask) => {
      const input = this.inputFor(problem);
      // A pinned problem that lacks the input, or is too large for a curve, still has its answer in the card.
      if (!other || this.inputFor(other).name !== input.name) return undefined;
      return input.fetch(ask, other, question).catch(() => undefined);
    });
  }

  get timeline(): Timeline {
    const curve = this.curve.latest;
    const stops = curve?.values.filter((_, index) => curve.answers[index]) ?? [];
    const label =
      curve &&
      this.point &&
      labText.inputValue({ input: this.inputName(curve.input.name), value: axisNumber(this.point.value) });
    return {
      first: stops[0],
      last: stops.at(-1) ?? 0,
      stops,
      label,
      unit: "value",
      rate: rateFor(stops.length, 2, 8),
      opensAt: curve?.input.own,
    };
  }

  private asked(found: Chance): Chance {
    return askedChance(this.lab.model.question, found);
  }

  /** The last point at or before the player's value, or else the first. */
  protected get point() {
    const { values = [], answers = [], input } = this.curve.latest ?? {};
    const points = values.flatMap((value, index) => {
      const found = answers[index];
      return found ? [{ value, index, answer: this.asked(found) }] : [];
    });
    const wanted = this.lab.player.wanted ?? input?.own ?? 0;
    return points.findLast(({ value }) => value <= wanted) ?? points[0];
  }

  get caption(): string {
    const [curve, pinned, point] = [this.curve.latest, this.pinnedCurve.latest, this.point];
    if (!curve || !point) return "";
    const text = (found: Chance) => answerText(this.lab.model.question, this.asked(found));
    const counted = this.countedName !== undefined && curve.counted?.[point.index];
    const other = pinned?.answers[pinned.values.indexOf(point.value)];
    return sentences(
      curve.input.describe(point.value, answerText(this.lab.model.question, point.answer), curve),
      counted && labText.countingWouldSay({ ratio: text(counted) }),
      other && labText.pinnedWouldGive({ answer: text(other) }),
    );
  }

  private seriesOf(curve: Curve): [Series, ...Series[]] {
    const line = (look: string, name: string, values: number[], answers: Curve["answers"]) => ({
      look,
      name,
      points: answers.map((found, index) => ({ x: values[index] ?? 0, y: found && this.asked(found).value })),
    });
    const [pinned, { countedName }] = [this.pinnedCurve.latest, this];
    return [
      line("exact", pinned ? labText.currentLegend() : labText.exactLegend(), curve.values, curve.answers),
      ...(pinned ? [line("pinned dashed", labText.pinnedLegend(), pinned.values, pinned.answers)] : []),
      ...(countedName && curve.counted
        ? [line("wrong dashed", countedName, curve.values, curve.counted)]
        : []),
    ];
  }

  /** One row for each point of each line. */
  private get table() {
    const curve = this.curve.value;
    if (!curve || this.pinnedCurve.status === "working") return undefined;
    return this.seriesOf(curve).flatMap(({ look, name, points }) =>
      points
        .filter(({ y }) => y !== undefined)
        .map(({ x, y }) => ({
          cells: [x, y === Infinity ? labText.meanInfinite() : y, name],
          isPinned: look.includes("pinned"),
        })),
    );
  }

  get rows(): Rows | undefined {
    const { table } = this;
    const input = this.curve.value?.input;
    const title = input?.title?.() ?? this.lab.model.question.words.title();
    return table && [[input?.axis(), title, labText.seriesColumn()], ...table.map(({ cells }) => cells)];
  }

  override sourceOf(row: number) {
    return this.table?.[row]?.isPinned ? { problem: this.lab.model.pinned?.problem } : {};
  }

  override renderTools() {
    const { lab } = this;
    const problem = lab.model.problem as ProblemOf<Model> | undefined;
    if (!problem || lab.model.error) return nothing;
    const menu = {
      name: "against",
      label: labText.against(),
      text: this.inputFor(problem).name,
      change: (against: string) => lab.edit({ against, step: undefined }),
    };
    const choices = this.inputsOf(problem).map(({ name }) => ({ value: name, label: this.inputName(name) }));
    return html`${selectField(lab, menu, choices)}<div class="actions">${this.renderOwnTools()}${pinButton(lab)}</div>`;
  }

  render() {
    const [curve, point] = [this.curve.latest, this.point];
    if (!curve || !point) return nothing;
    const { question } = this.lab.model;
    return renderCurveChart(this.lab.size, {
      title: curve.input.title?.() ?? question.words.title(),
      axis: curve.input.axis(),
      isMean: asksMean(question),
      series: this.seriesOf(curve),
      limit: curve.limit && this.asked(curve.limit).value,
      chosen: point.value,
    });
  }
}
