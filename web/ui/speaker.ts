import type { ReactiveController, ReactiveControllerHost } from "lit";
import { LANGUAGE_LOADED, language, useLanguage } from "../messages/locale.ts";

/** The events whose handlers may write words. */
const EVENTS = [
  "click",
  "input",
  "change",
  "keydown",
  "paste",
  "drop",
  "pointerdown",
  "pointermove",
  "focusin",
];

/** The nearest `lang` attribute, looking out through any shadow roots. An element that is not in the page yet takes the page's. */
function languageTag(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest("[lang]")?.getAttribute("lang") ??
    (host ? languageTag(host) : document.documentElement.lang)
  );
}

/** Keeps an element in the language of its own `lang` attribute, or else the page's. */
export class Speaker implements ReactiveController {
  private spoken: string | undefined;
  private readonly redraw = () => this.host.requestUpdate();
  private readonly observer = new MutationObserver(this.redraw);

  /** `onChange` is called when words that the element has kept are in the wrong language. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly onChange?: () => void,
  ) {
    host.addController(this);
    for (const type of EVENTS) host.addEventListener(type, () => this.speak(), { capture: true });
  }

  /** Makes the element's language the one in use. Call it before writing any words. */
  speak() {
    useLanguage(languageTag(this.host));
    const before = this.spoken ?? language();
    this.spoken = language();
    if (before !== this.spoken) this.onChange?.();
  }

  hostConnected() {
    addEventListener(LANGUAGE_LOADED, this.redraw);
    this.observer.observe(this.host.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
  }

  hostDisconnected() {
    removeEventListener(LANGUAGE_LOADED, this.redraw);
    this.observer.disconnect();
  }
}
