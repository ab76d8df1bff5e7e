import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import type { Card, CardsProblem } from "../../solver/problems.ts";
import { clamp } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { followDrag, pointIn } from "../../ui/pointer.ts";
import { ungrouped } from "../../ui/text/format.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { writeDeck } from "../model/deck-text.ts";

const MOST_BARS = 26;
/** The weight of a bar at full height is at least this. */
const LEAST_SCALE = 6;

/**
 * A bar for each value from 1 to one past the highest, so that a card can be added. If that is too many, only the
 * deck's own values get bars; and if those are too many, there are none.
 */
function barsOf(problem: CardsProblem): Card[] | undefined {
  const cards =
    "deck" in problem
      ? problem.deck
      : Array.from({ length: Math.min(problem.n, MOST_BARS + 1) }, (_, index) => ({
          value: index + 1,
          weight: 1,
        }));
  const weights = new Map<number, number>();
  for (const card of cards) weights.set(card?.value, (weights.get(card?.value) ?? 0) + card?.weight);
  if (![...weights].flat().every((number) => Number.isSafeInteger(number) && number >= 0)) return undefined;
  const top = Math.max(0, ...weights.keys());
  for (let value = 1; value <= (top < MOST_BARS ? top + 1 : 0); value++)
    weights.set(value, weights.get(value) ?? 0);
  if (weights.size > MOST_BARS) return undefined;
  return [...weights]
    .map(([value, weight]) => ({ value, weight }))
    .sort((one, other) => one.value - other.value);
}

/** The bars as they were when a drag began, so that they hold still under the pointer. */
const dragged = new WeakMap<Lab, { bars: Card[]; scale: number }>();

/** The deck as bars whose heights can be dragged, or changed with the arrow keys. */
export function renderDeckBars(lab: Lab<CardsModel>) {
  const { problem } = lab.model;
  const bars = dragged.get(lab)?.bars ?? (problem && barsOf(problem));
  if (!bars || lab.isLocked("deck")) return nothing;
  const scale = dragged.get(lab)?.scale ?? Math.max(LEAST_SCALE, ...bars.map(({ weight }) => weight + 2));

  const setWeight = (bar: Card, weight: number) => {
    const before = bar.weight;
    bar.weight = clamp(weight, 0, scale);
    // The last card that adds to the sum cannot be removed, or the game would never end.
    if (!bars.some((card) => card.value > 0 && card.weight > 0)) bar.weight = before;
    if (bar.weight !== before) lab.edit({ deck: writeDeck(bars), n: undefined });
  };
  const setHeight = (bar: Card, track: Element, y: number) =>
    setWeight(bar, Math.round(scale * (1 - y / track.clientHeight)));
  // A finger that moves up or down is scrolling the page, so by touch a bar is set with a tap.
  const tap = (event: PointerEvent, bar: Card) => {
    const track = event.currentTarget as HTMLElement;
    if (event.pointerType === "touch") setHeight(bar, track, pointIn(track, event).y);
  };
  const drag = (event: PointerEvent, bar: Card) => {
    if (event.button !== 0 || event.pointerType === "touch") return;
    const track = event.currentTarget as HTMLElement;
    dragged.set(lab, { bars, scale });
    const release = () => {
      dragged.delete(lab);
      lab.requestUpdate();
    };
    // A new deck can add a line to the question above, and so move the bars. Measure from where they began.
    const start = track.getBoundingClientRect();
    const shift = () => ((track.getBoundingClientRect().top - start.top) * track.clientHeight) / start.height;
    followDrag(event, track, ({ y }) => setHeight(bar, track, y + shift()), release);
  };
  const nudge = (event: KeyboardEvent, bar: Card) => {
    const arrow = takeArrow(event);
    if (arrow) setWeight(bar, bar.weight + arrow.x - arrow.y);
  };
  const renderBar = (bar: Card) => html`<div>
    <div class="track" role="slider" tabindex="0" aria-orientation="vertical" aria-label=${cardsText.deckBarLabel({ value: bar.value })}
      aria-valuemin="0" aria-valuemax=${scale} aria-valuenow=${bar.weight}
      @pointerdown=${(event: PointerEvent) => drag(event, bar)} @pointerup=${(event: PointerEvent) => tap(event, bar)} @keydown=${(event: KeyboardEvent) => nudge(event, bar)}>
      <span class="bar" .style=${`height: ${(100 * bar.weight) / scale}%`}></span>
    </div>
    <span aria-hidden="true">${bars.length <= 14 || bar.value % 5 === 0 ? ungrouped(bar.value) : ""}</span>
  </div>`;
  return html`<div class="deck-bars" role="group" aria-label=${cardsText.deckBarsLabel()}>${bars.map(renderBar)}</div>`;
}
