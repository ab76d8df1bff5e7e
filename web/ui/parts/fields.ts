import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { labText } from "../../messages/index.ts";
import { language } from "../../messages/locale.ts";
import { BrinkError } from "../../solver/error.ts";
import { LIST, type Notation, NUMBER } from "../text/notation.ts";
import { attempt, readWhole } from "../text/numbers.ts";
import type { Notes } from "../text/reading.ts";
import type { Lab } from "../view.ts";
import { type Choice, textOf } from "./controls.ts";
import { renderDoubt } from "./doubt.ts";
import { allowFileDrop, fileButton, fileDrop } from "./file-input.ts";

export interface Field {
  /** The setting, which is also the `field` of errors about it. */
  name: string;
  /** Needed only where several menus change one setting. */
  id?: string;
  label: string;
  text: string;
  placeholder?: string;
  /** How the setting is shown and typed, if not as a number or a list in the reader's language. */
  notation?: Notation;
  /** Handles new text. Without it, the text simply becomes the setting. */
  change?(text: string): void;
}

/** The number that `text` reads as, or NaN. */
export const numberOrNaN = (text: string): number => attempt(() => readWhole(text, "")) ?? Number.NaN;

/** Slider positions: every whole number up to `dense`, then round numbers (…, 100, 150, …, 500, 600, …) up to `most`. */
export function stops(least: number, dense: number, most: number): number[] {
  const values: number[] = [];
  for (let value = least; value <= most; ) {
    values.push(value);
    const decade = 10 ** Math.floor(Math.log10(value || 1));
    const roundStep = value < 5 * decade ? decade / 2 : decade;
    value += value < dense ? 1 : roundStep;
  }
  return values;
}

/** The solver calls a field `aceHigh` where the element calls it `ace-high`. */
const attributeOf = ({ field }: BrinkError) =>
  field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The current error, if it is about one of the settings `names`. */
export function faultIn({ model: { error } }: Lab, ...names: string[]): BrinkError | undefined {
  return error instanceof BrinkError && names.includes(attributeOf(error)) ? error : undefined;
}

function fieldMessage(lab: Lab, ...names: string[]) {
  const fault = faultIn(lab, ...names);
  return fault ? html`<p class="message" id="fault">${fault.message}</p>` : nothing;
}

const changerOf = (lab: Lab, { name, change }: Field) =>
  change ?? ((text: string) => lab.edit({ [name]: text }));

/** What was last typed in each of a lab's boxes. It stays on show, since rewriting it would move the caret. */
const drafts = new WeakMap<Lab, Map<string, Draft>>();

interface Draft {
  typed: string;
  /** What the field's text became. It may differ: the wind's strength ignores the 1 on the way to 12. */
  became?: string;
}

/** The text that a box shows, and the function that takes what is typed into it. */
export function typing(lab: Lab, field: Field, usual = NUMBER) {
  const { show, store } = field.notation ?? usual;
  const own = drafts.get(lab) ?? new Map<string, Draft>();
  drafts.set(lab, own);
  const key = field.id ?? field.name;
  const draft = own.get(key);
  if (draft) draft.became ??= field.text;
  const isExact = draft && store(draft.typed) === field.text;
  return {
    shown: isExact ? draft.typed : show(field.text),
    /** What is being typed, even if the field has not taken it as it is. `finish` drops it. */
    unfinished: draft?.became === field.text ? draft.typed : undefined,
    take(typed: string) {
      own.set(key, { typed });
      changerOf(lab, field)(store(typed));
      lab.requestUpdate();
    },
    finish() {
      if (!isExact) own.delete(key);
      lab.requestUpdate();
    },
  };
}

/** A text box rather than a number box, so that 10^6 and 1,000 can be typed and a bad entry stays. */
export function numberBox(lab: Lab, field: Field) {
  const { shown: settled, unfinished, take, finish } = typing(lab, field);
  const shown = unfinished ?? settled;
  const isAtFault = faultIn(lab, field.name) !== undefined;
  function nudge(event: KeyboardEvent) {
    const next = numberOrNaN(field.text) + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? Number.NaN);
    if (!Number.isSafeInteger(next) || next < 0) return;
    event.preventDefault();
    changerOf(lab, field)(String(next));
  }
  return html`<input class="number" .style=${`--characters: ${Math.min((shown || field.placeholder || "").length, 22)}`} id=${field.name} type="text" autocomplete="off" spellcheck="false"
    placeholder=${field.placeholder ?? nothing} aria-label=${field.label} aria-invalid=${isAtFault} aria-describedby=${isAtFault ? "fault" : nothing}
    ?disabled=${lab.isLocked(field.name)} .value=${live(shown)}
    @input=${(event: Event) => take(textOf(event))} @keydown=${nudge} @blur=${finish}>`;
}

export function sliderField(lab: Lab, field: Field, values: number[], extra: unknown = nothing) {
  const value = numberOrNaN(field.text);
  const position = Math.max(
    0,
    values.findLastIndex((stop) => stop <= value),
  );
  const slide = (event: Event) => changerOf(lab, field)(String(values[Number(textOf(event))]));
  return html`<div class="field">
    <label for=${field.name}>${field.label}</label>
    <input type="range" aria-label=${labText.sliderFor({ label: field.label })} aria-valuetext=${typing(lab, field).shown} max=${values.length - 1}
      ?disabled=${lab.isLocked(field.name)} .value=${live(String(position))} @input=${slide}>
    ${extra}${numberBox(lab, field)}
    ${fieldMessage(lab, field.name)}
  </div>`;
}

