/** The positions that a view can show, from `first` to `last`, and how to play through them. */
export interface Timeline {
  /** 0 if left out. */
  first?: number;
  last: number;
  /** What one position is. The player's messages choose their wording by this id. */
  unit: "step" | "card" | "entry" | "call" | "trial" | "sample" | "value";
  /** Names the present position, in place of its unit and number. */
  label?: string;
  /** The only positions worth showing, rising, if they are not all the whole numbers. `rate` then counts these. */
  stops?: number[];
  /** Playing pauses here, so that what follows is a surprise until someone asks for it. */
  pausesAt?: number;
  /** Whether `last` must not be given away, as the length of a hand must not. */
  isOpenEnded?: boolean;
  /** Positions a second at normal speed. */
  rate: number;
  /** The position to open at, if not 0. Infinity means the end. */
  opensAt?: number;
  /** Playing waits while the view is still fetching the position that it is at. */
  busy?: boolean;
  /** Called when playing or stepping reaches the end. */
  onEnd?(): void;
  /** Called after a change of the problem has left the position short of the end. */
  onUnfinished?(): void;
  /** Called when Play is pressed at the end, before it starts again from 0. */
  onReplay?(): void;
}

export const NO_TIMELINE: Timeline = { last: 0, unit: "step", rate: 1 };

/** Measured in steps. */
const REST_BEFORE_LOOP = 3;

/** The rate that plays a timeline in `seconds`, but never below `slowest` positions a second. */
export const rateFor = (last: number, slowest: number, seconds = 12): number =>
  Math.max(slowest, last / seconds);

/** The position, play state and speed that every view shares. */
export class Player {
  timeline = NO_TIMELINE;
  /** The position asked for, which may be past the end. Undefined until one has been chosen. */
  wanted: number | undefined;
  playing = false;
  /** Whether playing starts again after a short rest at the end. */
  loops = false;
  speed = 1;
  /** While a finger is on the slider: where the player was. The touch may yet turn out to be a scroll. */
  touchedAt: number | undefined;
  /** Time since the last move, measured in steps. The player moves on by its whole part and keeps the remainder. */
  private stepsDue = 0;

  constructor(private readonly changed: () => void) {}

  get step(): number {
    const { first = 0, last, opensAt = 0 } = this.timeline;
    return Math.max(first, Math.min(this.wanted ?? opensAt, last));
  }

  get hasBegun(): boolean {
    return this.playing || Boolean(this.wanted);
  }

  get secondsPerStep(): number {
    return 1 / (this.timeline.rate * this.speed);
  }

  play() {
    if (this.step >= this.timeline.last) {
      this.timeline.onReplay?.();
      this.wanted = 0;
    }
    this.playing = true;
    // A head start, so that the first move follows soon after the click.
    this.stepsDue = 0.6;
    this.changed();
  }

  pause() {
    this.playing = false;
    this.changed();
  }

  seek(step: number) {
    this.wanted = Math.max(this.timeline.first ?? 0, Math.min(step, this.timeline.last));
    this.pause();
  }

  /** The index of the last of the timeline's `stops` that the player has reached. */
  get stop(): number {
    return Math.max(0, this.timeline.stops?.findLastIndex((stop) => stop <= this.step) ?? 0);
  }

  stepBy(direction: number) {
    // Single steps would show no change on a timeline of millions.
    const { last, stops } = this.timeline;
    this.seek(this.positionAfter(direction * (last > 10_000 && !stops ? Math.round(last / 200) : 1)));
    if (direction > 0 && this.step === last) this.timeline.onEnd?.();
  }

  tick(seconds: number) {
    if (!this.playing) return;
    // After a stall, catch up by at most one step and a quarter of a second.
    this.stepsDue = Math.min(this.stepsDue + seconds / this.secondsPerStep, 1 + 0.25 / this.secondsPerStep);
    if (this.timeline.busy || this.stepsDue < 1) return;
    const { last, pausesAt = last } = this.timeline;
    if (this.loops && this.step === last) return this.play();
    const end = this.step < pausesAt ? pausesAt : last;
    this.wanted = Math.min(this.positionAfter(Math.floor(this.stepsDue)), end);
    this.stepsDue %= 1;
    if (this.wanted === end) {
      this.playing = this.loops;
      this.stepsDue = -REST_BEFORE_LOOP;
    }
    if (this.wanted === last) this.timeline.onEnd?.();
    this.changed();
  }

  private positionAfter(steps: number): number {
    const { stops, last } = this.timeline;
    return stops ? (stops[Math.max(this.stop + steps, 0)] ?? last) : this.step + steps;
  }
}
