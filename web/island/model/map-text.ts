import { pasteText } from "../../messages/index.ts";
import { attempt, plainText, quoted, unreadable } from "../../ui/text/numbers.ts";
import { type Notes, noteLeftOut } from "../../ui/text/reading.ts";
import { allLinesOf, isFilled, jsonList, LONGEST_TEXT, nestedCells } from "../../ui/text/rows.ts";
import { type DrawnMap, hasKeyLine, readKeyedMap } from "./map-alphabet.ts";
import { refuseBlankCells } from "./map-blanks.ts";

/** In the order of their two-bit codes in a packed map. */
const TERRAIN = ".~#*";
const PACKED = /^\s*(\d{1,7})x(\d{1,7})-([\w-]*)/;
const SEPARATORS = /[\s,;|"']/g;

export const isPacked = (text: string): boolean => PACKED.test(text);

/** A quick test that saves reading a large map again for its key or its start. */
export const hasOtherSymbols = (text: string | undefined): text is string =>
  text !== undefined && !isPacked(text) && /[^.~#*\s]/.test(text);

/** A map for a link: two bits a cell, in base64url. It ends in "z" because chat apps drop a trailing - or _. */
export function packMap(rows: string[]): string {
  const cells = rows.join("");
  const bytes = new Uint8Array(Math.ceil(cells.length / 4));
  for (let cell = 0; cell < cells.length; cell++) {
    bytes[cell >> 2] =
      (bytes[cell >> 2] ?? 0) | (TERRAIN.indexOf(cells.charAt(cell)) << (6 - 2 * (cell % 4)));
  }
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${rows[0]?.length}x${rows.length}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

export const canPack = (rows: string[]): boolean =>
  rows.length > 0 && rows.every((row) => row.length === rows[0]?.length && /^[.~#*]+$/.test(row));

function unpackMap(text: string): string[] {
  const [matched = "", columns, lines, code = ""] = text.match(PACKED) ?? [];
  const [width, height] = [Number(columns), Number(lines)];
  // Four cells fill a byte, three bytes take four base64 characters, and the "z" adds one.
  const expected = Math.ceil((Math.ceil((width * height) / 4) * 4) / 3) + 1;
  if (code.length !== expected || !code.endsWith("z") || text.trimEnd() !== matched || width * height === 0) {
    const { length } = code;
    const damage = length < expected ? "cut" : "altered";
    unreadable("map", pasteText.damagedPackedMap({ width, height, damage, expected, length }));
  }
  const bytes = atob(code.slice(0, -1).replaceAll("-", "+").replaceAll("_", "/"));
  const cell = (index: number) => TERRAIN[(bytes.charCodeAt(index >> 2) >> (6 - 2 * (index % 4))) & 3];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cell(y * width + x)).join(""),
  );
}

/** The rows of a map on one line: "..#/~.." and "..# ~.." have two rows, and ". . #" has one. */
function rowsOfOneLine(line: string): string[] {
  if (line.includes("/"))
    return line
      .split("/")
      .map((row) => row.trim())
      .filter(Boolean);
  const pieces = line.split(SEPARATORS).filter(Boolean);
  return pieces.every((piece) => piece.length === 1) ? [line] : pieces;
}

/** A title has more letters and digits than terrain symbols. */
const isTitle = (line: string) =>
  (line.match(/[\p{L}\d]/gu)?.length ?? 0) > (line.match(/[.~#*]/g)?.length ?? 0);

/** Whether a title could be a row `width` cells wide: a mistyped one, "xxxx", or one with a remark, "~..* north". */
function couldBeRow(title: string, width: number | undefined): boolean {
  const terrain = title.replace(SEPARATORS, "").match(/^[.~#*]*/)?.[0] ?? "";
  // With no land or water, "### Map" and "**Map**" are titles in Markdown.
  if (/[.~]/.test(terrain) && terrain.length === width) return true;
  return !/[\s,;]/.test(title) && title.length === width;
}

/** Reads a map in Brink's own symbols. The rows may hold others, which the solver will refuse. */
function readOwnSymbols(text: string, notes: Notes): string[] {
  const listed = jsonList(text, "map", notes);
  const nested = listed && nestedCells(listed);
  if (nested) {
    refuseBlankCells(nested.map((cells) => cells.join(",")));
    return nested.map((cells) => cells.join(""));
  }
  if (listed) return listed as string[];
  const lines = allLinesOf(text, "map", LONGEST_TEXT);
  const first = lines.findIndex((line) => isFilled(line) && !isTitle(plainText(line)));
  if (first < 0) unreadable("map", pasteText.noMap());
  const body = lines.slice(first, lines.findLastIndex(isFilled) + 1);
  const rows = body.length === 1 ? rowsOfOneLine(plainText(body.join(""))) : body;
  refuseBlankCells(rows);
  const cells = rows.filter(isFilled).map((row) => plainText(row).replace(SEPARATORS, ""));
  const titles = lines.slice(0, first).filter(isFilled).map(plainText);
  const title = titles.at(-1);
  if (title && couldBeRow(title, cells[0]?.length)) {
    unreadable("map", pasteText.titleOrMapRow({ line: quoted(title) }));
  }
  if (new Set(rows.filter(isFilled).map((row) => row.search(/\S/))).size > 1)
    notes.add(pasteText.indentLeftOut());
  noteLeftOut(notes, "title", titles);
  return cells;
}

/** Reads a map as it is typed, pasted from a spreadsheet, written as JSON, drawn in other symbols or packed in a link. */
export function readDrawnMap(text: string, notes: Notes = new Set()): DrawnMap {
  if (isPacked(text)) return { rows: unpackMap(text) };
  const [ownNotes, keyedNotes] = [new Set<string>(), new Set<string>()];
  const rows = hasKeyLine(text) ? undefined : attempt(() => readOwnSymbols(text, ownNotes));
  const keyed = rows?.every((row) => /^[.~#*]*$/.test(row)) ? undefined : readKeyedMap(text, keyedNotes);
  for (const note of keyed ? keyedNotes : ownNotes) notes.add(note);
  // If neither reader could, the first is run again for its error.
  return keyed ?? { rows: rows ?? readOwnSymbols(text, notes) };
}

export const readMap = (text: string, notes?: Notes): string[] => readDrawnMap(text, notes).rows;
