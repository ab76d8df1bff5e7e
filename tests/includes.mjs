import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cpp/toolchain/shell.mjs";

const within = (lab, ...folders) => [lab, ...folders.map((folder) => `${lab}/${folder}`)];
const ISLAND = within("island", "classic", "tuned", "endless", "counting", "simulation");
const CARDS = within("cards", "classic", "counting", "tuned", "simulation");
const COURSE = within("course", "exercises", "questions");

/** A lab's solvers may use each other. Its views may use them, but not the other way round. */
const rulesFor = (lab, solvers) => ({
  ...Object.fromEntries(solvers.map((folder) => [folder, ["common", ...solvers]])),
  [`${lab}/views`]: ["common", ...solvers, `${lab}/views`],
});

/** What each folder of cpp/ may include, besides the standard library and Boost. */
const MAY_INCLUDE = {
  common: ["common"],
  ...rulesFor("island", ISLAND),
  ...rulesFor("cards", CARDS),
  ...Object.fromEntries(COURSE.map((folder) => [folder, ["common", ...ISLAND, ...CARDS, "course", folder]])),
  bindings: [
    "common",
    ...ISLAND,
    "island/views",
    ...CARDS,
    "cards/views",
    ...COURSE,
    "bindings",
    "emscripten",
  ],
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
