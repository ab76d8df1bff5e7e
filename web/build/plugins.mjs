import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { wasmFolder } from "../../cpp/toolchain/cmake.mjs";
import { root } from "../../cpp/toolchain/shell.mjs";

/**
 * A module whose code is written during the build.
 * @param {string} name
 * @param {() => string | Promise<string>} writeCode
 * @returns {import("vite").Plugin}
 */
function virtualSource(name, writeCode) {
  const id = `virtual:${name}`;
  return {
    name,
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: (source) => (source === `\0${id}` ? writeCode() : undefined),
  };
}

/**
 * A module whose default export is worked out during the build.
 * @param {string} name
 * @param {() => unknown} compute
 */
export const virtualModule = (name, compute) =>
  virtualSource(name, async () => `export default ${JSON.stringify(await compute())};`);

/**
 * The core's limits as constants: `grid_cells` in limits.hpp is exported as `gridCells`. They are read during the
 * build because the core runs in a worker, and the page cannot wait for it in the middle of a keystroke.
 */
export const coreLimits = () =>
  virtualSource("limits", () => {
    const header = readFileSync(join(root, "cpp", "common", "limits.hpp"), "utf8");
    const constants = [...header.matchAll(/constexpr \S+ (\w+) = ([\d']+);/g)];
    const lines = constants.map(([, name = "", digits = ""]) => {
      const camelCase = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      return `export const ${camelCase} = ${digits.replaceAll("'", "")};`;
    });
    return lines.join("\n");
  });

/**
 * The wasm as base64, compressed first by cpp/toolchain/pack.cmake.
 * @param {"core" | "package_core" | "course_core"} name
 */
export const coreWasm = (name) =>
  virtualModule("core-wasm", () => readFileSync(join(wasmFolder, `${name}.wasm.xz`), "base64"));

/**
 * The scheduler and all that it imports, inside one function that refers to nothing outside itself.
 * The page can call the function or hand its text to a worker, and so carries the code only once.
 * @param {string} script The bundled worker.ts, which leaves its exports in `brink`
 */
export const schedulerFactory = (script) =>
  virtualSource("scheduler-factory", () => `export default function () { ${script}; return brink; }`);

/**
 * Makes a script carry one lab's opening core in place of the whole: that core's loader, and its wasm in gzip.
 * @param {string} lab
 * @returns {import("vite").Plugin[]}
 */
export const openingCore = (lab) => [
  {
    name: "opening-core",
    enforce: "pre",
    resolveId: (source) => (source === "#core" ? join(wasmFolder, `${lab}_core.cjs`) : undefined),
  },
  virtualModule("core-wasm", () =>
    gzipSync(readFileSync(join(wasmFolder, `${lab}_core.wasm`)), { level: 9 }).toString("base64"),
  ),
];
