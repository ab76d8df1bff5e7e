import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../cpp/toolchain/shell.mjs";
import { wrongIncludes } from "../includes.mjs";

test.for([
  ["cpp/common/job.hpp", '"island/island.hpp"', 1],
  ["cpp/island/solve.cpp", '"cards/game.hpp"', 1],
  ["cpp/island/solve.cpp", '"../cards/game.hpp"', 1],
  ["cpp/cards/solve.cpp", '"cards/views/tree.hpp"', 1],
  ["cpp/cards/views/tree.cpp", '"bindings/read.hpp"', 1],
  ["cpp/cards/game.cpp", "<emscripten/val.h>", 1],
  ["cpp/cards/views/tree.cpp", '"cards/solve.hpp"', 0],
  ["cpp/bindings/read.cpp", "<emscripten/val.h>", 0],
])("%s including %s has %i faults", ([file, header, faults]) => {
  expect(wrongIncludes(file, `#include ${header}\n`)).toHaveLength(faults);
});

const BACKWARD = [
  ["solver", "../ui/view.ts"],
  ["ui", "../island/model/names.ts"],
  ["ui/model", "../parts/answer.ts"],
  ["ui/text", "lit"],
  ["ui/parts", "../lab-element.ts"],
  ["island", "../cards/model/names.ts"],
  ["island/model", "../views/walk.ts"],
  ["island/views", "../element.ts"],
  ["cards/model", "../../island/model/names.ts"],
  ["cards/inputs", "../../site/link.ts"],
  ["cards/views", "../../solver/scheduler.ts"],
  ["site", "../cards/views/tree.ts"],
];
const FORWARD = [
  ["island/views", "../model/shape.ts"],
  ["cards/model", "../../solver/client.ts"],
  ["site", "../cards/model/names.ts"],
];

test("Biome objects to each import that runs backward, and to no other", () => {
  const folder = mkdtempSync(join(tmpdir(), "brink-imports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, ".biome.json"), join(folder, ".biome.json"));
  const imports = [...BACKWARD, ...FORWARD];
  for (const [index, [from, source]] of imports.entries()) {
    const file = join(folder, "web", from, `probe-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export { thing } from "${source}";\n`);
  }
  const options = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const biome = join(root, "node_modules", ".bin", "biome");
  const { stdout } = spawnSync(biome, ["lint", ...options], { cwd: folder, encoding: "utf8" });
  const isRefused = (_, index) => new RegExp(`noRestrictedImports.*probe-${index}\\.ts`).test(stdout);
  expect(imports.filter(isRefused)).toEqual(BACKWARD);
});
