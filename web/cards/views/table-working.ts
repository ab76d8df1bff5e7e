import { html } from "lit";
import { cardsText } from "../../messages/index.ts";
import { asksMean } from "../../ui/model/question.ts";
import { amountText, decimal, isExactly, whole } from "../../ui/text/format.ts";
import { type Entry, entryName, type Sheet } from "./table-sheet.ts";

const MOST_TERMS = 10;
const LONGEST_TERM = 15;

/** A number as it is written in the working. */
interface Written {
  text: string;
  isRounded: boolean;
}

function write({ chance, fraction }: Entry, asFraction: boolean, longest?: number): Written {
  if (chance.sure && Number.isInteger(chance.value)) return { text: whole(chance.value), isRounded: false };
  // An uncertain chance may have been rounded up to 1. From just below 1, it is written as a bound.
  const value = chance.sure ? chance.value : Math.min(chance.value, 1 - Number.EPSILON);
  const text = amountText({ value, exact: fraction }, asFraction, longest);
  if (isExactly(text, fraction)) return { text, isRounded: false };
  // A chance that has underflowed to 0 is written as a bound.
  return { text: chance.value === 0 ? decimal(chance) : text, isRounded: true };
}

const equalsSign = (...numbers: Written[]) => (numbers.some(({ isRounded }) => isRounded) ? "≈" : "=");

/** An entry as the average of those that its cards lead to: "p(2) = (1 + 0 + 0) / 3 ≈ 0.3333". */
export function derivation(sheet: Sheet, entry: Entry, asFractions: boolean): string {
  const sources = entry.terms.map(({ source }) =>
    write(sheet.entries[source] ?? entry, asFractions, LONGEST_TERM),
  );
  const chances = entry.terms.map(({ chance }) => amountText(chance, true));
  const isEven = chances.every((chance) => chance === chances[0]);
  const terms = sources.map(({ text }, index) => (isEven ? text : `${chances[index]} × ${text}`));
  const sum = (
    terms.length > MOST_TERMS ? [...terms.slice(0, MOST_TERMS - 2), "…", terms.at(-1)] : terms
  ).join(" + ");
  const mean = isEven ? `(${sum}) / ${whole(terms.length)}` : sum;
  const thisCard = asksMean(sheet.question) ? `${amountText(sheet.cardsPerDraw, true)} + ` : "";
  const own = write(entry, asFractions);
  return `${entryName(sheet, entry)} ${equalsSign(...sources)} ${thisCard}${mean} ${equalsSign(...sources, own)} ${own.text}`;
}

/**
 * Derives the sliding window's constant-time step, by subtracting the second line from the first:
 *
 *   n × p(s)     = p(s+1) + [p(s+2) + … + p(s+n)]
 *   n × p(s+1)   =          [p(s+2) + … + p(s+n)] + p(s+n+1)
 *   so      p(s) = ((n+1) × p(s+1) − p(s+n+1)) / n
 */
export function renderCancelling(sheet: Sheet, entry: Entry, asFractions: boolean) {
  const n = entry.terms.length;
  const p = (ahead: number) => entryName(sheet, { ...entry, sum: entry.sum + ahead });
  const shared = (n > 3 ? [p(2), "…", p(n)] : [p(2), p(3)].slice(0, n - 1)).join(" + ");
  const nextEntry = sheet.entries[entry.terms[0]?.source ?? 0] ?? entry;
  const next = write(nextEntry, asFractions, LONGEST_TERM);
  const dropped = write(
    sheet.entries[nextEntry.terms.at(-1)?.source ?? 0] ?? entry,
    asFractions,
    LONGEST_TERM,
  );
  const own = write(entry, asFractions, LONGEST_TERM);
  return html`<div class="cancelling">
    <span>${whole(n)} × ${p(0)} =</span><span class="enters">${p(1)} +</span><s>${shared}</s><span></span>
    <span>${whole(n)} × ${p(1)} =</span><span></span><s>${shared}</s><span class="leaves">+ ${p(n + 1)}</span>
  </div>
  <p class="working">${cardsText.sharedTermsCancel()}
    <span class="formula">${p(0)} = (${whole(n + 1)} × ${p(1)} − ${p(n + 1)}) / ${whole(n)}</span>
    <span class="formula">${equalsSign(next, dropped)} (${whole(n + 1)} × ${next.text} − ${dropped.text}) / ${whole(n)} ${equalsSign(next, dropped, own)} <b>${own.text}</b></span>
  </p>`;
}
