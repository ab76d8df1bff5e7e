import type { ScaleContinuousNumeric } from "d3-scale";
import { svg } from "lit";
import type { Box, Point, Size } from "../geometry.ts";
import { axisNumber, percentTick } from "../text/format.ts";

export type Scale = ScaleContinuousNumeric<number, number>;

/** The plot area of a chart that has a title, a legend and labelled axes around it. */
export const plotArea = ({ left, top, width, height }: Box): Box => ({
  left: left + 58,
  top: top + 52,
  width: width - 80,
  height: height - 96,
});

/** The pixel ranges of a horizontal and a vertical scale. SVG counts y downwards, so the second is reversed. */
export const across = ({ left, width }: Box) => [left, left + width];
export const upwards = ({ top, height }: Box) => [top + height, top];

export const wholeTicks = (x: Scale, width: number): number[] =>
  x.ticks(Math.max(2, Math.floor(width / 80))).filter(Number.isInteger);

interface Axes {
  x: Scale;
  y: Scale;
  xTicks: number[];
  xLabel: string;
  /** Whether the vertical axis holds plain numbers, and not percentages. */
  showsMeans?: boolean;
  /** Names the vertical axis, and so the chart. */
  title: string;
  /** The CSS classes and the name of each series. */
  legend: [string, string][];
}

export function renderAxes(plot: Box, { x, y, xTicks, xLabel, showsMeans, title, legend }: Axes) {
  const bottom = plot.top + plot.height;
  let keyLeft = plot.left - 46;
  const keys = legend.map(([series, name]) => {
    const left = keyLeft;
    keyLeft += 34 + 6.3 * name.length;
    return svg`<path class="series ${series}" d="M${left},${plot.top - 18}h18"/><text x=${left + 23} y=${plot.top - 14}>${name}</text>`;
  });
  return svg`<text class="title" x=${plot.left - 46} y=${plot.top - 34}>${title}</text>${keys}
    ${y.ticks(Math.max(3, plot.height / 60)).map(
      (tick) => svg`
      <path class="grid" d="M${plot.left},${y(tick)}h${plot.width}"/>
      <text class="end" x=${plot.left - 6} y=${y(tick) + 4}>${(showsMeans ? axisNumber : percentTick)(tick)}</text>`,
    )}
    <path class="axis" d="M${plot.left},${bottom}h${plot.width}"/>
    ${xTicks.map((tick) => svg`<path class="axis" d="M${x(tick)},${bottom}v4"/><text class="middle" x=${x(tick)} y=${bottom + 18}>${axisNumber(tick)}</text>`)}
    <text class="middle" x=${plot.left + plot.width / 2} y=${bottom + 36}>${xLabel}</text>`;
}

/** The SVG path of straight lines through `points`. Three decimal places keep an exported file short. */
export const polyline = (points: Point[]): string =>
  points
    .map(({ x, y }, index) => `${index ? "L" : "M"}${Number(x.toFixed(3))},${Number(y.toFixed(3))}`)
    .join("");

/** A line through the points, with a dot on each while there is room. */
export function renderSeries(
  series: string,
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
  x: Scale,
  y: Scale,
) {
  const points = Array.from(ys, (value, index) => ({ x: x(xs[index] ?? 0), y: y(value) }));
  const spacing = (points[1]?.x ?? Infinity) - (points[0]?.x ?? 0);
  // A line of no length with round ends is drawn as a dot.
  const dots = spacing > 9 ? points.map((point) => `M${point.x},${point.y}h0`).join("") : "";
  return svg`<path class="series ${series}" d=${polyline(points)}/><path class="series dots ${series}" d=${dots}/>`;
}

/** Two charts side by side, or one above the other when the room is narrow. */
export function twoBoxes({ width, height }: Size): [Box, Box] {
  const box = (place: number) =>
    width < 600
      ? { left: 0, top: (place * height) / 2, width, height: height / 2 }
      : { left: (place * width) / 2, top: 6, width: width / 2, height: height - 10 };
  return [box(0), box(1)];
}

/** Circles the point that the player is on, with a dashed line down to the axis. */
export const renderMarker = (plot: Box, x: number, y: number) =>
  svg`<path class="axis dashed" d="M${x},${plot.top + plot.height}V${y}"/><circle class="marker" cx=${x} cy=${y} r="6"/>`;
