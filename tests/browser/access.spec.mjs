import axe from "axe-core";
import { box, button, expect, test, viewsOf } from "./fixtures.mjs";
import { cellCentre, paintedMap } from "./island-helpers.mjs";

const VIEWS = [
  ...viewsOf("island").map((view) => `lab=island&size=3&steps=3&step=3&code&view=${view}`),
  ...viewsOf("cards").map((view) => `lab=cards&step=2&code&view=${view}`),
];
const STATES = [
  "",
  "lab=island&size=0",
  "lab=cards&quiz&view=table",
  "lab=island&size=3&steps=3&view=paths&step=6&presenter",
  "lab=cards&n=3&a=5&b=7&view=tree&method=memo&step=9",
  "lab=cards&deck=1-9,10:4&ace=soft&view=table&fractions",
  "lab=cards&n=4&a=6&replace=no&ask=draws&view=table",
];
const LESSONS = ["lesson=island", "lesson=cards"];

/** The light theme gets every rule. The dark one differs only in its colours, so it gets the rules on those. */
async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, options] of [
    ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
    ["light", { rules: { "target-size": { enabled: true } } }],
  ]) {
    await page.emulateMedia({ colorScheme });
    const listed = await page.evaluate(async (chosen) => {
      const results = await window.axe.run({ ...chosen, resultTypes: ["violations"] });
      return results.violations.map(
        ({ id, nodes: [node] }) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`,
      );
    }, options);
    found.push(...listed.map((violation) => `${colorScheme} ${violation}`));
  }
  return found;
}

async function openDrawn(open, link) {
  const lab = await open(link);
  await expect(lab.locator(".figure > :not(.waiting)").first()).toBeVisible();
  return lab;
}

test.describe("axe, in both themes", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  for (const link of [...VIEWS, ...STATES, ...LESSONS]) {
    test(link, async ({ open, page }) => {
      await openDrawn(open, link);
      expect(await violations(page)).toEqual([]);
    });
  }

  test("an exercise with its report, practice, a worksheet and a student's sheet", async ({ page, site }) => {
    for (const [query, ...presses] of [
      ["exercise=island", "Give me a hint", "Run"],
      ["exercise=cards&language=java"],
      ["practice", "Hint", "Show the working"],
      ["worksheet&seed=1", "Next sheet"],
      ["sheet=1&seed=1&kinds=which-mistake,real-deck"],
    ]) {
      await page.goto(`${site}?${query}`);
      for (const name of presses) await button(page, name).click();
      await page.locator(".report, .route, .card, .paper").first().waitFor();
      expect(await violations(page), query).toEqual([]);
    }
  });

  test("dialogs, brushes, further inputs and the slides", async ({ open, page }) => {
    for (const link of ["lab=cards", "lab=island&moves=1,0,2;0,1,1&map=SF/HG&edge=left:wall"]) {
      const lab = await openDrawn(open, link);
      await lab.getByText("More", { exact: true }).click();
      if (link.includes("island")) await button(lab, "Paint").click();
      expect(await violations(page)).toEqual([]);
    }
    for (const name of ["Learn", "Teach", "Data", "Share"]) {
      await button(page, name).click();
      expect(await violations(page), name).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await openDrawn(open, "lecture=cards");
    expect(await violations(page), "presenting slides").toEqual([]);
    await page.keyboard.press("Escape");
    expect(await violations(page), "editing slides").toEqual([]);
  });
});

const pressAll = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const spoken = (lab) => lab.locator("p[role=status]");

test("the start is moved and terrain painted from the keyboard", async ({ open, page }) => {
  const lab = await openDrawn(open, "lab=island&size=3");
  await lab.getByRole("application").focus();
  await pressAll(page, "ArrowLeft", "Enter");
  await expect(box(lab, "x")).toHaveValue("0");
  await button(lab, "Paint").press("Enter");
  await pressAll(page, "Tab", "ArrowUp", "Space", "Shift+ArrowRight");
  await expect.poll(() => paintedMap(lab)).toEqual(["~~.", "...", "..."]);
  await expect(spoken(lab)).toContainText("(1, 0): water.");
  await pressAll(page, "Control+z");
  await expect.poll(() => paintedMap(lab)).toEqual(["~..", "...", "..."]);
});

test("arrow keys walk both tables, and each derivation is announced", async ({ open, page }) => {
  let lab = await openDrawn(open, "lab=island&size=3&view=table&step=2&fractions");
  await lab.getByRole("grid").focus();
  await pressAll(page, "ArrowUp", "ArrowLeft");
  await expect(spoken(lab)).toContainText("Cell (0, 0) is 1/4 × (1/4 + 1/4) = 1/8.");
  lab = await openDrawn(open, "lab=cards&view=table&step=1");
  await lab.getByRole("listbox").focus();
  await pressAll(page, "ArrowLeft");
  await expect(spoken(lab)).toContainText("p(15) = (0.4 + 1 + 1 + 1 + 1 + 0 + 0 + 0 + 0 + 0) / 10 = 0.44");
});

test("the tree, the paths and the markers work from the keyboard", async ({ open, page }) => {
  let lab = await openDrawn(open, "lab=cards&view=tree");
  await lab.getByRole("tree").focus();
  await pressAll(page, "ArrowDown", "ArrowRight", "Enter");
  await expect(lab.getByRole("treeitem")).toHaveCount(41);
  await expect(spoken(lab)).toContainText("From 2 the function tries every card");
  lab = await openDrawn(open, "lab=island&size=3&steps=3&view=paths&step=6");
  await lab.getByRole("application").press("ArrowDown");
  await expect(spoken(lab)).toContainText(
    "“up, up” falls in at step 2: 1.92% of the count, but a chance of 1/16",
  );
  lab = await openDrawn(open, "lab=cards");
  await lab.getByRole("slider", { name: "Marker a" }).press("ArrowLeft");
  await expect(box(lab, "Stop at (a)")).toHaveValue("16");
});

test("an animation is announced when it ends, not at every step", async ({ open }) => {
  const lab = await openDrawn(open, "lab=island&size=9&steps=20&walkers=100");
  await expect(lab.locator(".tally")).toContainText("of 100 walks");
  await spoken(lab).evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      characterData: true,
      subtree: true,
    });
  });
  await lab.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await button(lab, "Play").click();
  await expect(spoken(lab)).toContainText("After 20 steps");
  expect((await lab.evaluate(() => window.heard)).length).toBeLessThanOrEqual(3);
});

test("autoplay starts, except under reduced motion", async ({ open, page }) => {
  await expect(button(await open("lab=island&autoplay&steps=100"), "Pause")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const lab = await open("lab=island&autoplay&steps=100");
  await expect(lab.locator(".position")).toHaveText("Step 0 / 100");
  await expect(button(lab, "Play")).toBeEnabled();
});

test("presenter mode gives the screen to the figure, and follows a clicker", async ({ open, page }) => {
  const lab = await openDrawn(open, "lab=island");
  await expect(button(lab, "Play")).toBeEnabled();
  await button(page, "Present").click();
  await expect(box(lab, "Steps")).toBeHidden();
  await expect(lab.locator(".question")).toContainText("63.11%");
  expect((await lab.locator(".figure").boundingBox()).width).toBeGreaterThan(1200);
  await pressAll(page, "PageDown", "PageDown", "PageDown", "PageUp");
  await expect(lab.locator(".position")).toHaveText("Step 2 / 10");
  await expect(button(lab, "Play")).toBeInViewport({ ratio: 1 });
  await button(lab, "Inputs").click();
  await expect(box(lab, "Steps")).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("nothing scrolls sideways or is cut off", async ({ open, page }) => {
    for (const link of [
      ...VIEWS,
      ...STATES,
      ...LESSONS,
      "lab=cards&n=1e6&a=1000000000000000&b=1000000000300000",
    ]) {
      const lab = await openDrawn(open, link);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(320);
      const rights = await lab
        .locator("button, input, select")
        .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().right));
      expect(Math.max(...rights), link).toBeLessThanOrEqual(320);
    }
  });

  test("the fullest toolbar fits every width of phone and tablet", async ({ open, page }) => {
    await openDrawn(open, "lab=island&view=table");
    for (let width = 320; width <= 700; width += 20) {
      await page.setViewportSize({ width, height: 640 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test("a swipe scrolls the page, until a brush is picked up and it paints", async ({ open, page }) => {
    const lab = await openDrawn(open, "lab=island&size=5");
    const devtools = await page.context().newCDPSession(page);
    async function swipeUpColumnZero() {
      const [[x, from], [, to]] = [await cellCentre(lab, 5, 0, 4), await cellCentre(lab, 5, 0, 0)];
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: from }] });
      for (let part = 1; part <= 8; part++) {
        await devtools.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: from + ((to - from) * part) / 8 }],
        });
      }
      // A finger lifted while moving flings, and Chromium spends the next tap on stopping the fling.
      await page.waitForTimeout(200);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await button(lab, "Paint").tap();
    await swipeUpColumnZero();
    await expect.poll(() => paintedMap(lab)).toEqual(Array(5).fill("~...."));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await button(lab, "Undo").tap();
    await expect.poll(() => paintedMap(lab)).toBeUndefined();
    await button(lab, "Paint").tap();
    await swipeUpColumnZero();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await paintedMap(lab)).toBeUndefined();
  });
});
