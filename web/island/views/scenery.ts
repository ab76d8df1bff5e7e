import type { IslandProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { dimensions } from "../model/shape.ts";
import { drawCoordinates } from "./coordinates.ts";
import { drawEdges, landBeyond } from "./edge-scenery.ts";
import type { Palette, Pen } from "./pen.ts";
import { Pixels, pixelOf } from "./pixels.ts";
import type { Projection, Rectangle } from "./projection.ts";
import { drawWind } from "./wind-scenery.ts";

/** Cells smaller than this, in CSS pixels, are flat colour with no grid lines, boulders or anchors. */
const SMALLEST_WITH_DETAIL = 9;

export function drawSea(pen: Pen, { width, height }: Projection, palette: Palette) {
  const depth = pen.createRadialGradient(
    width / 2,
    height / 2,
    Math.min(width, height) / 4,
    width / 2,
    height / 2,
    Math.hypot(width, height) / 2,
  );
  depth.addColorStop(0, palette.sea);
  depth.addColorStop(1, palette["deep-sea"]);
  pen.fillStyle = depth;
  pen.fillRect(0, 0, width, height);
  // Small waves in staggered rows. The sines shift each by a fixed amount that looks random.
  pen.beginPath();
  for (let row = 0; row * 46 < height; row++) {
    for (let column = 0; column * 92 < width + 46; column++) {
      const x = column * 92 - (row % 2) * 46 + 18 * Math.sin(row * 7 + column * 3);
      const y = row * 46 + 22 + 8 * Math.sin(row * 2 + column * 5);
      pen.moveTo(x, y);
      pen.quadraticCurveTo(x + 5, y + 5, x + 10, y);
      pen.quadraticCurveTo(x + 15, y + 5, x + 20, y);
    }
  }
  Object.assign(pen, { strokeStyle: palette.shallows, lineWidth: 1.5, lineCap: "round", globalAlpha: 0.55 });
  pen.stroke();
  pen.globalAlpha = 1;
}

/** Each run of cells in a row whose map characters match `pattern`, as a rectangle measured in cells. */
function runsOf(problem: IslandProblem, pattern: RegExp): Rectangle[] {
  const { width, height } = dimensions(problem);
  if (!("map" in problem)) return ".".match(pattern) ? [[0, 0, width, height]] : [];
  return problem.map.flatMap((row, y) =>
    [...row.matchAll(pattern)].map((run): Rectangle => [run.index, y, run[0].length, 1]),
  );
}

/** Fills each run as a rounded rectangle, `grow` pixels larger on every side. */
function fillRuns(
  pen: Pen,
  view: Projection,
  runs: Rectangle[],
  colour: string,
  grow: number,
  radius: number,
) {
  pen.fillStyle = colour;
  for (const run of runs) {
    const [left, top, width, height] = view.boxOf(run);
    pen.beginPath();
    pen.roundRect(left - grow, top - grow, width + 2 * grow, height + 2 * grow, radius);
    pen.fill();
  }
}

const BOULDER = new Path2D("M.12.8L.1.55.27.26.55.14.8.3.91.62.84.84.5.9z");
const BOULDER_LIGHT = new Path2D("M.27.26L.55.14.8.3.56.47.3.5.1.55z");
const ANCHOR = new Path2D(
  "M.5.33v.47M.36.44h.28M.24.6q.04.2.26.2t.26-.2M.5.19a.07.07 0 100 .14a.07.07 0 100-.14",
);

function drawFeatures(pen: Pen, view: Projection, problem: IslandProblem, palette: Palette) {
  const inEachCell = (pattern: RegExp, draw: () => void) => {
    for (const [x, y] of runsOf(problem, pattern)) {
      pen.save();
      pen.transform(view.cell, 0, 0, view.cell, view.left(x), view.top(y));
      draw();
      pen.restore();
    }
  };
  inEachCell(/#/g, () => {
    pen.fillStyle = palette.rock;
    pen.fill(BOULDER);
    pen.fillStyle = "#ffffff40";
    pen.fill(BOULDER_LIGHT);
  });
  fillRuns(pen, view, runsOf(problem, /\*/g), palette.pier, -view.cell / 20, view.cell / 6);
  inEachCell(/\*/g, () => {
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.07, lineCap: "round" });
    pen.stroke(ANCHOR);
  });
}

function drawGrid(pen: Pen, view: Projection, palette: Palette, land: Rectangle[]) {
  const first = view.cellAt({ x: 0, y: 0 });
  pen.save();
  pen.beginPath();
  for (const run of land) pen.rect(...view.boxOf(run));
  pen.clip();
  pen.fillStyle = palette.beach;
  for (let x = first.x; view.left(x) < view.width; x++) pen.fillRect(view.left(x) - 0.5, 0, 1, view.height);
  for (let y = first.y; view.top(y) < view.height; y++) pen.fillRect(0, view.top(y) - 0.5, view.width, 1);
  pen.restore();
}

/** For cells under 2 pixels wide: colours each pixel by its cell, since a shape for each would be slow and too small to see. */
function drawAsPixels(pen: Pen, view: Projection, map: string[], palette: Palette) {
  const colours: Record<string, number> = {
    ".": pixelOf(palette.sand),
    "#": pixelOf(palette.rock),
    "*": pixelOf(palette.pier),
  };
  const [width, height] = [Math.ceil((map[0]?.length ?? 0) * view.cell), Math.ceil(map.length * view.cell)];
  const picture = new Pixels();
  const pixels = picture.clear(width, height);
  for (let index = 0; index < pixels.length; index++) {
    const row = map[Math.floor(Math.floor(index / width) / view.cell)];
    pixels[index] = colours[row?.[Math.floor((index % width) / view.cell)] ?? "~"] ?? 0;
  }
  pen.drawImage(picture.toCanvas(), view.left(0), view.top(0));
}

function drawGround(pen: Pen, view: Projection, problem: IslandProblem, palette: Palette) {
  const beyond = landBeyond(problem);
  if ("map" in problem && view.cell < 2) {
    fillRuns(pen, view, beyond, palette.sand, 0, 0);
    return drawAsPixels(pen, view, problem.map, palette);
  }
  const land = [...runsOf(problem, /[^~]+/g), ...beyond];
  const shore = clamp(view.cell * 0.11, "map" in problem ? 0.5 : 3, 7);
  fillRuns(pen, view, land, palette.shallows, 2.6 * shore, 4 * shore);
  fillRuns(pen, view, land, palette.beach, shore, 2.2 * shore);
  fillRuns(pen, view, land, palette.sand, 0.25, view.cell >= SMALLEST_WITH_DETAIL ? shore : 0);
  if (view.cell >= SMALLEST_WITH_DETAIL) {
    drawGrid(pen, view, palette, land);
    drawFeatures(pen, view, problem, palette);
  } else {
    fillRuns(pen, view, runsOf(problem, /#+/g), palette.rock, 0, 0);
    fillRuns(pen, view, runsOf(problem, /\*+/g), palette.pier, 0, 0);
  }
}

/** Draws the shore, land, rocks, harbours, edges, wind and coordinates, which stay the same from step to step. */
export function drawScenery(pen: Pen, view: Projection, problem: IslandProblem, palette: Palette) {
  drawGround(pen, view, problem, palette);
  drawEdges(pen, view, problem, palette);
  drawWind(pen, view, problem);
  drawCoordinates(pen, view, palette);
}
