import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../../cpp/toolchain/shell.mjs";

const CORE_NOTICE = `Emscripten, musl and libc++ (MIT): Copyright the Emscripten authors, Rich Felker et al. and the LLVM contributors.
Boost.Multiprecision (Boost Software License 1.0): Copyright John Maddock and others.
xz-decompress, xzwasm and walloc (MIT): Copyright Tim Perry, Steve Sanderson and Igalia, S.L. XZ Embedded is in the public domain.`;

/**
 * The licences of the packages that the given modules come from, each text once.
 * @param {readonly string[]} moduleIds
 */
function licenceNotice(moduleIds) {
  /** @type {Map<string, Set<string>>} */
  const packagesByText = new Map();
  for (const id of moduleIds) {
    const [folder, name] = id.match(/^.*node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
    const file = folder && readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file || !name) continue;
    const text = readFileSync(join(folder, file), "utf8").trim();
    packagesByText.set(text, (packagesByText.get(text) ?? new Set()).add(name));
  }
  const notices = [...packagesByText].map(([text, names]) => `${[...names].join(", ")}\n${text}`);
  if (moduleIds.some((id) => id.endsWith("virtual:core-wasm"))) notices.unshift(CORE_NOTICE);
  return notices.length ? `/*! Bundled libraries\n\n${notices.join("\n\n")}\n*/\n` : "";
}

/**
 * Escapes all but ASCII, so that a host page's character encoding cannot garble the script.
 * @param {string} code
 */
export const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @param {import("vite").Plugin[]} plugins
 */
async function buildInMemory(options, plugins = []) {
  const target = ["chrome111", "firefox121", "safari16.4"];
  const built = await build({
    configFile: false,
    root,
    logLevel: "warn",
    plugins,
    build: { write: false, target, ...options },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error("Vite built nothing");
  return result.output;
}

/**
 * Bundles one entry under web/ into the text of one script.
 * @param {string} entry
 * @param {"es" | "iife"} format
 * @param {import("vite").Plugin[]} plugins
 * @param {string} [condition] JavaScript that must be true for any of the script to run
 */
export async function bundle(entry, format, plugins = [], condition = undefined) {
  const lib = { entry: join(root, "web", entry), formats: [format], name: "brink" };
  const [chunk] = await buildInMemory(
    // On a busy machine the bundler would report our plugins as slow.
    { lib, rolldownOptions: { output: { minify: true, comments: false }, checks: { pluginTimings: false } } },
    plugins,
  );
  const code = condition ? `if(${condition}){${chunk.code}}\n` : chunk.code;
  return toAscii(licenceNotice(chunk.moduleIds) + code);
}

/**
 * Bundles two entries into two classic scripts, since modules do not load from a file. What both use goes in the first,
 * which must run before the second. They are CommonJS chunks, whose exports are kept in the global `brinkParts`.
 * @param {[first: string, second: string]} names Files in web/entries
 * @param {import("vite").Plugin[]} plugins
 */
export async function bundlePair(names, plugins) {
  const entry = Object.fromEntries(names.map((name) => [name, join(root, "web", "entries", `${name}.ts`)]));
  const output = { minify: true, comments: false, entryFileNames: "[name]", chunkFileNames: "[name]-[hash]" };
  const built = await buildInMemory(
    { lib: { entry, formats: ["cjs"] }, rolldownOptions: { output, checks: { pluginTimings: false } } },
    plugins,
  );
  const chunks = new Map(built.flatMap((file) => (file.type === "chunk" ? [[file.fileName, file]] : [])));
  /** @type {(name: string) => import("vite").Rolldown.OutputChunk[]} Takes a chunk, after those that it imports. */
  const take = (name) => {
    const chunk = chunks.get(name);
    chunks.delete(name);
    return chunk ? [...chunk.imports.flatMap(take), chunk] : [];
  };
  return names.map(take).map((parts) => {
    const calls = parts.map(
      ({ fileName, code }) =>
        `((exports,require)=>{${code}})(brinkParts["${fileName}"]={},path=>brinkParts[path.slice(2)]);\n`,
    );
    return toAscii(
      `${licenceNotice(parts.flatMap(({ moduleIds }) => moduleIds))}globalThis.brinkParts??={};${calls.join("")}`,
    );
  });
}

/** @param {string} entry */
export async function bundleStyles(entry) {
  const output = await buildInMemory({ rolldownOptions: { input: join(root, "web", entry) } });
  return output.map((file) => (file.type === "asset" ? file.source : "")).join("");
}
