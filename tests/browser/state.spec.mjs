import { box, button, cellPoint, deathOn, expect, expectChance, frames, HALF, test } from "./hosting.mjs";

const openMore = (lab) => lab.getByText("More", { exact: true }).click();
const focusedIn = (lab) => lab.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.localName);

async function dealToTheEnd(lab) {
  await button(lab, "Deal").click();
  await expect(button(lab, "Pause")).toBeVisible();
  await expect(button(lab, "Deal")).toBeVisible();
}

test.describe("the simulation", () => {
  test("counts a hand only while the problem leaves it finished", async ({ open }) => {
    const lab = await open("lab=cards");
    for (let card = 0; card < 2; card++) await button(lab, "Step forward").click();
    await box(lab, "Stop at (a)").fill("12");
    await expect(lab.locator(".tally")).toContainText("of 101 hands");
    await box(lab, "Stop at (a)").fill("17");
    await expect(lab.locator(".tally")).toContainText("of 100 hands");
  });

  test("keeps the hand on show through a look at another view", async ({ open }) => {
    const lab = await open("lab=cards");
    await dealToTheEnd(lab);
    await button(lab, "Step forward").click();
    await expect(lab.locator(".position")).toHaveText("Card 1");
    // The last hand stays on show until the next has been dealt.
    await expect.poll(() => lab.evaluate(({ position }) => position?.step)).toBe(1);
    const caption = await lab.locator(".caption").textContent();
    await button(lab, "Table").click();
    await expect(lab.locator(".position")).toContainText("Entry 1 /");
    await button(lab, "Draw").click();
    await expect(lab.locator(".caption")).toHaveText(caption);
  });

  test("and the walk on show reach a second reader", async ({ page, open }) => {
    const lab = await open("lab=island&size=9&steps=30");
    await button(lab, "Run to 10,000").click();
    await expect(lab.locator(".tally")).toContainText("of 10,000 walks");
    for (let step = 0; step < 5; step++) await button(lab, "Step forward").click();
    await expect(lab.locator(".caption")).toContainText("5 steps");
    const [tally, caption] = await Promise.all(
      [".tally", ".caption"].map((part) => lab.locator(part).textContent()),
    );
    expect(page.url()).toContain("ran=10000&trial=10000");

    const link = page.url();
    await page.goto("about:blank");
    await page.goto(link);
    await expect(lab.locator(".tally")).toHaveText(tally);
    await expect(lab.locator(".caption")).toHaveText(caption);
  });

  test("counts each hand once, through Clear, a change of b and Reload", async ({ page, open }) => {
    const lab = await open("lab=cards&n=2&a=4&b=5");
    const tally = lab.locator(".tally");
    await dealToTheEnd(lab);
    await expect(tally).toContainText("of 101 hands");
    await box(lab, "Lose at (b)").fill("6");
    await expect(tally).toContainText("101 of 101 hands");
    await dealToTheEnd(lab);
    await expect(tally).toContainText("of 102 hands");

    await button(lab, "Step forward").click();
    await button(lab, "Clear").click();
    await expect(tally).toContainText("No hands yet");
    await page.reload();
    await expect(tally).toContainText("No hands yet");
    await dealToTheEnd(lab);
    await expect(tally).toContainText("1 of 1 hand ");
  });

  test("is not run again at length for each new problem, and Undo brings it back", async ({ open }) => {
    const lab = await open("lab=cards&ran=20000");
    await expect(lab.locator(".tally")).toContainText("of 20,000 hands");
    await box(lab, "Stop at (a)").fill("12");
    await expect(lab.locator(".tally")).toContainText("of 100 hands");
    await button(lab, "Undo").click();
    await expect(lab.locator(".tally")).toContainText("of 20,000 hands");
  });
});

test.describe("Undo", () => {
  test("brings back a pasted deck after the slider, by key from a text box", async ({ page, open }) => {
    const lab = await open("lab=cards&a=1&b=10");
    await openMore(lab);
    await box(lab, "Deck").fill("1-9, 10:4");
    await expectChance(lab, 9 / 13);
    await lab.getByRole("slider", { name: "Top card (n) slider" }).click();
    await expect(lab).not.toHaveAttribute("deck");
    await box(lab, "Lose at (b)").press("Control+z");
    await expectChance(lab, 9 / 13);
    await page.keyboard.press("Control+z");
    await expectChance(lab, 9 / 10);
    await page.keyboard.press("Control+Shift+z");
    await expect(box(lab, "Deck")).toHaveValue("1-9, 10:4");
  });

  test("takes a typed number as one step, and each choice as another", async ({ page, open }) => {
    const lab = await open("lab=island&size=3&steps=3&moves=1,0,3;-1,0,1");
    await box(lab, "Steps").selectText();
    await page.keyboard.type("140");
    await openMore(lab);
    await lab.getByLabel("Moves", { exact: true }).selectOption("four");
    await button(lab, "No step limit").click();
    await button(lab, "No step limit").click();
    await expect(box(lab, "Steps")).toHaveValue("140");
    for (let step = 0; step < 3; step++) await button(lab, "Undo").click();
    await expect(lab).toHaveAttribute("moves", "1,0,3;-1,0,1");
    await expect(box(lab, "Steps")).toHaveValue("140");
    await button(lab, "Undo").click();
    await expect(box(lab, "Steps")).toHaveValue("3");
    await expect(button(lab, "Undo")).toHaveAttribute("aria-disabled", "true");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a swipe over a slider, a deck bar or a flag scrolls and changes nothing", async ({ page, open }) => {
    const lab = await open("lab=cards&deck=1-9,10:4");
    await openMore(lab);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const name of ["Top card (n) slider", "Weight of card 3", "Marker b"]) {
      const control = lab.getByRole("slider", { name, exact: true });
      await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const { x, y, width, height } = await control.boundingBox();
      const before = await page.evaluate(() => scrollY);
      const at = (part) => ({ x: x + width * 0.7, y: y + height / 2 + 15 * part });
      await touch("touchStart", at(0));
      for (let part = 1; part <= 8; part++) await touch("touchMove", at(part));
      // A finger lifted while moving flings.
      await page.waitForTimeout(200);
      await touch("touchEnd");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before - 50);
      await expect(lab).toHaveAttribute("deck", "1-9,10:4");
      await expect(button(lab, "Undo")).toHaveAttribute("aria-disabled", "true");
    }
    await lab.getByRole("slider", { name: "Weight of card 3", exact: true }).tap();
    await expect(lab).toHaveAttribute("deck", /3:3/);
  });
});

