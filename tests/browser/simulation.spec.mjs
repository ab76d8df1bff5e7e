import { csvParse } from "d3-dsv";
import { box, button, expect, test } from "./fixtures.mjs";

async function rowsOf(lab) {
  await button(lab, "Data").click();
  const rows = csvParse(await box(lab, "Table").inputValue());
  await button(lab, "Close").click();
  return rows.map(Object.values);
}

test("a new sample has a seed of its own and the size that was typed, and Reload keeps it", async ({
  open,
  page,
}) => {
  const lab = await open("lab=island&size=3&steps=3&view=simulation");
  await box(lab, "Sample size").fill("2,500");
  await expect(lab.locator(".caption")).toContainText("of 2,500 walks");
  const first = await rowsOf(lab);
  await button(lab, "New sample").click();
  await expect(lab).toHaveAttribute("seed", /^\d+$/);
  const second = await rowsOf(lab);
  expect(second.at(-1)[0]).toBe("2500");
  expect(second.map(([, estimate]) => estimate)).not.toEqual(first.map(([, estimate]) => estimate));
  await page.reload();
  expect(await rowsOf(lab)).toEqual(second);
});

test("a hundred intervals are stacked, their misses counted, and each can be had again by its seed", async ({
  open,
}) => {
  const lab = await open("lab=cards&n=3&a=3&b=4&view=simulation&sample-size=400");
  await button(lab, "Repeat 100 times").click();
  await expect(lab.locator(".sample-interval")).toHaveCount(100);
  const rows = await rowsOf(lab);
  const misses = rows.filter(([, , low, high]) => low > 16 / 27 || high < 16 / 27);
  // The number of misses is binomial with a mean of 5. It is 0, or over 12, with chance under 1%.
  expect(misses.length).toBeGreaterThan(0);
  expect(misses.length).toBeLessThan(13);
  expect(rows.filter((row) => row[5] === "no")).toEqual(misses);
  await expect(lab.locator(".sample-interval.miss")).toHaveCount(misses.length);
  await expect(lab.locator(".caption")).toContainText(`100 samples of 400 trials: ${misses.length} interval`);

  const [, estimate, , , , , , seed] = misses[0];
  await open(`lab=cards&n=3&a=3&b=4&sample-size=400&seed=${seed}`);
  await expect(lab.locator(".tally")).toContainText(`${Math.round(400 * estimate)} of 400 hands`);
});

test("Pin keeps a problem's answer and curve beside the next one's, in the link and in one CSV", async ({
  open,
  page,
}) => {
  const lab = await open("lab=island&size=3&steps=2&view=curve");
  await button(lab, "Pin").click();
  await box(lab, "Size").fill("1");
  await page.reload();
  await expect(lab.locator(".percent")).toHaveText("100%");
  await expect(lab.locator(".pinned-answer")).toContainText(/25%.*3\s×\s3/s);
  const rows = await rowsOf(lab);
  expect(
    rows.map(([steps, chance, series, problem]) => [+steps, +chance, series, problem.match(/size=\d/)[0]]),
  ).toEqual([
    ...[0, 1, 1].map((chance, steps) => [steps, chance, "now", "size=1"]),
    ...[0, 0, 0.25].map((chance, steps) => [steps, expect.closeTo(chance, 12), "pinned", "size=3"]),
  ]);
  await button(lab, "Unpin").click();
  await expect(lab.locator(".pinned")).toHaveCount(0);
});

test("the curve goes against the input that is picked, on a log axis where that suits", async ({ open }) => {
  const lab = await open("lab=island&size=3&steps=1&view=curve");
  await lab.getByRole("combobox", { name: "Against" }).selectOption("x");
  expect((await rowsOf(lab)).map(([x, chance]) => [+x, +chance])).toEqual(
    [0.25, 0, 0.25].map((chance, x) => [x, expect.closeTo(chance, 12)]),
  );
  await expect(lab.locator(".picture")).not.toContainText("log scale");
  await open("lab=island&size=201&x=0&steps=100000&view=curve");
  await expect(lab.locator(".picture")).toContainText("steps allowed (log scale)");
});
