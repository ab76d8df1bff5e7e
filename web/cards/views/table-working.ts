import { html } from "lit";
import { amountText, decimal, fractionText } from "../../ui/text/format.ts";
import { type Entry, entryName, type Sheet } from "./table-sheet.ts";

const MOST_TERMS = 10;
const LONGEST_TERM = 15;

/** A number as it is written in the working. */
interface Written {
  text: string;
  isRounded: boolean;
}

function write({ chance, fraction }: Entry, asFraction: boolean, longest?: number): Written {
  if (chance.sure) return { text: String(chance.value), isRounded: false };
  const rounded = amountText({ value: chance.value, exact: fraction }, asFraction, longest);
  if (fraction && rounded === fractionText(fraction)) return { text: rounded, isRounded: false };
  if (chance.value === 0) return { text: decimal(chance), isRounded: true };
  if (chance.value === 1) return { text: "over 0.9999", isRounded: true };
  const [, places] = /^0\.(\d+)$/.exec(rounded) ?? [];
  const isExact =
    fraction &&
    places &&
    BigInt(places) * fraction.denominator === fraction.numerator * 10n ** BigInt(places.length);
  return { text: rounded, isRounded: !isExact };
}

const equals = (...numbers: Written[]) => (numbers.some(({ isRounded }) => isRounded) ? "≈" : "=");

/** How an entry comes from the ones that its cards lead to. */
export function derivation(sheet: Sheet, entry: Entry, asFractions: boolean): string {
  const sources = Array.from(entry.sources, (source) =>
    write(sheet.entries[source] ?? entry, asFractions, LONGEST_TERM),
  );
  const chances = sheet.deck.map(({ chance }) => amountText(chance, true));
  const isEven = chances.every((chance) => chance === chances[0]);
  const terms = sources.map(({ text }, index) => (isEven ? text : `${chances[index]} × ${text}`));
  const sum = (
    terms.length > MOST_TERMS ? [...terms.slice(0, MOST_TERMS - 2), "…", terms.at(-1)] : terms
  ).join(" + ");
  const mean = isEven ? `(${sum}) / ${terms.length}` : sum;
  const own = write(entry, asFractions);
  return `${entryName(sheet, entry)} ${equals(...sources)} ${mean} ${equals(...sources, own)} ${own.text}`;
}

/** The two sums one over the other, their shared terms struck out, and the constant-time step that is left. */
export function renderCancelling(sheet: Sheet, entry: Entry, asFractions: boolean) {
  const n = sheet.deck.length;
  const p = (ahead: number) => entryName(sheet, { sum: entry.sum + ahead, hasAce: false });
  const shared = (n > 3 ? [p(2), "…", p(n)] : [p(2), p(3)].slice(0, n - 1)).join(" + ");
  const nextEntry = sheet.entries[entry.sources[0] ?? 0] ?? entry;
  const next = write(nextEntry, asFractions, LONGEST_TERM);
  const dropped = write(sheet.entries[nextEntry.sources.at(-1) ?? 0] ?? entry, asFractions, LONGEST_TERM);
  const own = write(entry, asFractions, LONGEST_TERM);
  return html`<div class="cancelling">
    <span>${n} × ${p(0)} =</span><span class="enters">${p(1)} +</span><s>${shared}</s><span></span>
    <span>${n} × ${p(1)} =</span><span></span><s>${shared}</s><span class="leaves">+ ${p(n + 1)}</span>
  </div>
  <p class="working">Subtract, and the shared terms cancel:
    <span class="formula">${p(0)} = (${n + 1} × ${p(1)} − ${p(n + 1)}) / ${n}</span>
    <span class="formula">${equals(next, dropped)} (${n + 1} × ${next.text} − ${dropped.text}) / ${n} ${equals(next, dropped, own)} <b>${own.text}</b></span>
  </p>`;
}
