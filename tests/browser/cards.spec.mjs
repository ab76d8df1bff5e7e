import { box, button, expect, test } from "./fixtures.mjs";

async function dragBy(page, handle, dx, dy) {
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 });
  await page.mouse.up();
}

test("cards are drawn one at a time until the sum reaches a, and the hand joins the count", async ({
  open,
}) => {
  const lab = await open("lab=cards&n=10&a=17&b=21");
  await expect(lab.locator(".answer")).toContainText("0.629285334");
  await expect(lab.locator(".tally")).toContainText("of 100 hands");
  const winsBefore = Number.parseInt(await lab.locator(".tally").innerText(), 10);
  let sum = 0;
  for (let drawn = 1; sum < 17; drawn++) {
    await button(lab, "Step forward").click();
    await expect(lab.locator(".dealt")).toHaveCount(drawn);
    await expect(lab.locator(".position"), "the hand's length is not given away").toHaveText(`Card ${drawn}`);
    sum += Number(await lab.locator(".dealt .value").last().textContent());
    await expect(lab.locator(".total")).toHaveText(String(sum));
  }
  await expect(lab.locator(".caption")).toContainText(sum < 21 ? "it wins" : "it loses");
  await expect(lab.locator(".tally")).toContainText(`${winsBefore + Number(sum < 21)} of 101 hands`);
  await button(lab, "Deal").click();
  await expect(lab.locator(".tally")).toContainText("of 102 hands");
});

test("the histogram grows against the exact distribution", async ({ open }) => {
  const lab = await open("lab=cards&n=3&a=3&b=4");
  await button(lab, "Run to 10,000").click();
  await expect(lab.locator(".tally")).toContainText("of 10,000 hands");
  await button(lab, "Data").click();
  const rows = (await lab.locator("#csv").inputValue())
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split(","));
  [16 / 27, 7 / 27, 4 / 27].forEach((chance, index) => {
    expect(Number(rows[index][3])).toBeCloseTo(chance, 12);
    expect(Math.abs(rows[index][4] / 10_000 - chance)).toBeLessThan(0.02);
  });
});

test("the b marker and the deck's bars can be dragged", async ({ open, page }) => {
  const lab = await open("lab=cards&n=10&a=17&b=21");
  const [a, b] = await Promise.all(
    ["a", "b"].map((name) => lab.getByRole("slider", { name: `Marker ${name}` }).boundingBox()),
  );
  await dragBy(page, lab.getByRole("slider", { name: "Marker b" }), (b.x - a.x - a.width) / 4, 0);
  await expect(box(lab, "Lose at (b)")).toHaveValue("22");
  await expect(lab.locator(".decimal")).toHaveText("0.732777787");

  await lab.getByText("More", { exact: true }).click();
  const tens = lab.getByRole("slider", { name: "Weight of card 10" });
  await dragBy(page, tens, 0, -(await tens.boundingBox()).height / 6);
  await expect(box(lab, "Deck")).toHaveValue("1-9, 10:4");
});

test("the table fills from the right and derives the constant-time step", async ({ open }) => {
  const lab = await open("lab=cards&view=table&step=0");
  await button(lab, "Step forward").click();
  await expect(lab.locator(".working")).toHaveText(
    "p(16) = (1 + 1 + 1 + 1 + 0 + 0 + 0 + 0 + 0 + 0) / 10 = 0.4",
  );
  await button(lab, "Step forward").click();
  await expect(lab.locator(".cancelling")).toHaveCount(0);
  await button(lab, "Algebra").click();
  await expect(lab.locator(".cancelling s")).toHaveText(["p(17) + … + p(25)", "p(17) + … + p(25)"]);
  await expect(lab.locator(".formula").last()).toHaveText("= (11 × 0.4 − 0) / 10 = 0.44");
  await expect(lab.locator(".bar.source")).toHaveCount(10);
  await lab.getByRole("slider", { name: "Entry" }).fill("17");
  await expect(lab.locator(".caption")).toContainText("62.93%, and that is where the game starts");
});

