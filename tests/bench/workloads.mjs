import { backward, backwardWithEdges, cardFraction, forward, simulate } from "./baselines.mjs";

/** A disc of land with a lake off its centre, to which no formula for rectangles applies. */
function atoll(size) {
  const within = (x, y, [centreX, centreY, radius]) =>
    Math.hypot(x / size - centreX, y / size - centreY) < radius;
  const cell = (x, y) => (within(x, y, [0.5, 0.5, 0.5]) && !within(x, y, [0.6, 0.45, 0.1]) ? "." : "~");
  return Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => cell(x, y)).join(""));
}

/** Moves in the order that the baselines expect: by row, then by column. */
function movesWhere(weightOf) {
  const shifts = [-2, -1, 0, 1, 2];
  const all = shifts.flatMap((dy) => shifts.map((dx) => ({ dx, dy, weight: weightOf(dx, dy) })));
  return all.filter(({ weight }) => weight > 0);
}

const moves = {
  wind: movesWhere((dx, dy) => (Math.hypot(dx, dy) === 1 ? 20 + dx : 0)),
  king: movesWhere((dx, dy) => Number(Math.max(Math.abs(dx), Math.abs(dy)) === 1)),
  knight: movesWhere((dx, dy) => Number(Math.abs(dx * dy) === 2)),
};

export const square = { size: 256, x: 100, y: 128, steps: 4000 };
const painted = { map: atoll(256), x: 64, y: 128, steps: 4000 };
const small = { size: 100, x: 50, y: 50, steps: 1000 };

const swept = (method, problem, target) => ({
  target,
  ours: ({ island }) => island.solve(problem, { method }).death,
  theirs: () => (method === "forward" ? forward : backward)(problem),
  agree: (ours, theirs) => Math.abs(ours - theirs) <= 1e-9 * theirs,
});

/** Water to the left and right, and `edge` at the top and bottom. */
function sweptWithEdges(method, edge, blocked) {
  const problem = { ...square, edge: { top: edge, bottom: edge }, blocked };
  return { ...swept(method, problem, 6), theirs: () => backwardWithEdges(problem) };
}

const simulated = (problem, trials) => ({
  target: 10,
  ours: ({ island }) => island.simulate(problem, { trials, seed: 1 }).hits / trials,
  theirs: () => simulate(problem, trials),
  // Six deviations of the difference, at its widest.
  agree: (ours, theirs) => Math.abs(ours - theirs) < 6 * Math.sqrt(0.5 / trials),
});

const fraction = { n: 10, a: 1000, b: 1004 };

/** Each runs in wasm and in JavaScript. `target` is the least ratio of their times. */
export const races = {
  "auto, square": swept("auto", square, 8),
  "auto, painted": swept("auto", painted, 6),
  "backward, square": swept("backward", square, 8),
  "backward, painted": swept("backward", painted, 6),
  "simulation, walks": simulated({ size: 31, x: 15, y: 15, steps: 300 }, 200_000),
  "forward, square": swept("forward", square, 3),
  ...Object.fromEntries(
    Object.entries(moves).flatMap(([name, list]) =>
      ["backward", "forward"].map((method) => [
        `${method}, ${name}`,
        swept(method, { ...square, steps: 2000, moves: list }, 3),
      ]),
    ),
  ),
  ...Object.fromEntries(
    ["backward", "auto"].flatMap((method) => [
      [`${method}, edges: walls`, sweptWithEdges(method, "wall", "stay")],
      [`${method}, edges: walls, redrawn`, sweptWithEdges(method, "wall", "redraw")],
      [`${method}, edges: wrapped`, sweptWithEdges(method, "wrap")],
    ]),
  ),
  "card fraction": {
    target: 1,
    ours: ({ cards }) => cards.exact(fraction).win,
    theirs: () => cardFraction(fraction),
    agree: (ours, theirs) => ours.numerator === theirs.numerator && ours.denominator === theirs.denominator,
  },
  "backward, square of 64": swept("backward", { size: 64, x: 31, y: 20, steps: 1500 }, 8),
  "backward, square of 101": swept("backward", { size: 101, x: 50, y: 50, steps: 3001 }, 8),
  "backward, square of 700": swept("backward", { size: 700, x: 10, y: 350, steps: 800 }, 8),
  "backward, start in a corner": swept("backward", { ...square, x: 0, y: 0 }, 8),
  "backward, painted 100": swept("backward", { map: atoll(100), x: 25, y: 50, steps: 3000 }, 6),
  "backward, painted 600": swept("backward", { map: atoll(600), x: 20, y: 300, steps: 1000 }, 6),
  "simulation, square of 9": simulated({ size: 9, x: 4, y: 4, steps: 100 }, 500_000),
  "simulation, square of 200": simulated({ size: 200, x: 30, y: 100, steps: 5000 }, 10_000),
};

