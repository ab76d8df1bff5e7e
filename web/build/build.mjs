// Writes dist/. It starts with no packages installed, so it loads them only after seeing to that.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildWasm, wasmFolder } from "../../cpp/toolchain/cmake.mjs";
import { announce, main, root } from "../../cpp/toolchain/shell.mjs";
import { ensureDependencies } from "./dependencies.mjs";

/** @param {string} folder */
const filesIn = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
    : [];

/** Changes when any source or any built file does. */
function fingerprint() {
  const hash = createHash("sha256");
  const cores = readdirSync(wasmFolder).filter((name) => /core\.(cjs|wasm|d\.ts)$/.test(name));
  const files = [
    ...cores.map((name) => join(wasmFolder, name)),
    join(root, "package.json"),
    ...filesIn(join(root, "web")),
    ...filesIn(join(root, "dist")),
  ];
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

await main(async () => {
  ensureDependencies();
  buildWasm("cores");
  const stamp = join(root, ".build", "bundled");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint()) return;
  announce("Bundling into dist/");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const { writeDist } = await import("./dist.mjs");
  await writeDist();
  writeFileSync(stamp, fingerprint());
});
