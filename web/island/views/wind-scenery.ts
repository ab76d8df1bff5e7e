import type { IslandProblem } from "../../solver/problems.ts";
import { driftOf } from "../model/wind.ts";
import type { Pen } from "./pen.ts";
import type { Projection } from "./projection.ts";

/** A weaker drift would not be noticed in a walk, so it is not drawn. */
const LEAST_DRIFT = 0.02;
/** Between gusts, in CSS pixels. */
const SPACING = 120;

/** Arrows across the picture in the direction of the mean step. A stronger wind has longer ones. */
export function drawWind(pen: Pen, { width, height }: Projection, { moves }: IslandProblem) {
  const drift = driftOf(moves);
  const strength = Math.hypot(drift.x, drift.y);
  if (strength < LEAST_DRIFT) return;
  const half = 12 + 24 * strength;
  const gust = new Path2D(
    `M${-half} 0H${half}m-8-5l8 5-8 5M${-half - 6} 7h${half}M${-half + 4}-7h${0.6 * half}`,
  );
  for (let row = 0; (row * SPACING) / 1.5 < height; row++) {
    for (let x = ((row % 2) * SPACING) / 2 + 36; x < width; x += SPACING) {
      pen.save();
      pen.translate(x, (row * SPACING) / 1.5 + 22);
      pen.rotate(Math.atan2(drift.y, drift.x));
      // A dark line under a white one shows on both sea and sand.
      for (const [strokeStyle, lineWidth] of [
        ["#1c243030", 4],
        ["#ffffffd0", 2],
      ] as const) {
        Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
        pen.stroke(gust);
      }
      pen.restore();
    }
  }
}
