import type { Cell, CellWindow } from "#core";
import { clamp, type Point } from "../../ui/geometry.ts";

/** Measured in cells. */
export type Rectangle = [x: number, y: number, width: number, height: number];

const LARGEST_CELL = 120;
/** Kept clear on every side for the coordinates, in pixels. */
export const LABEL_ROOM = 14;

/** Converts between cells and canvas pixels, so that `window` is centred with a margin of sea around it. */
export class Projection {
  /** The side of a cell, in CSS pixels. */
  readonly cell: number;
  private readonly origin: Point;

  constructor(
    readonly window: CellWindow,
    readonly width: number,
    readonly height: number,
    /** On each side, in cells. It is never under 14 pixels. */
    readonly margin = 0.85,
  ) {
    const largest = (pixels: number, cells: number) =>
      Math.min((pixels - 2 * LABEL_ROOM) / (cells + 2 * margin), (pixels - 2 * LABEL_ROOM - 28) / cells);
    const side = Math.min(largest(width, window.width), largest(height, window.height), LARGEST_CELL);
    this.cell = side > 6 ? Math.floor(side) : side;
    this.origin = {
      x: Math.round((width - window.width * this.cell) / 2) - window.left * this.cell,
      y: Math.round((height - window.height * this.cell) / 2) - window.top * this.cell,
    };
  }

  /** The pixel positions of a cell's left and top edges. Fractions are allowed: `left(x + 0.5)` is its middle. */
  left(x: number): number {
    return this.origin.x + x * this.cell;
  }
  top(y: number): number {
    return this.origin.y + y * this.cell;
  }

  /** In pixels. A huge island reaches far off the canvas, where coordinates would lose their precision, so it is cut off. */
  boxOf([x, y, width, height]: Rectangle): [left: number, top: number, width: number, height: number] {
    const across = (edge: number) => clamp(this.left(edge), -50, this.width + 50);
    const down = (edge: number) => clamp(this.top(edge), -50, this.height + 50);
    return [across(x), down(y), across(x + width) - across(x), down(y + height) - down(y)];
  }

  cellAt({ x, y }: Point): Cell {
    return { x: Math.floor((x - this.origin.x) / this.cell), y: Math.floor((y - this.origin.y) / this.cell) };
  }
}
