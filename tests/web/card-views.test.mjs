// Whatever a card view says is a chance must be the solver's, for the event that the question names.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import createCore from "#core";
import { load } from "../../dist/solver.js";
import { CardsModel } from "../../web/cards/model/cards-model.ts";
import { CurveView } from "../../web/cards/views/curve.ts";
import { DrawView } from "../../web/cards/views/draw.ts";
import { TableView } from "../../web/cards/views/table.ts";
import { TreeView } from "../../web/cards/views/tree.ts";
import { INITIAL_SHAPE, readShape, writeShape } from "../../web/cards/views/tree-shape.ts";
import { startCore } from "../../web/solver/core.ts";
import { createJobs } from "../../web/solver/jobs.ts";
import { Player } from "../../web/ui/model/player.ts";
import { Options } from "../../web/ui/model/settings.ts";
import { linesOf } from "../../web/ui/text/program.ts";

const { cards } = await load();
const wasm = readFileSync(new URL("../../.build/wasm/core.wasm", import.meta.url));
const jobs = createJobs(await startCore(createCore, await WebAssembly.compile(wasm)));

async function ask(name, args) {
  const job = jobs[name](...args);
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

/** A view with its data in hand, as the element would have it. */
async function show(View, settings) {
  const model = new CardsModel({ ask, changed() {} });
  const player = new Player(() => {});
  const view = new View({ model, player });
  model.update(new Options(settings));
  view.prepare(model.problem);
  await new Promise((resolve) => setImmediate(resolve));
  player.timeline = view.timeline;
  const at = (step) => {
    player.seek(step);
    return view;
  };
  return { view, at, model, problem: model.problem, last: player.timeline.last };
}

const games = fc
  .record({
    cards: fc.oneof(
      fc.integer({ min: 1, max: 10 }).map((n) => ({ n: String(n) })),
      fc.constantFrom("1-9, 10:4", "2:1, 4:1", "1:3, 5:1", "3:2, 7:5, 8:1").map((deck) => ({ deck })),
    ),
    a: fc.integer({ min: 0, max: 36 }),
    gap: fc.integer({ min: -4, max: 12 }),
    hand: fc.constantFrom("", "1", "6", "10, 6"),
    ace: fc.constantFrom("one", "soft", "hit-soft"),
    ask: fc.constantFrom("win", "lose", "leetcode-837"),
  })
  .map(({ cards, a, gap, ...rest }) => ({
    ...cards,
    ...rest,
    a: String(a),
    b: String(Math.max(0, a + gap)),
  }));

const forGames = (check) => fc.assert(fc.asyncProperty(games, check), { seed: 837, numRuns: 60 });
const eventOf = (settings) => (settings.ask === "lose" ? "losing" : "winning");
const truthOf = (problem, settings) => cards.exact(problem)[settings.ask === "lose" ? "lose" : "win"];
const numberOf = ({ numerator, denominator }) => Number((numerator * 10n ** 30n) / denominator) / 1e30;

/** The game from `sum` on. Everything moves up by 2, so that the card that makes up the sum is no ace. */
function from(problem, sum, hasAce) {
  return { ...problem, a: problem.a + 2, b: problem.b + 2, hand: hasAce ? [1, sum + 1] : [sum + 2] };
}

function expectStated(caption, settings, truth) {
  const [, event, bound, number] =
    /chance of (\w+) is (less than |more than )?([\d.]+(?: × 10\S+?)?)%/.exec(caption) ?? [];
  expect(event, caption).toBe(eventOf(settings));
  const percent = 100 * numberOf(truth);
  expect(!bound && (number === "0" || number === "100"), caption).toBe(truth.denominator === 1n);
  if (bound === "more than ") expect(percent).toBeGreaterThan(Number(number));
  else if (bound || number.includes("×")) expect(percent).toBeLessThan(0.01);
  else expect(Math.abs(Number(number) - percent), caption).toBeLessThan(0.0051);
}

test("Table states the asked chance from each hand, and ends on the answer", () =>
  forGames(async (settings) => {
    const { view, at, problem, last } = await show(TableView, settings);
    const [header, ...rows] = view.rows;
    expect(header[3]).toBe(`chance of ${eventOf(settings)}`);
    let step = 0;
    for (const [sum, ace, action, chance] of rows.reverse()) {
      const truth = truthOf(from(problem, sum, ace === "yes"), settings);
      expect(chance).toBeCloseTo(numberOf(truth), 12);
      if (action === "draw") expectStated(at(++step).caption, settings, truth);
    }
    if (last === 0) return;
    expectStated(at(last).caption, settings, truthOf(problem, settings));
    expect(view.caption).toContain("it is the answer");
  }));

test("Tree states the asked chance at each call", () =>
  forGames(async (settings) => {
    const method = Number(settings.a) % 2 ? "memo" : "recursion";
    const { view, at, problem } = await show(TreeView, { ...settings, method });
    const [header, ...rows] = view.rows;
    expect(header[4]).toBe(`chance of ${eventOf(settings)}`);
    const drawn = [];
    for (const [step, [depth, card, , , chance]] of rows.entries()) {
      drawn.splice(depth, Infinity, card);
      const truth = truthOf({ ...problem, hand: [...problem.hand, ...drawn.slice(1)] }, settings);
      expect(chance).toBeCloseTo(numberOf(truth), 12);
      expectStated(at(step).caption, settings, truth);
    }
  }));

test("Curve states the asked chance for each a, and its table holds nothing else", () =>
  forGames(async (settings) => {
    const { view, at, problem } = await show(CurveView, settings);
    const [header, ...rows] = view.rows;
    expect(header[1]).toBe(`Chance of ${eventOf(settings)}`);
    for (const [a, chance] of rows.filter((_, index) => index % 5 === 0)) {
      const truth = truthOf({ ...problem, a, b: Math.max(a + problem.b - problem.a, 0) }, settings);
      expect(chance).toBeCloseTo(numberOf(truth), 12);
      expectStated(at(a).caption, settings, truth);
    }
  }));

test("Draw's bars on the asked side add up to the answer", () =>
  forGames(async (settings) => {
    const { view, model, problem } = await show(DrawView, settings);
    const truth = truthOf(problem, settings);
    const bars = view.rows.filter((row) => row[2] === (settings.ask === "lose" ? "lose" : "win"));
    expect(bars.reduce((total, row) => total + row[3], 0)).toBeCloseTo(numberOf(truth), 12);
    expect(model.asked.sure).toBe(truth.denominator === 1n);
  }));

test.for(["b", "n", "hand"])("Curve against %s has the solver's answer at each value", async (against) => {
  const { view, problem } = await show(CurveView, { n: "6", a: "9", b: "12", against });
  const [, ...rows] = view.rows;
  expect(rows.length).toBeGreaterThan(5);
  for (const [value, chance] of rows) {
    const changed = { ...problem, [against]: against === "hand" ? [value] : value };
    expect(chance).toBeCloseTo(numberOf(cards.exact(changed).win), 12);
  }
});

/** Deals every possible hand, and adds its chance to each sum at which it draws. */
function passingChances(counts, a, isReplaced, sum = 0, chance = 1, found = new Map()) {
  if (sum >= a) return found;
  found.set(sum, (found.get(sum) ?? 0) + chance);
  const total = counts.reduce((all, count) => all + count);
  for (const [index, count] of counts.entries()) {
    const rest = isReplaced ? counts : counts.with(index, count - 1);
    if (count > 0) passingChances(rest, a, isReplaced, sum + index + 1, (chance * count) / total, found);
  }
  return found;
}

test("Draw has the chance of passing through each sum", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 3, max: 5 }), { minLength: 2, maxLength: 4 }),
      fc.integer({ min: 2, max: 9 }),
      fc.boolean(),
      async (counts, a, isReplaced) => {
        const deck = counts.map((count, index) => `${index + 1}:${count}`).join(", ");
        const { view } = await show(DrawView, { deck, a: String(a), replace: isReplaced ? "yes" : "no" });
        const expected = passingChances(counts, a, isReplaced);
        const rows = view.rows.filter((row) => row[4] === undefined);
        expect(rows).toHaveLength(a - 1);
        for (const [sum, , , chance] of rows) expect(chance).toBeCloseTo(expected.get(sum), 12);
      },
    ),
    { seed: 17, numRuns: 40 },
  ));

