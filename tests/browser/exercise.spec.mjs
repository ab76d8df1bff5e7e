import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { cppCompiler, javaProgram, toolEnvironment } from "../compilers.mjs";
import { SOLUTIONS } from "../exercises/solutions.mjs";
import { button, expect, test } from "./fixtures.mjs";
import { dist } from "./server.mjs";

const OFFLINE = pathToFileURL(join(dist, "brink-offline.html")).href;

async function openExercise(page, address, problem, language = "javascript") {
  await page.goto(`${address}?exercise=${problem}&language=${language}`);
  await expect(page.locator(".example")).toContainText(/→ \d/);
  return page.locator("brink-exercise");
}

const setSource = (exercise, source) =>
  exercise.evaluate((element, text) => Object.assign(element, { source: text }).updateComplete, source);

async function run(exercise, source) {
  await setSource(exercise, source);
  return exercise.evaluate((element) => element.run());
}

for (const [problem, { right, wrong, slow }] of Object.entries(SOLUTIONS)) {
  test(`${problem}: right solutions pass, wrong ones have their mistake named, and recursion is too slow`, async ({
    page,
    site,
  }) => {
    const exercise = await openExercise(page, site, problem);
    for (const source of right) expect(await run(exercise, source), source).toEqual({ verdict: "passed" });
    for (const [slip, source] of wrong) {
      const result = await run(exercise, source);
      expect(result, source).toMatchObject({
        verdict: "wrong",
        ...(slip && { slip: expect.stringMatching(slip) }),
      });
      if (!slip) expect(result).not.toHaveProperty("slip");
    }
    expect((await run(exercise, slow)).verdict).toBe("too-slow");
    await expect(exercise.getByRole("img", { name: /time against size/ })).toBeVisible();
    await expect(exercise.locator(".ideas [aria-current]")).toHaveText("Memo");
  });
}

test("the smallest failing input opens in the Table, and Back and Reload keep the code and its report", async ({
  page,
  site,
}) => {
  const exercise = await openExercise(page, site, "island");
  const code =
    "function deathChance(n, x, y, steps) { console.log('at', [x, y]); return steps > 0 ? 1 : 0; }";
  await exercise.getByRole("textbox", { name: /Your code/ }).fill(code);
  await page.keyboard.press("Control+Enter");
  await expect(exercise.locator(".report")).toContainText(
    /n = 2, x = 0, y = 0, steps = 1\)\s*Expected\s*0.5\s*Got\s*1/,
  );
  await expect(exercise.locator(".report .printed")).toHaveText("at [0, 0]");
  await exercise.getByRole("link", { name: "Open this input in the Table" }).click();
  await expect(page.locator("brink-island")).toHaveAttribute("view", "table");
  await expect.poll(() => page.locator("brink-island").evaluate((lab) => lab.result?.death)).toBe(0.5);
  await page.goBack();
  await button(exercise, "Python").click();
  await page.reload();
  await expect(exercise.locator(".cm-content")).toContainText("def deathChance");
  await button(exercise, "JavaScript").click();
  await expect(exercise.locator(".cm-content")).toHaveText(code);
  await expect(exercise.locator(".verdict")).toContainText("Not right yet");
  expect(page.url()).not.toContain("steps");

  await exercise.getByText("Try an input of your own").click();
  await exercise.getByRole("textbox", { name: "x", exact: true }).fill("3");
  await button(exercise, "Try it").click();
  await expect(exercise.getByRole("alert")).toHaveText("x must be a whole number from 0 to 2.");
  await exercise.getByRole("textbox", { name: "x", exact: true }).fill("2");
  await button(exercise, "Try it").click();
  await expect(exercise.locator(".experiment")).toContainText("at [2, 1]");
});

test("errors have their line, and the page survives runaway code", async ({ page, site }) => {
  const exercise = await openExercise(page, site, "cards");
  for (const [body, verdict, text] of [
    ["\nreturn missing.x", "error", /Line 2.*ReferenceError/s],
    ["\n\nreturn (", "error", /Line 3.*SyntaxError/s],
    ["return winChance(n, a, b)", "error", /recursion never ends/],
    ["for (;;) console.log('again')", "too-slow", /never ends.*printed more than/s],
    ["return new Float64Array(2e8).fill(1)[0]", "error", /memory/],
  ]) {
    expect((await run(exercise, `function winChance(n, a, b) {${body}}`)).verdict, body).toBe(verdict);
    await expect(exercise.locator(".report")).toContainText(text);
  }
  expect((await run(exercise, "function other() {}")).verdict).toBe("error");
  expect((await run(exercise, SOLUTIONS.cards.quadratic)).verdict).toBe("too-slow");
  await expect(exercise.locator(".ideas [aria-current]")).toHaveText("Window");
});

