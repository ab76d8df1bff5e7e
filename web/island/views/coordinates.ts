import { ticks } from "d3-array";
import { ungrouped } from "../../ui/text/format.ts";
import type { Palette, Pen } from "./pen.ts";
import { LABEL_ROOM, type Projection } from "./projection.ts";

const CHARACTER_WIDTH = 7.5;

/** Every coordinate from `first` on if there is room for `spacing` pixels each, and otherwise round ones. */
function labelled(first: number, count: number, cell: number, spacing: number): number[] {
  if (cell >= spacing) return Array.from({ length: count }, (_, index) => first + index);
  return ticks(first, first + count - 1, (count * cell) / (1.6 * spacing)).filter(Number.isInteger);
}

/** Numbers the columns along the top and the rows down the left, out beyond the walkers who have fallen in. */
export function drawCoordinates(pen: Pen, view: Projection, palette: Palette) {
  const { left, top, width, height } = view.window;
  const beyond = Math.max(view.margin * view.cell, 14) + LABEL_ROOM / 2;
  const widthOf = (coordinate: number) => CHARACTER_WIDTH * ungrouped(coordinate).length;
  pen.save();
  Object.assign(pen, {
    font: "600 12px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    lineWidth: 3,
    lineJoin: "round",
    strokeStyle: palette.sea,
    fillStyle: palette.ink,
  });
  function write(text: string, x: number, y: number) {
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
  const labelsTop = Math.max(view.top(top) - beyond, LABEL_ROOM / 2 + 1);
  const labelsLeft = Math.max(view.left(left) - beyond, widthOf(top + height - 1) / 2 + 3);
  for (const x of labelled(left, width, view.cell, widthOf(left + width) + 8))
    write(ungrouped(x), view.left(x + 0.5), labelsTop);
  for (const y of labelled(top, height, view.cell, 16)) write(ungrouped(y), labelsLeft, view.top(y + 0.5));
  pen.font = "italic 600 13px system-ui, sans-serif";
  write("x", Math.min(view.left(left + width) + 20, view.width - 8), labelsTop);
  write("y", labelsLeft, Math.min(view.top(top + height) + 14, view.height - 10));
  pen.restore();
}
