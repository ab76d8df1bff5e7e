import { html, type LitElement, nothing } from "lit";
import type { Fraction } from "#core";
import { labText, quizText } from "../../messages/index.ts";
import { BrinkError } from "../../solver/error.ts";
import type { LabModel } from "../model/lab-model.ts";
import { answerText, asksMean, meanText } from "../model/question.ts";
import { decimal, fractionText } from "../text/format.ts";
import { chanceLatex, countLatex, meanLatex } from "../text/latex.ts";
import type { Lab, View } from "../view.ts";
import { progressBar } from "./controls.ts";
import { copyButton } from "./copy-and-save.ts";
import { guessBox } from "./guess-box.ts";
import { pinnedAnswer, renderPinned } from "./pin.ts";

/** In characters. A longer fraction is folded away until the reader opens it. */
const LONGEST_OPEN_FRACTION = 22;
const GUESS_ID = "guess";
const fractionTexts = new WeakMap<Fraction, string>();

/** Writing out thousands of digits is too slow to do on every frame. */
function cachedText(fraction: Fraction): string {
  const text = fractionTexts.get(fraction) ?? fractionText(fraction);
  fractionTexts.set(fraction, text);
  return text;
}

/** The answer, or the reason why there is none, for a screen reader. */
export function answerSentence(model: LabModel): string {
  if (model.error) return model.error.message;
  const { asked, askedCount, exerciseAnswer } = model;
  if (!asked || !model.answer.value || model.hidesAnswer) return "";
  const chance = model.question.words.spokenAnswer(answerText(model.question, asked));
  return askedCount?.known && exerciseAnswer
    ? `${labText.spokenCount({ count: exerciseAnswer.answer })} ${chance}`
    : chance;
}

export function answerLatex(model: LabModel): string {
  const { asked, askedCount, askedFraction, question } = model;
  if (asked && asksMean(question)) return meanLatex(question.words.latexName(), asked.value, askedFraction);
  const chance = asked ? chanceLatex(question.words.latexName(), asked, askedFraction) : "";
  return askedCount?.known ? `${countLatex(askedCount.known, askedCount.modulus)}, \\quad ${chance}` : chance;
}

/** Repeats the answer under the question, for screens where the answer card is far below. */
export function renderGlance(model: LabModel) {
  const { asked, exerciseAnswer } = model;
  if (!asked || model.error || model.hidesAnswer) return nothing;
  const pinned = pinnedAnswer(model);
  return html`<span class="glance ${model.answer.value ? "" : "stale"}" aria-hidden="true">${labText.answerAtAGlance({ answer: exerciseAnswer?.answer ?? answerText(model.question, asked) })}</span>
    ${pinned ? html`<span class="glance pinned" aria-hidden="true">${labText.pinnedAtAGlance({ answer: pinned })}</span>` : nothing}`;
}

function renderFraction(model: LabModel) {
  const { fractions, askedFraction } = model;
  if (fractions.status === "stopped") {
    return html`<button class="link" @click=${() => fractions.resume()}>${labText.workOutFraction()}</button>`;
  }
  if (fractions.error)
    return html`<details><summary>${labText.fractionTooLong()}</summary><p class="hint">${fractions.error.message}</p></details>`;
  if (!askedFraction) return progressBar(fractions, labText.fractionProgress());
  const text = cachedText(askedFraction);
  const wrap = () => text.split("/").map((part, index) => (index ? html`/<wbr>${part}` : part));
  if (text.length <= LONGEST_OPEN_FRACTION)
    return html`<span class="fraction">${labText.exactly({ fraction: text, wrap })}</span>`;
  return html`<details>
    <summary>${labText.longFraction({ digits: text.length - 1 })}</summary>
    <p class="digits" id="fraction" tabindex="0">${text}</p>
    ${copyButton(() => text, "fraction")}
  </details>`;
}

