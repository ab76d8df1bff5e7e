import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Call } from "#core";
import { ungrouped } from "../model/words.ts";
import type { TreeNode } from "./tree-layout.ts";
import { nodeLabel, nodeNote, shortCount } from "./tree-words.ts";

/** Wide enough for every call's sum and count. */
export function widthOfNodes(calls: Call[]): number {
  const widths = calls.flatMap(({ total, count }) => [
    12 + 8 * ungrouped(total).length,
    7.5 * shortCount(count).length,
  ]);
  return Math.max(34, ...widths);
}

/** The calls and the lines between them. Once the player has moved, calls not yet made (after `chosen`) are faded. */
export function renderCalls(
  { nodes, nodeWidth }: { nodes: TreeNode[]; nodeWidth: number },
  chosen: number,
  press: (node: TreeNode) => void,
) {
  const half = nodeWidth / 2;
  const fadeClass = ({ index }: TreeNode) => (chosen > 0 && index > chosen ? "ahead" : "");
  const renderEdge = (node: TreeNode) =>
    node.parent &&
    svg`<path class="edge ${fadeClass(node)}" d="M${node.parent.x},${node.parent.y + 13}V${node.y - 33}H${node.x}V${node.y - 13}"/>`;

  function renderNode(node: TreeNode) {
    const { call, index, depth } = node;
    const isClosed = call.kind === "closed";
    return svg`<g class="call ${call.kind} ${fadeClass(node)}" .style=${`transform: translate(${node.x}px, ${node.y}px)`} id=${index === chosen ? "chosen" : nothing}
      role="treeitem" aria-level=${depth + 1} aria-selected=${index === chosen} aria-expanded=${isClosed || call.kind === "open" ? !isClosed : nothing}
      aria-label=${nodeLabel(call)} @click=${() => press(node)}>
      ${isClosed ? svg`<path class="folded" d="M0,8L${half + 3},37H${-half - 3}z"/>` : nothing}
      <rect x=${-half} y="-13" width=${nodeWidth} height="26" rx=${call.kind === "remembered" ? 4 : 13}/>
      <text class="sum middle" y="5">${call.kind === "more" ? "…" : ungrouped(call.total)}</text>
      <text class="note middle" y=${isClosed ? 34 : 26}>${nodeNote(call)}</text>
    </g>`;
  }

  return svg`<g aria-hidden="true">${nodes.map(renderEdge)}</g>${repeat(nodes, ({ call }) => call.id, renderNode)}`;
}
