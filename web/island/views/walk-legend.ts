import { html, nothing } from "lit";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { counted, percent, significant, whole } from "../../ui/text/format.ts";
import { dimensions } from "../model/shape.ts";
import { scaleTop } from "./heat.ts";
import type { Shot } from "./walk-canvas.ts";

/** Says what the picture leaves out. */
export function renderScope(shot: Shot | undefined) {
  if (!shot) return nothing;
  const { window, block, lastStep, problem } = shot;
  const { width, height } = dimensions(problem);
  const notes = [
    (window.width < width || window.height < height) &&
      `Showing the ${whole(window.width)} × ${whole(window.height)} cells around the start.`,
    block > 1 && `Each square is ${whole(block)} × ${whole(block)} cells.`,
    lastStep < problem.steps && `The player covers the first ${counted(lastStep, "step")}.`,
  ].filter(Boolean);
  return notes.length > 0 ? html`<p class="scope">${notes.join(" ")}</p>` : nothing;
}

/** With no shot it is empty, and keeps its room. */
export function renderLegend(shot: Shot | undefined, question: Question) {
  if (!shot) return html`<div class="legend"></div>`;
  const { death, rescued, walking, chances } = shot;
  const top = 100 * scaleTop(chances);
  const share = (name: string, value: number) =>
    html`<span class=${name} .style=${`flex-grow: ${value}`}></span>`;
  // The bar begins with what is asked about.
  const shares = [share("water", death.value), share("harbour", rescued), share("land", walking)];
  return html`<div class="legend">
    <div><span>Chance of being here</span><span>0</span><span class="ramp" title="The middle of the scale is a quarter of its top"></span><span>${significant(top, 2)}%</span></div>
    <div>
      <span>${question.isOpposite ? "Survived" : "In the sea"}</span>
      <span class="drain">${question.isOpposite ? shares.reverse() : shares}</span>
      <b class="drained">${percent(askedChance(question, death))}</b>
    </div>
  </div>`;
}
