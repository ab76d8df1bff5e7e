import type { IslandProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { edgesOf, SIDES, type Side } from "../model/edges.ts";
import { dimensions } from "../model/shape.ts";
import type { Palette, Pen } from "./pen.ts";
import type { Projection, Rectangle } from "./projection.ts";

/** In cells: further than any picture shows. */
const FAR = 1e8;

/** The strip `depth` cells deep beyond one side. Where a neighbouring side is open, it goes on along the open land. */
function stripBeyond(problem: IslandProblem, side: Side, depth: number): Rectangle {
  const { width, height } = dimensions(problem);
  const edges = edgesOf(problem);
  const reach = (other: Side) => (edges[other] === "open" ? FAR : 0);
  if (side === "left" || side === "right")
    return [side === "left" ? -depth : width, -reach("top"), depth, reach("top") + height + reach("bottom")];
  return [-reach("left"), side === "top" ? -depth : height, reach("left") + width + reach("right"), depth];
}

/** The open land. */
export const landBeyond = (problem: IslandProblem): Rectangle[] =>
  SIDES.filter((side) => edgesOf(problem)[side] === "open").map((side) => stripBeyond(problem, side, FAR));

/** Draws a band along the x axis, from 0 to `length`, and `depth` deep. */
type Band = (pen: Pen, length: number, depth: number, palette: Palette, isUpright: boolean) => void;

/** Two courses of stone. It runs on past both ends, so that two walls meet in a corner. */
const drawWall: Band = (pen, length, depth, palette) => {
  pen.fillStyle = palette.rock;
  pen.fillRect(-depth, 0, length + 2 * depth, depth);
  pen.fillStyle = "#ffffff59";
  pen.fillRect(0, depth / 2 - 0.5, length, 1);
  for (let joint = 0; joint * depth <= length; joint++)
    pen.fillRect(joint * depth - 0.5, ((joint % 2) * depth) / 2, 1, depth / 2);
};

/** Arrowheads that lead out through the side. The two sides that are joined have the same colour. */
const drawSeam: Band = (pen, length, depth, palette, isUpright) => {
  pen.fillStyle = isUpright ? palette.heat : palette.walker;
  pen.fillRect(0, 0, length, depth);
  const count = Math.max(1, Math.round(length / (3 * depth)));
  pen.beginPath();
  for (let arrow = 0; arrow < count; arrow++) {
    const middle = ((arrow + 0.5) * length) / count;
    pen.moveTo(middle - 0.4 * depth, 0.3 * depth);
    pen.lineTo(middle, 0.7 * depth);
    pen.lineTo(middle + 0.4 * depth, 0.3 * depth);
  }
  Object.assign(pen, {
    strokeStyle: "#fff",
    lineWidth: Math.max(1.5, depth / 8),
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke();
};

/** Walls, and the seams of an island that wraps. */
export function drawEdges(pen: Pen, view: Projection, problem: IslandProblem, palette: Palette) {
  const depth = clamp(view.cell * 0.26, 9, 20);
  for (const [edge, draw] of [
    ["wrap", drawSeam],
    ["wall", drawWall],
  ] as const) {
    for (const side of SIDES.filter((name) => edgesOf(problem)[name] === edge)) {
      const [left, top, width, height] = view.boxOf(stripBeyond(problem, side, 0));
      const isUpright = side === "left" || side === "right";
      const outward = side === "left" || side === "top" ? -1 : 1;
      pen.save();
      // The band's own x runs along the side, and its y away from the island.
      if (isUpright) pen.transform(0, 1, outward, 0, left, top);
      else pen.transform(1, 0, 0, outward, left, top);
      draw(pen, isUpright ? height : width, depth, palette, isUpright);
      pen.restore();
    }
  }
}
