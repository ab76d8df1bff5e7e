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
  // The bar fills from the left with the asked event. Walks that reached a harbour have a colour of their own.
  const shares = question.isOpposite
    ? [share("asked", walking), share("harbour", rescued), share("rest", death.value)]
    : [share("asked", death.value), share("harbour", rescued), share("rest", walking)];
  return html`<div class="legend">
    <div><span>${islandText.heatLegend()}</span><span>0</span><span class="ramp" title=${islandText.heatScale()}></span><span>${roundedPercent(scaleTop(chances), 2)}</span></div>
    <div>
      <span>${islandText.totalLegend({ ask: question.ask })}</span>
      <span class="drain">${shares}</span>
      <b class="drained">${percent(askedChance(question, death))}</b>
    </div>
  </div>`;
}