export const numberField = (lab: Lab, field: Field) =>
  html`<div class="field"><label for=${field.name}>${field.label}</label>${numberBox(lab, field)}${fieldMessage(lab, field.name)}</div>`;

/** Two numbers on one row, such as a cell's column and row. */
export function pairField(lab: Lab, label: string, fields: [Field, Field]) {
  return html`<div class="field pair" role="group" aria-label=${label}>
    <span>${label}</span>
    ${fields.map((field) => html`<label>${field.label} ${numberBox(lab, field)}</label>`)}
    ${fieldMessage(lab, ...fields.map(({ name }) => name))}
  </div>`;
}

/** `showsFault` is false where another field for the same setting has the message. */
export function selectField(lab: Lab, field: Field, choices: Choice<string>[], showsFault = true) {
  const id = field.id ?? `${field.name}-choice`;
  return html`<div class="field">
    <label for=${id}>${field.label}</label>
    <select id=${id} ?disabled=${lab.isLocked(field.name)} @change=${(event: Event) => changerOf(lab, field)(textOf(event))}>
      ${choices.map(({ value, label }) => html`<option value=${value} .selected=${live(value === field.text)}>${label}</option>`)}
      ${choices.some(({ value }) => value === field.text) ? nothing : html`<option hidden .selected=${true}></option>`}
    </select>
    ${showsFault ? fieldMessage(lab, field.name) : nothing}
  </div>`;
}

const readings = new WeakMap<object, Record<string, string[]>>();

/** How the setting `name` was read: the sentence that `summarise` returns, then its notes. It runs once for each problem. */
export function readingOf(
  { model }: Lab,
  name: string,
  summarise: (text: string, notes: Notes) => string | undefined,
): string[] {
  const { problem, settings, error } = model;
  const text = settings[name];
  if (!problem || text === undefined || error) return [];
  const known = readings.get(problem) ?? {};
  const key = `${name} ${language()}`;
  if (!known[key]) {
    const notes: Notes = new Set();
    const summary = summarise(text, notes);
    known[key] = summary ? [summary, ...notes] : [];
    readings.set(problem, known);
  }
  return known[key];
}

interface TextField extends Field {
  hint: string;
  rows: number;
  /** Stops lines from wrapping, as the rows of a map must not. */
  keepsLines?: boolean;
  /** Whether the text can come from a file, dropped on the field or chosen with a button. */
  takesFiles?: boolean;
  /** Controls that say how to read the text. */
  controls?: unknown;
  /** Sentences that say how the text was read. */
  reading?: string[];
}

/** Cells from a spreadsheet, or a line of several cells with another line under it. */
const TABLE = /\S\t\S|\S[,;| ]+\S.*[\r\n]+./;

/** A table pasted at the end of a line would run into it, and "1-10" with "1, 4" would become "1-101, 4". */
function pasteOnNewLine({ target, clipboardData }: ClipboardEvent) {
  const box = target as HTMLTextAreaElement;
  const { value, selectionStart, selectionEnd } = box;
  const isAfterText = selectionStart === selectionEnd && /[\p{L}\d]/u.test(value.charAt(selectionStart - 1));
  if (isAfterText && TABLE.test(clipboardData?.getData("text").slice(0, 1000) ?? ""))
    box.setRangeText("\n", selectionStart, selectionEnd, "end");
}

/** For lists and maps. It takes several lines, so that a paste from a spreadsheet keeps its rows. */
export function textField(lab: Lab, field: TextField, extra: unknown = nothing) {
  const { hint, rows, keepsLines, reading = [] } = field;
  const fault = faultIn(lab, field.name);
  const isAtFault = fault !== undefined;
  function rewrite(text: string, button: Element) {
    // The button is about to be removed, so the text box takes the focus.
    button.closest(".field")?.querySelector("textarea")?.focus();
    changerOf(lab, field)(text);
  }
  const { shown, take } = typing(lab, field, LIST);
  const takesFiles = field.takesFiles && !lab.isLocked(field.name);
  return html`<div class="field tall" @dragover=${takesFiles ? allowFileDrop : nothing} @drop=${takesFiles ? fileDrop(take) : nothing}>
    <label for=${field.name}>${field.label}</label><span class="actions">${takesFiles ? fileButton(field.name, take) : nothing}${extra}</span>
    <textarea id=${field.name} rows=${rows} wrap=${keepsLines ? "off" : "soft"} spellcheck="false" autocapitalize="off" autocorrect="off"
      aria-invalid=${isAtFault} aria-describedby=${isAtFault ? "fault" : `${field.name}-reading ${field.name}-hint`}
      ?disabled=${lab.isLocked(field.name)} .value=${live(shown)}
      @paste=${pasteOnNewLine} @input=${(event: Event) => take(textOf(event))}></textarea>
    ${fieldMessage(lab, field.name)}
    ${fault && !lab.isLocked(field.name) ? renderDoubt(fault, rewrite) : nothing}
    ${field.controls ?? nothing}
    <p class="reading" id="${field.name}-reading">${reading.map((sentence) => html`<span>${sentence} </span>`)}</p>
    <p class="hint" id="${field.name}-hint">${hint}</p>
  </div>`;
}
