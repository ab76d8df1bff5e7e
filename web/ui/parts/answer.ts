import { html, type LitElement, nothing } from "lit";
import type { Fraction } from "#core";
import { BrinkError } from "../../solver/error.ts";
import type { LabModel } from "../model/lab-model.ts";
import { decimal, fractionText, percent, whole } from "../text/format.ts";
import { chanceLatex, countLatex } from "../text/latex.ts";
import type { Lab } from "../view.ts";
import { progressBar } from "./controls.ts";
import { copyButton } from "./copy-and-save.ts";
import { guessBox } from "./guess-box.ts";

const LONGEST_OPEN_FRACTION = 36;
const GUESS_ID = "guess";
const CHANCE_HINT =
  "Look one move ahead. The chance from here is the average of the chances from wherever that move can lead, weighted by how likely each is.";
const COUNT_HINT =
  "Look one move ahead. The count from here is the sum of the counts from wherever that move can lead.";
const texts = new WeakMap<Fraction, string>();

/** Writing out thousands of digits is too slow to do on every frame. */
function cachedText(fraction: Fraction): string {
  const text = texts.get(fraction) ?? fractionText(fraction);
  texts.set(fraction, text);
  return text;
}

/** The answer, or the reason why there is none, for a screen reader. */
export function answerSentence(model: LabModel): string {
  if (model.error) return model.error.message;
  const { asked, askedCount, ownTerms } = model;
  if (!asked || !model.answer.value || model.hidesAnswer) return "";
  const count = askedCount?.known && ownTerms ? `The answer is ${ownTerms.answer}. ` : "";
  return `${count}${model.question.words.spokenAnswer(percent(asked))}`;
}

export function answerLatex(model: LabModel): string {
  const { asked, askedCount, askedFraction, question } = model;
  const chance = asked ? chanceLatex(question.words.latexName(), asked, askedFraction) : "";
  return askedCount?.known ? `${countLatex(askedCount.known, askedCount.modulus)}, \\quad ${chance}` : chance;
}

export function renderGlance(model: LabModel) {
  const { asked, ownTerms } = model;
  if (!asked || model.error || model.hidesAnswer) return nothing;
  return html`<span class="glance ${model.answer.value ? "" : "stale"}" aria-hidden="true">Answer: ${ownTerms?.answer ?? percent(asked)}</span>`;
}

function renderFraction(model: LabModel) {
  const { fractions, askedFraction } = model;
  if (fractions.status === "stopped") {
    return html`<button class="link" @click=${() => fractions.resume()}>Work out the exact fraction</button>`;
  }
  if (fractions.error)
    return html`<details><summary>Too long for a fraction</summary><p class="hint">${fractions.error.message}</p></details>`;
  if (!askedFraction) return progressBar(fractions, "Working out the fraction");
  const text = cachedText(askedFraction);
  if (text.length <= LONGEST_OPEN_FRACTION)
    return html`<span class="fraction ${text.length > 22 ? "long" : ""}">${text.length > 22 ? "" : "exactly "}${text.split("/").map((part, index) => (index ? html`/<wbr>${part}` : part))}</span>`;
  return html`<details>
    <summary>Exact fraction (${whole(text.length - 1)} digits)</summary>
    <p class="digits" id="fraction" tabindex="0">${text}</p>
    ${copyButton(() => text, "fraction")}
  </details>`;
}

function renderSolved(model: LabModel) {
  const { asked, ownTerms, details } = model;
  if (!asked) return html`<p class="lead">Working it out…</p>`;
  const figure = percent(asked);
  const emphasise = (contents: unknown[]) =>
    html`<strong class="percent ${figure.length > 9 ? "long" : ""}">${contents}</strong>`;
  return html`<div class=${model.answer.value ? "" : "stale"} aria-busy=${!model.answer.value}>
    ${ownTerms ? html`<p class="own-terms"><code>${ownTerms.call.replaceAll(" = ", "\u00a0=\u00a0")}</code> <strong>= ${ownTerms.answer}</strong></p>` : nothing}
    <p class="lead">${model.question.words.headline(figure, emphasise)}</p>
    <div class="forms"><span class="decimal">${decimal(asked)}</span>${renderFraction(model)}</div>
    <dl class="details">${details.map(({ label, text }) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
  </div>`;
}

function renderQuiz(lab: Lab) {
  const { guess, answer, asked, askedCount, slips } = lab.model;
  const box = { id: GUESS_ID, label: "Your guess", guess };
  if (askedCount) {
    const { known, modulus, work } = askedCount;
    const excuse = html`<p class="message">There are too many steps to count, so a guess cannot be checked.</p>`;
    return html`${guessBox(lab, { ...box, truth: known?.count, modulus, hint: COUNT_HINT })}${work.error ? excuse : nothing}`;
  }
  const truth = answer.value && slips.status !== "working" ? asked?.value : undefined;
  return guessBox(lab, { ...box, truth, slips: slips.value, hint: CHANCE_HINT });
}

/** Takes the learner to the guess box, which may be far from the control that has just brought it up. */
export async function goToGuess(root: ShadowRoot) {
  await (root.host as LitElement).updateComplete;
  root.getElementById(GUESS_ID)?.focus({ preventScroll: true });
  // The box comes second, so that it wins where there is no room for both.
  for (const part of [".question", ".answer"]) root.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

function renderContents(lab: Lab) {
  const { model } = lab;
  const { answer, error } = model;
  const retry = (label: string) => html`<button @click=${() => answer.resume()}>${label}</button>`;
  if (error instanceof BrinkError)
    return html`<p class="lead none">No answer until <b>${error.field}</b> is ${error.code === "invalid" ? "corrected" : "within its limit"}.</p>`;
  if (error) return html`<p class="lead none">No answer.</p>${retry("Try again")}`;
  if (answer.status === "stopped")
    return html`<p class="lead none">Stopped before the answer.</p>${retry("Start again")}`;
  if (answer.progress !== undefined)
    return html`<p class="lead none">Working it out…</p>${progressBar(answer, "Solving")}`;
  return html`${model.isQuiz ? renderQuiz(lab) : nothing}${model.hidesAnswer ? nothing : renderSolved(model)}`;
}

export const renderAnswer = (lab: Lab) =>
  html`<div class="answer card" role="group" aria-label="Exact answer">${renderContents(lab)}</div>`;
