import { box, button, expect, test, viewsOf } from "./fixtures.mjs";

async function guess(scope, label, text) {
  await box(scope, label).fill(text);
  await box(scope, label).press("Enter");
}

const everythingIn = (lab) =>
  lab.evaluate(({ shadowRoot }) => shadowRoot.innerHTML.replace(/<!--.*?-->| d="[^"]*"/g, ""));

for (const [link, views, answer] of [
  ["lab=island&step=10&direction=backward", viewsOf("island"), /63\.1|\.631|82715/],
  ["lab=cards&step=17", viewsOf("cards"), /62\.9|\.629|15732/],
]) {
  test(`a quiz keeps the answer out of every view until it is asked for: ${link}`, async ({ open }) => {
    for (const view of views) {
      const lab = await open(`${link}&quiz&view=${view}`);
      await expect(lab.locator(".figure").locator(".picture, .notice").first()).toBeVisible();
      await expect(button(lab, "Data")).toBeDisabled();
      await expect(button(lab.locator(".answer"), "Check")).toBeEnabled();
      expect(await everythingIn(lab)).not.toMatch(answer);
      for (const wrong of ["1/9", "2/9", "3/9"]) await guess(lab, "Your guess", wrong);
      await expect(lab.locator(".answer .guess-hint")).toContainText("between 60% and 70%");
      expect(await everythingIn(lab)).not.toMatch(answer);
      await button(lab.locator(".answer"), "Show me").click();
      if (view === "paths") await button(lab, "Weighed").click();
      await expect.poll(() => everythingIn(lab)).toMatch(answer);
    }
  });
}

// On 3 × 3 with 4 steps: death is 5/8, of which 1/8 is at the last step; 52 paths end in water and 96 do not.
for (const [link, text, verdict] of [
  ["lab=island&size=3&steps=4", "62,5 %", "Right."],
  ["lab=island&size=3&steps=4", "52/148", "counting paths"],
  ["lab=island&size=3&steps=4", "0.375", "chance of survival"],
  ["lab=island&size=3&steps=4", "1/8", "exactly at step 4"],
  ["lab=cards", "73%", "exactly 21 as a win"],
  ["lab=cards", "0.37", "chance of losing"],
  // From 16, the 6, 7, 8, 9 and four tens of 13 cards bust.
  ["lab=cards&deck=1-9,10:4&hand=10,6&b=22&ask=lose", "8/13", "Right."],
  ["lab=cards&deck=1-9,10:4&hand=10,6&b=22&ask=lose", "5/13", "chance of winning"],
  // LeetCode 576's first example has 6 paths.
  ["lab=island&size=2&x=0&y=0&steps=2&ask=leetcode-576", "6", "Right."],
  ["lab=island&size=2&x=0&y=0&steps=2&ask=leetcode-576", "7", "too high"],
  ["lab=island&size=2&x=0&y=0&steps=2&ask=leetcode-576", "3/4", "is not a count"],
]) {
  test(`the guess ${text} is told: ${verdict}`, async ({ open }) => {
    const lab = await open(`${link}&quiz`);
    await expect(button(lab, "Check")).toBeEnabled();
    await guess(lab, "Your guess", text);
    await expect(lab.locator(".verdict")).toContainText(verdict);
  });
}

/** Collects what the page's `brink-answer` events say. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("brink-answer", ({ detail }) => window.heard.push(detail));
  });
  return () => page.evaluate(() => window.heard);
}

test("wrong guesses get advice, then a hint, and each one is reported", async ({ open, page }) => {
  const lab = await open("lab=island&size=3&steps=3&quiz");
  const heard = await listen(page);
  await expect(button(lab, "Check")).toBeEnabled();
  await guess(lab, "Your guess", "0.9");
  await expect(lab.locator(".verdict")).toHaveText("That is too high. Try again.");
  await expect(lab.locator(".guess-hint")).toHaveCount(0);
  await guess(lab, "Your guess", "no idea");
  await guess(lab, "Your guess", "0.1");
  await expect(lab.locator(".guess-hint")).toContainText("Look one move ahead");
  await expect(lab.locator(".percent")).toHaveCount(0);
  await expect(box(lab, "Your guess")).toBeFocused();
  await guess(lab, "Your guess", "1/2");
  await expect(lab.locator(".percent")).toHaveText("50%");
  await expect(lab.locator(".guess-hint")).toHaveCount(0);
  expect(await heard()).toEqual([
    { right: false, tries: 1 },
    { right: false, tries: 2 },
    { right: true, tries: 3 },
  ]);

  await box(lab, "Steps").fill("4");
  await expect(lab.locator(".verdict")).toHaveCount(0);
  await expect(box(lab, "Your guess")).toHaveValue("");
  await expect(button(lab, "Check")).toBeEnabled();
  await guess(lab, "Your guess", "1/2");
  await button(lab, "Show me").click();
  await expect(lab.locator(".percent")).toHaveText("62.5%");
  await box(lab, "Your guess").press("Enter");
  expect((await heard()).slice(3)).toEqual([{ right: false, tries: 1 }]);
});

for (const viewport of [
  { width: 1280, height: 600 },
  { width: 390, height: 844 },
]) {
  test(`ticking the quiz leads to its box, each time, ${viewport.width} px wide`, async ({ open, page }) => {
    await page.setViewportSize(viewport);
    const lab = await open("lab=cards");
    await lab.getByText("More", { exact: true }).click();
    const tick = lab.getByRole("checkbox", { name: "Hide the answer" });
    for (const isGuessed of [false, true, false]) {
      await tick.check();
      await expect(box(lab, "Your guess")).toBeFocused();
      await expect(box(lab, "Your guess")).toBeInViewport({ ratio: 1 });
      await expect(lab.locator(".percent")).toHaveCount(0);
      await expect(button(lab, "Check")).toBeEnabled();
      for (const wrong of ["0.1", "0.2", "0.37"]) await guess(lab, "Your guess", wrong);
      await expect(lab.locator(".guess-hint")).toContainText("between");
      await expect(box(lab, "Your guess")).toBeInViewport({ ratio: 1 });
      if (isGuessed) await guess(lab, "Your guess", "63%");
      await tick.uncheck();
      await expect(lab.locator(".percent")).toHaveText("62.93%");
    }
  });
}

test("a quiz on LeetCode 576 asks for the count, and says when there is none to check", async ({ open }) => {
  const lab = await open("lab=island&size=2&steps=2&ask=leetcode-576&quiz");
  await expect(lab.locator(".question")).toContainText("How many paths");
  await box(lab, "Steps (maxMove)").fill("1000000000");
  await expect(lab.locator(".answer")).toContainText("a guess cannot be checked");
});

test("text that is no guess reveals nothing, and new inputs hide the answer again", async ({ open }) => {
  const lab = await open("lab=cards&quiz");
  await expect(button(lab, "Check")).toBeEnabled();
  await guess(lab, "Your guess", "63");
  await expect(lab.locator(".verdict")).toContainText("write 63%");
  await expect(lab.locator(".percent")).toHaveCount(0);
  await guess(lab, "Your guess", "63%");
  await expect(lab.locator(".percent")).toHaveText("62.93%");
  await box(lab, "Lose at (b)").fill("22");
  await expect(lab.locator(".percent")).toHaveCount(0);
});

test("in a quiz, both tables ask for the next cell", async ({ open }) => {
  let lab = await open("lab=cards&quiz&view=table&step=1");
  await expect(lab.locator("#chosen")).toContainText("?");
  await guess(lab, "What is p(16)?", "0.9");
  await expect(lab.locator(".notes .verdict")).toContainText("too high");
  await expect(lab.locator("#chosen")).toContainText("?");
  await guess(lab, "What is p(16)?", "4/10");
  await expect(lab.locator("#chosen")).toContainText(".4");
  await button(lab, "Step forward").click();
  await expect(box(lab, "What is p(15)?")).toHaveValue("");

  lab = await open("lab=island&quiz&view=table&size=3&steps=4&step=2");
  await expect(lab.locator("#chosen")).toHaveText("?");
  await guess(lab, "What goes in (1, 1)?", "25%");
  await expect(lab.locator(".notes .verdict")).toHaveText("Right.");

  lab = await open("lab=cards&deck=1-9,10:4&b=22&ask=lose&quiz&view=table&step=1");
  await guess(lab, /^What is \w\(16\)/, "8/13");
  await expect(lab.locator(".notes .verdict")).toHaveText("Right.");
});

for (const [link, label, value] of [
  ["lab=island&size=3&steps=4&step=2", "What goes in (1, 1)?", ".25"],
  ["lab=cards&step=1", "What is p(16)?", ".4"],
]) {
  test(`a table cell stays hidden until it is asked for: ${link}`, async ({ open, page }) => {
    const lab = await open(`${link}&view=table&quiz`);
    const heard = await listen(page);
    for (const wrong of ["0.9", "0.8"]) await guess(lab, label, wrong);
    await expect(lab.locator(".notes .guess-hint")).toContainText("between");
    await expect(lab.locator("#chosen")).toContainText("?");
    await button(lab.locator(".notes"), "Show me").click();
    await expect(lab.locator("#chosen")).toContainText(value);
    await expect(lab.locator(".percent")).toHaveCount(0);
    expect(await heard()).toEqual([1, 2].map((tries) => ({ right: false, tries })));

    await lab.getByText("More", { exact: true }).click();
    await lab.getByRole("checkbox", { name: "Hide the answer" }).uncheck();
    await lab.getByRole("checkbox", { name: "Hide the answer" }).check();
    await expect(lab.locator("#chosen")).toContainText("?");
  });
}

test("a lesson's answers survive Back and Reload", async ({ page, site }) => {
  await page.goto(`${site}index.html?lesson=island`);
  const problem = (index) => page.locator(".problem").nth(index);
  await guess(problem(0), "Your guess", "1/2");
  for (const wrong of ["0.1", "0.2"]) await guess(problem(1), "Your answer", wrong);
  await button(problem(2), "Show me").click();
  await box(problem(3), "Your answer").fill("1/");

  async function expectKept() {
    await expect(problem(0).locator(".verdict")).toHaveText("Right.");
    await expect(box(problem(1), "Your answer")).toHaveValue("0.2");
    await expect(problem(1).locator(".guess-hint")).toContainText("surviving one step");
    await expect(problem(2).locator(".verdict")).toHaveText("The answer is 0.625.");
    await expect(box(problem(3), "Your answer")).toHaveValue("1/");
  }
  await expectKept();
  await page.locator('nav [data-lab="cards"]').click();
  await page.goBack();
  await expectKept();
  await page.reload();
  await expectKept();
  await page.goto(`${site}index.html?lesson=cards`);
  await expect(box(problem(0), "Your guess")).toHaveValue("");
});

// Worked by hand, as a student would.
for (const [lesson, answers, prose] of [
  [
    "island",
    ["1/2", "3/4", "5/8", "1/8", "14"],
    ["20 paths that end in the sea and 32", "4 do so at the second step and 16 at the third"],
  ],
  [
    "cards",
    ["63%", "0.484", "16/27", "15", "2/7"],
    ["653,441 calls", "collapses to 171 calls", "that makes 61.8%"],
  ],
]) {
  test(`the ${lesson} lesson can be worked from start to finish`, async ({ open, page }) => {
    await open("");
    await button(page, "Learn").click();
    await page.locator(`dialog a[href="?lesson=${lesson}"]`).click();
    const problems = page.locator(".problem");
    await expect(problems).toHaveCount(answers.length);
    for (const [index, answer] of answers.entries()) {
      await guess(problems.nth(index), index === 0 ? "Your guess" : "Your answer", "1");
      await expect(problems.nth(index).locator(".verdict")).toContainText("too");
      await guess(problems.nth(index), index === 0 ? "Your guess" : "Your answer", answer);
      await expect(problems.nth(index).locator(".verdict")).toHaveText("Right.");
    }
    for (const words of prose) await expect(page.locator("article")).toContainText(words);
    expect(await page.locator("article math").count()).toBeGreaterThan(10);
    for (const figure of await page.locator("figure").all())
      await expect(figure.locator(".caption")).toHaveText(/\w.*\./);
  });
}
