import { html, nothing } from "lit";
import type { Cell, CellWindow, IslandChance, TablePage } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { clamp, type Size } from "../../ui/geometry.ts";
import { cellAmount } from "../../ui/parts/amount.ts";
import { justAboveZero } from "../../ui/text/format.ts";
import { indexOf, isSameCell, terrainAt } from "../model/shape.ts";
import { terrainId, terrainName } from "../model/words.ts";
import { amountOf, isTooSmall } from "./chance-text.ts";
import { heatLevel } from "./heat.ts";
import { IMPOSSIBLE } from "./table-page.ts";

export interface Grid {
  page: TablePage;
  /** The part of the page that there is room for. */
  shown: CellWindow;
  amounts: IslandChance[];
  title: string;
  /** The side of a cell, in CSS pixels. */
  side: number;
  forward: boolean;
  asFractions: boolean;
  /** It gives the start, and tells a wall from rock. */
  problem: IslandProblem;
  /** The cells that the chosen cell is worked out from. They are outlined. */
  sources: Cell[];
  /** Whether a cell shows "?" because a quiz asks for it. */
  isMasked(cell: Cell): boolean;
  /** Given only for the layer in which cells can be chosen. */
  choice?: { chosen: Cell; choose(cell: Cell): void; onKey(event: KeyboardEvent): void };
}

/** The most colour, in percent, that is mixed into a cell. More would leave its number too little contrast. */
const STRONGEST_SHADE = 42;

// In CSS pixels.
const SMALLEST_CELL = 27;
const LARGEST_CELL = 64;
const ROW_LABEL_WIDTH = 22;

/**
 * Lays out two layers in `room`: side by side, or one above the other on a phone. If not all of `window` fits,
 * the part that is `shown` is centred on `chosen`.
 */
export function fitGrids(window: CellWindow, chosen: Cell, room: Size) {
  const isStacked = room.width <= 370;
  const labels = ROW_LABEL_WIDTH + (window.top + window.height > 100 ? 10 : 0);
  const across = isStacked ? room.width - labels : room.width / 2 - labels - ROW_LABEL_WIDTH;
  const down = isStacked ? 7 * 36 : room.height;
  const width = clamp(Math.floor(across / SMALLEST_CELL), 3, window.width);
  const height = clamp(Math.floor(down / SMALLEST_CELL), 3, window.height);
  const left = clamp(chosen.x - Math.floor(width / 2), window.left, window.left + window.width - width);
  const top = clamp(chosen.y - Math.floor(height / 2), window.top, window.top + window.height - height);
  const side = clamp(Math.floor(Math.min(across / width, down / height)), SMALLEST_CELL, LARGEST_CELL);
  return { isStacked, side, shown: { left, top, width, height } };
}

/** One layer of the table, with the sea around it. */
export function renderGrid({
  page,
  shown,
  amounts,
  title,
  side,
  forward,
  asFractions,
  problem,
  sources,
  isMasked,
  choice,
}: Grid) {
  const peak = Math.max(...amounts.map(({ value }, index) => (page.terrain[index] === "." ? value : 0)));
  const top = forward ? peak : Math.max(peak, 1);
  const columns = Array.from({ length: shown.width }, (_, column) => shown.left + column);
  const rows = Array.from({ length: shown.height }, (_, row) => shown.top + row);

  function renderCell(cell: Cell) {
    const index = indexOf(page.window, cell);
    const symbol = page.terrain.charAt(index);
    const terrain = terrainId(symbol);
    const amount = amounts[index] ?? IMPOSSIBLE;
    const isChosen = choice !== undefined && isSameCell(cell, choice.chosen);
    const isBlank = terrain === "rock" || (amount.value === 0 && terrain !== "land" && forward);
    const masked = isMasked(cell);
    const shade =
      terrain === "land" && !masked ? STRONGEST_SHADE * heatLevel(Math.min(amount.value, top), top) : 0;
    const number = isTooSmall(amount) ? justAboveZero(2) : cellAmount(amountOf(amount), asFractions, side);
    const text = isBlank ? nothing : number;
    const marks = [
      terrain,
      terrain === "rock" && terrainAt(problem, cell) !== "#" && "wall",
      isSameCell(cell, problem) && "start",
      sources.some((source) => isSameCell(source, cell)) && "source",
      amount.value === 0 && !masked && "zero",
    ];
    return html`<td class=${marks.filter(Boolean).join(" ")} .style=${`--shade: ${shade}%`} id=${isChosen ? "chosen" : nothing}
      aria-selected=${choice ? isChosen : nothing} @click=${() => choice?.choose(cell)}
      >${terrain === "land" ? nothing : html`<span class="unseen">${terrainName(symbol)} </span>`}${masked ? "?" : text}</td>`;
  }

  // A long coordinate would widen its column, so only its last two digits are shown.
  const label = (index: number) => (Math.abs(index) < 1000 ? index : `…${String(index).slice(-2)}`);
  return html`<table class="layer" .style=${`--side: ${side}px`} role=${choice ? "grid" : nothing} tabindex=${choice ? 0 : nothing}
    aria-activedescendant=${choice ? "chosen" : nothing} @keydown=${choice?.onKey}>
    <caption>${title}</caption>
    <tr><td class="corner"></td>${columns.map((x) => html`<th scope="col">${label(x)}</th>`)}</tr>
    ${rows.map((y) => html`<tr><th scope="row">${label(y)}</th>${columns.map((x) => renderCell({ x, y }))}</tr>`)}
  </table>`;
}
