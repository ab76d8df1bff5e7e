import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { root } from "../../cpp/toolchain/shell.mjs";
import { bundle, bundleStyles } from "./bundle.mjs";
import { compileCatalogue } from "./catalogue.mjs";
import { renderLesson } from "./lessons.mjs";
import { readListings } from "./listings.mjs";
import { coreWasm, schedulerFactory, virtualModule } from "./plugins.mjs";

const dist = join(root, "dist");

// Lit touches the DOM as it loads, and a server that renders a page has none. Some hosts also run
// a page's scripts again on each navigation, and defining an element twice throws.
const NEEDS_ELEMENTS = 'globalThis.customElements&&!customElements.get("brink-island")';

/**
 * @param {string} name
 * @param {string} text
 */
const write = (name, text) => writeFileSync(join(dist, name), text);

/** @param {string} path */
const readSource = (path) => readFileSync(join(root, "web", path), "utf8");

function writeTypes() {
  const entry = { filePath: join(root, "web", "solver", "index.ts"), output: { noBanner: true } };
  write(
    "solver.d.ts",
    generateDtsBundle([entry], { preferredConfigPath: join(root, "web", "tsconfig.json") }).join(""),
  );
  write("brink.d.ts", readSource("element-types.ts").replace("./solver/index.ts", "./solver.js"));
}

/**
 * The page with its scripts and style sheet inside it, and without what only a hosted site can offer.
 * @param {string} page
 */
function inOneFile(page) {
  const built = (/** @type {string} */ name) => readFileSync(join(dist, name), "utf8");
  // Either of these inside a script would change where the HTML parser ends it.
  const script = (/** @type {string} */ name) => built(name).replace(/<(?=\/script|!--)/gi, "\\x3C");
  return page
    .replace(/<a [^>]*href="brink-offline.html".*?<\/a>/s, "")
    .replace(/<link rel="stylesheet" href="(.+?)">/, (_, name) => `<style>${built(name)}</style>`)
    .replace(/<script src="(.+?)"><\/script>/g, (_, name) => `<script>${script(name)}</script>`);
}

/**
 * The scripts that a browser runs, by file name.
 * @param {import("vite").Plugin} catalogue
 */
export async function bundlePageScripts(catalogue) {
  const scheduler = schedulerFactory(await bundle("solver/worker.ts", "iife"));
  const elementPlugins = [catalogue, coreWasm(), scheduler, virtualModule("listings", readListings)];
  return {
    "brink.js": await bundle("elements.ts", "iife", elementPlugins, NEEDS_ELEMENTS),
    "site.js": await bundle("site/main.ts", "iife", [catalogue]),
    "embed.js": await bundle("site/embed.ts", "iife", [catalogue]),
  };
}

export async function writeDist() {
  mkdirSync(dist, { recursive: true });
  write("solver.js", await bundle("solver/index.ts", "es", [compileCatalogue(), coreWasm()]));
  writeTypes();
  for (const [name, script] of Object.entries(await bundlePageScripts(compileCatalogue())))
    write(name, script);
  write("site.css", await bundleStyles("site/site.css"));

  const lessons = await Promise.all(
    ["island", "cards"].map(
      async (name) => `<template id="lesson-${name}">${await renderLesson(name)}</template>`,
    ),
  );
  const page = readSource("site/index.html").replace("<!-- lessons -->", () => lessons.join("\n"));
  write("index.html", page);
  write("embed.html", readSource("site/embed.html"));
  write("brink-offline.html", inOneFile(page));
  write(".nojekyll", "");
}
