import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Call } from "#core";
import type { Question } from "../../ui/model/question.ts";
import { drawnCardsText, ungrouped } from "../model/words.ts";
import type { TreeNode } from "./tree-layout.ts";
import { nodeLabel, nodeNote, shortCount } from "./tree-words.ts";

const LONGEST_STATE = 12;

/** A call's sum. With a real deck the cards drawn are part of the state, so they follow it while there is room. */
function stateText({ total, cards }: Call, showsCards: boolean): string {
  const text = `${ungrouped(total)}; ${drawnCardsText(cards)}`;
  return showsCards && cards.length > 0 && text.length <= LONGEST_STATE ? text : ungrouped(total);
}

/** Wide enough for every call's state and count. */
export function widthOfNodes(calls: Call[], showsCards: boolean): number {
  const widths = calls.flatMap((call) => [
    12 + 8 * stateText(call, showsCards).length,
    7.5 * shortCount(call.count).length,
  ]);
  return Math.max(34, ...widths);
}

/** A hand that has stopped gets ✓ or ✗ for winning or losing, or else for whether it is what is asked about. */
function kindShown({ kind, asked }: Call, { core }: Question): Call["kind"] {
  if (core.ask === "win" || (kind !== "win" && kind !== "lose")) return kind;
  return asked.value === 1 || core.ask === "mean" ? "win" : "lose";
}

/** The calls and the lines between them. Once the player has moved, calls not yet made (after `chosen`) are faded. */
export function renderCalls(
  { nodes, nodeWidth, history }: { nodes: TreeNode[]; nodeWidth: number; history: string },
  chosen: number,
  question: Question,
  press: (node: TreeNode) => void,
) {
  const half = nodeWidth / 2;
  const fadeClass = ({ index }: TreeNode) => (chosen > 0 && index > chosen ? "ahead" : "");
  const renderEdge = (node: TreeNode) =>
    node.parent &&
    svg`<path class="edge ${fadeClass(node)}" d="M${node.parent.x},${node.parent.y + 13}V${node.y - 33}H${node.x}V${node.y - 13}"/>`;

  function renderNode(node: TreeNode) {
    const { index, depth } = node;
    const call = { ...node.call, kind: kindShown(node.call, question) };
    const isClosed = call.kind === "closed";
    return svg`<g class="call ${call.kind} ${fadeClass(node)}" .style=${`transform: translate(${node.x}px, ${node.y}px)`} id=${index === chosen ? "chosen" : nothing}
      role="treeitem" aria-level=${depth + 1} aria-selected=${index === chosen} aria-expanded=${isClosed || call.kind === "open" ? !isClosed : nothing}
      aria-label=${nodeLabel(call)} @click=${() => press(node)}>
      ${isClosed ? svg`<path class="folded" d="M0,8L${half + 3},37H${-half - 3}z"/>` : nothing}
      <rect x=${-half} y="-13" width=${nodeWidth} height="26" rx=${call.kind === "remembered" ? 4 : 13}/>
      <text class="sum middle" y="5">${call.kind === "more" ? "…" : stateText(call, history === "cards")}</text>
      <text class="note middle" y=${isClosed ? 34 : 26}>${nodeNote(call)}</text>
    </g>`;
  }

  return svg`<g aria-hidden="true">${nodes.map(renderEdge)}</g>${repeat(nodes, ({ call }) => call.id, renderNode)}`;
}
