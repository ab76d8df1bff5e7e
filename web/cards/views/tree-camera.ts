import { clamp, type Point, type Size } from "../../ui/geometry.ts";
import { watchPanAndZoom } from "./tree-gestures.ts";

const MARGIN = 36;
const SCALE = { least: 0.02, leastReadable: 0.72, mostWhenFitting: 1.15, most: 3 };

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

  /** Shows all of `points`, however small that makes them. */
  fit(points: Point[], size: Size) {
    this.frame(points, size, 0);
  }

  /** Shows all of `points` if they stay large enough to read, and otherwise those around the root. */
  fitReadably(points: Point[], size: Size) {
    this.frame(points, size, SCALE.leastReadable);
  }

  /** Pans just enough to bring `point` into view. */
  reveal(point: Point, { width, height }: Size) {
    const from = { x: this.origin.x + this.scale * point.x, y: this.origin.y + this.scale * point.y };
    const to = { x: clamp(from.x, MARGIN, width - MARGIN), y: clamp(from.y, MARGIN, height - 1.6 * MARGIN) };
    if (to.x !== from.x || to.y !== from.y) this.move(from, to, 1);
  }

  private frame(points: Point[], { width, height }: Size, leastScale: number) {
    const xs = points.map(({ x }) => x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const bottom = Math.max(...points.map(({ y }) => y));
    // On a narrow screen the buttons would otherwise cover the root.
    const headroom = width < 600 ? 30 : 0;
    const fittingScale = Math.min(
      (width - 2 * MARGIN) / (right - left + 1),
      (height - headroom - 2.4 * MARGIN) / (bottom + 1),
      SCALE.mostWhenFitting,
    );
    const scale = Math.max(fittingScale, leastScale);
    // The tree is centred as far as that keeps its root, at x = 0, in view.
    const halfWidthShown = (width / 2 - MARGIN) / scale;
    const centre = clamp((left + right) / 2, -halfWidthShown, halfWidthShown);
    this.set({ x: width / 2 - scale * centre, y: MARGIN + headroom }, scale);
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
