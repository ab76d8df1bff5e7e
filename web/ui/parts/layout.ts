import { html, nothing } from "lit";
import { labText } from "../../messages/index.ts";
import { language } from "../../messages/locale.ts";
import { BrinkError } from "../../solver/error.ts";
import { extras } from "../extras.ts";
import type { Lab, View } from "../view.ts";
import { renderAnswer, renderGlance, renderQuiz } from "./answer.ts";
import { progressBar } from "./controls.ts";
import { icon } from "./icons.ts";
import { renderPlayer } from "./player-bar.ts";
import { renderSample } from "./sample.ts";
import { undoButtons } from "./undo-buttons.ts";

interface LabParts {
  id: string;
  views: readonly { name: string; label(): string }[];
  viewName: string;
  inputs: unknown;
  status: unknown;
}

const notice = (text: string, action: unknown = nothing) =>
  html`<div class="notice"><p>${text}</p>${action}</div>`;

/** What to show in place of the view, if anything. */
function obstacle({ model }: Lab, view: View) {
  if (model.error) return notice(model.error.message);
  if (view.isHiddenByQuiz) return notice(labText.viewHiddenByQuiz());
  const { blockingWork } = view;
  if (blockingWork?.error) return notice(blockingWork.error.message, view.renderAlternative());
  if (blockingWork?.status === "stopped")
    return notice(
      labText.stopped(),
      html`<button @click=${() => blockingWork.resume()}>${labText.startAgain()}</button>`,
    );
  return undefined;
}

/** Where the inputs are out of sight, this brings them up beside the figure. */
function toggleInputs(lab: Lab, { currentTarget }: Event) {
  const root = (currentTarget as Element).getRootNode() as ShadowRoot;
  lab.showsInputs = !lab.showsInputs;
  lab.requestUpdate();
  if (lab.showsInputs)
    requestAnimationFrame(() => root.querySelector(".field")?.scrollIntoView({ block: "nearest" }));
}

function renderToolbar(lab: Lab, view: View, { id, views, viewName }: LabParts) {
  const { model } = lab;
  const showsCode = model.options.flag("code");
  const exportView = ({ target }: Event) =>
    extras?.openExport(lab, view, (target as Node).getRootNode() as ShadowRoot, `brink-${id}-${viewName}`);
  return html`<div class="toolbar">
    <div class="tabs" role="group" aria-label=${labText.viewTabs()}>
      ${views.map(({ name, label }) => html`<button aria-pressed=${name === viewName} @click=${() => name === viewName || lab.edit({ view: name, step: undefined })}>${label()}</button>`)}
    </div>
    <div class="actions">
      <button class="quiet inputs-button" aria-pressed=${lab.showsInputs} @click=${(click: Event) => toggleInputs(lab, click)}>${icon("sliders")}<span>${labText.inputs()}</span></button>
      ${undoButtons(lab)}
      ${view.code ? html`<button class="quiet" aria-pressed=${showsCode} @click=${() => lab.edit({ code: showsCode ? undefined : "python" })}>${icon("code")}<span>${labText.codeButton()}</span></button>` : nothing}
      <button class="quiet" ?disabled=${!extras || !model.answer.value || model.hidesAnswer} @click=${exportView}>${icon("download")}<span>${labText.dataButton()}</span></button>
    </div>
  </div>`;
}

export function renderLab(lab: Lab, view: View, parts: LabParts) {
  const { model } = lab;
  const { options, problem } = model;
  const isBare = options.flag("figure-only");
  const isPresented = options.flag("presenter");
  const blocked = obstacle(lab, view);
  const code = options.flag("code") && view.code;
  const { blockingWork } = view;
  const drawing = blocked ?? (lab.size.width > 0 ? view.render() : nothing);
  const figure =
    drawing === nothing && !blockingWork ? html`<p class="waiting">${labText.pictureAwaited()}</p>` : drawing;
  const question =
    problem && !(model.error instanceof BrinkError)
      ? model.describe(problem)
      : labText.inputAtFault({ lab: parts.id });
  const showsQuestion = !isBare || model.isQuiz;
  // A guess box belongs beside its question, and the answer card may be a screen below it or folded away.
  const guessesInline = model.isQuiz && !model.error && !isBare && (lab.isNarrow || isPresented);
  const modes = [
    isBare && "bare",
    isPresented && "presented",
    lab.isNarrow && "one-column",
    lab.showsInputs && "editing",
    model.error && "faulty",
  ];
  const inputs = html`<div class="inputs" role="group" aria-label=${labText.inputs()}>${parts.inputs}</div>
    ${view.withholdsAnswer ? nothing : renderSample(lab)}`;
  return html`<div class="room" lang=${language()} dir="ltr" data-theme=${options.theme}>
    <div class="lab ${modes.filter(Boolean).join(" ")}" role="group" aria-label=${labText.labName({ lab: parts.id })} tabindex="-1">
      <div class="screen">
        ${showsQuestion ? html`<p class="question">${question} ${view.withholdsAnswer ? nothing : renderGlance(model)}</p>` : nothing}
        ${guessesInline ? html`<div class="answer inline">${renderQuiz(lab)}</div>` : nothing}
        ${isBare && model.isQuiz ? renderAnswer(lab, view, true) : nothing}
        <div class="stage">
          <div class="top">
            ${isBare ? nothing : renderToolbar(lab, view, parts)}
            <div class="tools">${view.isHiddenByQuiz ? nothing : view.renderTools()}</div>
          </div>
          <div class="show ${code ? "with-code" : ""}">
            <div class="figure">
              ${figure}${blockingWork ? progressBar(blockingWork, labText.pictureProgress()) : nothing}
            </div>
            ${isBare && (lab.history.canUndo || lab.history.canRedo) ? html`<div class="floating-undo">${undoButtons(lab)}</div>` : nothing}
            ${code ? extras?.renderCode(lab, code) : nothing}
          </div>
          <div class="notes">${blocked ? nothing : view.renderNotes()}</div>
          <p class="caption">${blocked ? nothing : view.caption}</p>
          ${renderPlayer(lab)}
          ${[...options.warnings].map((warning) => html`<p class="message">${warning}</p>`)}
        </div>
      </div>
      ${isBare ? nothing : html`<div class="side">${renderAnswer(lab, view, !guessesInline)}${inputs}</div>`}
    </div>
    ${parts.status}
    <dialog aria-labelledby="export-title"></dialog>
  </div>`;
}
