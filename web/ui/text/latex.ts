import type { Chance, Fraction } from "#core";
import { decimal, fractionText, isExactly } from "./format.ts";

/** More digits than this run off a page. */
const MOST_DIGITS = 200;

function relationTo(digits: string, fraction: Fraction | undefined): string {
  if (/^(less|more) than/.test(digits)) return digits.replace("less than", "<").replace("more than", ">");
  const isExact = /^[01]$/.test(digits) || isExactly(digits, fraction);
  return `${isExact ? "=" : "\\approx"} ${digits}`;
}

/** Such as P(\text{win}) = \frac{1}{3} \approx 0.333333333. */
export function chanceLatex(symbol: string, chance: Chance, fraction: Fraction | undefined): string {
  const ratio = fraction && fraction.denominator !== 1n && fractionText(fraction);
  const exact = ratio && ratio.length <= MOST_DIGITS ? ` = \\frac{${ratio.replace("/", "}{")}}` : "";
  const digits = relationTo(decimal(chance), fraction)
    .replace(/[⁻⁰¹²³⁴-⁹]+/, (power) => `^{${power.normalize("NFKC")}}`)
    .replace("×", "\\times")
    .replaceAll("−", "-");
  return `P(\\text{${symbol}})${exact} ${digits}`;
}

/** A count of paths, with its remainder where that differs. */
export function countLatex(
  { count, remainder }: { count: bigint; remainder: bigint },
  modulus: bigint,
): string {
  const exact = String(count).length <= MOST_DIGITS ? ` = ${count}` : "";
  const reduced = count === remainder ? "" : ` \\equiv ${remainder} \\pmod{${modulus}}`;
  return `\\text{paths}${exact}${reduced}`;
}
