// Tries the limits that take too long for the test suite: just under, at and just over each.
import { loadWatched } from "../solver/watched.mjs";

const QUICK_MS = 2000;

const withHarbour = (width, height) =>
  Array.from({ length: height }, (_, row) => (row > 0 ? "." : "*").padEnd(width, "."));
const bothWays = (...shifts) =>
  shifts.flatMap(([dx, dy]) => [1, -1].map((sign) => ({ dx: sign * dx, dy: sign * dy, weight: 1 })));
const endless = { x: 1, y: 0, steps: Infinity };
/** No king gets from here to the sea in the steps tried, so each trial makes a draw for every step. */
const inland = { size: 1e6, x: 5e5, y: 5e5, moves: "king" };
const game = (n, a) => ({ n, a, b: a + 4 });

/** Each is the largest input that fits, and how to try an input. */
const EDGES = {
  sweep_cell_steps: [
    19_073,
    ({ island }, steps) => island.solve({ map: withHarbour(1024, 1024), x: 500, y: 500, steps }),
  ],
  elimination_work: [562, ({ island }, side) => island.solve({ ...endless, map: withHarbour(side, side) })],
  elimination_band: [
    2500,
    ({ island }, longest) => {
      // The long moves are too rare to drain the pier, and too varied for any narrower order of cells.
      const long = Array.from({ length: 40 }, (_, index) => [longest - (index ** 3 % 2477), 0]);
      const moves = [...bothWays([1, 0]).map((move) => ({ ...move, weight: 1e12 })), ...bothWays(...long)];
      return island.solve({ ...endless, x: 3000, map: withHarbour(6000, 1), moves });
    },
  ],
  fraction_cell_steps_squared: [
    632,
    ({ island }, steps) => island.exact({ size: 50, x: 25, y: 25, steps, moves: "king" }),
  ],
  fraction_cells: [
    65_536,
    ({ island }, width) =>
      island.countPaths({ width, height: 1, x: 0, y: 0, steps: 120, moves: bothWays([1, 0], [600, 0]) }),
  ],
  draining_cells: [
    16_384,
    ({ island }, cells) => {
      const moves = bothWays(...Array.from({ length: 40 }, (_, index) => [index ** 3 % 9973 || 1, 0]));
      return island.solve({ ...endless, map: withHarbour(cells + 1, 1), moves });
    },
  ],
  // With cards 1 and 2, the calls from a short are 2·Fibonacci(a + 2) − 1.
  recursion_calls: [37, ({ cards }, a) => cards.solve(game(2, a), { method: "recursion" })],
  table_work: [250_000_000, ({ cards }, a) => cards.solve(game(10, a), { method: "table" })],
  trial_work: [1e8, ({ island }, steps) => island.simulate({ ...inland, steps }, { trials: 1, seed: 1 })],
};

let failures = 0;
for (const [name, [largest, attempt]] of Object.entries(EDGES)) {
  for (const input of [largest - 1, largest, largest + 1]) {
    const solver = await loadWatched();
    const began = performance.now();
    let outcome = "answered";
    try {
      attempt(solver, input);
    } catch (error) {
      outcome = error.field === "problem" ? "out of memory" : (error.code ?? String(error));
    }
    const milliseconds = Math.round(performance.now() - began);
    const isRight =
      input > largest ? outcome === "too-large" && milliseconds < QUICK_MS : outcome === "answered";
    if (!isRight) failures += 1;
    console.log(
      `${isRight ? "" : "MISSED "}${name} with ${input}: ${outcome} in ${milliseconds} ms, ${Math.round(solver.bytes() / 2 ** 20)} MB`,
    );
  }
}
process.exitCode = failures > 0 ? 1 : 0;
