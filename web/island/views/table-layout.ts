import type { Cell, CellWindow, TablePage } from "#core";
import { clamp, type Point, type Size } from "../../ui/geometry.ts";

// In CSS pixels. table.css is given those that it needs.
const SMALLEST_CELL = 27;
const LARGEST_CELL = 110;
const GAP_BETWEEN_LAYERS = 12;
const NOTE_HEIGHT = 18;
/** A layer's title and its row of column numbers. */
export const HEAD_HEIGHT = 38;

export interface TableLayout {
  /** The part of the page that there is room for. */
  shown: CellWindow;
  /** Whether that leaves some cells out. There is then room for a note under the layers. */
  isCropped: boolean;
  /** The side of a cell, with the gap around it. */
  side: number;
  /** The width of the row numbers. */
  labels: number;
  /** The top left corners of the earlier layer and of the later one. */
  corners: [Point, Point];
}

/**
 * Makes two layers as large as they can be in `room`, side by side or one above the other. If not all of the page
 * fits, the part that is shown is centred on the chosen cell.
 */
export function layOutTable({ window, bounds, chosen }: TablePage, room: Size): TableLayout {
  const layout = fitLayers(window, chosen, room);
  if (layout.shown.width === bounds.width && layout.shown.height === bounds.height)
    return { ...layout, isCropped: false };
  return { ...fitLayers(window, chosen, { ...room, height: room.height - NOTE_HEIGHT }), isCropped: true };
}

function fitLayers(window: CellWindow, chosen: Cell, room: Size): Omit<TableLayout, "isCropped"> {
  const labels = window.top + window.height > 100 ? 28 : 18;
  function arranged(isStacked: boolean) {
    const across = (isStacked ? room.width : (room.width - GAP_BETWEEN_LAYERS) / 2) - labels;
    const down = (isStacked ? room.height / 2 : room.height) - HEAD_HEIGHT - 2;
    const width = Math.min(Math.max(Math.floor(across / SMALLEST_CELL), 3), window.width);
    const height = Math.min(Math.max(Math.floor(down / SMALLEST_CELL), 3), window.height);
    const side = Math.min(Math.floor(Math.min(across / width, down / height)), LARGEST_CELL);
    // More cells come first, and then larger ones.
    return {
      isStacked,
      width,
      height,
      side,
      merit: side < SMALLEST_CELL ? side - 100 : width * height * 1000 + side,
    };
  }
  const [beside, stacked] = [arranged(false), arranged(true)];
  const { isStacked, width, height, side } = stacked.merit > beside.merit ? stacked : beside;
  const left = clamp(chosen.x - Math.floor(width / 2), window.left, window.left + window.width - width);
  const top = clamp(chosen.y - Math.floor(height / 2), window.top, window.top + window.height - height);
  const [columns, rows] = isStacked ? [1, 2] : [2, 1];
  const corner = (layer: number) => ({
    x: Math.round(((layer % columns) + 0.5) * (room.width / columns) - (labels + width * side) / 2),
    y: Math.round(((layer % rows) + 0.5) * (room.height / rows) - (HEAD_HEIGHT + height * side) / 2),
  });
  return { shown: { left, top, width, height }, side, labels, corners: [corner(0), corner(1)] };
}

/** The middle of a cell in one of the layers. Undefined if it is not shown. */
export function middleOfCell(
  { shown, side, labels, corners }: TableLayout,
  layer: 0 | 1,
  { x, y }: Cell,
): Point | undefined {
  const [column, row] = [x - shown.left, y - shown.top];
  if (column < 0 || row < 0 || column >= shown.width || row >= shown.height) return undefined;
  return {
    x: corners[layer].x + labels + (column + 0.5) * side,
    y: corners[layer].y + HEAD_HEIGHT + (row + 0.5) * side,
  };
}
