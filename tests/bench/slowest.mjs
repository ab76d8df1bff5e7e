// Estimates the slowest answers that the limits allow. Most would take minutes, so each is run on a
// smaller problem, and its processor time is multiplied by the ratio of the work.
import { load } from "../../dist/solver.js";

const { island, cards } = await load();

const SWEEP_CELL_STEPS = 2e10;
const small = (index) => 1 + (index % 7);
const fifteenDigits = (index) => 999_999_999_999_999 - 7_654_321 * index ** 2;
/** The 121 moves of up to five cells each way. */
const manyMoves = (weigh) =>
  Array.from({ length: 121 }, (_, index) => ({
    dx: (index % 11) - 5,
    dy: Math.floor(index / 11) - 5,
    weight: weigh(index),
  }));
const fourMoves = (weights) =>
  weights.map((weight, index) => ({ dx: [1, 0, -1, 0][index], dy: [0, 1, 0, -1][index], weight }));
const square = (size, steps, moves) => ({ size, x: size >> 1, y: size >> 1, steps, moves });
/** A harbour in one corner, and rock along the two far sides, into which a wind can press the walker. */
const walled = (size) =>
  Array.from({ length: size }, (_, row) =>
    row === size - 1 ? "#".repeat(size) : `${(row > 0 ? "." : "*").padEnd(size - 1, ".")}#`,
  );

const sweep = (size, steps, moves) => [
  SWEEP_CELL_STEPS / (size * size * steps),
  () => island.solve(square(size, steps, moves), { method: "forward" }),
];
const elimination = (moves) => [
  (562 / 160) ** 4,
  () => island.solve({ map: walled(161), x: 1, y: 0, steps: Infinity, moves }),
];
const fraction = (moves) => [(50 / 7) ** 2, () => island.exact(square(7, 632, moves))];
const endlessFraction = (moves) => [
  (225 / 80) ** 5,
  () => island.exact({ map: walled(10), x: 4, y: 4, steps: Infinity, moves }),
];
const deck = Array.from({ length: 400 }, (_, index) => ({ value: index + 1, weight: fifteenDigits(index) }));

/** Each is how many times more work the limit allows, and the smaller problem. */
const CASES = {
  "sweep, four equal moves": sweep(512, 4000, fourMoves([1, 1, 1, 1])),
  "sweep, 121 moves": sweep(256, 400, manyMoves(small)),
  "split sweep, four moves": sweep(16, 1e6, fourMoves([1, 2, 1, 2])),
  "split sweep, 121 moves": sweep(16, 60_000, manyMoves(small)),
  squaring: [(1024 / 256) ** 3, () => island.solve(square(16, 1e15, "king"), { method: "squaring" })],
  elimination: elimination(fourMoves([1, 1, 1, 1])),
  "elimination, strong wind": elimination(fourMoves([100, 100, 1, 1])),
  "fraction, king": fraction("king"),
  "fraction, 121 moves": fraction(manyMoves(small)),
  "fraction, 121 moves of 15 digits": fraction(manyMoves(fifteenDigits)),
  "endless fraction, 121 moves of 15 digits": endlessFraction(manyMoves(fifteenDigits)),
  "card table": [10, () => cards.solve({ deck: deck.slice(0, 2), a: 2e7, b: 2e7 + 1 }, { method: "table" })],
  "card fraction, weights of 15 digits": [
    (2000 / 800) ** 3,
    () => cards.exact({ deck, a: 800, b: 900, ace: "soft" }),
  ],
};

const words = process.argv.slice(2);
for (const [name, [factor, run]] of Object.entries(CASES)) {
  if (!words.every((word) => name.includes(word))) continue;
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  console.log(`${name}: ${seconds.toFixed(2)} s × ${factor.toFixed(0)} = ${Math.round(seconds * factor)} s`);
}
