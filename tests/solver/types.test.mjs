import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../cpp/toolchain/shell.mjs";

test("the package's type declarations compile as a user's project reads them", () => {
  const files = ["solver", "brink", "worksheet"].map((name) => join(root, "dist", `${name}.d.ts`));
  const options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  const tsc = join(root, "node_modules", ".bin", "tsc");
  const { status, stdout } = spawnSync(tsc, [...options, ...files], { cwd: root, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
