import { tsvFormatRows } from "d3-dsv";
import { html, nothing } from "lit";
import { linkText, worksheetText } from "../../messages/index.ts";
import { Host } from "../../site/host.ts";
import type { CourseCore } from "../../solver/course.ts";
import { BrinkError } from "../../solver/error.ts";
import { freshSeed } from "../../ui/model/settings.ts";
import { segmented } from "../../ui/parts/controls.ts";
import { copyableText, saveFile } from "../../ui/parts/copy-and-save.ts";
import { icon } from "../../ui/parts/icons.ts";
import { keep, recall } from "../../ui/storage.ts";
import { cellText } from "../../ui/text/csv.ts";
import { attempt } from "../../ui/text/numbers.ts";
import { toKeyCsv } from "../exports/key.ts";
import { toMoodleXml } from "../exports/moodle.ts";
import { toQti } from "../exports/qti.ts";
import { toScorm } from "../exports/scorm.ts";
import type { Sheet, Worksheet } from "../types.ts";
import { writeWorksheet } from "../worksheet.ts";
import { renderForm } from "./builder-form.ts";
import { choiceQuery, readChoice, USUAL } from "./choice.ts";
import { readClassList } from "./class-list.ts";
import { renderKey, renderSheet } from "./paper.ts";
import { Tool } from "./tool.ts";

const TABS = ["sheets", "key", "links", "export"] as const;

const EXPORTS = {
  moodle: { ending: "moodle.xml", write: toMoodleXml },
  canvas: { ending: "qti.zip", write: toQti },
  scorm: { ending: "scorm.zip", write: toScorm },
  // Without the byte order mark, Excel garbles names with accents.
  csv: { ending: "key.csv", write: (worksheet: Worksheet) => `\ufeff${toKeyCsv(worksheet)}` },
};

/** The teacher's page: the choices, a preview, and the ways to hand the sheets out. */
export class Builder extends Tool {
  private pastedList = "";
  private previewed = 0;
  /** All the sheets are in the page only while it is being printed. */
  private isPrinting = false;
  private made: { from: string; worksheet: Worksheet } | undefined;
  private readonly host = new Host();

  private readonly onPrint = ({ type }: Event) => {
    this.change(() => {
      this.isPrinting = type === "beforeprint";
    });
    this.performUpdate();
  };

