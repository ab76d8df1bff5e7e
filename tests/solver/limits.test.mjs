import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/solver.js";
import { allLand, deckOf, expectNear, refusalOf, withHarbour } from "./support.mjs";

const { island, cards } = await load();
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const numbersIn = (text, pattern) =>
  Object.fromEntries(
    [...text.matchAll(pattern)].map(([, name, digits]) => [name, Number(digits.replace(/\D/g, ""))]),
  );

const limits = numbersIn(read("cpp/common/limits.hpp"), /int64_t (\w+) = (.+);/g);

test("docs/limits.md gives every limit in the code, and no other", () => {
  expect(Object.keys(limits).length).toBeGreaterThan(20);
  expect(numbersIn(read("docs/limits.md"), /^\| `(\w+)` \| ([\d,]+) \|/gm)).toEqual(limits);
});

const walk = { size: 3, x: 1, y: 1, steps: 3 };
const game = { n: 3, a: 5, b: 6 };
const corner = { x: 1, y: 0 };
const list = (length, entry) => Array.from({ length }, (_, index) => entry(index));
const east = (dx, weight = 1) => ({ dx, dy: 0, weight });
const lastTrial = (trials) => ({ trials, seed: 1, from: { trials: trials - 1, hits: 0 } });
/** The squarest map with that many cells. */
function mapOf(cells) {
  let height = Math.floor(Math.sqrt(cells));
  while (cells % height !== 0) height--;
  return allLand(cells / height, height).with(0, "*".padEnd(cells / height, "."));
}
/** `cells` of land in a row, with a harbour at its end. */
const pier = (cells) => ({ map: [`${".".repeat(cells)}*`], x: 0, y: 0, moves: [east(-1), east(1)] });

test.for([
  ["side", "size", (size) => island.solve({ ...walk, size })],
  ["side", "height", (height) => island.solve({ ...corner, width: 2, height, steps: 1e9 })],
  ["side", "map", (width) => island.solve({ ...corner, map: allLand(width, 1), steps: 9 })],
  ["side", "moves", (dx) => island.solve({ ...walk, moves: [east(dx)] })],
  ["side", "moves", (dx) => island.solve({ ...walk, moves: [east(-dx)] })],
  ["steps", "steps", (steps) => island.solve({ ...walk, steps, moves: "king" })],
  ["moves", "moves", (count) => island.solve({ ...walk, moves: list(count, (dx) => east(dx)) })],
  ["weight", "moves", (weight) => island.exact({ ...walk, moves: [east(1, weight), east(-1)] })],
  ["weight", "deck", (weight) => cards.exact({ a: 5, b: 6, deck: deckOf({ 1: weight, 2: 1 }) })],
  ["grid_cells", "map", (cells) => island.solve({ ...corner, map: mapOf(cells), steps: 1000 })],
  ["backward_steps", "steps", (steps) => island.solve({ ...walk, steps }, { method: "backward" })],
  ["sweep_steps", "steps", (steps) => island.solve({ ...walk, steps }, { method: "forward" })],
  [
    "squaring_cells",
    "method",
    (cells) => island.solve({ ...pier(cells), x: 512, steps: 513 }, { method: "squaring" }),
  ],
  ["endless_fraction_cells", "steps", (cells) => island.exact({ ...pier(cells), steps: Infinity })],
  ["trials", "trials", (trials) => island.simulate(walk, lastTrial(trials))],
  ["trials", "trials", (trials) => cards.simulate(game, lastTrial(trials))],
  ["highest_card", "n", (n) => cards.solve({ ...game, n })],
  ["highest_card", "hand", (card) => cards.solve({ ...game, hand: [card] })],
  [
    "deck_value",
    "deck",
    (value) => cards.solve({ a: 1e15, b: 1e15 + 1, deck: deckOf({ 1: 1, [value]: 1 }) }),
  ],
  ["list_entries", "hand", (count) => cards.solve({ ...game, hand: list(count, () => 1e6) })],
  [
    "list_entries",
    "deck",
    (count) => cards.solve({ a: 5, b: 6, deck: list(count, () => ({ value: 2, weight: 1e15 })) }),
  ],
  ["sum", "a", (a) => cards.finalSums({ ...game, a })],
  ["soft_sum", "a", (a) => cards.solve({ n: 1e6, a, b: a + 5, ace: "soft" })],
  [
    "side",
    "steps",
    (steps) => island.possible({ size: 1, x: 0, y: 0, steps, moves: [east(1)], edge: "open" }),
  ],
  ["duration_steps", "steps", (steps) => island.durations({ ...walk, steps })],
  ["ace_high", "aceHigh", (aceHigh) => cards.solve({ ...game, ace: "soft", aceHigh })],
  ["deck_value", "n", (n) => cards.solve({ ...game, n, replace: false })],
  [
    "real_deck_cards",
    "deck",
    (count) => cards.solve({ a: 5, b: 6, deck: deckOf({ 1: count - 1, 3: 1 }), replace: false }),
  ],
  ["recursion_depth", "a", (a) => cards.solve({ n: 1, a, b: 1e6 }, { method: "recursion" })],
  ["recursion_depth", "a", (a) => cards.solve({ n: 1e6, a, b: 1e6 }, { method: "window-recursion" })],
  ["recursion_depth", "a", (a) => cards.solve({ n: 10, a, b: a + 4 }, { method: "memo" })],
  ["run_fraction_sums", "a", (a) => cards.exact({ n: 100, a, b: a + 30 })],
  ["deck_fraction_sums", "a", (a) => cards.exact({ deck: deckOf({ 1: 2, 7: 1 }), a, b: a + 3 })],
])("limit %s, reached through %s", ([name, field, call]) => {
  const limit = limits[name];
  for (const fitting of [limit - 1, limit]) expect(refusalOf(() => call(fitting))).toBeUndefined();
  const refusal = refusalOf(() => call(limit + 1));
  expect(refusal).toMatchObject({ code: "too-large", field });
  expect(refusal.message).toContain(limit.toLocaleString("en"));
});