test.describe("the site", () => {
  test("drops an example's note when its numbers change, but not its view", async ({ page, open }) => {
    const lab = await open("lab=cards&n=6&a=13&b=14");
    await button(lab, "Table").click();
    await expect(page.locator("#example")).toContainText("A die rolled past 12");
    await box(lab, "Stop at (a)").fill("9");
    await expect(page.locator("#example")).toBeEmpty();
  });

  test("leads out of a locked or bare link", async ({ page, open }) => {
    const lab = await open("lab=cards&a=1&b=7&lock=all&figure-only");
    await page.getByRole("link", { name: "Open the full lab" }).click();
    await expect(box(lab, "Stop at (a)")).toBeEnabled();
    await expectChance(lab, 0.6);
    await open("lab=island&lock=steps");
    await page.getByRole("link", { name: "Island", exact: true }).click();
    await expect(box(lab, "Steps")).toBeEnabled();
  });

  test("keeps a lesson's theme and figures through Reload, and PageDown scrolls it", async ({
    page,
    open,
  }) => {
    const figure = await open("lesson=island");
    await page.locator("#theme").click();
    await page.locator("#theme").click();
    await button(figure, "Step forward").click();
    await expect(figure).toHaveAttribute("step", "1");
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press("PageDown");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 200);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(figure).toHaveAttribute("step", "1");
  });

  test("keeps the reader's theme through Back, Forward and then Reload", async ({ page, open }) => {
    await open("lab=island");
    const root = page.locator("html");
    await page.getByRole("link", { name: "Cards", exact: true }).click();
    await page.locator("#theme").click();
    await page.goBack();
    await expect(page.locator("brink-island")).toBeVisible();
    await page.reload();
    await expect(root).toHaveAttribute("data-theme", "light");
    await page.locator("#theme").click();
    await page.goForward();
    await expect(page.locator("brink-cards")).toBeVisible();
    await expect(root).toHaveAttribute("data-theme", "dark");
  });

  test("shares what was edited in the preview, in a frame that holds it", async ({ page, open, host }) => {
    await open("lab=island&size=5&steps=3&view=table&code=python");
    await button(page, "Share").click();
    const dialog = page.getByRole("dialog");
    await box(dialog, "Steps").fill("4");
    await dialog.getByLabel("Only the figure").check();
    await expect(box(dialog, "Link")).toHaveValue(/steps=4.*figure-only/);
    await expect(dialog.locator(".working")).toBeVisible();
    await frames(page);
    await host(`<div style="width: 660px">${await box(dialog, "Iframe").inputValue()}</div>`);
    const frame = page.frameLocator("iframe");
    await expect(frame.locator(".working")).toBeVisible();
    expect(await frame.locator(".scroller").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
});

test.describe("an embedded lab", () => {
  test("keeps a locked start where it was when the island changes", async ({ page, host, script }) => {
    await host(`${script}<brink-island size="3" steps="3" lock="start"></brink-island>`);
    const lab = page.locator("brink-island");
    await box(lab, "Size").fill("5");
    const rows = Array(5).fill(".....");
    await expectChance(lab, deathOn(rows, 1, 1, 3));
    await button(lab, "Paint").click();
    await page.mouse.click(...(await cellPoint(lab, 5, 2, 2)));
    await expectChance(lab, deathOn(rows.with(2, "..~.."), 1, 1, 3));
  });

  test("fills a table, and does not overflow it", async ({ page, host, script }) => {
    await host(
      `${script}<div style="width: 500px"><div style="display: table"><brink-island ${HALF}></brink-island></div></div>`,
    );
    await expect(page.locator(".caption")).not.toBeEmpty();
    expect((await page.locator("brink-island").boundingBox()).width).toBe(500);
  });

  test("takes the clicker from a text box", async ({ page, host, script }) => {
    await host(`${script}<brink-cards presenter></brink-cards>`);
    const lab = page.locator("brink-cards");
    await button(lab, "Inputs").click();
    await openMore(lab);
    await box(lab, "Deck").fill("1-3");
    await expect(button(lab, "Step forward")).toBeEnabled();
    await page.keyboard.press("PageDown");
    await expect(lab).toHaveAttribute("step", "1");
  });

  test("keeps the focus when a control removes itself", async ({ page, host, script }) => {
    await host(`${script}<brink-island size="9" steps="30" view="paths"></brink-island>`);
    const lab = page.locator("brink-island");
    await button(lab, "Show the classic 3 × 3").press("Enter");
    await expect(button(lab, "Show the classic 3 × 3")).toHaveCount(0);
    expect(await focusedIn(lab)).toBe("div");
    await page.keyboard.press("Control+z");
    await expect(lab).toHaveAttribute("size", "9");
  });
});
