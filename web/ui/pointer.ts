import type { Point } from "./geometry.ts";

/** Where a pointer is within `element`, in its own CSS pixels, whatever scale a host has applied. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return {
    x: ((clientX - box.left) * element.clientWidth) / box.width,
    y: ((clientY - box.top) * element.clientHeight) / box.height,
  };
}

/** Reports the pointer's place within `frame`, now and until it is lifted. */
export function followDrag(
  down: PointerEvent,
  frame: Element,
  move: (point: Point) => void,
  end?: () => void,
) {
  if (down.button !== 0) return;
  const lifted = new AbortController();
  frame.setPointerCapture(down.pointerId);
  frame.addEventListener("pointermove", (event) => move(pointIn(frame, event as PointerEvent)), lifted);
  frame.addEventListener(
    "lostpointercapture",
    () => {
      lifted.abort();
      end?.();
    },
    lifted,
  );
  move(pointIn(frame, down));
}
