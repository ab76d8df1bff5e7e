import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import createCore from "#core";
import { load } from "../../dist/solver.js";
import { IslandModel } from "../../web/island/model/island-model.ts";
import { cellName, moveName } from "../../web/island/model/words.ts";
import { CurveView } from "../../web/island/views/curve.ts";
import { PathsView } from "../../web/island/views/paths.ts";
import { TableView } from "../../web/island/views/table.ts";
import { WalkView } from "../../web/island/views/walk.ts";
import { startCore } from "../../web/solver/core.ts";
import { createJobs } from "../../web/solver/jobs.ts";
import { Player } from "../../web/ui/model/player.ts";
import { Options } from "../../web/ui/model/settings.ts";

// Node has no canvas, and these tests read only the views' words and numbers.
vi.hoisted(() => vi.stubGlobal("Path2D", class {}));
vi.mock("../../web/island/views/walk-canvas.ts", () => ({
  WalkCanvas: class {
    release() {}
  },
}));

const { island } = await load();
const wasm = readFileSync(new URL("../../.build/wasm/core.wasm", import.meta.url));
const jobs = createJobs(await startCore(createCore, await WebAssembly.compile(wasm)));

async function ask(name, args) {
  const job = jobs[name](...args);
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

/** A view at the last step of the problem in `settings`, with no page around it. */
async function show(View, settings) {
  const model = new IslandModel({ ask, changed() {} });
  const player = new Player(() => {});
  player.wanted = Number(settings.step ?? settings.steps);
  const view = new View({ model, player, isLocked: () => false });
  // The answer comes first, then the view's data, then what depends on that.
  for (let round = 0; round < 3; round++) {
    model.update(new Options(settings));
    view.prepare(model.problem);
    await new Promise((resolve) => setImmediate(resolve));
    player.timeline = view.timeline;
  }
  expect(view.blockingWork?.error).toBeUndefined();
  const [header, ...cells] = view.rows;
  for (const row of cells) expect(row).toHaveLength(header.length);
  const column = (name) =>
    cells.map((row) => row[header.findIndex((title) => title.toLowerCase().includes(name))]);
  const shown = { caption: view.caption, spoken: view.spoken, problem: model.problem, column };
  view.release();
  return shown;
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** For each view: the number that its caption gives as the asked chance, and the one in its rows. */
const VIEWS = [
  {
    View: WalkView,
    stated: (event) => new RegExp(`of all walks, (.+) ${event === "surviving" ? "survive" : "fall in"} `),
    listed: ({ column }, event) => column(`chance of ${event}`)[0],
  },
  {
    View: TableView,
    stated: (event) => new RegExp(`chance of ${event} .*?steps?, (.+?), and`),
    listed: ({ column }, event) => column(`chance of ${event}`)[0],
  },
  {
    View: TableView,
    settings: { direction: "backward" },
    stated: (event) => new RegExp(`chance of ${event} .*?start reads, (.+?), and`),
    listed: ({ column, problem }, event) =>
      column(`chance of ${event}`)[
        column("x").findIndex((x, row) => x === problem.x && column("y")[row] === problem.y)
      ],
  },
  {
    View: PathsView,
    settings: { step: "1000" },
    stated: (event) => new RegExp(`chance of ${event} .*?steps?, (.+?%)`),
    listed: ({ column }, event) =>
      total(column("true chance").filter((_, row) => column(event)[row] === "yes")),
  },
  {
    View: CurveView,
    stated: (event) => new RegExp(`chance of ${event} is (.+?%)`),
    listed: ({ column }, event) => column(`chance of ${event}`).at(-1),
  },
];

const EVENTS = {
  death: "falling in",
  survival: "surviving",
  "leetcode-576": "falling in",
  "leetcode-688": "surviving",
};

function randomProblems(seed, count) {
  let state = seed;
  function below(limit) {
    state = (state * 48271) % 2147483647;
    return state % limit;
  }
  const pick = (items) => items[below(items.length)];
  return Array.from({ length: count }, () => {
    const [width, height] = [1 + below(5), 1 + below(5)];
    const [x, y] = [below(width), below(height)];
    const terrains = pick([".", "....#~*", "..#*"]);
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => (row === y && column === x ? "." : pick(terrains))).join(
        "",
      ),
    );
    const moves = pick(["four", "king", "knight", "1,0,1", "1,0,3\n0,1,1", "1,0,1\n-1,0,999999"]);
    return { map: rows.join("\n"), x: String(x), y: String(y), steps: String(pick([1, 2, 3, 5, 24])), moves };
  });
}

function expectToState(text, { numerator, denominator }) {
  const value = Number(numerator) / Number(denominator);
  const [, bound, digits, power = "", sign] =
    /^(less than |more than |over )?([\d.]+)(?: × 10⁻([⁰¹²³⁴⁵⁶⁷⁸⁹]+))?(%)?$/.exec(text) ??
    expect.unreachable(text);
  const exponent = Number([...power].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit)).join(""));
  const stated = (Number(digits) * 10 ** -exponent) / (sign ? 100 : 1);
  if (denominator === 1n) return expect([bound, stated]).toEqual([undefined, value]);
  expect(stated > 0 && stated < 1, `${text} is uncertain`).toBe(true);
  if (bound) return expect(bound === "less than " ? value < stated : value > stated).toBe(true);
  expect(Math.abs(stated / value - 1)).toBeLessThan(0.005);
}

