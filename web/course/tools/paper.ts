// The sheets and the key as they are printed.
import { html, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { worksheetText } from "../../messages/index.ts";
import { whole } from "../../ui/text/format.ts";
import { choiceLetter, keyText } from "../question.ts";
import { topicName } from "../topics.ts";
import type { Question, Sheet, Worksheet } from "../types.ts";

function renderQuestion({ text, picture, choices, tolerance }: Question) {
  const choiceList = choices?.map(({ text }, index) => html`<p>☐ ${choiceLetter(index)}. ${text}</p>`);
  return html`<li class=${choices ? "wide" : ""}><div class="task">
    <p>${text}</p><div class="given">${unsafeHTML(picture)}</div>
    <div class="blank">${choiceList ?? html`<p class="rule">${worksheetText.answerLine({ reply: tolerance === 0 ? "count" : "number" })}</p>`}</div>
  </div></li>`;
}

export const renderSheet = ({ title, seed }: Worksheet, { number, name, questions }: Sheet) =>
  html`<div class="paper sheet" data-theme="light">
    <div class="repeated"><header>
      <h2 translate="no">${title}</h2>
      ${name ? html`<p translate="no">${name}</p>` : html`<p class="rule">${worksheetText.nameLine()}</p>`}
      <p class="hint">${worksheetText.sheetLabel({ number, seed: String(seed) })}</p>
    </header></div>
    <ol>${questions.map(renderQuestion)}</ol>
  </div>`;

/** A page is wide enough for this many answers beside a name. */
const KEY_COLUMNS = 7;

export function renderKey({ title, seed, sheets }: Worksheet) {
  const topics = sheets[0]?.questions ?? [];
  const hasNames = sheets.some(({ name }) => name);
  const renderTable = (first: number) => html`<table class="key">
    <thead><tr><th scope="col">${worksheetText.column({ column: "sheet" })}</th>${hasNames ? html`<th scope="col">${worksheetText.column({ column: "name" })}</th>` : nothing}
      ${topics.slice(first, first + KEY_COLUMNS).map((topic, index) => html`<th scope="col">${whole(first + index + 1)}. <span>${topicName(topic)}</span></th>`)}</tr></thead>
    <tbody>${sheets.map(
      ({
        number,
        name,
        questions,
      }) => html`<tr><th scope="row">${whole(number)}</th>${hasNames ? html`<td class="name" translate="no">${name}</td>` : nothing}
        ${questions.slice(first, first + KEY_COLUMNS).map((question) => html`<td>${keyText(question)}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
  return html`<div class="paper" data-theme="light">
    <header><h2 translate="no">${title}</h2><p class="hint">${worksheetText.keyLabel({ seed: String(seed) })}</p></header>
    ${topics.map((_, place) => (place % KEY_COLUMNS === 0 ? renderTable(place) : nothing))}
  </div>`;
}
