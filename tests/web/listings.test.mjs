// Writes the listing for many problems in every language, runs it, and compares what it prints with the solver.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { load } from "../../dist/solver.js";
import { CardsModel } from "../../web/cards/model/cards-model.ts";
import { listingOf as gameListing } from "../../web/cards/model/listings.ts";
import { IslandModel } from "../../web/island/model/island-model.ts";
import { listingOf as walkListing } from "../../web/island/model/listings.ts";
import { CODE_LANGUAGES } from "../../web/ui/model/listing.ts";
import { Options } from "../../web/ui/model/settings.ts";
import { linesOf, sourceOf, tokensOf } from "../../web/ui/text/program.ts";
import { cppCompiler, javaProgram, toolEnvironment } from "../compilers.mjs";

const { island, cards } = await load();
const scratch = mkdtempSync(join(tmpdir(), "brink-listings-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function modelOf(Model, query) {
  const model = new Model({ ask: () => new Promise(() => {}), changed() {} });
  model.update(new Options(Object.fromEntries(new URLSearchParams(query))));
  expect(model.error, query).toBeUndefined();
  return model;
}

const listingOf = (model, method) =>
  (model instanceof IslandModel ? walkListing : gameListing)(model, method);

const total = (list, key) => list.reduce((sum, entry) => sum + key(entry), 0);

function walkAnswer({ problem, question: { terms, core }, countsPaths }) {
  if (countsPaths) return Number(island.countPaths(problem).exits % 1_000_000_007n);
  if (terms.ask === "mean") return island.meanSteps(problem);
  if (terms.ask === "exactly") return island.durations(problem).at(-1).death;
  const cells = () => [...island.positions(problem), ...island.endings(problem)];
  if (terms.ask === "at")
    return total(cells(), ({ x, y, chance }) => (x === core.x && y === core.y) * chance);
  return island.solve(problem)[terms.ask.replace("rescue", "rescued")];
}

function gameAnswer({
  problem,
  question: {
    terms: { ask, count },
  },
}) {
  if (ask === "mean") return cards.meanDraws(problem);
  if (ask === "sum") return total(cards.finalSums(problem), ({ sum, chance }) => (sum === count) * chance);
  if (ask === "win" || ask === "lose") return cards.solve(problem)[ask];
  const holds = (draws) => (ask === "draws" ? draws === count : draws <= count);
  return total(cards.drawCounts(problem), ({ draws, win, lose }) => holds(draws) * (win + lose));
}

const WALKS = [
  "size=1&steps=0",
  "size=5&steps=10",
  "width=6&height=3&x=4&y=0&steps=7&ask=survival",
  "size=4&steps=5&moves=king",
  "size=2&x=0&y=0&steps=2&ask=leetcode-576",
  "width=9&height=4&x=7&y=1&steps=50&ask=leetcode-576",
  "size=8&x=6&y=1&steps=9&moves=knight&ask=leetcode-688",
  "map=..%23./.~../...*&x=0&y=0&steps=40&ask=leetcode-576",
  "map=..%23./.~../...*&x=1&y=0&steps=12&moves=1,0,3;-1,0,1;0,1,2;1,0,1&ask=rescue",
  "map=*./..&x=0&y=0&steps=0&ask=rescue",
  "map=*../.%23./...&x=0&y=0&steps=9&edge=wall&blocked=redraw&moves=knight&ask=mean",
  "map=.%23&x=0&y=0&steps=3&edge=wall&blocked=redraw&ask=at",
  "width=4&height=3&steps=8&edge=left:wall,top:wrap,bottom:wrap&ask=exactly",
  "size=3&steps=6&edge=wrap&ask=at&target=2,0&moves=king",
  "size=1&steps=15&edge=left:water,right:open,top:wall&moves=-1,0,3000000000;1,0,7000000001;0,-1,5000000000",
  "size=5000&x=1&y=2&steps=6",
];
const GAMES = [
  "",
  "n=5&a=0&b=0",
  "n=6&a=9&b=4&ask=lose",
  "n=4&a=9&hand=2,1&ask=sum&target=11",
  "n=4&a=3&b=30&hand=9,9",
  "n=6&a=10&ask=mean",
  "n=10&a=13&b=19&ask=leetcode-837",
  "deck=2d6&a=20&ask=sum&target=20",
  "deck=0:2,1:1,3:4&a=8&ask=mean",
  "deck=1-9,10:4&hand=6&b=22&ace=hit-soft&ask=lose",
  "n=5&a=9&b=12&hand=1&ace=soft&ace-high=6&ask=mean",
  "n=6&a=10&ask=draws&target=3",
  "n=3&a=7&b=9&ace=soft&ace-high=4&ask=draws&target=<=3",
  "deck=1-9:4,10:16&hand=6&b=22&ace=soft&replace=no&ask=lose",
  "deck=0:2,2:2,3:1&a=9&b=7&replace=no&ask=mean",
  "n=7&a=12&replace=no&ask=draws&target=3",
];

const listed = (Model, queries, methods, answer) =>
  queries.flatMap((query) => {
    const model = modelOf(Model, query);
    return methods.map((method) => ({
      about: `${method}: ${query}`,
      listing: listingOf(model, method),
      truth: answer(model),
    }));
  });

const CASES = [
  ...listed(IslandModel, WALKS, ["forward", "backward"], walkAnswer),
  ...listed(
    IslandModel,
    ["size=3&steps=3", "width=4&height=2&steps=5&edge=left:wall&moves=1,0,2;-1,0,1;0,1,1"],
    ["pathRatio"],
    ({ problem }) => island.pathRatio(problem),
  ),
  ...listed(IslandModel, WALKS.slice(4, 8), ["pathRatio"], walkAnswer),
  ...listed(CardsModel, GAMES, ["recursion", "memo", "window-recursion", "table"], gameAnswer),
];

function run(program, ...args) {
  return execFileSync(program, args, { cwd: scratch, env: toolEnvironment(), encoding: "utf8" });
}

function write(name, text) {
  writeFileSync(join(scratch, name), text);
  return name;
}

/** A LeetCode listing has no line that runs it. */
const callOf = ({ name, inputs, isLeetCode }) => isLeetCode && `${name}(${Object.values(inputs)})`;

/** Each runs all the programs in one process, which is far quicker than starting one for each. */
const RUNNERS = {
  javascript: (programs) =>
    run(
      process.execPath,
      write(
        "all.cjs",
        programs
          .map(({ source, call }) => `(() => {${source}${call ? `console.log(${call})` : ""}})();`)
          .join("\n"),
      ),
    ),
  python: (programs) =>
    run(
      "python3",
      write(
        "all.py",
        programs
          .map(
            ({ source, call }) =>
              `exec(${JSON.stringify(source + (call ? `print(Solution().${call})` : ""))}, {})`,
          )
          .join("\n"),
      ),
    ),
  cpp(programs) {
    const spaces = programs.map(({ source, call }, index) => {
      const main = call ? `void main() { cout << Solution().${call} << '\\n'; }` : "";
      return `namespace p${index} {${source.replace(/#include.*/g, "").replace("int main", "void main")}${main}}`;
    });
    const includes = new Set(programs.flatMap(({ source }) => source.match(/#include.*/g)));
    const main = `int main() { ${programs.map((_, index) => `p${index}::main();`).join("")} }`;
    run(
      cppCompiler(),
      "-std=c++17",
      write("all.cpp", [...includes, ...spaces, main].join("\n")),
      "-o",
      "all",
    );
    return run(join(scratch, "all"));
  },
  java(programs) {
    const files = programs.map(({ source }, index) =>
      write(`P${index}.java`, source.replace("class Solution", `class P${index}`)),
    );
    const calls = programs.map(({ call }, index) =>
      call ? `System.out.println(new P${index}().${call});` : `P${index}.main(args);`,
    );
    run(
      javaProgram("javac"),
      ...files,
      write("All.java", `class All { public static void main(String[] args) { ${calls.join("")} } }`),
    );
    return run(javaProgram("java"), "All");
  },
};

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  test("every listing prints what the solver answers", () => {
    const programs = CASES.map(({ listing }) => ({
      source: sourceOf(linesOf(listing, language)),
      call: callOf(listing),
    }));
    const printed = RUNNERS[language](programs).trim().split("\n");
    expect(CASES.map(({ about }, index) => [about, Number(printed[index])])).toEqual(
      CASES.map(({ about, truth }) => [about, expect.closeTo(truth, 9)]),
    );
  });

  test("a listing marks the same steps as Python's, and colouring it changes no text", () => {
    const marksOf = (lines) => new Set(lines.flatMap(({ marks }) => marks));
    for (const { listing, about } of CASES) {
      const lines = linesOf(listing, language);
      expect(marksOf(lines), about).toEqual(marksOf(linesOf(listing, "python")));
      for (const { text } of lines)
        expect(
          tokensOf(text)
            .map(([piece]) => piece)
            .join(""),
        ).toBe(text);
    }
  });
});

test("LeetCode 576 on 2 × 2 from a corner, with two moves, gives 6", () => {
  const source = sourceOf(linesOf(listingOf(modelOf(IslandModel, WALKS[4]), "forward"), "javascript"));
  expect(new Function(`${source} return findPaths(2, 2, 2, 0, 0)`)()).toBe(6);
});

test.each([
  [IslandModel, "steps=∞", "forward", /step limit/],
  [IslandModel, "size=100&steps=1e9", "backward", /too long/],
  [
    IslandModel,
    `map=${Array(200)
      .fill(`~${".".repeat(199)}`)
      .join("/")}`,
    "forward",
    /map is too large/,
  ],
  [CardsModel, "a=1e12&b=1e12", "table", /too large/],
  [CardsModel, "a=5000&b=5003", "memo", /too large/],
])("a listing that cannot run says so, and has no line that runs it (%#)", (Model, query, method, reason) => {
  const listing = listingOf(modelOf(Model, query), method);
  expect(listing.omission).toMatch(reason);
  expect(sourceOf(linesOf(listing, "python"))).not.toContain("print(");
});
