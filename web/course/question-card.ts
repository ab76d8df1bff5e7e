import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { homeworkText, quizText } from "../messages/index.ts";
import { textOf } from "../ui/parts/controls.ts";
import { type Attempt, check, LONGEST_REPLY, mark } from "./attempt.ts";
import type { Question } from "./types.ts";

interface Card {
  /** Unique in the page. */
  id: string;
  heading: string;
  question: Question;
  attempt: Attempt;
  mostTries: number;
  change(attempt: Attempt): void;
  /** Further buttons and links. */
  actions?: unknown;
}

function renderReply({ id, question, attempt, change }: Card, submit: () => void) {
  const isOpen = attempt.state === "open";
  const take = (event: Event) => change({ ...attempt, text: textOf(event) });
  const onKey = ({ key }: KeyboardEvent) => key === "Enter" && submit();
  if (question.choices) {
    return html`<div class="choices" role="radiogroup" aria-labelledby="${id}-text" @keydown=${onKey}>${question.choices.map(
      ({ text }, index) =>
        html`<label><input type="radio" name=${id} value=${index} .checked=${live(attempt.text === String(index))} ?disabled=${!isOpen} @change=${take}> ${text}</label>`,
    )}</div>`;
  }
  return html`<label class="reply">${homeworkText.yourAnswer({ reply: question.tolerance === 0 ? "count" : "number" })}
    <input type="text" autocomplete="off" maxlength=${LONGEST_REPLY} ?readonly=${!isOpen} .value=${live(attempt.text)} @input=${take} @keydown=${onKey}></label>`;
}

/** One question with its answer box, advice, hints and working. Its HTML was written by `markup`, which escapes all text. */
export function renderCard(card: Card) {
  const { id, heading, question, attempt, mostTries, change } = card;
  const { state, hints, tries, checked } = attempt;
  const isOpen = state === "open";
  const submit = () => isOpen && change(check(question, attempt, mostTries));
  const verdict = checked ? mark(question, checked) : undefined;
  const hasHint = isOpen && hints < question.hints.length;
  // These stay in place once they are spent, so that the focus is never lost.
  const button = (label: string, isLive: boolean, act: () => void, look = "") =>
    html`<button class=${look} aria-disabled=${!isLive} @click=${() => isLive && act()}>${label}</button>`;
  return html`<section class="card ${state}" aria-labelledby=${id}>
    <h2 id=${id} tabindex="-1">${heading}</h2>
    <p id="${id}-text">${question.text}</p>
    <div class="given" tabindex="0">${unsafeHTML(question.picture)}</div>
    ${renderReply(card, submit)}
    <div class="actions">
      ${button(quizText.check(), isOpen, submit, isOpen ? "primary" : "")}
      ${button(homeworkText.hint(), hasHint, () => change({ ...attempt, hints: hints + 1 }))}
      ${button(homeworkText.showWorking({ cost: mostTries < Infinity ? "mark" : "none" }), isOpen, () => change({ ...attempt, state: "shown" }))}
      ${card.actions ?? nothing}
    </div>
    <div class="advice" role="status">
      ${verdict ? html`<p class=${verdict.isRight ? "good" : "bad"}>${verdict.message}</p>` : nothing}
      ${isOpen && mostTries < Infinity ? html`<p class="hint">${homeworkText.triesLeft({ tries: mostTries - tries })}</p>` : nothing}
      ${isOpen ? question.hints.slice(0, hints).map((hint) => html`<p class="tip">${hint}</p>`) : nothing}
    </div>
    ${isOpen ? nothing : html`<details class="worked" ?open=${state === "shown"}><summary>${homeworkText.working()}</summary><div tabindex="0">${unsafeHTML(question.working)}</div></details>`}
  </section>`;
}
