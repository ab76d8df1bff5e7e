import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readName, readRatio, readWhole, toNumber } from "../../web/ui/text/numbers.ts";
import { readWeights } from "../../web/ui/text/weights.ts";
import { faultOf, forAll, fullWidth, nearMisses } from "./properties.mjs";

describe("whole numbers", () => {
  const thousands = [
    "1000",
    "1,000",
    "1 000",
    "1\u202f000",
    "1'000",
    "1_000",
    "1e3",
    "1E+3",
    "10^3",
    "10**3",
    "10³",
    "1 × 10^3",
    "0.1e4",
    "１０００",
    "  1000\u00a0",
    "+1000",
    "1000.0",
    "\u200e1000",
  ];
  test.each(thousands)("%j is a thousand", (text) => expect(readWhole(text, "steps")).toBe(1000));

  test.each(["inf", "INF", "Infinity", " ∞ ", "no limit"])("%j is no limit", (text) =>
    expect(readWhole(text, "steps")).toBe(Infinity),
  );

  test("every common way of writing a number reads back as that number", () => {
    const styles = [
      String,
      (n) => n.toLocaleString("en"),
      (n) => n.toLocaleString("fr"),
      (n) => n.toLocaleString("de-CH"),
      (n) => n.toExponential(),
      (n) => fullWidth(String(n)),
    ];
    forAll(
      fc.maxSafeNat(),
      fc.constantFrom(...styles),
      fc.constantFrom("", " ", "\t"),
      (number, write, space) => readWhole(space + write(number) + space, "a") === number,
    );
  });

  test("what the solver must judge is passed on unrounded", () => {
    expect(["2.5", "2,5", "−1", "1e-1", "1.000.000"].map((text) => readWhole(text, "size"))).toEqual([
      2.5, 2.5, -1, 0.1, 1e6,
    ]);
    expect(readWhole("1e999", "steps")).toBe(Number.MAX_VALUE);
  });

  test("a point that may separate thousands is not guessed at", () => {
    expect(faultOf(() => readWhole("1.000", "steps"))).toMatchObject({
      field: "steps",
      message: expect.stringContaining("could mean 1000 or 1."),
    });
  });

  test.each(["", "ten", "1 0", "1,00,0", "0x10", "1/2", "5%", "1e", "--1", "<b>1</b>"])(
    "%j is refused, naming the field",
    (text) => {
      expect(faultOf(() => readWhole(text, "size"))).toMatchObject({
        name: "BrinkError",
        code: "invalid",
        field: "size",
      });
    },
  );
});

describe("weights", () => {
  test.each(["0.25", "0,25", ".25", "25%", "25 %", "1/4", "1 / 4", "¼", "2.5e-1", "０．２５", "0,250"])(
    "%j is a quarter",
    (text) => {
      expect(toNumber(readRatio(text, "deck"))).toBe(0.25);
    },
  );

  test("mixed notations become whole numbers in the same proportions", () => {
    expect(readWeights(["0.3", "30%", "1/3", "0"], "deck")).toEqual([9, 9, 10, 0]);
  });

  test("fractions keep their proportions exactly", () => {
    const fraction = fc.tuple(fc.nat(50), fc.integer({ min: 1, max: 50 }));
    forAll(fraction, fraction, ([a, b], [c, d]) => {
      const [first, second] = readWeights([`${a}/${b}`, `${c}/${d}`], "moves");
      return Number.isInteger(first) && Number.isInteger(second) && first * c * b === second * a * d;
    });
  });

  test("a comma that may be decimal or separate thousands is not guessed at", () => {
    expect(faultOf(() => readRatio("1,250", "deck")).message).toContain("could mean 1250 or 1.25.");
  });

  test.each(["1/0", "1/2/3", "%", "1½", "half"])("%j is refused", (text) =>
    expect(faultOf(() => readRatio(text, "deck"))?.field).toBe("deck"),
  );
});

test("names are read in any letter case, and a stranger gets the list", () => {
  expect(readName(" Hit Soft ", "ace", ["one", "hit-soft"])).toBe("hit-soft");
  expect(faultOf(() => readName("hard", "ace", ["one", "soft"])).message).toContain("one, soft");
});

test("any text gives a number or a BrinkError", () => {
  forAll(
    nearMisses,
    fc.constantFrom(readWhole, (text) => toNumber(readRatio(text, "a"))),
    (text, read) => {
      const fault = faultOf(() => expect(read(text, "a")).not.toBeNaN());
      return fault === undefined || fault.name === "BrinkError";
    },
  );
});
