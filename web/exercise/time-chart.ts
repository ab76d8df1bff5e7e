import { html, svg } from "lit";
import { exerciseText } from "../messages/index.ts";
import { across, polyline, renderBottomAxis, upwards } from "../ui/parts/chart.ts";
import { linearScale, logScale } from "../ui/scale.ts";
import { significant } from "../ui/text/format.ts";
import type { Report } from "./report.ts";

const SIZE = { width: 360, height: 210 };
const PLOT = { left: 62, top: 12, width: 278, height: 154 };
/** In milliseconds. A browser's clock cannot tell shorter times apart. */
const SHORTEST = 0.1;

const timeText = (milliseconds: number) =>
  milliseconds < 1000
    ? exerciseText.milliseconds({ time: significant(milliseconds, 2) })
    : exerciseText.seconds({ time: significant(milliseconds / 1000, 2) });

/** Time against size. With time on a log axis, exponential growth is a straight line. */
export function renderTimeChart({ times = [], stoppedAt = 0 }: Report, sizeName: string) {
  const [first, last] = [times[0], times.at(-1)];
  if (!first || !last || first === last) return undefined;
  const longest = Math.max(1, ...times.map(({ milliseconds }) => milliseconds));
  const x = (last.size > 100 ? logScale : linearScale)(
    [first.size, Math.max(last.size, stoppedAt)],
    across(PLOT),
  );
  const y = logScale([SHORTEST, 10 ** Math.ceil(Math.log10(longest))], upwards(PLOT));
  const points = times.map(({ size, milliseconds }) => ({
    x: x(size),
    y: y(Math.max(milliseconds, SHORTEST)),
  }));
  const description = exerciseText.chartDescription({
    name: sizeName,
    firstSize: first.size,
    firstTime: timeText(Math.max(first.milliseconds, SHORTEST)),
    lastSize: last.size,
    lastTime: timeText(last.milliseconds),
  });
  return html`<svg class="time-chart" viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label=${description}>
    ${y.ticks(6).map((tick) => svg`<path class="grid" d="M${PLOT.left},${y(tick)}h${PLOT.width}"/><text class="end" x=${PLOT.left - 5} y=${y(tick) + 4}>${timeText(tick)}</text>`)}
    ${renderBottomAxis(PLOT, x, x.ticks(5).filter(Number.isInteger), exerciseText.sizeAxis({ name: sizeName }))}
    <path class="line" d=${polyline(points)}/>
    ${points.map((point) => svg`<circle cx=${point.x} cy=${point.y} r="3"/>`)}
    <path stroke-dasharray="4" d="M${x(stoppedAt)},${PLOT.top}v${PLOT.height}"/>
    <text class="end" x=${x(stoppedAt) - 5} y=${PLOT.top + PLOT.height - 6}>${exerciseText.stoppedHere()}</text>
  </svg>`;
}
