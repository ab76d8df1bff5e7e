import { csvParseRows } from "d3-dsv";
import temml from "temml";
import { expect, test } from "vitest";
import { toCsv, withSource } from "../../web/ui/text/csv.ts";
import { chanceLatex, countLatex } from "../../web/ui/text/latex.ts";

function latexOf(numerator, denominator) {
  const share = (part) => Number(part) / Number(denominator);
  const sure = numerator === 0n || numerator === denominator;
  const chance = { value: share(numerator), rest: share(denominator - numerator), sure };
  return chanceLatex("win", chance, { numerator, denominator });
}

test.each([
  [1n, 2n, String.raw`= \frac{1}{2} = 0.5`],
  [1n, 3n, String.raw`= \frac{1}{3} \approx 0.333333333`],
  [1n, 1024n, String.raw`= \frac{1}{1024} = 0.0009765625`],
  [82715n, 131072n, String.raw`= \frac{82715}{131072} \approx 0.631065369`],
  [1n, 4000000n, String.raw`= \frac{1}{4000000} = 2.5 \times 10^{-7}`],
  [3999999n, 4000000n, String.raw`= \frac{3999999}{4000000} = 1 - 2.5 \times 10^{-7}`],
  [2999999n, 3000000n, String.raw`= \frac{2999999}{3000000} \approx 1 - 3.33333333 \times 10^{-7}`],
  [0n, 1n, "= 0"],
  [1n, 1n, "= 1"],
])("the LaTeX of %s/%s is equal only to what is exact", (numerator, denominator, ending) => {
  const latex = latexOf(numerator, denominator);
  expect(latex).toBe(String.raw`P(\text{win}) ${ending}`);
  expect(() => temml.renderToString(latex, { throwOnError: true })).not.toThrow();
});

test("without a fraction, the LaTeX claims no more than is known", () => {
  const latex = (value, rest) => chanceLatex("win", { value, rest, sure: false }, undefined);
  expect(latex(0.5, 0.5)).toBe(String.raw`P(\text{win}) \approx 0.5`);
  expect(latex(0, 1)).toBe(String.raw`P(\text{win}) < 10^{-300}`);
  expect(latex(1, 0)).toBe(String.raw`P(\text{win}) > 1 - 10^{-300}`);
});

test("a count's LaTeX has its remainder only where that differs", () => {
  expect(countLatex({ count: 6n, remainder: 6n }, 7n)).toBe(String.raw`\text{paths} = 6`);
  expect(countLatex({ count: 9n, remainder: 2n }, 7n)).toBe(String.raw`\text{paths} = 9 \equiv 2 \pmod{7}`);
});

const exported = (rows, lab, problem) => csvParseRows(toCsv(withSource(rows, { lab, problem, seed: 7 })));

test("every row of a CSV names the problem and the seed", () => {
  const problem = { map: ["~.", ".*"], x: 1, y: 0, steps: Infinity, moves: [{ dx: -1, dy: 0, weight: 3 }] };
  const named = "island: map=~./.*; x=1; y=0; steps=no limit; moves=-1:0:3";
  expect(exported([["x", "chance"], [0, 0.25], [1]], "island", problem)).toEqual([
    ["x", "chance", "problem", "seed"],
    ["0", "0.25", named, "7"],
    ["1", "", named, "7"],
  ]);
});

test("a large deck is cut short in a CSV, and says so", () => {
  const deck = Array.from({ length: 5000 }, (_, index) => ({ value: index + 1, weight: 2 }));
  const [, [, named]] = exported([["sum"], [0]], "cards", { deck, a: 3, b: 4, hand: [] });
  expect(named).toMatch(/^cards: deck=1:2 2:2 .{80,100} \(cut short\); a=3; b=4$/);
});

test("text stays text in a spreadsheet, and numbers stay numbers", () => {
  const cells = ["=1+1", "@a", "-1,0", "1/4", "12345678901234567", 'a "b"', -1];
  expect(csvParseRows(toCsv([cells]))).toEqual([
    ["'=1+1", "'@a", "'-1,0", "'1/4", "'12345678901234567", 'a "b"', "-1"],
  ]);
});
