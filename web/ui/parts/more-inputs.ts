import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Lab } from "../view.ts";
import { goToGuess } from "./answer.ts";
import { faultIn, numberBox } from "./fields.ts";

const opened = new WeakSet<Lab>();

/** The inputs beyond the classic few. It opens by itself when one of `names` is at fault. */
export function moreInputs(lab: Lab, names: string[], render: () => unknown) {
  if (faultIn(lab, ...names)) opened.add(lab);
  // The `toggle` event comes late, and a render in between would undo the click.
  function toggle(click: Event) {
    click.preventDefault();
    opened[opened.has(lab) ? "delete" : "add"](lab);
    lab.requestUpdate();
  }
  const seed = { name: "seed", label: "Seed", text: lab.model.settings.seed ?? "1" };
  function toggleQuiz({ target }: Event) {
    const checkbox = target as HTMLInputElement;
    lab.edit({ quiz: checkbox.checked ? "" : undefined });
    if (checkbox.checked) goToGuess(checkbox.getRootNode() as ShadowRoot);
  }
  const contents = () => html`<div class="rest">${render()}
    <div class="field"><label for="seed">${seed.label}</label>${numberBox(lab, seed)}</div>
    <label class="check"><input type="checkbox" .checked=${live(lab.model.isQuiz)} @change=${toggleQuiz}> Hide the answer until I guess</label></div>`;
  return html`<details class="more" .open=${live(opened.has(lab))}>
    <summary @click=${toggle}>More</summary>
    ${opened.has(lab) ? contents() : nothing}
  </details>`;
}
