import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, findProgram, run, SetupError } from "./shell.mjs";

/** The version that is installed when there is none on PATH, or one that has not been tried. */
export const EMSCRIPTEN = "3.1.58";

/**
 * Each version of Emscripten that Brink has been built with, and the oldest Binaryen that linked it.
 * conda-forge pairs 4.0.9 with Binaryen 117, which fails only at the end of the build.
 * @type {Record<string, number>}
 */
const OLDEST_BINARYEN = { [EMSCRIPTEN]: 117, "4.0.9": 121 };

/** What the emsdk route needs on PATH besides CMake, each with the programs that will do. */
const EMSDK_NEEDS = {
  git: ["git"],
  "Python 3": ["python3", "python"],
  tar: ["tar"],
  "make or Ninja": ["make", "ninja"],
};

/**
 * The per-user folder that holds installed tools. `headers.cmake` follows the same rule.
 * @param {NodeJS.ProcessEnv} env
 */
export const cacheFolder = (env) =>
  env.BRINK_CACHE || join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "brink");

/** @param {NodeJS.ProcessEnv} env */
const findConda = (env) => findProgram(["micromamba", "mamba", "conda"], env);

/** @param {string} folder */
const isInstalled = (folder) => existsSync(join(folder, ".installed"));

/**
 * Fills `folder` unless an earlier run finished doing so. An interrupted install starts afresh.
 * @param {string} folder
 * @param {string} what
 * @param {() => void} install
 */
function installOnce(folder, what, install) {
  if (isInstalled(folder)) return;
  announce(`Installing ${what} into ${folder} (first run only)`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, ".."), { recursive: true });
  install();
  writeFileSync(join(folder, ".installed"), "");
}

/**
 * Installs conda-forge packages into the cache and returns their `bin` folder, or undefined
 * if they are not there yet and nothing on PATH can install them.
 * @param {string} name
 * @param {string[]} packages
 * @param {NodeJS.ProcessEnv} env
 */
export function condaPrograms(name, packages, env) {
  const folder = join(cacheFolder(env), name);
  const conda = findConda(env);
  if (conda) {
    installOnce(folder, packages.join(", "), () =>
      run(conda, ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages], {
        env,
        advice: "Check your connection and free disk space (about 3 GB), then run the command again.",
      }),
    );
  }
  return isInstalled(folder) ? join(folder, "bin") : undefined;
}

/** @type {(program: string, argument: string, env: NodeJS.ProcessEnv) => string} */
const outputOf = (program, argument, env) =>
  spawnSync(program, [argument], { env, encoding: "utf8" }).stdout ?? "";

/** @param {NodeJS.ProcessEnv} env */
function hasRecentCMake(env) {
  const [, major, minor] = outputOf("cmake", "--version", env).match(/(\d+)\.(\d+)/) ?? [];
  return Number(major) > 3 || (Number(major) === 3 && Number(minor) >= 24);
}

/** @param {NodeJS.ProcessEnv} env */
export const hasBuildTools = (env) =>
  hasRecentCMake(env) && findProgram(["make", "ninja"], env) !== undefined;

/** @param {NodeJS.ProcessEnv} env */
function hasTriedEmscripten(env) {
  /** @type {(program: string, argument: string) => string} */
  const ask = (program, argument) => outputOf(program, argument, env);
  const oldest = OLDEST_BINARYEN[ask("emcc", "--version").match(/^emcc .*?(\d+\.\d+\.\d+)/m)?.[1] ?? ""];
  if (!oldest) return false;
  const optimiser = join(ask("em-config", "BINARYEN_ROOT").trim(), "bin", "wasm-opt");
  return Number(ask(optimiser, "--version").match(/\d+/)?.[0]) >= oldest;
}

/**
 * Names everything that is missing at once, before minutes are spent on a download.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} platform
 * @param {Record<string, string[]>} alsoNeeds
 */
function checkEmsdkNeeds(env, platform, alsoNeeds) {
  // macOS's tar unpacks xz by itself; GNU tar calls the program.
  const needs = { ...EMSDK_NEEDS, ...(platform === "darwin" ? {} : { xz: ["xz"] }), ...alsoNeeds };
  const missing = Object.entries(needs).flatMap(([name, programs]) =>
    findProgram(programs, env) ? [] : name,
  );
  if (!hasRecentCMake(env)) missing.unshift("CMake 3.24 or later");
  if (missing.length > 0)
    throw new SetupError(`To build Brink, install: ${missing.join(", ")}. Then run the command again.`);
}

/** @param {NodeJS.ProcessEnv} env */
function emsdkPrograms(env) {
  const folder = join(cacheFolder(env), `emsdk-${EMSCRIPTEN}`);
  const advice =
    `emsdk needs access to GitHub and to Google Cloud Storage. Or install micromamba (not on ARM Linux), ` +
    `or put Emscripten ${EMSCRIPTEN} on PATH. Then run the command again.`;
  installOnce(folder, `Emscripten ${EMSCRIPTEN} with emsdk`, () => {
    const source = "https://github.com/emscripten-core/emsdk.git";
    run("git", ["clone", "--depth=1", `--branch=${EMSCRIPTEN}`, source, folder], { env, advice });
    for (const verb of ["install", "activate"]) {
      run(join(folder, "emsdk"), [verb, EMSCRIPTEN], { env, advice });
    }
  });
  return join(folder, "upstream", "emscripten");
}

/**
 * Finds or installs Emscripten and CMake. `env` in the result has both on its PATH.
 * @param {NodeJS.ProcessEnv} env
 * @param {{ platform: string, arch: string }} machine
 * @param {Record<string, string[]>} alsoNeeds What the caller needs that conda-forge supplies and emsdk does not.
 * @returns {{ route: "path" | "conda" | "emsdk", env: NodeJS.ProcessEnv }}
 */
export function ensureToolchain(env = process.env, { platform, arch } = process, alsoNeeds = {}) {
  const withPrograms = (/** @type {string} */ folder) => ({ ...env, PATH: folder + delimiter + env.PATH });
  if (hasBuildTools(env) && hasTriedEmscripten(env)) return { route: "path", env };

  const packages = [`emscripten=${EMSCRIPTEN}`, "compiler-rt=19", "cmake", "ninja"];
  // conda-forge has no build of this Emscripten for ARM Linux.
  const isOnConda = !(platform === "linux" && arch === "arm64");
  const conda = isOnConda && condaPrograms(`emscripten-${EMSCRIPTEN}`, packages, env);
  if (conda) return { route: "conda", env: withPrograms(conda) };

  checkEmsdkNeeds(env, platform, alsoNeeds);
  return { route: "emsdk", env: withPrograms(emsdkPrograms(env)) };
}
