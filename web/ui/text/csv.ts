import { dsvFormat } from "d3-dsv";
import { labText } from "../../messages/index.ts";

/** A view's numbers, which the Data dialog shows as a table and exports. The first row names the columns. */
export type Rows = (string | number | undefined)[][];

// A spreadsheet would run "=…" as a formula, and turn "1/4" into a date or a long integer into a float.
// A leading apostrophe makes it keep such a cell as text.
const NOT_SAFE_AS_TEXT = /^[=+\-@\t\r]|^\d+\/\d+$|^\d{16,}$/;

export const cellText = (cell: Rows[number][number]) =>
  typeof cell === "string" && NOT_SAFE_AS_TEXT.test(cell) ? `'${cell}` : String(cell ?? "");

export const toCsv = (rows: Rows, separator = ","): string =>
  `${dsvFormat(separator).formatRows(rows.map((row) => row.map(cellText)))}\n`;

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

export interface Source {
  lab: string;
  /** As the solver takes it. */
  problem: object;
  seed: number;
}

function problemText({ lab, problem }: Source): string {
  const inputs = Object.entries(problem)
    .map(([name, value]) => [name, valueText(value ?? "")])
    .filter(([, text]) => text);
  return `${lab}: ${inputs.map((input) => input.join("=")).join("; ")}`;
}

/**
 * Adds columns that say where the numbers came from. A title line would stop programs from reading the file as one table.
 * `sourceOf` gives whatever differs from `usual` for one row.
 */
export function withSource(
  [header = [], ...rows]: Rows,
  usual: Source,
  sourceOf: (row: number) => Partial<Source> = () => ({}),
): Rows {
  const usualText = problemText(usual);
  const sourceCells = ({ problem, seed = usual.seed }: Partial<Source>) => [
    problem ? problemText({ ...usual, problem }) : usualText,
    String(seed),
  ];
  return [
    [...header, labText.problemColumn(), labText.seedColumn()],
    ...rows.map((row, index) => [...header.map((_, column) => row[column]), ...sourceCells(sourceOf(index))]),
  ];
}
