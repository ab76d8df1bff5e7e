import { scaleLinear } from "d3-scale";
import { html, svg } from "lit";
import { asksMean } from "../model/question.ts";
import type { Lab } from "../view.ts";
import {
  across,
  plotArea,
  renderAxes,
  renderMarker,
  renderSeries,
  twoBoxes,
  upwards,
  wholeTicks,
} from "./chart.ts";
import { renderEstimateChart } from "./estimate-chart.ts";

interface Series {
  /** Its CSS classes. */
  look: string;
  name: string;
  /** One value for each x, though they may stop early. A single number draws a horizontal line. */
  values: Float64Array | number | undefined;
}

interface Curve {
  title: string;
  xLabel: string;
  firstX: number;
  xs: Float64Array;
  /** The main one first. */
  series: Series[];
  marker: [x: number, y: number];
}

/** Both labs' curve view: an exact chance against one input, beside the estimate against trials. */
export function renderCurveFigure(
  { size, model }: Lab,
  { title, xLabel, firstX, xs, series, marker }: Curve,
) {
  const [first, second] = twoBoxes(size);
  const plot = plotArea(first);
  const shown = series.filter(({ values }) => values !== undefined);
  const highest = Math.max(
    ...shown.flatMap(({ values }) => (typeof values === "object" ? [...values] : (values ?? 0))),
  );
  const x = scaleLinear([firstX, Math.max(xs.at(-1) ?? 0, firstX + 1)], across(plot));
  const y = scaleLinear([0, highest || 1], upwards(plot)).nice();
  const legend = shown.map(({ look, name }): [string, string] => [look, name]);
  function draw({ look, values = 0 }: Series) {
    if (typeof values !== "number") return renderSeries(look, xs, values, x, y);
    return svg`<path class="series ${look}" d="M${plot.left},${y(values)}h${plot.width}"/>`;
  }
  return html`<svg class="picture" width=${size.width} height=${size.height} viewBox="0 0 ${size.width} ${size.height}" role="img"
    aria-label=${model.question.words.curveDescription()}>
    ${svg`${renderAxes(plot, { x, y, xTicks: wholeTicks(x, plot.width), xLabel, showsMeans: asksMean(model.question), title, legend })}
      ${shown.map(draw).reverse()}
      ${renderMarker(plot, x(marker[0]), y(marker[1]))}
      ${renderEstimateChart(model, second)}`}
  </svg>`;
}
