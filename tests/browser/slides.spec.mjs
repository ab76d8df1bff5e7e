import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { box, button, download, expect, expectChance, test } from "./hosting.mjs";
import { dist } from "./server.mjs";

const labOn = (page) => page.locator("#content").locator("brink-island, brink-cards");
const podium = (page) => page.locator("#podium p");
const notesIn = (page) =>
  page.locator("#tray textarea").evaluateAll((notes) => notes.map(({ value }) => value));
const MARKUP = "<img src=x> & “so”, 50% #1";

/** Makes two slides, one in each lab, and puts the second first. */
async function makeSlides(page, open) {
  const lab = await open("lab=island&size=3&steps=2&view=table&step=1");
  await button(page, "Teach").click();
  await page.getByRole("button", { name: /^Make slides/ }).click();
  await page.locator("#tray .add").click();
  await page.locator("#tray textarea").fill(MARKUP);
  await page.getByRole("link", { name: "Cards", exact: true }).click();
  await box(lab, "Stop at (a)").fill("1");
  await box(lab, "Lose at (b)").fill("7");
  await page.locator("#tray .add").click();
  await page.locator("#tray textarea").last().fill("One card");
  await page.getByRole("button", { name: "Move slide 2 earlier" }).click();
}

async function clickThrough(page) {
  const lab = labOn(page);
  await expect(podium(page)).toHaveText("1 / 2 One card");
  await expectChance(lab, 0.6);
  // One click deals the card. These come faster than the slides are worked out, and none may be lost.
  for (let click = 0; click < 3; click++) await page.keyboard.press("PageDown");
  await expect(podium(page)).toHaveText(`2 / 2 ${MARKUP}`);
  await expect(lab.locator(".position")).toHaveText("Step 2 / 2");
  for (let click = 0; click < 2; click++) await page.keyboard.press("PageUp");
  await expect(podium(page)).toHaveText("1 / 2 One card");
  await expect(lab.locator(".position")).toHaveText("Card 1");
  await expect(page.locator("img")).toHaveCount(0);
}

test("slides are made, reordered and presented, and travel as a link or a file, offline too", async ({
  page,
  open,
  browser,
}) => {
  await makeSlides(page, open);
  await page.reload();
  expect(await notesIn(page)).toEqual(["One card", MARKUP]);
  await button(page.locator("#tray"), "Share slides").click();
  const link = await box(page, "Link").inputValue();
  const file = await download(page, button(page, "Save file"));
  await page.keyboard.press("Escape");
  await button(page.locator("#tray"), "Present slides").click();
  await clickThrough(page);

  const reader = await browser.newPage();
  const offline = pathToFileURL(join(dist, "brink-offline.html")).href;
  for (const address of [link, offline + new URL(link).hash]) {
    await reader.goto(address);
    await clickThrough(reader);
  }
  await reader.goto(offline);
  await reader.locator("#file").setInputFiles({ name: file.name, mimeType: "", buffer: file.bytes });
  await expect.poll(() => notesIn(reader)).toEqual(["One card", MARKUP]);
  await reader.close();
});

test("no click loses a slide: removal is undone, and a closed set is kept under Teach", async ({
  page,
  open,
}) => {
  await makeSlides(page, open);
  await page.getByRole("button", { name: "Remove slide 1" }).click();
  await page.locator("#tray .undo").click();
  await page.getByRole("button", { name: /^Close/ }).click();
  await open("lab=cards");
  await button(page, "Teach").click();
  await page.getByRole("button", { name: /2 slides/ }).click();
  expect(await notesIn(page)).toEqual(["One card", MARKUP]);
});

test("a link to slides that is cut short says so", async ({ page, open }) => {
  await open("lecture=cards");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#slides=/);
  const { hash } = new URL(page.url());
  await page.goto("about:blank");
  await open(hash.slice(0, hash.length / 2));
  await expect(page.locator("#complaint")).toContainText("cut short");
});

for (const [name, slides, answer] of [
  // From a corner of 3 × 3: 1/2 at the first step, and 1/2 × 1/4 at the second.
  ["island", 10, "62.5%"],
  // 16/27.
  ["cards", 9, "59.26%"],
]) {
  test(`the ${name} lecture can be given from start to end with PageDown alone`, async ({ open, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const lab = await open(`lecture=${name}`);
    const seen = new Set();
    const screen = async () =>
      (await podium(page).textContent()) + (await lab.locator(".screen").textContent());
    while (!(seen.size === slides && (await screen()).includes(answer))) {
      const before = await screen();
      await page.keyboard.press("PageDown");
      await expect
        .poll(screen, { message: "every click changes something", intervals: [20] })
        .not.toBe(before);
      seen.add(await podium(page).locator("b").textContent());
      await expect(lab.locator(".notice, .message")).toHaveCount(0);
    }
    await expect(podium(page)).toContainText(`${slides} / ${slides}`);
  });
}
