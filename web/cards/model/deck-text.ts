import { pasteText } from "../../messages/index.ts";
import type { Card } from "../../solver/problems.ts";
import type { Column } from "../../ui/text/columns.ts";
import { plainText, quoted, readRatio, readWhole, unreadable } from "../../ui/text/numbers.ts";
import { type Notes, noteLeftOut } from "../../ui/text/reading.ts";
import { cellsOf, jsonList, linesOf, nestedCells } from "../../ui/text/rows.ts";
import { isTotal, readTable, type TableShape } from "../../ui/text/table.ts";
import { readWeights, WEIGHT_COLUMN, weightColumn } from "../../ui/text/weights.ts";
import { headerOfPlayingCards, isCardName, readCard, refuseAmbiguousNames } from "./card-names.ts";
import { readDice } from "./dice.ts";
import { refuseLeftoverList, refuseLeftoverRange } from "./leftovers.ts";

const VALUE_COLUMN: Column = {
  name: "value",
  get label() {
    return pasteText.columnLabel({ column: "value" });
  },
  heading: /value|point|worth|score|pips|^(v|val|pts)$|wert|punkt|valeur|valor|punto|waarde/i,
  looseHeading: /card|face|rank|name|outcome|result|roll|side|kart|cart|^x$/i,
};
const DECK: TableShape = {
  field: "deck",
  columns: [VALUE_COLUMN, WEIGHT_COLUMN],
  isEntry: isCardName,
  inferHeader: headerOfPlayingCards,
};
const RANGE = /^(\d+)\s*(?:-|\.\.+|to)\s*(\d+)$/;
/** A range is expanded only this far. That is past the solver's limit, so the solver refuses the deck. */
const MOST_ENTRIES = 20_000;

type Entry = [value: string, weight: string];

/** Splits "1-9, 10:4" at commas, spaces or semicolons, keeping a decimal comma with its weight. */
function itemsOf(line: string, field: string): string[] {
  const compact = plainText(line)
    .replace(/\s*([:=×/]|\.\.+)\s*/g, "$1")
    .replace(/(\d|\b[ajqk]) ?[x×*=] ?(?=[\d.])/gi, "$1:")
    .replace(/(\d) - (?=\d)/g, "$1-")
    .replace(/\s+%/g, "%");
  if (/[;\t]/.test(compact))
    return compact
      .split(/[;\t]/)
      .map((item) => item.trim())
      .filter(Boolean);
  // The commas in "1:0,25" and "1:12,5%" can only be decimal. Those in "10:4,11" and "1,000" could be either.
  const withDecimalPoints = compact.replace(/:(0|\d+(?=,\d+%)),(?=\d+(?![\d:.-]))/g, ":$1.");
  const ambiguous = withDecimalPoints.match(/\d+:\d+,\d+(?![\d:.-])|(?<![\d,])\d+,0\d\d\b/)?.[0];
  if (ambiguous) unreadable(field, pasteText.ambiguousListComma({ text: quoted(ambiguous) }));
  return withDecimalPoints.split(/[\s,]+/).filter(Boolean);
}

/** Whether a line gives a weight after a colon, as "10:4" and "A:4" do. */
function isWeighted(line: string): boolean {
  const [, beforeColon = ""] = line.match(/^(.*?):\s*[\d.]/) ?? [];
  const cards = beforeColon.split(/[\s,;]+/).filter(Boolean);
  return cards.length > 0 && cards.every(isCard);
}

const isCard = (item: string) => /^[^\p{L}]+$/u.test(item) || isCardName(item);

/** "Cards: 52" is a title. "Joker: 2" is not, so that it gets an error and is not dropped. */
const isListTitle = (line: string) =>
  !line.split(/[\s,;:]+/).every(isCard) &&
  !isWeighted(line) &&
  !/^\d+(?![\d\s-]*\p{L}{3})/u.test(line) &&
  !/^(?!cards|deck|size)\p{L}+\s*:\s*[\d./%]+$/iu.test(line);

/** The entries of a list such as "1-9, 10:4", on one line or several. */
function listedEntries(lines: string[], notes: Notes): Entry[] {
  const first = lines.length > 1 ? lines.findIndex((line) => !isListTitle(line)) : 0;
  const [titles, body] = [lines.slice(0, first), lines.slice(first)];
  // Under a heading such as "count: value" the list is a table, whose columns may be in either order.
  const heading = titles.at(-1)?.split(":") ?? [];
  if (
    heading.length === 2 &&
    WEIGHT_COLUMN.heading.test(heading[0] ?? "") &&
    !/\d|^\s*$/.test(heading[1] ?? "")
  )
    return tableEntries(cellsOf(lines.map((line) => line.replaceAll(":", "\t"))), notes);
  refuseLeftoverList(body, body.findLastIndex(isWeighted));
  noteLeftOut(notes, "title", titles);
  noteLeftOut(notes, "total", body.filter(isTotal));
  return body
    .filter((line) => !isTotal(line))
    .flatMap((line) => itemsOf(line, "deck"))
    .map((item) => {
      const [value = "", ...weight] = item.split(":");
      return [value, weight.length > 0 ? weight.join(":") : "1"];
    });
}

