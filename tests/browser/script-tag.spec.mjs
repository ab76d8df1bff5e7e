import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { box, button, cellPoint, expect, expectChance, frames, HALF, SIX_TENTHS, test } from "./hosting.mjs";
import { dist } from "./server.mjs";

const ISLAND = `<brink-island ${HALF}></brink-island>`;
const CARDS = `<brink-cards ${SIX_TENTHS}></brink-cards>`;
const scrubber = (lab) => lab.getByRole("slider", { name: "Step", exact: true });

test("brink.js is ASCII, and at most 300 KB gzipped", () => {
  const bytes = readFileSync(join(dist, "brink.js"));
  expect(bytes.findIndex((byte) => byte > 127)).toBe(-1);
  expect(gzipSync(bytes).length).toBeLessThanOrEqual(300_000);
});

test("runs from another origin, loaded twice, with one request each and no use of history", async ({
  page,
  site,
  host,
  script,
}) => {
  const requests = new Set();
  page.on("request", (request) => request.url().startsWith(site) && requests.add(request.url()));
  await host(`${script}${ISLAND}${script}${CARDS}`);
  const island = page.locator("brink-island");
  await expectChance(island, 1 / 2);
  await expectChance(page.locator("brink-cards"), 0.6);
  const place = () => page.evaluate(() => [location.href, history.length, history.state]);
  const before = await place();
  await box(island, "Steps").fill("2");
  await button(island, "Table").click();
  await expectChance(island, 1 / 4);
  expect(await place()).toEqual(before);
  expect([...requests]).toEqual([`${site}brink.js`]);
});

test("runs beside RequireJS, which still loads its own modules", async ({ page, host, script }) => {
  const files = {
    "require.js": readFileSync(createRequire(import.meta.url).resolve("requirejs/require.js")),
    "course.js": 'define(() => "loaded");',
  };
  await host(`<script src="require.js"></script>${script}${CARDS}`, { files });
  await expectChance(page.locator("brink-cards"), 0.6);
  expect(await page.evaluate(() => new Promise((resolve) => window.require(["course"], resolve)))).toBe(
    "loaded",
  );
});

test("events reach the host, and attributes may change at any time", async ({ page, host, script }) => {
  await host(`<script>heard = [];
    addEventListener("brink-result", ({ detail }) => heard.push(detail.death));
    addEventListener("brink-error", ({ detail }) => heard.push(detail.field));</script>${ISLAND}${script}`);
  const heard = () => page.evaluate(() => window.heard);
  await expect.poll(heard).toEqual([expect.closeTo(1 / 2)]);
  await page.locator("brink-island").evaluate((lab) => lab.setAttribute("x", "3"));
  await expect.poll(heard).toEqual([expect.closeTo(1 / 2), "x"]);
});

test("More opens even if the lab is redrawn at that very moment", async ({ page, host, script }) => {
  await host(`${script}${ISLAND}`);
  await page.getByText("More", { exact: true }).evaluate((more) => {
    more.click();
    more.getRootNode().host.setAttribute("steps", "2");
  });
  await expect(box(page, "Map")).toBeVisible();
});

test("thirty elements share one worker, which ends when they are removed", async ({ page, host, script }) => {
  const sizes = Array.from({ length: 29 }, (_, index) => index + 2);
  await host(
    `${script}${ISLAND}${sizes.map((n) => `<brink-cards n="${n}" a="1" b="2"></brink-cards>`).join("")}`,
  );
  const wins = () => page.locator("brink-cards").evaluateAll((labs) => labs.map((lab) => lab.result?.win));
  await expect.poll(wins).toEqual(sizes.map((n) => expect.closeTo(1 / n, 10)));
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(() => {
    const labs = [...document.querySelectorAll("brink-island, brink-cards")];
    window.kept = labs.pop();
    window.others = labs.map((lab) => new WeakRef(lab));
    labs[0].play();
    document.body.replaceChildren();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.others.filter((lab) => lab.deref()).length);
    })
    .toBe(0);

  await page.evaluate(() => document.body.append(window.kept));
  await expectChance(page.locator("brink-cards"), 1 / 30);
});

