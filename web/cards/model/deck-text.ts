import type { Card } from "../../solver/problems.ts";
import { plainText, quoted, readWeights, readWhole, unreadable } from "../../ui/text/numbers.ts";
import { cellsOf, jsonList, linesOf, readTable, WEIGHT_HEADING, weightColumn } from "../../ui/text/rows.ts";

const COLUMNS = { value: /value|card|face|rank|point|^v$/i, weight: WEIGHT_HEADING };
const RANGE = /^(\d+)(?:-|\.\.+)(\d+)$/;
/** Reading stops here; the solver then refuses the list with its own limit. */
const MOST_ENTRIES = 20_000;

type Entry = [value: string, weight: string];

/** Splits "1-9, 10:4" at commas, spaces or semicolons, keeping a decimal comma with its weight. */
function itemsOf(line: string, field: string): string[] {
  const tight = plainText(line)
    .replace(/\s*([:=×/]|\.\.+)\s*/g, "$1")
    .replace(/(\d) ?[x×*=] ?(?=[\d.])/gi, "$1:")
    .replace(/(\d) - (?=\d)/g, "$1-")
    .replace(/\s+%/g, "%");
  if (/[;\t]/.test(tight))
    return tight
      .split(/[;\t]/)
      .map((item) => item.trim())
      .filter(Boolean);
  const pointed = tight.replace(/:(0|\d+(?=,\d+%)),(?=\d+(?![\d:.-]))/g, ":$1.");
  const doubtful = pointed.match(/\d+:\d+,\d+(?![\d:.-])|(?<![\d,])\d+,0\d\d\b/)?.[0];
  if (doubtful)
    unreadable(
      field,
      `The comma in ${quoted(doubtful)} could part two cards or be inside a number. Put a space after it, or write the number without it.`,
    );
  return pointed.split(/[\s,]+/).filter(Boolean);
}

function listedEntries(lines: string[]): Entry[] {
  return lines
    .flatMap((line) => itemsOf(line, "deck"))
    .map((item) => {
      const [value = "", ...weight] = item.split(":");
      return [value, weight.length > 0 ? weight.join(":") : "1"];
    });
}

/** A row of values over a row of weights, each led by its name. */
function sidewaysEntries(lines: string[]): Entry[] | undefined {
  const [values = [], weights = []] = cellsOf(lines.slice(-2));
  if (!COLUMNS.value.test(values[0] ?? "") || !COLUMNS.weight.test(weights[0] ?? "")) return undefined;
  return values.slice(1).map((value, index) => [value, weights[index + 1] ?? ""]);
}

function entriesOf(text: string): Entry[] {
  const lines = linesOf(text, "deck");
  const firstList = lines.findIndex((line) => /^[^\p{L}]*\d\s*[:：]\s*[\d.]/u.test(line));
  if (lines.length === 1 || firstList >= 0)
    return listedEntries(lines.filter((line, index) => index >= firstList || /^\s*\d/.test(line)));
  const sideways = sidewaysEntries(lines);
  if (sideways) return sideways;
  const rows = readTable(lines, "deck", COLUMNS);
  return weightColumn(rows, "deck").map((weight, index) => [rows[index]?.[0] ?? "", weight]);
}

/** Reads a list such as "1-9, 10:4", a table of values and weights, or a JSON list. */
export function readDeck(text: string): Card[] {
  const listed = jsonList(text, "deck");
  if (listed)
    return listed.map((card) => (typeof card === "number" ? { value: card, weight: 1 } : card)) as Card[];
  const entries = entriesOf(text);
  const weights = readWeights(
    entries.map(([, weight]) => weight),
    "deck",
  );
  const deck: Card[] = [];
  entries.forEach(([values], index) => {
    const [, first = values, last = first] = values.match(RANGE) ?? [];
    const [least, most] = [readWhole(first, "deck"), readWhole(last, "deck")];
    if (most < least) unreadable("deck", `The range ${quoted(values)} runs backwards.`);
    for (let step = 0; (step === 0 || least + step <= most) && deck.length < MOST_ENTRIES; step++) {
      deck.push({ value: least + step, weight: weights[index] ?? 0 });
    }
  });
  return deck;
}

/** Stretches of consecutive values that have the same weight. */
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

/** Reads cards parted by commas, spaces or plus signs. "A" is an ace. */
export function readHand(text: string): number[] {
  const listed = jsonList(text, "hand");
  if (listed) return listed as number[];
  const items = linesOf(text, "hand").flatMap((line) => itemsOf(line.replaceAll("+", " "), "hand"));
  return items.map((item) => (/^a(ce)?$/i.test(item) ? 1 : readWhole(item, "hand")));
}
