import { scaleLinear } from "d3-scale";
import { nothing, svg } from "lit";
import type { Bar } from "#core";
import { type Box, clamp } from "../../ui/geometry.ts";
import type { Scale } from "../../ui/parts/chart.ts";
import { axisNumber, percentTick, significant, whole } from "../../ui/text/format.ts";
import { besideA } from "../model/words.ts";

/** The sums shown: from the start if that leaves the bars room, else only the approach to `a`. */
export function sumsShown(start: number, a: number, bars: Bar[]): [number, number] {
  const last = bars.at(-1)?.last ?? a;
  const span = Math.max(last - a + 1, 6);
  return [
    Math.max(Math.min(start, a), a - Math.max(3 * span, 24)) - 0.5,
    Math.max(last + Math.max(1, Math.round(span / 20)), 6) + 0.5,
  ];
}

export function renderZones(x: Scale, plot: Box, a: number, b: number) {
  const [left = 0, right = 0] = x.range();
  const edge = (sum: number) => clamp(x(sum - 0.5), left, right);
  const zones = [
    { name: "draw", from: left, to: edge(a) },
    { name: "win", from: edge(a), to: edge(Math.max(a, b)) },
    { name: "lose", from: edge(Math.max(a, b)), to: right },
  ];
  const base = plot.top + plot.height;
  return zones
    .filter(({ from, to }) => to > from)
    .map(
      ({
        name,
        from,
        to,
      }) => svg`<rect class="zone ${name}" x=${from} y=${plot.top} width=${to - from} height=${plot.height}/>
      <rect class="strip ${name}" x=${from} y=${base} width=${to - from} height="18"/>
      ${to - from > 7 * name.length ? svg`<text class="strip-name middle" x=${(from + to) / 2} y=${base + 13}>${name}</text>` : nothing}`,
    );
}

export function renderTicks(x: Scale, y: number, a: number) {
  const [left = 0, right = 0] = x.range();
  const [least = 0, most = 0] = x.domain();
  const origin = a > 99_999 && least > 0 ? a : 0;
  const label = (sum: number) => (origin === 0 ? axisNumber(sum) : besideA(sum, axisNumber));
  const room =
    12 + 7 * Math.max(label(Math.ceil(least) - origin).length, label(Math.floor(most) - origin).length);
  const count = (right - left) / room;
  const ticks = scaleLinear([least - origin, most - origin], [0, 1]).ticks(
    most - least <= count ? most - least : count / 1.5,
  );
  return ticks
    .filter(Number.isInteger)
    .map((tick) => svg`<text class="middle" x=${x(tick + origin)} y=${y}>${label(tick)}</text>`);
}

/** An arrowhead on a bar that is taller than the chart, with its true share where that fits. */
function renderOverflow(middle: number, top: number, width: number, share: number) {
  const half = clamp(width / 2, 3, 7);
  const text = `${significant(100 * share, 2)}%`;
  return svg`<path class="overflow" d="M${middle - half},${top - 1}l${half},-7l${half},7z"><title>${text}, off the top of the chart</title></path>
    ${width >= 7 * text.length ? svg`<text class="overflow-share middle" x=${middle} y=${top + 13}>${text}</text>` : nothing}`;
}

/** Simulated shares as solid bars, under the exact chances as outlines. */
export function renderHistogram(x: Scale, plot: Box, bars: Bar[], shares: number[]) {
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  // The axis follows the exact chances alone, so that it holds still while hands are added.
  const ceiling = Math.min(1, 1.3 * tallest);
  const y = scaleLinear([0, ceiling], [plot.top + plot.height, plot.top + 28]).clamp(true);
  const base = y(0);
  const renderBar = ({ first, last, chance }: Bar, index: number) => {
    const [from, to] = [x(first - 0.5), x(last + 0.5)];
    const gap = Math.min(3, (to - from) / 8);
    const inset = to - from < 9 ? gap : 2 * gap;
    const share = shares[index] ?? 0;
    const top = y(share);
    // Narrow outlines would fill in and hide the bars, so only their tops are drawn.
    const outline =
      to - from < 9
        ? `M${from},${y(chance)}H${to}`
        : `M${from + gap},${base}V${y(chance)}H${to - gap}V${base}`;
    return svg`<rect class="sampled-bar" x=${from + inset} y=${top} width=${to - from - 2 * inset} height=${base - top}/>
      ${chance > 0 ? svg`<path class="exact-bar" d=${outline} stroke-width="2"/>` : nothing}
      ${share > ceiling ? renderOverflow((from + to) / 2, top, to - from - 2 * inset, share) : nothing}`;
  };
  return svg`${y.ticks(plot.height / 55).map(
    (tick) => svg`<path class="grid" d="M${plot.left},${y(tick)}h${plot.width}"/>
      <text class="end" x=${plot.left - 5} y=${y(tick) + 4}>${percentTick(tick)}</text>`,
  )}
    ${bars.map(renderBar)}
    <text x=${plot.left + 8} y=${plot.top + 16}>Final sums:</text>
    <rect class="sampled-bar" x=${plot.left + 82} y=${plot.top + 6} width="11" height="11"/><text x=${plot.left + 97} y=${plot.top + 16}>simulated</text>
    <rect class="exact-bar" x=${plot.left + 166} y=${plot.top + 6} width="11" height="11" stroke-width="2"/><text x=${plot.left + 182} y=${plot.top + 16}>exact</text>`;
}

/** The running sum: an arc for each card, and a token where it stands. */
export function renderHops(x: Scale, plot: Box, sums: number[]) {
  const base = plot.top + plot.height;
  const place = (sum: number) => clamp(x(sum), plot.left, plot.left + plot.width);
  const arcs = sums.slice(1).map((sum, index) => {
    const [from, to] = [place(sums[index] ?? 0), place(sum)];
    const rise = Math.min(Math.abs(to - from) * 0.6, plot.height * 0.7);
    return svg`<path class="hop" pathLength="1" d="M${from},${base}Q${(from + to) / 2},${base - rise} ${to},${base}"/>`;
  });
  const now = sums.at(-1) ?? 0;
  return svg`${arcs}<g class="token" .style=${`transform: translate(${place(now)}px, ${base}px)`}><circle r="7"/><title>${whole(now)}</title></g>`;
}
