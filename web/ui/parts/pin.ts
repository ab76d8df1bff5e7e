import { html, nothing } from "lit";
import { labText } from "../../messages/index.ts";
import type { LabModel } from "../model/lab-model.ts";
import { answerText } from "../model/question.ts";
import type { Lab } from "../view.ts";
import { icon } from "./icons.ts";

/** The pinned problem's answer, once it is known. */
export const pinnedAnswer = ({ pinned, question }: LabModel): string | undefined =>
  pinned?.answer.value && pinned.asked && answerText(question, pinned.asked);

/** Keeps the problem on show, to compare it with the next one. Pressed again, it lets the problem go. */
export function pinButton(lab: Lab) {
  const { pinned, pinnedSettings } = lab.model;
  function toggle() {
    const given = Object.entries(pinnedSettings).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    );
    lab.edit({ pin: pinned ? undefined : String(new URLSearchParams(given)) });
  }
  return html`<button aria-pressed=${pinned !== undefined} title=${labText.pinHint()} @click=${toggle}>${icon("pin")}<span>${labText.pin()}</span></button>`;
}

/** The foot of the answer card: what is pinned, and its answer. */
export function renderPinned(lab: Lab) {
  const { pinned } = lab.model;
  if (!pinned) return nothing;
  const { error, problem } = pinned;
  return html`<div class="pinned-answer">
    <p><b>${labText.pinnedAtAGlance({ answer: pinnedAnswer(lab.model) ?? "–" })}</b>
      <button class="link" @click=${() => lab.edit({ pin: undefined })}>${labText.unpin()}</button></p>
    <p class="hint">${error?.message ?? (problem && pinned.describe(problem))}</p>
  </div>`;
}