/** The races that are also run as the first call after loading. */
export const firstCalls = ["backward, square", "backward, painted", "simulation, walks"];

const huge = (x, y, steps) => (solver) => solver.island.solve({ size: 1e6, x, y, steps });
const deck = Array.from({ length: 1000 }, (_, index) => ({ value: index + 1, weight: 1 + (index % 7) }));
const longest = { n: 1e6, a: 16e6, b: 16.5e6 };

const longWalk = (steps) => (solver) => solver.island.solve({ map: atoll(128), x: 32, y: 64, steps });
/** Rocks by the shore are seldom met, so the chessboard's two colours mix very slowly. */
const rockyAtoll = atoll(128).map((row, y) => (y % 40 === 4 ? row.replace(".", "#") : row));
const rockyWalk = (steps) => (solver) => solver.island.solve({ map: rockyAtoll, x: 32, y: 64, steps });
const eightDecks = Array.from({ length: 10 }, (_, index) => ({
  value: index + 1,
  weight: index < 9 ? 32 : 128,
}));

/** Huge problems that must be quicker than JavaScript is on an ordinary sweep: `target` times as quick, if one is given. */
export const ceilings = [
  {
    yardstick: ["small", () => backward(small)],
    jobs: {
      "island of 10^6, 10^15 steps": huge(500_000, 500_000, 1e15),
      "island of 10^6, 10^11 steps": huge(500_000, 500_000, 1e11),
      "island of 10^6, tiny death": huge(500_000, 400_000, 2.5e8),
      "island of 10^6, from a corner": huge(0, 3, 1e10),
    },
  },
  {
    yardstick: ["square", () => backward(square)],
    jobs: {
      "n = 10^6, a = 10^15": ({ cards }) => cards.solve({ n: 1e6, a: 1e15, b: 1e15 + 5e5 }),
      "n = 10^6, a = 16n (the slowest)": ({ cards }) => cards.solve(longest),
      "the same, mean draws": ({ cards }) => cards.meanDraws(longest),
      "the same, 10^6 final sums": ({ cards }) => cards.finalSums(longest),
      "1,000 kinds, a = 10^15": ({ cards }) => cards.solve({ deck, a: 1e15, b: 1e15 + 300 }),
      "{999, 1000}, a = 10^15": ({ cards }) => cards.solve({ deck: deck.slice(-2), a: 1e15, b: 1e15 + 300 }),
      "1,000 kinds, soft, a = 10^6": ({ cards }) => cards.solve({ deck, a: 1e6, b: 1e6 + 300, ace: "soft" }),
      ...Object.fromEntries(
        [5, 6, 9, 15].map((power) => [`painted 128, 10^${power} steps`, longWalk(10 ** power)]),
      ),
      ...Object.fromEntries(
        [1.5e5, 4e5, 1e6, 3e6].map((steps) => [`painted 128 with rocks, ${steps} steps`, rockyWalk(steps)]),
      ),
      "1..100 not put back, a = 1,000": ({ cards }) =>
        cards.solve({ n: 100, a: 1000, b: 1030, replace: false }),
      "king on 33, 2 × 10^7 steps": ({ island }) =>
        island.solve({ size: 33, x: 16, y: 16, steps: 2e7, moves: "king" }),
      "dealer from eight decks": ({ cards }) =>
        cards.solve({ deck: eightDecks, a: 17, b: 22, ace: "soft", replace: false }),
    },
    targets: { "king on 33, 2 × 10^7 steps": 10, "dealer from eight decks": 100 },
  },
];
