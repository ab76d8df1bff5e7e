import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import { cellChance, numberAsHtml } from "../../ui/parts/amount.ts";
import { type Entry, historyName, sumName, type TableState, zoneOf } from "./table-sheet.ts";

const TILE_WIDTH = 56;

/** A tile for each state. Where the sum is not enough as a state, the states do not lie along one line. */
export function renderTiles({ sheet, step, chosen, isAsking, asFractions, goTo }: TableState) {
  function renderTile(entry: Entry, index: number) {
    // 0 for a hand that has stopped, whose entry is known from the start.
    const filledAtStep = sheet.toFill.indexOf(entry) + 1;
    const isChosen = entry === chosen;
    const chance =
      isChosen && isAsking
        ? "?"
        : numberAsHtml(cellChance(entry.chance, TILE_WIDTH, asFractions ? entry.fraction : undefined));
    const sum = sumName(sheet, entry.sum);
    const isSource = chosen?.terms.some(({ source }) => source === index);
    return html`<div class="entry ${zoneOf(sheet, entry)} ${isSource ? "source" : ""}" role="option" aria-selected=${isChosen} id=${isChosen ? "chosen" : nothing} @click=${() => filledAtStep > 0 && goTo(filledAtStep)}>
      <span class="sum">${entry.hasAce ? cardsText.sumWithAce({ sum }) : sum}</span>
      <span class="sum history">${historyName(sheet, entry)}</span>
      <span class="chance">${filledAtStep > step ? nothing : chance}</span>
    </div>`;
  }
  return sheet.entries.map(renderTile).reverse();
}
