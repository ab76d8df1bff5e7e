// Firefox and WebKit must show what Chromium shows. Screenshots go to .build/screenshots/.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../browser/hosting.mjs";
import { dist, listen } from "../browser/server.mjs";
import { SOLUTIONS } from "../exercises/solutions.mjs";
import { drive, startFirefox, startWebKit } from "./drivers.mjs";

const CASES = {
  walk: "lab=island&seed=7&step=6&walkers=100",
  painted: "lab=island&x=1&y=0&steps=inf&moves=king&map=4x2-QwYz&seed=9007199254740991&step=1&theme=dark",
  huge: "lab=island&size=1e6&x=40&y=70&steps=5000&step=50",
  layers: "lab=island&view=table&step=3&fractions&code=cpp",
  paths: "lab=island&size=3&steps=3&view=paths&step=6",
  "island-curve": "lab=island&size=8&moves=knight&view=curve",
  ends: "lab=island&view=ends",
  samples: "lab=cards&view=simulation&repeat",
  draw: "lab=cards&seed=3&step=2",
  dealer: "lab=cards&a=17&b=22&ace=soft&deck=1-9,10:4&view=table",
  tree: "lab=cards&view=tree&method=memo",
  "cards-curve": "lab=cards&n=50&a=200&b=230&view=curve&theme=dark",
};
const screenshots = join(dist, "..", ".build", "screenshots");

/** Runs in the page. The result is text, which every driver carries without rounding. */
function readLab() {
  const lab = document.querySelector("brink-island, brink-cards");
  const text = (selector) => lab?.shadowRoot?.querySelector(selector)?.textContent.trim() ?? "";
  return {
    result: JSON.stringify(lab?.result) ?? "",
    fraction: text(".forms :is(.fraction, .digits, .hint)"),
    caption: text(".caption"),
    sample: text(".tally"),
  };
}

/** Runs in the page. */
function middleOf(selector) {
  const lab = document.querySelector("brink-island, brink-cards");
  const { x, y, width, height } = lab.shadowRoot.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page. */
function startRun(source) {
  window.verdict = "";
  Object.assign(document.querySelector("brink-exercise"), { source })
    .run()
    .then(({ verdict }) => verdict, String)
    .then((verdict) => Object.assign(window, { verdict }));
}

/** Waits until Chromium has shown everything and run all its trials, and `other` shows the same. */
const expectSame = (chromium, other, message, trials = "3,000") =>
  expect(async () => {
    const expected = await chromium.evaluate(readLab);
    expect(Object.values(expected), message).not.toContain("");
    expect(expected.sample, message).toContain(`of ${trials} `);
    expect(await other.evaluate(readLab), message).toEqual(expected);
  }).toPass({ timeout: 60_000 });

for (const [name, start] of Object.entries({ firefox: startFirefox, webkit: startWebKit })) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default" });
    let other;
    const shoot = async (title) =>
      writeFileSync(join(screenshots, `${name}-${title}.png`), await other.screenshot());

    test.beforeAll(async () => {
      mkdirSync(screenshots, { recursive: true });
      other = await start();
      console.log(`${name} ${other.version}`);
    });
    test.afterAll(() => other?.close());

    for (const source of ["server", "file"]) {
      test(`matches Chromium from a ${source}`, async ({ page, site }) => {
        const address =
          source === "file" ? pathToFileURL(join(dist, "brink-offline.html")) : `${site}index.html`;
        const chromium = drive(page);
        const inBoth = (action) => Promise.all([chromium, other].map(action));
        for (const [title, query] of Object.entries(CASES)) {
          await inBoth((driver) => driver.goto(`${address}?trials=3000&${query}`));
          await expectSame(chromium, other, title);
          if (source === "server") await shoot(title);
        }
        for (const lab of ["island", "cards"]) {
          await inBoth((driver) => driver.goto(`${address}?lab=${lab}&seed=42&trials=3000`));
          await expectSame(chromium, other, lab);
          await inBoth(async (driver) => driver.click(...(await driver.evaluate(middleOf, ".run"))));
          await expectSame(chromium, other, lab, "10,000");
          await other.click(...(await other.evaluate(middleOf, ".tabs button:last-child")));
          await expect.poll(() => other.evaluate(() => location.search)).toContain("view=simulation");
        }
        await other.goto(`${address}?lesson=cards`);
        await expect
          .poll(() =>
            other.evaluate(() => document.querySelector("#content math")?.getBoundingClientRect().width ?? 0),
          )
          .toBeGreaterThan(0);
        await shoot("lesson");
      });
    }

    test("judges JavaScript and Python, and makes the same worksheet", async ({ page, site }) => {
      for (const language of ["javascript", "python"]) {
        await other.goto(`${site}?exercise=leetcode-837&language=${language}`);
        await expect
          .poll(() => other.evaluate(() => !!document.querySelector("brink-exercise")?.run))
          .toBe(true);
        const { right, python } = SOLUTIONS["leetcode-837"];
        for (const source of language === "python" ? [python] : right) {
          await other.evaluate(startRun, source);
          await expect.poll(() => other.evaluate(() => window.verdict), { timeout: 60_000 }).toBe("passed");
        }
        await shoot(language);
      }
      const address = `${site}?worksheet&seed=5&students=3`;
      await Promise.all([page.goto(address), other.goto(address)]);
      const paper = await page.locator(".paper").textContent();
      await expect
        .poll(() => other.evaluate(() => document.querySelector(".paper")?.textContent))
        .toBe(paper);
      await shoot("worksheet");
    });

    test("runs by script tag from another origin, and in a sandbox", async ({ page, site, script }) => {
      const host = await listen((_, response) =>
        response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>
          <script>heights = new Set(); onmessage = ({ data }) => data.height && heights.add(data.height)</script>
          <iframe src="${site}embed.html?lab=island&trials=3000" sandbox="allow-scripts" width="320" height="400"></iframe>
          ${script}<brink-cards seed="5" step="1" trials="3000"></brink-cards>`),
      );
      try {
        await Promise.all([page.goto(host.origin), other.goto(host.origin)]);
        await expectSame(drive(page), other, "script tag");
        await expect.poll(() => other.evaluate(() => window.heights.size)).toBeGreaterThan(0);
        await shoot("embedded");
        await other.enterFrame();
        await expectSame(page.frames()[1], other, "sandbox");
      } finally {
        host.close();
      }
    });
  });
}
