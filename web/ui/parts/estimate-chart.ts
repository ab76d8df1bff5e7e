import { scaleLinear, scaleLog } from "d3-scale";
import { area, line } from "d3-shape";
import { nothing, svg } from "lit";
import type { Sample } from "#core";
import type { Box } from "../geometry.ts";
import type { LabModel } from "../model/lab-model.ts";
import { askedSample } from "../model/question.ts";
import type { Rows } from "../text/csv.ts";
import { across, plotArea, renderAxes, upwards } from "./chart.ts";

/** Enough for the band to be seen narrowing. */
export const CURVE_TRIALS = 1000;

const askedHistory = ({ sampler, question }: LabModel): Sample[] =>
  sampler.history.map((sample) => askedSample(question, sample));

/** The estimate of the asked chance, with its interval, against the number of trials. */
export function renderEstimateChart(model: LabModel, box: Box) {
  const plot = plotArea(box);
  const { trials } = model.sampler;
  const history = askedHistory(model);
  const decades = Math.max(2, Math.ceil(Math.log10(trials || 1)));
  const x = scaleLog([1, 10 ** decades], across(plot));
  const y = scaleLinear([0, 1], upwards(plot));
  const every = Math.ceil((decades * 56) / plot.width);
  const xTicks = Array.from({ length: Math.floor(decades / every) + 1 }, (_, index) => 10 ** (index * every));
  const band = area<Sample>(
    (sample) => x(sample.trials),
    (sample) => y(sample.low),
    (sample) => y(sample.high),
  );
  const estimate = line<Sample>(
    (sample) => x(sample.trials),
    (sample) => y(sample.hits / sample.trials),
  );
  const exact = model.answer.value && model.asked?.value;
  return svg`${renderAxes(plot, {
    x,
    y,
    xTicks,
    xLabel: model.question.words.trialsAxis(),
    title: "The simulation closes in",
    legend: [
      ["sampled", "estimate"],
      ["wide", "95% interval"],
      ["exact dashed", "exact"],
    ],
  })}
    <path class="band" d=${band(history) ?? ""}/>
    ${exact === undefined ? nothing : svg`<path class="series exact dashed" d="M${plot.left},${y(exact)}h${plot.width}"/>`}
    <path class="series sampled" d=${estimate(history) ?? ""}/>`;
}

/** A curve's rows with the simulation's history in columns beside them. */
export function withEstimateColumns(model: LabModel, [header = [], ...rows]: Rows): Rows {
  const { history } = model.sampler;
  const joined = Array.from({ length: Math.max(rows.length, history.length) }, (_, index) => {
    const sample = history[index];
    return [
      ...header.map((_, column) => rows[index]?.[column]),
      sample?.trials,
      sample && sample.hits / sample.trials,
      sample?.low,
      sample?.high,
    ];
  });
  return [[...header, "trials", "estimate", "interval low", "interval high"], ...joined];
}

/** The numbers behind the chart. */
export function estimateRows(model: LabModel): Rows {
  return [
    ["trials", model.question.words.estimateColumn(), "95% interval from", "to"],
    ...askedHistory(model).map(({ trials, hits, low, high }) => [trials, hits / trials, low, high]),
  ];
}
