// The toolchain's programs are stand-ins here: shell scripts on a PATH that holds nothing else.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { findProgram, root, SetupError } from "../../cpp/toolchain/shell.mjs";
import * as toolchain from "../../cpp/toolchain/toolchain.mjs";

const { cacheFolder, EMSCRIPTEN } = toolchain;

let home;
let env;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "brink toolchain "));
  env = { HOME: home, PATH: join(home, "bin") };
  mkdirSync(env.PATH);
  for (const name of ["mkdir", "cp"]) symlinkSync(findProgram([name]), join(env.PATH, name));
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => rmSync(home, { recursive: true }));

/** Puts a program on PATH that notes each call and then runs `script`. */
function fake(name, script = "") {
  const file = join(env.PATH, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\necho "${name} $*" >> "$HOME/calls"\n${script}\n`, { mode: 0o755 });
}

const callsTo = (name) =>
  (existsSync(join(home, "calls")) ? readFileSync(join(home, "calls"), "utf8") : "")
    .split("\n")
    .filter((call) => call.startsWith(`${name} `));

function fakeEmcc(version, binaryen = 117) {
  fake("emcc", `echo "emcc (Emscripten gcc/clang-like replacement) ${version} ()"`);
  fake("em-config", 'echo "$HOME"');
  fake("wasm-opt", `echo "wasm-opt version ${binaryen} (version_${binaryen})"`);
}
const fakeConda = (name = "micromamba", ending = "") =>
  fake(name, `while [ "$1" != -p ]; do shift; done; mkdir -p "$2/bin"; ${ending}`);

const fakeBuildTools = () => {
  for (const name of ["make", "python3", "tar", "xz"]) fake(name);
  fake("cmake", "echo cmake version 3.24.0");
};
const fakeGit = () => fake("git", 'mkdir -p "$5"; cp "$HOME/bin/emsdk" "$5/"');
/** Whatever the machine that runs the tests, they describe one on which conda-forge has Emscripten. */
const ensureToolchain = (env, machine = { platform: "linux", arch: "x64" }) =>
  toolchain.ensureToolchain(env, machine);

describe("Emscripten on PATH", () => {
  beforeEach(() => {
    fakeBuildTools();
    fakeConda();
  });

  test("is used as it is at the pinned version", () => {
    fakeEmcc(EMSCRIPTEN);
    expect(ensureToolchain(env)).toEqual({ route: "path", env });
    expect(callsTo("micromamba")).toEqual([]);
  });

  test.for(["3.1.6", "3.1.74", "4.0.10"])(
    "is passed over at version %s, which has not been tried",
    (version) => {
      fakeEmcc(version, 123);
      expect(ensureToolchain(env).route).toBe("conda");
    },
  );

  test("is used at 4.0.9, unless its Binaryen is too old to link", () => {
    fakeEmcc("4.0.9", 121);
    expect(ensureToolchain(env).route).toBe("path");
    fakeEmcc("4.0.9", 117);
    expect(ensureToolchain(env).route).toBe("conda");
  });

  test("is passed over when CMake is too old", () => {
    fakeEmcc(EMSCRIPTEN);
    fake("cmake", "echo cmake version 3.22.1");
    expect(ensureToolchain(env).route).toBe("conda");
  });

  test("has a folder named cmake, which is not taken for the program", () => {
    mkdirSync(join(home, "emscripten", "cmake"), { recursive: true });
    const PATH = join(home, "emscripten") + delimiter + env.PATH;
    expect(findProgram(["cmake"], { PATH })).toBe(join(env.PATH, "cmake"));
  });

  test("is passed over when CMake is missing", () => {
    fakeEmcc(EMSCRIPTEN);
    rmSync(join(env.PATH, "cmake"));
    expect(ensureToolchain(env).route).toBe("conda");
  });
});

describe("conda-forge", () => {
  test.for(["micromamba", "mamba", "conda"])("%s installs the pinned version once", (name) => {
    fakeConda(name);
    const first = ensureToolchain(env);
    expect(first.env.PATH.split(delimiter)[0]).toBe(join(home, `.cache/brink/emscripten-${EMSCRIPTEN}/bin`));
    expect(ensureToolchain(env)).toEqual(first);
    expect(callsTo(name)).toEqual([expect.stringContaining(`-c conda-forge emscripten=${EMSCRIPTEN}`)]);
    rmSync(join(env.PATH, name));
    expect(ensureToolchain(env)).toEqual(first);
  });

  test("a failed install says what to do, and the next run starts it afresh", () => {
    fakeConda("micromamba", 'mkdir "$2/half-done"; exit 1');
    expect(() => ensureToolchain(env)).toThrow(/Check your connection/);
    fakeConda();
    const programs = ensureToolchain(env).env.PATH.split(delimiter)[0];
    expect(existsSync(programs)).toBe(true);
    expect(existsSync(join(programs, "../half-done"))).toBe(false);
  });
});

describe("emsdk", () => {
  test("is the last resort, and is installed once", () => {
    fakeBuildTools();
    fake("emsdk");
    fakeGit();
    const { route, env: found } = ensureToolchain(env);
    ensureToolchain(env);
    expect(route).toBe("emsdk");
    expect(found.PATH.split(delimiter)[0]).toMatch(/upstream.emscripten$/);
    expect(callsTo("git")).toEqual([expect.stringContaining(`--branch=${EMSCRIPTEN}`)]);
    expect(callsTo("emsdk")).toEqual([`emsdk install ${EMSCRIPTEN}`, `emsdk activate ${EMSCRIPTEN}`]);
  });

  test.for([
    ["the clone fails", () => fake("git", "exit 128")],
    ["its download fails", () => [fakeGit(), fake("emsdk", "exit 1")]],
  ])("names the other routes when %s", ([, arrange]) => {
    fakeBuildTools();
    arrange();
    expect(() => ensureToolchain(env)).toThrow(SetupError);
    expect(() => ensureToolchain(env)).toThrow(/install micromamba.*, or put Emscripten/);
  });

  test("is taken on ARM Linux even with conda", () => {
    fakeBuildTools();
    fakeConda();
    fake("emsdk");
    fakeGit();
    expect(ensureToolchain(env, { platform: "linux", arch: "arm64" }).route).toBe("emsdk");
    expect(callsTo("micromamba")).toEqual([]);
  });

  test("is not begun until all that it needs is there, and names it all at once", () => {
    fakeGit();
    fake("tar");
    expect(() => ensureToolchain(env)).toThrow("install: CMake 3.24 or later, Python 3, make or Ninja, xz.");
    expect(callsTo("git")).toEqual([]);
  });
});

describe("the headers", () => {
  const tools = toolchain.ensureToolchain().env;
  const cmake = findProgram(["cmake"], tools);

  function configure() {
    const project = `cmake_minimum_required(VERSION 3.24)
      project(headers NONE)
      include("${join(root, "cpp/toolchain/headers.cmake")}")
      message(STATUS "Found \${BRINK_HEADERS}")`;
    writeFileSync(join(home, "CMakeLists.txt"), project);
    const builder = findProgram(["ninja", "make"], tools);
    const settings = [
      ...["-G", builder.endsWith("ninja") ? "Ninja" : "Unix Makefiles", `-DCMAKE_MAKE_PROGRAM=${builder}`],
      ...["-DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF", `-DGIT_EXECUTABLE=${join(env.PATH, "git")}`],
    ];
    const result = spawnSync(cmake, ["-S", home, "-B", join(home, "build"), ...settings], {
      env,
      encoding: "utf8",
    });
    return { status: result.status, output: (result.stdout + result.stderr).replace(/\s+/g, " ") };
  }

  test("come from conda-forge, once, into the same cache as the compiler", () => {
    fakeConda();
    expect(configure()).toEqual({ status: 0, output: expect.stringContaining("build/headers") });
    configure();
    expect(callsTo("micromamba")).toEqual([expect.stringContaining(`-p ${cacheFolder(env)}/boost-`)]);
  });

  test("say what to do when conda fails", () => {
    fakeConda("micromamba", "exit 1");
    expect(configure()).toEqual({ status: 1, output: expect.stringContaining("Check your connection") });
  });

  test("are otherwise cloned, with advice in case that fails", () => {
    fake("git", '[ "$1" = --version ] && echo "git version 2.39.5"');
    expect(configure()).toEqual({ status: 1, output: expect.stringContaining("install micromamba") });
    expect(callsTo("git").join()).toMatch(/clone .*boostorg\/config/);
  });
});

test("the cache is BRINK_CACHE, or under XDG_CACHE_HOME, or under the home folder", () => {
  expect(cacheFolder({ BRINK_CACHE: "/a", XDG_CACHE_HOME: "/b", HOME: "/c" })).toBe("/a");
  expect(cacheFolder({ XDG_CACHE_HOME: "/b", HOME: "/c" })).toBe("/b/brink");
  expect(cacheFolder({ HOME: "/c" })).toBe("/c/.cache/brink");
});
