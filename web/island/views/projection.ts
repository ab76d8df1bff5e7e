import type { Cell, CellWindow } from "#core";
import type { Point } from "../../ui/geometry.ts";

const LARGEST_CELL = 120;

/** Converts between cells and canvas pixels, so that `window` is centred with a margin of sea around it. */
export class Projection {
  /** The side of a cell, in CSS pixels. */
  readonly cell: number;
  private readonly origin: Point;

  constructor(
    readonly window: CellWindow,
    readonly width: number,
    readonly height: number,
  ) {
    // The margin on each side is nearly one cell, and at least 14 pixels.
    const largest = (pixels: number, cells: number) =>
      Math.min(pixels / (cells + 1.9), (pixels - 28) / cells);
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

  cellAt({ x, y }: Point): Cell {
    return { x: Math.floor((x - this.origin.x) / this.cell), y: Math.floor((y - this.origin.y) / this.cell) };
  }
}