function tableEntries(cells: string[][], notes: Notes): Entry[] {
  const rows = readTable(cells, DECK, notes);
  return weightColumn(rows, "deck", notes).map((weight, index) => [rows[index]?.[0] ?? "", weight]);
}

const isHeader = (line: string) => !/\d/.test(line) && WEIGHT_COLUMN.heading.test(line);

function entriesOf(text: string, notes: Notes): Entry[] {
  // A dictionary such as {1: 4, "K": 12} is read as the list "1: 4, K: 12".
  const dictionary = text
    .trim()
    .match(/^\{(.*)\}$/s)?.[1]
    ?.replace(/["']/g, "");
  const lines = linesOf(dictionary ?? text, "deck");
  refuseLeftoverRange(lines);
  const plain = lines.map(plainText);
  const isOneLineList = lines.length === 1 && !plain.some(isHeader);
  if (isOneLineList || plain.some(isWeighted)) return listedEntries(plain, notes);
  return tableEntries(cellsOf(lines), notes);
}

/** Scaling 25% and 75% to 1 and 3 changes nothing if cards are put back. If they are not, it makes up a deck's size. */
function refuseProportions(entries: Entry[]) {
  for (const [, weight] of entries) {
    const { numerator, denominator } = readRatio(weight, "deck");
    if (numerator % denominator !== 0n)
      unreadable("deck", pasteText.weightIsNoCount({ weight: quoted(weight) }));
  }
}

function cardsOf(entries: Entry[], notes: Notes, needsCounts: boolean): Card[] {
  if (needsCounts) refuseProportions(entries);
  const weights = readWeights(
    entries.map(([, weight]) => weight),
    "deck",
    notes,
  );
  const deck: Card[] = [];
  entries.forEach(([values], index) => {
    const [, first, last] = values.match(RANGE) ?? [];
    const least = readCard(first ?? values, "deck", notes);
    const most = last ? readWhole(last, "deck") : least;
    if (most < least) unreadable("deck", pasteText.backwardRange({ range: quoted(values) }));
    // Only a range is counted by subtracting: for the single value "inf", most − least would be NaN.
    const count = last ? most - least + 1 : 1;
    for (let step = 0; step < count && deck.length < MOST_ENTRIES; step++) {
      deck.push({ value: least + step, weight: weights[index] ?? 0 });
    }
  });
  return deck;
}

/** Reads a list such as "1-9, 10:4", dice, a table of values and weights, or a JSON list. */
export function readDeck(text: string, notes: Notes = new Set(), needsCounts = false): Card[] {
  const dice = readDice(text);
  if (dice) return dice;
  const listed = jsonList(text, "deck", notes);
  if (!listed) return cardsOf(entriesOf(text, notes), notes, needsCounts);
  const cells = nestedCells(listed);
  if (cells) return cardsOf(tableEntries(cells, notes), notes, needsCounts);
  return listed
    .map((card) => (typeof card === "string" ? readCard(card, "deck", notes) : card))
    .map((card) => (typeof card === "number" ? { value: card, weight: 1 } : card)) as Card[];
}

/** Whether values and weights are whole numbers. A JSON deck may hold anything until the solver has checked it. */
export const isWholeDeck = (deck: Card[]): boolean =>
  deck.every((card) => Number.isSafeInteger(card?.value) && Number.isSafeInteger(card.weight));

/** One entry for each value, in ascending order. */
export function mergedDeck(deck: Card[]): Card[] {
  const weights = new Map<number, number>();
  for (const { value, weight } of deck) weights.set(value, (weights.get(value) ?? 0) + weight);
  return [...weights]
    .map(([value, weight]) => ({ value, weight }))
    .sort((one, other) => one.value - other.value);
}

/** Groups consecutive values that have the same weight: a dealer's deck has the runs 1–9 and 10. */
export function runsOf(deck: Card[]) {
  const runs: (Card & { last: number })[] = [];
  for (const card of deck.filter((entry) => entry?.weight > 0)) {
    const run = runs.at(-1);
    if (run?.weight === card.weight && run.last + 1 === card.value) run.last = card.value;
    else runs.push({ ...card, last: card.value });
  }
  return runs;
}

/** The shortest list that reads back as `deck`. */
export function writeDeck(deck: Card[]): string {
  return runsOf(deck)
    .map(
      ({ value, last, weight }) =>
        `${value}${last > value ? `-${last}` : ""}${weight === 1 ? "" : `:${weight}`}`,
    )
    .join(", ");
}

/** Reads cards separated by commas, spaces or plus signs. `isInDeck` is needed because K is ambiguous in a deck that goes up to 13. */
export function readHand(
  text: string,
  isInDeck: (value: number) => boolean = () => false,
  notes: Notes = new Set(),
): number[] {
  const items =
    jsonList(text, "hand", notes) ??
    linesOf(text, "hand").flatMap((line) => itemsOf(line.replaceAll("+", " "), "hand"));
  refuseAmbiguousNames(items, isInDeck);
  return items.map((item) => (typeof item === "string" ? readCard(item, "hand", notes) : item)) as number[];
}
