// The parts around the editor: the statement, the help, the learner's own input and the route by their own computer.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { exerciseText } from "../messages/index.ts";
import { textOf } from "../ui/parts/controls.ts";
import { copyButton, saveFile } from "../ui/parts/copy-and-save.ts";
import { exerciseKey } from "./names.ts";
import { FILES, type FileLanguage, writeJudgeFile } from "./own-computer/file.ts";
import { withoutPrinting } from "./own-computer/output.ts";
import { callText, parametersOf, solutionOf } from "./problems.ts";
import { type Frame, renderCall, valueText } from "./report-view.ts";
import type { Session } from "./session.ts";

const HINTS = 4;
const LONG_PASTE = 50_000;

const code = (contents: unknown) => html`<code translate="no">${contents}</code>`;

export const renderComplaint = ({ complaint }: Session, about: string) =>
  complaint?.about === about ? html`<p class="message" role="alert">${complaint.text}</p>` : nothing;

export function renderStatement({ draft: { exercise }, exampleAnswer }: Session) {
  const problem = exerciseKey(exercise.id);
  return html`<p>${exerciseText.statement({ problem, code })}</p>
    <p class="example">${code(`${callText(exercise, exercise.example)} → ${valueText(exampleAnswer ?? "…")}`)}</p>
    <p class="hint">${exerciseText.limits({ problem })}</p>`;
}

export function renderHelp({ draft }: Session, changed: () => void) {
  const { exercise, language, hints } = draft;
  function nextHint() {
    draft.hints = Math.min(hints + 1, HINTS);
    changed();
  }
  const hint = (_: unknown, index: number) =>
    html`<li>${(exercise.lab === "cards" ? exerciseText.gameHint : exerciseText.walkHint)({ number: String(index + 1), problem: exerciseKey(exercise.id) })}</li>`;
  const solution = solutionOf(exercise, language);
  return html`<ol class="hints" aria-live="polite">${Array.from({ length: hints }, hint)}</ol>
    <p><button aria-disabled=${hints === HINTS} @click=${nextHint}>${exerciseText.nextHint({ shown: hints, left: HINTS - hints })}</button></p>
    <details><summary>${exerciseText.showSolution()}</summary>
      <pre id="solution" tabindex="0">${code(solution)}</pre>${copyButton(() => solution, "solution")}
    </details>`;
}

export function renderOwnInput(session: Session, frame: Frame) {
  const { experiment, ownInput } = session;
  const box = (name: string, index: number) => {
    const take = (event: Event) => ownInput.splice(index, 1, textOf(event));
    return html`<label>${code(name)}<input type="text" inputmode="numeric" autocomplete="off" .value=${live(ownInput[index] ?? "")}
      @input=${take} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && session.tryOwnInput()}></label>`;
  };
  return html`<details><summary>${exerciseText.ownInput()}</summary>
    <div class="arguments">${parametersOf(frame.exercise).map(box)}<button @click=${() => session.tryOwnInput()}>${exerciseText.tryInput()}</button></div>
    ${renderComplaint(session, "input")}
    <div class="experiment" aria-live="polite">${experiment ? renderCall(experiment, frame, exerciseText.input()) : nothing}
      ${experiment?.ranOutOfTime ? html`<p class="fault">${exerciseText.inputTooSlow()}</p>` : nothing}</div>
  </details>`;
}

export function renderOwnComputer(session: Session) {
  const { trial, draft } = session;
  if (!trial) return nothing;
  const { name, command } = FILES[draft.language as FileLanguage];
  const file = writeJudgeFile(trial, draft.source);
  // Browsers take minutes to edit a box of 100,000 lines, so a very long output is read without being put in whole.
  function takeLongPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < LONG_PASTE) return;
    event.preventDefault();
    session.takeOutput(text, withoutPrinting(text).slice(-LONG_PASTE));
  }
  return html`<p>${exerciseText.runsElsewhere({ language: draft.language })}</p>
    <ol class="route">
      <li><span class="actions"><button class="primary" @click=${() => saveFile(name, new Blob([file], { type: "text/plain" }))}>${exerciseText.download({ name, code })}</button></span>
        <details><summary>${exerciseText.showFile()}</summary>
          <textarea id="judge-file" readonly rows="4" aria-label=${exerciseText.showFile()} .value=${file}></textarea>${copyButton(() => file, "judge-file")}
        </details></li>
      <li>${exerciseText.runCommand()}<span class="actions"><code id="command" translate="no">${command}</code>${copyButton(() => command, "command")}</span></li>
      <li><label for="output">${exerciseText.pasteOutput()}</label>
        <textarea id="output" rows="3" spellcheck="false" .value=${live(session.pasted)} @paste=${takeLongPaste} @input=${(event: Event) => session.takeOutput(textOf(event))}></textarea>
        ${renderComplaint(session, "output")}</li>
    </ol>`;
}
