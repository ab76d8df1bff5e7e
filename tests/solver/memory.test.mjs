import { expect, test } from "vitest";
import { deckOf, refusalOf, withHarbour } from "./support.mjs";
import { loadWatched } from "./watched.mjs";

/** Memory starts with megabytes to spare, so its size would hide a leak. This is under a byte a call. */
const SLACK = 16_384;

test("memory has stopped growing after 100,000 mixed calls, errors among them", async () => {
  const { island, cards, used } = await loadWatched();
  const walk = (turn) => ({ map: withHarbour(2 + (turn % 5)), x: 1, y: 1, steps: turn % 7, moves: "king" });
  const game = (turn) => ({ deck: deckOf({ 1: 2, 3: 1 }), a: turn % 19, b: 20, hand: [1], ace: "soft" });
  const options = { trials: 5, seed: 1 };
  const calls = [
    ...Object.values(island).map((call) => (turn) => call(walk(turn), options)),
    ...Object.values(cards).map((call) => (turn) => call(game(turn), options)),
    (turn) => island.exact({ ...walk(turn % 2), steps: Infinity }),
    (turn) => island.solve({ ...walk(turn), map: [".".repeat(500), "?"] }),
    (turn) => island.solve(walk(turn), { method: "closed-form" }),
    (turn) => island.simulate(walk(turn), { trials: -1 }),
    () => island.solve({ size: 3000, x: 0, y: 0, steps: 1e9, moves: "king" }),
    () => island.exact({ size: 99, x: 5, y: 5, steps: 1e9 }),
    () => cards.solve({ n: 9, a: 1e6, b: 1e6 }, { method: "recursion" }),
    (turn) => cards.exact({ ...game(turn), a: 1e5, b: 1e5 + 1 }),
  ];
  let refusals = 0;
  const makeCalls = (count) => {
    for (let turn = 0; turn < count; turn++)
      if (refusalOf(() => calls[turn % calls.length](turn))) refusals++;
  };
  makeCalls(2000);
  const settled = used();
  makeCalls(100_000);
  expect(refusals).toBeGreaterThan(20_000);
  expect(used() - settled).toBeLessThan(SLACK);
});

test("memory does not grow with steps, a or b", async () => {
  const { island, cards, used } = await loadWatched();
  const solveAll = (length) => {
    for (const method of ["forward", "backward"])
      island.solve({ size: 30, x: 9, y: 9, steps: length }, { method });
    cards.solve({ n: 20, a: 100 * length, b: 1e15 }, { method: "table" });
  };
  solveAll(100);
  const settled = used();
  solveAll(100_000);
  expect(used() - settled).toBeLessThan(SLACK);
});
