import { html, nothing, svg } from "lit";
import { readProblem as readGame } from "../cards/model/problem.ts";
import { edgesOf, sceneryAt } from "../island/model/edges.ts";
import { readProblem as readWalk } from "../island/model/problem.ts";
import { dimensions } from "../island/model/shape.ts";
import { driftOf } from "../island/model/wind.ts";
import { terrainId } from "../island/model/words.ts";
import { clamp } from "../ui/geometry.ts";
import type { Settings } from "../ui/model/settings.ts";
import type { LabState } from "./labs.ts";

const [WIDTH, HEIGHT] = [120, 80];
/** A larger island is drawn from this many of its rows and columns, evenly spread. */
const MOST_SQUARES = 32;
const MOST_BARS = 14;

/** The island from above, with its edges, its start, its wind and a knight's move. */
function drawIsland(settings: Settings) {
  const problem = readWalk(settings);
  const { width, height } = dimensions(problem);
  if (![width, height, problem.x, problem.y].every(Number.isSafeInteger) || Math.min(width, height) < 1)
    return nothing;
  const stride = Math.ceil(Math.max(width, height) / MOST_SQUARES);
  const [columns, rows] = [Math.ceil(width / stride), Math.ceil(height / stride)];
  const side = Math.min(WIDTH / (columns + 2), HEIGHT / (rows + 2), 16);
  const [left, top] = [(WIDTH - columns * side) / 2, (HEIGHT - rows * side) / 2];
  const outlines = new Map<string, string>();
  for (let row = -Math.ceil(top / side); top + row * side < HEIGHT; row++) {
    for (let column = -Math.ceil(left / side); left + column * side < WIDTH; column++) {
      const terrain = terrainId(sceneryAt(problem, { x: column * stride, y: row * stride }));
      outlines.set(terrain, `${outlines.get(terrain) ?? ""}M${column},${row}h1v1h-1z`);
    }
  }
  const start = { x: left + (problem.x / stride + 0.5) * side, y: top + (problem.y / stride + 0.5) * side };
  const drift = driftOf(problem.moves);
  const gust = svg`<path class="gust" transform="translate(60 10) rotate(${(Math.atan2(drift.y, drift.x) * 180) / Math.PI})" d="M-14,0H14m-6-4l6 4-6 4"/>`;
  const inward = (at: number, size: number) => (at > size / 2 ? -side : side);
  const leap = svg`<path class="gust leap" d="M${start.x},${start.y}v${2 * inward(start.y, HEIGHT)}h${inward(start.x, WIDTH)}"/>`;
  const wraps = Object.values(edgesOf(problem)).includes("wrap");
  return svg`<rect class="water" width=${WIDTH} height=${HEIGHT}/>
    <g transform="translate(${left} ${top}) scale(${side})">
      ${[...outlines].map(([terrain, outline]) => (terrain && terrain !== "water" ? svg`<path class=${terrain} d=${outline}/>` : nothing))}
      ${wraps ? svg`<rect class="seam" width=${columns} height=${rows}/>` : nothing}
    </g>
    ${Math.hypot(drift.x, drift.y) > 0.02 ? gust : nothing}${problem.moves === "knight" ? leap : nothing}
    <circle class="walker" cx=${start.x} cy=${start.y} r="4"/>`;
}

/** The deck as a card for each value, as tall as its weight, over the sums that draw, win and lose. */
function drawGame(settings: Settings) {
  const problem = readGame(settings);
  const run = (count: number) =>
    Array.from({ length: Math.min(count, MOST_BARS) }, (_, index) => ({ value: index + 1, weight: 1 }));
  const deck = ("n" in problem ? run(problem.n) : problem.deck).slice(0, MOST_BARS);
  const heaviest = Math.max(...deck.map(({ weight }) => weight));
  const pitch = Math.min(104 / deck.length, 18);
  const { a, b } = problem;
  const end = Math.max(a + Math.min("n" in problem ? problem.n : (deck.at(-1)?.value ?? 0), a), b + 1);
  const at = (sum: number) => 8 + 104 * clamp(sum / end, 0, 1);
  const cards = deck.map(({ weight }, index) => {
    const tall = 8 + (36 * weight) / heaviest;
    return svg`<rect class="face" x=${60 + (index - deck.length / 2 + 0.08) * pitch} y=${54 - tall} width=${0.84 * pitch} height=${tall} rx="2"/>`;
  });
  const zone = (look: string, from: number, to: number) =>
    svg`<rect class=${look} x=${at(from)} y="62" width=${Math.max(at(to) - at(from), 0)} height="8"/>`;
  return svg`<rect class="felt" width=${WIDTH} height=${HEIGHT}/>${cards}${zone("draws", 0, a)}${zone("wins", a, b)}${zone("loses", Math.max(a, b), end)}`;
}

function draw({ lab, settings }: LabState) {
  try {
    return lab === "island" ? drawIsland(settings) : drawGame(settings);
  } catch {
    // A slide may hold any text. The lab says what is wrong with it, and its picture stays blank.
    return nothing;
  }
}

const drawn = new WeakMap<Settings, unknown>();

/** A small picture of a problem, drawn from its settings alone. */
export function renderThumbnail(state: LabState) {
  if (!drawn.has(state.settings)) drawn.set(state.settings, draw(state));
  return html`<svg class="thumbnail" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">${drawn.get(state.settings)}</svg>`;
}
