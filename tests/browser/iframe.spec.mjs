import { box, button, expect, expectChance, test } from "./hosting.mjs";

const ISLAND = "lab=island&size=3&steps=3";
const frameTag = (site, query, attributes) =>
  `<iframe src="${site}embed.html?${query}" sandbox="allow-scripts" style="border: 0" ${attributes}></iframe>`;
const labIn = (page) => page.frameLocator("iframe").locator("brink-island, brink-cards");

/** Waits until the frame is exactly as tall as what it holds, and returns that height. */
async function expectFit(page) {
  const content = page.frameLocator("iframe").locator("main");
  const gap = () => content.evaluate((main) => innerHeight - Math.ceil(main.getBoundingClientRect().height));
  await expect(labIn(page).locator(".caption")).not.toBeEmpty();
  await expect.poll(gap).toBe(0);
  return content.evaluate(() => innerHeight);
}

test("works in a sandbox, in a worker, and leaves the host's history alone", async ({ page, site, host }) => {
  const worker = page.waitForEvent("worker");
  await host(frameTag(site, ISLAND, 'width="900" height="680"'));
  const before = await page.evaluate(() => [location.href, history.length]);
  const lab = labIn(page);
  await expectChance(lab, 1 / 2);
  await worker;
  await box(lab, "Steps").fill("2");
  await button(lab, "Table").click();
  await expectChance(lab, 1 / 4);
  expect(await page.evaluate(() => [location.href, history.length])).toEqual(before);
});

test("a guess can be entered in a sandbox, where forms never submit", async ({ page, site, host }) => {
  await host(frameTag(site, `${ISLAND}&quiz`, 'width="900" height="680"'));
  const lab = labIn(page);
  await box(lab, "Your guess").fill("1/2");
  await expect(lab.locator(".answer button").first()).toBeEnabled();
  await box(lab, "Your guess").press("Enter");
  await expect(lab.locator(".percent")).toHaveText("50%");
});

test("a damaged link says so in a frame too", async ({ page, site, host }) => {
  await host(frameTag(site, "lab=island&omitted", 'width="900" height="680"'));
  await expect(page.frameLocator("iframe").locator("#complaint")).toContainText("too large for a link");
});

for (const query of [ISLAND, "lab=cards"]) {
  test(`a fixed 320 × 400 box shows the figure and Play at once: ${query}`, async ({ page, site, host }) => {
    const lab = labIn(page);
    for (const extra of ["&figure-only", ""]) {
      await host(frameTag(site, query + extra, 'width="320" height="400" scrolling="no"'));
      await expect(lab.locator(".picture")).toBeInViewport({ ratio: 0.99 });
      await expect(lab.locator(".play")).toBeInViewport({ ratio: 0.99 });
    }
    const scroller = page.frameLocator("iframe").locator(".scroller");
    expect(await scroller.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    await page.mouse.move(160, 200);
    await page.mouse.wheel(0, 3000);
    await expect(button(lab, "Clear")).toBeInViewport();
  });
}

// Each stands in for a host, and follows the messages that its documentation or source describes.
const LISTENERS = {
  Canvas: `if (data.subject === "lti.frameResize") frame.height = data.height;`,
  H5P: `if (data.context !== "h5p") return;
    if (data.action === "hello") source.postMessage({ context: "h5p", action: "hello" }, origin);
    if (data.action === "resize") frame.height = data.scrollHeight;`,
  WordPress: `if (data.message === "height" && data.secret === "s3cret") frame.height = data.value;`,
};

for (const [name, listener] of Object.entries(LISTENERS)) {
  test(`${name} hears of each change of height`, async ({ page, site, host }) => {
    await host(`<script>addEventListener("message", ({ data, source, origin }) => {
      const frame = document.querySelector("iframe"); ${listener} })</script>
      ${frameTag(site, ISLAND, 'width="900" height="150"')}`);
    const lab = labIn(page);
    await expectChance(lab, 1 / 2);
    // WordPress adds its secret to a frame that may have loaded already.
    if (name === "WordPress")
      await page.locator("iframe").evaluate((frame) => (frame.src += "#?secret=s3cret"));
    await expect(page.locator("iframe")).not.toHaveAttribute("height", "150");
    await expectFit(page);
    const more = lab.getByText("More", { exact: true });
    await more.click();
    await expect(box(lab, "Map")).toBeVisible();
    const open = await expectFit(page);
    await more.click();
    await expect(box(lab, "Map")).toBeHidden();
    expect(await expectFit(page)).toBeLessThan(open);
  });
}
