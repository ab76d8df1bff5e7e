import { lab as labColour } from "d3-color";
import { interpolateLab } from "d3-interpolate";
import type { CellWindow } from "#core";
import { islandText } from "../../messages/index.ts";
import { roundedPercent } from "../../ui/text/format.ts";
import { cellAt } from "../model/shape.ts";
import type { Palette, Pen } from "./pen.ts";
import { Pixels, pixelOf } from "./pixels.ts";
import type { Projection } from "./projection.ts";

const LEVELS = 64;
// The smallest cells, in CSS pixels, that are drawn as separate tiles and that have room for a number.
const SMALLEST_WITH_GAPS = 14;
export const SMALLEST_WITH_NUMBERS = 34;

/** Where a chance lies on the colour scale, from 0 to 1. The square root keeps small chances visible beside the peak. */
export const heatLevel = (chance: number, peak: number): number => (peak > 0 ? Math.sqrt(chance / peak) : 0);

/** A percentage to one decimal place, with no ".0", that is never rounded to 0% or 100%. */
function shortPercent(chance: number): string {
  if (chance < 0.001) return islandText.heatNearZero();
  if (chance > 0.999 && chance < 1) return islandText.heatNearOne();
  return roundedPercent(Math.round(1000 * chance) / 1000, 3);
}

/** A chance for each square of `block` × `block` cells, row by row. */
interface Squares {
  window: CellWindow;
  block: number;
  chances: Float64Array;
  /** The chance that gets the strongest colour, if not `scaleTop`. */
  top?: number;
}

/** Colours each square by the chance that the walker is there. Blending in Lab space makes the shades look evenly spaced. */
export class HeatMap {
  private readonly shades;
  private readonly picture = new Pixels();

  constructor(palette: Palette) {
    const blend = interpolateLab(palette.sand, palette.heat);
    this.shades = Array.from({ length: LEVELS + 1 }, (_, level) => {
      const css = blend(level / LEVELS);
      return { css, pixel: pixelOf(css), text: labColour(css).l > 56 ? "#1c2430" : "#fff" };
    });
  }

  /** `gap` is how many pixels of the ground show around each tile. */
  draw(pen: Pen, view: Projection, frame: Squares, gap = 1) {
    const { window, block, chances } = frame;
    const columns = Math.ceil(window.width / block);
    if (view.cell >= SMALLEST_WITH_GAPS) {
      this.forEachSquare(frame, (index, shade) => {
        pen.fillStyle = shade.css;
        pen.beginPath();
        const { x, y } = cellAt(window, index);
        pen.roundRect(
          view.left(x) + gap,
          view.top(y) + gap,
          view.cell - 2 * gap,
          view.cell - 2 * gap,
          view.cell / 10,
        );
        pen.fill();
      });
      return;
    }
    const pixels = this.picture.clear(columns, chances.length / columns);
    this.forEachSquare(frame, (index, shade) => {
      pixels[index] = shade.pixel;
    });

    pen.imageSmoothingEnabled = false;
    // A pixel stands for block × block cells. The last row and column may cover fewer, so only part of them is copied.
    const [width, height] = [window.width * view.cell, Math.max(window.height * view.cell, 2)];
    pen.drawImage(
      this.picture.toCanvas(),
      0,
      0,
      window.width / block,
      window.height / block,
      view.left(window.left),
      view.top(window.top),
      Math.max(width, 2),
      height,
    );
  }

  /** `baseline` is how far down its cell each number stands. */
  drawNumbers(pen: Pen, view: Projection, frame: Squares, baseline = 0.9) {
    if (view.cell < SMALLEST_WITH_NUMBERS) return;
    const { window, chances } = frame;
    const size = Math.min(Math.round(view.cell / 4.2 + 1.5), 22);
    Object.assign(pen, {
      font: `600 ${size}px system-ui, sans-serif`,
      textAlign: "center",
      lineWidth: 3,
      lineJoin: "round",
    });
    this.forEachSquare(frame, (index, shade) => {
      const cell = cellAt(window, index);
      const [x, y] = [view.left(cell.x + 0.5), view.top(cell.y + baseline)];
      Object.assign(pen, { strokeStyle: shade.css, fillStyle: shade.text });
      const text = shortPercent(chances[index] ?? 0);
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    });
  }

  private forEachSquare(
    { chances, top = scaleTop(chances) }: Squares,
    visit: (index: number, shade: (typeof this.shades)[number]) => void,
  ) {
    chances.forEach((chance, index) => {
      const shade = this.shades[Math.round(LEVELS * heatLevel(chance, top))];
      if (chance > 0 && shade) visit(index, shade);
    });
  }
}

/**
 * The chance that gets the strongest colour: the largest chance ÷ the chance of still being on land. With the
 * largest chance alone, some cell would always be at full colour. This way the map fades as walks end.
 */
export function scaleTop(chances: Float64Array): number {
  let [onLand, peak] = [0, 0];
  for (const chance of chances) {
    onLand += chance;
    if (chance > peak) peak = chance;
  }
  return onLand > 0 ? Math.min(1, peak / onLand) : 1;
}
