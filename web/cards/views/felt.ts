import { nothing, svg } from "lit";
import type { DealtCard } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { Box } from "../../ui/geometry.ts";
import { axisNumber, ungrouped, whole } from "../../ui/text/format.ts";

/** Suits are decoration: only values count. They are paths, since fonts turn ♠ and the like into emoji. */
const SUITS = [
  { colour: "black", path: "M0-9C4-4 9-1 9 3a4.3 4.3 0 01-8 2l2 5h-6l2-5a4.3 4.3 0 01-8-2c0-4 5-7 9-12z" },
  { colour: "red", path: "M0 9C-4 4-9 1-9-4a4.6 4.6 0 019-1 4.6 4.6 0 019 1c0 5-5 8-9 13z" },
  { colour: "black", path: "M-1 4a4.4 4.4 0 11-2.6-6.4 4.4 4.4 0 117.2 0A4.4 4.4 0 111 4l2 6h-6z" },
  { colour: "red", path: "M0-10l7.5 10L0 10l-7.5-10z" },
];

interface HandSoFar {
  /** The cards that the hand began with. */
  held: number[];
  drawn: DealtCard[];
  total: number;
  soft: boolean;
  acesAreSoft: boolean;
  /** Undefined while the hand is still drawing. */
  win: boolean | undefined;
}

const [CARD_WIDTH, CARD_HEIGHT] = [60, 84];

function renderFace(label: string, suitIndex: number) {
  const suit = SUITS[suitIndex % SUITS.length];
  const size = Math.min(30, 72 / label.length);
  return svg`<g class="dealt ${suit?.colour}">
    <rect class="face" width=${CARD_WIDTH} height=${CARD_HEIGHT} rx="6"/>
    ${label.length <= 3 ? svg`<text class="index" x="5" y="15">${label}</text>` : nothing}
    <text class="value middle" x="30" y="50" font-size=${size}>${label}</text>
    <path class="suit" d=${suit?.path ?? ""} transform="translate(30 67) scale(.8)"/>
  </g>`;
}

const renderBack = (
  contents: unknown,
) => svg`<rect class="face" width=${CARD_WIDTH} height=${CARD_HEIGHT} rx="6"/>
  <rect class="back" x="4" y="4" width="52" height="76" rx="3"/>${contents}`;

const renderPatternedBack = () =>
  renderBack(svg`<path class="pattern" d="M30 16l16 26-16 26-16-26zM30 29l8 13-8 13-8-13z"/>`);

/** Stands for `count` cards that are dealt at once, as most of a very long hand is. */
const renderPile = (count: number) =>
  renderBack(svg`<text class="on-felt middle" x="30" y="40" font-size="10">${axisNumber(count)}</text>
    <text class="on-felt middle" x="30" y="54" font-size="10">${cardsText.cardsInPile({ count })}</text>`);

/** The deck, the cards so far and their sum, on a card table. */
export function renderFelt(box: Box, { held, drawn, total, soft, acesAreSoft, win }: HandSoFar) {
  const scale = Math.min((box.height - 22) / CARD_HEIGHT, box.width / 430);
  const top = box.top + (box.height - CARD_HEIGHT * scale) / 2;
  const sum = whole(total);
  const sumSize = Math.min(44 * scale, (150 * Math.max(scale, 0.9)) / sum.length + 2);
  const cardsLeft = 16 + (CARD_WIDTH + 22) * scale;
  const spareWidth =
    box.width - cardsLeft - CARD_WIDTH * scale - Math.max(86 * scale, 0.62 * sumSize * sum.length) - 28;
  const cards = [...held.slice(-8).map((value) => ({ cards: 1, value })), ...drawn];
  // Cards may overlap until only the value in the corner shows. A value above 99 needs the whole face.
  const leastSpacing = scale * (cards.some(({ value }) => value > 99) ? CARD_WIDTH + 4 : 24);
  const shown = cards.slice(-Math.max(1, Math.floor(spareWidth / leastSpacing) + 1));
  const spacing = Math.min((CARD_WIDTH + 8) * scale, spareWidth / Math.max(shown.length - 1, 1));
  const nameOf = (value: number) => (value === 1 && acesAreSoft ? cardsText.aceOnCard() : ungrouped(value));
  const renderCard = ({ cards: count, value }: { cards: number; value: number }, place: number) =>
    svg`<g transform="translate(${cardsLeft + place * spacing} ${top}) scale(${scale})">
      ${count > 1 ? renderPile(count) : renderFace(nameOf(value), cards.length - shown.length + place + value)}
    </g>`;
  const right = box.width - 16;
  const middle = box.top + box.height / 2;
  const sumLabel = cardsText.feltSum({ hand: soft ? "soft" : "hard" });
  const resultLabel = win ? cardsText.feltWins() : cardsText.feltLoses();
  return svg`<rect class="felt" y=${box.top} width=${box.width} height=${box.height} rx="12"/>
    <g>${[4, 2, 0].map((offset) => svg`<g transform="translate(${14 + offset} ${top + offset / 2 - 1}) scale(${scale})">${renderPatternedBack()}</g>`)}</g>
    ${shown.map(renderCard)}
    ${cards.length === 0 ? svg`<rect class="slot" x=${cardsLeft} y=${top} width=${CARD_WIDTH * scale} height=${CARD_HEIGHT * scale} rx="6"/>` : nothing}
    <text class="on-felt total end" x=${right} y=${middle + 6} font-size=${sumSize}>${sum}</text>
    <text class="on-felt end" x=${right} y=${middle + 28} font-size="15">${win === undefined ? sumLabel : resultLabel}</text>`;
}