test("the tree counts each method's calls, and opens and closes on demand", async ({ open }) => {
  const lab = await open("lab=cards&view=tree");
  await expect(lab.getByRole("group", { name: "Method" }).getByRole("button")).toHaveText([
    /653,441 calls/,
    /63 calls/,
    /171 calls/,
  ]);
  const calls = lab.getByRole("treeitem");
  await expect(calls).toHaveCount(31);
  const folded = lab.locator('[aria-level="2"]:has(title:text-matches("^Sum 10")) rect');
  await folded.click();
  await expect(calls).toHaveCount(41);
  await expect(lab.locator(".caption")).toContainText("after 641 calls");
  await folded.click();
  await expect(calls).toHaveCount(31);
  await lab.getByRole("button", { name: /^Memo/ }).click();
  await expect(calls).toHaveCount(171);
  await expect(lab.locator(".call.open")).toHaveCount(17);
});

test("pointing at a call lights all that ask the same", async ({ open }) => {
  const lab = await open("lab=cards&view=tree&n=2&a=4&b=5");
  await lab.locator('[aria-level="3"]:has(title:text-matches("^Sum 3")) rect').first().hover();
  // 3 is reached by 1 + 1 + 1, by 1 + 2 and by 2 + 1. From there one card of two wins.
  await expect(lab.locator(".call.lit .sum")).toHaveText(["3", "3", "3"]);
  await expect(lab.locator(".call.lit .returned")).toHaveText([".5", ".5", ".5"]);
});

test("the memo fills as calls return, and becomes the table", async ({ open }) => {
  const lab = await open("lab=cards&view=tree&n=2&a=3&b=4&method=memo");
  const stored = lab.locator(".memo-entry.stored .memo-value");
  // The calls are 0, 1, 2, 3, 4, 3 and 2. Sum 2 returns after the fifth, and each lower sum after one more.
  for (const [step, values] of [
    [3, []],
    [4, [".5"]],
    [5, [".75", ".5"]],
    [6, [".625", ".75", ".5"]],
  ]) {
    await lab.getByRole("slider", { name: "Call" }).fill(String(step));
    await expect(stored).toHaveText(values);
  }
  await button(lab, "Step forward").click();
  await button(lab, "Open the table").click();
  await expect(lab).toHaveAttribute("view", "table");
});

test("the tree pans and zooms, and is not blank for a game that would take for ever", async ({
  open,
  page,
}) => {
  const lab = await open("lab=cards&view=tree&a=100&b=104");
  await expect(lab.locator(".caption")).toContainText("years at a billion a second");
  const root = lab.getByRole("treeitem").first().locator("rect");
  const before = await root.boundingBox();
  await dragBy(page, lab.getByRole("tree"), -50, 30);
  await expect.poll(async () => Math.round((await root.boundingBox()).x - before.x)).toBe(-50);
  await button(lab, "Zoom in").click();
  await expect.poll(async () => (await root.boundingBox()).width / before.width).toBeCloseTo(1.4, 1);
  await box(lab, "Stop at (a)").fill("10^15");
  await expect(lab.getByRole("button", { name: /^Recursion over/ })).toBeVisible();
  await expect(lab.getByRole("treeitem")).toHaveCount(31);
});

test("Ctrl with the wheel zooms the tree about the pointer, and the plain wheel does not", async ({
  open,
  page,
}) => {
  const lab = await open("lab=cards&view=tree");
  const root = lab.getByRole("treeitem").first().locator("rect");
  await root.hover();
  const before = await root.boundingBox();
  await page.mouse.wheel(0, -25);
  await page.keyboard.down("Control");
  // Fifty pixels of the wheel double the scale.
  await page.mouse.wheel(0, -50);
  await expect.poll(async () => (await root.boundingBox()).width / before.width).toBeCloseTo(2, 1);
  const after = await root.boundingBox();
  expect(Math.abs(after.x + after.width / 2 - (before.x + before.width / 2))).toBeLessThan(2);
});

