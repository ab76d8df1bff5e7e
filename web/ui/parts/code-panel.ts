import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { labText } from "../../messages/index.ts";
import { CODE_LANGUAGES } from "../model/listing.ts";
import { type CodeLine, linesOf, sourceOf, tokensOf } from "../text/program.ts";
import type { CodePlace, Lab } from "../view.ts";
import { segmented } from "./controls.ts";
import { copyButton } from "./copy-and-save.ts";
import { revealCurrent } from "./reveal.ts";

/** A longer listing goes into two columns where there is room, as there is on a projector. */
const LONGEST_COLUMN = 40;

const colour = (text: string) =>
  tokensOf(text).map(([piece, kind]) => (kind ? html`<span class=${kind}>${piece}</span>` : piece));

export function renderCode(lab: Lab, { listing, mark }: CodePlace) {
  const language = lab.model.options.choice("code", CODE_LANGUAGES);
  const lines = linesOf(listing, language);
  const renderLine = ({ text, marks }: CodeLine) =>
    html`<span class="line" aria-current=${mark && marks.includes(mark) ? "step" : nothing}>${guard([text], () => colour(text))}${"\n"}</span>`;
  const columns = Math.max(...lines.map(({ text }) => text.length));
  const choices = CODE_LANGUAGES.map((value) => ({
    value,
    label: labText.languageName({ language: value }),
  }));
  return html`<div class="code ${lines.length > LONGEST_COLUMN ? "long" : ""}" role="group" aria-label=${labText.codePanel()} aria-describedby="listing-title">
    <div class="actions">
      ${segmented(labText.codeLanguage(), choices, language, (code) => lab.edit({ code }))}
      ${copyButton(() => sourceOf(lines), "listing")}
    </div>
    <pre id="listing" tabindex="0" ${revealCurrent(0.5, listing.title, mark, language)}><code translate="no" .style=${`--lines: ${lines.length}; --columns: ${columns}`}>${lines.map(renderLine)}</code></pre>
    <p class="cost"><b id="listing-title">${listing.title}</b> ${listing.cost}</p>
    ${listing.omission ? html`<p class="hint">${listing.omission}</p>` : nothing}
  </div>`;
}
