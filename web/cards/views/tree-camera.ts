import { type Box, clamp, type Point, type Size } from "../../ui/geometry.ts";
import { watchPanAndZoom } from "./tree-gestures.ts";

const MARGIN = 8;
const SCALE = { least: 0.02, leastReadable: 0.8, leastWhenMagnified: 0.6, mostWhenFitting: 1.8, most: 3 };

/** Pan and zoom over the tree. A point p of the tree is drawn at `origin` + `scale` × p. */
export class Camera {
  private origin: Point = { x: 0, y: 0 };
  private scale = 1;
  private canvas: SVGSVGElement | undefined;

  constructor(private readonly changed: () => void) {}

  /** The value of an SVG `transform` attribute. */
  get transform(): string {
    return `translate(${this.origin.x},${this.origin.y}) scale(${this.scale})`;
  }

  attach(canvas: SVGSVGElement) {
    if (canvas === this.canvas) return;
    this.canvas = canvas;
    watchPanAndZoom(canvas, (from, to, factor) => this.move(from, to, factor));
  }

  /** Zooms about the middle of the canvas. */
  zoomBy(factor: number, { width, height }: Size) {
    const middle = { x: width / 2, y: height / 2 };
    this.move(middle, middle, factor);
  }

  /** Shows all of the `tree`, however small that makes it. */
  fit(tree: Size, size: Size) {
    this.frame(tree, size, 0);
  }

  /** Shows all of the `tree` if it stays large enough to read, and otherwise the part by its root, at the top left. */
  fitReadably(tree: Size, size: Size, isMagnified: boolean) {
    this.frame(tree, size, isMagnified ? SCALE.leastWhenMagnified : SCALE.leastReadable);
  }

  /** Pans just enough to bring a part of the tree into view. */
  reveal({ left, top, width, height }: Box, size: Size) {
    const from = { x: this.origin.x + this.scale * left, y: this.origin.y + this.scale * top };
    const to = {
      x: clamp(from.x, MARGIN, size.width - MARGIN - this.scale * width),
      y: clamp(from.y, MARGIN, size.height - MARGIN - this.scale * height),
    };
    if (to.x !== from.x || to.y !== from.y) this.move(from, to, 1);
  }

  private frame(tree: Size, { width, height }: Size, leastScale: number) {
    const fitting = Math.min((width - 2 * MARGIN) / tree.width, (height - 2 * MARGIN) / tree.height);
    const scale = clamp(fitting, leastScale, SCALE.mostWhenFitting);
    const centred = (room: number, length: number) => Math.max((room - scale * length) / 2, MARGIN);
    this.set({ x: centred(width, tree.width), y: centred(height, tree.height) }, scale);
  }

  /** Carries what is drawn at `from` to `to`, magnified by `factor`. */
  private move(from: Point, to: Point, factor: number) {
    // Fitting a huge tree can go below the least scale, and a drag must not then jump back up to it.
    const scale = clamp(this.scale * factor, Math.min(SCALE.least, this.scale), SCALE.most);
    const growth = scale / this.scale;
    const { x, y } = this.origin;
    this.set({ x: to.x + growth * (x - from.x), y: to.y + growth * (y - from.y) }, scale);
  }

  private set(origin: Point, scale: number) {
    this.origin = origin;
    this.scale = scale;
    this.changed();
  }
}
