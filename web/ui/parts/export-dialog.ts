import { html, type LitElement, nothing, render } from "lit";
import type { Work } from "../model/query.ts";
import { type Rows, toCsv, withSource } from "../text/csv.ts";
import { significant, whole } from "../text/format.ts";
import type { Lab, View } from "../view.ts";
import { answerLatex } from "./answer.ts";
import { copyableText, saveFile } from "./copy-and-save.ts";
import { estimateRows } from "./estimate-chart.ts";
import { type PictureFiles, pictureFiles } from "./picture-files.ts";

const MOST_ROWS_SHOWN = 400;

/** What a block of the dialog is called, and the file that it saves. */
interface Download {
  id: string;
  label: string;
  action: string;
  ending: string;
  type: string;
}

const TABLE: Download = {
  id: "csv",
  label: "Table",
  action: "Download CSV",
  ending: ".csv",
  type: "text/csv",
};
const SIMULATION: Download = {
  id: "simulation-csv",
  label: "Simulation",
  action: "Download the simulation",
  ending: "-simulation.csv",
  type: "text/csv",
};
const FIGURE: Download = {
  id: "svg",
  label: "Figure",
  action: "Download SVG",
  ending: ".svg",
  type: "image/svg+xml",
};

function textBlock({ id, label, action, ending, type }: Download, name: string, text: string) {
  const save = () => saveFile(name + ending, new Blob([text], { type }));
  return copyableText(id, label, text, html`<button @click=${save}>${action}</button>`);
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

/** Lets the picture come to rest, so that no card is caught half dealt. */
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
      (target as HTMLElement).textContent = "This page blocks PNGs: use the SVG";
    }
  }
  return html`${svg ? textBlock(FIGURE, name, svg) : nothing}
    <div class="field tall"><span>Figure as a picture</span><span class="actions"><button @click=${savePng}>Download PNG</button></span></div>`;
}

/** Everything on offer is taken at this one moment, so the files agree with each other. */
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
  const csvBlock = (download: Download, table: Rows) =>
    textBlock(download, name, toCsv(withSource(table, source)));
  const excuse = view.holdUp?.error?.message ?? "This view was stopped before it had any numbers.";
  return html`${rows ? [dataTable(rows), csvBlock(TABLE, rows)] : html`<p class="message">${excuse}</p>`}
    ${rows && view.chartsSimulation ? csvBlock(SIMULATION, estimateRows(model)) : nothing}
    ${picture ? pictureBlocks(picture, name) : nothing}
    ${copyableText("latex", "Answer as LaTeX", answerLatex(model))}
    <p class="hint">If nothing downloads, the page around this one blocks it: copy the text instead.</p>`;
}

/** Whether the view has numbers on the way, or the rest has some that are not known to be slow. */
function isAwaited({ model }: Lab, view: View): boolean {
  if (model.error || view.isVeiled) return false;
  const { status = "working" } = view.holdUp ?? {};
  const isSoonDone = (work?: Work) => work?.status === "working" && work.progress === undefined;
  const others = [model.fractions, model.sampler, model.askedCount?.work];
  return (!view.rows && status === "working") || others.some(isSoonDone);
}

/** Pauses, shows the view's numbers as a table, and offers them, the figure and the answer as files and text. */
export async function openExport(lab: Lab, view: View, root: ShadowRoot, name: string) {
  const dialog = root.querySelector("dialog") as HTMLDialogElement;
  const show = (contents: unknown) =>
    render(
      html`<header><h2 id="export-title">Data and export</h2><button @click=${() => dialog.close()}>Close</button></header>${contents}`,
      dialog,
    );
  dialog.addEventListener("close", () => dialog.open || render(nothing, dialog), { once: true });
  lab.player.pause();
  show(html`<p class="hint" role="status">Working out the numbers…</p>`);
  dialog.showModal();

  const host = root.host as LitElement;
  await host.updateComplete;
  while (dialog.open && isAwaited(lab, view)) await new Promise(requestAnimationFrame);
  // A reply from the solver is not drawn until the next frame, and the picture must show it.
  lab.requestUpdate();
  await host.updateComplete;
  if (dialog.open) show(exportsOf(lab, view, root, name));
}
