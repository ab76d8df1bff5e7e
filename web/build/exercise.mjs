import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../cpp/toolchain/shell.mjs";
import { bundle } from "./bundle.mjs";
import { translations } from "./catalogue.mjs";
import { coreLimits, coreWasm, virtualModule } from "./plugins.mjs";

const pyodide = join(root, "node_modules", "pyodide");
const PYODIDE_FETCHES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PYODIDE_IMPORTS = ["pyodide.mjs", "pyodide.asm.mjs"];
const PYODIDE_NOTICE = `These files are Pyodide, unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. It includes Python, under the PSF License.
`;

/** @param {string} folder */
export function copyPyodide(folder) {
  const copy = join(folder, "pyodide");
  mkdirSync(copy, { recursive: true });
  for (const name of [...PYODIDE_FETCHES, ...PYODIDE_IMPORTS])
    copyFileSync(join(pyodide, name), join(copy, name));
  writeFileSync(join(copy, "NOTICE.txt"), PYODIDE_NOTICE);
}

/**
 * QuickJS's loader names its wasm by a URL, which Vite would turn into a second copy. The worker is handed the module.
 * @type {import("vite").Plugin}
 */
const withoutWasmUrl = {
  name: "without-wasm-url",
  enforce: "pre",
  transform: (code, id) =>
    id.includes("emscripten-module")
      ? { code: code.replaceAll("import.meta.url", "location.href"), map: null }
      : undefined,
};

async function bundleWorkers() {
  const bytes = PYODIDE_FETCHES.reduce((sum, name) => sum + statSync(join(pyodide, name)).size, 0);
  return {
    javascript: await bundle("exercise/workers/javascript.ts", "iife", [withoutWasmUrl]),
    python: await bundle("exercise/workers/python.ts", "es", [virtualModule("pyodide-bytes", () => bytes)]),
  };
}

/**
 * The text of brink-exercise.js.
 * @param {import("vite").Plugin} catalogue
 */
export async function bundleExercise(catalogue) {
  const workers = await bundleWorkers();
  const quickJs = join(
    root,
    "node_modules",
    "@jitl",
    "quickjs-wasmfile-release-sync",
    "dist",
    "emscripten-module.wasm",
  );
  const plugins = [
    catalogue,
    translations(["exercise"]),
    coreWasm("course_core"),
    coreLimits(),
    virtualModule("workers", () => workers),
    virtualModule("quickjs-wasm", () => readFileSync(quickJs, "base64")),
  ];
  return bundle(
    "exercise/main.ts",
    "iife",
    plugins,
    'globalThis.customElements&&!customElements.get("brink-exercise")',
  );
}
