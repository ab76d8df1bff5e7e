import type { Cell } from "#core";
import type { Size } from "../../ui/geometry.ts";
import type { Projection } from "./projection.ts";

export type Pen = CanvasRenderingContext2D;

const COLOURS = [
  "sea",
  "deep-sea",
  "shallows",
  "beach",
  "sand",
  "rock",
  "pier",
  "heat",
  "walker",
  "lose",
  "ink",
] as const;
export type Palette = Record<(typeof COLOURS)[number], string>;

export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}

const LARGEST_CANVAS = 4096;

/** Presenter mode or a slide deck may scale a canvas up with CSS, and then it needs more pixels to stay sharp. */
export const pixelRatioOf = (canvas: HTMLCanvasElement): number =>
  devicePixelRatio *
  Math.max(1, Math.round((10 * canvas.getBoundingClientRect().width) / canvas.clientWidth) / 10);

/** Sizes the canvas for the screen, and returns a context that draws in CSS pixels. */
export function contextFor(canvas: HTMLCanvasElement, { width, height }: Size, pixelRatio: number): Pen {
  const density = Math.min(pixelRatio, 2, LARGEST_CANVAS / Math.max(width, height));
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(density, 0, 0, density, 0, 0);
  return pen;
}

/** Frames a cell in black on white, which shows on any ground. */
export function outline(pen: Pen, view: Projection, { x, y }: Cell) {
  for (const [strokeStyle, lineWidth] of [
    ["#fff", 5],
    ["#000", 2],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.strokeRect(view.left(x), view.top(y), view.cell, view.cell);
  }
}
