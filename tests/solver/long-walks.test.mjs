// Walks and hands on which rounding errs the same way at every step, against closed forms.
import { expect, test } from "vitest";
import { load } from "../../dist/solver.js";
import { expectNear } from "./support.mjs";

const { island, cards } = await load();

const along = (dx, weight) => ({ dx, dy: 0, weight });
const rightward = (count, weight) => Array.from({ length: count }, (_, index) => along(index + 1, weight));
/** The chance that something of chance `each` happens at least once in `steps` tries. */
const atLeastOnce = (each, steps) => -Math.expm1(steps * Math.log1p(-each));

/** One cell, with `rocks` to its right. Only the move to the left gets anywhere, and it drowns. */
const cornered = (rocks, weight, steps) => ({
  map: [".".padEnd(rocks + 1, "#")],
  x: 0,
  y: 0,
  steps,
  moves: [along(-1, 1), ...rightward(rocks, weight)],
});

test("backward holds over 3,000,000 steps with 99 moves that hit rock", () => {
  const { death } = island.solve(cornered(99, 1e6, 3e6), { method: "backward" });
  expectNear(death, 0.029848496154892);
});

test.for(["forward", "backward", "squaring"])("%s holds when each of many moves is tiny", (method) => {
  // The walker nearly always stands still. Each other move drowns it, and is a few roundings in size.
  const moves = [along(0, 1e15), ...rightward(127, 1)];
  const { death } = island.solve({ size: 1, x: 0, y: 0, steps: 5e5, moves }, { method });
  expectNear(death, atLeastOnce(127 / (1e15 + 127), 5e5));
});

test.for(["forward", "backward", "squaring"])("%s holds when only part of the walk drifts", (method) => {
  // In the end half of the walkers drown, and half jump the rocks to a second cell. From there they can
  // only jump again, into the harbour. A check on the total cannot show which cell gained by rounding.
  const steps = 1e6;
  const moves = [along(-1, 1), along(100, 1), ...rightward(99, 1e6)];
  const map = [`${".".padEnd(100, "#")}${".".padEnd(100, "#")}*`];
  const { death, rescued } = island.solve({ map, x: 0, y: 0, steps, moves }, { method });
  const each = 1 / (99e6 + 2);
  expectNear(death, atLeastOnce(2 * each, steps) / 2);
  // Those who jumped once, less the (1 − each)^steps − (1 − 2 × each)^steps who are still there.
  expectNear(rescued, atLeastOnce(each, steps) - atLeastOnce(2 * each, steps) / 2);
});

test("forward holds at its limit of 10,000,000 steps", () => {
  const { survival } = island.solve(cornered(2, 33_333, 1e7), { method: "forward" });
  expectNear(survival, Math.exp(1e7 * Math.log1p(-1 / 66_667)));
});

test("the cards' table holds at its limit, with one very rare card", () => {
  // Each 3 changes whether the sum is odd, and an odd sum loses. About a / 2 cards are drawn.
  const deck = [...Array(50).fill({ value: 2, weight: 1e15 }), { value: 3, weight: 1 }];
  const { lose } = cards.solve({ deck, a: 2e8, b: 2e8 + 1 }, { method: "table" });
  expectNear(lose, atLeastOnce(2 / 50e15, 1e8) / 2);
});

test("squaring and the mean hold over 10^15 steps with 128 moves", () => {
  const walk = cornered(127, 1e11, 1e15);
  const each = 1 / (127e11 + 1);
  const { survival, method } = island.solve(walk);
  expect(method).toBe("squaring");
  expectNear(survival, Math.exp(1e15 * Math.log1p(-each)));
  expectNear(island.meanSteps(walk), atLeastOnce(each, 1e15) / each);
});

test.for([60_000, 60_001])("a walk whose chessboard colours hardly mix stops early: %i steps", (steps) => {
  const map = Array.from({ length: 40 }, (_, y) => (({ 0: "#", 30: "*" })[y] ?? ".").padEnd(40, "."));
  const walk = { map, x: 11, y: 20, steps };
  const [early, swept] = ["auto", "forward"].map((method) => island.solve(walk, { method }));
  for (const ending of ["death", "rescued"]) expectNear(early[ending], swept[ending]);
  // With no harbour, survival is the tiny chance of still walking, which depends on every later period.
  const bare = { ...walk, map: map.map((row) => row.replace("*", ".")) };
  expectNear(island.solve(bare).survival, island.solve(bare, { method: "forward" }).survival);
});
