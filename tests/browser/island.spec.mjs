import { box, button, expect, resultOf, test } from "./fixtures.mjs";
import { cellCentre, paintedMap } from "./island-helpers.mjs";

test("the bare site opens on a moving crowd and an invitation, and any guess shows the answer", async ({
  open,
  page,
}) => {
  const lab = await open("");
  await expect(button(lab, "Pause")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "Start here" })).toHaveAttribute("href", "?lesson=island");
  await expect(lab.locator(".lab")).not.toContainText(/63\.1|Simulation/);
  await lab.locator(".answer").getByRole("textbox").fill("10%");
  await button(lab, "Check").click();
  await expect(lab.locator(".answer")).toContainText(/too low.*63\.11%/s);
  await box(lab, "Steps").fill("3");
  await expect(lab.locator(".percent")).toHaveText("6.25%");
  await expect(lab.locator(".guess")).toHaveCount(0);
});

test("a lab's first screen has the question, picture, answer and Play without scrolling", async ({
  open,
}) => {
  const lab = await open("lab=island");
  await expect(lab.locator(".answer")).toContainText("63.11%");
  await expect(lab.locator(".answer")).toContainText("82715/131072");
  await expect(lab.locator(".sample")).toContainText(/\d+ of 100 walks fell in\s*95% interval/);
  for (const part of [
    lab.locator(".question"),
    lab.locator("canvas"),
    lab.locator(".answer"),
    button(lab, "Play"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("the answer follows the inputs, however they are typed", async ({ open }) => {
  const lab = await open("lab=island");
  await box(lab, "Size").fill(" ３ ");
  await box(lab, "Steps").fill("3e0");
  await expect(lab.locator(".fraction")).toHaveText("exactly 1/2");
  await box(lab, "Steps").fill("∞");
  await expect(lab.locator(".percent")).toHaveText("100%");
  // From the centre of a 3 × 3 island: m = 1 + e, e = 1 + m/4 + c/2 and c = 1 + e/2 give m = 4.5.
  await expect(lab.locator(".details")).toContainText("4.5");
});

test("a bad entry is kept, explained beside its field, and leaves no answer showing", async ({ open }) => {
  const lab = await open("lab=island&size=5");
  await box(lab, "x").fill("5");
  await expect(lab.locator(".pair .message")).toContainText("Cells count from 0");
  await expect(box(lab, "x")).toHaveValue("5");
  await expect(lab.locator(".percent")).toHaveCount(0);
  expect(await lab.evaluate(({ result, error }) => [result, error.code, error.field])).toEqual([
    undefined,
    "invalid",
    "x",
  ]);
  await box(lab, "x").fill("2");
  await expect(lab.locator(".percent")).toHaveText("63.11%");
});

test("attributes may change at any time, and events report each outcome", async ({ open }) => {
  const lab = await open("lab=island&map=..%2F..");
  const outcomes = await lab.evaluate(async (element) => {
    const next = (type) =>
      new Promise((resolve) =>
        document.addEventListener(type, ({ detail }) => resolve(detail), { once: true }),
      );
    element.setAttribute("size", "3");
    element.setAttribute("steps", "3");
    const atOnce = element.result;
    const { death } = await next("brink-result");
    element.setAttribute("steps", "-1");
    return [atOnce, death, (await next("brink-error")).field];
  });
  expect(outcomes).toEqual([undefined, 0.5, "steps"]);
});

test("clicking a cell moves the start", async ({ open, page }) => {
  const lab = await open("lab=island&size=5&steps=1");
  await page.mouse.click(...(await cellCentre(lab, 5, 4, 0)));
  await expect(lab.locator(".fraction")).toHaveText("exactly 1/2");
  await expect(box(lab, "x")).toHaveValue("4");
});

test("a played crowd joins the simulation with the very deaths that were seen", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=3&walkers=100");
  await expect(lab.locator(".tally")).toContainText("of 100 walks");
  const before = Number.parseInt(await lab.locator(".tally").innerText(), 10);
  await button(lab, "Play").click();
  await expect(lab.locator(".caption")).toContainText(
    /After 3 steps, \d+ of 100 walkers have fallen in; the exact chance is 50%/,
  );
  const seen = Number((await lab.locator(".caption").innerText()).match(/(\d+) of/)[1]);
  await expect(lab.locator(".tally")).toContainText(`${before + seen} of 200 walks`);
  await button(lab, "Run to 10,000").click();
  await expect(lab.locator(".tally")).toContainText("of 10,000 walks");
  expect(Math.abs(Number.parseFloat(await lab.locator(".estimate").innerText()) - 50)).toBeLessThan(2);
});

test("the heat map holds the exact spread at the scrubber's step", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=3");
  await lab.getByRole("slider", { name: "Step", exact: true }).fill("2");
  await expect(lab.locator(".drained")).toHaveText("25%");
  await button(lab, "Data").click();
  await expect(lab.locator("#csv")).toHaveValue(
    /chance of falling in within 2 steps.*\s+0,0,0.125,0.25.*\s+2,0,0.125,0.25.*\s+1,1,0.25,0.25.*\s+0,2,0.125,0.25.*\s+2,2,0.125,0.25.*\s+$/,
  );
});

test("the bar under the island is filled as far as the asked chance", async ({ open }) => {
  // From the middle of 3 × 3, 4 of the 16 two-step walks go straight out.
  for (const [ask, chance] of Object.entries({ death: 0.25, survival: 0.75 })) {
    const lab = await open(`lab=island&size=3&steps=3&step=2&ask=${ask}`);
    await expect(lab.locator(".drained")).toHaveText(`${100 * chance}%`);
    const filled = await lab.locator(".drain").evaluate((bar) => {
      const coloured = [...bar.children].filter(
        (part) => getComputedStyle(part).backgroundColor !== "rgba(0, 0, 0, 0)",
      );
      return coloured.reduce((sum, part) => sum + part.offsetWidth, 0) / bar.offsetWidth;
    });
    expect(filled).toBeCloseTo(chance, 1);
  }
});

test("a stroke is painted, undone in one step, redone, and kept through a resize", async ({ open, page }) => {
  const lab = await open("lab=island&size=5");
  await button(lab, "Paint").click();
  await button(lab, "Rock").click();
  await page.mouse.move(...(await cellCentre(lab, 5, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellCentre(lab, 5, 4, 0)), { steps: 2 });
  await page.mouse.up();
  await expect.poll(() => paintedMap(lab)).toEqual(["#####", ".....", ".....", ".....", "....."]);
  await button(lab, "Undo").click();
  await expect(lab.locator(".percent")).toHaveText("63.11%");
  await button(lab, "Redo").click();
  await box(lab, "Size").fill("3");
  await box(lab, "Size").fill("6");
  await expect.poll(async () => (await paintedMap(lab))[0]).toBe("#####.");
});

test("a walker who can be trapped is reported as such", async ({ open }) => {
  const lab = await open("lab=island&map=.%23&x=0&y=0&steps=inf&moves=1,0,1");
  await expect(lab.locator(".details")).toContainText(
    /Trapped for ever\s*100%\s*Mean steps taken\s*infinite/,
  );
});

test("tiny chances keep their digits, and too tiny ones are never called 0", async ({ open }) => {
  await expect((await open("lab=island&size=1000&x=529&y=700&steps=509")).locator(".decimal")).toHaveText(
    "5.21350598 × 10⁻⁸⁴",
  );
  await expect((await open("lab=island&size=4001&steps=2001")).locator(".decimal")).toHaveText(
    "less than 10⁻³⁰⁰",
  );
  await expect((await open("lab=island&size=4001&steps=2000")).locator(".decimal")).toHaveText("0");
});

test("long work shows progress and stops, and work past a limit is refused with what fits", async ({
  page,
  site,
}) => {
  await page.goto(`${site}index.html?lab=island&size=1000&steps=19000&moves=king`);
  const lab = page.locator("#content brink-island");
  await expect(lab.getByRole("progressbar", { name: "Solving" })).toBeVisible();
  await button(lab.locator(".answer"), "Stop").click();
  await expect(lab.locator(".answer")).toContainText("Stopped");
  await box(lab, "Steps").fill("10^9");
  await expect(lab.locator(".field .message")).toContainText("20,000 steps would fit");
  await box(lab, "Steps").fill("1");
  await expect.poll(() => resultOf(lab)).toMatchObject({ death: 0 });
});

test("the table writes out a chosen cell, and its two directions agree", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=3&view=table&step=3&fractions");
  await expect(lab.locator(".caption")).toHaveText(
    "The sea held 1/4 and takes in 1/4. The total is the chance of falling in within 3 steps, 1/2, and the backward table agrees: its start reads 1/2.",
  );
  await lab.getByRole("grid").locator("tr").nth(2).locator("td").nth(2).click();
  await expect(lab.locator(".working")).toHaveText("Cell (1, 0) is 1/4 × (1/8 + 1/8 + 1/4) = 1/8.");
  await expect(lab.locator(".source")).toHaveCount(3);
  await button(lab, "Backward").click();
  await button(lab, "Fractions").click();
  await expect(lab.locator(".working")).toHaveText(
    "Cell (1, 0) is 1/4 × (1 + 0.625 + 0.625 + 0.25) = 0.625.",
  );
});

test("a table never rounds an uncertain cell to 1", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=400&view=table&direction=backward&step=400");
  await expect(lab.locator("#chosen")).toHaveText(/^>\.99+$/);
  await expect(lab.getByRole("grid").locator(".water").first()).toHaveText("water 1");
});

test("a huge table says that it shows a part", async ({ open }) => {
  const lab = await open("lab=island&size=1e6&steps=1e15&view=table&x=0&y=0&direction=backward&step=1");
  await expect(lab.locator(".figure .hint")).toContainText("Only a part fits");
  await expect(lab.locator(".working")).toHaveText("Cell (0, 0) is 1/4 × (1 + 1 + 0 + 0) = 0.5.");
});

test("the paths view counts 20 of 52, doubts it, and waits to be asked for the true 1/2", async ({
  open,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const lab = await open("lab=island&view=paths");
  await button(lab, "Show the classic 3 × 3").click();
  await expect(lab.locator(".caption")).toContainText("20 paths have fallen in and 32 are still on land");
  await expect(lab.locator(".tile")).toHaveCount(52);
  const widestOverNarrowest = async () => {
    const bands = lab.locator("rect.branch.water");
    const widths = await bands.evaluateAll((all) => all.map((band) => band.width.baseVal.value));
    return Math.max(...widths) / Math.min(...widths);
  };
  await lab.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await button(lab, "Play").click();
  await expect(lab.locator(".caption")).toContainText(/of 2,000 walks.*38\.46% lies outside/);
  await expect(button(lab, "Play")).toBeVisible();
  await expect(lab.locator(".verdict-label").first()).toContainText("20 of 52 = 5/13 ≈ 38.46%");
  await expect(lab.locator(".percent, .verdict-label.exact")).toHaveCount(0);
  expect(await widestOverNarrowest()).toBeCloseTo(1, 4);

  await button(lab, "Step forward").click();
  await expect(lab.locator(".verdict-label.exact")).toContainText("1/2 = 50%");
  await expect(lab.locator(".percent")).toHaveText("50%");
  expect(await widestOverNarrowest()).toBeCloseTo(4, 4);
});

test("the paths view stays at its part of the story as the steps grow", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=3&view=paths&step=6");
  await lab.getByRole("application").press("ArrowDown");
  await expect(lab).toHaveAttribute("path", /^\d+$/);
  await expect(lab.locator(".caption")).toContainText("The path");
  await box(lab, "Steps").fill("4");
  // Half of the walkers are left after 3 steps, each beside the sea, and a quarter of those fall in.
  await expect(lab.locator(".verdict-label.exact")).toContainText("5/8 = 62.5%");
});

test("a table cell is kept in the link, and stays hidden after a wrong guess", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=6&view=table&quiz&cell=0,0");
  const guess = lab.getByLabel("What goes in (0, 0)?");
  await guess.fill("1/3");
  await guess.press("Enter");
  await expect(lab.locator("#chosen")).toHaveText("?");
  await guess.fill("1/8");
  await guess.press("Enter");
  await expect(lab.locator("#chosen")).toHaveText(".125");
  await lab.getByRole("grid").press("ArrowRight");
  await expect(lab).toHaveAttribute("cell", "1,0");
});

test("the curve has death and the wrong ratio at each step", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=6&view=curve&step=3");
  await button(lab, "Count paths").click();
  await expect(lab.locator(".caption")).toHaveText(
    "Within 3 steps the chance of falling in is 50%. Counting paths would say 38.46%.",
  );
  await button(lab, "Step back").click();
  await expect(lab.locator(".caption")).toContainText("is 25%. Counting paths would say 25%");
});

