import type { Point } from "../../ui/geometry.ts";
import { pointIn } from "../../ui/pointer.ts";

/** Asks to carry what is under `from` to `to`, and to magnify it by `factor`. */
export type MoveListener = (from: Point, to: Point, factor: number) => void;

/** A press that moves no further than this many pixels is still a click. */
const CLICK_DISTANCE = 4;
/** How often the scale doubles for one unit of the wheel, by `deltaMode`: a pixel, a line or a page. */
const DOUBLINGS_PER_UNIT = [0.02, 0.5, 10];

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
const midpoint = (one: Point, other: Point) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** Zooms on Ctrl with the wheel, which is also how browsers report a pinch on a trackpad. */
function watchWheel(canvas: SVGSVGElement, move: MoveListener) {
  function onWheel(event: WheelEvent) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const point = pointIn(canvas, event);
    move(point, point, 2 ** (-event.deltaY * (DOUBLINGS_PER_UNIT[event.deltaMode] ?? 0)));
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** Pans with one pointer, and pans and zooms with two. */
function watchPointers(canvas: SVGSVGElement, move: MoveListener) {
  const pressed = new Map<number, Point>();
  let gesture: "undecided" | "drag" | "page scroll" = "undecided";
  let listeners = new AbortController();

  function onDown(event: PointerEvent) {
    if (event.button !== 0) return;
    // The first pointer of a gesture forgets any whose release was missed.
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, pointIn(canvas, event));
    gesture = pressed.size > 1 ? "drag" : "undecided";
    // A drag may leave the canvas. Capturing the pointer would follow it too, but would take clicks from the nodes.
    listeners.abort();
    listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    canvas.ownerDocument.addEventListener("pointermove", onMove, options);
    canvas.ownerDocument.addEventListener("pointerup", onUp, options);
    canvas.ownerDocument.addEventListener("pointercancel", onUp, options);
  }

  function onMove(event: PointerEvent) {
    const [from, to] = [pressed.get(event.pointerId), pointIn(canvas, event)];
    if (!from) return;
    if (gesture === "undecided" && distance(from, to) > CLICK_DISTANCE) {
      const isVertical = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
      gesture = event.pointerType === "touch" && isVertical ? "page scroll" : "drag";
    }
    if (gesture !== "drag") return;
    pressed.set(event.pointerId, to);
    const [, other] = [...pressed].find(([id]) => id !== event.pointerId) ?? [];
    if (!other) return move(from, to, 1);
    const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
    move(midpoint(from, other), midpoint(to, other), factor);
  }

  function onUp({ pointerId }: PointerEvent) {
    pressed.delete(pointerId);
    if (pressed.size > 0) return;
    listeners.abort();
    // The click that ends a drag comes before this timer does.
    setTimeout(() => {
      if (pressed.size === 0) gesture = "undecided";
    });
  }

  canvas.addEventListener("pointerdown", onDown);
  canvas.addEventListener("click", (event) => gesture === "drag" && event.stopPropagation(), {
    capture: true,
  });
  // `touch-action: pan-y` lets the browser scroll. This keeps it from doing so in the middle of a drag or a pinch.
  canvas.addEventListener(
    "touchmove",
    (event) => gesture === "drag" && event.cancelable && event.preventDefault(),
    { passive: false },
  );
}

/** Reports drags, pinches and Ctrl with the wheel. A vertical swipe or the plain wheel still scrolls the page. */
export function watchPanAndZoom(canvas: SVGSVGElement, move: MoveListener) {
  watchWheel(canvas, move);
  watchPointers(canvas, move);
}
