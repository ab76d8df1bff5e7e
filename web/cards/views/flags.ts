import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import { clamp } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { followDrag } from "../../ui/pointer.ts";
import { type Scale, valueAt } from "../../ui/scale.ts";
import { whole } from "../../ui/text/format.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";

/** The markers of a and b on the number line, which can be dragged or moved by the arrow keys. */
export class Flags {
  /** The range of sums shown when a drag began. It is kept until the drag ends, so that the axis holds still. */
  frozenSums: [number, number] | undefined;

  constructor(private readonly lab: Lab<CardsModel>) {}

  render(name: "a" | "b", x: Scale, sums: [number, number], top: number) {
    const { lab } = this;
    const { a = 0, b = 0 } = lab.model.problem ?? {};
    const value = name === "a" ? a : b;
    const move = (to: number) =>
      to !== lab.model.problem?.[name] && lab.edit({ [name]: String(Math.max(0, to)) });
    const drag = (event: PointerEvent) => {
      const handle = event.currentTarget as HTMLElement;
      let grabOffset: number | undefined;
      const follow = (point: { x: number }) => {
        this.frozenSums = sums;
        grabOffset ??= point.x - x(clamp(value - 0.5, ...sums));
        move(Math.round(clamp(valueAt(x, point.x - grabOffset), ...sums) + 0.5));
      };
      followDrag(event, handle.parentElement as HTMLElement, follow, () => {
        this.frozenSums = undefined;
        lab.requestUpdate();
      });
    };
    const nudge = (event: KeyboardEvent) => {
      const arrow = takeArrow(event);
      if (arrow) move(value + arrow.x - arrow.y);
    };
    // The flags point away from each other, so both can be grabbed when a and b meet.
    const pointsLeft = (name === "a") === a <= b;
    const left = x(clamp(value - 0.5, ...sums));
    // LeetCode 837 names the last sum that wins, on the marker's left.
    const [letter, shown] =
      name === "b" && lab.model.hasLeetCodeNames ? ["n", b - 1] : [lab.model.letters[name], value];
    const isLocked = lab.isLocked(name);
    const side = (pointsLeft && left > 60) || left > lab.size.width - 60 ? "left" : "right";
    return html`<div class="flag ${side}" role="slider" tabindex=${isLocked ? nothing : 0} aria-disabled=${isLocked}
      aria-label=${cardsText.markerLabel({ name: letter })} aria-valuemin="0" aria-valuemax=${Math.max(value, Math.ceil(sums[1]))} aria-valuenow=${shown}
      .style=${`left: ${left}px; top: ${top}px`} @pointerdown=${drag} @keydown=${nudge}>${letter}${shown < 1000 ? ` = ${whole(shown)}` : ""}</div>`;
  }
}
