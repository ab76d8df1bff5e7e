import type { Call } from "#core";
import type { Point, Size } from "../../ui/geometry.ts";

// In pixels, before the camera's scale.
export const NODE_HEIGHT = 32;
/** From the top of a row of calls up to the line that joins them. */
export const STEM = 7;
const COLUMN_GAP = 4;
const ROW_GAP = 2 * STEM;
/** A closed branch is a triangle between these heights, with its number of calls under it. */
const TRIANGLE = { least: 5, most: 58, label: 14 };

/** A call's place is the middle of the top of its box. */
export interface TreeNode extends Point {
  call: Call;
  index: number;
  depth: number;
  children: TreeNode[];
  /** The index of the last call that is made before this one returns. */
  returnsAfter: number;
  /** The same for all calls that ask the same thing. */
  state: string;
  /** The height of a closed branch's triangle, or 0. */
  triangle: number;
}

export interface TreeLayout extends Size {
  nodes: TreeNode[];
  nodeWidth: number;
}

/** Calls with the same sum share a column. A soft total has one of its own, and so has a "…" among its sisters. */
const columnKey = ({ kind, total, soft, card }: Call) =>
  kind === "more" ? total + card - 0.25 : total - (soft ? 0.5 : 0);

/** Each triangle's height grows with the square root of its calls, up to the dearest on show. */
function sizeTriangles(nodes: TreeNode[]) {
  const closed = nodes.filter(({ call }) => call.kind === "closed");
  const costs = closed.map(({ call }) => call.count.calls);
  const most = costs.sort((a, b) => Number(b - a))[0] ?? 1n;
  const tallest = Math.min(TRIANGLE.most, 8 * String(most).length + 4);
  for (const node of closed) {
    const share = Number((node.call.count.calls * 10_000n) / most) / 10_000;
    node.triangle = TRIANGLE.least + (tallest - TRIANGLE.least) * Math.sqrt(share);
  }
}

/**
 * Gives each sum a column, and the calls that each call makes a row, so that repeated calls stand one under another.
 * The rows of a later branch come first: they lie further right, so no line has to cross them.
 *
 *     0
 *     └─┬─┬─┐
 *       1 2 3
 *       │ └─┬─┬─┐
 *       │   3 4 5
 *       └─┬─┬─┐
 *         2 3 4
 */
export function layOut(calls: Call[], nodeWidth: number): TreeLayout {
  const keys = [...new Set(calls.map(columnKey))].sort((one, other) => one - other);
  const columns = new Map(keys.map((key, column) => [key, column]));
  const pitch = nodeWidth + COLUMN_GAP;
  const nodes: TreeNode[] = [];
  for (const [index, call] of calls.entries()) {
    const parent = nodes[call.parent];
    const x = ((columns.get(columnKey(call)) ?? 0) + 0.5) * pitch;
    const state = call.kind === "more" ? call.id : [call.total, call.soft, call.drawn, call.cards].join();
    const node = {
      call,
      index,
      x,
      y: 0,
      depth: parent ? parent.depth + 1 : 0,
      children: [],
      returnsAfter: index,
      state,
      triangle: 0,
    };
    nodes.push(node);
    parent?.children.push(node);
  }
  for (const node of nodes.toReversed()) node.returnsAfter = node.children.at(-1)?.returnsAfter ?? node.index;
  sizeTriangles(nodes);

  let height = 0;
  const waiting = [nodes.slice(0, 1)];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    for (const node of row) node.y = height;
    height +=
      NODE_HEIGHT + ROW_GAP + Math.max(...row.map(({ triangle }) => triangle && triangle + TRIANGLE.label));
    waiting.push(...row.map(({ children }) => children).filter(({ length }) => length > 0));
  }
  return { nodes, nodeWidth, width: keys.length * pitch, height: height - ROW_GAP };
}

/** The call that an arrow key leads to: up to the caller, down to the first callee, or along the level. */
export function neighbour(nodes: TreeNode[], from: TreeNode, { x, y }: Point): TreeNode | undefined {
  if (y !== 0) return y < 0 ? nodes[from.call.parent] : from.children[0];
  const level = nodes.filter(({ depth }) => depth === from.depth);
  return level[level.indexOf(from) + x];
}