function renderSolved(model: LabModel) {
  const { asked, exerciseAnswer, details } = model;
  if (!asked) return html`<p class="lead">${labText.answerAwaited()}</p>`;
  const figure = answerText(model.question, asked);
  const digits = asksMean(model.question) ? meanText(asked.value, 9) : decimal(asked);
  const emphasise = (contents: unknown[]) =>
    html`<strong class="percent ${figure.length > 9 ? "long" : ""}">${contents}</strong>`;
  return html`<div class=${model.answer.value ? "" : "stale"} aria-busy=${!model.answer.value}>
    ${exerciseAnswer ? html`<p class="own-terms"><code translate="no">${exerciseAnswer.call.replaceAll(" = ", "\u00a0=\u00a0")}</code> <strong>= ${exerciseAnswer.answer}</strong></p>` : nothing}
    <p class="lead">${model.question.words.headline(figure, emphasise)}</p>
    <div class="forms">${digits === figure ? nothing : html`<span class="decimal">${digits}</span>`}${renderFraction(model)}</div>
    <dl class="details">${details.map(({ label, text }) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
  </div>`;
}

export function renderQuiz(lab: Lab) {
  const { guess, answer, asked, askedCount, slips, isInviting } = lab.model;
  const label = isInviting ? quizText.invitation() : quizText.yourGuess();
  const box = { id: GUESS_ID, label, guess, takesAnyGuess: isInviting };
  if (askedCount) {
    const { known, modulus, work } = askedCount;
    const uncheckable = html`<p class="message">${quizText.tooManyToCount()}</p>`;
    return html`${guessBox(lab, { ...box, truth: known?.count, modulus, hint: quizText.countHint() })}${work.error ? uncheckable : nothing}`;
  }
  const truth = answer.value && slips.status !== "working" ? asked?.value : undefined;
  const isMean = asksMean(lab.model.question);
  return guessBox(lab, {
    ...box,
    truth,
    isMean,
    slips: slips.value,
    hint: isMean ? quizText.meanHint() : quizText.chanceHint(),
  });
}

/** Takes the learner to the guess box, which may be far from the control that has just brought it up. */
export async function goToGuess(root: ShadowRoot) {
  await (root.host as LitElement).updateComplete;
  root.getElementById(GUESS_ID)?.focus({ preventScroll: true });
  // The answer card is scrolled to last, so that it stays in view if there is no room for the question as well.
  for (const part of [".question", ".answer"]) root.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

const noAnswer = (reason: unknown, control: unknown = nothing) =>
  html`<p class="lead none">${reason}</p>${control}`;

function renderContents(lab: Lab, view: View, withGuess: boolean) {
  const { model } = lab;
  const { answer, error } = model;
  const retry = (label: string) => html`<button @click=${() => answer.resume()}>${label}</button>`;
  if (error instanceof BrinkError) {
    const remedy =
      error.code === "invalid" ? labText.noAnswerUntilCorrected : labText.noAnswerUntilWithinLimit;
    const message = lab.isLocked(error.field) && lab.history.canUndo ? labText.noAnswerWhileLocked : remedy;
    return noAnswer(
      message({
        attribute: labText.inputName({ attribute: error.field }),
        b: (contents) => html`<b>${contents}</b>`,
      }),
    );
  }
  if (error) return noAnswer(labText.noAnswer(), retry(labText.tryAgain()));
  if (answer.status === "stopped") return noAnswer(labText.answerStopped(), retry(labText.startAgain()));
  if (answer.progress !== undefined)
    return noAnswer(labText.answerAwaited(), progressBar(answer, labText.answerProgress()));
  if (view.withholdsAnswer && !model.hidesAnswer) {
    const skip = () => lab.player.seek(lab.player.timeline.last);
    return noAnswer(
      labText.answerWithheld(),
      html`<button class="link" @click=${skip}>${quizText.showMe()}</button>`,
    );
  }
  const quiz = model.isQuiz && withGuess ? renderQuiz(lab) : nothing;
  if (model.hidesAnswer) return quiz;
  return html`${quiz}${renderSolved(model)}${renderPinned(lab)}`;
}

/** `withGuess` is false where a quiz's guess box is shown under the question instead. */
export function renderAnswer(lab: Lab, view: View, withGuess: boolean) {
  const contents = renderContents(lab, view, withGuess);
  if (contents === nothing) return nothing;
  return html`<div class="answer card" role="group" aria-label=${labText.exactAnswer()}>${contents}</div>`;
}
