import { html, nothing } from "lit";
import type { Fraction } from "#core";
import { BrinkError } from "../../solver/error.ts";
import type { LabModel } from "../model/lab-model.ts";
import { decimal, fractionText, percent, whole } from "../text/format.ts";
import type { Lab } from "../view.ts";
import { progressBar } from "./controls.ts";
import { copyButton } from "./copy-and-save.ts";
import { guessBox } from "./guess-box.ts";

const LONGEST_OPEN_FRACTION = 36;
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
  const { asked } = model;
  return asked && model.answer.value && !model.hidesAnswer
    ? `${model.question.statement} with chance ${percent(asked)}.`
    : "";
}

export function answerLatex(model: LabModel): string {
  const { asked, askedFraction } = model;
  if (!asked) return "";
  const fraction = askedFraction && askedFraction.denominator !== 1n && cachedText(askedFraction);
  const exact = fraction && fraction.length <= 200 ? ` = \\frac{${fraction.replace("/", "}{")}}` : "";
  const digits = decimal(asked)
    .replace(/[⁻⁰¹²³⁴-⁹]+/, (power) => `^{${power.normalize("NFKC")}}`)
    .replace("×", "\\times")
    .replaceAll("−", "-");
  const bound = digits.replace("less than", "<").replace("more than", ">");
  const rounded = bound !== digits ? bound : `${/^[01]$/.test(digits) ? "=" : "\\approx"} ${digits}`;
  return `P(\\text{${model.question.symbol}})${exact} ${rounded}`;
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
    return html`<span class="fraction ${text.length > 22 ? "long" : ""}">${text.length > 22 ? "=" : "exactly"} ${text.split("/").map((part, index) => (index ? html`/<wbr>${part}` : part))}</span>`;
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
  return html`<div class=${model.answer.value ? "" : "stale"} aria-busy=${!model.answer.value}>
    ${ownTerms ? html`<p class="own-terms"><code>${ownTerms.call.replaceAll(" = ", "\u00a0=\u00a0")}</code> <strong>= ${ownTerms.answer}</strong></p>` : nothing}
    <p class="lead">${model.question.statement} with chance <strong class="percent ${figure.length > 9 ? "long" : ""}">${figure}</strong></p>
    <div class="forms"><span class="decimal">${decimal(asked)}</span>${renderFraction(model)}</div>
    <dl class="details">${details.map(({ label, text }) => html`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
  </div>`;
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
  const isReady = answer.value && model.slips.status !== "working";
  const quiz = {
    id: "guess",
    label: "Your guess",
    guess: model.guess,
    truth: isReady ? model.asked?.value : undefined,
    slips: model.slips.value,
  };
  return html`${model.isQuiz ? guessBox(lab, quiz) : nothing}${model.hidesAnswer ? nothing : renderSolved(model)}`;
}

export const renderAnswer = (lab: Lab) =>
  html`<div class="answer card" role="group" aria-label="Exact answer">${renderContents(lab)}</div>`;
