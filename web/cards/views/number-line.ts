import { scaleLinear } from "d3-scale";
import { nothing, svg } from "lit";
import type { Bar } from "#core";
import { cardsText } from "../../messages/index.ts";
import { type Box, clamp } from "../../ui/geometry.ts";
import type { Terms } from "../../ui/model/question.ts";
import type { Scale } from "../../ui/parts/chart.ts";
import { axisNumber, percentTick, roundedPercent, whole } from "../../ui/text/format.ts";
import { relativeToA } from "../model/words.ts";

/** Pixels between the end of the axis and the edge of the picture. */
export const RIGHT_MARGIN = 14;

/** An estimate, in pixels, since SVG text cannot be measured before it is drawn. */
const textWidth = (text: string) => 7 * text.length;

/** The ends of the axis. It begins at the starting sum, or nearer `a` if that would make the bars too thin. */
export function sumsShown(start: number, a: number, bars: Bar[]): [number, number] {
  const last = bars.at(-1)?.last ?? a;
  const span = Math.max(last - a + 1, 6);
  return [
    Math.max(Math.min(start, a), a - Math.max(3 * span, 24)) - 0.5,
    Math.max(last + Math.max(1, Math.round(span / 20)), 6) + 0.5,
  ];
}

/** Shades the sums at which a hand draws (below a), wins (from a to b − 1) and loses. */
export function renderZones(x: Scale, plot: Box, a: number, b: number) {
  const [left = 0, right = 0] = x.range();
  const edge = (sum: number) => clamp(x(sum - 0.5), left, right);
  const zones = [
    { zone: "draw", from: left, to: edge(a) },
    { zone: "win", from: edge(a), to: edge(Math.max(a, b)) },
    { zone: "lose", from: edge(Math.max(a, b)), to: right },
  ];
  const base = plot.top + plot.height;
  return zones
    .filter(({ from, to }) => to > from)
    .map(({ zone, from, to }) => {
      const name = cardsText.zoneName({ zone });
      return svg`<rect class="zone ${zone}" x=${from} y=${plot.top} width=${to - from} height=${plot.height}/>
      <rect class="strip ${zone}" x=${from} y=${base} width=${to - from} height="18"/>
      ${to - from > textWidth(name) ? svg`<text class="strip-name middle" x=${(from + to) / 2} y=${base + 13}>${name}</text>` : nothing}`;
    });
}

/** The labels of the axis. When `a` is huge they count from it: a−10, a, a+10. */
export function renderTicks(x: Scale, y: number, a: number) {
  const [left = 0, right = 0] = x.range();
  const [least = 0, most = 0] = x.domain();
  const origin = a > 99_999 && least > 0 ? a : 0;
  const label = (sum: number) => (origin === 0 ? axisNumber(sum) : relativeToA(sum, axisNumber));
  const labelWidth =
    12 + Math.max(...[Math.ceil(least), Math.floor(most)].map((sum) => textWidth(label(sum - origin))));
  const count = (right - left) / labelWidth;
  const ticks = scaleLinear([least - origin, most - origin], [0, 1]).ticks(
    most - least <= count ? most - least : count / 1.5,
  );
  const fits = (tick: number) => x(tick + origin) + textWidth(label(tick)) / 2 <= right + RIGHT_MARGIN;
  return ticks
    .filter((tick) => Number.isInteger(tick) && fits(tick))
    .map((tick) => svg`<text class="middle" x=${x(tick + origin)} y=${y}>${label(tick)}</text>`);
}

/** An arrowhead on a bar that is taller than the chart, with its true share where that fits. */
function renderOverflow(middle: number, top: number, width: number, share: number) {
  const half = clamp(width / 2, 3, 7);
  const text = roundedPercent(share, 2);
  return svg`<path class="overflow" d="M${middle - half},${top - 1}l${half},-7l${half},7z"><title>${cardsText.barOverflows({ share: text })}</title></path>
    ${width >= textWidth(text) ? svg`<text class="overflow-share middle" x=${middle} y=${top + 13}>${text}</text>` : nothing}`;
}

function renderLegend({ left, top }: Box) {
  const [title, simulated] = [cardsText.finalSumsLegend(), cardsText.simulatedLegend()];
  const simulatedLeft = left + 8 + textWidth(title);
  const exactLeft = simulatedLeft + 21 + textWidth(simulated);
  return svg`<text x=${left + 8} y=${top + 16}>${title}</text>
    <rect class="sampled-bar" x=${simulatedLeft} y=${top + 6} width="11" height="11"/><text x=${simulatedLeft + 15} y=${top + 16}>${simulated}</text>
    <rect class="exact-bar" x=${exactLeft} y=${top + 6} width="11" height="11" stroke-width="2"/><text x=${exactLeft + 16} y=${top + 16}>${cardsText.exactLegend()}</text>`;
}

/** For each final sum, the share of simulated hands as a solid bar and the exact chance as an outline. */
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
    ${renderLegend(plot)}`;
}

/** Marks the final sum that is asked about, if it is on the axis. */
export function renderTarget(x: Scale, plot: Box, { count: sum, target }: Terms) {
  const [left, right] = [x(sum - 0.5), x(sum + 0.5)];
  if (left < plot.left - 1 || right > plot.left + plot.width + 1) return nothing;
  return svg`<rect class="target-sum" x=${left} y=${plot.top + 24} width=${Math.max(right - left, 2)} height=${plot.height - 24}><title>${target}</title></rect>`;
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
