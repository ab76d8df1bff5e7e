import type { Chance, Fraction } from "#core";
import { labText } from "../../messages/index.ts";
import { decimalParts, fractionText, isExactly } from "./format.ts";

/** A longer number would run off the page, so it is left out. */
const MOST_DIGITS = 200;

/** Turns "1 − 2.5 × 10⁻⁷" into LaTeX. A decimal comma goes in braces, or LaTeX would put a space after it. */
const numberLatex = (digits: string) =>
  digits
    .replace(/[⁻⁰¹²³⁴-⁹]+/, (power) => `^{${power.normalize("NFKC")}}`)
    .replace("×", "\\times")
    .replaceAll("−", "-")
    .replace(",", "{,}");

/** Such as P(\text{win}) = \frac{1}{3} \approx 0.333333333. */
export function chanceLatex(eventName: string, chance: Chance, fraction: Fraction | undefined): string {
  const ratio = fraction && fraction.denominator !== 1n && fractionText(fraction);
  const exact = ratio && ratio.length <= MOST_DIGITS ? ` = \\frac{${ratio.replace("/", "}{")}}` : "";
  const { digits, relation } = decimalParts(chance);
  const isExact = /^[01]$/.test(digits) || isExactly(digits, fraction);
  const sign = relation ?? (isExact ? "=" : "\\approx");
  return `P(\\text{${eventName}})${exact} ${sign} ${numberLatex(digits)}`;
}

/** A count of paths, with its remainder where that differs. */
export function countLatex(
  { count, remainder }: { count: bigint; remainder: bigint },
  modulus: bigint,
): string {
  const exact = String(count).length <= MOST_DIGITS ? ` = ${count}` : "";
  const reduced = count === remainder ? "" : ` \\equiv ${remainder} \\pmod{${modulus}}`;
  return `\\text{${labText.latexPathCount()}}${exact}${reduced}`;
}
