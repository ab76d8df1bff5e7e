import { dsvFormat } from "d3-dsv";
import { BrinkError } from "../../solver/error.ts";
import { plainText, quoted, unreadable } from "./numbers.ts";

/** Reading stops here so that a huge paste is refused at once. The largest map, spaced out, fits. */
export const LONGEST_TEXT = 4_200_000;
const LONGEST_LIST = 300_000;

/** A spreadsheet's note of its separator, or the fence around a block copied from a chat. */
const NOT_DATA = /^\W?(sep=.|```\w*)\s*$/i;

function requireLength(text: string, field: string, most: number) {
  if (text.length > most) {
    throw new BrinkError(
      "too-large",
      field,
      `This ${field} is too long to read: over ${most.toLocaleString("en")} characters.`,
    );
  }
}

/** The lines of pasted text that hold more than spaces and separators. */
export function linesOf(text: string, field: string, longest = LONGEST_LIST): string[] {
  requireLength(text, field, longest);
  return text.split(/[\r\n]+/).filter((line) => /[^\s,;"\p{Cf}]/u.test(line) && !NOT_DATA.test(line));
}

/** The entries of `text` if it is a JSON list, as a program would write an attribute. */
export function jsonList(text: string, field: string): unknown[] | undefined {
  if (!text.trimStart().startsWith("[")) return undefined;
  requireLength(text, field, LONGEST_TEXT);
  try {
    return JSON.parse(text);
  } catch {
    return unreadable(field, `This ${field} starts like a JSON list, but is not valid JSON.`);
  }
}

/** Splits lines at tabs, semicolons, bars, commas or spaces: the first of these in the last row of numbers. */
export function cellsOf(lines: string[]): string[][] {
  const plain = lines.map((line) =>
    line.normalize("NFKC") === line ? line : line.split("\t").map(plainText).join("\t"),
  );
  const last = plain.findLast((line) => /\d[^\d.].*\d/.test(line))?.trim() ?? "";
  const isSpaced = /^[^\s,]+ +[^\s,]/.test(last);
  const separator =
    ["\t", ";", "|"].find((mark) => last.includes(mark)) ?? (last.includes(",") && !isSpaced ? "," : " ");
  const format = dsvFormat(separator);
  const rows = plain.map((line) => {
    const [cells = []] = format.parseRows(
      separator === " " ? line.trim().replace(/\s+/g, " ") : line.replace(/ +"/g, '"'),
    );
    return cells.map(plainText);
  });
  // A spreadsheet selection often takes in empty columns on either side.
  const margin = rows.reduce((least, cells) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return rows.map((cells) => cells.slice(Math.max(margin, 0), cells.findLastIndex(Boolean) + 1));
}

// A card written as a word is a mistake to point out, not a title to pass over.
const NAMED_CARD = /^([ajqk]|ace|jack|queen|king|zero|one|two|three|four|five|six|seven|eight|nine|ten)$/i;

const isHeading = (cells: string[]) =>
  cells.some((cell) => /\p{L}/u.test(cell)) &&
  !cells.some((cell) => /^[-+.]?\d/.test(cell) || NAMED_CARD.test(cell));

/**
 * Reads a table whose columns are `columns`, each given by what its heading may say. Title and
 * header rows are passed over, except that a header may reorder the columns. The last column may be left out.
 */
export function readTable(lines: string[], field: string, columns: Record<string, RegExp>): string[][] {
  const rows = cellsOf(lines);
  const names = Object.keys(columns);
  const firstData = rows.findIndex((cells) => !isHeading(cells));
  if (firstData < 0)
    unreadable(field, `No numbers were found. Give one row for each entry: ${names.join(", ")}.`);
  const header = rows[firstData - 1] ?? [];
  const found = Object.values(columns).map((heading) => header.findIndex((cell) => heading.test(cell)));
  const isNamed = !found.includes(-1) && new Set(found).size === found.length;
  const width = isNamed ? header.length : names.length;
  return rows.slice(firstData).map((cells) => {
    if (cells.length > width || cells.length < names.length - 1) {
      unreadable(
        field,
        `The row ${quoted(cells.join(" "))} has ${cells.length} ${cells.length === 1 ? "entry" : "entries"}, not ${width} (${names.join(", ")}). With decimal commas, separate entries by semicolons or tabs.`,
      );
    }
    return names.map((_, column) => cells[isNamed ? (found[column] ?? column) : column] ?? "");
  });
}

export const WEIGHT_HEADING = /weight|count|chance|prob|freq|copies|odds|^[wp]$/i;

/** Weights that are all left out are equal. Some left out could be 0 or 1, so that is refused. */
export function weightColumn(rows: string[][], field: string): string[] {
  const weights = rows.map((cells) => cells.at(-1) ?? "");
  if (weights.every((weight) => !weight)) return weights.map(() => "1");
  const bare = rows.find((cells) => !cells.at(-1));
  if (bare) unreadable(field, `The row ${quoted(bare.join(" ").trim())} has no weight, but others do.`);
  return weights;
}
