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
  test(`a quiz keeps the answer out of every view until a guess: ${link}`, async ({ open }) => {
    for (const view of views) {
      const lab = await open(`${link}&quiz&view=${view}`);
      await expect(lab.locator(".figure").locator(".picture, .notice, .layers, .strip-table")).toBeVisible();
      await expect(button(lab, "Data")).toBeDisabled();
      await expect(button(lab.locator(".answer"), "Check")).toBeEnabled();
      expect(await everythingIn(lab)).not.toMatch(answer);
      await guess(lab, "Your guess", "1/9");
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
]) {
  test(`the guess ${text} is told: ${verdict}`, async ({ open }) => {
    const lab = await open(`${link}&quiz`);
    await expect(button(lab, "Check")).toBeEnabled();
    await guess(lab, "Your guess", text);
    await expect(lab.locator(".verdict")).toContainText(verdict);
  });
}

test("text that is no guess reveals nothing, and new inputs hide the answer again", async ({ open }) => {
  const lab = await open("lab=cards&quiz");
  await expect(button(lab, "Check")).toBeEnabled();
  await guess(lab, "Your guess", "63");
  await expect(lab.locator(".verdict")).toContainText("write 63%");
  await expect(lab.locator(".percent")).toHaveCount(0);
  await guess(lab, "Your guess", "63%");
  await expect(lab.locator(".percent")).toHaveText("62.93%");
  await box(lab, "Lose at b").fill("22");
  await expect(lab.locator(".percent")).toHaveCount(0);
});

test("in a quiz, both tables ask for the next cell", async ({ open }) => {
  let lab = await open("lab=cards&quiz&view=table&step=1");
  await expect(lab.locator("#chosen")).toContainText("?");
  await guess(lab, "What is p(16)?", "4/10");
  await expect(lab.locator("#chosen")).toContainText(".4");
  await button(lab, "Step forward").click();
  await expect(box(lab, "What is p(15)?")).toHaveValue("");

  lab = await open("lab=island&quiz&view=table&size=3&steps=4&step=2");
  await expect(lab.locator("#chosen")).toHaveText("?");
  await guess(lab, "What goes in (1, 1)?", "25%");
  await expect(lab.locator(".figure .verdict")).toHaveText("Right.");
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
    ["63%", "0.44", "16/27", "9", "2/7"],
    ["653,441 calls", "collapses to 171 calls", "that makes 61.8%"],
  ],
]) {
  test(`the ${lesson} lesson can be worked from start to finish`, async ({ open, page }) => {
    await open("");
    await button(page, "Lessons").click();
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
    expect(await page.locator("article math").count()).toBeGreaterThan(20);
    for (const figure of await page.locator("figure").all())
      await expect(figure.locator(".caption")).toHaveText(/\w.*\./);
  });
}
