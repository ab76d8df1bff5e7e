import { csvParseRows } from "d3-dsv";
import temml from "temml";
import { box, button, download, expect, test } from "./hosting.mjs";

async function openData(lab) {
  await expect(lab.locator(".caption")).not.toBeEmpty();
  await button(lab, "Data").click();
  return lab.getByRole("dialog");
}

/** Opens a picture file as a viewer would, and counts its colours and its see-through pixels. */
const inspect = (page, bytes, type) =>
  page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
      const share = (isCounted) => pixels.filter(isCounted).length / pixels.length;
      return {
        width: image.width,
        colours: new Set(pixels).size,
        coloursAboveLegend: new Set(pixels.subarray(pixels.length / 4, pixels.length / 2)).size,
        clear: share((pixel) => pixel >>> 24 === 0),
        black: share((pixel) => pixel === 0xff000000),
      };
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );

for (const [query, formats] of [
  ["lab=island&view=walk&step=3", ["PNG"]],
  ["lab=island&view=table", ["PNG", "SVG"]],
  ["lab=island&size=3&steps=3&view=paths", ["PNG", "SVG"]],
  ["lab=island&view=curve&theme=dark", ["PNG", "SVG"]],
  ["lab=cards&view=draw", ["PNG", "SVG"]],
  ["lab=cards&view=table", ["PNG", "SVG"]],
  ["lab=cards&n=4&a=6&b=8&replace=no&view=table", ["PNG", "SVG"]],
  ["lab=cards&view=simulation&repeat", ["PNG", "SVG"]],
  ["lab=cards&view=tree", ["PNG", "SVG"]],
  ["lab=cards&view=curve", ["PNG", "SVG"]],
]) {
  test(`exports ${query}`, async ({ page, open }) => {
    const dialog = await openData(await open(query));
    const csv = await download(page, button(dialog, "Download CSV"));
    expect(csv.name).toMatch(/^brink-\w+-\w+\.csv$/);
    // Spreadsheets guess at any other encoding.
    expect(csv.bytes.toString()).toMatch(/^[ -~\n]+$/);
    const [header, ...rows] = csvParseRows(csv.bytes.toString());
    expect(new Set(rows.map((row) => row.length))).toEqual(new Set([header.length]));
    expect(header.slice(-2)).toEqual(["problem", "seed"]);
    expect(rows[0].slice(-2)).toEqual([expect.stringMatching(/^(island: size|cards: n)=\d+; /), "1"]);
    const misread = /^[=+@]|^-\D|^\d+[/-]\d+$|^\d{16,}$|NaN|undefined|Infinity/;
    expect(rows.flat().filter((cell) => misread.test(cell))).toEqual([]);

    for (const format of formats) {
      const { bytes } = await download(page, button(dialog, `Download ${format}`));
      const picture = await inspect(page, bytes, format === "PNG" ? "image/png" : "image/svg+xml");
      expect(picture.width).toBeGreaterThan(400);
      expect(picture.colours).toBeGreaterThan(50);
      expect(picture.coloursAboveLegend).toBeGreaterThan(20);
      expect(picture.clear).toBeLessThan(0.01);
      // A shape that has lost its style is filled with black.
      expect(picture.black).toBeLessThan(0.001);
    }
  });
}

test("the CSV and the LaTeX hold the right numbers", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await open("lab=island&size=3&steps=3&view=curve&ratio");
  await expect(lab.locator(".fraction")).toBeVisible();
  const dialog = await openData(lab);
  const rows = csvParseRows(await box(dialog, "Table").inputValue()).slice(1);
  // With 3 steps, 20 of 52 paths end in the sea; with 2, it is 4 of 16.
  const [exact, counted] = [1 / 2, 5 / 13].map((last) =>
    [0, 0, 1 / 4, last].map((chance, steps) => [steps, expect.closeTo(chance, 12)]),
  );
  expect(rows.map((row) => row.slice(0, 2).map(Number))).toEqual([...exact, ...counted]);
  await dialog.getByRole("button", { name: "Copy" }).last().click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("P(\\text{death}) = \\frac{1}{2} = 0.5");
});

const tableIn = async (dialog) => csvParseRows(await box(dialog, "Table").inputValue());

