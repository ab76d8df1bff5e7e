import type { ReactiveController, ReactiveControllerHost } from "lit";

/**
 * When the focused control is removed or disabled, browsers drop the focus to the top of the page.
 * This moves it to the control's nearest visible ancestor, so Tab and the lab's keys carry on from there.
 */
export class FocusKeeper implements ReactiveController {
  /** The focused control before a render, then its ancestors. */
  private focusPath: Element[] = [];

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostUpdate() {
    this.focusPath = [];
    for (let element = this.host.shadowRoot?.activeElement; element; element = element.parentElement)
      this.focusPath.push(element);
  }

  hostUpdated() {
    const [control, ...ancestors] = this.focusPath;
    if (!control || (control.isConnected && !control.matches(":disabled"))) return;
    const focused = this.host.shadowRoot?.activeElement;
    if (focused && focused !== control) return;
    const fallback = ancestors.find((element) => element.isConnected && element.getClientRects().length > 0);
    if (!(fallback instanceof HTMLElement)) return;
    if (!fallback.hasAttribute("tabindex")) fallback.tabIndex = -1;
    fallback.focus({ preventScroll: true });
  }
}
