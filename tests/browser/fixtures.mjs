import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./server.mjs";

export { expect };

export const test = base.extend({
  /** The address of the site's folder. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveSite();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on an uncaught error in the page. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a link to the site, waits for an answer or a refusal, and returns the lab. */
  open: async ({ page, site }, use) => {
    await use(async (query) => {
      await page.goto(`${site}index.html?${query}`);
      const lab = page.locator("#content").locator("brink-island, brink-cards").first();
      await expect.poll(() => lab.evaluate((element) => Boolean(element.result ?? element.error))).toBe(true);
      return lab;
    });
  },
});

/** Every view that a lab's element lists, so that a new one is tested without being named here. */
export function viewsOf(lab) {
  const source = readFileSync(new URL(`../../web/${lab}/element.ts`, import.meta.url), "utf8");
  const names = [...source.matchAll(/name: "([\w-]+)"/g)].map(([, name]) => name);
  expect(names).toContain("table");
  return names;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const resultOf = (lab) => lab.evaluate((element) => element.result);