test("the simulation's table is about the asked chance", async ({ open }) => {
  const dialog = await openData(await open("lab=island&size=3&steps=2&ask=survival&view=simulation&seed=7"));
  const simulation = await tableIn(dialog);
  expect(simulation[0][1]).toBe("estimated chance of surviving");
  const [trials, estimate, low, high, , , problem, seed] = simulation.at(-1);
  expect([trials, seed]).toEqual(["1000", "7"]);
  expect(problem).toContain("steps=2");
  // 3/4 survive, and the standard deviation of the estimate is 0.014.
  expect(Math.abs(estimate - 3 / 4)).toBeLessThan(0.05);
  expect(Number(low)).toBeLessThan(Number(estimate));
  expect(Number(high)).toBeGreaterThan(Number(estimate));
});

for (const view of ["walk", "table"]) {
  test(`Data, opened during play, stops the ${view} at the step that it exports`, async ({ open }) => {
    const lab = await open(`lab=island&size=21&steps=400&view=${view}&step=0`);
    await button(lab, "Play").click();
    await expect(lab.locator(".caption")).toContainText(/\d\d steps/);
    const [header] = await tableIn(await openData(lab));
    const [, step] = header.join().match(/after (\d+) steps/);
    await expect(lab).toHaveAttribute("step", step);
    await expect(lab.locator(".caption")).toContainText(`${step} steps`);
  });
}

test("a picture has the flags and the legend that are beside it on the page", async ({ page, open }) => {
  const svg = await box(await openData(await open("lab=cards&view=draw")), "Figure").inputValue();
  expect(svg).toMatch(/>a\W+17</);
  expect(svg).toMatch(/>b\W+21</);

  const lab = await open("lab=island&view=walk&step=3");
  const { bytes } = await download(page, button(await openData(lab), "Download PNG"));
  const [picture, legend] = [lab.locator(".picture"), lab.locator(".legend")];
  const [top, bottom] = [await picture.boundingBox(), await legend.boundingBox()];
  // A PNG's height is at byte 20, and it has two pixels for each of the page's.
  expect(bytes.readUInt32BE(20) / 2).toBeGreaterThan(bottom.y + bottom.height - top.y);
});

test("the LaTeX of LeetCode 576 has the count", async ({ open }) => {
  const dialog = await openData(await open("size=2&x=0&y=0&steps=2&ask=leetcode-576"));
  await expect(box(dialog, "Answer as LaTeX")).toHaveValue(
    "\\text{paths} = 6, \\quad P(\\text{death}) = \\frac{3}{4} = 0.75",
  );
});

test("LaTeX typesets, however near the answer is to 0 or 1", async ({ open }) => {
  for (const query of ["size=301&steps=151", "size=3&steps=500", "size=3&steps=1", "size=9001&steps=4501"]) {
    const latex = await box(await openData(await open(query)), "Answer as LaTeX").inputValue();
    expect(latex).toMatch(/^P\([ -~]+\d[ -~]*$/);
    expect(() => temml.renderToString(latex, { throwOnError: true })).not.toThrow();
  }
});

test("where the clipboard and downloads are blocked, the text is there and selected", async ({
  page,
  site,
  host,
}) => {
  await host(
    `<iframe src="${site}embed.html?lab=cards&view=curve" sandbox="allow-scripts" width="900" height="680"></iframe>`,
  );
  const dialog = await openData(page.frameLocator("iframe").locator("brink-cards"));
  await dialog.getByRole("button", { name: "Copy" }).first().click();
  await expect(dialog).toContainText("selected");
  const selected = await box(dialog, "Table").evaluate((area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected).toMatch(/^.*hance of winning.*\n[\s\S]*\n$/);
  await expect(box(dialog, "Figure")).toHaveValue(/^<svg/);
});

test("where a content policy blocks the PNG, it points to the SVG", async ({ page, host, script }) => {
  await host(`${script}<brink-cards view="curve"></brink-cards>`, { policy: "img-src 'self'" });
  const dialog = await openData(page.locator("brink-cards"));
  await button(dialog, "Download PNG").click();
  await expect(dialog).toContainText("use the SVG");
});
