import { nothing, svg } from "lit";
import type { Chance, Sample } from "#core";
import { labText } from "../../messages/index.ts";
import { clamp } from "../geometry.ts";
import type { LabModel } from "../model/lab-model.ts";
import { asksMean } from "../model/question.ts";
import {
  across,
  answerTick,
  type Legend,
  plotArea,
  polyline,
  renderBottomAxis,
  renderGridLines,
  renderHeading,
  renderLevel,
  renderPicture,
  renderSeries,
  upwards,
} from "../parts/chart.ts";
import { estimateRange } from "../parts/sample.ts";
import { linearScale, logScale } from "../scale.ts";
import type { Lab } from "../view.ts";

/** An exact mean is rounded, and an interval has no width if all its trials were alike. This much is no miss. */
const ROUNDING = 1e-9;

export const covers = ({ low, high }: Sample, { value }: Chance): boolean =>
  low <= value * (1 + ROUNDING) && value * (1 - ROUNDING) <= high;

/** The exact values to mark: this problem's, and the pinned one's. */
function exactValues({ asked, pinned }: LabModel) {
  const marks = [
    { look: "exact", name: labText.exactLegend(), value: asked?.value },
    { look: "pinned dashed", name: labText.pinnedLegend(), value: pinned?.asked?.value },
  ];
  return marks.flatMap(({ value = Infinity, ...mark }) => (value < Infinity ? [{ ...mark, value }] : []));
}

/** The estimate, with its interval, against the number of trials. `interval` names the last one. */
export function renderConvergence(
  { model, size }: Lab,
  history: Sample[],
  interval = labText.intervalLegend(),
) {
  const { question, sampler } = model;
  const plot = plotArea(size);
  const exact = exactValues(model);
  const top = Math.max(estimateRange(model), ...exact.map(({ value }) => value));
  const x = logScale([1, Math.max(sampler.target, 10)], across(plot));
  const y = linearScale([0, top], upwards(plot));
  const pointsOf = (part: "low" | "high" | "mean") =>
    history.map((sample) => ({ x: x(sample.trials), y: y(Math.min(sample[part], top)) }));
  // Out along the top of the interval, and back along its bottom.
  const band = polyline([...pointsOf("high"), ...pointsOf("low").reverse()]);
  const legend: Legend = [
    ["wide", size.width > 600 ? interval : labText.intervalLegend()],
    ...exact.map(({ look, name }): Legend[number] => [look, name]),
  ];
  const axisName = labText.onLogScale({ name: question.words.trialsAxis() });
  return renderPicture(
    size,
    labText.convergenceDescription(),
    svg`${renderHeading(question.words.title(), legend)}${renderGridLines(plot, y, asksMean(question))}
      ${renderBottomAxis(plot, x, x.ticks(plot.width / 80), axisName)}
      <path class="band" d=${band}/>
      ${exact.map(({ look, value }) => renderLevel(look, plot, y(value)))}
      ${renderSeries("sampled", plot, pointsOf("mean"))}`,
  );
}

/** The intervals of the first `count` samples, one under another, around a line at the exact value. */
export function renderIntervals({ model, size }: Lab, samples: Sample[], count: number) {
  const { question, asked } = model;
  const plot = { left: 22, top: 48, width: size.width - 44, height: size.height - 90 };
  const exact = exactValues(model);
  const ends = [...samples.flatMap(({ low, high }) => [low, high]), ...exact.map(({ value }) => value)];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = (most - least) / 12 || 0.05;
  const x = linearScale(
    [Math.max(least - margin, 0), Math.min(most + margin, asksMean(question) ? Infinity : 1)],
    across(plot),
  );
  const pitch = (plot.height - 4) / samples.length;
  const isMiss = (sample: Sample) => asked !== undefined && !covers(sample, asked);
  function renderInterval(sample: Sample, row: number) {
    const y = plot.top + (row + 0.5) * pitch;
    const [low, high] = [x(sample.low), x(sample.high)];
    // The cross stands at the end that is further from the exact value.
    const crossAt = sample.mean < (asked?.value ?? 0) ? low - 9 : high + 9;
    return svg`<path class="sample-interval ${isMiss(sample) ? "miss" : ""}" stroke-width=${clamp(0.6 * pitch, 1, 4)} d="M${low},${y}H${high}"/>
      ${isMiss(sample) ? svg`<path class="series wrong" d="M${crossAt - 3.5},${y - 3.5}l7,7m0,-7l-7,7"/>` : nothing}`;
  }
  const shown = samples.slice(0, count);
  const legend: Legend = [
    ["sampled", labText.intervalLegend()],
    ...exact.map(({ look, name }): Legend[number] => [look, name]),
  ];
  const title = labText.missCount({ misses: shown.filter(isMiss).length, samples: shown.length });
  const label = (tick: number) => answerTick(tick, asksMean(question));
  return renderPicture(
    size,
    labText.intervalsDescription(),
    svg`${renderHeading(title, legend)}${renderBottomAxis(plot, x, x.ticks(plot.width / 110), question.words.title(), label)}
      ${shown.map(renderInterval)}
      ${exact.map(({ look, value }) => svg`<path class="series ${look}" d="M${x(value)},${plot.top - 4}v${plot.height + 4}"/>`)}`,
  );
}
