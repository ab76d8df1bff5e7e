import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Call } from "#core";
import { language } from "../../messages/locale.ts";
import { askedChance, asksMean, coreKey, type Question } from "../../ui/model/question.ts";
import { cellChance } from "../../ui/parts/amount.ts";
import { ungrouped } from "../../ui/text/format.ts";
import { drawnCardsText } from "../model/words.ts";
import { NODE_HEIGHT, STEM, type TreeLayout, type TreeNode } from "./tree-layout.ts";
import { nodeLabel, shortCount } from "./tree-words.ts";

const LONGEST_STATE = 12;

/** How far the run has got, and what the reader is doing. */
export interface Run {
  question: Question;
  showsCards: boolean;
  chosen: number;
  /** Whether the tree is shown as if the run were over, as it is before the player has moved. */
  isOverview: boolean;
  /** The state whose calls are lit. */
  lit: string | undefined;
  press(node: TreeNode): void;
  point(node: TreeNode | undefined): void;
}

/** A call's sum. With a real deck the cards drawn are part of the state, so they follow it while there is room. */
function stateText({ total, cards }: Call, showsCards: boolean): string {
  const text = `${ungrouped(total)}; ${drawnCardsText(cards)}`;
  return showsCards && cards.length > 0 && text.length <= LONGEST_STATE ? text : ungrouped(total);
}

/** Wide enough for every call's state and count. */
export function widthOfNodes(calls: Call[], showsCards: boolean): number {
  const widths = calls.flatMap((call) => [
    8 + 8 * stateText(call, showsCards).length,
    call.kind === "closed" ? 7.5 * shortCount(call.count).length : 0,
  ]);
  return Math.max(31, ...widths);
}

/** The golden angle, 137.5°, gives neighbouring sums very different hues. After 144 sums it is back where it began. */
export const colourOfSum = (sum: number): string => `--hue: ${(sum % 144) * 137.5}`;

/** What a call returns, in the few characters that fit in `width`. */
export function returnedText({ asked }: Call, question: Question, width: number): string {
  return String(
    cellChance(asksMean(question) ? { ...asked, sure: true } : askedChance(question, asked), width),
  );
}

/** A hand that has stopped counts as a win or a loss, or else as what is or is not asked about. */
function kindShown({ kind, asked }: Call, { core }: Question): Call["kind"] {
  if (core.ask === "win" || (kind !== "win" && kind !== "lose")) return kind;
  return asked.value === 1 || core.ask === "mean" ? "win" : "lose";
}

/** The calls and the lines between them. Once the player has moved, calls not yet made are faded. */
export function renderCalls({ nodes, nodeWidth }: TreeLayout, run: Run) {
  const { chosen, question } = run;
  const half = nodeWidth / 2;
  const isAhead = ({ index }: TreeNode) => chosen > 0 && index > chosen;
  const hasReturned = ({ call, returnsAfter }: TreeNode) =>
    call.kind !== "more" && (run.isOverview || returnsAfter <= chosen);

  function renderEdges(ahead: boolean) {
    const edges = nodes.map((parent) => {
      const children = parent.children.filter((child) => isAhead(child) === ahead);
      const rail = (children[0]?.y ?? 0) - STEM;
      const stems = children.map(({ x }) => `M${parent.x},${rail}H${x}v${STEM}`);
      return children.length > 0 ? `M${parent.x},${parent.y + NODE_HEIGHT}V${rail}${stems.join("")}` : "";
    });
    return svg`<path class="edge ${ahead ? "ahead" : ""}" d=${edges.join("")}/>`;
  }

  function renderNode(node: TreeNode) {
    const { index, depth, triangle } = node;
    const call = { ...node.call, kind: kindShown(node.call, question) };
    const isClosed = call.kind === "closed";
    const spread = Math.min(3 + triangle / 2.5, half);
    return svg`<g class="call ${call.kind} ${isAhead(node) ? "ahead" : ""} ${node.state === run.lit ? "lit" : ""}" .style=${`transform: translate(${node.x}px, ${node.y}px); ${colourOfSum(call.total)}`} id=${index === chosen ? "chosen" : nothing}
      role="treeitem" aria-level=${depth + 1} aria-selected=${index === chosen} aria-expanded=${isClosed || call.kind === "open" ? !isClosed : nothing}
      @click=${() => run.press(node)} @pointerenter=${() => run.point(node)} @pointerleave=${() => run.point(undefined)}>
      <title>${nodeLabel(call)}</title>
      ${isClosed ? svg`<path class="folded" d="M0,${NODE_HEIGHT}l${spread},${triangle}H${-spread}z"/><text class="cost middle" font-size="11" y=${NODE_HEIGHT + triangle + 12}>${shortCount(call.count)}</text>` : nothing}
      <rect x=${-half} width=${nodeWidth} height=${NODE_HEIGHT} rx="6"/>
      <text class="sum middle" font-size="14" y="14">${call.kind === "more" ? "…" : stateText(call, run.showsCards)}</text>
      <text class="returned middle" font-size="11" y="28">${hasReturned(node) ? returnedText(call, question, nodeWidth) : ""}</text>
    </g>`;
  }

  // One step of the player changes only a few of up to a thousand calls, so the rest are not drawn again.
  const wording = `${language()} ${coreKey(question)} ${question.isOpposite}`;
  const renderIfChanged = (node: TreeNode) =>
    guard(
      [node, wording, isAhead(node), hasReturned(node), node.state === run.lit, node.index === chosen],
      () => renderNode(node),
    );

  return svg`<g aria-hidden="true">${[true, false].map(renderEdges)}</g>${repeat(nodes, ({ call }) => call.id, renderIfChanged)}`;
}
