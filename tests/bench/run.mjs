// Times the built solver beside JavaScript. --chromium runs it there; other words choose rows by name.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { main, root, SetupError } from "../../cpp/toolchain/shell.mjs";
import { chromiumArguments, ensureChromium } from "../chromium.mjs";
import { median } from "./measure.mjs";
import { ceilings, firstCalls, races } from "./workloads.mjs";

const FIRST_CALLS = 9;

// Engines keep optimised wasm for as long as they run, so each measurement starts a new one.
function inNode(name, argument) {
  const script = `const measure = await import(${JSON.stringify(new URL("measure.mjs", import.meta.url))});
    console.log(JSON.stringify(await measure.${name}(${JSON.stringify(argument) ?? ""})));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
}

async function inChromium(name, argument) {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: await ensureChromium(), args: chromiumArguments });
  try {
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      const isScript = pathname.endsWith("js");
      return route.fulfill(
        isScript ? { path: join(root, pathname) } : { contentType: "text/html", body: "" },
      );
    });
    await page.goto("http://localhost/");
    // A browser that has just started keeps every core busy for a while.
    await page.waitForTimeout(2000);
    return await page.evaluate(
      async (call) => (await import("/tests/bench/measure.mjs"))[call.name](call.argument),
      { name, argument },
    );
  } finally {
    await browser.close();
  }
}

const words = process.argv.slice(2).filter((word) => word !== "--chromium");
const measure = process.argv.includes("--chromium") ? inChromium : inNode;
const isChosen = (name) => words.length === 0 || words.some((word) => name.includes(word));
const missed = [];

const printRow = (name, ...cells) =>
  console.log(name.padEnd(38) + cells.map((cell) => cell.padStart(14)).join(""));
const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

function printRatio(name, ours, theirs, target) {
  const met = theirs / ours >= target;
  if (!met) missed.push(name);
  printRow(name, ...[ours, theirs, theirs / ours].map(rounded), `${met ? "" : "MISSED "}${target}`);
}

async function printRaces() {
  for (const name of Object.keys(races).filter(isChosen)) {
    const [ours, theirs] = await measure("race", name);
    printRatio(name, ours, theirs, races[name].target);
    if (!firstCalls.includes(name)) continue;
    const firsts = [];
    while (firsts.length < FIRST_CALLS) firsts.push(await measure("firstCall", name));
    const typical = [0, 1].map((side) => median(firsts.map((times) => times[side])));
    printRatio(`${name}: first call`, ...typical, races[name].target);
  }
}

async function printCeilings() {
  for (const [index, { yardstick, jobs, targets }] of ceilings.entries()) {
    console.log(`\nAgainst the JavaScript sweep of "${yardstick[0]}":`);
    const [theirs, ...ours] = await measure("ceiling", index);
    for (const [job, name] of Object.keys(jobs).entries())
      printRatio(name, ours[job], theirs, targets?.[name] ?? 1);
  }
}

async function printGrowth() {
  const [steps, cells] = (await measure("scaling")).map(rounded);
  console.log(`\nTen times the steps take ${steps} times as long; ten times the cells, ${cells} times.`);
  const labels = ["400 and 40,000 steps", "a = 10^3 and 10^7"];
  for (const [index, [before, after]] of (await measure("memory")).entries()) {
    console.log(
      `Memory used after ${labels[index]}: ${rounded(before / 2 ** 20)} and ${rounded(after / 2 ** 20)} MB.`,
    );
    if (after > 1.01 * before) missed.push(`memory after ${labels[index]}`);
  }
}

await main(async () => {
  console.log(`${measure === inNode ? `Node ${process.version}` : "Chromium"} on ${cpus()[0].model}\n`);
  printRow("", "wasm, ms", "JS, ms", "ratio", "target");
  await printRaces();
  if (isChosen("ceilings")) await printCeilings();
  if (isChosen("growth")) await printGrowth();
  if (isChosen("page")) missed.push(...(await (await import("./page.mjs")).benchmarkPage()));
  // It builds an old release first, so it runs only when it is named.
  if (words.includes("phone")) missed.push(...(await (await import("./phone.mjs")).benchmarkPhone()));
  if (missed.length > 0) throw new SetupError(`Targets missed: ${missed.join("; ")}.`);
});
