/** A worker that the system ends sends no event, but a live one reports many times a second. */
const MOST_SILENT_SECONDS = 20;

/** Raises the alarm when a reply has been awaited for too long. */
export class Watchdog {
  private timer: ReturnType<typeof setInterval> | undefined;
  private silentSeconds = 0;

  constructor(
    private readonly isWaiting: () => boolean,
    private readonly alarm: () => void,
  ) {}

  start() {
    // Ticks are counted, since the clock also runs while a laptop sleeps.
    this.timer ??= setInterval(() => {
      if (!this.isWaiting()) this.stop();
      else if (++this.silentSeconds > MOST_SILENT_SECONDS) this.alarm();
    }, 1000);
  }

  heard() {
    this.silentSeconds = 0;
  }

  stop() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.silentSeconds = 0;
  }
}
