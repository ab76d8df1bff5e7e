import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findProgram, root } from "../../cpp/toolchain/shell.mjs";
import { ensureToolchain } from "../../cpp/toolchain/toolchain.mjs";
import { load } from "../../dist/solver.js";
import { readListings } from "../../web/build/listings.mjs";
import { LISTINGS as CARD_LISTINGS } from "../../web/cards/model/listings.ts";
import { LISTINGS as ISLAND_LISTINGS } from "../../web/island/model/listings.ts";

const { island, cards } = await load();
const { env } = ensureToolchain();
const scratch = mkdtempSync(join(tmpdir(), "brink-listings-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const walks = [
  [1, 0, 0, 0],
  [1, 0, 0, 1],
  [3, 1, 1, 3],
  [5, 2, 2, 10],
  [6, 4, 0, 17],
  [9, 4, 4, 100],
];
const games = [
  [10, 17, 21],
  [2, 0, 2],
  [5, 0, 0],
  [6, 9, 9],
  [6, 9, 4],
  [1, 7, 8],
  [4, 6, 10],
  [4, 6, 99],
  [20, 3, 9],
  [12, 1, 8],
];

const LABS = {
  island: {
    cases: walks,
    truth: (method, [size, x, y, steps]) =>
      method === "path-ratio"
        ? island.pathRatio({ size, x, y, steps })
        : island.solve({ size, x, y, steps }, { method }).death,
  },
  cards: { cases: games, truth: (method, [n, a, b]) => cards.solve({ n, a, b }, { method }).win },
};

const numbersFrom = (program, args) =>
  execFileSync(program, args, { env, encoding: "utf8" }).trim().split("\n").map(Number);

const RUNNERS = {
  async js(file, _name, cases) {
    const [run] = Object.values(await import(file));
    return cases.map((args) => run(...args));
  },
  py(file, name, cases) {
    const script = `import runpy, sys\nrun = runpy.run_path(sys.argv[1])["${name}"]\nfor args in ${JSON.stringify(cases)}: print(run(*args))`;
    return numbersFrom("python3", ["-c", script, file]);
  },
  cpp(file, name, cases) {
    const calls = cases.map((args) => `std::printf("%.17g\\n", ${name}(${args}));`).join("\n");
    const [source, program] = [join(scratch, "main.cpp"), join(scratch, "main")];
    writeFileSync(source, `#include "${file}"\n#include <cstdio>\nint main() {\n${calls}\n}\n`);
    execFileSync(
      findProgram(["c++", "g++"]) ?? "clang++",
      ["-std=c++17", "-Wall", ...(process.env.BRINK_WERROR ? ["-Werror"] : []), source, "-o", program],
      { env },
    );
    return numbersFrom(program, []);
  },
};

describe.each(Object.entries(LABS))("%s listings", (lab, { cases, truth }) => {
  const folder = join(root, "web", lab, "listings");
  test.each(readdirSync(folder).filter((name) => !name.startsWith("any-")))(
    "%s agrees with the solver",
    async (name) => {
      const [method, extension] = name.split(".");
      const answers = await RUNNERS[extension](join(folder, name), method.replace("-", "_"), cases);
      expect(answers).toEqual(cases.map((args) => expect.closeTo(truth(method, args), 12)));
    },
  );
});

// The listings for any rule take functions, which each language writes in its own way. The walk is along a line with
// a wall at 0 and water at 4, and is scored by its length. The hand is scored by its number of cards.
const LINE = {
  js: (name) =>
    `${name}(1, 9, (c) => [[Math.max(c - 1, 0), 0.25], [c + 1, 0.75]], (c) => c === 4, (c, step) => step)`,
  py: (name) =>
    `${name}(1, 9, lambda c: [(max(c - 1, 0), 0.25), (c + 1, 0.75)], lambda c: c == 4, lambda c, step: step)`,
  cpp: (name) =>
    `${name}(1, 9, [](int c) { return std::map<int, double>{{std::max(c - 1, 0), 0.25}, {c + 1, 0.75}}; }, [](int c) { return c == 4; }, [](int, int step) { return step; })`,
};
const SHORT_DECK = {
  js: (name) => `${name}([2, 0, 3, 1], 8, false, (s, drawn) => drawn)`,
  py: (name) => `${name}([2, 0, 3, 1], 8, False, lambda s, drawn: drawn)`,
  cpp: (name) => `${name}({2, 0, 3, 1}, 8, false, [](int, int drawn) { return drawn; })`,
};
const lineMean = island.meanSteps({
  width: 4,
  height: 1,
  x: 1,
  y: 0,
  steps: 9,
  edge: { left: "wall" },
  moves: [
    { dx: -1, dy: 0, weight: 1 },
    { dx: 1, dy: 0, weight: 3 },
  ],
});
const deckMean = cards.meanDraws({
  deck: [2, 0, 3, 1].map((weight, index) => ({ value: index + 1, weight })),
  a: 8,
  b: 9,
  replace: false,
});

const EVALUATORS = {
  js: (file, call) =>
    numbersFrom(process.execPath, [
      "--input-type=module",
      "-e",
      `const [run] = Object.values(await import(process.argv[1])); console.log(String(${call("run")}))`,
      file,
    ]),
  py: (file, call, name) =>
    numbersFrom("python3", [
      "-c",
      `import runpy, sys\nrun = runpy.run_path(sys.argv[1])["${name}"]\nprint(${call("run")})`,
      file,
    ]),
  cpp: (file, call, name) => RUNNERS.cpp(file, "double", [call(name)]),
};

describe.each([
  ["island", "any-forward", LINE, lineMean],
  ["island", "any-backward", LINE, lineMean],
  ["cards", "any-rule", SHORT_DECK, deckMean],
])("the %s listing %s", (lab, method, calls, truth) => {
  test.each(Object.keys(calls))("agrees with the solver in %s", (extension) => {
    const file = join(root, "web", lab, "listings", `${method}.${extension}`);
    expect(EVALUATORS[extension](file, calls[extension], method.replace("-", "_"))).toEqual([
      expect.closeTo(truth, 12),
    ]);
  });
});

test.each(Object.entries(readListings()))("%s marks the same steps in every language", (_name, lines) => {
  const [python, cpp, javascript] = Object.values(lines).map(
    (listing) => new Set(listing.flatMap(({ marks }) => marks)),
  );
  expect(python.size).toBeGreaterThan(1);
  expect([cpp, javascript]).toEqual([python, python]);
});

test("the labs name every listing that the build finds, and no other", () => {
  const named = [ISLAND_LISTINGS, CARD_LISTINGS].flatMap(Object.values).map(({ id }) => id);
  expect(named.toSorted()).toEqual(Object.keys(readListings()).toSorted());
});
