import { html } from "lit";
import type { TableEntry, TableSheet } from "#core";
import { amountText, whole } from "../../ui/text/format.ts";
import { besideA } from "../model/words.ts";

const MOST_TERMS = 10;

export const sumName = (sum: number, a: number): string => (a < 10_000 ? whole(sum) : besideA(sum - a));

/** How an entry comes from the ones that its cards lead to. */
export function entrySum(sheet: TableSheet, entry: TableEntry, asFractions: boolean): string {
  const amounts = Array.from(entry.sources, (source) =>
    amountText(sheet.entries[source]?.win ?? entry.win, asFractions, 15),
  );
  const chances = sheet.deck.map(({ chance }) => amountText(chance, true));
  const isEven = chances.every((chance) => chance === chances[0]);
  const terms = isEven ? amounts : amounts.map((amount, index) => `${chances[index]} × ${amount}`);
  const sum = (
    terms.length > MOST_TERMS ? [...terms.slice(0, MOST_TERMS - 2), "…", terms.at(-1)] : terms
  ).join(" + ");
  return isEven ? `(${sum}) / ${terms.length}` : sum;
}

/** The two sums one over the other, their shared terms struck out, and the constant-time step that is left. */
export function renderCancelling(sheet: TableSheet, entry: TableEntry, a: number, asFractions: boolean) {
  const n = sheet.deck.length;
  const p = (ahead: number) => `p(${sumName(entry.sum + ahead, a)})`;
  const shared = (n > 3 ? [p(2), "…", p(n)] : [p(2), p(3)].slice(0, n - 1)).join(" + ");
  const next = sheet.entries[entry.sources[0] ?? 0] ?? entry;
  const dropped = sheet.entries[next.sources.at(-1) ?? 0] ?? entry;
  const [nextText, droppedText, ownText] = [next, dropped, entry].map(({ win }) =>
    amountText(win, asFractions, 15),
  );
  return html`<div class="cancelling">
    <span>${n} × ${p(0)} =</span><span class="enters">${p(1)} +</span><s>${shared}</s><span></span>
    <span>${n} × ${p(1)} =</span><span></span><s>${shared}</s><span class="leaves">+ ${p(n + 1)}</span>
  </div>
  <p class="working">Subtract, and the shared terms cancel:
    <span class="formula">${p(0)} = (${n + 1} × ${p(1)} − ${p(n + 1)}) / ${n}</span>
    <span class="formula">= (${n + 1} × ${nextText} − ${droppedText}) / ${n} = <b>${ownText}</b></span>
  </p>`;
}
