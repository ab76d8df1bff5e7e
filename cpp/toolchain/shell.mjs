import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A failure whose message says what to do next, so it is shown without a stack trace. */
export class SetupError extends Error {}

/** @param {string} message */
export const announce = (message) => console.error(`\n▸ ${message}`);

/**
 * The first of `names` that is on PATH. Only files count: Emscripten's own folder has a folder named cmake.
 * @param {string[]} names
 * @param {NodeJS.ProcessEnv} env
 */
export function findProgram(names, env = process.env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

/**
 * Runs a program to its end, with its output on the terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, advice?: string, stdout?: "stdout" | "stderr" }} options
 */
export function run(program, args, { env = process.env, advice = "", stdout = "stderr" } = {}) {
  // Build chatter goes to stderr because `npm pack --json` owns stdout while it builds.
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env,
    stdio: ["ignore", process[stdout], process.stderr],
  });
  if (status === 0) return;
  const cause = error ? `could not start (${error.message})` : "failed";
  throw new SetupError(`"${[program, ...args.slice(0, 2)].join(" ")}" ${cause}. ${advice}`.trim());
}

/**
 * The `named` ones of `all`, or all if none is named.
 * @param {string[]} all
 * @param {string[]} named
 * @param {string} noun
 */
export function chooseFrom(all, named, noun) {
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) throw new SetupError(`There is no ${noun} "${unknown}". Choose from: ${all.join(", ")}.`);
  return named.length > 0 ? named : all;
}

/**
 * Runs a command-line script, reporting a `SetupError` as one plain message.
 * @param {() => unknown} script
 */
export async function main(script) {
  try {
    if (process.platform === "win32")
      throw new SetupError("Brink does not build on Windows itself: use WSL, and run the command there.");
    await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n✗ ${error.message}`);
    process.exitCode = 1;
  }
}