test("Python runs from the site's own files, as LeetCode would run it, however deep it recurses", async ({
  page,
  site,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const exercise = await openExercise(page, site, "island", "python");
  expect(requests.filter((url) => url.includes("pyodide"))).toEqual([]);
  for (const [problem, { python }] of Object.entries(SOLUTIONS)) {
    await exercise.evaluate((element, id) => element.setAttribute("problem", id), problem);
    expect(await run(exercise, python), problem).toEqual({ verdict: "passed" });
    await expect(exercise.locator(".verdict")).toContainText("Right on all");
  }
  const wrong = SOLUTIONS["leetcode-837"].python.replaceAll(
    "bound = maxPts, k, n + 1",
    "bound = maxPts, k, n",
  );
  expect(await run(exercise, wrong)).toMatchObject({
    verdict: "wrong",
    input: [0, 0, 1],
    slip: expect.stringMatching(/as a loss/),
  });
  await run(exercise, "def new21Game(n, k, maxPts):\n    print('so far')\n    return 1 / 0");
  await expect(exercise.locator(".report")).toContainText(/Line 3.*ZeroDivisionError.*so far/s);
  await run(exercise, "def new21Game(n, k, maxPts):\n    return [0] * 10**9");
  await expect(exercise.locator(".report")).toContainText("out of memory");
  expect(requests.filter((url) => !url.startsWith(site) && !url.startsWith("blob:"))).toEqual([]);
});

/** Does what the page says: downloads the file, runs its command, and pastes the output. */
async function runOnOwnComputer(page, exercise, source, folder) {
  await setSource(exercise, source);
  const download = page.waitForEvent("download");
  await exercise.getByRole("button", { name: /Download/ }).click();
  mkdirSync(folder, { recursive: true });
  await (await download).saveAs(join(folder, (await download).suggestedFilename()));
  const command = (await exercise.locator("#command").textContent()).replace("c++ ", `${cppCompiler()} `);
  const env = toolEnvironment();
  const PATH = [dirname(javaProgram("java")), env.PATH].join(delimiter);
  const { stdout } = spawnSync("sh", ["-c", `(${command}) 2>&1`], {
    cwd: folder,
    env: { ...env, PATH },
    encoding: "utf8",
  });
  await exercise.getByLabel("Paste everything").fill(`$ ${command}\n${stdout}$ `);
  return exercise.locator(".report");
}

for (const language of ["cpp", "java", "python"]) {
  test(`${language} on the learner's own computer gives the same reports, from the offline file`, async ({
    page,
  }, { outputDir }) => {
    const exercise = await openExercise(page, OFFLINE, "leetcode-837", language);
    const solution = await exercise.locator("#solution").textContent();
    const report = (source) => runOnOwnComputer(page, exercise, source, outputDir);
    await expect(await report(solution)).toContainText("Right on all");
    const box = exercise.getByLabel("Paste everything");
    const output = await box.inputValue();
    for (const [text, complaint] of [
      [output.replace(/..\n@brink end/, ""), "last line is missing"],
      [output.slice(0, 500), "stops early"],
      [await exercise.locator("#judge-file").inputValue(), "the file itself"],
    ]) {
      await box.fill(text);
      await expect(exercise.getByRole("alert")).toContainText(complaint);
    }
    await setSource(exercise, `${solution}\n`);
    await box.fill(output.replaceAll("\n", " "));
    await expect(exercise.locator(".report")).toContainText(/changed the code.*Right on all/s);
    await expect(await report(solution.replace("s <= n", "s < n"))).toContainText(
      /as a loss.*n = 0, k = 0, maxPts = 1/s,
    );
    const line = solution.split("\n").findIndex((text) => text.includes("total / maxPts")) + 1;
    await expect(await report(solution.replace("total / maxPts", "total / missing"))).toContainText(
      `Line ${line}`,
    );
    if (language === "cpp")
      await expect(await report(solution.replace("return p", "assert(k < 2);\nreturn p"))).toContainText(
        /k = 2.*ended here/s,
      );
    const loop =
      language === "python"
        ? "while k > 0: pass\n        return p"
        : "for (int i = 0; k > 0; i = 1 - i) p[i] += Math.sqrt(i);\nreturn p";
    const endless = solution.replace(
      "return p",
      language === "cpp" ? "for (volatile int i = 0; k > 0;) i = 1;\nreturn p" : loop,
    );
    await expect(await report(endless)).toContainText("never ends");
    await exercise.getByLabel("Paste everything").fill("@brink 3 0.1 = 1");
    await expect(exercise.getByRole("alert")).toContainText("first line is missing");
  });
}

test("JavaScript runs in the offline file", async ({ page }) => {
  const exercise = await openExercise(page, OFFLINE, "cards");
  expect(await run(exercise, await exercise.locator("#solution").textContent())).toEqual({
    verdict: "passed",
  });
});

test("the first screen loads nothing for exercises, worksheets or lessons", async ({ open, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open("");
  expect(requests.filter((url) => /exercise|course\.js|lessons|pyodide|brink-/.test(url))).toEqual([]);
});
