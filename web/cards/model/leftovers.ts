// The deck's box is never empty, so a table is often pasted after the text that was already there.
// Pasting the rows "1,4" and "2,4" after "1-10" gives "1-101,4" and "2,4", which would read as 101 values.

import { pasteText } from "../../messages/index.ts";
import { quoted } from "../../ui/text/numbers.ts";
import { InDoubt, type Offer } from "../../ui/text/reading.ts";

/** A row of two cells, such as "10 16". */
const PAIR = /^\w+[\s,;]+[\d./%]+$/;

const removal = (leftover: string, lines: string[]): Offer => ({
  label: pasteText.removeLeftover({ text: quoted(leftover) }),
  text: lines.join("\n").trimStart(),
});

/** Where `digits` could split into the end of a range and the first pasted value: "101" splits into 10 and 1. */
function splitPoints(digits: string): number[] {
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
  // Later rows with values inside the range suggest that a paste ran into it. That takes two such rows, or one if
  // the range looks like the default "1-10" with a digit added.
  const covered = rest.filter((row) => Number.parseInt(row, 10) < Number(digits)).length;
  const mayBeRunTogether = covered >= (/^10[1-9]/.test(digits) ? 1 : 2);
  if (!endsAtRange && !mayBeRunTogether) return;
  const cuts = endsAtRange ? [digits.length] : splitPoints(digits);
  if (cuts.length === 0) return;
  throw new InDoubt(
    "deck",
    pasteText.leftoverRange({ line: quoted(line) }),
    cuts.map((cut) => removal(`1-${digits.slice(0, cut)}`, [digits.slice(cut) + after, ...rest])),
  );
}

/** Asks about rows of two numbers beside a list with colons. `lastList` is the index of the last line with a colon. */
export function refuseLeftoverList(lines: string[], lastList: number) {
  const [pair, another] = lines.filter((line) => PAIR.test(line));
  if (lines.length === 1 || !pair || (!another && !pair.includes("\t"))) return;
  const [list, table] = [lines.slice(0, lastList + 1), lines.slice(lastList + 1)];
  throw new InDoubt(
    "deck",
    pasteText.leftoverList({ line: quoted(pair) }),
    table.includes(pair) ? [removal(list.join(" "), table)] : [],
  );
}
