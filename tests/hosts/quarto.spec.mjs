import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLASSIC_WIN, expect, expectChance, test } from "../browser/hosting.mjs";
import { dist } from "../browser/server.mjs";
import { snippets } from "../docs.mjs";
import { needProgram } from "./programs.mjs";

const [{ code }] = snippets("\\{=html\\}");

/** The docs' recipe in a self-contained document, in a tab that starts hidden. */
const DOCUMENT = `---
title: Notes
format: { html: { embed-resources: true, html-math-method: mathml } }
---

::: panel-tabset
## Words

Draw to 17.

## Figure

\`\`\`{=html}
${code}\`\`\`
:::
`;

test("works in a self-contained Quarto document", async ({ page }, info) => {
  const folder = info.outputPath("notes");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "notes.qmd"), DOCUMENT);
  cpSync(join(dist, "brink.js"), join(folder, "brink.js"));
  execFileSync(needProgram(["quarto"], "Quarto"), ["render", "notes.qmd", "--quiet"], { cwd: folder });
  rmSync(join(folder, "brink.js"));

  await page.goto(pathToFileURL(join(folder, "notes.html")).href);
  const cards = page.locator("brink-cards");
  await expectChance(cards, CLASSIC_WIN);
  await page.getByRole("tab", { name: "Figure" }).click();
  await expect(cards.locator(".picture")).toBeVisible();
  await page.screenshot({ path: info.outputPath("cards.png") });
});
