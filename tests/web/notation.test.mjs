import { describe, expect, test } from "vitest";
import { mark } from "../../web/course/attempt.ts";
import { addTranslations, inLanguage } from "../../web/messages/locale.ts";
import { LIST, NUMBER, WEIGHT } from "../../web/ui/text/notation.ts";
import { readRatio, toNumber } from "../../web/ui/text/numbers.ts";

addTranslations({ de: { input: {} } });
const inGerman = (action) => inLanguage("de", action);
const numberOf = (stored) => toNumber(readRatio(stored, ""));

describe("in German", () => {
  test.each([
    ["0,25", 0.25],
    ["0.25", 0.25],
    ["0.125", 0.125],
    ["1.000", 1000],
    ["1,000", 1],
    ["4,250", 4.25],
    ["1.234.567,5", 1234567.5],
    ["12,5 %", 0.125],
    ["1/1.024", 1 / 1024],
    ["2,5e3", 2500],
  ])("%s is %d, and stays so when it is shown and stored again", (typed, value) => {
    const stored = inGerman(() => NUMBER.store(typed));
    expect(numberOf(stored)).toBe(value);
    expect(numberOf(inGerman(() => NUMBER.store(NUMBER.show(stored))))).toBe(value);
  });

  test("a link's own numbers keep their meaning", () => {
    expect(inGerman(() => NUMBER.show("1,000"))).toBe("1000");
    for (const list of ["1,0,2;0,1,1", "1-9,10:4", "1:2,2:3"])
      expect(inGerman(() => LIST.store(LIST.show(list)))).toBe(list);
    expect(inGerman(() => LIST.store(LIST.show("1:1.250, 2:1")))).toBe("1:1.2500, 2:1");
  });

  test.each([
    ["1:1,250; 2:1", "1:1.2500; 2:1"],
    ["1:0,5, 2:1", "1:0.5, 2:1"],
    ["1 1,250\n2 1", "1 1.2500\n2 1"],
    ["1;2,125\r\n2;1.000", "1;2.1250\r\n2;1000"],
    ["1,0; 0,1", "1,0; 0,1"],
  ])("the list %j is stored as %j", (typed, stored) => {
    expect(inGerman(() => LIST.store(typed))).toBe(stored);
  });

  test("a weight of 1,250 is not stored as what could be 1250", () => {
    expect(inGerman(() => WEIGHT.store("1,250"))).toBe("1.2500");
  });

  test("a mean to three places is marked right", () => {
    const question = { answer: { numerator: 17n, denominator: 8n }, tolerance: 0.001, slips: [] };
    for (const reply of ["2,125", "2.125", "17/8", "2 1/8", "2⅛"])
      expect(inGerman(() => mark(question, reply)).isRight, reply).toBe(true);
  });
});

test("English is stored as it is typed", () => {
  expect([NUMBER.store("1,000"), LIST.store("1:1.000")]).toEqual(["1,000", "1:1.000"]);
});
