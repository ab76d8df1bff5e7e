// Measures the built page in Chromium: time to the first answer, and frames while it is driven hard.
import { chromium } from "@playwright/test";
import { serveSite } from "../browser/server.mjs";
import { chromiumArguments, ensureChromium } from "../chromium.mjs";
import { median } from "./measure.mjs";

const LONGEST_TASK_MS = 50;
const LEAST_FRAME_RATE = 55;
const FRAMES = 300;

/** Runs in the page: moves the named slider on every frame, or else plays, and times the frames. */
async function driveFrames({ slider, frames }) {
  const lab = document.querySelector("#content :is(brink-island, brink-cards)");
  const input = slider && lab.shadowRoot.querySelector(`input[aria-label="${slider}"]`);
  const nextFrame = () => new Promise(requestAnimationFrame);
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  let pictures = 0;
  new MutationObserver(() => pictures++).observe(lab.shadowRoot.querySelector(".caption"), {
    subtree: true,
    characterData: true,
  });
  const began = await nextFrame();
  let now = began;
  for (let frame = 0; frame < frames; frame++) {
    if (input) {
      // To and fro over the top third of the slider, where the work is greatest.
      const stride = Math.ceil(input.max / 90);
      input.value = input.max - stride * Math.abs((frame % 30) - 15);
      input.dispatchEvent(new Event("input"));
    } else if (lab.position?.playing === false) lab.play();
    now = await nextFrame();
  }
  const seconds = (now - began) / 1000;
  return {
    frames: frames / seconds,
    pictures: pictures / seconds,
    longest: Math.max(0, ...tasks.map(({ duration }) => duration)),
  };
}

const SCENES = [
  ["The bare site's crowd", "", undefined],
  ["Dragging Steps, 100 × 100", "size=100&steps=1000&step=1000", "Steps slider"],
  ["Dragging Size up to 100 × 100, king moves", "size=100&steps=1000&step=1000&moves=king", "Size slider"],
  ["Playing 10,000 walkers, 100 × 100", "size=100&steps=1000&walkers=10000", undefined],
  ["Scrubbing 5,000 layers, 100 × 100, king moves", "size=100&steps=5000&moves=king", "Step"],
  ["Playing the island's table", "view=table&size=9&steps=40&step=0", undefined],
  ["Playing the paths' story", "view=paths&size=3&steps=3&step=2", undefined],
  ["Dragging Steps in the curve", "view=curve&size=20&steps=1000", "Steps slider"],
  ["Playing 100 samples", "view=simulation&repeat", undefined],
  ["Dealing hands", "lab=cards", undefined],
  ["Playing the cards' table", "lab=cards&view=table&algebra", undefined],
  ["Playing the memo's 171 calls, with Code", "lab=cards&view=tree&method=memo&open=300_&code", undefined],
  ["Playing 900 calls of the tree", "lab=cards&view=tree&open=900_", undefined],
];

async function open(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    window.firstAnswer = new Promise((resolve) =>
      addEventListener("brink-result", () => resolve(performance.now())),
    );
  });
  await page.goto(address);
  return { page, answeredAt: await page.evaluate(() => window.firstAnswer) };
}

async function printLoadTime(browser, address) {
  const loads = [];
  while (loads.length < 7) {
    const { page, answeredAt } = await open(browser, address);
    loads.push(answeredAt);
    await page.close();
  }
  console.log(
    `\nLoad to first answer, empty cache, median of ${loads.length}: ${Math.round(median(loads))} ms`,
  );
}

/** Prints its figures, and returns the names of the scenes that had too few frames or too long a task. */
export async function benchmarkPage() {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: await ensureChromium(), args: chromiumArguments });
  await printLoadTime(browser, site.url);
  const rows = {};
  for (const [name, query, slider] of SCENES) {
    const { page } = await open(browser, `${site.url}?${query}`);
    // Loading is timed above; the scenes start from a page that has finished its opening work.
    await page.locator(".caption", { hasText: /\w/ }).waitFor();
    // Chromium's own interface keeps a core busy for half a second in each new window.
    await page.waitForTimeout(1000);
    const { frames, pictures, longest } = await page.evaluate(driveFrames, { slider, frames: FRAMES });
    rows[name] = {
      "frames/s": Math.round(frames),
      "pictures/s": Math.round(pictures),
      "long task, ms": Math.round(longest),
    };
    await page.close();
  }
  console.table(rows);
  await browser.close();
  site.close();
  return Object.keys(rows).filter(
    (name) => rows[name]["frames/s"] < LEAST_FRAME_RATE || rows[name]["long task, ms"] > LONGEST_TASK_MS,
  );
}
