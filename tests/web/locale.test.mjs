// The formats in a locale with a decimal comma and a spaced percent sign.
import temml from "temml";
import { expect, test } from "vitest";
import { addTranslations, useLanguage } from "../../web/messages/locale.ts";
import * as format from "../../web/ui/text/format.ts";
import { chanceLatex } from "../../web/ui/text/latex.ts";

// An empty translation leaves the words in English.
addTranslations({ de: { input: {} } });
useLanguage("de");

const withPlainSpaces = (text) => text.replaceAll("\u00a0", " ");

test.each([
  ["whole", [1234567], "1.234.567"],
  ["significant", [1234.5678, 6], "1.234,57"],
  ["significant", [2.5e-7, 4], "2,5 × 10⁻⁷"],
  ["bigCount", [2n ** 100n], "1,27 × 10³⁰"],
  ["axisNumber", [2_500_000], "2,5×10⁶"],
  ["axisNumber", [1_000_000], "10⁶"],
  ["percent", [{ value: 0 }], "0 %"],
  ["percent", [{ value: 1 / 16 }], "6,25 %"],
  ["percent", [{ value: 0.50999979 }], "51,00 %"],
  ["percent", [{ value: 2.5e-9 }], "2,5 × 10⁻⁷ %"],
  ["percent", [{ value: 1, rest: 0, sure: false }], "more than 99,99 %"],
  ["fixedPercent", [0.5, 1], "50,0 %"],
  ["percentTick", [0.125], "12,5 %"],
  ["decimal", [{ value: 1, rest: 1.25e-28 }], "1 − 1,25 × 10⁻²⁸"],
  ["compact", [0.625, 4], "0,625"],
  ["compact", [0.001, 2], "<,01"],
  ["compact", [0.9999], ">,999"],
  ["amountText", [{ value: 0.99999 }, false], "over 0,9999"],
])("%s of %o is %s in German", (name, args, expected) => {
  expect(withPlainSpaces(Reflect.get(format, name)(...args))).toBe(expected);
});

test("a German number is exact only if nothing was rounded away", () => {
  const isExact = ([text, numerator, denominator]) => format.isExactly(text, { numerator, denominator });
  const exact = [
    ["6,25\u00a0%", 1n, 16n],
    ["3,125\u00a0%", 1n, 32n],
    [",625", 5n, 8n],
    ["1.250", 1250n, 1n],
    ["1 − 2,5 × 10⁻⁷", 3999999n, 4000000n],
  ];
  const inexact = [
    ["6,3\u00a0%", 1n, 16n],
    ["1.250", 5n, 4n],
  ];
  expect([...exact, ...inexact].filter(isExact)).toEqual(exact);
});

test("LaTeX keeps a decimal comma tight", () => {
  const latex = chanceLatex(
    "win",
    { value: 0.5, rest: 0.5, sure: false },
    { numerator: 1n, denominator: 2n },
  );
  expect(latex).toBe(String.raw`P(\text{win}) = \frac{1}{2} = 0{,}5`);
  expect(() => temml.renderToString(latex, { throwOnError: true })).not.toThrow();
});
