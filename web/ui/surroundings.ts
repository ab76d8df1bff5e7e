import type { ReactiveController, ReactiveControllerHost } from "lit";

const KEYS = ["keydown", "keyup", "keypress"];
/** All of a touch's events go to the element that it began on, so its moves and its end are listed here too. */
const PRESSES = ["pointerdown", "mousedown", "touchstart", "touchmove", "touchend"];
const DRAGS = ["pointermove", "mousemove", "pointerup", "mouseup"];

/** The host page needs Tab for its focus traps, and Escape unless that is closing a dialog of ours. */
const belongsToHostPage = (event: KeyboardEvent) =>
  event.key === "Tab" ||
  (event.key === "Escape" &&
    !event.defaultPrevented &&
    !(event.currentTarget as Element).shadowRoot?.querySelector("dialog[open]"));

/** Stops keys and swipes in a lab from reaching the host page, where a slide deck would change slides on them. */
export function keepEventsInside(host: HTMLElement, signal: AbortSignal) {
  let beganInside = false;
  const keep = (types: string[], isOurs: (event: Event) => boolean) => {
    for (const type of types)
      host.addEventListener(type, (event) => isOurs(event) && event.stopPropagation(), {
        signal,
        passive: true,
      });
  };
  keep(KEYS, (event) => !belongsToHostPage(event as KeyboardEvent));
  keep(PRESSES, () => true);
  // A drag that began on the host page must still get its events while the pointer passes over the lab.
  keep(DRAGS, (event) => beganInside && (event.type.endsWith("up") || (event as MouseEvent).buttons > 0));
  const notePress = (event: Event) => {
    beganInside = event.composedPath().includes(host);
  };
  host.ownerDocument.addEventListener("pointerdown", notePress, { signal, capture: true });
  // reveal.js ignores swipes that start in an element with this attribute.
  host.toggleAttribute("data-prevent-swipe", true);
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** In CSS pixels. widths.css has the same breakpoint. */
const NARROWEST_WITH_SIDE = 880;

/** How an element sits in its host page: its size, whether it is in view, and which events stay inside it. */
export class Surroundings implements ReactiveController {
  /** The figure's layout size. Its bounding box would be wrong where a host page scales it with CSS. */
  size = { width: 0, height: 0 };
  isNarrow = false;
  isVisible = false;

  private figure: Element | undefined;
  private listeners = new AbortController();
  private readonly resizeObserver = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width === 0) return;
    this.size = { width: Math.floor(width), height: Math.floor(height) };
    this.isNarrow = this.host.clientWidth < NARROWEST_WITH_SIDE;
    // Rendering from inside the observer would resize what it observes.
    requestAnimationFrame(() => this.host.requestUpdate());
  });
  private readonly visibilityObserver = new IntersectionObserver((entries) => {
    this.isVisible = entries.at(-1)?.isIntersecting ?? false;
    this.host.requestUpdate();
  });

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected() {
    const { signal } = this.listeners;
    this.visibilityObserver.observe(this.host);
    keepEventsInside(this.host, signal);
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
      matchMedia(query).addEventListener("change", () => this.host.requestUpdate(), { signal });
    }
  }

  hostUpdated() {
    const figure = this.host.shadowRoot?.querySelector(".figure");
    if (!figure || figure === this.figure || !this.host.isConnected) return;
    this.resizeObserver.disconnect();
    this.resizeObserver.observe(figure);
    this.figure = figure;
  }

  hostDisconnected() {
    this.listeners.abort();
    this.listeners = new AbortController();
    this.resizeObserver.disconnect();
    this.visibilityObserver.disconnect();
    this.figure = undefined;
    this.isVisible = false;
  }
}
