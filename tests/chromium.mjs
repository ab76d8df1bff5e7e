import { existsSync } from "node:fs";
import { announce, findProgram, run, SetupError } from "../cpp/toolchain/shell.mjs";

/** The headless shell comes first, because it opens a page in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const MAC_APPS = ["Google Chrome", "Chromium"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ADVICE = "Install Chromium or Chrome yourself, and set BRINK_CHROMIUM to its path.";

/** Keeps the browser from calling home while tests run. */
export const chromiumArguments = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

function installFromDebian() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  try {
    for (const action of [
      ["update"],
      ["install", "-y", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"],
    ]) {
      run("apt-get", action, { env });
    }
  } catch (error) {
    console.error(`${error.message} Trying Playwright's build instead.`);
  }
  return findProgram(NAMES);
}

/** The path of a Chromium to test in: the setting, one on PATH, or else one installed now. */
export async function ensureChromium() {
  const setting = process.env.BRINK_CHROMIUM;
  if (setting && !existsSync(setting)) throw new SetupError(`BRINK_CHROMIUM names no file: ${setting}`);
  const playwrights = (await import("@playwright/test")).chromium.executablePath();
  const found = setting || findProgram(NAMES) || [...MAC_APPS, playwrights].find(existsSync);
  if (found) return found;
  announce("Installing Chromium (first run only)");
  // System packages are touched only by someone who is already root, as in a container.
  const debians = process.getuid?.() === 0 && findProgram(["apt-get"]) && installFromDebian();
  if (debians) return debians;
  run("npx", ["playwright", "install", "chromium"], { advice: ADVICE });
  return playwrights;
}
