// Times the site's first answer on a cheap phone, beside the build of the first release.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { root } from "../../cpp/toolchain/shell.mjs";
import { dist, listen } from "../browser/server.mjs";
import { chromiumArguments, ensureChromium } from "../chromium.mjs";
import { median } from "./measure.mjs";

const BASELINE = "843c35d";
const TARGET = 0.75;
const LOADS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

function buildBaseline() {
  const folder = join(root, ".build", BASELINE);
  if (!existsSync(join(folder, "dist", "index.html"))) {
    mkdirSync(folder, { recursive: true });
    const sources = execFileSync("git", ["archive", BASELINE], { cwd: root, maxBuffer: Infinity });
    execFileSync("tar", ["-x", "-C", folder], { input: sources });
    execFileSync("npm", ["run", "build"], { cwd: folder, stdio: "inherit" });
  }
  return join(folder, "dist");
}

/** Serves gzip, as GitHub Pages does. */
function serveCompressed(folder) {
  const compressed = new Map();
  return listen(({ url }, response) => {
    const file = join(folder, new URL(url, "http://localhost").pathname);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!compressed.has(file)) compressed.set(file, gzipSync(readFileSync(file)));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(compressed.get(file));
  });
}

async function timeFirstAnswer(browser, address, locale) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    window.firstAnswer = new Promise((resolve) =>
      addEventListener("brink-result", () => resolve(performance.now())),
    );
  });
  await page.goto(address, { waitUntil: "commit" });
  const load = await page.evaluate(async () => {
    const time = await window.firstAnswer;
    const files = [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ];
    const needed = files.filter(({ responseEnd }) => responseEnd < time);
    return {
      time,
      kilobytes: needed.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000,
      arrived: Math.max(...needed.map((file) => file.responseEnd)),
    };
  });
  await page.close();
  return load;
}

/** Prints its figures, and returns the names of the loads that missed the target. */
export async function benchmarkPhone() {
  const [before, now] = [await serveCompressed(buildBaseline()), await serveCompressed(dist)];
  const browser = await chromium.launch({ executablePath: await ensureChromium(), args: chromiumArguments });
  const rows = {};
  for (const [name, query, locale] of [
    ["The bare site", "", "en"],
    ["The cards lab", "?lab=cards", "en"],
    ["The bare site in German", "", "de"],
  ]) {
    const loads = [[], []];
    for (let turn = 0; turn < 2 * LOADS; turn++)
      loads[turn % 2].push(
        await timeFirstAnswer(browser, `${[before, now][turn % 2].origin}/index.html${query}`, locale),
      );
    const typical = (side, key) => Math.round(median(loads[side].map((load) => load[key])));
    rows[name] = {
      [`${BASELINE}, KB`]: typical(0, "kilobytes"),
      [`${BASELINE}, ms`]: typical(0, "time"),
      "now, KB": typical(1, "kilobytes"),
      "last byte, ms": typical(1, "arrived"),
      "now, ms": typical(1, "time"),
      ratio: Number((typical(1, "time") / typical(0, "time")).toFixed(2)),
    };
  }
  console.table(rows);
  await browser.close();
  for (const server of [before, now]) server.close();
  return Object.keys(rows).filter((name) => rows[name].ratio > TARGET);
}