test("a drag from a call pans the tree, past its edge too, and does not open the call", async ({
  open,
  page,
}) => {
  const lab = await open("lab=cards&view=tree");
  const folded = lab.locator('[aria-level="2"]:has(title:text-matches("^Sum 10")) rect');
  const before = await folded.boundingBox();
  await dragBy(page, folded, -40, 0);
  await dragBy(page, lab.getByRole("tree"), 0, -300);
  await page.mouse.move(300, 400);
  await expect.poll(async () => Math.round((await folded.boundingBox()).y - before.y)).toBe(-300);
  expect(Math.round((await folded.boundingBox()).x - before.x)).toBe(-40);
  await expect(lab.getByRole("treeitem")).toHaveCount(31);
  await button(lab, "Fit").click();
  await folded.click();
  await expect(lab.getByRole("treeitem")).toHaveCount(41);
});

test("the tree pans to keep the chosen call in view", async ({ open, page }) => {
  const lab = await open("lab=cards&view=tree");
  for (let zooms = 0; zooms < 3; zooms++) await button(lab, "Zoom in").click();
  const last = lab.getByRole("treeitem").last().locator("rect");
  await expect(last).not.toBeInViewport();
  await lab.getByRole("tree").focus();
  await page.keyboard.press("ArrowDown");
  for (let card = 1; card < 10; card++) await page.keyboard.press("ArrowRight");
  await expect(lab.locator("#chosen")).toHaveAccessibleName(/^Sum 10/);
  await expect(last).toBeInViewport();
});

test("a link to a deep call opens with that call in view", async ({ open }) => {
  const lab = await open("lab=cards&view=tree&method=window-recursion&step=16");
  await expect(lab.locator(".caption")).toContainText("From 16");
  await expect(lab.locator("#chosen rect")).toBeInViewport();
});

test("the last label of a huge axis is not cut off", async ({ open }) => {
  const lab = await open("lab=cards&n=100000&a=1000000000&b=1000030000");
  await expect(lab.locator(".picture text", { hasText: /^a\+/ }).last()).toBeInViewport({ ratio: 1 });
});

test("a view that does not apply says why and offers one that does", async ({ open }) => {
  let lab = await open("lab=cards&view=tree&method=window-recursion&deck=2,3");
  await expect(lab.locator(".notice")).toContainText("needs cards 1..n");
  await button(lab, "Use the memo instead").click();
  await expect(lab.getByRole("tree")).toBeVisible();
  lab = await open("lab=cards&view=table&n=5000");
  await button(lab, "Show the table for cards 1 to 10").click();
  await expect(lab.getByRole("listbox").getByRole("option")).toHaveCount(27);
});

test("the curve settles to its limit, or says that it has none", async ({ open }) => {
  // Four winning overshoots of ten: (10 + 9 + 8 + 7) / 55.
  await expect((await open("lab=cards&view=curve")).locator(".caption")).toContainText(
    "is 62.93%; as a grows it settles to 61.82%",
  );
  await expect((await open("lab=cards&view=curve&deck=2,4&a=9&b=11")).locator(".caption")).toContainText(
    "need not settle",
  );
});

test("the code follows the step, in each language", async ({ open }) => {
  const lab = await open("lab=cards&view=tree&n=2&a=2&b=3&method=recursion");
  await button(lab, "Code").click();
  const current = lab.locator(".line[aria-current]");
  await expect(current).toHaveText(/total \+= p\(s \+ card\)\s*$/);
  await lab.getByRole("slider", { name: "Call" }).fill("2");
  await button(lab, "C++").click();
  await expect(current).toHaveText(/return s < b \? 1 : 0;\s*$/);
  await expect(lab.locator(".cost")).toContainText("Time exponential");
});

test("the curve says when a win is certain, and when the game is off its chart", async ({ open }) => {
  const certain = await open("lab=cards&deck=1-9,10:4&b=40&view=curve");
  await expect(certain.locator(".caption")).toContainText("winning is 100%; as a grows it settles to 100%");
  const stopped = await open("lab=cards&hand=10,10&view=curve");
  await expect(stopped.locator(".notes")).toContainText("Your a = 17 lies to the left");
});

