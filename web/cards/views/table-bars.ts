import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cardsText } from "../../messages/index.ts";
import { clamp, type Size } from "../../ui/geometry.ts";
import { answerText, asksMean } from "../../ui/model/question.ts";
import { cellChance, numberAsSvg } from "../../ui/parts/amount.ts";
import { textWidth } from "../../ui/parts/chart.ts";
import { linearScale } from "../../ui/scale.ts";
import { type Entry, entryName, sumName, type TableState, zoneOf } from "./table-sheet.ts";

// In pixels.
const BRACKET_TOP = 24;
const NARROWEST_WITH_NUMBERS = 24;
const COMFORTABLE_SLOT = 30;

/** Which bars are in view: all if they fit, and otherwise those around the places `from` and `to`. */
function viewportOf(count: number, from: number, to: number, width: number) {
  const shown = Math.min(count, Math.max(Math.floor(width / COMFORTABLE_SLOT), to - from + 3));
  const first = clamp(Math.round((from + to + 1 - shown) / 2), 0, count - shown);
  return { first, shown, slot: width / shown };
}

/** The table as one row of bars. A bracket spans the entries whose average is the chosen one, and slides as it is filled. */
export function renderBars(
  { sheet, step, chosen, isAsking, asFractions, goTo }: TableState,
  { width, height }: Size,
) {
  const entries = sheet.entries.toReversed();
  const sources = chosen?.terms.map(({ source }) => entries.length - 1 - source) ?? [];
  const firstToFill = entries.findLastIndex(({ draws }) => draws);
  const place = chosen ? entries.indexOf(chosen) : Math.max(firstToFill, 0);
  const [firstSource, lastSource] = [Math.min(...sources), Math.max(...sources, place)];
  const { first, shown, slot } = viewportOf(
    entries.length,
    place,
    chosen ? lastSource : entries.length - 1,
    width,
  );
  const hasAces = entries.some(({ hasAce }) => hasAce);
  const base = height - (hasAces ? 52 : 39);
  const highest = Math.max(1, ...entries.map(({ chance }) => chance.value));
  const y = linearScale([0, highest], [base, BRACKET_TOP + (asFractions ? 50 : 32)]);
  const x = (index: number) => (index - first) * slot;
  const gap = Math.min(slot / 8, 5);
  const labelEvery = Math.ceil(
    (Math.max(...entries.map(({ sum }) => textWidth(sumName(sheet, sum)))) + 4) / slot,
  );
  // A line at the average runs across the bars that it is the average of. Each bar draws its own part, under its number.
  const level = chosen && !isAsking && !asksMean(sheet.question) ? y(chosen.chance.value) : undefined;

  function renderBar(entry: Entry, offset: number) {
    const index = first + offset;
    // 0 for a hand that has stopped, whose entry is known from the start.
    const filledAtStep = sheet.toFill.indexOf(entry) + 1;
    const isChosen = entry === chosen;
    const isKnown = filledAtStep <= step && !(isChosen && isAsking);
    const top = isKnown ? y(entry.chance.value) : base;
    const number = isKnown
      ? cellChance(entry.chance, slot - 2, asFractions ? entry.fraction : undefined)
      : "?";
    const hasNumber = (isKnown || isChosen) && (slot >= NARROWEST_WITH_NUMBERS || (isChosen && offset > 1));
    const name = sumName(sheet, entry.sum);
    const fits = Math.min(x(index), width - x(index + 1)) + slot / 2 >= 0.65 * textWidth(name);
    const isLabelled = fits && Math.abs(index - place) % labelEvery === 0;
    return svg`<g class="bar ${zoneOf(sheet, entry)} ${sources.includes(index) ? "source" : ""}" .style=${`transform: translateX(${x(index)}px)`} role="option" aria-selected=${isChosen}
        id=${isChosen ? "chosen" : nothing} @click=${() => filledAtStep > 0 && goTo(filledAtStep)}>
      <title>${isKnown ? `${entryName(sheet, entry)}: ${answerText(sheet.question, entry.chance)}` : entryName(sheet, entry)}</title>
      <rect class="column" x=${gap / 3} y=${BRACKET_TOP + 12} width=${slot - gap / 1.5} height=${base - BRACKET_TOP - 12} rx="3"/>
      <rect class="height" x=${gap} y=${top} width=${slot - 2 * gap} height=${base - top}/>
      ${level !== undefined && index > place && index <= lastSource ? svg`<path class="series sampled dashed" d="M0,${level}h${slot}"/>` : nothing}
      ${hasNumber ? numberAsSvg(number, slot / 2, top - 5) : nothing}
      ${isLabelled ? svg`<text class="sum middle" x=${slot / 2} y=${base + 15}>${name}</text>` : nothing}
      ${entry.hasAce && slot >= 10 ? svg`<text class="middle" x=${slot / 2} y=${base + 29}>${cardsText.aceOnCard()}</text>` : nothing}
    </g>`;
  }

  function renderBracket(entry: Entry) {
    const [left, span] = [x(firstSource), (lastSource + 1 - firstSource) * slot];
    const label = cardsText.bracketLabel({
      ...sheet.question.terms,
      count: sources.length,
      weights: new Set(entry.terms.map(({ chance }) => chance.value)).size,
    });
    const half = textWidth(label) / 2 + 4;
    return svg`<g class="bracket" aria-hidden="true" .style=${`transform: translateX(${left}px)`}>
      <path class="series sampled" d="M1,${BRACKET_TOP + 9}v-9h${span - 2}v9"/>
      <text class="middle sampled" x=${clamp(left + span / 2, half, width - half) - left} y=${BRACKET_TOP - 7}>${label}</text>
    </g>`;
  }

  return svg`${repeat(entries.slice(first, first + shown), (entry) => entry, renderBar)}${chosen ? renderBracket(chosen) : nothing}
    <text class="middle" aria-hidden="true" x=${width / 2} y=${height - 5}>${cardsText.sumAxis()}</text>`;
}
