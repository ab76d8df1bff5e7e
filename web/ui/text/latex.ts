import type { Chance, Fraction } from "#core";
import { labText } from "../../messages/index.ts";
import { decimalParts, fractionText, isExactly, significant } from "./format.ts";

/** A longer number would run off the page, so it is left out. */
const MOST_DIGITS = 200;

/** Turns "1 − 2.5 × 10⁻⁷" into LaTeX. A decimal comma goes in braces, or LaTeX would put a space after it. */
const numberLatex = (digits: string) =>
  digits
    .replace(/[⁻⁰¹²³⁴-⁹]+/, (power) => `^{${power.normalize("NFKC")}}`)
    .replace("×", "\\times")
    .replaceAll("−", "-")
    .replaceAll(",", "{,}");

/** " = \frac{1}{3}", or nothing for a whole number or a very long fraction. */
function fractionLatex(fraction: Fraction | undefined): string {
  const ratio = fraction && fraction.denominator !== 1n && fractionText(fraction);
  return ratio && ratio.length <= MOST_DIGITS ? ` = \\frac{${ratio.replace("/", "}{")}}` : "";
}

/** Such as P(\text{win}) = \frac{1}{3} \approx 0.333333333. */
export function chanceLatex(eventName: string, chance: Chance, fraction: Fraction | undefined): string {
  const { digits, relation } = decimalParts(chance);
  const isExact = /^[01]$/.test(digits) || isExactly(digits, fraction);
  const sign = relation ?? (isExact ? "=" : "\\approx");
  return `P(\\text{${eventName}})${fractionLatex(fraction)} ${sign} ${numberLatex(digits)}`;
}

/** Such as E[\text{steps}] = \frac{9}{2} = 4.5. */
export function meanLatex(name: string, mean: number, fraction: Fraction | undefined): string {
  if (mean === Infinity) return `E[\\text{${name}}] = \\infty`;
  const digits = significant(mean, 9);
  return `E[\\text{${name}}]${fractionLatex(fraction)} ${isExactly(digits, fraction) ? "=" : "\\approx"} ${numberLatex(digits)}`;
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
