import { snippets } from "../docs.mjs";
import { expect, test } from "./hosting.mjs";

const EXAMPLE_HOST = "https://example.org/brink/";

const hasAnswer = (lab) => expect.poll(() => lab.evaluate((element) => Boolean(element.result))).toBe(true);

/** Every lab on the page answers, and has no complaint about its settings. */
async function expectLabsToWork(scope) {
  const labs = scope.locator("brink-island, brink-cards");
  await expect(labs.first()).toBeAttached();
  for (const lab of await labs.all()) await hasAnswer(lab);
  await expect(scope.locator(".message")).toHaveCount(0);
}

const markup = [...snippets("html"), ...snippets("\\{=html\\}")];
const find = (pattern) => markup.find(({ code }) => pattern.test(code)).code;

for (const { name, code } of markup.filter(({ code }) => /<brink-(island|cards)/.test(code))) {
  test(`the elements at ${name} work`, async ({ page, host, site, script }) => {
    const hosted = code.replaceAll(EXAMPLE_HOST, site).replace('src="brink.js"', `src="${site}brink.js"`);
    await host(code.includes("brink.js") ? hosted : hosted + script);
    await expectLabsToWork(page);
  });
}

test("the docs' exercise works from another origin", async ({ page, host, site }) => {
  await host(find(/<brink-exercise/).replace(EXAMPLE_HOST, site));
  await page.getByRole("button", { name: "Run" }).click();
  // This server sends no CORS headers.
  await expect(page.getByText("Python cannot be loaded")).toBeVisible();
  await page.getByRole("button", { name: "JavaScript" }).click();
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("link", { name: /Table/ })).toHaveAttribute(
    "href",
    new RegExp(`^${site}index.html`),
  );
});

test("the docs' iframe works, and their listener makes it follow its content", async ({
  page,
  host,
  site,
}) => {
  const iframe = find(/<iframe/).replace(EXAMPLE_HOST, site);
  await host(iframe + find(/frameResize/));
  const frame = page.frameLocator("iframe");
  await expectLabsToWork(frame);
  const height = await frame
    .locator("main")
    .evaluate((main) => Math.ceil(main.getBoundingClientRect().height));
  expect(iframe).not.toContain(`height="${height}"`);
  await expect(page.locator("iframe")).toHaveAttribute("height", String(height));
});

test("the docs' content policy is enough", async ({ page, host, site, script }) => {
  const { code } = snippets("text").find(({ code }) => code.startsWith("script-src"));
  const policy = `default-src 'none'; ${code.trim().replace("https://example.org", new URL(site).origin)}`;
  const worker = page.waitForEvent("worker");
  await host(`${script}<brink-cards></brink-cards>`, { policy });
  await expectLabsToWork(page);
  expect((await worker).url()).toMatch(/^blob:/);
});

for (const address of snippets("text").flatMap(({ code }) => code.match(/\w+\.html\?.+/g) ?? [])) {
  test(`the docs' link ${address} opens`, async ({ page, site }) => {
    await page.goto(site + address);
    await hasAnswer(page.locator("brink-island, brink-cards").first());
    await expect(page.locator("#complaint")).toBeEmpty();
    await expect(page.locator(".message:not(:empty)")).toHaveCount(0);
  });
}

test("the docs' saved files open", async ({ page, open }) => {
  const [{ code }, slides] = snippets("json");
  await open("lab=cards");
  await page
    .locator("#file")
    .setInputFiles({ name: "island.brink.json", mimeType: "", buffer: Buffer.from(code) });
  const lab = page.locator("brink-island");
  await expect(lab).toHaveAttribute("map", JSON.parse(code).settings.map);
  await hasAnswer(lab);
  await page
    .locator("#file")
    .setInputFiles({ name: "dice.brink.json", mimeType: "", buffer: Buffer.from(slides.code) });
  await expect(page.locator("#tray textarea")).toHaveValue(JSON.parse(slides.code).slides[0].note);
});
