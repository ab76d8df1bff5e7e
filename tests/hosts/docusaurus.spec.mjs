import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "../../cpp/toolchain/shell.mjs";
import { CLASSIC_WIN, expect, expectChance, test } from "../browser/hosting.mjs";
import { listen } from "../browser/server.mjs";
import { snippets } from "../docs.mjs";

const PACKAGES = "@docusaurus/core@3 @docusaurus/preset-classic@3 react@19 react-dom@19";

const sources = (url) => ({
  "package.json": `{ "private": true }`,
  "docusaurus.config.js": `module.exports = { title: "Notes", url: "${url}", baseUrl: "/", presets: [["classic", { docs: false, blog: false }]] };`,
  "src/pages/index.mdx": "# Notes\n\n[Cards](/cards)\n",
  "src/pages/cards.mdx": snippets("mdx")[0].code,
});

test("works in a Docusaurus site, loaded afresh and by a link", async ({ page }, info) => {
  test.setTimeout(15 * 60_000);
  const folder = mkdtempSync(join(tmpdir(), "brink-docusaurus-"));
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: "pipe" });
  const server = await listen(sirv(join(folder, "build"), { dev: true }));
  try {
    mkdirSync(join(folder, "src", "pages"), { recursive: true });
    for (const [name, text] of Object.entries(sources(server.origin)))
      writeFileSync(join(folder, name), text);
    run("npm", "pack", root, "--pack-destination", folder);
    run("sh", "-c", `npm install --ignore-scripts ./brink-lab-*.tgz ${PACKAGES}`);
    run("npx", "docusaurus", "build");

    const complaints = [];
    page.on("console", (message) => /react error/i.test(message.text()) && complaints.push(message.text()));
    const cards = page.locator("brink-cards");
    await page.goto(`${server.origin}/cards`);
    await expectChance(cards, CLASSIC_WIN);
    await page.goto(server.origin);
    await page.getByRole("link", { name: "Cards" }).click();
    await expectChance(cards, CLASSIC_WIN);
    await expect(cards.locator(".picture")).toBeVisible();
    await page.screenshot({ path: info.outputPath("cards.png") });
    expect(complaints).toEqual([]);
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
});
