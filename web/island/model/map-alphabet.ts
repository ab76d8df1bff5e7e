// Maps that are drawn with other symbols than Brink's. A first line such as "key: S=start F=land space=land" says what
// each symbol means. The page writes that line when the user chooses, so the map itself stays as it was pasted.

import type { Cell } from "#core";
import { pasteText } from "../../messages/index.ts";
import { BrinkError } from "../../solver/error.ts";
import { attempt, plainList, quoted, readName } from "../../ui/text/numbers.ts";
import { type Notes, noteLeftOut } from "../../ui/text/reading.ts";
import { allLinesOf, isFilled, jsonList, LONGEST_TEXT, nestedCells } from "../../ui/text/rows.ts";

export const MEANINGS = ["land", "water", "rock", "harbour", "start"] as const;
export type Meaning = (typeof MEANINGS)[number];

/** What each symbol of a map means, in order of first appearance. Undefined where there is not even a guess. */
export type Key = Map<string, Meaning | undefined>;

const TERRAIN: Record<Meaning, string> = { land: ".", water: "~", rock: "#", harbour: "*", start: "." };
const KEY_LINE = /^[^\S\r\n]*key:(.*)(\r\n|\r|\n)?/im;
/** Text with more different symbols than this is prose, and no map. */
const MOST_SYMBOLS = 12;

/** What symbols usually mean in puzzles and games. */
const USUAL_SYMBOLS: Record<Meaning, string> = {
  land: ". _F1O",
  water: "~H0",
  rock: "#%X█+-|",
  harbour: "*GEB",
  start: "SPA@",
};

/** Alphabets that mean only one thing, and so are read without asking: the frozen lake, and a maze of % and spaces. */
const WELL_KNOWN = [/^(?=.*F)[SFHG]+$/i, /^(?=.*%)[% P]+$/];

export interface DrawnMap {
  rows: string[];
  /** Present if a symbol marks it. */
  start?: Cell;
  /** Present if the map is in another alphabet. */
  key?: Key;
}

/** A map whose symbols the user has yet to explain. `key` holds the guesses. */
export class KeyInDoubt extends BrinkError {
  constructor(
    message: string,
    readonly key: Key,
  ) {
    super("invalid", "map", message);
  }
}

const wordFor = (symbol: string) => (symbol === " " ? "space" : symbol);

export const hasKeyLine = (text: string): boolean => KEY_LINE.test(text);

/** `text` with a first line that states `key`. */
export function withKeyLine(text: string, key: Key): string {
  const entries = [...key].flatMap(([symbol, meaning]) => (meaning ? `${wordFor(symbol)}=${meaning}` : []));
  return `key: ${entries.join(" ")}\n${text.replace(KEY_LINE, "")}`;
}

/** A row as NumPy prints or saves it, "[[0. 1.]" or "0.000e+00 1.000e+00", becomes "0 1". Any other line stays. */
function withPlainDigits(line: string): string {
  const cells = line.split(/array\(|[\s,;[\])]/).filter(Boolean);
  const isNumPy =
    /[[\].]/.test(line) && cells.length > 1 && cells.every((cell) => /^\d(\.0*(e\+00)?)?$/.test(cell));
  return isNumPy ? cells.map((cell) => cell.charAt(0)).join(" ") : line;
}

