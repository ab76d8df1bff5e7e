import { html, nothing } from "lit";
import { labText } from "../../messages/index.ts";
import type { Work } from "../model/query.ts";
import type { Lab } from "../view.ts";

export interface Choice<Value> {
  value: Value;
  label: unknown;
}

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

export const fractionsSwitch = (lab: Lab) =>
  segmented(
    labText.numberStyle(),
    [
      { value: false, label: labText.decimals() },
      { value: true, label: labText.fractions() },
    ],
    lab.model.options.flag("fractions"),
    (on) => lab.edit({ fractions: on ? "" : undefined }),
  );

/** A progress bar and a Stop button, once work has gone on long enough to need them. */
export function progressBar(work: Work, label: string) {
  if (work.progress === undefined) return nothing;
  return html`<div class="progress">
    <progress aria-label=${label} .value=${work.progress}></progress>
    <button @click=${() => work.stop()}>${labText.stop()}</button>
  </div>`;
}

/** A button that changes inputs. It is left out when any of them is locked. */
export function offer(lab: Lab, label: string, changes: Record<string, string | undefined>) {
  if (Object.keys(changes).some((name) => lab.isLocked(name))) return nothing;
  return html`<button class="offer" @click=${() => lab.edit({ ...changes, step: undefined })}>${label}</button>`;
}