test("the dealer's table ends on the 6 in hand, and lights no line of a window that does not slide", async () => {
  const dealer = { deck: "1-9, 10:4", a: "17", b: "22", hand: "6", ace: "soft", ask: "lose" };
  const { at, last } = await show(TableView, dealer);
  // Of thirteen ranks, 6 to 9 and the four tens bust a 16. From a 6 the dealer busts 42.3% of the time.
  expect(at(1).caption).toContain("chance of losing is 61.54%");
  expect(at(last).caption).toMatch(/^From a sum of 6 the chance of losing is 42\.3\d%, and that is where/);
  expect(at(last).code.listing.title).toBe("Recursion with a memo, for this game and question.");
  const plain = await show(TableView, { ...dealer, ace: "one" });
  for (let step = 0; step <= plain.last; step++) {
    const { listing, mark } = plain.at(step).code;
    expect(listing.title).toBe("A table, for this game and question.");
    expect(linesOf(listing, "python").flatMap(({ marks }) => marks)).toContain(mark);
  }
});

test("`return p[0]` is lit only at a sum of 0", async () => {
  const lastMark = async (settings) => {
    const { at, last } = await show(TableView, settings);
    return at(last).code.mark;
  };
  expect(await lastMark({})).toBe("answer");
  expect(await lastMark({ a: "500", b: "504" })).toBe("slide");
  expect(await lastMark({ hand: "6" })).toBe("slide");
});

