/** A busy worker reports many times a second. One that the system has killed just falls silent. */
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
    // Counting ticks, and not reading the clock, avoids a false alarm when a laptop wakes from sleep.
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
