import { nothing, svg } from "lit";
import type { DealtHand } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { Box } from "../../ui/geometry.ts";
import { ungrouped } from "../../ui/text/format.ts";

/** In pixels. */
export const STOCK_HEIGHT = 50;
const LABEL_WIDTH = 84;
const LABEL_HEIGHT = 14;
const CHARACTER_WIDTH = 7.5;

/** How many cards of each value are left after `step` draws: those left at the end, and those still to be drawn. */
function cardsLeft({ deck, draws }: DealtHand, step: number): number[] {
  const toCome = draws.slice(step);
  return deck.map(({ value, before, after }) =>
    step === 0 ? before : after + toCome.filter((draw) => draw.value === value).length,
  );
}

/** A real deck as a pile for each value, which shrinks as the hand is dealt. */
export function renderStock(box: Box, hand: DealtHand, step: number, acesAreSoft: boolean) {
  if (hand.deck.length === 0) return nothing;
  const left = cardsLeft(hand, step);
  const tallest = Math.max(...hand.deck.map(({ before }) => before));
  const spacing = Math.min((box.width - LABEL_WIDTH) / left.length, 64);
  const base = box.top + box.height - LABEL_HEIGHT;
  const heightOf = (count: number) => ((box.height - LABEL_HEIGHT - 2) * count) / tallest;
  const names = hand.deck.map(({ value }) =>
    value === 1 && acesAreSoft ? cardsText.aceOnCard() : ungrouped(value),
  );
  const labelsFor = (counts: number[]) =>
    names.map((name, index) => `${name} ×${ungrouped(counts[index] ?? 0)}`);
  const allFit = (texts: string[]) => texts.every(({ length }) => CHARACTER_WIDTH * length < spacing);
  // The counts before any draw are the widest, so the labels keep their form as the piles shrink.
  const countsFit = allFit(labelsFor(hand.deck.map(({ before }) => before)));
  const labels = countsFit ? labelsFor(left) : names.map((name) => (allFit([name]) ? name : ""));
  const piles = hand.deck.map(({ before }, index) => {
    const [x, count = 0] = [box.left + LABEL_WIDTH + index * spacing, left[index]];
    const label = labels[index];
    const pile = (look: string, cards: number) =>
      svg`<rect class=${look} x=${x + 0.1 * spacing} y=${base - heightOf(cards)} width=${0.8 * spacing} height=${heightOf(cards)}/>`;
    return svg`${pile("stock-gone", before)}${pile("stock-left", count)}
      ${label ? svg`<text class="middle ${count < before ? "sampled" : ""}" x=${x + spacing / 2} y=${base + 12}>${label}</text>` : nothing}`;
  });
  return svg`<text x=${box.left + 2} y=${base - 2}>${cardsText.cardsLeft({ count: left.reduce((sum, count) => sum + count, 0) })}</text>${piles}`;
}
