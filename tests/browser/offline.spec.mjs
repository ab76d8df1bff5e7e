import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { box, button, download, expect, expectChance, test } from "./hosting.mjs";

/** Collects the address of every request that the page makes from now on, less its own blobs. */
function watchRequests(page) {
  const addresses = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || addresses.push(request.url()));
  return addresses;
}

async function visitEverything(page) {
  const lab = page.locator("#content").locator("brink-island, brink-cards").first();
  await box(lab, "Size").fill("3");
  await box(lab, "Steps").fill("3");
  await page.reload();
  await expectChance(lab, 1 / 2);
  await page.getByRole("link", { name: "Cards", exact: true }).click();
  await box(lab, "Lose at (b)").fill("22");
  // LeetCode 837's third example.
  await expectChance(lab, 0.73278, 5);
  for (const lesson of ["island", "cards"]) {
    await button(page, "Learn").click();
    await page.getByRole("dialog").locator(`a[href="?lesson=${lesson}"]`).click();
    await expect(page.locator("#content math").first()).toBeVisible();
    await page.locator(`#content brink-${lesson}`).first().scrollIntoViewIfNeeded();
    await expect(page.locator(`#content brink-${lesson} .caption`).first()).not.toBeEmpty();
  }
  await page.goBack();
  await page.goBack();
  await expectChance(lab, 0.73278, 5);
}

async function saveOfflineFile(page, open) {
  await open("");
  const { name, bytes } = await download(page, page.getByRole("link", { name: "Download for offline use" }));
  const path = test.info().outputPath(name);
  writeFileSync(path, bytes);
  return pathToFileURL(path).href;
}

test("the downloaded file is the whole site, and asks for nothing else", async ({ page, context, open }) => {
  const file = await saveOfflineFile(page, open);
  await context.setOffline(true);
  const requests = watchRequests(page);
  await page.goto(file);
  await visitEverything(page);
  // One for the opening core, and one for the whole.
  expect(page.workers()).toHaveLength(2);
  expect(new Set(requests.map((address) => address.split("?")[0]))).toEqual(new Set([file]));
});

test("the hosted site asks only for its own files", async ({ page, site, open }) => {
  const requests = watchRequests(page);
  await open("");
  await visitEverything(page);
  expect(requests.filter((address) => !address.startsWith(site))).toEqual([]);
});

// A server refuses so long an address before Brink sees it, and a browser takes at most 2 MB.
test("a link of two megabytes is refused in words", async ({ page, open }) => {
  await page.goto(`${await saveOfflineFile(page, open)}?lab=island&map=${".".repeat(2_000_000)}`);
  await expect(page.locator("#complaint")).toContainText("too long");
});
