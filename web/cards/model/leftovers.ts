// The deck's box is never empty, so a table is often pasted after the text that was already there.

import { quoted } from "../../ui/text/numbers.ts";
import { InDoubt, type Offer } from "../../ui/text/reading.ts";

const PAIR = /^\w+[\s,;]+[\d./%]+$/;

const removal = (leftover: string, lines: string[]): Offer => ({
  label: `Remove ${quoted(leftover)}`,
  text: lines.join("\n").trimStart(),
});

/** The places at which "101" could part into the end of a range and a pasted value. */
function cutsOf(digits: string): number[] {
  return [...digits]
    .map((_, cut) => cut)
    .filter((cut) => Number(digits.slice(0, cut)) > 1 && /^(0|[1-9]\d*)$/.test(digits.slice(cut)));
}

/** Asks about a range such as 1-10 with a table after it, on the next line or run into it: "1-101, 4". */
export function refuseLeftoverRange([line = "", ...rest]: string[]) {
  const [, digits = "", after = ""] = line.trim().match(/^1-(\d{1,9})(.*)/) ?? [];
  if (!digits || rest.length === 0) return;
  const isTable = !rest.some((row) => row.includes(":")) && rest.some((row) => /\w[\s,;|]+[\d.]/.test(row));
  const endsAtRange = after ? /^\s*(\||(?!x\s*\d)\p{L})/iu.test(after) : isTable;
  // A range that was meant would hardly cover the values listed under it.
  const covered = rest.filter((row) => Number.parseInt(row, 10) < Number(digits)).length;
  const mayBeCut = covered >= (/^10[1-9]/.test(digits) ? 1 : 2);
  if (!endsAtRange && !mayBeCut) return;
  const cuts = endsAtRange ? [digits.length] : cutsOf(digits);
  if (cuts.length === 0) return;
  throw new InDoubt(
    "deck",
    `The first line, ${quoted(line)}, starts with a range that may have been in the box before the rows were pasted. Remove the range, or to keep it write the whole deck on one line.`,
    cuts.map((cut) => removal(`1-${digits.slice(0, cut)}`, [digits.slice(cut) + after, ...rest])),
  );
}

/** Asks about rows of two numbers beside a list with colons. `lastList` is the last line that has them. */
export function refuseLeftoverList(lines: string[], lastList: number) {
  const [pair, another] = lines.filter((line) => PAIR.test(line));
  if (lines.length === 1 || !pair || (!another && !pair.includes("\t"))) return;
  const [list, table] = [lines.slice(0, lastList + 1), lines.slice(lastList + 1)];
  throw new InDoubt(
    "deck",
    `${quoted(pair)} could be two cards, or a card and its weight, since other lines use colons. If you pasted a table, remove what was in the box before it.`,
    table.includes(pair) ? [removal(list.join(" "), table)] : [],
  );
}
