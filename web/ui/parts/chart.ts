import { html, svg } from "lit";
import { type Box, clamp, type Point, type Size } from "../geometry.ts";
import type { Interval, Scale } from "../scale.ts";
import { axisNumber, percentTick, significant } from "../text/format.ts";

/** Chinese characters and their punctuation, which are nearly twice as wide as a Latin letter. */
const WIDE = /[\u3000-\u9fff\uff00-\uff60]/g;

/** An estimate, in pixels, for the usual small text. SVG text cannot be measured before it is drawn. */
export const textWidth = (text: string): number => 7 * text.length + 6.5 * (text.match(WIDE)?.length ?? 0);

/** A picture that fills the figure, and that a screen reader knows by its `description`. */
export const renderPicture = ({ width, height }: Size, description: string, contents: unknown) =>
  html`<svg class="picture" width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label=${description}>${contents}</svg>`;

/** The plot area of a chart that has a title, a legend and labelled axes around it. */
export const plotArea = ({ width, height }: Size): Box => ({
  left: 62,
  top: 56,
  width: width - 86,
  height: height - 98,
});

/** The pixel ranges of a horizontal and a vertical scale. SVG counts y downwards, so the second is reversed. */
export const across = ({ left, width }: Box): Interval => [left, left + width];
export const upwards = ({ top, height }: Box): Interval => [top + height, top];

export const wholeTicks = (x: Scale, { width }: Size): number[] =>
  x.ticks(Math.max(2, Math.floor(width / 90))).filter(Number.isInteger);

/** A tick's label: a percentage, or a plain number for a mean. */
export const answerTick = (value: number, isMean: boolean): string => {
  if (!isMean) return percentTick(value);
  return value >= 1e6 ? axisNumber(value) : significant(value, 6);
};

/** The CSS classes and the name of each series. */
export type Legend = [look: string, name: string][];

export function renderHeading(title: string, legend: Legend) {
  let keyLeft = 4;
  const keys = legend.map(([series, name]) => {
    const left = keyLeft;
    keyLeft += 30 + 0.9 * textWidth(name);
    return svg`<path class="series ${series}" d="M${left},33h18"/><text x=${left + 22} y="37">${name}</text>`;
  });
  return svg`<text class="title" x="4" y="16">${title}</text>${keys}`;
}

/** The axis along the bottom of `plot`, with its name under it. */
export function renderBottomAxis(plot: Box, x: Scale, ticks: number[], name: string, label = axisNumber) {
  const bottom = plot.top + plot.height;
  const renderTick = (tick: number) => {
    const half = 0.58 * textWidth(label(tick));
    // A label at the end of the axis moves in, so that the picture's edge does not cut it.
    const middle = clamp(x(tick), half, plot.left + plot.width + Math.min(plot.left, 22) - half);
    return svg`<path class="axis" d="M${x(tick)},${bottom}v4"/><text class="middle" x=${middle} y=${bottom + 18}>${label(tick)}</text>`;
  };
  return svg`<path class="axis" d="M${plot.left},${bottom}h${plot.width}"/>${ticks.map(renderTick)}
    <text class="middle" x=${plot.left + plot.width / 2} y=${bottom + 36}>${name}</text>`;
}

/** Lines across `plot`, labelled at its left with chances or means. */
export const renderGridLines = (plot: Box, y: Scale, isMean = false) =>
  y.ticks(Math.max(2, plot.height / 60)).map(
    (tick) => svg`<path class="grid" d="M${plot.left},${y(tick)}h${plot.width}"/>
      <text class="end" x=${plot.left - 5} y=${y(tick) + 4}>${answerTick(tick, isMean)}</text>`,
  );

/** The SVG path of straight lines through `points`, broken at any that is missing. Three decimal places keep a file short. */
export const polyline = (points: (Point | undefined)[]): string =>
  points
    .map((point, index) =>
      point
        ? `${points[index - 1] ? "L" : "M"}${Number(point.x.toFixed(3))},${Number(point.y.toFixed(3))}`
        : "",
    )
    .join("");

/** A line through the points, with a dot on each while there are few. */
export function renderSeries(look: string, plot: Box, points: (Point | undefined)[]) {
  // A line of no length with round ends is drawn as a dot.
  const dots =
    plot.width / points.length > 9 ? points.map((point) => (point ? `M${point.x},${point.y}h0` : "")) : [];
  return svg`<path class="series ${look}" d=${polyline(points)}/><path class="series dots ${look}" d=${dots.join("")}/>`;
}

export const renderLevel = (look: string, plot: Box, y: number) =>
  svg`<path class="series ${look}" d="M${plot.left},${y}h${plot.width}"/>`;

/** Circles the point that the player is on, with a dashed line down to the axis. */
export const renderMarker = (plot: Box, { x, y }: Point) =>
  svg`<path class="axis dashed" d="M${x},${plot.top + plot.height}V${y}"/><circle class="marker" cx=${x} cy=${y} r="6"/>`;
