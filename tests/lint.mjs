// Checks formatting, lint and types, with warnings as errors. --fix formats instead.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildWasm, configureWasm, wasmFolder } from "../cpp/toolchain/cmake.mjs";
import { announce, chooseFrom, findProgram, main, root, run, SetupError } from "../cpp/toolchain/shell.mjs";
import { condaPrograms } from "../cpp/toolchain/toolchain.mjs";
import { ensureDependencies } from "../web/build/dependencies.mjs";
import { wrongIncludes } from "./includes.mjs";

const cppFilesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => /\.[ch]pp$/.test(name))
      .map((name) => join(folder, name)),
  );

/** Versions format differently, so the pinned one comes before whatever is on PATH. */
function clangTool(name) {
  const pinned = condaPrograms("clang-tools-19", ["clang-tools=19"], process.env);
  const program = pinned ? join(pinned, name) : findProgram([`${name}-19`, name]);
  if (!program) throw new SetupError(`${name} was not found. Install version 19, or micromamba.`);
  return program;
}

/** The flags of the wasm build, less its precompiled header, which only the same Clang can read. */
function compilerFlags() {
  const env = configureWasm();
  const ask = (program, ...args) => execFileSync(program, args, { env, encoding: "utf8" }).trim();
  const clang = join(ask("em-config", "LLVM_ROOT"), "clang");
  const [{ command }] = JSON.parse(readFileSync(join(wasmFolder, "compile_commands.json"), "utf8"));
  const own = command.matchAll(/ (-I|-isystem|-D|-std=|-msimd|-fwasm) ?(?:"(.+?)"|(\S+))/g);
  return [
    ...Array.from(own, ([, flag, quoted, plain]) => flag + (quoted ?? plain)),
    ...ask("em++", "--cflags").split(" "),
    `-resource-dir=${ask(clang, "-print-resource-dir")}`,
  ];
}

/**
 * clang-tidy spends seconds on the library headers of each file, so the core and its bindings are checked as
 * one file, and its tests as another. Each fuzzer has its own entry point, so those stay apart.
 */
async function tidy() {
  const sourcesIn = (...folders) => cppFilesIn(...folders).filter((file) => file.endsWith(".cpp"));
  const waiting = [
    sourcesIn("cpp"),
    sourcesIn("tests/cpp"),
    ...sourcesIn("tests/fuzz").map((file) => [file]),
  ];
  const program = clangTool("clang-tidy");
  const flags = compilerFlags();
  let passed = true;
  async function takeTurns() {
    while (waiting.length > 0) {
      const [first, ...others] = waiting.shift();
      const included = others.map((file) => `--include=${join(root, file)}`);
      const options = { cwd: root, maxBuffer: Infinity };
      await promisify(execFile)(program, ["--quiet", first, "--", ...flags, ...included], options).catch(
        (error) => {
          console.error(error.stdout || error.message);
          passed = false;
        },
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));
  if (!passed) throw new SetupError("clang-tidy found the faults above.");
}

const advice = "`npm run format` mends what is only formatting.";
const clangFormat = (...args) =>
  run(clangTool("clang-format"), [...args, ...cppFilesIn("cpp", "tests")], { advice });

const checks = {
  "clang-format": () => clangFormat("--dry-run", "--Werror"),
  biome: () => run("npx", ["biome", "ci", "--error-on-warnings"], { advice }),
  includes() {
    const faults = cppFilesIn("cpp").flatMap((file) => wrongIncludes(file));
    if (faults.length > 0) throw new SetupError(faults.join("\n"));
  },
  tsc() {
    for (const project of ["web", "web/solver", "web/build"]) run("npx", ["tsc", "-p", project]);
  },
  "clang-tidy": tidy,
};

await main(async () => {
  ensureDependencies();
  const named = process.argv.slice(2);
  if (named.includes("--fix")) {
    clangFormat("-i");
    return run("npx", ["biome", "check", "--write"]);
  }
  const names = chooseFrom(Object.keys(checks), named, "check");
  for (const name of names) {
    // The build writes the core's types.
    if (name === "tsc") buildWasm("cores");
    announce(`Checking: ${name}`);
    await main(checks[name]);
  }
});
