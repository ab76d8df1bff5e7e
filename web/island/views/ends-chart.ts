import { svg } from "lit";
import type { Ends } from "#core";
import { islandText } from "../../messages/index.ts";
import type { Size } from "../../ui/geometry.ts";
import {
  across,
  type Legend,
  plotArea,
  renderBottomAxis,
  renderGridLines,
  renderHeading,
  renderPicture,
  upwards,
  wholeTicks,
} from "../../ui/parts/chart.ts";
import { linearScale, scaleFromZero } from "../../ui/scale.ts";

/** The first and last step of a bar, which is counted from 0. */
export const stepsOfBar = ({ stepsPerBar, lastStep }: Ends, bar: number): [number, number] => [
  bar * stepsPerBar + 1,
  Math.min((bar + 1) * stepsPerBar, lastStep),
];

/** For each step, the chance of falling in, with the chance of reaching a harbour stacked on it. */
export function renderDurations(ends: Ends, size: Size, chosen: number, choose: (step: number) => void) {
  const plot = plotArea(size);
  const bars = ends.deaths.map(({ value }, bar) => ({ death: value, rescue: ends.rescues[bar]?.value ?? 0 }));
  const x = linearScale([0.5, ends.lastStep + 0.5], across(plot));
  const y = scaleFromZero(Math.max(...bars.map(({ death, rescue }) => death + rescue), 0), upwards(plot));
  const legend: Legend = [["fallen", islandText.fallsIn()]];
  if (bars.some(({ rescue }) => rescue > 0)) legend.push(["rescued", islandText.rescued()]);
  function renderBar({ death, rescue }: (typeof bars)[number], bar: number) {
    const [first, last] = stepsOfBar(ends, bar);
    const [left, width] = [x(first - 0.5), x(last + 0.5) - x(first - 0.5)];
    const gap = Math.min(width / 8, 4);
    const block = (look: string, from: number, to: number) =>
      svg`<rect class="duration ${look}" x=${left + gap} y=${y(to)} width=${width - 2 * gap} height=${y(from) - y(to)}/>`;
    return svg`<g @click=${() => choose(first)}>
      <rect class="duration-column ${bar === chosen ? "chosen" : ""}" x=${left} y=${plot.top} width=${width} height=${plot.height}/>
      ${block("fallen", 0, death)}${block("rescued", death, death + rescue)}</g>`;
  }
  const title = islandText.durationsTitle({ steps: ends.stepsPerBar });
  return renderPicture(
    size,
    islandText.durationsDescription(),
    svg`${renderHeading(title, legend)}${renderGridLines(plot, y)}
      ${renderBottomAxis(plot, x, wholeTicks(x, plot), islandText.stepAxis())}${bars.map(renderBar)}`,
  );
}
