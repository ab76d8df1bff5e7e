// Runs every suite, or the ones named: npm test -- native wasm
import { join } from "node:path";
import { buildNative, buildWasm, nativeFolder, wasmFolder } from "../cpp/toolchain/cmake.mjs";
import { announce, chooseFrom, main, run } from "../cpp/toolchain/shell.mjs";
import { ensureChromium } from "./chromium.mjs";

const shown = { stdout: "stdout" };

const suites = {
  native() {
    buildNative("core_tests");
    run(join(nativeFolder, "core_tests"), [], shown);
  },
  wasm() {
    buildWasm("core_tests");
    run(process.execPath, [join(wasmFolder, "core_tests.cjs")], shown);
  },
  node() {
    run("npx", ["vitest", "run", "--config", "tests/vitest.config.mjs"], shown);
  },
  async browser() {
    const env = { ...process.env, BRINK_CHROMIUM: await ensureChromium() };
    run("npx", ["playwright", "test", "--config", "tests/browser"], { ...shown, env });
  },
};

await main(async () => {
  const names = chooseFrom(Object.keys(suites), process.argv.slice(2), "suite");
  if (names.includes("node") || names.includes("browser")) run(process.execPath, ["web/build/build.mjs"]);
  for (const name of names) {
    announce(`Testing: ${name}`);
    await suites[name]();
  }
});