function cellsOfLines(lines: string[]): string[][] {
  const last = lines.at(-1) ?? "";
  const separator = ["\t", ";", ","].find((mark) => last.split(mark).filter(isFilled).length > 1);
  if (separator)
    return lines.map((line) => line.split(separator).map((cell) => cell.replaceAll('"', "").trim() || " "));
  const bare = lines.map((line) => line.replace(/^\s*(["'])(.*)\1,?\s*$/, "$2").trimEnd());
  const isSpacedOut = bare.slice(-2).every((line) => /^\s*\S( +\S)+$/u.test(line)) && !/[%#]/.test(last);
  return bare.map((line) => (isSpacedOut ? line.trim().split(/ +/) : [...line]));
}

/** The cells, row by row, without any title lines or indentation. */
function gridOf(text: string, notes: Notes): string[][] {
  const listed = attempt(() => jsonList(text, "map", notes));
  if (listed) return nestedCells(listed) ?? listed.map((row) => [...String(row)]);
  const filled = allLinesOf(text.replace(/\p{Cf}/gu, ""), "map", LONGEST_TEXT).filter(isFilled);
  const lines = filled.length === 1 ? (filled[0] ?? "").split("/") : filled.map(withPlainDigits);
  const cells = cellsOfLines(lines);
  const width = cells.at(-1)?.length;
  // Contest files give the numbers of rows and columns first.
  const statesSize = (line: string) => /^\s*\d+\s+\d+\s*$/.test(line) && !/\d\s+\d/.test(lines.at(-1) ?? "");
  const isTitle = (line: string, index: number) =>
    /\p{Lu}\p{Ll}{2}/u.test(line) ||
    statesSize(line) ||
    (cells[index]?.length !== width && /\p{Ll}{3}|\d\s+\d/u.test(line));
  const first = lines.findIndex((line, index) => !isTitle(line, index));
  if (first < 0) return [];
  noteLeftOut(notes, "title", lines.slice(0, first));
  const body = cells.slice(first);
  const indent = body.reduce(
    (least, row) =>
      Math.min(
        least,
        row.findIndex((cell) => cell !== " "),
      ),
    Infinity,
  );
  const rows = body.map((row) => row.slice(Math.max(indent, 0)));
  // Editors drop the spaces at the end of a line, so where spaces are cells they are put back.
  const longest = rows.some((row) => row.includes(" "))
    ? rows.reduce((most, row) => Math.max(most, row.length), 0)
    : 0;
  return rows.map((row) => [...row, ...Array<string>(Math.max(longest - row.length, 0)).fill(" ")]);
}

function guessMeaning(symbol: string, cells: string[]): Meaning | undefined {
  // In a maze of % signs, a single dot is the goal.
  if (symbol === "." && cells.includes("%") && cells.indexOf(".") === cells.lastIndexOf("."))
    return "harbour";
  return MEANINGS.find((meaning) => [...USUAL_SYMBOLS[meaning]].includes(symbol.toUpperCase()));
}

/** Reads a map in any alphabet. Undefined if the text is no such map. Throws `KeyInDoubt` if the user must choose. */
export function readKeyedMap(text: string, notes: Notes): DrawnMap | undefined {
  const keyLine = text.match(KEY_LINE)?.[1];
  const grid = gridOf(text.replace(KEY_LINE, ""), notes);
  const cells = grid.flat();
  const symbols = [...new Set(cells)];
  const isForeign = symbols.some((symbol) => !/^[.~#*\s,;|"']*$/.test(symbol));
  if (symbols.length > MOST_SYMBOLS || (keyLine === undefined && !isForeign)) return undefined;

  const stated = new Map(
    [...(keyLine ?? "").matchAll(/(\S+?) ?= ?(\p{L}+)[,;]?/gu)].map(([, word, meaning = ""]) => [
      word,
      readName(meaning, "map", MEANINGS),
    ]),
  );
  const key: Key = new Map(
    symbols.map((symbol) => [symbol, stated.get(wordFor(symbol)) ?? guessMeaning(symbol, cells)]),
  );
  const isWellKnown = WELL_KNOWN.some((alphabet) => alphabet.test(symbols.join("")));
  const unexplained = symbols.filter((symbol) => !stated.has(wordFor(symbol)) && !/^[.~#*]$/.test(symbol));
  const [first] = unexplained;
  if (first !== undefined && !isWellKnown) {
    const y = grid.findIndex((row) => row.includes(first));
    const place = { row: y + 1, column: (grid[y]?.indexOf(first) ?? 0) + 1 };
    throw new KeyInDoubt(
      pasteText.unknownSymbols({
        ...place,
        count: unexplained.length,
        list: plainList(unexplained.map(quoted)),
      }),
      key,
    );
  }

  const starts = grid.flatMap((row, y) =>
    row.flatMap((symbol, x) => (key.get(symbol) === "start" ? { x, y } : [])),
  );
  if (starts.length > 1) throw new KeyInDoubt(pasteText.severalStarts({ count: starts.length }), key);
  const rows = grid.map((row) => row.map((symbol) => TERRAIN[key.get(symbol) ?? "land"]).join(""));
  return { rows, start: starts[0], key };
}
