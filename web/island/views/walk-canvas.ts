import type { Cell, Frame, Stage, Waypoint } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { Watch } from "../../ui/model/watch.ts";
import { prefersStillness } from "../../ui/surroundings.ts";
import { periodsOf } from "../model/edges.ts";
import { dimensions } from "../model/shape.ts";
import { HeatMap } from "./heat.ts";
import { contextFor, outline, type Pen, paletteOf, pixelRatioOf } from "./pen.ts";
import { Pixels } from "./pixels.ts";
import { Projection } from "./projection.ts";
import { drawScenery, drawSea } from "./scenery.ts";
import { drawCrowdAsDots, drawCrowdAsPixels, drawTrail, drawWalker } from "./walkers.ts";

/** One step of the animation from the solver, with the problem and the id of the scene that it belongs to. */
export interface WalkFrame extends Frame, Stage {
  problem: IslandProblem;
  scene: number;
}

export interface Picture {
  frame: WalkFrame;
  width: number;
  height: number;
  showsHeat: boolean;
  trail: Waypoint[] | undefined;
  cursor: Cell | undefined;
  /** The cell that the question is about. */
  target: Cell | undefined;
  /** How long one step may take to animate. */
  seconds: number;
}

const LONGEST_HOP_SECONDS = 0.3;
/** A larger crowd is drawn as single pixels, since that many circles would be slow. */
const MOST_WALKERS_AS_DOTS = 500;

/**
 * Paints the walk view, and animates the walkers from one frame to the next. The sea and the scenery are cached in
 * canvases of their own, and each is repainted only when its inputs change.
 */
export class WalkCanvas {
  projection: Projection | undefined;
  /** Cached apart from the scenery, because it is the slowest part to paint and does not depend on the island. */
  private readonly sea = document.createElement("canvas");
  private readonly seaInputs = new Watch();
  private readonly scenery = document.createElement("canvas");
  private readonly sceneryInputs = new Watch();
  private readonly paintInputs = new Watch();
  private readonly crowdPixels = new Pixels();
  private terrain = "";
  private heat: HeatMap | undefined;
  private frame: WalkFrame | undefined;
  private previous: WalkFrame | undefined;
  private arrivedAt = 0;
  private animation = 0;

  show(canvas: HTMLCanvasElement, picture: Picture) {
    const { frame, width, height, seconds } = picture;
    const palette = paletteOf(canvas);
    const pixelRatio = pixelRatioOf(canvas);
    const appearance = JSON.stringify([palette, width, height, pixelRatio]);
    if (
      !this.paintInputs.changed(canvas, frame, appearance, picture.showsHeat, picture.trail, picture.cursor)
    )
      return;
    if (frame.problem !== this.frame?.problem) {
      const { problem } = frame;
      this.terrain = JSON.stringify([
        "map" in problem ? problem.map : dimensions(problem),
        problem.edge,
        problem.moves,
      ]);
    }
    if (frame !== this.frame) {
      const isNextStep = this.frame?.scene === frame.scene && frame.step === this.frame.step + 1;
      this.previous = isNextStep && seconds > 0.08 && !prefersStillness() ? this.frame : undefined;
      this.frame = frame;
      this.arrivedAt = performance.now();
    }
    const view = new Projection(frame.window, width, height);
    this.projection = view;
    if (this.seaInputs.changed(appearance)) {
      drawSea(contextFor(this.sea, view, pixelRatio), view, palette);
      this.heat = new HeatMap(palette);
    }
    if (this.sceneryInputs.changed(this.terrain, appearance, JSON.stringify(frame.window))) {
      const pen = contextFor(this.scenery, view, pixelRatio);
      pen.drawImage(this.sea, 0, 0, width, height);
      drawScenery(pen, view, frame.problem, palette);
    }

    const count = frame.walkers.length / 3;
    const periods = periodsOf(frame.problem);
    const paint = () => {
      const elapsed =
        (performance.now() - this.arrivedAt) / 1000 / Math.min(0.8 * seconds, LONGEST_HOP_SECONDS);
      const motion = {
        from: (this.previous ?? frame).walkers,
        to: frame.walkers,
        periods,
        phase: this.previous ? Math.min(elapsed, 2) : 2,
      };
      const pen = contextFor(canvas, view, pixelRatio);
      pen.drawImage(this.scenery, 0, 0, width, height);
      if (picture.showsHeat) this.heat?.draw(pen, view, frame);
      if (picture.target) drawTarget(pen, view, picture.target);
      if (picture.trail)
        drawTrail(pen, view, picture.trail, motion.phase < 1 ? frame.step - 1 : frame.step, periods, palette);
      if (count > MOST_WALKERS_AS_DOTS) drawCrowdAsPixels(pen, view, motion, palette, this.crowdPixels);
      else if (count > 1) drawCrowdAsDots(pen, view, motion, palette);
      if (picture.showsHeat) this.heat?.drawNumbers(pen, view, frame);
      if (count === 1) drawWalker(pen, view, motion, palette);
      if (picture.cursor) outline(pen, view, picture.cursor);
      if (motion.phase < 2) this.animation = requestAnimationFrame(paint);
    };
    cancelAnimationFrame(this.animation);
    paint();
  }

  release() {
    this.paintInputs.forget();
    cancelAnimationFrame(this.animation);
  }
}

/** A dashed frame, so that it is not taken for the keyboard's cursor. */
function drawTarget(pen: Pen, view: Projection, cell: Cell) {
  pen.setLineDash([7, 4]);
  outline(pen, view, cell);
  pen.setLineDash([]);
}