test("a crowd just under and at its limit walks, and one just over is refused", async ({ open }) => {
  const lab = await open("lab=island&size=5&steps=10&step=10");
  const setCrowd = (count) => lab.evaluate((element, text) => element.setAttribute("walkers", text), count);
  for (const count of ["99,999", "100,000"]) {
    await setCrowd(count);
    await expect(lab.locator(".caption")).toContainText(`of ${count} walkers have fallen in`);
  }
  await setCrowd("100,001");
  await expect(lab.locator(".notice")).toHaveText("walkers can be at most 100,000.");
  expect((await resultOf(lab)).death).toBeGreaterThan(0.5);
});

test("a question about paths is answered with their number, whatever the moves", async ({ open }) => {
  // From a corner of 2 × 2, 5 king moves lead off and 3 lead to another corner: 5 + 3 × 5.
  const lab = await open("lab=island&size=2&steps=2&moves=king&ask=leetcode-576");
  await expect(lab.locator(".question")).toContainText("How many paths");
  await expect(lab.locator(".own-terms")).toContainText("= 20");
  await button(lab, "No step limit").click();
  await expect(lab.locator(".question")).toContainText("chance of ever falling in");
  await expect(lab.locator(".own-terms")).toHaveCount(0);
});

test("the table's working is centred under its layers", async ({ open }) => {
  const lab = await open("lab=island&view=table");
  await expect(lab.locator(".working")).toHaveCSS("text-align", "center");
});
