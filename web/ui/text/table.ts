import { pasteText } from "../../messages/index.ts";
import { type Column, ColumnsInDoubt, findColumns, isHeadingOf, type Table } from "./columns.ts";
import { quoted, unreadable } from "./numbers.ts";
import { type Notes, noteLeftOut } from "./reading.ts";

/** What kind of table to expect. */
export interface TableShape {
  field: "deck" | "moves";
  columns: Column[];
  /** Whether a word is an entry, as "Ace" is, and so cannot be a title. */
  isEntry?(cell: string): boolean;
  /** Headings for a table that has none, if its cells leave no doubt. */
  inferHeader?(rows: string[][]): string[] | undefined;
}

/** "Total", "Total cards" or "Sum: 52", but not a card named "All in". */
const TOTAL =
  /^((grand |sub-?)?total[es]?|sum|summe|(ins)?gesamt|somme|suma|totaal|all|overall|mean|average|σ)(( (of|in|the|all|number))* (cards?|counts?|values?|weights?|moves|deck))?(?![ -]?\p{L})/iu;
const TITLE_WORD = /^(my|the|deck|moves|wind|table|#)$/i;
// A row such as "two, 4" counts as data, so that it gets an error and is not dropped as a title.
const NUMBER_WORD = /^(zero|one|two|three|four|five|six|seven|eight|nine|ten)$/i;

export const isTotal = (text: string): boolean => TOTAL.test(text);

/** True even for a mistyped number such as "1O", so that it gets an error. False for a title such as "52-card deck". */
const looksNumeric = (cell: string) =>
  (/^[-+.]?\d/.test(cell) && !/\p{L}{3}/u.test(cell)) || NUMBER_WORD.test(cell);

const textOf = (cells: string[]) => cells.filter(Boolean).join(" ");

/**
 * Transposes a table whose headings run down its first column:
 *
 *     Value  1  10        Value  Count
 *     Count  4  16   →    1      4
 *                         10     16
 */
function transposeIfSideways(rows: string[][], { columns }: TableShape): string[][] {
  const isNamed = (cell = "") => columns.some((column) => isHeadingOf(cell, column));
  const isSidewaysColumn = ([first, ...rest]: string[]) =>
    isNamed(first) && rest.length > 0 && !rest.some(isNamed);
  const start = rows.findIndex((cells) => isSidewaysColumn(cells) && cells.slice(1).some(looksNumeric));
  const lines = start < 0 ? [] : rows.slice(start);
  const startsSomeRow = (pattern?: RegExp) => lines.some(([first = ""]) => pattern?.test(first));
  const namesSeveral =
    columns.filter((column) => startsSomeRow(column.heading) || startsSomeRow(column.looseHeading)).length >
    1;
  // Rows named "Five points" and "Ten points" look like sideways headings, but under a header they are entries.
  const hasHeader = rows.slice(0, start).some((cells) => cells.filter(isNamed).length > 1);
  const isSideways =
    lines.length > 1 &&
    lines.every(isSidewaysColumn) &&
    columns.some(({ heading }) => startsSomeRow(heading)) &&
    (namesSeveral || !hasHeader);
  if (!isSideways) return rows;
  const length = lines.reduce((most, cells) => Math.max(most, cells.length), 0);
  return [
    ...rows.slice(0, start),
    ...Array.from({ length }, (_, position) => lines.map((cells) => cells[position] ?? "")),
  ];
}

/** How many rows of titles and header come before the entries, or -1 if there are no entries. */
function countRowsAboveEntries(rows: string[][], { columns, isEntry }: TableShape): number {
  const isData = (cell: string) => looksNumeric(cell) || Boolean(isEntry?.(cell));
  const namesAny = (cells: string[]) =>
    cells.some((cell) => columns.some((column) => isHeadingOf(cell, column)));
  const isWords = (cells: string[]) => cells.some((cell) => /\p{L}/u.test(cell)) && !cells.some(isData);
  // Above a header, a title may hold numbers: "Exported, 2024".
  const header = rows.findIndex((cells) => cells.length > 1 && isWords(cells) && namesAny(cells));
  const hasDataAbove = rows.slice(0, Math.max(header, 0)).some((cells) => isData(cells.find(Boolean) ?? ""));
  const from = header < 0 || hasDataAbove || header === rows.length - 1 ? 0 : header;
  // Split at spaces, "Deck of 52 cards" has a number in it, but also more cells than the rows below.
  const isProse = (cells: string[]) =>
    cells.length > (rows.at(-1)?.length ?? 0) && cells.filter(isData).length === 1 && !isData(cells[0] ?? "");
  return rows.findIndex((cells, index) => index >= from && !isWords(cells) && !isProse(cells));
}

/** Whether a title names the columns in another order than the usual one: "count then value". */
function reordersColumns(title: string[], columns: Column[]): boolean {
  const words = textOf(title).split(/[\s,;]+/);
  // "Counts by value" says what the table is about, and nothing of its order.
  if (words.some((word) => /^(by|per)$/i.test(word))) return false;
  const positionOf = (pattern?: RegExp) =>
    words.findIndex((word, at) => pattern?.test(word) || pattern?.test(`${words[at - 1] ?? ""} ${word}`));
  // Split at spaces, the header "Number of cards Card" has too many cells and arrives here as a title,
  // so a title of several cells is also matched against the loose headings.
  const named = columns
    .map(({ heading, looseHeading }) =>
      positionOf(heading) < 0 && title.length > 1 ? positionOf(looseHeading) : positionOf(heading),
    )
    .filter((at) => at >= 0);
  return named.some((at, index) => at < (named[index - 1] ?? 0));
}

/** Whether the row above the entries is their header, and not a title. */
function isHeaderOf(cells: string[], width: number, columns: Column[]): boolean {
  const isNamed = (cell: string) => columns.some((column) => isHeadingOf(cell, column));
  const namedColumns = columns.filter(({ heading }) =>
    cells.slice(0, width).some((cell) => heading.test(cell)),
  );
  // Columns on the right, such as "Notes", may be empty in every row.
  if (cells.length > width) return namedColumns.length > 1;
  if (width === 1) return cells.length === 1 && cells.some(isNamed);
  // Split at spaces, "My deck" or "Exported data" has as many cells as a row has.
  const isPhrase =
    /^\p{Lu}\p{Ll}+( \p{Ll}{2,})+$/u.test(textOf(cells)) || cells.some((cell) => TITLE_WORD.test(cell));
  const isTitle = (isPhrase && !cells.some(isNamed)) || /^table$/i.test(cells.at(-1) ?? "");
  return cells.length === width && !isTitle;
}

/** In a table whose first column names the rows, a last row with the sum of the weights above may be a total. */
function checkForUnmarkedTotal(rows: string[][], positions: number[], field: string, notes: Notes) {
  const [last = [], above] = [rows.at(-1), rows.slice(0, -1)];
  if (positions.includes(0) || above.length < 2 || !above.every(([name]) => name)) return;
  const weightOf = (cells: string[]) => Number.parseFloat(cells[positions.at(-1) ?? -1] ?? "");
  const sum = above.reduce((total, cells) => total + weightOf(cells), 0);
  const addsUp = Math.abs(sum - weightOf(last)) < 1e-9;
  if (!addsUp) return;
  const row = quoted(textOf(last));
  if (!last[0]) unreadable(field, pasteText.unnamedTotal({ row }));
  notes.add(pasteText.possibleTotal({ row }));
}

const isTotalRow = (row: string[]) =>
  isTotal(row.find(Boolean) ?? "") || row.some((cell) => /^totals?:?$/i.test(cell));

/** Three or more words in one cell, such as a footnote. */
const isRemark = (row: string[]) => row.length === 1 && /\p{L}{2}\S* +\S+ +\S/u.test(textOf(row));

/** The rows of `body` that are entries. Totals and remarks are noted; a repeated header, as on a second page, is skipped. */
function entriesAmong(body: string[][], header: string[], notes: Notes): string[][] {
  noteLeftOut(notes, "total", body.filter(isTotalRow).map(textOf));
  const rest = body.filter((row) => !isTotalRow(row));
  noteLeftOut(notes, "remark", rest.filter(isRemark).map(textOf));
  return rest.filter((row) => !isRemark(row) && textOf(row) !== textOf(header));
}

/** Refuses a row with too few cells, or with too many in a table with no header and rows of unequal length. */
function refuseWrongLengths({ header, rows, width }: Table, { field, columns }: TableShape) {
  const least = columns.filter(({ isWeight }) => !isWeight).length;
  const isRagged = header.length === 0 && rows.some((row) => row.length !== width);
  const short = rows.find((row) => row.length < least);
  if (short) unreadable(field, pasteText.shortRow({ row: quoted(textOf(short)), field }));
  const long = rows.find((row) => isRagged && row.length > columns.length);
  if (long) unreadable(field, pasteText.longRow({ row: quoted(textOf(long)), count: long.length, field }));
}

/**
 * The cells of each entry, in the order of `shape.columns`. Every other cell is reported in `notes`, and
 * an ambiguous table is refused.
 */
export function readTable(cells: string[][], shape: TableShape, notes: Notes): string[][] {
  const { field, columns } = shape;
  const all = transposeIfSideways(cells, shape);
  const first = countRowsAboveEntries(all, shape);
  const above = all[first - 1] ?? [];
  const rows = first < 0 ? [] : entriesAmong(all.slice(first), above, notes);
  if (rows.length === 0) unreadable(field, pasteText.noRows({ field }));

  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const isHeader = isHeaderOf(above, width, columns);
  const table = { header: isHeader ? above : (shape.inferHeader?.(rows) ?? []), rows, width };
  if (!isHeader && width > 1 && reordersColumns(above, columns))
    throw new ColumnsInDoubt(
      field,
      pasteText.headingsMisaligned({ headings: quoted(textOf(above)) }),
      table,
      columns,
    );
  refuseWrongLengths(table, shape);
  noteLeftOut(notes, "title", all.slice(0, isHeader ? first - 1 : first).map(textOf));

  const positions = findColumns(table, field, columns, notes);
  checkForUnmarkedTotal(rows, positions, field, notes);
  return rows.map((row) => {
    const entry = positions.map((position) => row[position] ?? "");
    const missing = columns.find(({ isWeight }, index) => !isWeight && !entry[index]);
    if (missing) unreadable(field, pasteText.cellMissing({ row: quoted(textOf(row)), column: missing.name }));
    return entry;
  });
}
