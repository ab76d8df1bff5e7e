import type { ReactiveController, ReactiveControllerHost } from "lit";

/**
 * When the focused control is removed or disabled, browsers drop the focus to the top of the page.
 * This hands it to the nearest thing that held the control, so Tab and the lab's keys carry on from there.
 */
export class FocusKeeper implements ReactiveController {
  /** The focused control before a render, then its ancestors. */
  private lineage: Element[] = [];

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostUpdate() {
    this.lineage = [];
    for (let element = this.host.shadowRoot?.activeElement; element; element = element.parentElement)
      this.lineage.push(element);
  }

  hostUpdated() {
    const [control, ...ancestors] = this.lineage;
    if (!control || (control.isConnected && !control.matches(":disabled"))) return;
    const focused = this.host.shadowRoot?.activeElement;
    if (focused && focused !== control) return;
    const heir = ancestors.find((element) => element.isConnected && element.getClientRects().length > 0);
    if (!(heir instanceof HTMLElement)) return;
    if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
}
