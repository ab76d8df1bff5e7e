import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeSite } from "../../web/build/dist.mjs";
import { test as base, expect, viewsOf } from "./fixtures.mjs";
import { pseudoMessage, pseudoText, recordTexts } from "./pseudo-language.mjs";
import { serveSite } from "./server.mjs";

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "brink-pseudo-"));
      await writeSite(folder, pseudoMessage);
      const server = await serveSite("/", folder);
      await use(server.url);
      server.close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.addInitScript(recordTexts));

/** Names that are the same in every language. Single letters are variables, and need no entry. */
const NAMES = /\b(Brink|dx|dy|maxMove|startRow|startColumn)\b/g;

/** The texts on the page that hold a word from outside the catalogue. `typed` is what the user wrote. */
async function strayTexts(page, typed = "") {
  const ownWords = new Set(typed.match(/[a-z]+/gi));
  const isStray = (text) =>
    text
      .replace(NAMES, "")
      .match(/[a-z]{2,}/gi)
      ?.some((word) => !ownWords.has(word));
  const texts = await page.evaluate(() => window.textsShown());
  return [...new Set(texts.filter(isStray).map((text) => text.trim()))];
}

const settled = (lab) => expect(lab.locator(".waiting, [aria-busy=true]")).toHaveCount(0);

/** Presses each of a part's buttons once, and collects the stray texts after every press. */
async function strayTextsOfButtons(page, lab, part) {
  const found = await strayTexts(page);
  for (const button of await part.locator("button:not([role=tab]), summary").elementHandles()) {
    await button.evaluate((element) => element.click());
    await settled(lab);
    found.push(...(await strayTexts(page)));
    await page.keyboard.press("Escape");
  }
  return [...new Set(found)];
}

const ISLANDS = [
  "size=3&steps=3&step=2&code&fractions",
  "map=~../..*/.%23.&x=1&y=1&steps=∞&ask=survival&moves=1,0,2;0,1,1&direction=backward",
  "size=2&x=0&y=0&steps=2&step=1&ask=leetcode-576",
  "size=2000&steps=1000000&ask=survival",
];
const GAMES = [
  "step=2&code&fractions",
  "deck=1-9,10:4&hand=6&b=22&ace=soft&ask=lose&method=memo",
  "n=100000&a=1000000000&b=1000030000&method=window-recursion",
];

for (const [name, problems] of Object.entries({ island: ISLANDS, cards: GAMES })) {
  for (const view of viewsOf(name)) {
    test(`every word of the ${name} lab's ${view} view is from the catalogue`, async ({ open, page }) => {
      const found = [];
      for (const problem of problems) {
        const lab = await open(`lab=${name}&view=${view}&${problem}`);
        await settled(lab);
        const isFirst = problem === problems[0];
        found.push(...(await (isFirst ? strayTextsOfButtons(page, lab, lab) : strayTexts(page))));
      }
      expect([...new Set(found)]).toEqual([]);
    });
  }
}

test("so is every word of a complaint about input", async ({ open, page }) => {
  const found = [];
  const wordsToType =
    "value weight ask win lose sum draws mean leetcode view draw table tree curve simulation key start land water harbour rock";
  for (const query of [
    "lab=island&size=0",
    "lab=island&size=1.5&steps=many",
    "lab=island&size=3&x=7",
    "lab=island&map=..q/..",
    "lab=island&moves=1,0,-2",
    "lab=island&moves=1,0,2,4;1",
    "lab=island&moves=king&size=5000&steps=5000",
    "lab=cards&deck=1:0",
    "lab=cards&deck=foo,bar%0A1,2%0A3,4",
    "lab=cards&deck=2-11&ace=soft",
    "lab=cards&hand=Z9",
    "lab=cards&a=-1&view=nothing&ask=nothing",
  ]) {
    await settled(await open(query));
    // A complaint may quote the attribute at fault, its value, and what could be typed instead.
    found.push(...(await strayTexts(page, `${decodeURIComponent(query)} ${wordsToType}`)));
  }
  expect(found).toEqual([]);
});

test("and of a quiz", async ({ open, page }) => {
  const found = [];
  for (const query of ["lab=island&size=3&steps=4", "lab=cards", "lab=island&size=2&ask=leetcode-576"]) {
    const lab = await open(`${query}&quiz&view=table`);
    const answer = lab.locator(".answer");
    await expect(answer.getByRole("button", { name: pseudoText("Check") })).toBeEnabled();
    for (const guess of ["?", "2", "52/148", "0.375", "73%", "1/9", "9"]) {
      await answer.getByRole("textbox").fill(guess);
      await answer.getByRole("textbox").press("Enter");
      found.push(...(await strayTexts(page)));
    }
    found.push(...(await strayTextsOfButtons(page, lab, answer)));
  }
  expect([...new Set(found)]).toEqual([]);
});

test("and of the site's menus, dialogs and lessons", async ({ open, page, site }) => {
  const found = await strayTextsOfButtons(
    page,
    await open("lab=island"),
    page.locator("header.top, body > footer"),
  );
  for (const query of ["", "lecture=island"]) {
    await open(query);
    found.push(...(await strayTexts(page)));
  }
  await page.keyboard.press("Escape");
  found.push(
    ...(await strayTextsOfButtons(page, page.locator("#content"), page.locator("#tray > .actions").last())),
  );
  for (const query of ["lesson=island", "lesson=cards"]) {
    await open(query);
    // The window's title repeats the lesson's heading.
    found.push(...(await strayTexts(page, await page.locator("article h1").textContent())));
  }
  for (const name of ["index.html", "embed.html"]) {
    await page.goto(`${site}${name}?v=99&lab=0`);
    found.push(...(await strayTexts(page)));
  }
  expect([...new Set(found)]).toEqual([]);
});

test("and of exercises, practice and worksheets", async ({ page, site }) => {
  const found = [];
  for (const [query, presses] of [
    ["exercise=leetcode-837", ["Give me a hint", "Run"]],
    ["exercise=island&language=cpp", []],
    [
      "sheet=1&seed=1&kinds=island-chance:hard,next-layer,mean,real-deck,which-mistake",
      ["Hint", "Check", "Give up"],
    ],
    ["practice", ["Show the working"]],
    ["worksheet&seed=1", ["Key", "Export"]],
  ]) {
    await page.goto(`${site}?${query}`);
    for (const name of presses)
      await page
        .getByRole("button", { name: pseudoText(name), exact: true })
        .first()
        .click();
    await page.locator(".report, .route, .card, .exports").first().waitFor();
    found.push(...(await strayTexts(page)));
  }
  expect([...new Set(found)]).toEqual([]);
});

test("a word that bypasses the catalogue is caught, wherever it is", async ({ open, page }) => {
  const lab = await open("lab=island");
  await lab.evaluate(({ shadowRoot }) => {
    const mark = Object.assign(document.createElement("p"), { textContent: "text", ariaLabel: "label" });
    shadowRoot.append(mark);
    document.createElement("canvas").getContext("2d").fillText("drawn", 0, 0);
  });
  expect(await strayTexts(page)).toEqual(expect.arrayContaining(["text", "label", "drawn"]));
});
