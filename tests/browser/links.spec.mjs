import {
  box,
  button,
  cellPoint,
  deathOn,
  download,
  expect,
  expectChance,
  raggedMap,
  test,
} from "./hosting.mjs";

const labOn = (page) => page.locator("#content").locator("brink-island, brink-cards");
const parameter = (page, name) => new URL(page.url()).searchParams.get(name);
const openFile = (page, buffer) =>
  page.locator("#file").setInputFiles({ name: "island.brink.json", mimeType: "application/json", buffer });

async function pasteMap(lab, rows) {
  await lab.getByText("More", { exact: true }).click();
  await box(lab, "Map").fill(rows.join("\n"));
}

// These have been sent to people. Add to them, but never change or remove one.
const FROZEN = [
  ["lab=island&size=3&x=1&y=1&steps=3", 1 / 2],
  ["LAB=Island&N=3&X=1&Y=1&K=2&utm_source=mail", 1 / 4],
  ["lab=island&amp;size=3&amp;steps=2&amp;view=table&amp;step=1&amp;seed=7&amp;direction=backward", 1 / 4],
  ["lab=island&size=3&x=0&y=0&steps=2&moves=knight&ask=leetcode-688", 1 - 0.0625],
  ["lab=island&x=1&y=0&steps=4&map=4x2-QwYz", deathOn(["~..*", "..~#"], 1, 0, 4)],
  ["lab=island&x=1&y=0&steps=4&map=~..*/..~%23", deathOn(["~..*", "..~#"], 1, 0, 4)],
  // Gambler's ruin from 1 chip to 3, at odds of 2 to 1 on: (1/2 − 1/8) / (1 − 1/8).
  ["lab=island&x=1&y=0&steps=no+limit&moves=-1%3B+0%3B+1%0A1%3B+0%3B+2&map=4x1-Qwz", 3 / 7],
  // LeetCode 837's third example.
  ["lab=cards&n=10&a=17&b=22&view=tree&method=memo", 0.73278],
  ["lab=cards&a=1&b=10&deck=1-9,+10:4&figure-only&lock=a,b&theme=dark", 9 / 13],
  ["lab=cards&n=10&a=17&b=21&hand=10,+6", 4 / 10],
];

test("frozen sample links open", async ({ page, open }) => {
  for (const [query, chance] of FROZEN) {
    await test.step(query, async () => {
      const lab = await open(query);
      await expectChance(lab, chance, 5);
      await expect(page.locator("#complaint")).toBeEmpty();
      await expect(lab.locator(".message")).toHaveCount(0);
    });
  }
});

