import listings from "virtual:listings";
import { html, nothing } from "lit";
import { labText } from "../../messages/index.ts";
import type { CodePlace, Lab } from "../view.ts";
import { segmented } from "./controls.ts";
import { copyButton } from "./copy-and-save.ts";
import { revealCurrent } from "./reveal.ts";

const LANGUAGES = ["python", "cpp", "javascript"] as const;

export function renderCode(lab: Lab, place: CodePlace) {
  const language = lab.model.options.choice("code", LANGUAGES);
  const { listing } = place;
  const own = listings[listing.id]?.[language];
  if (!own) return nothing;
  const helper = listing.helper && listings[listing.helper]?.[language];
  const lines = helper ? [...own, { tokens: [], marks: [] }, ...helper] : own;
  const source = () => `${lines.map(({ tokens }) => tokens.map(([text]) => text).join("")).join("\n")}\n`;
  const renderLine = ({ tokens, marks }: (typeof own)[number]) => {
    const isCurrent = place.mark !== undefined && marks.includes(place.mark);
    return html`<span class="line" aria-current=${isCurrent ? "step" : nothing}>${tokens.map(([text, kind]) => (kind ? html`<span class=${kind}>${text}</span>` : text))}${"\n"}</span>`;
  };
  const columns = Math.max(
    ...lines.map(({ tokens }) => tokens.reduce((sum, [text]) => sum + text.length, 0)),
  );
  const choices = LANGUAGES.map((value) => ({ value, label: labText.languageName({ language: value }) }));
  return html`<div class="code" role="group" aria-label=${labText.codePanel()} aria-describedby="listing-title">
    <div class="actions">
      ${segmented(labText.codeLanguage(), choices, language, (code) => lab.edit({ code }))}
      ${copyButton(source, "listing")}
    </div>
    <pre id="listing" tabindex="0" ${revealCurrent(0.5, listing.id, place.mark, language)}><code translate="no" .style=${`--lines: ${lines.length}; --columns: ${columns}`}>${lines.map(renderLine)}</code></pre>
    <p class="cost"><b id="listing-title">${listing.title()}</b> ${listing.cost()}</p>
  </div>`;
}
