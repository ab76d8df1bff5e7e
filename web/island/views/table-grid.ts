import { html, nothing } from "lit";
import type { Cell, IslandChance } from "#core";
import { cellAmount, numberAsHtml } from "../../ui/parts/amount.ts";
import { justAboveZero, shortWhole } from "../../ui/text/format.ts";
import { indexOf, isSameCell, terrainAt } from "../model/shape.ts";
import { terrainId, terrainName } from "../model/words.ts";
import { amountOf, isTooSmall } from "./chance-text.ts";
import { heatLevel } from "./heat.ts";
import { HEAD_HEIGHT, type TableLayout } from "./table-layout.ts";
import { countOf, IMPOSSIBLE, type Page } from "./table-page.ts";
import { type Display, layerTitle } from "./table-words.ts";

/** How cells are chosen, which is done in the later layer. */
interface Choice {
  choose(cell: Cell): void;
  onKey(event: KeyboardEvent): void;
}

/** The most colour, in percent, that is mixed into a cell. More would leave its number too little contrast. */
const STRONGEST_SHADE = 42;

/** One layer of the table, with the sea around it: the later one if there is a `choice`, and else the earlier. */
export function renderGrid(
  page: Page,
  { shown, side, labels, corners }: TableLayout,
  display: Display,
  choice?: Choice,
) {
  const { forward, problem } = page;
  const [amounts, step, corner] = choice
    ? [page.after, page.step, corners[1]]
    : [page.before, page.step - 1, corners[0]];
  const peak = Math.max(...amounts.map(({ value }, index) => (page.terrain[index] === "." ? value : 0)));
  const top = forward ? peak : Math.max(peak, 1);
  const columns = Array.from({ length: shown.width }, (_, column) => shown.left + column);
  const rows = Array.from({ length: shown.height }, (_, row) => shown.top + row);

  function numberOf(amount: IslandChance) {
    if (page.counts) return shortWhole(countOf(amount), side >= 52 ? 5 : 3);
    return isTooSmall(amount)
      ? justAboveZero(2)
      : numberAsHtml(cellAmount(amountOf(amount), display.asFractions, side));
  }

  function renderCell(cell: Cell) {
    const index = indexOf(page.window, cell);
    const symbol = page.terrain.charAt(index);
    const terrain = terrainId(symbol);
    const amount = amounts[index] ?? IMPOSSIBLE;
    const isChosen = choice !== undefined && isSameCell(cell, page.chosen);
    const isSource = !choice && page.terms.some((source) => isSameCell(source, cell));
    const isMasked = isChosen && display.isAsking;
    const isZero = amount.value === 0 && amount.sure && !isMasked;
    const shade =
      terrain === "land" && !isMasked ? STRONGEST_SHADE * heatLevel(Math.min(amount.value, top), top) : 0;
    // Most cells of a forward table are 0, and are left blank so that the others stand out.
    const number =
      isZero && forward && !isChosen && !isSource ? html`<span class="unseen">0</span>` : numberOf(amount);
    const marks = [
      terrain,
      terrain === "rock" && terrainAt(problem, cell) !== "#" && "wall",
      isSameCell(cell, problem) && "start",
      isSource && "source",
      isZero && "zero",
    ];
    const text = terrain === "rock" ? nothing : number;
    return html`<td class=${marks.filter(Boolean).join(" ")} .style=${`--shade: ${shade}%`} id=${isChosen ? "chosen" : nothing}
      aria-selected=${choice ? isChosen : nothing} @click=${() => choice?.choose(cell)}
      ><div>${terrain === "land" ? nothing : html`<span class="unseen">${terrainName(symbol)} </span>`}${isMasked ? "?" : text}</div></td>`;
  }

  // A long coordinate would widen its column, so only its last two digits are shown.
  const label = (index: number) => (Math.abs(index) < 1000 ? index : `…${String(index).slice(-2)}`);
  const geometry = `--side: ${side}px; --labels: ${labels}px; --head: ${HEAD_HEIGHT}px; left: ${corner.x}px; top: ${corner.y}px; width: ${labels + shown.width * side}px`;
  return html`<table class="layer" .style=${geometry} role=${choice ? "grid" : nothing} tabindex=${choice ? 0 : nothing}
    aria-activedescendant=${choice ? "chosen" : nothing} @keydown=${choice?.onKey}>
    <caption>${layerTitle(page, step)}</caption>
    <tr><td class="corner"></td>${columns.map((x) => html`<th scope="col">${label(x)}</th>`)}</tr>
    ${rows.map((y) => html`<tr><th scope="row">${label(y)}</th>${columns.map((x) => renderCell({ x, y }))}</tr>`)}
  </table>`;
}
