import { scaleLinear, scaleLog } from "d3-scale";
import { nothing, svg } from "lit";
import type { Sample } from "#core";
import { labText } from "../../messages/index.ts";
import type { Box } from "../geometry.ts";
import type { LabModel } from "../model/lab-model.ts";
import { askedSample, asksMean } from "../model/question.ts";
import type { Rows } from "../text/csv.ts";
import { across, plotArea, polyline, renderAxes, upwards } from "./chart.ts";

/** The trials that the Curve view opens with: enough to see the interval narrow. */
export const CURVE_TRIALS = 1000;

const TICK_LABEL_WIDTH = 56;

const askedHistory = ({ sampler, question }: LabModel): Sample[] =>
  sampler.history.map((sample) => askedSample(question, sample));

/** The top of a scale for estimates: 1 for a chance, and twice the exact value for a mean. */
export function estimateRange({ question, asked }: LabModel): number {
  const mean = asksMean(question) ? (asked?.value ?? 0) : 0;
  return mean > 0 && mean < Infinity ? 2 * mean : 1;
}

/** The estimate of what is asked, with its interval, against the number of trials. */
export function renderEstimateChart(model: LabModel, box: Box) {
  const plot = plotArea(box);
  const { trials } = model.sampler;
  const history = askedHistory(model);
  const decades = Math.max(2, Math.ceil(Math.log10(trials || 1)));
  const x = scaleLog([1, 10 ** decades], across(plot));
  const y = scaleLinear([0, estimateRange(model)], upwards(plot)).clamp(true);
  const decadesPerTick = Math.ceil((decades * TICK_LABEL_WIDTH) / plot.width);
  const xTicks = Array.from(
    { length: Math.floor(decades / decadesPerTick) + 1 },
    (_, index) => 10 ** (index * decadesPerTick),
  );
  const pointsOf = (chanceOf: (sample: Sample) => number) =>
    history.map((sample) => ({ x: x(sample.trials), y: y(chanceOf(sample)) }));
  // Out along the top of the interval, and back along its bottom.
  const band = polyline([...pointsOf(({ high }) => high), ...pointsOf(({ low }) => low).reverse()]);
  const estimate = polyline(pointsOf(({ mean }) => mean));
  const exact = model.answer.value && model.asked?.value;
  return svg`${renderAxes(plot, {
    x,
    y,
    xTicks,
    showsMeans: asksMean(model.question),
    xLabel: model.question.words.trialsAxis(),
    title: labText.estimateChartTitle(),
    legend: [
      ["sampled", labText.estimateLegend()],
      ["wide", labText.intervalLegend()],
      ["exact dashed", labText.exactLegend()],
    ],
  })}
    <path class="band" d=${band}/>
    ${exact === undefined ? nothing : svg`<path class="series exact dashed" d="M${plot.left},${y(exact)}h${plot.width}"/>`}
    <path class="series sampled" d=${estimate}/>`;
}

/** The numbers behind the chart. */
export function estimateRows(model: LabModel): Rows {
  return [
    [
      labText.trialsColumn(),
      model.question.words.estimateColumn(),
      labText.intervalLowColumn(),
      labText.intervalHighColumn(),
    ],
    ...askedHistory(model).map(({ trials, mean, low, high }) => [trials, mean, low, high]),
  ];
}
