import { dsvFormat } from "d3-dsv";
import { pasteText } from "../../messages/index.ts";
import { BrinkError } from "../../solver/error.ts";
import { plainText, unreadable } from "./numbers.ts";
import { type Notes, noteLeftOut } from "./reading.ts";

/** Longer text is refused unread, so that the page stays responsive. The largest map fits, with separators. */
export const LONGEST_TEXT = 4_200_000;
const LONGEST_LIST = 300_000;

/** Excel's "sep=;" line, or the Markdown code fence around a block copied from a chat. */
const NOT_DATA = /^\W?(sep=.|```\w*)\s*$/i;

const MARKDOWN_EMPHASIS = /^(\*\*|`)(.+)\1$/;

/** The line under a Markdown table's header, or around a database's printed table. */
const isTableRule = (line: string) => /^[\s|:+=-]+$/.test(line) && /[|+]/.test(line) && /[-=]/.test(line);

function refuseLongText(text: string, field: string, limit: number) {
  if (text.length > limit) throw new BrinkError("too-large", field, pasteText.tooLong({ field, limit }));
}

/** Every line of pasted text, blank or not, except code fences and a table's ruled lines. */
export function allLinesOf(text: string, field: string, longest = LONGEST_LIST): string[] {
  refuseLongText(text, field, longest);
  return text.split(/[\r\n]+/).filter((line) => !NOT_DATA.test(line) && !isTableRule(line));
}

/** Whether a line has anything but spaces, separators, quotes and invisible characters. */
export const isFilled = (line: string): boolean => /[^\s,;|"\p{Cf}]/u.test(line);

/** A row with nothing but dashes, such as "-,-,-" or the "----- -----" that underlines a header. */
const DASHES = /^[\s,;|=-]+$/;
const QUOTED_CELL = /(?<=^|[\t,;])"(?:[^"]|"")*"(?=$|[\t,;])/gm;

/**
 * A spreadsheet puts quotes around a cell that has a line break in it, such as the heading "Card⏎value". The break
 * becomes a space. Quoted text with no other cell beside it keeps its lines, since it may be a whole list.
 */
const joinWrappedCells = (text: string) =>
  text.replace(QUOTED_CELL, (cell, at: number) =>
    /[\t,;]/.test(text.charAt(at - 1) + text.charAt(at + cell.length)) ? cell.replace(/[\r\n]+/g, " ") : cell,
  );

/** The lines of a pasted list or table that hold more than spaces, dashes and separators. */
export function linesOf(text: string, field: string): string[] {
  refuseLongText(text, field, LONGEST_LIST);
  return allLinesOf(joinWrappedCells(text), field).filter((line) => isFilled(line) && !DASHES.test(line));
}

/** What may come before a list that was copied from a chat or a program: a code fence, and // comments. */
const BEFORE_JSON = /^\s*(?:(?:```|\/\/).*[\r\n]\s*){0,20}(?=\[)/;

/** Converters from CSV to JSON write every number as text: { "value": "1" } for { "value": 1 }. */
function withNumbers(entry: unknown): unknown {
  if (typeof entry !== "object" || entry === null || Array.isArray(entry)) return entry;
  const isWhole = (value: unknown) => typeof value === "string" && /^-?\d+$/.test(value);
  return Object.fromEntries(
    Object.entries(entry).map(([key, value]) => [key, isWhole(value) ? Number(value) : value]),
  );
}

/** The entries of `pasted` if it is a JSON or Python list. */
export function jsonList(pasted: string, field: string, notes: Notes): unknown[] | undefined {
  const before = pasted.match(BEFORE_JSON)?.[0];
  if (before === undefined) return undefined;
  refuseLongText(pasted, field, LONGEST_TEXT);
  noteLeftOut(notes, "remark", before.match(/\/\/.*/g) ?? []);
  const text = pasted.slice(before.length).trimEnd().replace(/```$/, "");
  const fromPython = text.replaceAll("(", "[").replaceAll(")", "]").replaceAll("'", '"');
  for (const json of [text, fromPython.replace(/,\s*]/g, "]")]) {
    try {
      return JSON.parse(json.trim()).map(withNumbers);
    } catch {
      // Not JSON as it stands: try it as Python, or else refuse it below.
    }
  }
  return unreadable(field, pasteText.invalidJson({ field }));
}

