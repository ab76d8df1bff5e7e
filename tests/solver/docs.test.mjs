import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../cpp/toolchain/shell.mjs";
import { pages, snippets } from "../docs.mjs";

/** An expression, and a comment that gives its value. In the value, … stands for more digits. */
const SHOWN = /^(?!import)(.+); +\/\/ (.+)$/gm;

test("the docs show values", () => {
  expect(snippets("js").flatMap(({ code }) => code.match(SHOWN)).length).toBeGreaterThan(4);
});

test.for(snippets("js"))("the program at $name gives the values in its comments", ({ code }) => {
  const program = code.replace(SHOWN, "console.log($1);");
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: root,
    env: { NO_COLOR: "1" },
    encoding: "utf8",
  });
  const values = [...code.matchAll(SHOWN)].map(([, , value]) => `${value.replaceAll('"', "'")}\n`);
  const pattern = values
    .join("")
    .replace(/[.+{}[\]]/g, "\\$&")
    .replaceAll("…", "\\d*");
  expect(printed).toMatch(new RegExp(`^${pattern}$`));
});

const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) => title.toLowerCase().replaceAll(" ", "-"));

test.for(pages)("the links and source paths in $path lead somewhere", ({ path, text }) => {
  const links = [...text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    if (!anchor) return !existsSync(join(root, target));
    return !anchorsIn(pages.find((page) => page.path === target)?.text ?? "").includes(anchor);
  });
  const sources = [...text.matchAll(/`((?:cpp|web|tests)\/[\w./-]+)`/g)].filter(
    ([, file]) => !existsSync(join(root, file)),
  );
  expect([...links, ...sources].map(([written]) => written)).toEqual([]);
});
