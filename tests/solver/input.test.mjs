import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { load } from "../../dist/solver.js";
import { refusalOf } from "./support.mjs";

const solver = await load();
const { island, cards } = solver;

const walk = { size: 3, x: 1, y: 1, steps: 3 };
const game = { n: 2, a: 2, b: 3 };
const options = { trials: 10, seed: 1 };
const notWhole = [1.5, -1, NaN, -Infinity, "3", "", 3n, true, [3], {}, () => 3, Symbol("3")];
const missing = [undefined, null];

afterEach(() => {
  expect(island.solve(walk).death).toBe(0.5);
  expect(cards.solve(game).win).toBe(0.75);
});

function expectInvalid(call, field) {
  expect(refusalOf(call)).toMatchObject({ name: "BrinkError", code: "invalid", field });
}

const move = { dx: 1, dy: 0, weight: 1 };
const card = { value: 1, weight: 1 };
const spoilt = (entry, key, values) => values.map((value) => [{ ...entry, [key]: value }]);

describe.for([
  ["island", "size", walk, [...notWhole, ...missing, 0, Infinity]],
  ["island", "size", { ...walk, width: 3, height: 3 }, [3]],
  ["island", "width", { ...walk, size: undefined, height: 3 }, [...notWhole, ...missing, 0]],
  ["island", "height", { ...walk, size: undefined, width: 3 }, [...notWhole, ...missing, 0]],
  ["island", "x", walk, [...notWhole, ...missing, 3, 4, 1e300]],
  ["island", "y", walk, [...notWhole, ...missing, 3, 4, Infinity]],
  ["island", "x", { map: ["~#*."], y: 0, steps: 1 }, [0, 1]],
  ["island", "steps", walk, [...notWhole, ...missing, "Infinity"]],
  ["island", "map", walk, [["...", "...", "..."]]],
  [
    "island",
    "map",
    { x: 0, y: 0, steps: 1 },
    [
      "..",
      5,
      {},
      [],
      [""],
      ["", "."],
      [".", ""],
      ["..", "."],
      [".?"],
      [". "],
      [".\0"],
      [".🌊"],
      [".\ud800"],
      [["."]],
      [".", null],
      Array(2),
    ],
  ],
  [
    "island",
    "moves",
    walk,
    [
      ...["", "rook", "King", "four\0", 4, {}, [], [null], ["king"], [[1, 0, 1]]],
      ...spoilt(move, "dx", [0.5, NaN, "1", undefined, Infinity]),
      ...spoilt(move, "dy", [0.5, NaN, "1", undefined, -Infinity]),
      ...spoilt(move, "weight", [...notWhole, ...missing, 0, Infinity]),
    ],
  ],
  ["cards", "n", game, [...notWhole, ...missing, 0, Infinity]],
  ["cards", "a", game, [...notWhole, ...missing, Infinity]],
  ["cards", "b", game, [...notWhole, ...missing, Infinity]],
  ["cards", "ace", game, ["", "hard", "Soft", 11, true, ["soft"]]],
  ["cards", "hand", game, [5, "5", {}, ...[...notWhole, ...missing].map((value) => [2, value])]],
  ["cards", "deck", game, [[card]]],
  [
    "cards",
    "deck",
    { a: 2, b: 3 },
    [
      ...["1,2", 3, {}, [], [1, 2], [null]],
      ...spoilt(card, "value", [...notWhole, ...missing, 0]),
      ...spoilt(card, "weight", [...notWhole, ...missing, 0]),
    ],
  ],
])("%s: a bad %s", ([lab, field, problem, values]) => {
  test("is rejected by every call, which names it", () => {
    for (const call of Object.values(solver[lab])) {
      for (const value of values) expectInvalid(() => call({ ...problem, [field]: value }, options), field);
    }
  });
});

