import { html, nothing, render } from "lit";
import { type Rows, toCsv } from "../text/csv.ts";
import { significant, whole } from "../text/format.ts";
import type { Lab, View } from "../view.ts";
import { answerLatex } from "./answer.ts";
import { copyableText, saveFile } from "./copy-and-save.ts";
import { pngOf, svgText } from "./picture-files.ts";

const MOST_ROWS_SHOWN = 400;

function textBlock(id: string, label: string, text: string, file: { name: string; type: string }) {
  const save = () => saveFile(file.name, new Blob([text], { type: file.type }));
  return copyableText(id, label, text, html`<button @click=${save}>Download ${id.toUpperCase()}</button>`);
}

function dataTable([header = [], ...rows]: Rows) {
  const cell = (value: Rows[number][number]) =>
    typeof value === "number" && !Number.isInteger(value) ? significant(value, 6) : value;
  return html`<div class="data" tabindex="0" role="group" aria-label="The figure as a table">
    <table>
      <thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.slice(0, MOST_ROWS_SHOWN).map((row) => html`<tr>${row.map((value) => html`<td>${cell(value)}</td>`)}</tr>`)}</tbody>
    </table>
    ${rows.length > MOST_ROWS_SHOWN ? html`<p class="hint">The CSV has all ${whole(rows.length)} rows.</p>` : nothing}
  </div>`;
}

/** Shows the view's numbers as a table, and offers them, the figure and the answer as files and text. */
export function openExport(lab: Lab, view: View, root: ShadowRoot, name: string) {
  const dialog = root.querySelector("dialog") as HTMLDialogElement;
  const picture = root.querySelector<SVGSVGElement | HTMLCanvasElement>(".picture");
  const { rows } = view;
  async function savePng({ target }: Event) {
    try {
      if (picture) saveFile(`${name}.png`, await pngOf(picture));
    } catch {
      (target as HTMLElement).textContent = "This page blocks PNGs: use the SVG";
    }
  }
  render(
    html`<header><h2 id="export-title">Data and export</h2><button @click=${() => dialog.close()}>Close</button></header>
    ${rows ? html`${dataTable(rows)}${textBlock("csv", "Table", toCsv(rows), { name: `${name}.csv`, type: "text/csv" })}` : nothing}
    ${picture instanceof SVGSVGElement ? textBlock("svg", "Figure", svgText(picture), { name: `${name}.svg`, type: "image/svg+xml" }) : nothing}
    ${picture ? html`<div class="field tall"><span>Figure as a picture</span><span class="actions"><button @click=${savePng}>Download PNG</button></span></div>` : nothing}
    ${copyableText("latex", "Answer as LaTeX", answerLatex(lab.model))}
    <p class="hint">If nothing downloads, the page around this one blocks it: copy the text instead.</p>`,
    dialog,
  );
  dialog.addEventListener("close", () => render(nothing, dialog), { once: true });
  dialog.showModal();
}
