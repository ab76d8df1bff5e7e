import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Term } from "#core";
import type { Size } from "../../ui/geometry.ts";
import { textWidth } from "../../ui/parts/chart.ts";
import { bigCount } from "../../ui/text/format.ts";
import { chanceText } from "./chance-text.ts";
import { middleOfCell, type TableLayout } from "./table-layout.ts";
import { countOf, type Page } from "./table-page.ts";
import type { Display } from "./table-words.ts";

/** With more shares than this, or smaller cells, the shares' numbers would cover the table and are left off. */
const MOST_LABELLED = 8;
const SMALLEST_LABELLED_CELL = 36;
/** All the shares set out within this time. */
const DEPARTURES_SECONDS = 1.2;

/** A ribbon from each source to the chosen cell, as wide as its share, and the share itself travelling along it. */
export function renderFlow(page: Page, layout: TableLayout, { width, height }: Size, display: Display) {
  const end = middleOfCell(layout, 1, page.chosen);
  const flowing = page.terms.filter(({ share }) => share.value > 0);
  const total = flowing.reduce((sum, { share }) => sum + share.value, 0);
  const { side } = layout;

  function renderShare(term: Term, index: number) {
    const start = middleOfCell(layout, 0, term);
    if (!start || !end) return nothing;
    // Each ribbon joins the two cells' facing sides, so that it covers neither of their numbers.
    const isStacked = layout.corners[0].x === layout.corners[1].x;
    const [dx, dy] = isStacked ? [0, side / 2] : [side / 2, 0];
    const spread = (0.6 * side * (index - (flowing.length - 1) / 2)) / flowing.length;
    const from = { x: start.x + dx, y: start.y + dy };
    const to = { x: end.x - dx + (isStacked ? spread : 0), y: end.y - dy + (isStacked ? 0 : spread) };
    const [pullX, pullY] = isStacked ? [0, (to.y - from.y) / 2] : [(to.x - from.x) / 2, 0];
    const curve = `C${from.x + pullX},${from.y + pullY} ${to.x - pullX},${to.y - pullY} ${to.x},${to.y}`;
    const label = page.counts
      ? bigCount(countOf(term.share), 6)
      : chanceText(term.share, display.asFractions, 9);
    const isLabelled = !display.isAsking && flowing.length <= MOST_LABELLED && side >= SMALLEST_LABELLED_CELL;
    const radius = isLabelled ? 11 : side / 5;
    const half = isLabelled ? textWidth(label) / 2 + 8 : radius;
    const motion = `offset-path: path("M${start.x},${start.y}L${from.x},${from.y}${curve}L${end.x},${end.y}"); animation-delay: ${(DEPARTURES_SECONDS * index) / flowing.length}s`;
    return svg`<path class="ribbon" d="M${from.x},${from.y}${curve}" stroke-width=${1.5 + (0.3 * side * term.share.value) / total}/>
      <g class="share" .style=${motion}><rect x=${-half} y=${-radius} width=${2 * half} height=${2 * radius} rx=${radius}/>${isLabelled ? svg`<text class="middle" y="4">${label}</text>` : nothing}</g>`;
  }

  // Lit makes new elements for a new key, which starts their animation again.
  return html`<svg class="picture overlay" width=${width} height=${height} viewBox="0 0 ${width} ${height}" aria-hidden="true">${keyed(page, flowing.map(renderShare))}</svg>`;
}
