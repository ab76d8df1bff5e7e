import { html, nothing } from "lit";
import { islandText } from "../../messages/index.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { percent, roundedPercent } from "../../ui/text/format.ts";
import { dimensions } from "../model/shape.ts";
import { sentences } from "../model/words.ts";
import { scaleTop } from "./heat.ts";
import type { WalkFrame } from "./walk-canvas.ts";

/** Says what the picture leaves out. */
export function renderScope(frame: WalkFrame | undefined) {
  if (!frame) return nothing;
  const { window, block, lastStep, problem } = frame;
  const { width, height } = dimensions(problem);
  const notes = sentences(
    (window.width < width || window.height < height) && islandText.shownCells(window),
    block > 1 && islandText.blockSize({ side: block }),
    lastStep < problem.steps && islandText.playerCovers({ steps: lastStep }),
  );
  return notes ? html`<p class="scope">${notes}</p>` : nothing;
}

/** The colour scale, and a bar of how walks have ended. With no frame it is blank but as tall, so nothing moves. */
export function renderLegend(frame: WalkFrame | undefined, question: Question) {
  if (!frame) return html`<div class="legend"></div>`;
  const { death, rescued, walking, chances } = frame;
  const share = (name: string, value: number) =>
    html`<span class=${name} .style=${`flex-grow: ${value}`}></span>`;
  // The asked event is at the left of the bar, so for survival the order is reversed.
  const shares = [share("water", death.value), share("harbour", rescued), share("land", walking)];
  return html`<div class="legend">
    <div><span>${islandText.heatLegend()}</span><span>0</span><span class="ramp" title=${islandText.heatScale()}></span><span>${roundedPercent(scaleTop(chances), 2)}</span></div>
    <div>
      <span>${islandText.totalLegend({ ask: question.ask })}</span>
      <span class="drain">${question.isOpposite ? shares.reverse() : shares}</span>
      <b class="drained">${percent(askedChance(question, death))}</b>
    </div>
  </div>`;
}
