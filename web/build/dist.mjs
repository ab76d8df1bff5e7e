import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { root } from "../../cpp/toolchain/shell.mjs";
import { bundle, bundlePair, bundleStyles } from "./bundle.mjs";
import { compileCatalogue } from "./catalogue.mjs";
import { bundleCourse } from "./course.mjs";
import { bundleExercise, copyPyodide } from "./exercise.mjs";
import { languageNames, languageScripts } from "./languages.mjs";
import { readPage } from "./pages.mjs";
import { coreLimits, coreWasm, openingCore, schedulerFactory } from "./plugins.mjs";

const dist = join(root, "dist");

// Lit touches the DOM as it loads, and a server that renders a page has none. Some hosts also run
// a page's scripts again on each navigation, and defining an element twice throws.
const NEEDS_ELEMENTS = 'globalThis.customElements&&!customElements.get("brink-island")';

/**
 * @param {string} folder
 * @param {string} name
 * @param {string} text
 */
function write(folder, name, text) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
}

/** @param {string} path */
const readSource = (path) => readFileSync(join(root, "web", path), "utf8");

function writeTypes() {
  const entries = { "solver.d.ts": "solver/index.ts", "worksheet.d.ts": "course/package.ts" };
  const bundles = generateDtsBundle(
    Object.values(entries).map((entry) => ({
      filePath: join(root, "web", entry),
      output: { noBanner: true },
    })),
    { preferredConfigPath: join(root, "web", "tsconfig.json") },
  );
  for (const [index, name] of Object.keys(entries).entries()) write(dist, name, bundles[index] ?? "");
  write(dist, "brink.d.ts", readSource("element-types.ts").replace("./solver/index.ts", "./solver.js"));
}

/**
 * The page with its scripts and style sheet inside it, and without what only a hosted site can offer.
 * @param {string} page
 * @param {string} folder Where those files have been written
 * @param {string[]} lazy The scripts that the page loads when it needs them. See web/site/scripts.ts.
 */
function inOneFile(page, folder, lazy) {
  const built = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
  // Either of these inside a script would change where the HTML parser ends it.
  const script = (/** @type {string} */ name) => built(name).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const held = lazy.map((name) => `<script type="text/plain" data-script="${name}">${script(name)}</script>`);
  return page
    .replace(/<script async .*?<\/script>/, "")
    .replace(/<a [^>]*href="brink-offline.html".*?<\/a>/s, "")
    .replace(/<link rel="stylesheet" href="(.+?)">/, (_, name) => `<style>${built(name)}</style>`)
    .replace(/<script src="(.+?)"><\/script>/g, (_, name) => `<script>${script(name)}</script>`)
    .replace(/(?<=<\/dialog>\n)/, () => held.join("\n"));
}

/** @param {string} lab */
async function bundleOpeningCore(lab) {
  const scheduler = schedulerFactory(await bundle("solver/worker.ts", "iife", openingCore(lab)));
  return bundle("solver/opening-core.ts", "iife", [...openingCore(lab), scheduler]);
}

/**
 * Writes what a browser loads. The lessons need the solver, so dist/solver.js must be there already.
 * @param {string} folder
 * @param {(message: string) => string} [rewrite] Changes each message first, as for a pseudo-language.
 */
export async function writeSite(folder, rewrite) {
  const catalogue = compileCatalogue(rewrite);
  const scheduler = schedulerFactory(await bundle("solver/worker.ts", "iife"));
  const elementPlugins = [catalogue, coreWasm("core"), coreLimits(), scheduler];
  write(folder, "brink.js", await bundle("entries/brink.ts", "iife", elementPlugins, NEEDS_ELEMENTS));
  const [site = "", extras = ""] = await bundlePair(["site", "extras"], [...elementPlugins, languageNames()]);
  const course = await bundleCourse(catalogue);
  const lazy = {
    "island-core.js": await bundleOpeningCore("island"),
    "cards-core.js": await bundleOpeningCore("cards"),
    "extras.js": extras,
    "brink-exercise.js": await bundleExercise(catalogue),
    "course.js": course.site,
    ...(await languageScripts()),
  };
  for (const [name, text] of Object.entries(lazy)) write(folder, name, text);
  write(folder, "worksheet.js", course.package);
  copyPyodide(folder);
  // This comment has Chrome compile the whole script on another thread, as it arrives.
  write(folder, "site.js", `//# allFunctionsCalledOnLoad\n${site}`);
  write(folder, "head-start.js", await bundle("entries/head-start.ts", "iife", [languageNames()]));
  write(folder, "embed.js", await bundle("site/embed.ts", "iife", [catalogue, languageNames()]));
  write(folder, "site.css", await bundleStyles("site/site.css"));

  const page = await readPage("index.html");
  write(folder, "index.html", page);
  write(folder, "embed.html", await readPage("embed.html"));
  write(folder, "brink-offline.html", inOneFile(page, folder, Object.keys(lazy)));
  write(folder, ".nojekyll", "");
}

export async function writeDist() {
  write(
    dist,
    "solver.js",
    await bundle("solver/index.ts", "es", [compileCatalogue(), coreWasm("package_core")]),
  );
  writeTypes();
  await writeSite(dist);
}
