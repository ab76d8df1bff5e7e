import { html, nothing } from "lit";
import { islandText } from "../../messages/index.ts";
import { answerText, askedChance, asksMean, type Question } from "../../ui/model/question.ts";
import { roundedPercent } from "../../ui/text/format.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { isAboutDeath } from "../model/questions.ts";
import { dimensions } from "../model/shape.ts";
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

/** The parts of the bar, which fills from the left with what is asked. */
function sharesOf(
  { asked, death, rescued, walking, lastStep }: WalkFrame,
  question: Question,
): [name: string, share: number][] {
  if (asksMean(question))
    return [
      ["asked", asked.value / (lastStep || 1)],
      ["rest", 1 - asked.value / (lastStep || 1)],
    ];
  if (!isAboutDeath(question))
    return [
      ["asked", asked.value],
      ["rest", asked.rest],
    ];
  // Walks that reached a harbour have a colour of their own.
  const [first, last] = question.isOpposite ? [walking, death] : [death, walking];
  return [
    ["asked", first],
    ["harbour", rescued],
    ["rest", last],
  ];
}

/** The colour scale, and a bar of how walks have ended. With no frame it is blank but as tall, so nothing moves. */
export function renderLegend(frame: WalkFrame | undefined, question: Question) {
  if (!frame) return html`<div class="legend"></div>`;
  const asked = askedChance(question, frame.asked);
  return html`<div class="legend">
    <div><span>${islandText.heatLegend()}</span><span>0</span><span class="ramp" title=${islandText.heatScale()}></span><span>${roundedPercent(scaleTop(frame.chances), 2)}</span></div>
    <div>
      <span>${islandText.totalLegend(question.terms)}</span>
      <span class="drain">${sharesOf(frame, question).map(([name, share]) => html`<span class=${name} .style=${`flex-grow: ${share}`}></span>`)}</span>
      <b class="drained">${answerText(question, asked)}</b>
    </div>
  </div>`;
}
