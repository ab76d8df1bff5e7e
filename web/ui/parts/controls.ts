import { html, nothing } from "lit";
import { labText } from "../../messages/index.ts";
import type { Work } from "../model/query.ts";
import type { Settings } from "../model/settings.ts";
import type { Lab } from "../view.ts";

export interface Choice<Value> {
  value: Value;
  label: unknown;
}

/** The text of the box or menu that an event came from. */
export const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A row of buttons of which one is pressed. */
export function segmented<Value>(
  label: string,
  choices: Choice<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
) {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(({ value, label }) => html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${label}</button>`)}
  </div>`;
}

/** A button that turns the flag `name` on and off, and makes any `other` changes. */
export function flagButton(lab: Lab, name: string, label: string, other: Settings = {}) {
  const isOn = lab.model.options.flag(name);
  return html`<button aria-pressed=${isOn} @click=${() => lab.edit({ ...other, [name]: isOn ? undefined : "" })}>${label}</button>`;
}

export const fractionsSwitch = (lab: Lab) => flagButton(lab, "fractions", labText.fractions());

/** A progress bar and a Stop button, once work has gone on long enough to need them. */
export function progressBar(work: Work, label: string) {
  if (work.progress === undefined) return nothing;
  return html`<div class="progress">
    <progress aria-label=${label} .value=${work.progress}></progress>
    <button @click=${() => work.stop()}>${labText.stop()}</button>
  </div>`;
}

/** A button that changes inputs. It is left out when any of them is locked. */
export function offer(lab: Lab, label: string, changes: Settings) {
  if (Object.keys(changes).some((name) => lab.isLocked(name))) return nothing;
  return html`<button class="offer" @click=${() => lab.edit({ ...changes, step: undefined })}>${label}</button>`;
}