test.each(randomProblems(2024, 40))("every view states the asked chance: %j", async (problem) => {
  for (const [asked, event] of Object.entries(EVENTS)) {
    for (const { View, settings, stated, listed } of VIEWS) {
      const shown = await show(View, { ...problem, ...settings, ask: asked });
      const side = event === "surviving" ? "survival" : "death";
      const truth = island.exact(shown.problem)[side];
      if (shown.caption.includes("The sea cannot be reached"))
        expect(island.exact(shown.problem).death.numerator).toBe(0n);
      else expectToState(stated(event).exec(shown.caption)?.[1] ?? shown.caption, truth);
      const value = Number(truth.numerator) / Number(truth.denominator);
      expect(Math.abs(listed(shown, event) - value)).toBeLessThanOrEqual(1e-9 * value);
    }
  }
});

test.each([WalkView, CurveView])("the sea cannot be reached in 20 steps from 31 away (%#)", async (View) => {
  expect((await show(View, { size: "61", steps: "20" })).caption).toMatch(/ 0%/);
  expect((await show(View, { size: "61", steps: "20", ask: "survival" })).caption).toMatch(/ 100%/);
});

describe("the table", () => {
  const classic = { size: "3", steps: "3" };

  test("keeps in its sea cells all that has fallen in", async () => {
    const { column, spoken } = await show(TableView, { ...classic, fractions: "", cell: "-1,1" });
    expect(total(column("being here").filter((_, row) => column("terrain")[row] === "water"))).toBe(0.5);
    expect(spoken).toBe("The water at (-1, 1) keeps its 1/16 and takes in more: 1/16 + 1/4 × 0 = 1/16.");
  });

  test("counts the paths to each cell", async () => {
    // Far from the sea, the paths of n steps to (dx, dy) number C(n, (n + dx + dy) / 2) × C(n, (n + dx − dy) / 2).
    const choose4 = (half) => [1, 4, 6, 4, 1][half] ?? 0;
    const { column } = await show(TableView, { size: "11", steps: "4", direction: "counts" });
    const expected = column("x").map((x, row) => {
      const [dx, dy] = [x - 5, column("y")[row] - 5];
      return String(choose4((4 + dx + dy) / 2) * choose4((4 + dx - dy) / 2));
    });
    expect(column("paths")).toEqual(expected);
    expect(total(expected.map(Number))).toBe(4 ** 4);
  });

  test("sets no rounded sum equal to its result", async () => {
    // 1/32 = 0.03125 has four digits, and 1/64 = 0.015625 has five.
    const at = async (cell) => (await show(TableView, { size: "9", steps: "3", cell })).spoken;
    expect(await at("4,1")).toMatch(/≈ 0.01563\.$/);
    expect((await show(TableView, { ...classic, cell: "0,-1" })).spoken).toMatch(/= 0.03125\.$/);
  });

  test.each(["", "1", "a,b", "9,9", "-2,0", "1e99,0"])("takes no notice of cell=%j", async (cell) => {
    expect((await show(TableView, { ...classic, cell })).spoken).toBe(
      (await show(TableView, classic)).spoken,
    );
  });
});

describe("the paths", () => {
  test("include those that reach a harbour", async () => {
    // From the top right corner: up and right fall in, down docks, and left stays on land.
    const { caption } = await show(PathsView, { map: ".../..*/...", x: "2", y: "0", steps: "1" });
    expect(caption).toBe(
      "After 1 step, 2 paths have fallen in, 1 has reached a harbour and 1 is still on land.",
    );
  });

  test.each(randomProblems(14, 12))("are drawn by routes that a walker can take: %j", async (settings) => {
    const { problem } = await show(PathsView, settings);
    const { branches } = await ask("islandPaths", [problem, { step: 1000 }, { ask: "death" }]);
    const groundAt = (x, y) => problem.map[y]?.[x] ?? "~";
    const firstSteps = island.positions({ ...problem, map: undefined, size: 5, x: 2, y: 2, steps: 1 });
    for (const { route, step, ground } of branches.filter(({ route }) => route.length > 0)) {
      const cells = Array.from({ length: step + 1 }, (_, index) => route.slice(2 * index, 2 * index + 2));
      expect([route.length, ...cells[0]]).toEqual([2 * step + 2, problem.x, problem.y]);
      expect(cells.map(([x, y]) => groundAt(x, y)).join("")).toBe(".".repeat(step) + ground);
      for (const [index, [x, y]] of cells.slice(1).entries()) {
        const [dx, dy] = [x - cells[index][0], y - cells[index][1]];
        const isMove = firstSteps.some((cell) => cell.x === 2 + dx && cell.y === 2 + dy);
        expect(isMove || (dx === 0 && dy === 0 && settings.map.includes("#"))).toBe(true);
      }
    }
  });

  test("name a chosen one by its moves", async () => {
    // Off a single cell, the only move falls in at once.
    const { caption } = await show(PathsView, {
      size: "1",
      steps: "1",
      moves: "-1,-2,1",
      path: "1",
      step: "4",
    });
    expect(caption).toBe(
      "The path “2 up and left” falls in at step 1: 100% of the count, and a chance of 100%.",
    );
  });

  test.each(["", "0", "-1", "9999", "3-water"])("take no notice of path=%j", async (path) => {
    expect((await show(PathsView, { size: "3", steps: "3", path, step: "4" })).caption).toContain("20 of 52");
  });
});

test.each([
  [0, 0, "standing still"],
  [0, -1, "up"],
  [3, 0, "3 right"],
  [-1, 1, "down and left"],
  [2, -1, "up and 2 right"],
])("the move (%i, %i) is called %j", (x, y, name) => {
  expect(moveName({ x, y })).toBe(name);
});

test("a cell's name has only one comma", () => {
  expect(cellName({ x: 1200, y: -1 })).toBe("(1200, -1)");
});
