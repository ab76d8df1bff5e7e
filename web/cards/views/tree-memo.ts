import { nothing, svg } from "lit";
import { cardsText } from "../../messages/index.ts";
import type { Size } from "../../ui/geometry.ts";
import { askedChance } from "../../ui/model/question.ts";
import { textWidth } from "../../ui/parts/chart.ts";
import { ungrouped } from "../../ui/text/format.ts";
import type { TreeNode } from "./tree-layout.ts";
import { colourOfSum, type Run, returnedText } from "./tree-picture.ts";

/** In pixels. */
export const MEMO_HEIGHT = 64;
const BOX_HEIGHT = 24;
const WIDEST_SLOT = 70;

/** A state that the memo holds, from the call at index `storedAt` on. */
export interface MemoEntry {
  node: TreeNode;
  storedAt: number;
}

/** The states on show that draw a card, by rising sum. One that was solved out of sight is stored with the last closed branch. */
export function memoEntriesOf(nodes: TreeNode[]): MemoEntry[] {
  const entries = new Map<string, MemoEntry>();
  let lastHidden = 0;
  for (const node of nodes) {
    const { kind } = node.call;
    if (kind === "closed" || kind === "more") lastHidden = node.index;
    if (entries.has(node.state) || !["open", "closed", "remembered"].includes(kind)) continue;
    entries.set(node.state, { node, storedAt: kind === "remembered" ? lastHidden : node.returnsAfter });
  }
  return [...entries.values()].sort((one, other) => one.node.x - other.node.x);
}

/** The memo as a row of boxes under the tree. When the run `isOver`, each box grows into a bar of the table. */
export function renderMemo(entries: MemoEntry[], run: Run, { width, height }: Size, isOver: boolean) {
  const slot = Math.min((width - 8) / entries.length, WIDEST_SLOT);
  const base = height - 20;
  const heightOf = ({ node }: MemoEntry) => askedChance(run.question, node.call.asked).value;
  const highest = Math.max(1, ...entries.map(heightOf));
  const isStored = ({ storedAt }: MemoEntry) => run.chosen > 0 && storedAt <= run.chosen;

  function renderEntry(entry: MemoEntry, place: number) {
    const { node } = entry;
    const left = (width - slot * entries.length) / 2 + place * slot;
    const tall = isOver ? ((base - 50) * heightOf(entry)) / highest : BOX_HEIGHT;
    const [sum, value] = [
      ungrouped(node.call.total),
      isStored(entry) ? returnedText(node.call, run.question, slot) : "",
    ];
    const write = (look: string, text: string) =>
      0.85 * textWidth(text) < slot
        ? svg`<text class="${look} middle" font-size=${slot < 30 ? 10 : 12} x=${left + slot / 2}>${text}</text>`
        : nothing;
    return svg`<g class="memo-entry ${isStored(entry) ? "stored" : ""} ${node.state === run.lit ? "lit" : ""}" .style=${colourOfSum(node.call.total)}
        @pointerenter=${() => run.point(node)} @pointerleave=${() => run.point(undefined)}>
      <rect x=${left + 0.05 * slot} y=${base - tall} width=${0.9 * slot} height=${tall} rx="3"/>
      <g class="memo-value" .style=${`transform: translateY(${isOver ? base - tall - 5 : base - 8}px)`}>${write(isOver ? "chance" : "returned", value)}</g>
      <g transform="translate(0 ${base + 14})">${write("key", sum)}</g>
    </g>`;
  }

  const stored = entries.filter(isStored).length;
  return svg`<g aria-hidden="true">
    <text class="title" x="6" y=${isOver ? 20 : height - MEMO_HEIGHT + 14}>${isOver ? cardsText.memoAsTable() : cardsText.memoFill({ stored, sums: entries.length })}</text>
    ${entries.map(renderEntry)}
  </g>`;
}
