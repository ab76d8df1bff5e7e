import type { Cell, CellWindow } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { HeatMap } from "./heat.ts";
import { contextFor, outline, paletteOf, pixelRatioOf } from "./pen.ts";
import { Projection } from "./projection.ts";
import { drawScenery, drawSea } from "./scenery.ts";

/** A water or harbour cell, and the chance that the walk ends there. */
export interface Ending extends Cell {
  terrain: string;
  chance: number;
}

/** A long jump can end far out at sea. Endings further than this from the picture are only listed. */
const WIDEST_MARGIN = 6;

/** `window`, grown to hold the endings around it. */
function windowAround({ left, top, width, height }: CellWindow, endings: Ending[]): CellWindow {
  const span = (axis: "x" | "y", first: number, length: number) => {
    const near = endings
      .map((ending) => ending[axis])
      .filter((at) => at >= first - WIDEST_MARGIN && at < first + length + WIDEST_MARGIN);
    const least = near.reduce((lowest, at) => Math.min(lowest, at), first);
    return [least, near.reduce((highest, at) => Math.max(highest, at + 1), first + length) - least] as const;
  };
  const [[x, across], [y, down]] = [span("x", left, width), span("y", top, height)];
  return { left: x, top: y, width: across, height: down };
}

/** Draws the island, with each ending coloured by its chance. Returns where the cells were drawn. */
export function drawEndings(
  canvas: HTMLCanvasElement,
  problem: IslandProblem,
  shown: CellWindow,
  endings: Ending[],
  chosen: Cell | undefined,
): Projection {
  const window = windowAround(shown, endings);
  const view = new Projection(window, canvas.clientWidth, canvas.clientHeight, 0);
  const palette = paletteOf(canvas);
  const pen = contextFor(canvas, view, pixelRatioOf(canvas));
  drawSea(pen, view, palette);
  drawScenery(pen, view, problem, palette);

  const chances = new Float64Array(window.width * window.height);
  for (const { x, y, chance } of endings) {
    const [column, row] = [x - window.left, y - window.top];
    if (column >= 0 && row >= 0 && column < window.width && row < window.height)
      chances[row * window.width + column] = chance;
  }
  const heat = new HeatMap(palette);
  const squares = { window, block: 1, chances, top: endings[0]?.chance ?? 1 };
  heat.draw(pen, view, squares, view.cell / 10);
  heat.drawNumbers(pen, view, squares, 0.6);

  pen.beginPath();
  pen.arc(view.left(problem.x + 0.5), view.top(problem.y + 0.5), Math.max(view.cell / 7, 3), 0, 2 * Math.PI);
  pen.fillStyle = palette.walker;
  pen.fill();
  if (chosen) outline(pen, view, chosen);
  return view;
}