test("the tree shows that it can be dragged", async ({ open }) => {
  const lab = await open("lab=cards&view=tree");
  await expect(lab.getByRole("tree")).toHaveCSS("cursor", "grab");
});

test("the table's quiz asks for the chance of losing, and keeps it hidden after a wrong guess", async ({
  open,
}) => {
  // The first entry is a 16 that holds an ace, and the second a 16 that does not.
  const lab = await open("lab=cards&deck=1-9,10:4&a=17&b=22&hand=6&ace=soft&ask=lose&quiz&view=table&step=2");
  const guess = box(lab, "What is q(16)?");
  await guess.fill("5/13");
  await guess.press("Enter");
  await expect(lab.locator(".notes .verdict")).toContainText("the opposite of what is asked");
  await expect(lab.locator("#chosen .chance")).toHaveText("?");
  // Of thirteen ranks, 6 to 9 and the four tens bust a 16.
  await guess.fill("8/13");
  await guess.press("Enter");
  await expect(lab.locator("#chosen .chance")).toHaveText(/^\.6(2|15)/);
});

test("opened branches come back with the link", async ({ open, page }) => {
  const lab = await open("lab=cards&view=tree");
  await lab.locator('[aria-level="2"]:has(title:text-matches("^Sum 10")) rect').click();
  await expect(page).toHaveURL(/open=0_0\.0\.0--\.9/);
  await page.reload();
  await expect(lab.getByRole("treeitem")).toHaveCount(41);
});

test("a simulated bar that is taller than the chart is marked", async ({ open }) => {
  // A hundred hands over a hundred sums: some sum comes up far more often than its chance.
  const lab = await open("lab=cards&n=100&a=1&b=50");
  await expect(lab.locator(".overflow").first()).toContainText("off the top of the chart");
  await expect((await open("lab=cards&n=1&a=3&b=4")).locator(".overflow")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true });

  test("a vertical swipe over the tree scrolls the page, and a sideways one pans", async ({ open, page }) => {
    const lab = await open("lab=cards&view=tree");
    const tree = lab.getByRole("tree");
    await tree.scrollIntoViewIfNeeded();
    const session = await page.context().newCDPSession(page);
    async function swipe(dx, dy) {
      const { x, y, width, height } = await tree.boundingBox();
      const at = (share) => [{ x: x + width / 2 + share * dx, y: y + height / 2 + share * dy }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const share of [0.25, 0.5, 0.75, 1])
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const camera = tree.locator(".pannable > g");
    const framed = await camera.getAttribute("transform");
    await swipe(-100, 0);
    await expect(camera).not.toHaveAttribute("transform", framed);
    const [panned, top] = [await camera.getAttribute("transform"), (await tree.boundingBox()).y];
    await swipe(0, -100);
    await expect.poll(async () => (await tree.boundingBox()).y).toBeLessThan(top - 30);
    await expect(camera).toHaveAttribute("transform", panned);
  });

  test("a pinch zooms the tree and not the page, and a tap then chooses a call", async ({ open, page }) => {
    const lab = await open("lab=cards&view=tree");
    await lab.getByRole("tree").scrollIntoViewIfNeeded();
    const call = lab.getByRole("treeitem").nth(1);
    const before = await call.locator("rect").boundingBox();
    const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const fingers = (gap) => [-1, 1].map((side, id) => ({ id, x, y: y + (side * gap) / 2 }));
    await touch("touchStart", fingers(60));
    for (const gap of [80, 100, 120]) await touch("touchMove", fingers(gap));
    await touch("touchEnd", []);
    await expect
      .poll(async () => (await call.locator("rect").boundingBox()).width / before.width)
      .toBeCloseTo(2, 1);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await page.touchscreen.tap(x, y);
    await expect(call).toHaveAttribute("aria-selected", "true");
  });
});
