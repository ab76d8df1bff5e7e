import { html } from "lit";
import type { Amount } from "#core";
import { compact } from "../text/format.ts";

/** An amount that fits a table cell `width` pixels wide: a stacked fraction if there is room for it. */
export function cellAmount({ value, exact }: Amount, asFraction: boolean, width: number) {
  const room = Math.floor(width / 7.5);
  if (!asFraction || !exact || exact.denominator === 1n || String(exact.denominator).length > room) {
    return compact(value, 2 + Number(width >= 34) + Number(width >= 52));
  }
  return html`<span class="stacked"><span>${exact.numerator}</span><span class="unseen">/</span><span>${exact.denominator}</span></span>`;
}
