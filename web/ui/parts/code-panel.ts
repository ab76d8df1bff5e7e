import listings from "virtual:listings";
import { html, nothing } from "lit";
import type { CodePlace, Lab } from "../view.ts";
import { segmented } from "./controls.ts";
import { copyButton } from "./copy-and-save.ts";
import { revealCurrent } from "./reveal.ts";

const LANGUAGES = [
  { value: "python", label: "Python" },
  { value: "cpp", label: "C++" },
  { value: "javascript", label: "JavaScript" },
] as const;

export function renderCode(lab: Lab, place: CodePlace) {
  const language = lab.model.options.choice("code", ["python", "cpp", "javascript"]);
  const { listing } = place;
  const lines = listings[listing.id]?.[language];
  if (!lines) return nothing;
  const source = () => `${lines.map(({ tokens }) => tokens.map(([text]) => text).join("")).join("\n")}\n`;
  const renderLine = ({ tokens, marks }: (typeof lines)[number]) => {
    const isCurrent = place.mark !== undefined && marks.includes(place.mark);
    return html`<span class="line" aria-current=${isCurrent ? "step" : nothing}>${tokens.map(([text, kind]) => (kind ? html`<span class=${kind}>${text}</span>` : text))}${"\n"}</span>`;
  };
  return html`<div class="code" role="group" aria-label="Code: ${listing.title()}">
    <div class="actions">
      ${segmented("Language", [...LANGUAGES], language, (code) => lab.edit({ code }))}
      ${copyButton(source, "listing")}
    </div>
    <pre id="listing" tabindex="0" ${revealCurrent(0.5, listing.id, place.mark, language)}><code>${lines.map(renderLine)}</code></pre>
    <p class="cost"><b>${listing.title()}</b> ${listing.cost()}</p>
  </div>`;
}
