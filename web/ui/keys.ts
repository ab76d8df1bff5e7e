import type { Point } from "./geometry.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The direction of an arrow key, which then no longer scrolls the page. */
export function takeArrow(event: KeyboardEvent): Point | undefined {
  const arrow = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow;
}

const CLICKER_KEYS: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

/** Which way a presenter's clicker steps, if this is one of its keys. */
export const clickerDirection = ({ key }: KeyboardEvent): 1 | -1 | undefined => CLICKER_KEYS[key];

/** Ctrl+Z undoes; Ctrl+Shift+Z and Ctrl+Y redo. ⌘ serves as Ctrl with Z. */
export function undoDirection({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  const letter = altKey ? "" : key?.toLowerCase();
  if (letter === "z" && (ctrlKey || metaKey)) return shiftKey ? "redo" : "undo";
  return letter === "y" && ctrlKey ? "redo" : undefined;
}