/** The cells of a list of lists such as [[1, 0], [0, 1]], which is a table like any other. */
export function nestedCells(list: unknown[]): string[][] | undefined {
  if (list.length === 0 || !list.every(Array.isArray)) return undefined;
  return list.map((row) => row.map((cell) => (typeof cell === "string" ? cell : JSON.stringify(cell))));
}

/**
 * The character that separates the cells of `line`. If a space already separates two numbers, a later comma
 * is a decimal comma: "1 0,25" has two cells, while "Face card,10,12" has three.
 */
function separatorOf(line: string): string {
  const [beforeComma = "", afterComma] = line.split(",", 2);
  const isSpaced = afterComma === undefined || /(^|\s)([^\s\p{L}]+|[AJQK]) +[-+.]?\d/u.test(beforeComma);
  return ["\t", ";", "|"].find((mark) => line.includes(mark)) ?? (isSpaced ? " " : ",");
}

/** The separator of most rows of numbers, so that a title or a footnote cannot decide it. Later rows win a tie. */
function commonSeparator(lines: string[]): string {
  const votes = new Map<string, number>();
  let best = " ";
  for (const line of lines.map((text) => text.trim())) {
    if (!/\d/.test(line) || !/[\s,;|]/.test(line)) continue;
    const separator = separatorOf(line);
    votes.set(separator, (votes.get(separator) ?? 0) + 1);
    if ((votes.get(separator) ?? 0) >= (votes.get(best) ?? 0)) best = separator;
  }
  return best;
}

/**
 * Replaces the spaces between cells with tabs. It keeps those within a name ("Face card") or a title
 * ("52 card deck"), and single spaces in a header whose columns are two or more spaces apart.
 */
function spacesToTabs(line: string): string {
  const isTitle = /^\d+( \p{L}{2,}){2,}$/u.test(line);
  if (isTitle) return line;
  if (/\d/.test(line))
    return line.replace(/(?<=\d) %/g, "%").replace(/(?<!\p{L})\s+|\s+(?![\s\p{Ll}])/gu, "\t");
  return line.replace(/\s\s/.test(line) ? /\s{2,}/g : /\s/g, "\t");
}

/** Splits lines at tabs, semicolons, bars, commas or spaces. */
export function cellsOf(lines: string[]): string[][] {
  const plain = lines.map((line) =>
    line.normalize("NFKC") === line ? line : line.split("\t").map(plainText).join("\t"),
  );
  const separator = commonSeparator(plain);
  const format = dsvFormat(separator === " " ? "\t" : separator);
  const rows = plain.map((line) => {
    const [cells = []] = format.parseRows(
      separator === " " ? spacesToTabs(line.trim()) : line.replace(/ +"/g, '"'),
    );
    return cells.map((cell) => plainText(cell).replace(MARKDOWN_EMPHASIS, "$2"));
  });
  // A spreadsheet selection often includes empty columns on either side, which are trimmed here.
  // Rows of one cell do not set the left margin, because a title may start further left than the table.
  const fewestCells = rows.some((cells) => cells.filter(Boolean).length > 1) ? 2 : 1;
  const margin = rows
    .filter((cells) => cells.filter(Boolean).length >= fewestCells)
    .reduce((least, cells) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return rows
    .filter((cells) => cells.some(Boolean))
    .map((cells) =>
      cells.slice(Math.min(margin, cells.findIndex(Boolean)), cells.findLastIndex(Boolean) + 1),
    );
}
