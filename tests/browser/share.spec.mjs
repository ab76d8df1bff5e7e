import { box, button, expect, expectChance, test } from "./hosting.mjs";

async function share(page, open, query) {
  await open(query);
  await button(page, "Share").click();
  return page.getByRole("dialog");
}

const textsOf = (dialog) =>
  Promise.all(["Link", "Iframe", "Script tag"].map((name) => box(dialog, name).inputValue()));

/** Runs `check` on the lab that the link gives, and on each snippet pasted into another site. */
async function inEveryForm({ page, host }, [link, iframe, script], check) {
  const labs = "brink-island, brink-cards";
  await page.goto(link);
  await check(page.locator(labs));
  await host(iframe);
  await check(page.frameLocator("iframe").locator(labs));
  await host(script);
  await check(page.locator(labs));
}

test("a locked, dark quiz arrives whole by link, iframe and script tag", async ({ page, open, host }) => {
  const dialog = await share(page, open, "lab=cards&a=1&b=10&deck=1-9%0A10:4");
  await dialog.getByLabel("Hide the answer until a guess").check();
  await dialog.getByRole("checkbox", { name: "a", exact: true }).check();
  await dialog.getByLabel("Theme").selectOption("dark");
  async function check(lab) {
    await expectChance(lab, 9 / 13);
    await expect(box(lab, "Your guess")).toBeVisible();
    await expect(lab.locator(".percent")).toHaveCount(0);
    await expect(box(lab, "Stop at (a)")).toBeDisabled();
    await expect(box(lab, "Lose at (b)")).toBeEnabled();
    await expect(lab.locator(".room")).toHaveCSS("color-scheme", "dark");
  }
  await check(dialog.locator("brink-cards"));
  await inEveryForm({ page, host }, await textsOf(dialog), check);
});

test("a bare figure that plays by itself arrives whole too", async ({ page, open, host }) => {
  const dialog = await share(page, open, "lab=island&size=3&steps=2");
  await dialog.getByLabel("Only the figure").check();
  await dialog.getByLabel("Start playing").check();
  await inEveryForm({ page, host }, await textsOf(dialog), async (lab) => {
    await expectChance(lab, 1 / 4);
    await expect(lab.getByRole("slider", { name: "Step", exact: true })).toHaveValue("2");
    await expect(lab.getByRole("textbox")).toHaveCount(0);
  });
});

test("the preview leaves the page and its address alone", async ({ page, open }) => {
  const dialog = await share(page, open, "lab=island&size=3&steps=3");
  const address = page.url();
  await box(dialog, "Steps").fill("2");
  await expectChance(dialog.locator("brink-island"), 1 / 4);
  await button(dialog, "Close").first().click();
  await expectChance(page.locator("#content brink-island"), 1 / 2);
  expect(page.url()).toBe(address);
});

test("markup in an input stays text in every form", async ({ page, open, host }) => {
  const markup = `"'></iframe></script><img src=x>\n\n&amp;`;
  const dialog = await share(page, open, `lab=cards&deck=${encodeURIComponent(markup)}`);
  await inEveryForm({ page, host }, await textsOf(dialog), async (lab) => {
    await expect(box(lab, "Deck")).toHaveValue(markup);
    for (const scope of [page, lab]) await expect(scope.locator("img")).toHaveCount(0);
  });
});

test("a local copy asks where Brink is hosted", async ({ page, open }) => {
  const dialog = await share(page, open, "lab=cards&a=5");
  await dialog.getByLabel("address where you host it").fill("example.org/brink");
  const [link, iframe, script] = await textsOf(dialog);
  expect(link).toBe("https://example.org/brink/index.html?lab=cards&n=10&a=5&b=21");
  expect(iframe).toContain('src="https://example.org/brink/embed.html?lab=cards&amp;n=10&amp;a=5&amp;b=21"');
  expect(script).toContain('src="https://example.org/brink/brink.js"');
});

test("closing the dialog keeps what was chosen in it", async ({ page, open }) => {
  const dialog = await share(page, open, "lab=cards");
  await box(dialog, "Stop at (a)").fill("12");
  await expect(box(dialog, "Link")).toHaveValue(/a=12/);
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await expect(box(page.getByRole("dialog"), "Link")).toHaveValue(/a=12/);
});
