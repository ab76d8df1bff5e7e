import type { ReactiveControllerHost } from "lit";

/** Runs on animation frames. It redraws at most once a frame for the solver's replies, and calls `tick` while playing. */
export class Clock {
  private ticking = false;
  private isDirty = false;
  private hasRequestedFrame = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly visibility: { isVisible: boolean },
    private readonly tick: (seconds: number) => void,
  ) {}

  /** Ticks pause while the element is out of view. */
  set isTicking(ticking: boolean) {
    this.ticking = ticking;
    if (ticking && this.visibility.isVisible) this.requestFrame(performance.now());
  }

  /** Redraws on the next frame. A hidden element may get no frames, so it updates at once and its events still fire. */
  updateSoon() {
    if (!this.visibility.isVisible || document.hidden) return this.host.requestUpdate();
    this.isDirty = true;
    this.requestFrame(performance.now());
  }

  private requestFrame(since: number) {
    if (this.hasRequestedFrame) return;
    this.hasRequestedFrame = true;
    requestAnimationFrame((now) => {
      this.hasRequestedFrame = false;
      if (this.isDirty) this.host.requestUpdate();
      this.isDirty = false;
      if (!this.ticking || !this.visibility.isVisible) return;
      this.requestFrame(now);
      this.tick(Math.max(0, now - since) / 1000);
    });
  }
}
