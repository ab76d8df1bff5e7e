import { csvFormatRows } from "d3-dsv";
import { labText } from "../../messages/index.ts";

/** A view's numbers, which the Data dialog shows as a table and exports. The first row names the columns. */
export type Rows = (string | number | undefined)[][];

// A spreadsheet would run "=…" as a formula, and turn "1/4" into a date or a long integer into a float.
// A leading apostrophe makes it keep such a cell as text.
const NOT_SAFE_AS_TEXT = /^[=+\-@\t\r]|^\d+\/\d+$|^\d{16,}$/;

const cellText = (cell: Rows[number][number]) =>
  typeof cell === "string" && NOT_SAFE_AS_TEXT.test(cell) ? `'${cell}` : String(cell ?? "");

export const toCsv = (rows: Rows): string => `${csvFormatRows(rows.map((row) => row.map(cellText)))}\n`;

/** The problem is repeated on every row, so a large map or deck is cut short. */
const LONGEST_VALUE = 100;

/** A map as its rows, and a deck, a list of moves or the edges as entries such as 10:4. */
function valueText(value: unknown): string {
  if (typeof value === "object" && value && !Array.isArray(value)) return valueText(Object.entries(value));
  if (!Array.isArray(value)) return value === Infinity ? labText.noLimit() : String(value);
  const entries = value
    .slice(0, LONGEST_VALUE)
    .map((entry) => (typeof entry === "object" ? Object.values(entry).join(":") : entry));
  const text = entries.join(typeof value[0] === "string" ? "/" : " ");
  return text.length > LONGEST_VALUE ? labText.cutShort({ start: text.slice(0, LONGEST_VALUE) }) : text;
}

interface Source {
  lab: string;
  /** As the solver takes it. */
  problem: object;
  seed: number;
}

/** Adds columns that say where the numbers came from. A title line would stop programs from reading the file as one table. */
export function withSource([header = [], ...rows]: Rows, { lab, problem, seed }: Source): Rows {
  const inputs = Object.entries(problem)
    .map(([name, value]) => [name, valueText(value ?? "")])
    .filter(([, text]) => text);
  const source = [`${lab}: ${inputs.map((input) => input.join("=")).join("; ")}`, String(seed)];
  return [
    [...header, labText.problemColumn(), labText.seedColumn()],
    ...rows.map((row) => [...header.map((_, column) => row[column]), ...source]),
  ];
}
