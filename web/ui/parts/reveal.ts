import { Directive, directive, type ElementPart } from "lit/directive.js";
import { Watch } from "../model/watch.ts";

const MARGIN = 8;

class Reveal extends Directive {
  private readonly place = new Watch();

  render(_fractionAbove: number, ..._place: unknown[]) {}

  override update({ element }: ElementPart, [fractionAbove, ...place]: Parameters<this["render"]>) {
    if (!this.place.changed(...place)) return;
    // The items are rendered after the element that holds them.
    queueMicrotask(() => {
      const item = element.querySelector<HTMLElement>('[aria-current], [aria-selected="true"]');
      // Only the list scrolls: scrollIntoView would move the host page as well.
      if (item) element.scrollTop = item.offsetTop - MARGIN - fractionAbove * element.clientHeight;
    });
  }
}

/** Scrolls a list to its current item whenever `place` changes, leaving `fractionAbove` of the list's height above it. */
export const revealCurrent = directive(Reveal);
