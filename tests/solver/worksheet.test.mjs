import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/solver.js";
import { makeWorksheet, toKeyCsv } from "../../dist/worksheet.js";

const { island, cards } = await load();
const KINDS = [
  "island-chance",
  "cards-chance",
  "path-count",
  "next-layer",
  "mean",
  "real-deck",
  "which-mistake",
];
const TOPICS = KINDS.flatMap((kind) => ["easy", "medium", "hard"].map((level) => ({ kind, level })));

const decimal = ({ numerator, denominator }) => Number(numerator) / Number(denominator);

function solverAnswer({ kind, lab, problem }) {
  if (kind === "path-count") return { numerator: island.countPaths(problem).exits, denominator: 1n };
  if (kind === "mean") return cards.meanDraws(problem, { exact: true });
  return lab === "island" ? island.exact(problem).death : cards.exact(problem).win;
}

/** Some of the slips, worked out again with the solver. */
function solverSlips({ kind, lab, problem }) {
  if (kind === "island-chance") {
    const { death, survival } = island.solve(problem);
    return [
      island.pathRatio(problem),
      survival,
      death - island.solve({ ...problem, steps: problem.steps - 1 }).death,
    ];
  }
  if (lab === "island" || kind === "mean" || kind === "which-mistake") return [];
  const changes = [
    { b: problem.b + 1 },
    { a: problem.a + 1 },
    ...(kind === "real-deck" ? [{ replace: true }] : []),
  ];
  return [cards.solve(problem).lose, ...changes.map((change) => cards.solve({ ...problem, ...change }).win)];
}

describe.each(TOPICS)("$kind, $level", (topic) => {
  test("has the solver's answer, which no slip comes near, and differs for every student", async () => {
    const { sheets } = await makeWorksheet({ students: 80, seed: 2024, kinds: [topic] });
    const questions = sheets.map(({ questions: [question] }) => question);
    expect(new Set(questions.map(({ text }) => text)).size).toBe(80);
    for (const question of questions) {
      const { answer, slips, tolerance, choices, working } = question;
      expect(answer).toEqual(solverAnswer(question));
      expect([0, 1]).not.toContain(decimal(answer));
      expect(slips.length).toBeGreaterThan(0);
      for (const { value } of slips)
        expect(Math.abs(value - decimal(answer))).toBeGreaterThan(0.01 + tolerance);
      for (const slip of solverSlips(question))
        expect(slips.some(({ value }) => Math.abs(value - slip) <= 2 * tolerance)).toBe(true);
      expect(working).toContain(
        `= ${answer.numerator}${answer.denominator === 1n ? "<" : `/${answer.denominator} `}`,
      );
      if (topic.kind === "which-mistake") expect(choices.filter(({ isRight }) => isRight)).toHaveLength(1);
    }
  });
});

// Teachers have printed these sheets and sent out their links. If this fails, make a new version of the generator.
test("version 1 of the generator gives the sheets that it always has", async () => {
  const { sheets } = await makeWorksheet({ students: 60, seed: 1, kinds: TOPICS });
  const facts = sheets.map(({ questions }) =>
    questions.map(({ problem, choices }) => [problem, choices?.map(({ isRight }) => isRight)]),
  );
  expect(createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 16)).toBe(
    "f8302b41e0cd832a",
  );
});

test("a sheet is the same in a larger class, beside other kinds, and in another language", async () => {
  const questionOf = async (options, place) =>
    (await makeWorksheet({ seed: 9, ...options })).sheets[4].questions[place];
  const plain = await questionOf({ students: 5, kinds: ["mean"] }, 0);
  const other = await questionOf({ students: 500, kinds: ["path-count", "mean"], lang: "zh" }, 1);
  expect(other.problem).toEqual(plain.problem);
  expect(other.text).toMatch(/\p{Script=Han}/u);
});

test.each([
  [{ students: 501 }, "too-large", /at most 500/],
  [{ students: 0 }, "invalid", /students/],
  [
    { students: 300, kinds: ["mean"], level: "easy" },
    "too-large",
    /A mean has only \d+ different questions at the easy level/,
  ],
  [{ seed: undefined }, "invalid", /seed is missing/],
  [{ kinds: ["sums"] }, "invalid", /"island-chance"/],
  [{ kinds: [] }, "invalid", /at least one/],
  [{ version: 2 }, "invalid", /version/],
])("%j is refused", async (options, code, message) => {
  await expect(makeWorksheet({ students: 3, seed: 1, ...options })).rejects.toMatchObject({
    name: "BrinkError",
    code,
    message: expect.stringMatching(message),
  });
});

test("a spreadsheet takes a name in the key as text", async () => {
  const csv = toKeyCsv(
    await makeWorksheet({ students: ["=SUM(A1)", 'Ada, "A"'], seed: 1, kinds: ["cards-chance"] }),
  );
  expect(csv).toMatch(/\n1,'=SUM\(A1\),1,.*,'\d+\/\d+,0\.\d+,/);
  expect(csv).toContain('\n2,"Ada, ""A""",1,');
});
