// Walls, wrapping, open land and real decks, against answers that can be worked out by hand or are well known.
import { expect, test } from "vitest";
import { load } from "../../dist/solver.js";
import { allLand, deckOf, refusalOf } from "./support.mjs";

const { island, cards } = await load();
const fraction = (numerator, denominator = 1) => ({
  numerator: BigInt(numerator),
  denominator: BigInt(denominator),
});
const EXACT = { exact: true };

test("a knight's mean return time is the board's 336 moves over those of its square", () => {
  const from = (x, y) => {
    const map = allLand(8, 8).with(y, `${".".repeat(x)}*`.padEnd(8, "."));
    return island.meanSteps(
      { map, x, y, steps: Infinity, moves: "knight", edge: "wall", blocked: "redraw" },
      EXACT,
    );
  };
  expect([from(0, 0), from(3, 3)]).toEqual([fraction(336 / 2), fraction(336 / 8)]);
});

test("on open land, the positions along a line are binomial", () => {
  const moves = [-1, 1].map((dx) => ({ dx, dy: 0, weight: 1 }));
  expect(island.positions({ size: 1, x: 0, y: 0, steps: 3, moves, edge: "open" }, EXACT)).toEqual(
    [
      [-3, 1],
      [-1, 3],
      [1, 3],
      [3, 1],
    ].map(([x, ways]) => ({ x, y: 0, chance: fraction(ways, 8) })),
  );
});

test("falling off a cliff at step 2k + 1 has a Catalan number of ways", () => {
  const moves = [-1, 1].map((dx) => ({ dx, dy: 0, weight: 1 }));
  const durations = island.durations({ size: 1, x: 0, y: 0, steps: 9, moves, edge: { right: "open" } });
  expect(durations.map(({ step, death }) => death * 2 ** step)).toEqual([1, 0, 1, 0, 2, 0, 5, 0, 14]);
});

test("a fair gambler ends at each end in proportion to the distance from the other", () => {
  const moves = [-1, 1].map((dx) => ({ dx, dy: 0, weight: 1 }));
  expect(island.endings({ map: ["....*"], x: 1, y: 0, steps: Infinity, moves }, EXACT)).toEqual([
    { x: -1, y: 0, chance: fraction(3, 5) },
    { x: 4, y: 0, chance: fraction(2, 5) },
  ]);
});

test("an infinite mean has no fraction", () => {
  expect(island.meanSteps({ size: 2, x: 0, y: 0, steps: Infinity, edge: "wall" }, EXACT)).toBe(Infinity);
});

test("a dealer showing a 6 busts a little less often from one deck than from an endless one", () => {
  const deck = deckOf({ 1: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4, 10: 16 });
  const bust = (replace) => cards.solve({ deck, a: 17, b: 22, ace: "soft", hand: [6], replace }).lose;
  expect([bust(false), bust(true)]).toEqual([expect.closeTo(0.420823, 6), expect.closeTo(0.42315, 6)]);
});

test("the first of 4 aces in 52 cards comes after 53/5 cards on average", () => {
  expect(cards.meanDraws({ deck: deckOf({ 0: 48, 1: 4 }), a: 1, b: 2, replace: false }, EXACT)).toEqual(
    fraction(53, 5),
  );
});

test("a die needs (7/6)^5 throws on average to reach 6", () => {
  const game = { n: 6, a: 6, b: 7 };
  expect(cards.meanDraws(game, EXACT)).toEqual(fraction(7 ** 5, 6 ** 5));
  expect(cards.drawCounts(game, EXACT)[0]).toEqual({ draws: 1, win: fraction(1, 6), lose: fraction(0) });
});

const walk = { size: 3, x: 1, y: 1, steps: 3 };
const game = { n: 4, a: 9, b: 10 };

test.for([
  ["edge", () => island.solve({ ...walk, edge: "cliff" })],
  ["edge", () => island.solve({ ...walk, edge: ["wall"] })],
  ["edge", () => island.solve({ ...walk, edge: { top: "wrap" } })],
  ["blocked", () => island.solve({ ...walk, blocked: "bounce" })],
  ["steps", () => island.solve({ ...walk, steps: Infinity, edge: "open" })],
  ["steps", () => island.durations({ ...walk, steps: Infinity })],
  ["method", () => island.solve({ ...walk, edge: "wall" }, { method: "closed-form" })],
  ["replace", () => cards.solve({ ...game, replace: "no" })],
  ["aceHigh", () => cards.solve({ ...game, aceHigh: 0 })],
  ["hand", () => cards.solve({ ...game, hand: [2, 2], replace: false })],
  ["method", () => cards.solve({ ...game, replace: false }, { method: "squaring" })],
])("a bad %s is named", ([field, call]) => {
  expect(refusalOf(call)?.field).toBe(field);
});
