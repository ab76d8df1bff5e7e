import type { Cell, Frame, Stage, Waypoint } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { Watch } from "../../ui/model/watch.ts";
import { prefersStillness } from "../../ui/surroundings.ts";
import { dimensions } from "../model/shape.ts";
import { HeatMap } from "./heat.ts";
import { Pixels } from "./pixels.ts";
import { Projection } from "./projection.ts";
import { drawScenery, drawSea, type Pen, paletteOf } from "./scenery.ts";
import { drawCrowd, drawThrong, drawTrail, drawWalker } from "./walkers.ts";

/** A frame, with the problem and crowd that it is of. */
export interface Shot extends Frame, Stage {
  problem: IslandProblem;
  scene: number;
}

export interface Picture {
  shot: Shot;
  width: number;
  height: number;
  showsHeat: boolean;
  trail: Waypoint[] | undefined;
  cursor: Cell | undefined;
  /** How long one step may take to animate. */
  seconds: number;
}

const LONGEST_HOP_SECONDS = 0.3;
const LARGEST_CROWD = 500;
const LARGEST_CANVAS = 4096;

function sized(canvas: HTMLCanvasElement, { width, height }: Projection, sharpness: number): Pen {
  const density = Math.min(sharpness, 2, LARGEST_CANVAS / Math.max(width, height));
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(density, 0, 0, density, 0, 0);
  return pen;
}

/** Paints the walk view, and eases walkers from one frame to the next. */
export class WalkCanvas {
  projection: Projection | undefined;
  /** The sea is the dearest thing to paint, and stays the same while the island is resized. */
  private readonly sea = document.createElement("canvas");
  private readonly seaInputs = new Watch();
  private readonly scenery = document.createElement("canvas");
  private readonly sceneryInputs = new Watch();
  private readonly painted = new Watch();
  private readonly throng = new Pixels();
  private terrain = "";
  private heat: HeatMap | undefined;
  private shot: Shot | undefined;
  private previous: Shot | undefined;
  private arrivedAt = 0;
  private animation = 0;

  show(canvas: HTMLCanvasElement, picture: Picture) {
    const { shot, width, height, seconds } = picture;
    const palette = paletteOf(canvas);
    // Presenting, or a slide deck, may magnify the canvas.
    const sharpness =
      devicePixelRatio * Math.max(1, Math.round((10 * canvas.getBoundingClientRect().width) / width) / 10);
    const look = JSON.stringify([palette, width, height, sharpness]);
    if (!this.painted.changed(canvas, shot, look, picture.showsHeat, picture.trail, picture.cursor)) return;
    if (shot.problem !== this.shot?.problem) {
      const { problem } = shot;
      this.terrain = "map" in problem ? problem.map.join("/") : JSON.stringify(dimensions(problem));
    }
    if (shot !== this.shot) {
      const follows = this.shot?.scene === shot.scene && shot.step === this.shot.step + 1;
      this.previous = follows && seconds > 0.08 && !prefersStillness() ? this.shot : undefined;
      this.shot = shot;
      this.arrivedAt = performance.now();
    }
    const view = new Projection(shot.window, width, height);
    this.projection = view;
    if (this.seaInputs.changed(look)) {
      drawSea(sized(this.sea, view, sharpness), view, palette);
      this.heat = new HeatMap(palette);
    }
    if (this.sceneryInputs.changed(this.terrain, look, JSON.stringify(shot.window))) {
      const pen = sized(this.scenery, view, sharpness);
      pen.drawImage(this.sea, 0, 0, width, height);
      drawScenery(pen, view, shot.problem, palette);
    }

    const count = shot.walkers.length / 3;
    const paint = () => {
      const elapsed =
        (performance.now() - this.arrivedAt) / 1000 / Math.min(0.8 * seconds, LONGEST_HOP_SECONDS);
      const motion = {
        from: (this.previous ?? shot).walkers,
        to: shot.walkers,
        phase: this.previous ? Math.min(elapsed, 2) : 2,
      };
      const pen = sized(canvas, view, sharpness);
      pen.drawImage(this.scenery, 0, 0, width, height);
      if (picture.showsHeat) this.heat?.draw(pen, view, shot);
      if (picture.trail)
        drawTrail(pen, view, picture.trail, motion.phase < 1 ? shot.step - 1 : shot.step, palette);
      if (count > LARGEST_CROWD) drawThrong(pen, view, motion, palette, this.throng);
      else if (count > 1) drawCrowd(pen, view, motion, palette);
      if (picture.showsHeat) this.heat?.drawNumbers(pen, view, shot);
      if (count === 1) drawWalker(pen, view, motion, palette);
      if (picture.cursor) outline(pen, view, picture.cursor);
      if (motion.phase < 2) this.animation = requestAnimationFrame(paint);
    };
    cancelAnimationFrame(this.animation);
    paint();
  }

  rest() {
    this.painted.forget();
    cancelAnimationFrame(this.animation);
  }
}

function outline(pen: Pen, view: Projection, { x, y }: Cell) {
  for (const [strokeStyle, lineWidth] of [
    ["#fff", 5],
    ["#000", 2],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.strokeRect(view.left(x), view.top(y), view.cell, view.cell);
  }
}
