import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import highlighter from "highlight.js";
import { root } from "../../cpp/toolchain/shell.mjs";

const EXTENSIONS = { python: "py", cpp: "cpp", javascript: "js" };
/** A comment such as "// @draw" names the steps of a view during which its line is highlighted. */
const MARKS = /\s*(?:\/\/|#) (@.*)$/;
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'", "&amp;": "&" };

/**
 * @param {string} line
 * @param {string} language
 */
function tokensOf(line, language) {
  /** @type {string[]} */
  const open = [];
  /** @type {string[][]} */
  const tokens = [];
  for (const [, kind, close, text] of highlighter
    .highlight(line, { language })
    .value.matchAll(/<span class="(?:hljs-)?([\w-]+)[^>]*>|(<\/span>)|([^<]+)/g)) {
    if (kind) open.push(kind);
    if (close) open.pop();
    if (text)
      tokens.push([
        text.replace(/&[^;]+;/g, (entity) => ENTITIES[/** @type {keyof typeof ENTITIES} */ (entity)]),
        ...open.slice(-1),
      ]);
  }
  return tokens;
}

/**
 * @param {string} file
 * @param {string} language
 */
function linesOf(file, language) {
  return readFileSync(file, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => ({
      tokens: tokensOf(line.replace(MARKS, ""), language),
      marks: line.match(MARKS)?.[1]?.replaceAll("@", "").split(" ") ?? [],
    }));
}

/** The lines of both labs' listings, by id and language. They are coloured now so that the page needs no highlighter. */
export function readListings() {
  const entries = ["island", "cards"].flatMap((lab) => {
    const folder = join(root, "web", lab, "listings");
    const sources = readdirSync(folder).map((file) => parse(file));
    const methods = sources.filter(({ ext }) => ext === ".py").map(({ name }) => name);
    return methods.map((method) => {
      const lines = Object.entries(EXTENSIONS).map(([language, extension]) => [
        language,
        linesOf(join(folder, `${method}.${extension}`), language),
      ]);
      return [`${lab}/${method}`, Object.fromEntries(lines)];
    });
  });
  return Object.fromEntries(entries);
}
