import fc from "fast-check";
import { expect, test } from "vitest";
import { bigCount, compact, decimal, isExactly, percent } from "../../web/ui/text/format.ts";
import { judgeCount, judgeGuess, rangeHint } from "../../web/ui/text/guess.ts";
import { faultOf, forAll } from "./properties.mjs";

test("rounding never makes an uncertain event look impossible or certain", () => {
  forAll(fc.double({ min: Number.MIN_VALUE, max: 0.5, noNaN: true }), (small) => {
    for (const chance of [{ value: small }, { value: 1 - small, rest: small }]) {
      expect(percent(chance)).not.toMatch(/^(0|100)(\.0*)?%$/);
      expect(decimal(chance)).not.toMatch(/^[01](\.0*)?$/);
    }
    for (const value of [small, 1 - Math.max(small, 1e-15)])
      expect(compact(value)).not.toMatch(/^[01]?\.?0*$/);
  });
});

test("a 0 is shown only for an impossible event", () => {
  expect([percent({ value: 0 }), decimal({ value: 0 })]).toEqual(["0%", "0"]);
  expect(decimal({ value: 0, rest: 1, sure: false })).toBe("less than 10⁻³⁰⁰");
  expect(percent({ value: 1, rest: 0, sure: false })).toBe("more than 99.99%");
});

test("tiny, round and nearly round chances", () => {
  expect(decimal({ value: 5.213505980321315e-84 })).toBe("5.21350598 × 10⁻⁸⁴");
  expect(decimal({ value: 1, rest: 1.25e-28 })).toBe("1 − 1.25 × 10⁻²⁸");
  expect([0.5, 0.0625, 0.50999979].map((value) => percent({ value }))).toEqual(["50%", "6.25%", "51.00%"]);
});

test("huge counts carry when they round up", () => {
  expect([653441n, 2n ** 100n, 10n ** 30n - 1n].map((count) => bigCount(count))).toEqual([
    "653,441",
    "1.27 × 10³⁰",
    "1.00 × 10³⁰",
  ]);
});

test("a guess is right when exact, rounded or cut off, but not when merely near", () => {
  const isRight = (text) => judgeGuess(text, 2 / 7).right;
  expect(["2/7", "0.29", "0,28", "28.6%", "29 %", "0.285714"].filter((text) => !isRight(text))).toEqual([]);
  expect(["0.3", "0.27", "3/10", "28/99", "0.2860"].filter(isRight)).toEqual([]);
  const rightFor = (truth) => ["0.62", "0.63", "0.64"].filter((text) => judgeGuess(text, truth).right);
  expect([0.625, 0.63, 0.6311, 0.635, 0.63999].map(rightFor).map(String)).toEqual([
    "0.62,0.63",
    "0.63",
    "0.63",
    "0.63,0.64",
    "0.63,0.64",
  ]);
  expect(judgeGuess("0.00", 0.001).right).toBe(false);
});

test("a slip is named, unless it happens to be the right answer", () => {
  const slips = [
    { value: 5 / 13, advice: "counted" },
    { value: 0.5, advice: "survival" },
  ];
  expect(["5/13", "38%", "1/2"].map((text) => judgeGuess(text, 0.5, slips).message)).toEqual([
    "counted",
    "counted",
    "Right.",
  ]);
  expect(judgeCount("7", 9n, [{ value: 7, advice: "memo" }]).message).toBe("memo");
});

test("a bare 63 is not taken for a percentage", () => {
  expect(faultOf(() => judgeGuess("63", 0.63)).message).toContain("write 63%");
});

test("a count is judged to its last digit, or by its remainder", () => {
  const count = 10n ** 20n + 1n;
  // 10⁹ ≡ −7, so 10²⁰ ≡ 49 × 100.
  const isRight = (text) => judgeCount(text, count, [], 10n ** 9n + 7n).right;
  expect(["100,000,000,000,000,000,001", "4901"].map(isRight)).toEqual([true, true]);
  expect(["100000000000000000000", "4900"].map(isRight)).toEqual([false, false]);
  for (const text of ["1/2", "2.5", "-1", "inf"])
    expect(faultOf(() => judgeCount(text, 6n)).message).toContain("is not a count");
});

test("a hint holds the answer, but not as one of its ends", () => {
  expect([0.631, 0.1 + 0.2, 0.95, 14n, 653441n].map(rangeHint)).toEqual([
    "It is between 60% and 70%.",
    "It is between 20% and 40%.",
    "It is between 90% and 100%.",
    "It is between 10 and 20.",
    "The count has 6 digits.",
  ]);
});

test("a number as written is exact only if nothing was rounded away", () => {
  const isSixteenth = (text) => isExactly(text, { numerator: 1n, denominator: 16n });
  expect(["1/16", "0.0625", ".0625", "6.25%"].filter((text) => !isSixteenth(text))).toEqual([]);
  expect(["1/17", "0.063", "6.3%", "less than 0.01%"].filter(isSixteenth)).toEqual([]);
});
