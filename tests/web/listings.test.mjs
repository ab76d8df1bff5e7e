import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

// The listings for any rule take functions, which each language writes in its own way. The walk is on a 4 × 3 island
// that wraps from top to bottom, with a wall on the left, water on the right and one rock. It is scored by its length.
const MOVES = [
  [-1, 0, 2],
  [1, 0, 1],
  [0, -1, 3],
];
const walk = (redraw) => ({
  js: (name) =>
    `${name}([1, 0], 40, anyMoves(${JSON.stringify(MOVES)}, 0, 3, (x, y) => x < 0 || (x === 2 && y === 2), ${redraw}), ([x]) => x === 4, (c, step) => step)`,
  py: (name) =>
    `${name}((1, 0), 40, any_moves(${JSON.stringify(MOVES)}, 0, 3, lambda x, y: x < 0 or (x, y) == (2, 2), ${+redraw}), lambda c: c[0] == 4, lambda c, step: step)`,
  cpp: (name) =>
    `${name}(std::array{1, 0}, 40, any_moves({${MOVES.map((move) => `{${move}}`)}}, 0, 3, [](int x, int y) { return x < 0 || (x == 2 && y == 2); }, ${redraw}), [](auto c) { return c[0] == 4; }, [](auto, int step) { return step; })`,
});
const walkMean = (blocked) =>
  island.meanSteps({
    map: ["....", "....", "..#."],
    x: 1,
    y: 0,
    steps: 40,
    edge: { left: "wall", top: "wrap", bottom: "wrap" },
    blocked,
    moves: MOVES.map(([dx, dy, weight]) => ({ dx, dy, weight })),
  });

// A dealer with a 6 showing and one real deck, scored by going bust.
const LEFT = [0, 4, 4, 4, 4, 4, 3, 4, 4, 4, 16];
const dealer = (hitSoft) => ({
  js: (name) => `${name}([${LEFT}], [6], 17, 22, false, 11, ${hitSoft}, (end) => Number(end >= 22))`,
  py: (name) => `${name}([${LEFT}], [6], 17, 22, False, 11, ${+hitSoft}, lambda end, drawn: end >= 22)`,
  cpp: (name) =>
    `${name}({${LEFT}}, {6}, 17, 22, false, 11, ${hitSoft}, [](int end, int) { return end >= 22; })`,
});
const bust = (ace) =>
  cards.solve({
    deck: LEFT.map((count, value) => ({ value, weight: value === 6 ? 4 : count })).slice(1),
    hand: [6],
    a: 17,
    b: 22,
    ace,
    replace: false,
  }).lose;

function evaluate(source, extension, call) {
  const file = join(scratch, `listing.${extension === "js" ? "mjs" : extension}`);
  const ending = { js: `console.log(String(${call}));`, py: `print(${call})`, cpp: "" }[extension];
  writeFileSync(file, `${source}\n${ending}\n`);
  if (extension === "cpp") return RUNNERS.cpp(file, "double", [call]);
  return numbersFrom(extension === "js" ? process.execPath : "python3", [file]);
}

describe.each([
  ["island/any-forward", ISLAND_LISTINGS.anyForward, walk(false), walkMean("stay")],
  ["island/any-backward", ISLAND_LISTINGS.anyBackward, walk(true), walkMean("redraw")],
  ["cards/any-rule with soft aces", CARD_LISTINGS.anyRule, dealer(false), bust("soft")],
  ["cards/any-rule, hitting a soft 17", CARD_LISTINGS.anyRule, dealer(true), bust("hit-soft")],
])("the listing %s", (_title, { id, helper }, calls, truth) => {
  test.each(Object.keys(calls))("agrees with the solver in %s", (extension) => {
    const source = [id, helper]
      .filter(Boolean)
      .map((part) =>
        readFileSync(join(root, "web", `${part.replace("/", "/listings/")}.${extension}`), "utf8"),
      )
      .join("\n");
    const [first, second] = id.split("/")[1].split("-");
    const name =
      extension === "js" ? first + second[0].toUpperCase() + second.slice(1) : `${first}_${second}`;
    expect(evaluate(source, extension, calls[extension](name))).toEqual([expect.closeTo(truth, 12)]);
  });
});

const BUILT = readListings();
const NAMED = [ISLAND_LISTINGS, CARD_LISTINGS].flatMap(Object.values);

test.each(NAMED)("$id marks the same steps in every language", ({ id }) => {
  const [python, cpp, javascript] = Object.values(BUILT[id]).map(
    (listing) => new Set(listing.flatMap(({ marks }) => marks)),
  );
  expect(python.size).toBeGreaterThan(1);
  expect([cpp, javascript]).toEqual([python, python]);
});

test("the labs name every listing that the build finds, and no other", () => {
  const named = NAMED.flatMap(({ id, helper }) => (helper ? [id, helper] : id));
  expect(new Set(named)).toEqual(new Set(Object.keys(BUILT)));
});
