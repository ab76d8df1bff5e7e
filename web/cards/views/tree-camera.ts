import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { clamp, type Point, type Size } from "../../ui/geometry.ts";

const MARGIN = 36;
const SMALLEST_READABLE = 0.72;

/** Keeps a one-finger swipe that starts up or down from later listeners, so that it scrolls the page. */
function leaveVerticalSwipes(canvas: SVGSVGElement) {
  let start: Touch | undefined;
  let isVertical: boolean | undefined;
  function begin({ touches }: TouchEvent) {
    start = touches[0];
    isVertical = touches.length > 1 ? false : undefined;
  }
  function move(event: TouchEvent) {
    const [now] = event.touches;
    if (!start || !now) return;
    isVertical ??= Math.abs(now.clientY - start.clientY) > Math.abs(now.clientX - start.clientX);
    if (isVertical) event.stopImmediatePropagation();
  }
  canvas.addEventListener("touchstart", begin, { capture: true, passive: true });
  canvas.addEventListener("touchmove", move, { capture: true, passive: true });
}

/** Pan and zoom over the tree. The page still scrolls: by a vertical swipe, or by the wheel without Ctrl. */
export class Camera {
  transform = zoomIdentity;
  private canvas: SVGSVGElement | undefined;
  private readonly behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.02, 3])
    .clickDistance(4)
    .filter((event: MouseEvent) =>
      event.type === "wheel" ? event.ctrlKey : !event.button && event.type !== "dblclick",
    );

  constructor(changed: () => void) {
    this.behaviour.on("zoom", ({ transform }) => {
      this.transform = transform;
      changed();
    });
  }

  attach(canvas: SVGSVGElement) {
    if (canvas === this.canvas) return;
    this.canvas = canvas;
    leaveVerticalSwipes(canvas);
    select(canvas).call(this.behaviour).call(this.behaviour.transform, this.transform);
  }

  zoomBy(factor: number) {
    if (this.canvas) this.behaviour.scaleBy(select(this.canvas), factor);
  }

  /** Shows all of `points`; or, if they would be too small to read and `whole` is false, the top of them. */
  frame(points: Point[], { width, height }: Size, whole: boolean) {
    const xs = points.map(({ x }) => x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    // On a narrow screen the buttons would otherwise cover the root.
    const headroom = width < 600 ? 30 : 0;
    const bottom = Math.max(...points.map(({ y }) => y));
    const fitting = Math.min(
      (width - 2 * MARGIN) / (right - left + 1),
      (height - headroom - 2.4 * MARGIN) / (bottom + 1),
      1.15,
    );
    const scale = whole ? fitting : Math.max(fitting, SMALLEST_READABLE);
    const reach = (width / 2 - MARGIN) / scale;
    const centre = clamp((left + right) / 2, -reach, reach);
    this.moveTo(width / 2 - scale * centre, MARGIN + headroom, scale);
  }

  /** Pans just enough to bring `point` into view. */
  reveal(point: Point, { width, height }: Size) {
    const [x, y] = this.transform.apply([point.x, point.y]);
    const [dx, dy] = [clamp(x, MARGIN, width - MARGIN) - x, clamp(y, MARGIN, height - 1.6 * MARGIN) - y];
    if (dx || dy) this.moveTo(this.transform.x + dx, this.transform.y + dy, this.transform.k);
  }

  private moveTo(x: number, y: number, scale: number) {
    if (this.canvas) this.behaviour.transform(select(this.canvas), zoomIdentity.translate(x, y).scale(scale));
  }
}
