import type { Waypoint } from "#core";
import { clamp } from "../../ui/geometry.ts";
import { SMALLEST_WITH_NUMBERS } from "./heat.ts";
import type { Palette, Pen } from "./pen.ts";
import { type Pixels, pixelOf } from "./pixels.ts";
import type { Projection } from "./projection.ts";

const [LAND, WATER] = [".", "~"].map((terrain) => terrain.charCodeAt(0));

/** The side of a walker in a very large crowd, in CSS pixels. */
const SPECK = 1.5;

/** The walkers before and after a step. Each array has three numbers for a walker: x, y and its terrain's character code. */
export interface Motion {
  from: Int32Array;
  to: Int32Array;
  /** From 0 to 1 while stepping, then on to 2 while a splash dies away. */
  phase: number;
  /** From `periodsOf`. */
  periods: [number, number];
}

/** The change from one coordinate to another. Where the island wraps, it is the shorter way round. */
export function shiftBetween(from: number, to: number, period: number): number {
  const shift = to - from;
  return period > 0 && Math.abs(shift) > period / 2 ? shift - Math.sign(shift) * period : shift;
}

/** A walker's column (0) or row (1), part-way through its step. One that wraps walks out of one side and in at the other. */
function coordinate({ from, to, phase, periods }: Motion, walker: number, axis: 0 | 1): number {
  const [start, end] = [from[3 * walker + axis] ?? 0, to[3 * walker + axis] ?? 0];
  const shift = shiftBetween(start, end, periods[axis]);
  const moved = Math.min(phase, 1);
  return moved < 0.5 ? start + shift * moved : end - shift * (1 - moved);
}

/** Keeps a walker in sight when a long jump ends beyond the canvas. */
const clampToCanvas = (position: number, size: number) => clamp(position, 6, size - 6);

function forEachWalker(
  view: Projection,
  motion: Motion,
  visit: (x: number, y: number, hasSunk: boolean) => void,
) {
  const grounds = motion.phase < 1 ? motion.from : motion.to;
  const depthOnLand = view.cell >= SMALLEST_WITH_NUMBERS ? 0.5 : 0.8;
  for (let walker = 0; walker < grounds.length / 3; walker++) {
    const hasSunk = grounds[3 * walker + 2] === WATER;
    // The R2 low-discrepancy sequence spreads walkers evenly over a cell, and gives each the same spot in every frame.
    const x = coordinate(motion, walker, 0) + 0.1 + 0.8 * ((walker * 0.754877666 + 0.5) % 1);
    const y =
      coordinate(motion, walker, 1) +
      0.1 +
      (hasSunk ? 0.8 : depthOnLand) * ((walker * 0.569840291 + 0.5) % 1);
    visit(clampToCanvas(view.left(x), view.width), clampToCanvas(view.top(y), view.height), hasSunk);
  }
}

/** Dots on land and crosses in the sea. */
export function drawCrowdAsDots(pen: Pen, view: Projection, motion: Motion, palette: Palette) {
  const radius = clamp(view.cell / 13, 2.2, 5);
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 1 });
  forEachWalker(view, motion, (x, y, hasSunk) => {
    pen.fillStyle = hasSunk ? palette.lose : palette.walker;
    if (hasSunk) {
      pen.fillRect(x - radius, y - 1, 2 * radius, 2);
      pen.fillRect(x - 1, y - radius, 2, 2 * radius);
      return;
    }
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  });
}

/** Thousands of walkers, as one pixel each. */
export function drawCrowdAsPixels(
  pen: Pen,
  view: Projection,
  motion: Motion,
  palette: Palette,
  picture: Pixels,
) {
  const [width, height] = [Math.ceil(view.width / SPECK), Math.ceil(view.height / SPECK)];
  const [walking, sunk] = [pixelOf(palette.walker), pixelOf(palette.lose)];
  const pixels = picture.clear(width, height);
  forEachWalker(view, motion, (x, y, hasSunk) => {
    pixels[Math.floor(y / SPECK) * width + Math.floor(x / SPECK)] = hasSunk ? sunk : walking;
  });
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture.toCanvas(), 0, 0, width * SPECK, height * SPECK);
}

// A stick figure about 1 unit tall, centred on the origin.
const STANDING = new Path2D("M0-.2v.3M0 .1l-.13.27M0 .1l.13.27M0-.14l-.19.2M0-.14l.19.2");
const WAVING = new Path2D("M0-.2v.3M0 .1l-.13.27M0 .1l.13.27M0-.1l-.27-.26M0-.1l.27-.26");
const HEAD = new Path2D("M0-.46a.09.09 0 100 .18a.09.09 0 100-.18");

function drawRipples(pen: Pen, spread: number) {
  for (const ring of [0.3, 0.48]) {
    pen.beginPath();
    pen.ellipse(0, 0.2, ring * spread, 0.34 * ring * spread, 0, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.04 });
    pen.stroke();
  }
}

/** One walker as a figure that hops from cell to cell, and sinks to the chest in water. */
export function drawWalker(pen: Pen, view: Projection, motion: Motion, palette: Palette) {
  const size = clamp(view.cell * 0.68, 22, 70);
  const x = clampToCanvas(view.left(coordinate(motion, 0, 0) + 0.5), view.width);
  const y = clampToCanvas(
    view.top(coordinate(motion, 0, 1) + (view.cell >= SMALLEST_WITH_NUMBERS ? 0.33 : 0.5)),
    view.height,
  );
  const hasEnded = motion.to[2] !== LAND && (motion.phase >= 1 || motion.from[2] !== LAND);
  const sinking = motion.from[2] === WATER ? 1 : motion.phase - 1;
  const sunk = hasEnded && motion.to[2] === WATER ? sinking : 0;
  const hop = motion.phase < 1 && !hasEnded ? 0.22 * Math.sin(Math.PI * motion.phase) : 0;
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  if (sunk > 0) {
    drawRipples(pen, sunk);
    pen.beginPath();
    pen.rect(-1, -1, 2, 1.45 - 0.22 * sunk);
    pen.clip();
  }
  pen.translate(0, 0.3 * sunk - hop);
  for (const [colour, width] of [
    ["#fff", 0.22],
    [sunk > 0 ? palette.lose : palette.walker, 0.12],
  ] as const) {
    Object.assign(pen, {
      strokeStyle: colour,
      fillStyle: colour,
      lineWidth: width,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.stroke(hasEnded ? WAVING : STANDING);
    pen.stroke(HEAD);
    pen.fill(HEAD);
  }
  pen.restore();
}

export function drawTrail(
  pen: Pen,
  view: Projection,
  path: Waypoint[],
  step: number,
  periods: [number, number],
  palette: Palette,
) {
  const place = (x: number, y: number) => [view.left(x + 0.5), view.top(y + 0.5)] as const;
  pen.beginPath();
  path.forEach((point, index) => {
    if (point.step > step) return;
    const { x, y } = path[index - 1] ?? point;
    const [across, down] = [shiftBetween(x, point.x, periods[0]), shiftBetween(y, point.y, periods[1])];
    if (x + across !== point.x || y + down !== point.y) {
      pen.lineTo(...place(x + 0.7 * across, y + 0.7 * down));
      pen.moveTo(...place(point.x - 0.7 * across, point.y - 0.7 * down));
    }
    pen.lineTo(...place(point.x, point.y));
  });
  Object.assign(pen, {
    strokeStyle: palette.walker,
    lineWidth: clamp(view.cell / 16, 1.2, 3.5),
    lineJoin: "round",
    lineCap: "round",
    globalAlpha: 0.8,
  });
  pen.stroke();
  pen.globalAlpha = 1;
}
