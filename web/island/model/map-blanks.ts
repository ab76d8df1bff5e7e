import { pasteText } from "../../messages/index.ts";
import { plainText } from "../../ui/text/numbers.ts";
import { InDoubt } from "../../ui/text/reading.ts";
import { isFilled, LONGEST_TEXT } from "../../ui/text/rows.ts";

/** Stands for an empty cell while the rows are lined up. */
const BLANK = " ";

/** A cell without quotes or spaces. One terrain symbol skips the clean-up, since a map may have millions. */
const tidyCell = (cell: string) =>
  cell.length === 1 && ".~#*".includes(cell) ? cell : plainText(cell).replace(/["'\s]/g, "") || BLANK;

/** The rows with one character a cell, or undefined if the lines are not a spreadsheet's. */
function spreadsheetRows(lines: string[]): string[] | undefined {
  const separator =
    ["\t", ";", ",", "|"].find((mark) =>
      lines.some((line) => line.split(mark).filter(isFilled).length > 1),
    ) ?? [";", ",", "|"].find((mark) => lines.some((line) => line.includes(mark)));
  if (!separator) return undefined;
  const cells = lines
    .filter((line) => isFilled(line) || line.includes(separator))
    .map((line) => line.split(separator).map(tidyCell));
  const rows = cells.map((row) => row.join(""));
  const isGrid = cells.every((row) => row.every((cell) => cell.length === 1));
  return isGrid || rows.some((row) => row.trim().includes(BLANK)) ? rows : undefined;
}

/**
 * The rows, if spaces seem to stand for cells, as in " . " over "..."; otherwise undefined.
 * Spaces between all the cells, even indentation and one stray space are only layout.
 */
function drawnRows(lines: string[]): string[] | undefined {
  const rows = lines.filter(isFilled).map((line) => line.replace(/[^\S ]/g, BLANK));
  if (!rows.every((row) => /^[.~#* ]+$/.test(row)) || !rows.some((row) => row.includes(BLANK)))
    return undefined;
  const countDistinct = (trait: (row: string) => unknown) => new Set(rows.map(trait)).size;
  const indents = countDistinct((row) => row.search(/\S/));
  // The rows are equally long, but their spaces are in different places.
  const spacesFormShape =
    countDistinct((row) => row.length) === 1 && countDistinct((row) => row.replace(/[~#*]/g, ".")) > 1;
  // The rows would have different lengths without their spaces.
  const isRagged = countDistinct((row) => row.replaceAll(BLANK, "").length) > 1;
  return spacesFormShape || indents > 2 || (indents > 1 && isRagged) ? rows : undefined;
}

/** Asks the user about empty cells. One could be water or land, and leaving it out would shift the rest of its row. */
export function refuseBlankCells(lines: string[]) {
  const rows = spreadsheetRows(lines) ?? drawnRows(lines) ?? [];
  // Columns that are empty from top to bottom, on either side, are only a margin.
  const filled = rows.filter((row) => row.trim());
  const left = filled.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const right = filled.reduce((most, row) => Math.max(most, row.trimEnd().length), 0);
  const first = rows.findIndex((row) => row.padEnd(right).slice(left, right).includes(BLANK));
  if (first < 0) return;
  const fitsInBox = rows.length * (right - left) <= LONGEST_TEXT;
  const grid = fitsInBox ? rows.map((row) => row.padEnd(right).slice(left, right)).join("\n") : "";
  const offers = [
    { label: pasteText.emptyCellsAreWater(), text: grid.replaceAll(BLANK, "~") },
    { label: pasteText.emptyCellsAreLand(), text: grid.replaceAll(BLANK, ".") },
  ];
  throw new InDoubt("map", pasteText.emptyCell({ row: first + 1 }), fitsInBox ? offers : []);
}