test("an element removed before the worker is ready leaves none behind", async ({ page, host, script }) => {
  await host(`<script>
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = post;
      document.querySelector("brink-island").remove();
      setTimeout(() => this.postMessage(message), 300);
    };
    Worker.prototype.terminate = () => (window.hasEnded = true);
    const compile = WebAssembly.compile;
    WebAssembly.compile = async (bytes) => {
      while (!document.querySelector("brink-island")?.shadowRoot.querySelector(".sea")) await new Promise(requestAnimationFrame);
      return compile(bytes);
    };</script>${script}${ISLAND}`);
  await expect.poll(() => page.evaluate(() => window.hasEnded)).toBe(true);
});

test("hostile host CSS changes nothing inside", async ({ page, host, script }) => {
  const picture = async (css) => {
    await host(
      `<style>${css} body, brink-island { margin: 0 !important; padding: 0 !important; border: 0 !important }</style>${script}${ISLAND}`,
    );
    const lab = page.locator("brink-island");
    await expect(lab.locator(".tally")).toContainText("of 100 ");
    await expect(lab.locator(".fraction")).toBeVisible();
    await expect(lab.locator(".drained")).toBeVisible();
    await expect(lab.locator(".details")).not.toBeEmpty();
    return lab.locator(".lab").evaluate((root) =>
      [...root.querySelectorAll(".question, .caption, .picture, .play, .percent, .number")].map((part) => {
        const style = getComputedStyle(part);
        return [
          part.getBoundingClientRect().toJSON(),
          [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`),
        ];
      }),
    );
  };
  const plain = await picture("");
  const hostile =
    await picture(`html { font-size: 62.5%; direction: rtl; --ink: red; --line: red; --figure-height: 5px }
    * { box-sizing: content-box; font: italic 40px/3 cursive !important; color: lime !important; letter-spacing: 4px !important;
      text-transform: uppercase !important; text-align: right; text-indent: 3em; white-space: pre; cursor: wait; text-shadow: 2px 2px red }
    button, input, canvas, svg, p, div { display: none !important }`);
  expect(hostile).toEqual(plain);
});

test("a host can set the design tokens", async ({ page, host, script }) => {
  await host(
    `<style>:root { --brink-accent: rgb(1, 2, 3); --brink-figure-height: 450px }</style>${script}${ISLAND}`,
  );
  await page.mouse.move(0, 0);
  await expect(button(page, "Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(page.locator(".figure")).toHaveCSS("height", "450px");
});

for (const scale of ["transform: scale(0.5)", "transform: scale(1.3); transform-origin: 0 0", "zoom: 0.6"]) {
  test(`clicks land on the right cell under ${scale}`, async ({ page, host, script }) => {
    await host(`${script}<div style="width: 900px; ${scale}"><brink-island size="7"></brink-island></div>`);
    const lab = page.locator("brink-island");
    await page.mouse.click(...(await cellPoint(lab, 7, 6, 1)));
    await expect(lab).toHaveAttribute("x", "6");
    await expect(lab).toHaveAttribute("y", "1");
  });
}

test("on a faded slide, it lets clicks through to what is under it", async ({ page, host, script }) => {
  await host(`${script}<input type="checkbox" style="margin: 200px">
    <div style="position: absolute; inset: 0; opacity: 0; pointer-events: none">${ISLAND}</div>`);
  await expect(page.locator(".sea")).toBeAttached();
  const { x, y } = await page.getByRole("checkbox").boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await expect(page.getByRole("checkbox")).toBeChecked();
});

test("mounted hidden, it has its answer, and draws and plays once shown", async ({ page, host, script }) => {
  await host(
    `${script}<div hidden><brink-island ${HALF} autoplay></brink-island><brink-cards view="tree"></brink-cards></div>`,
  );
  const lab = page.locator("brink-island");
  await expectChance(lab, 1 / 2);
  await page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
  await expect(scrubber(lab)).toHaveValue("3");
  expect(await lab.locator("canvas").evaluate((canvas) => canvas.width - canvas.clientWidth)).toBe(0);
  await page.locator("brink-cards").scrollIntoViewIfNeeded();
  await expect(page.locator("brink-cards .call").first()).toBeInViewport();
});

test("out of sight it asks for no frames, and back in sight it plays on", async ({ page, host, script }) => {
  await host(`<script>asked = 0; plainFrame = requestAnimationFrame.bind(window);
    requestAnimationFrame = (draw) => ++asked && plainFrame(draw);</script>
    ${script}<brink-island size="40" steps="1000" walkers="100" autoplay></brink-island><div style="height: 4000px"></div>`);
  const lab = page.locator("brink-island");
  await lab.getByLabel("Speed").selectOption("0.25");
  await expect(scrubber(lab)).not.toHaveValue("0");
  await page.evaluate(() => scrollTo(0, 3000));
  const askedInTenFrames = () =>
    page.evaluate(async () => {
      const before = window.asked;
      for (let frame = 0; frame < 10; frame++) await new Promise(window.plainFrame);
      return window.asked - before;
    });
  await expect.poll(askedInTenFrames).toBe(0);
  await expect(button(lab, "Pause")).toBeAttached();
  const rested = await scrubber(lab).inputValue();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(scrubber(lab)).not.toHaveValue(rested);
});

test("keys and drags used inside stay inside, and the host keeps its own", async ({ page, host, script }) => {
  const types = [
    "keydown",
    "keyup",
    "keypress",
    "pointerdown",
    "pointermove",
    "pointerup",
    "mousedown",
    "mousemove",
    "mouseup",
  ];
  await host(`<script>heard = new Set();
    for (const type of ${JSON.stringify(types)}) document.addEventListener(type, (event) => heard.add(event.key ?? type));</script>
    <p style="height: 40px; user-select: none">Notes</p>${script}<brink-island size="7"></brink-island>`);
  const heard = () => page.evaluate(() => [...window.heard].filter((entry) => window.heard.delete(entry)));
  const lab = page.locator("brink-island");
  await button(lab, "Paint").click();
  const [from, to] = [await cellPoint(lab, 7, 0, 0), await cellPoint(lab, 7, 6, 0)];
  await page.mouse.move(...from);
  await frames(page);
  await heard();

  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
  await expect(lab).toHaveAttribute("map");
  await page.keyboard.press("ArrowDown");
  await box(lab, "Steps").pressSequentially("fs/");
  expect(await heard()).toEqual([]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  expect(await heard()).toEqual(["Tab", "Escape"]);

  await page.mouse.move(100, 30);
  await page.mouse.down();
  await heard();
  await page.mouse.move(...to);
  await page.mouse.up();
  expect(await heard()).toEqual(["pointermove", "mousemove", "pointerup", "mouseup"]);
});

test("every view and the export dialog run under a strict content policy", async ({
  page,
  site,
  host,
  script,
}) => {
  const files = {
    "watch.js": `violations = []; addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));`,
  };
  const policy = `default-src 'none'; img-src 'self'; script-src 'self' ${site} 'wasm-unsafe-eval'; worker-src blob:`;
  const complaints = [];
  page.on(
    "console",
    (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()),
  );
  await host(`<script src="watch.js"></script>${script}${ISLAND}<brink-cards code></brink-cards>`, {
    files,
    policy,
  });
  for (const [name, views] of [
    ["brink-island", ["Walk", "Table", "Paths", "Ends", "Curve", "Simulate"]],
    ["brink-cards", ["Draw", "Table", "Tree", "Curve"]],
  ]) {
    const lab = page.locator(name);
    for (const view of views) {
      await button(lab, view).click();
      await expect(lab.locator(".caption")).not.toBeEmpty();
      await button(lab, "Data").click();
      await button(lab, "Close").click();
    }
    await expect(lab.locator(".lab")).toHaveCSS("display", "grid");
  }
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
  expect(complaints).toEqual([]);
});

test("says so where WebAssembly is missing or forbidden", async ({ page, site, host, script }) => {
  for (const [prelude, policy] of [
    ["<script>delete window.WebAssembly</script>"],
    ["", `script-src ${site}`],
  ]) {
    await host(`${prelude}${script}${ISLAND}<brink-cards figure-only></brink-cards>`, { policy });
    await expect(page.locator(".notice")).toHaveText([/needs WebAssembly/, /needs WebAssembly/]);
    await expect(page.locator("brink-island .question")).toContainText("3");
  }
});