test("the largest seed works, and the next is not a seed", () => {
  expect(island.simulate(walk, { trials: 5, seed: limits.seed }).trials).toBe(5);
  expect(refusalOf(() => island.simulate(walk, { trials: 5, seed: limits.seed + 1 })).field).toBe("seed");
});

test("a map is refused by its number of cells, without being copied first", () => {
  const problem = { ...corner, steps: 3 };
  expect(island.solve({ ...problem, map: withHarbour(1024) }).rescued).toBeGreaterThan(0);
  for (const map of [withHarbour(1025), allLand(1e8, 100), Array(4e6).fill(".")]) {
    expect(refusalOf(() => island.solve({ ...problem, map }))).toMatchObject({
      code: "too-large",
      field: "map",
    });
  }
});

test("a walk with one ending has its fractions, however large the island beyond its reach", () => {
  const { death } = island.exact({ size: 2000, x: 1000, y: 1000, steps: 300, moves: "king" });
  expect(death).toEqual({ numerator: 0n, denominator: 1n });
});

describe("work that cannot finish is refused with what would fit", () => {
  const offerIn = ({ message }) => Number(message.match(/up to ([\d,]+)/)[1].replaceAll(",", ""));
  const big = { size: 1e6, x: 5e5, y: 5e5 };

  test.for([
    ["a grid", (steps) => island.solve({ ...big, steps, moves: "knight" })],
    ["island fractions", (steps) => island.exact({ ...walk, size: 20, steps })],
    ["path counts", (steps) => island.countPaths({ ...big, steps })],
    ["recursion", (a) => cards.solve({ n: 10, a, b: a + 4 }, { method: "recursion" })],
    ["the memo", (a) => cards.solve({ n: 1e6, a, b: a + 4 }, { method: "memo" })],
    ["the table", (a) => cards.solve({ n: 10, a, b: a + 4 }, { method: "table" })],
  ])("%s", ([, call]) => {
    const refusal = refusalOf(() => call(1e12));
    expect(refusal.code).toBe("too-large");
    expect(refusalOf(() => call(offerIn(refusal)))).toBeUndefined();
    expect(refusalOf(() => call(offerIn(refusal) + 1)).code).toBe("too-large");
  });

  test("a sweep of the largest map", () => {
    const refusal = refusalOf(() => island.solve({ ...corner, map: withHarbour(1024), steps: 1e6 }));
    expect(offerIn(refusal)).toBe(Math.floor(limits.sweep_cell_steps / 1024 ** 2));
  });

  test("no step limit on the largest map", () => {
    const refusal = refusalOf(() => island.solve({ ...corner, map: withHarbour(1024), steps: Infinity }));
    expect(refusal).toMatchObject({ code: "too-large", field: "steps" });
  });

  test("a simulation whose walks are too long", () => {
    const call = () => island.simulate({ ...big, steps: 1e6, moves: "king" }, { trials: 1e9, seed: 1 });
    expect(refusalOf(call)).toMatchObject({ code: "too-large", field: "trials" });
  });
});