test("the working sets equal only what is equal", async () => {
  const thirds = { n: "3", a: "3", b: "4" };
  expect((await show(TableView, thirds)).at(1).spoken).toContain("p(2) = (1 + 0 + 0) / 3 ≈ 0.3333");
  expect((await show(TableView, thirds)).at(2).spoken).toContain("p(1) ≈ (0.3333 + 1 + 0) / 3 ≈ 0.4444");
  const asFractions = await show(TableView, { ...thirds, fractions: "", ask: "lose" });
  expect(asFractions.at(2).spoken).toContain("q(1) = (2/3 + 0 + 1) / 3 = 5/9");
});

test("a long curve opens on the problem's own a", async () => {
  for (const [n, a] of [
    ["1000", "10"],
    ["100", "17"],
  ]) {
    const { view } = await show(CurveView, { n, a, b: "21" });
    expect(view.caption).toContain(`With a = ${a} and b = 21`);
  }
});

test("opened branches survive being written, and bad text opens the tree as usual", async () => {
  const opened = ["0", "0.0", "0.0.4", "0.13+", "0.14"];
  expect(writeShape({ budget: 0, opened })).toBe("0_0.0.4--.13m.14");
  expect(readShape("0_0.0.4--.13m.14")).toEqual({ budget: 0, opened });
  expect(readShape(writeShape({ budget: 0, opened: ["0.1", "0.1.2"] }))).toEqual({ budget: 0, opened: [] });
  for (const text of [undefined, "", "all", "-1_0", "0_0..1", "1e9_"])
    expect(readShape(text)).toBe(INITIAL_SHAPE);
  for (const open of ["0_0----.3", "9999_0.9999999", `0_0${".0".repeat(20_000)}`]) {
    const { view } = await show(TreeView, { n: "1", a: "100000", b: "100001", open });
    expect(view.blockingWork?.error).toBeUndefined();
    expect(view.caption).toContain("100,001 calls");
  }
});

test.for([
  [
    { n: "1000" },
    "Draw cards worth 1 to 1,000, putting each back, while the sum is below 17. What is the chance of ending below 21?",
  ],
  [
    { hand: "10, 6", ace: "soft", ask: "lose" },
    "Holding 10 + 6, draw cards worth 1 to 10, putting each back, while the sum is below 17, with aces 1 or 11. What is the chance of ending at 21 or more?",
  ],
  [
    { hand: "1, 1, 1, 2, 2", ace: "hit-soft" },
    "Holding 5 cards, draw cards worth 1 to 10, putting each back, while the sum is below 17 or a soft 17, with aces 1 or 11. What is the chance of ending below 21?",
  ],
])("the question for %j is put in words", async ([settings, words]) => {
  const { model, problem } = await show(DrawView, settings);
  expect(model.describe(problem)).toBe(words);
});

test("Draw says at each card why the hand draws or stops", async () => {
  const { at } = await show(DrawView, { deck: "6", hand: "1", ace: "hit-soft", a: "17", b: "19" });
  expect([0, 1, 2, 3].map((step) => at(step).caption)).toEqual([
    "The sum starts at 11. That is below 17: draw a card.",
    "The card is worth 6, so the sum is a soft 17. The rule is to draw on a soft 17.",
    "The card is worth 6, so the sum is 13. That is below 17: draw again.",
    "The card is worth 6, so the sum is 19. Drawing stops, and at 19 or more it loses.",
  ]);
});

test("Tree counts one hour and one year in the singular", async () => {
  // With one card there are a + 1 calls. An hour has 3.6e12 nanoseconds.
  const hour = await show(TreeView, { n: "1", a: "3600000000000", b: "3600000000001" });
  expect(hour.view.caption).toContain("That is 1 hour at a billion a second.");
  // With two cards there are 2 F(a + 2) − 1 calls: 4.68e16 for F(80), and a year has 3.16e16 nanoseconds.
  const year = await show(TreeView, { n: "2", a: "78", b: "79" });
  expect(year.view.caption).toContain("That is 1 year at a billion a second.");
});
