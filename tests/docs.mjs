import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cpp/toolchain/shell.mjs";

/** The README and the docs, each as its path and text. */
export const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

/** The fenced blocks in `language`, each named by its page and line. */
export const snippets = (language) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map((match) => ({
      name: `${path}:${text.slice(0, match.index).split("\n").length}`,
      code: match[1],
    })),
  );
