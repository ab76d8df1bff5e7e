import { test as base, expect } from "./fixtures.mjs";
import { listen } from "./server.mjs";

export { box, button, expect, resultOf } from "./fixtures.mjs";

const TYPES = { js: "text/javascript", css: "text/css" };

export const test = base.extend({
  /**
   * Opens a page with the given body on a second origin, as a teacher's own site. It declares no
   * encoding, as many do not. `files` are served beside it, and `policy` is its content policy.
   */
  host: async ({ page }, use) => {
    let current;
    const server = await listen((request, response) => {
      const name = request.url.slice(1).split("?")[0];
      const type = TYPES[name.split(".").at(-1)] ?? "text/html";
      const text =
        name === "" ? `<!doctype html><title>Notes</title><body>${current.body}` : current.files?.[name];
      if (current.policy) response.setHeader("content-security-policy", current.policy);
      response.writeHead(text === undefined ? 204 : 200, { "content-type": type }).end(text);
    });
    await use(async (body, options) => {
      current = { body, ...options };
      // By name, so that it is another site as well as another origin.
      await page.goto(server.origin.replace("127.0.0.1", "localhost"));
    });
    server.close();
  },

  /** The tag that loads Brink from its own origin. */
  script: async ({ site }, use) => {
    await use(`<script src="${site}brink.js"></script>`);
  },
});

/** From the middle of a 3 × 3 island, a quarter of all walks fall in at step 2 and a quarter at step 3. */
export const HALF = 'size="3" x="1" y="1" steps="3"';
/** One card is drawn from 1 to 10, and six of them win. */
export const SIX_TENTHS = 'n="10" a="1" b="7"';
/** The docs' game, n = 10, a = 17 and b = 21, by the textbook's table. */
export const CLASSIC_WIN = (() => {
  const win = Array.from({ length: 27 }, (_, sum) => Number(sum < 21));
  for (let sum = 16; sum >= 0; sum--) win[sum] = win.slice(sum + 1, sum + 11).reduce((a, b) => a + b) / 10;
  return win[0];
})();
/** Takes about a minute, so it is still running whenever a test looks. */
export const SLOW = 'size="700" steps="40000" moves="knight" view="paths"';

/** Waits until the chance of death, or of winning, is `expected`. */
export const expectChance = (lab, expected, digits = 10) =>
  expect
    .poll(() => lab.evaluate(({ result }) => result?.death ?? result?.win ?? Number.NaN))
    .toBeCloseTo(expected, digits);

/** Lets the browser draw `count` frames. */
export const frames = (page, count = 3) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** The middle of a cell of a square island on the screen, whatever scale it is shown at. */
export async function cellPoint(lab, size, x, y) {
  await expect(lab.locator(".caption")).not.toBeEmpty();
  const canvas = lab.locator("canvas");
  await canvas.scrollIntoViewIfNeeded();
  const frame = await canvas.boundingBox();
  // The island is centred, with a little over one cell of sea and coordinates on its tighter side.
  const cell = Math.min(frame.width, frame.height) / (size + 2.3);
  const middle = (size - 1) / 2;
  return [frame.x + frame.width / 2 + (x - middle) * cell, frame.y + frame.height / 2 + (y - middle) * cell];
}

/** The chance of death on a map with four moves, by the textbook's recurrence. */
export function deathOn(rows, x, y, steps) {
  let risk = rows.map((row) => [...row].map(() => 0));
  const after = (x, y, dx, dy) => {
    const ground = rows[y + dy]?.[x + dx] ?? "~";
    return { "~": 1, "*": 0, "#": risk[y][x] }[ground] ?? risk[y + dy][x + dx];
  };
  for (let step = 0; step < steps; step++) {
    risk = risk.map((row, y) =>
      row.map(
        (_, x) => (after(x, y, 1, 0) + after(x, y, -1, 0) + after(x, y, 0, 1) + after(x, y, 0, -1)) / 4,
      ),
    );
  }
  return risk[y][x];
}

/** A square map with all four terrains and no short pattern, and land at (1, 1). */
export function raggedMap(side) {
  const ground = (x, y) =>
    x < 3 && y < 3 ? "." : "......~#*"[((x * x * 7 + y * y * y + x * y * 3) % 101) % 9];
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => ground(x, y)).join(""),
  );
}

/** Clicks `control` and returns the name and bytes of what it downloads. */
export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const bytes = Buffer.concat(await (await file.createReadStream()).toArray());
  return { name: file.suggestedFilename(), bytes };
}
