import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { labText } from "../../messages/index.ts";
import type { Lab } from "../view.ts";
import { goToGuess } from "./answer.ts";
import { faultIn, numberField } from "./fields.ts";

const opened = new WeakSet<Lab>();

/** The folded "More" section, for the less common inputs. It opens by itself when one of `names` has an error. */
export function moreInputs(lab: Lab, names: string[], render: () => unknown) {
  if (faultIn(lab, ...names)) opened.add(lab);
  // This handles the click itself: the `toggle` event fires later, and a render in between would undo the click.
  function toggle(click: Event) {
    click.preventDefault();
    opened[opened.has(lab) ? "delete" : "add"](lab);
    lab.requestUpdate();
  }
  const seed = { name: "seed", label: labText.seed(), text: lab.model.settings.seed ?? "1" };
  function toggleQuiz({ target }: Event) {
    const checkbox = target as HTMLInputElement;
    lab.edit({ quiz: checkbox.checked ? "" : undefined });
    if (checkbox.checked) goToGuess(checkbox.getRootNode() as ShadowRoot);
  }
  const contents = () => html`<div class="rest">${render()}
    ${numberField(lab, seed)}
    <label class="check"><input type="checkbox" .checked=${live(lab.model.isQuiz)} @change=${toggleQuiz}> ${labText.quizSwitch()}</label></div>`;
  return html`<details class="more" .open=${live(opened.has(lab))}>
    <summary @click=${toggle}>${labText.moreInputs()}</summary>
    ${opened.has(lab) ? contents() : nothing}
  </details>`;
}
