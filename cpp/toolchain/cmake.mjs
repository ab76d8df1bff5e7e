import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { announce, findProgram, root, run } from "./shell.mjs";
import { ensureToolchain, hasBuildTools } from "./toolchain.mjs";

export const wasmFolder = join(root, ".build", "wasm");
export const nativeFolder = join(root, ".build", "native");
export const fuzzFolder = join(root, ".build", "fuzz");

const COMPILERS = ["c++", "g++", "clang++"];

/**
 * Configures `folder` unless it was last configured by the very same command.
 * @param {string} folder
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 */
function configure(folder, command, env) {
  const generator = findProgram(["ninja"], env) ? ["-G", "Ninja"] : [];
  // A newer compiler finds new things to warn of, which should stop our CI but nobody's first build.
  const strictness = env.BRINK_WERROR ? ["-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"] : [];
  const [name = "", ...args] = [...command, ...strictness, "-S", root, "-B", folder, ...generator];
  const program = findProgram([name], env) ?? name;
  const stamp = join(folder, "configured-by");
  const signature = [program, ...args].join(" ");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === signature) return;
  rmSync(folder, { recursive: true, force: true });
  run(program, args, { env, advice: "CMake's message above says what is missing." });
  writeFileSync(stamp, signature);
}

/**
 * @param {string} folder
 * @param {string} target
 * @param {NodeJS.ProcessEnv} env
 */
function build(folder, target, env) {
  const jobs = String(availableParallelism());
  run("cmake", ["--build", folder, "--target", target, "--parallel", jobs], { env });
}

/** Returns the toolchain's environment. */
export function configureWasm() {
  const { env } = ensureToolchain();
  configure(wasmFolder, ["emcmake", "cmake"], env);
  return env;
}

/** @param {string} target */
export function buildWasm(target) {
  const first = existsSync(wasmFolder) ? "" : " (the first build takes a few minutes)";
  announce(`Compiling ${target} to WebAssembly${first}`);
  const env = configureWasm();
  build(wasmFolder, target, { ...env, PATH: join(root, "cpp", "toolchain", "bin") + delimiter + env.PATH });
}

/**
 * Builds under the sanitizers, with the system's compiler or else the toolchain's.
 * @param {string} target
 */
export function buildNative(target) {
  const systemCompiler = process.env.CXX || findProgram(COMPILERS);
  const hasOwnTools = systemCompiler && hasBuildTools(process.env);
  const { env } = hasOwnTools
    ? process
    : ensureToolchain(process.env, process, systemCompiler ? {} : { "a C++ compiler": COMPILERS });
  const compiler = systemCompiler || "clang++";
  announce(`Compiling ${target} natively with ${compiler}`);
  configure(nativeFolder, ["cmake", "-DBRINK_SANITIZE=ON", `-DCMAKE_CXX_COMPILER=${compiler}`], env);
  build(nativeFolder, target, env);
}

/**
 * Builds a libFuzzer harness under the sanitizers, with the toolchain's Clang or else the system's.
 * @param {string} target
 */
export function buildFuzzer(target) {
  const { env } = ensureToolchain();
  announce(`Compiling ${target} with clang++`);
  configure(
    fuzzFolder,
    ["cmake", "-DBRINK_SANITIZE=ON", "-DBRINK_FUZZ=ON", "-DCMAKE_CXX_COMPILER=clang++"],
    env,
  );
  build(fuzzFolder, target, env);
}
