import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readCatalogue } from "../../web/build/catalogue.mjs";
import { button } from "./fixtures.mjs";
import { expect, test } from "./hosting.mjs";
import { dist } from "./server.mjs";

const [de, es, zh] = await Promise.all(["de", "es", "zh"].map((code) => readCatalogue(code)));

test.describe("a browser set to Mexican Spanish", () => {
  test.use({ locale: "es-MX" });

  test("gets Spanish, until the link or the menu says otherwise", async ({ open, page }) => {
    await open("lab=island&size=4&steps=7");
    await expect(page.locator("#learn")).toHaveText(es.site.learn);
    expect(page.url()).not.toContain("lang");
    await page.locator("#language").selectOption("zh");
    await expect(page.locator("#learn")).toHaveText(zh.site.learn);
    await expect(page.locator("brink-island")).toHaveAttribute("steps", "7");
    await open("lab=cards");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
    await open("lesson=cards&lang=DE");
    await expect(page.locator("article h1")).toHaveText(de.site.cardsLessonTitle);
    await page.locator("[data-lab=island]").click();
    expect(page.url()).toContain("lang=de");
  });
});

test("German numbers are read as they are written, and stored in neutral form", async ({ open, page }) => {
  const lab = await open("lab=island&size=3&steps=2&lang=de&quiz");
  await lab.locator(".guess input").fill("0,25");
  await page.keyboard.press("Enter");
  await expect(lab.locator(".answer")).toContainText(/25\s%/);
  await lab.locator("#steps").fill("");
  await lab.locator("#steps").pressSequentially("1.000");
  await expect(lab).toHaveAttribute("steps", "1000");
  await expect(lab.locator("#steps")).toHaveValue("1.000");

  await open("lab=cards&a=1&b=2&lang=de");
  const cards = page.locator("brink-cards");
  await cards.getByText(de.lab.moreInputs, { exact: true }).click();
  await cards.locator("#deck").fill("1: 1.000; 2: 3.000");
  await expect.poll(() => cards.evaluate((element) => element.result?.win)).toBe(0.25);
  await cards.locator("#deck").fill("1:1,125 2:3,375");
  await expect(cards).toHaveAttribute("deck", "1:1.1250 2:3.3750");
});

test("each element follows its own language, else the page's, once that script is loaded", async ({
  page,
  host,
  script,
  site,
}) => {
  await host(
    `${script}<div lang="de"><brink-cards id="a" a="-1"></brink-cards><brink-cards id="b" lang="zh-CN" a="-1"></brink-cards><brink-cards id="c" lang="es" a="-1"></brink-cards></div>`,
  );
  const message = (id) => page.locator(`#${id} .notice`);
  await expect(message("a")).toContainText("must be a whole number");
  for (const code of ["de", "zh"]) await page.addScriptTag({ url: `${site}brink-${code}.js` });
  await expect(message("a")).toContainText("ganze Zahl");
  await expect(message("b")).toContainText("整数");
  await expect(message("c")).toContainText("must be a whole number");
  await page.locator("brink-cards#b").evaluate((element) => element.removeAttribute("lang"));
  await expect(message("b")).toContainText("ganze Zahl");
});

test("Share's snippets bring their language along", async ({ open, page, host }) => {
  await open("lab=island&lang=de");
  await page.locator("#share").click();
  const [frame, script] = await Promise.all(
    ["#iframe", "#script"].map((id) => page.locator(id).inputValue()),
  );
  await host(frame + script);
  for (const scope of [page, page.frameLocator("iframe")])
    await expect(button(scope, de.island.tableTab)).toBeVisible();
});

test("the offline file holds all four", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, "brink-offline.html")).href}?lesson=island`);
  for (const [code, { site }] of Object.entries({ de, es, zh })) {
    await page.locator("#language").selectOption(code);
    await expect(page.locator("article h1")).toHaveText(site.islandLessonTitle);
  }
});