  override connectedCallback() {
    // The last class list comes back for a new worksheet or for its own, but not for someone else's link.
    const { seed, text } = Object(recall("class list"));
    if (typeof text === "string" && (this.settings.seed ?? seed) === seed) this.pastedList = text;
    queueMicrotask(() => {
      this.edit({ ...USUAL, seed: freshSeed(), ...this.settings });
      if (this.pastedList) this.editNames(this.pastedList);
    });
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, this.onPrint);
    return super.connectedCallback();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    for (const type of ["beforeprint", "afterprint"]) removeEventListener(type, this.onPrint);
  }

  private change(action: () => void) {
    action();
    this.requestUpdate();
  }

  private get tab() {
    return TABS.find((tab) => tab === this.settings.tab) ?? "sheets";
  }

  private get names(): string[] {
    return attempt(() => readClassList(this.pastedList)) ?? [];
  }

  private keepNames() {
    keep("class list", { seed: this.settings.seed, text: this.pastedList });
  }

  private editNames(text: string) {
    this.pastedList = text;
    this.keepNames();
    const { length } = this.names;
    this.edit(length > 0 ? { students: String(length) } : {});
  }

  private worksheetFrom(core: CourseCore): Worksheet {
    const names = readClassList(this.pastedList);
    const options = { ...readChoice(this.settings), ...(names.length > 0 && { students: names }) };
    const from = JSON.stringify(options);
    if (this.made?.from !== from) this.made = { from, worksheet: writeWorksheet(core, options) };
    return this.made.worksheet;
  }

  private renderSheets(worksheet: Worksheet) {
    const { sheets } = worksheet;
    const index = Math.min(this.previewed, sheets.length - 1);
    const turn = (by: number) => () =>
      this.change(() => {
        this.previewed = (index + by + sheets.length) % sheets.length;
      });
    return html`<div class="actions">
        <button class="primary" @click=${() => print()}>${worksheetText.printSheets({ count: sheets.length })}</button>
        <button class="square" aria-label=${worksheetText.previousSheet()} @click=${turn(-1)}>${icon("back")}</button>
        <span role="status">${worksheetText.sheetPosition({ number: index + 1, count: sheets.length })}</span>
        <button class="square" aria-label=${worksheetText.nextSheet()} @click=${turn(1)}>${icon("forward")}</button>
      </div>
      <div class="desk" tabindex="0">${(this.isPrinting ? sheets : [sheets[index] as Sheet]).map((sheet) => renderSheet(worksheet, sheet))}</div>`;
  }

  private renderLinks({ sheets }: Worksheet) {
    const { host, settings } = this;
    const rows = sheets.map(({ number, name }) => [
      cellText(name ?? number),
      host.page + choiceQuery(settings, number),
    ]);
    return html`${host.render(() => this.requestUpdate())}
      ${copyableText("student-links", worksheetText.studentLinks(), tsvFormatRows(rows))}
      <p class="hint">${worksheetText.studentLinksHint()} <a href=${choiceQuery(settings, 1)}>${worksheetText.trySheet()}</a></p>
      ${copyableText("worksheet-link", worksheetText.ownLink(), host.page + choiceQuery(settings))}`;
  }

  private renderExports(worksheet: Worksheet) {
    const name =
      worksheet.title
        .match(/[\p{L}\d]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "brink";
    const row = ([format, { ending, write }]: [string, (typeof EXPORTS)[keyof typeof EXPORTS]]) => {
      const save = async () => saveFile(`${name}.${ending}`, new Blob([await write(worksheet)]));
      return html`<button @click=${save}>${icon("download")} ${worksheetText.exportName({ format })}</button><p>${worksheetText.exportHint({ format })}</p>`;
    };
    return html`<div class="exports">${Object.entries(EXPORTS).map(row)}</div><p class="hint">${worksheetText.notAnExam()}</p>`;
  }

  private renderResult(core: CourseCore) {
    try {
      const worksheet = this.worksheetFrom(core);
      if (this.tab === "sheets" || (this.isPrinting && this.tab !== "key"))
        return this.renderSheets(worksheet);
      if (this.tab === "links") return this.renderLinks(worksheet);
      if (this.tab === "export") return this.renderExports(worksheet);
      return html`<div class="actions"><button class="primary" @click=${() => print()}>${worksheetText.printKey()}</button></div>
        <div class="desk" tabindex="0">${renderKey(worksheet)}</div>`;
    } catch (error) {
      if (!(error instanceof BrinkError)) throw error;
      return html`<p class="message" role="alert">${error.message}</p>`;
    }
  }

  protected renderWith(core: CourseCore) {
    const { settings, pastedList, names } = this;
    if (settings.seed === undefined) return nothing;
    const edit = (changes: typeof settings) => {
      this.edit(changes);
      if (pastedList) this.keepNames();
    };
    const tabs = TABS.map((value) => ({ value, label: worksheetText.tabName({ tab: value }) }));
    const choose = (tab: string) => this.edit({ tab: tab === "sheets" ? undefined : tab });
    return html`<div class="course builder">
      <div class="form"><h1>${linkText.toolHeading({ tool: "worksheet" })}</h1>
        ${renderForm({ settings, pastedList, names, edit, editNames: (text) => this.editNames(text) })}</div>
      <div class="result">${segmented(worksheetText.handOut(), tabs, this.tab, choose)}${this.renderResult(core)}</div>
    </div>`;
  }
}
