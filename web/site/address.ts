import { linkedLanguage } from "./language.ts";
import { type Location, readLocation, writeLocation } from "./location.ts";

// Safari throws after 100 changes of address in 30 seconds, so changes are rate-limited by a leaky bucket.
// Up to BURST changes are written at once, so that Back straight after an edit keeps it. After that, as in
// a long drag, one is written every GAP_MS.
const BURST = 20;
const GAP_MS = 400;

/** Keeps the address and history in step with the page. */
export class Address {
  private pending: Location | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When the bucket will be empty. Each change adds GAP_MS. */
  private emptyAt = 0;

  constructor(onNavigate: (place: Location) => void) {
    addEventListener("popstate", () => {
      this.pending = undefined;
      onNavigate(this.current);
    });
    // Write a waiting change as soon as a drag ends. `beforeunload` is too late for Reload, which has read the address by then.
    addEventListener("pointerup", () => this.flush(), { capture: true });
    addEventListener("beforeunload", () => this.flush());
  }

  /** Read from the history entry if it has one, so that a problem too large for a link survives Reload and Back. */
  get current(): Location {
    return history.state?.brink ?? readLocation(location);
  }

  push(place: Location) {
    this.flush();
    this.write("pushState", place);
  }

  replace(place: Location) {
    this.pending = place;
    const wait = this.emptyAt - performance.now() - BURST * GAP_MS;
    if (wait <= 0) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), wait);
  }

  private flush() {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.pending) return;
    this.write("replaceState", this.pending);
    this.pending = undefined;
  }

  private write(how: "pushState" | "replaceState", place: Location) {
    this.emptyAt = Math.max(this.emptyAt, performance.now()) + GAP_MS;
    try {
      history[how]({ brink: place }, "", writeLocation(place, linkedLanguage));
    } catch {
      // A sandboxed frame may not change its address; the page works without.
    }
  }
}
