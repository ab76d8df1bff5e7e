import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { labText } from "../../messages/index.ts";
import { ColumnsInDoubt, UNUSED } from "../text/columns.ts";
import { InDoubt } from "../text/reading.ts";

type Rewrite = (text: string, button: Element) => void;

const ROWS_SHOWN = 4;
const MOST_COLUMNS = 30;

const selectsBeside = (control: Element) => [
  ...(control.closest(".doubt")?.querySelectorAll("select") ?? []),
];

/** When one menu is set to a name, any other menu with that name goes back to "Skip". */
function clearDuplicates({ target }: Event) {
  const chosen = target as HTMLSelectElement;
  for (const select of selectsBeside(chosen)) {
    select.setCustomValidity("");
    if (select !== chosen && select.value === chosen.value) select.value = UNUSED;
  }
}

/** The top of the table, with a menu over each column. Nothing is chosen for the user. */
function renderColumnChooser(doubt: ColumnsInDoubt, rewrite: Rewrite) {
  const { table, columns } = doubt;
  const positions = Array.from({ length: table.width }, (_, position) => position);
  function accept({ currentTarget }: Event) {
    const selects = selectsBeside(currentTarget as Element);
    const names = selects.map(({ value }) => value);
    const missing = columns.find(({ name, isWeight }) => !isWeight && !names.includes(name));
    if (!missing) return rewrite(doubt.rewritten(names), currentTarget as Element);
    const select = selects[Math.max(names.indexOf(UNUSED), 0)];
    select?.setCustomValidity(labText.columnNotChosen({ option: missing.label }));
    select?.reportValidity();
  }
  const firstCellOf = (position: number) => table.header[position] || (table.rows[0]?.[position] ?? "");
  const menu = (position: number) => html`<td>
    <select aria-label=${labText.columnMenu({ position: position + 1, firstCell: firstCellOf(position) })} @change=${clearDuplicates}>
      <option value=${UNUSED}>${labText.skipColumn()}</option>
      ${columns.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}
    </select></td>`;
  return html`<div class="doubt" role="group" aria-label=${labText.columnChooser()}>
    <div class="columns"><table>
      <tr>${positions.map(menu)}</tr>
      ${table.header.length > 0 ? html`<tr>${positions.map((position) => html`<th scope="col">${table.header[position] || position + 1}</th>`)}</tr>` : nothing}
      ${table.rows.slice(0, ROWS_SHOWN).map((cells) => html`<tr>${positions.map((position) => html`<td>${cells[position]}</td>`)}</tr>`)}
    </table></div>
    <button @click=${accept}>${labText.useColumns()}</button>
  </div>`;
}

/** Lets the user say what ambiguous text means. The choice is written into the text, so a link keeps it. */
export function renderDoubt(fault: Error, rewrite: Rewrite) {
  if (fault instanceof ColumnsInDoubt && fault.table.width <= MOST_COLUMNS)
    return keyed(fault.rewritten(fault.table.header), renderColumnChooser(fault, rewrite));
  if (!(fault instanceof InDoubt)) return nothing;
  return html`<div class="doubt">${fault.offers.map(
    ({ label, text }) =>
      html`<button @click=${({ currentTarget }: Event) => rewrite(text, currentTarget as Element)}>${label}</button>`,
  )}</div>`;
}
