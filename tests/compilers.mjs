// The real compilers with which listings and exercises are tested.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findProgram, SetupError } from "../cpp/toolchain/shell.mjs";
import { condaPrograms, ensureToolchain } from "../cpp/toolchain/toolchain.mjs";

let environment;

/** Has Python on its PATH, and Clang if the system has no compiler. */
export function toolEnvironment() {
  environment ??= ensureToolchain().env;
  return environment;
}

export const cppCompiler = () => findProgram(["c++", "g++"]) ?? "clang++";

/** The listings use records, which need Java 16. */
function hasRecentJava() {
  const { stdout } = spawnSync("javac", ["-version"], { encoding: "utf8" });
  return Number(stdout?.match(/javac (\d+)/)?.[1]) >= 16;
}

/** `java` or `javac`: the system's, or else conda-forge's. */
export function javaProgram(name) {
  if (hasRecentJava()) return name;
  const folder = condaPrograms("openjdk-17", ["openjdk=17"], process.env);
  if (!folder) throw new SetupError("The tests need a JDK, version 16 or later. Install one, or micromamba.");
  return join(folder, name);
}
