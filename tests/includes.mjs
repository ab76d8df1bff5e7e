import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cpp/toolchain/shell.mjs";

/** What each folder of cpp/ may include, besides the standard library and Boost. */
const MAY_INCLUDE = {
  common: ["common"],
  island: ["common", "island"],
  cards: ["common", "cards"],
  "island/views": ["common", "island", "island/views"],
  "cards/views": ["common", "cards", "cards/views"],
  bindings: ["common", "island", "island/views", "cards", "cards/views", "bindings", "emscripten"],
};

const folderOf = (path) => path.split("/").slice(0, -1).join("/");

/** One line for each include in `text` that runs against the architecture. `file` is under cpp/. */
export function wrongIncludes(file, text = readFileSync(join(root, file), "utf8")) {
  const folder = folderOf(file).replace("cpp/", "");
  return [...text.matchAll(/^#include (?:"(.+)"|<(emscripten.*)>)/gm)]
    .map(([, own, emscriptens]) => own ?? emscriptens)
    .filter((header) => !MAY_INCLUDE[folder]?.includes(folderOf(header)))
    .map((header) => `${file} may not include ${header}.`);
}