test("a frozen saved file opens, and a damaged one says so", async ({ page, open }) => {
  await open("lab=cards");
  const frozen = `{"brink": 1, "lab": "island", "settings": {"x": "1", "y": "0", "steps": "4", "view": "curve", "map": "4x2-QwYz"}}`;
  await openFile(page, Buffer.from(frozen.slice(0, 60)));
  await expect(page.locator("#complaint")).toContainText("damaged");
  await openFile(page, Buffer.from(frozen));
  await expectChance(labOn(page), deathOn(["~..*", "..~#"], 1, 0, 4));
  await expect(button(labOn(page), "Curve")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#complaint")).toBeEmpty();
});

test("the address alone brings back a painted map, the step and the seed", async ({ page, open }) => {
  const lab = await open("lab=island&size=3&x=1&y=1&steps=3");
  await button(lab, "Paint").click();
  await page.mouse.click(...(await cellPoint(lab, 3, 2, 1)));
  await lab.getByText("More", { exact: true }).click();
  await box(lab, "Seed").fill("77");
  await button(lab, "Step forward").click();
  await button(lab, "Step forward").click();
  await expect.poll(() => parameter(page, "step")).toBe("2");
  await expect(lab.locator(".tally")).toContainText("of 100 ");
  const tally = await lab.locator(".tally").textContent();

  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expectChance(lab, deathOn(["...", "..~", "..."], 1, 1, 3));
  await expect(lab.getByRole("slider", { name: "Step", exact: true })).toHaveValue("2");
  await expect(lab).toHaveAttribute("seed", "77");
  await expect(lab.locator(".tally")).toHaveText(tally);
});

test("Back, Forward and Reload keep even the very last edit, and skip changes of view", async ({
  page,
  open,
}) => {
  const lab = await open("lab=island&size=3&steps=3");
  await page.getByRole("link", { name: "Cards" }).click();
  await button(lab, "Table").click();
  await lab.getByText("More", { exact: true }).click();
  await box(lab, "Deck").fill("1-9, 10:4");
  await box(lab, "Stop at (a)").fill("1");
  await box(lab, "Lose at (b)").fill("10");
  await page.goBack();
  await expectChance(lab, 1 / 2);
  await page.goForward();
  await expectChance(lab, 9 / 13);
  await expect(button(lab, "Table")).toHaveAttribute("aria-pressed", "true");

  await box(lab, "Lose at (b)").fill("4");
  await page.reload();
  await expectChance(lab, 3 / 13);
});

test("a long drag changes the address seldom enough for Safari, and Reload keeps its end", async ({
  page,
  open,
}) => {
  const lab = await open("lab=cards&n=200&a=1&b=1");
  const writes = await box(lab, "Lose at (b)").evaluate((field) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => ++count && replace(...args);
    for (let b = 2; b <= 151; b++) {
      field.value = String(b);
      field.dispatchEvent(new Event("input"));
    }
    field.dispatchEvent(new PointerEvent("pointerup", { composed: true }));
    return count;
  });
  expect(writes).toBeLessThan(100);
  await page.reload();
  await expectChance(lab, 150 / 200);
});

test("a 64 × 64 map fits a link, and the link cut short says so", async ({ page, open }) => {
  const rows = raggedMap(64);
  const lab = await open("lab=island&x=1&y=1&steps=40");
  await pasteMap(lab, rows);
  await expect.poll(() => parameter(page, "map")).toMatch(/^64x64-/);
  expect(page.url().length).toBeLessThan(2000);

  const query = page.url().split("?")[1];
  await page.goto("about:blank");
  await expectChance(await open(query), deathOn(rows, 1, 1, 40));
  await expect((await open(query.slice(0, 998))).locator(".notice")).toContainText("cut short");
});

test("a state too large for a link survives Reload and travels as a file", async ({ page, open }) => {
  const rows = raggedMap(100);
  const death = deathOn(rows, 1, 1, 40);
  const lab = await open("lab=island&x=1&y=1&steps=40");
  await pasteMap(lab, rows);
  await page.reload();
  await expectChance(lab, death);

  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("mail and chat carry only");
  await expect(box(page, "Link")).toHaveCount(0);
  const file = await download(page, button(page, "Save file"));

  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("#complaint")).toContainText("too large for a link");
  await openFile(page, file.bytes);
  await expectChance(lab, death);
});

test("a damaged link says what is wrong", async ({ page, open }) => {
  for (const [query, words] of [
    ["lab=isl", "only “island” and “cards”"],
    ["lab=cards&deck=1-9%2", "cut short"],
    ["lab=island&steps=1o", "“1o”"],
    ["lab=island&view=tabl", "“tabl”"],
  ]) {
    await open(query);
    await expect(page.getByText(words).first()).toBeVisible();
  }
});

test("markup in a link stays text", async ({ page, open }) => {
  const markup = encodeURIComponent("<img src=x>");
  for (const query of [
    `lab=${markup}`,
    `lab=island&map=${markup}`,
    `lab=island&view=${markup}&onclick=alert(1)`,
    `lab=cards&deck=${markup}`,
  ]) {
    const lab = await open(query);
    await expect(lab.locator(".room")).toBeVisible();
    await expect(page.locator("img, [onclick]")).toHaveCount(0);
  }
  await open(`lab=${markup}`);
  await expect(page.locator("#complaint")).toContainText("<img src=x>");
});
