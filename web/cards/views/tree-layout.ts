import { stratify, tree } from "d3-hierarchy";
import type { Call } from "#core";
import type { Point } from "../../ui/geometry.ts";

const LEVEL_HEIGHT = 86;

export interface TreeNode extends Point {
  call: Call;
  index: number;
  depth: number;
  parent: Point | undefined;
}

/** Places the calls by d3's tidy tree layout, with the root at (0, 0). The nodes keep the order of `calls`. */
export function layOut(calls: Call[], spacing: number): TreeNode[] {
  const root = stratify<Call>()
    .id(({ id }) => id)
    .parentId(({ parent }) => calls[parent]?.id)(calls);
  const placed = tree<Call>()
    .nodeSize([spacing, LEVEL_HEIGHT])
    .separation(() => 1)(root);
  const nodes: TreeNode[] = [];
  placed.eachBefore(({ data: call, x, y, depth, parent }) =>
    nodes.push({ call, index: nodes.length, x, y, depth, parent: parent ?? undefined }),
  );
  return nodes;
}

/** The call that an arrow key leads to: up to the caller, down to the first callee, or along the level. */
export function neighbour(nodes: TreeNode[], from: TreeNode, { x, y }: Point): TreeNode | undefined {
  if (y !== 0) return y < 0 ? nodes[from.call.parent] : nodes.find(({ call }) => call.parent === from.index);
  const level = nodes.filter(({ depth }) => depth === from.depth);
  return level[level.indexOf(from) + x];
}
