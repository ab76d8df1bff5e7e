import { nothing, svg } from "lit";
import { labText } from "../../messages/index.ts";
import type { Size } from "../geometry.ts";
import { suitsLogAxis, suitsLogHeights } from "../model/curve.ts";
import {
  across,
  plotArea,
  renderBottomAxis,
  renderGridLines,
  renderHeading,
  renderLevel,
  renderMarker,
  renderPicture,
  renderSeries,
  upwards,
  wholeTicks,
} from "../parts/chart.ts";
import { linearScale, logScale, scaleFromZero } from "../scale.ts";
import { SMALLEST_ACCURATE } from "../text/format.ts";

export interface Series {
  /** Its CSS classes. */
  look: string;
  name: string;
  points: { x: number; y: number | undefined }[];
}

interface CurveChart {
  title: string;
  axis: string;
  isMean: boolean;
  /** The main one first. It chooses the scales. */
  series: [Series, ...Series[]];
  limit: number | undefined;
  /** The value that the player is on. */
  chosen: number;
}

export function renderCurveChart(size: Size, { title, axis, isMean, series, limit, chosen }: CurveChart) {
  const plot = plotArea(size);
  const finite = ({ points }: Series) =>
    points.flatMap(({ x, y = Infinity }) => (y < Infinity ? [{ x, y }] : []));
  const main = finite(series[0]);
  const mainHeights = main.map(({ y }) => y);
  const isLogY = suitsLogHeights(mainHeights);
  const isLogX = suitsLogAxis(
    main.map(({ x }) => x),
    mainHeights,
  );
  const hasPlace = (x: number, y: number) =>
    (!isLogX || x > 0) && (!isLogY || y >= SMALLEST_ACCURATE) && y < Infinity;

  const xs = series.flatMap(({ points }) => points.map(({ x }) => x)).filter((x) => !isLogX || x > 0);
  const ys = [...series.flatMap(finite).map(({ y }) => y), limit ?? 0].filter((y) => hasPlace(1, y));
  const first = Math.min(...xs);
  const x = (isLogX ? logScale : linearScale)([first, Math.max(...xs, first + 1)], across(plot));
  const powerOfTen = (round: (exponent: number) => number, height: number) => 10 ** round(Math.log10(height));
  const y = isLogY
    ? logScale(
        [powerOfTen(Math.floor, Math.min(...ys)), powerOfTen(Math.ceil, Math.max(...ys))],
        upwards(plot),
      )
    : scaleFromZero(Math.max(...ys), upwards(plot));
  const place = ({ x: value, y: height = Infinity }: Series["points"][number]) =>
    hasPlace(value, height) ? { x: x(value), y: y(height) } : undefined;

  const legend = series.map(({ look, name }): [string, string] => [look, name]);
  const showsLimit = limit !== undefined && hasPlace(1, limit);
  if (showsLimit) legend.push(["limit dashed", labText.limitLegend()]);
  const named = (name: string, isLog: boolean) => (isLog ? labText.onLogScale({ name }) : name);
  const marked = main.find((point) => point.x === chosen);
  const marker = marked && place(marked);
  return renderPicture(
    size,
    labText.curveDescription({ title, axis }),
    svg`${renderHeading(named(title, isLogY), legend.length > 1 ? legend : [])}${renderGridLines(plot, y, isMean)}
      ${renderBottomAxis(plot, x, wholeTicks(x, plot), named(axis, isLogX))}
      ${showsLimit ? renderLevel("limit dashed", plot, y(limit)) : nothing}
      ${series.map(({ look, points }) => renderSeries(look, plot, points.map(place))).reverse()}
      ${marker ? renderMarker(plot, marker) : nothing}`,
  );
}