describe("large problems are answered within the memory cap", () => {
  test("the largest map, with moves nearly as long as it", () => {
    const moves = [1023, -1023, 1].flatMap((dx) => [1023, -1023, 1].map((dy) => ({ dx, dy, weight: 1 })));
    const map = withHarbour(1024).map((row, y) => (y % 2 ? row.replaceAll("..", ".#") : row));
    const problem = { ...corner, map, steps: 3, moves };
    expectNear(
      island.solve(problem, { method: "forward" }).death,
      island.solve(problem, { method: "backward" }).death,
    );
  });

  test.for(["four", "king", "knight"])("128 × 128 with no step limit: %s", (moves) => {
    const problem = { map: withHarbour(128), x: 40, y: 42, steps: Infinity, moves };
    const { rescued, trapped } = island.solve(problem);
    expectNear(rescued, island.solve({ ...problem, steps: 90_000 }).rescued);
    expect(trapped).toBe(0);
  });

  test("fractions on 50 × 50 with 500 steps, and on 144 cells with no step limit", () => {
    const decimal = ({ numerator, denominator }) => Number((numerator << 64n) / denominator) / 2 ** 64;
    for (const problem of [
      { size: 50, x: 25, y: 25, steps: 500, moves: "king" },
      { map: allLand(12, 12).map((row) => `${row}*`), x: 5, y: 5, steps: Infinity, moves: "knight" },
    ]) {
      expectNear(decimal(island.exact(problem).death), island.solve(problem).death);
    }
  });

  test("a million final sums", () => {
    const sums = cards.finalSums({ n: 1e6, a: 1e15, b: 1e15 });
    expect(sums.length).toBe(1e6);
    expect(sums.at(-1).sum).toBe(1e15 + 999_999);
    expectNear(sums.at(-1).chance, 2 / 1e6 / (1e6 + 1));
  });
});

test.for([
  ["a real deck", "a", (a) => cards.solve({ n: 1000, a, b: a + 9, replace: false })],
  ["draw counts", "a", (a) => cards.drawCounts({ n: 1000, a, b: a + 9 })],
  ["positions as fractions", "steps", (steps) => island.positions({ ...walk, steps }, { exact: true })],
])("%s past its limit is refused with what would fit", ([, field, call]) => {
  const refusal = refusalOf(() => call(100_000));
  expect(refusal).toMatchObject({ code: "too-large", field });
  const fitting = Number(refusal.message.match(/up to ([\d,]+)/)[1].replaceAll(",", ""));
  expect(fitting).toBeGreaterThan(100);
  expect(refusalOf(() => call(fitting + 1))).toMatchObject({ code: "too-large", field });
});
