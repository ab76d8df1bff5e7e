import { button, expect, test, viewsOf } from "./fixtures.mjs";
import { watchText } from "./text-faults.mjs";

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 }, mode: "" },
  presenting: { viewport: { width: 1920, height: 1080 }, mode: "presenter" },
  phone: { viewport: { width: 390, height: 844 }, mode: "" },
};

/** Each of these is shown in every view. */
const PROBLEMS = {
  island: [
    "",
    "size=3&steps=3&step=6&code=cpp&fractions&direction=backward&repeat&ratio",
    "size=100&steps=1000&step=12&direction=counts&pin=size%3D50%26steps%3D1000",
    "map=*../.%23./...&x=0&y=0&steps=4&edge=left:wrap,right:wrap,top:wall&ask=mean&step=7",
  ],
  cards: [
    "",
    "step=9&code=cpp&algebra&fractions&method=memo&open=300_&repeat&pin=n%3D6",
    "deck=1-9:4,10:16&replace=no&hand=6&b=22&ace=soft&ask=lose&step=2",
    "n=100&a=1000000&b=1000030&ask=mean&step=40",
  ],
};

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.addInitScript(watchText));

const faultsOn = (page) => page.evaluate(() => window.textFaults());

/** Gives the lab these settings and no others, and waits until it has drawn them. That is quicker than a new page. */
const show = (lab, query) =>
  lab.evaluate(async (element, settings) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    for (const [name, text] of new URLSearchParams(settings)) element.setAttribute(name, text);
    // A caption may change the figure's size, which is drawn two frames later.
    for (let calm = 0; calm < 3; calm = element.position ? calm + 1 : 0)
      await new Promise(requestAnimationFrame);
  }, query);

/** German has the longest words, and Chinese the widest characters. */
const SETTINGS = [
  ...Object.keys(SCREENS).map((screen) => [screen, "en"]),
  ...["de", "zh"].flatMap((locale) => ["phone", "presenting"].map((screen) => [screen, locale])),
];

for (const [screen, locale] of SETTINGS) {
  const { viewport, mode } = SCREENS[screen];
  test.describe(`${screen}, ${locale}`, () => {
    test.use({ viewport, locale });

    for (const [name, problems] of Object.entries(PROBLEMS)) {
      test(`every ${name} view is whole on one screen, with no text cut off or overlapping`, async ({
        open,
        page,
      }) => {
        const lab = await open(`lab=${name}&${mode}`);
        const faults = [];
        for (const query of problems.flatMap((problem) =>
          viewsOf(name).map((view) => `view=${view}&${problem}`),
        )) {
          await show(lab, `${query}&${mode}`);
          const offScreen = await lab
            .locator(".figure, .code, .caption, .player")
            .evaluateAll((parts) =>
              parts
                .filter((part) => part.getBoundingClientRect().bottom > innerHeight)
                .map((part) => `${part.className} is below the screen`),
            );
          faults.push(...[...(await faultsOn(page)), ...offScreen].map((fault) => `${query}: ${fault}`));
        }
        expect(faults).toEqual([]);
      });
    }
  });
}

test("a presentation shows the whole of every listing", async ({ open, page }) => {
  await page.setViewportSize(SCREENS.presenting.viewport);
  for (const [name, queries] of Object.entries({
    island: ["view=table", "view=table&direction=backward", "view=paths", "view=table&edge=wall"],
    cards: ["view=table&algebra&step=5", "view=tree&method=memo", "view=tree&deck=1-3:4&replace=no"],
  })) {
    const lab = await open(`lab=${name}&presenter`);
    for (const query of queries.flatMap((query) => [`${query}&code=python`, `${query}&code=cpp`])) {
      await show(lab, `${query}&presenter`);
      const hidden = await lab
        .locator("#listing")
        .evaluate((listing) => [
          listing.scrollWidth - listing.clientWidth,
          listing.scrollHeight - listing.clientHeight,
        ]);
      expect(hidden, query).toEqual([0, 0]);
    }
  }
});

test("on a phone the header is one line, the inputs are one tap away, and formulas fit", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const lab = await open("lab=cards");
  expect((await page.locator("header.top").boundingBox()).height).toBeLessThan(50);
  await button(lab, "Inputs").click();
  for (const part of [lab.locator(".field").first(), lab.locator(".figure")])
    await expect(part).toBeInViewport({ ratio: 1 });
  for (const lesson of ["island", "cards"]) {
    await open(`lesson=${lesson}`);
    const tooWide = await page.locator("article").evaluate((article) => {
      for (const solution of article.querySelectorAll("details")) solution.open = true;
      const formulas = [...article.querySelectorAll(".formula")];
      return formulas.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent);
    });
    expect(tooWide).toEqual([]);
  }
});

test("text that is cut off or overlaps is caught, wherever it is", async ({ open, page }) => {
  const lab = await open("lab=cards&view=curve");
  await show(lab, "view=curve");
  await lab.locator(".picture").evaluate((picture) => {
    picture.insertAdjacentHTML(
      "beforeend",
      '<text x="-20" y="200">outside</text><text x="8" y="16">over</text>',
    );
    document.createElement("canvas").getContext("2d").fillText("drawn", 295, 20);
  });
  expect(await faultsOn(page)).toEqual([
    "“outside” is cut off",
    "“over” overlaps “Chance of winning”",
    "“drawn” is cut off by the canvas",
  ]);
});
