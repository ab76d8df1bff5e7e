import { html, type LitElement, nothing, render } from "lit";
import { labText } from "../../messages/index.ts";
import type { Work } from "../model/query.ts";
import { type Rows, toCsv, withSource } from "../text/csv.ts";
import { significant } from "../text/format.ts";
import type { Lab, View } from "../view.ts";
import { answerLatex } from "./answer.ts";
import { copyableText, saveFile } from "./copy-and-save.ts";
import { type PictureFiles, pictureFiles } from "./picture-files.ts";

const MOST_ROWS_SHOWN = 400;

/** The files that the dialog also shows as text. `id` is the text box's, and `ending` finishes the file's name. */
const TEXT_FILES = {
  table: { id: "csv", ending: ".csv", type: "text/csv" },
  figure: { id: "svg", ending: ".svg", type: "image/svg+xml" },
};
type TextFile = keyof typeof TEXT_FILES;

function textBlock(file: TextFile, name: string, text: string) {
  const { id, ending, type } = TEXT_FILES[file];
  const save = () => saveFile(name + ending, new Blob([text], { type }));
  const download = html`<button @click=${save}>${labText.download({ file })}</button>`;
  return copyableText(id, labText.fileContents({ file }), text, download);
}

function dataTable([header = [], ...rows]: Rows) {
  const cell = (value: Rows[number][number]) =>
    typeof value === "number" && !Number.isInteger(value) ? significant(value, 6) : value;
  return html`<div class="data" tabindex="0" role="group" aria-label=${labText.dataTable()}>
    <table>
      <thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.slice(0, MOST_ROWS_SHOWN).map((row) => html`<tr>${row.map((value) => html`<td>${cell(value)}</td>`)}</tr>`)}</tbody>
    </table>
    ${rows.length > MOST_ROWS_SHOWN ? html`<p class="hint">${labText.rowsLeftOut({ rows: rows.length })}</p>` : nothing}
  </div>`;
}

/** Jumps each animation to its end, so that the exported picture shows no card half dealt. */
function finishAnimations(figure: Element) {
  for (const animation of figure.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

function pictureBlocks({ svg, png }: PictureFiles, name: string) {
  async function savePng({ target }: Event) {
    try {
      saveFile(`${name}.png`, await png());
    } catch {
      (target as HTMLElement).textContent = labText.pngBlocked();
    }
  }
  return html`${svg ? textBlock("figure", name, svg) : nothing}
    <div class="field tall"><span>${labText.pngContents()}</span><span class="actions"><button @click=${savePng}>${labText.downloadPng()}</button></span></div>`;
}

/** Makes all the exports at once, so that they show the same step. */
function exportsOf({ model }: Lab, view: View, root: ShadowRoot, name: string) {
  const { rows } = view;
  const figure = root.querySelector(".figure") as HTMLElement;
  finishAnimations(figure);
  const picture = pictureFiles(figure);
  const source = {
    lab: root.host.localName.replace("brink-", ""),
    problem: model.problem ?? {},
    seed: model.seed,
  };
  const csv = rows && toCsv(withSource(rows, source, (row) => view.sourceOf(row)));
  const whyNoRows = view.blockingWork?.error?.message ?? labText.exportStopped();
  return html`${csv ? [dataTable(rows), textBlock("table", name, csv)] : html`<p class="message">${whyNoRows}</p>`}
    ${picture ? pictureBlocks(picture, name) : nothing}
    ${copyableText("latex", labText.answerAsLatex(), answerLatex(model))}
    <p class="hint">${labText.downloadsBlocked()}</p>`;
}

/**
 * Whether the export should wait. It always waits for the view's numbers. It waits for the fraction, the simulation
 * and the count only until they show a progress bar, which means that they are slow.
 */
function shouldWait({ model }: Lab, view: View): boolean {
  if (model.error || view.isHiddenByQuiz) return false;
  const { status = "working" } = view.blockingWork ?? {};
  const isSoonDone = (work?: Work) => work?.status === "working" && work.progress === undefined;
  const others = [model.fractions, model.sampler, model.askedCount?.work];
  return (!view.rows && status === "working") || others.some(isSoonDone);
}

/** Pauses, shows the view's numbers as a table, and offers them, the figure and the answer as files and text. */
export async function openExport(lab: Lab, view: View, root: ShadowRoot, name: string) {
  const dialog = root.querySelector("dialog") as HTMLDialogElement;
  const show = (contents: unknown) =>
    render(
      html`<header><h2 id="export-title">${labText.exportTitle()}</h2><button @click=${() => dialog.close()}>${labText.close()}</button></header>${contents}`,
      dialog,
    );
  dialog.addEventListener("close", () => dialog.open || render(nothing, dialog), { once: true });
  lab.player.pause();
  show(html`<p class="hint" role="status">${labText.exportAwaited()}</p>`);
  dialog.showModal();

  const host = root.host as LitElement;
  await host.updateComplete;
  while (dialog.open && shouldWait(lab, view)) await new Promise(requestAnimationFrame);
  // A reply from the solver is not drawn until the next frame, and the picture must show it.
  lab.requestUpdate();
  await host.updateComplete;
  if (dialog.open) show(exportsOf(lab, view, root, name));
}