describe.for([
  ["island", walk, island.walk],
  ["cards", game, cards.deal],
])("%s", ([lab, problem, replay]) => {
  const { solve, simulate } = solver[lab];

  test("bad options are named", () => {
    for (const method of ["", "fast", "AUTO", 1, {}])
      expectInvalid(() => solve(problem, { method }), "method");
    expectInvalid(() => solve(problem, "auto"), "method");
    expectInvalid(() => simulate(problem), "trials");
    for (const value of [...notWhole, ...missing]) {
      expectInvalid(() => simulate(problem, { ...options, trials: value }), "trials");
      expectInvalid(() => simulate(problem, { ...options, seed: value }), "seed");
      expectInvalid(() => replay(problem, { seed: value }), "seed");
    }
    expectInvalid(() => simulate(problem, { ...options, trials: 0 }), "trials");
    expectInvalid(() => replay(problem, { seed: 1, trial: -1 }), "trial");
    for (const from of [{ trials: 11, hits: 0 }, { trials: 5, hits: 6 }, { trials: 5 }, { hits: 0 }, 5]) {
      expectInvalid(() => simulate(problem, { ...options, from }), "from");
    }
  });

  test("a problem that is no object is missing its first field", () => {
    for (const value of [...missing, 5, "island", true, {}]) {
      expectInvalid(() => solve(value), lab === "island" ? "size" : "n");
    }
  });

  test("any value in any field gives an answer or a BrinkError", () => {
    const fields = "size width height map x y steps moves n deck a b hand ace".split(" ");
    const anything = fc.anything({ withBigInt: true, withTypedArray: true, withSparseArray: true });
    const property = fc.property(fc.constantFrom(...fields), anything, (field, value) => {
      const refusal = refusalOf(() => solve({ ...problem, [field]: value }));
      if (refusal) expect(fields).toContain(refusal.field);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test("a field that cannot be read is invalid, however often", () => {
    const field = Object.keys(problem).at(-1);
    const get = () => {
      throw new RangeError("not ready");
    };
    const unready = Object.defineProperty({ ...problem }, field, { get });
    const blamed = new Set(Array.from({ length: 20_000 }, () => refusalOf(() => solve(unready)).field));
    expect([...blamed]).toEqual([field]);
  });
});

test("lists made in another frame are lists", () => {
  const problem = runInNewContext(
    `({ map: [".."], x: 0, y: 0, steps: 1, moves: [${JSON.stringify(move)}] })`,
  );
  expect(island.solve(problem).survival).toBe(1);
  expect(cards.solve({ ...game, hand: runInNewContext("[1]") }).win).toBe(0.5);
});

test("messages say what is allowed", () => {
  const message = (problem) => refusalOf(() => island.solve({ ...walk, ...problem })).message;
  expect(message({ x: 3 })).toBe("Cells count from 0, so x must be from 0 to 2.");
  expect(message({ size: 0 })).toBe("size must be a whole number from 1 to 1,000,000.");
  expect(message({ steps: -1 })).toContain("Infinity");
  expect(message({ moves: "rook" })).toContain('"four", "king", "knight"');
  expect(message({ size: undefined, map: ["..", ".x"] })).toContain("Character 2 of map row 2");
});

test("repeated entries add up, and weights of 0 and common factors change nothing", () => {
  const moves = [move, { dx: 0, dy: 5, weight: 0 }, { ...move, weight: 5 }, { dx: 0, dy: 0, weight: 2 }];
  const edge = { size: 1, x: 0, y: 0, steps: 1, moves };
  expect(island.exact(edge).death).toEqual({ numerator: 3n, denominator: 4n });
  expect(island.countPaths(edge)).toEqual({ exits: 1n, inside: 1n });
  const deck = [{ value: 2, weight: 6 }, card, { value: 9, weight: 0 }, { ...card, weight: 5 }];
  expect(cards.solve({ deck, a: 2, b: 3 }, { method: "window-recursion" }).win).toBe(0.75);
});
