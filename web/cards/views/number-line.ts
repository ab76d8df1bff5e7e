import { ticks } from "d3-array";
import { nothing, svg } from "lit";
import type { Bar, Passing } from "#core";
import { cardsText } from "../../messages/index.ts";
import { type Box, clamp } from "../../ui/geometry.ts";
import type { Terms } from "../../ui/model/question.ts";
import { renderGridLines, textWidth } from "../../ui/parts/chart.ts";
import { linearScale, type Scale } from "../../ui/scale.ts";
import { axisNumber, roundedPercent, whole } from "../../ui/text/format.ts";
import { relativeToA } from "../model/words.ts";

/** Pixels between the end of the axis and the edge of the picture. */
export const RIGHT_MARGIN = 14;

/**
 * The ends of the axis. It covers the sums whose chance of being passed through is known, and goes back to the
 * starting sum if that is near. With no such chances it shows just the last draw or so.
 */
export function sumsShown(start: number, a: number, bars: Bar[], passing: Passing): [number, number] {
  const last = bars.at(-1)?.last ?? a;
  const span = Math.max(last - a + 1, 6);
  const first = passing.chances.length > 0 ? passing.first - 1 : a - Math.ceil(span / 2);
  return [
    Math.max(Math.min(start, a), first) - 0.5,
    Math.max(last + Math.max(1, Math.round(span / 20)), 6) + 0.5,
  ];
}

/** Shades the sums at which a hand draws (below a), wins (from a to b − 1) and loses. */
export function renderZones(x: Scale, plot: Box, a: number, b: number) {
  const [left, right] = x.range;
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
  const [left, right] = x.range;
  const [least, most] = x.domain;
  const origin = a > 99_999 && least > 0 ? a : 0;
  const label = (sum: number) => (origin === 0 ? axisNumber(sum) : relativeToA(sum, axisNumber));
  const labelWidth =
    12 + Math.max(...[Math.ceil(least), Math.floor(most)].map((sum) => textWidth(label(sum - origin))));
  const count = (right - left) / labelWidth;
  const rounds = ticks(least - origin, most - origin, most - least <= count ? most - least : count / 1.5);
  const fits = (tick: number) => x(tick + origin) + 0.6 * textWidth(label(tick)) <= right + RIGHT_MARGIN;
  return rounds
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

/** On one line, or on two where the plot is narrow. */
function renderLegend({ left, top, width }: Box, hasPassing: boolean) {
  const keys = [
    ...(hasPassing ? [["passing-bar", cardsText.passingLegend()]] : []),
    ["exact-bar", cardsText.finalSumsLegend()],
    ["sampled-bar", cardsText.simulatedLegend()],
  ];
  let [x, y] = [left + 8, top + 15];
  return keys.map(([look = "", name = ""]) => {
    const length = 26 + textWidth(name);
    if (x + length > left + width) [x, y] = [left + 8, y + 16];
    x += length;
    return svg`<rect class=${look} x=${x - length} y=${y - 10} width="11" height="11" stroke-width="2"/><text x=${x - length + 15} y=${y}>${name}</text>`;
  });
}

interface Histogram {
  bars: Bar[];
  /** For each bar, the share of the simulated hands that ended there. */
  shares: number[];
  passing: Passing;
  /** The totals that the hand on show has had. */
  visited: number[];
}

/**
 * For each sum on the way, the chance of passing through it. For each final sum, the share of simulated hands as a
 * solid bar and the exact chance as an outline.
 */
export function renderHistogram(x: Scale, plot: Box, { bars, shares, passing, visited }: Histogram) {
  // The axis follows the exact chances alone, so that it holds still while hands are added.
  const ceiling = Math.min(
    1,
    Math.max(1.3 * Math.max(...bars.map(({ chance }) => chance)), 1.05 * Math.max(...passing.chances)),
  );
  const scale = linearScale([0, ceiling], [plot.top + plot.height, plot.top + (plot.width < 420 ? 40 : 28)]);
  const y = (chance: number) => scale(Math.min(chance, ceiling));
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
  const renderPassing = (chance: number, index: number) => {
    const sum = passing.first + index;
    const [from, to] = [x(sum - 0.4), x(sum + 0.4)];
    if (from < plot.left || to > plot.left + plot.width) return nothing;
    return svg`<rect class="passing-bar ${visited.includes(sum) ? "visited" : ""}" x=${from} y=${y(chance)} width=${to - from} height=${base - y(chance)}/>`;
  };
  return svg`${renderGridLines({ ...plot, height: base - y(ceiling) }, scale)}${Array.from(passing.chances, renderPassing)}${bars.map(renderBar)}
    ${renderLegend(plot, passing.chances.length > 0)}`;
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
  return svg`${arcs}<g class="token" .style=${`transform: translate(${place(now)}px, ${base}px)`}><circle cy="-5" r="7"/><title>${whole(now)}</title></g>`;
}
