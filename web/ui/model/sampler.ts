import type { Sample } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { Batch, BatchOptions } from "../../solver/jobs.ts";
import { type Owner, Query, type Work } from "./query.ts";

/** Runs batches of one problem with one seed. */
type Simulation = (ask: Ask, batches: Omit<BatchOptions, "seed">) => Promise<Batch[]>;

/** The trials run at first. So few give a visibly rough estimate, which the reader can then watch improve. */
export const OPENING_TRIALS = 100;
/** The estimate is recorded each time the trials grow by this factor, which spaces points evenly on a log axis. */
const CHECKPOINT_RATIO = 1.12;
/** The shortest time between batches in a run that the reader started. */
const ANIMATED_BATCH_MS = 35;
/** A run that takes this long shows its batches as they come, whoever started it. */
const SHOW_PROGRESS_AFTER_MS = 300;

/** The next trial counts at which to record the estimate. The list ends with the first that is at least `batchEnd` or `target`. */
function checkpointsAfter(trials: number, target: number, batchEnd: number): number[] {
  const next = Math.min(target, Math.ceil((trials + 0.5) * CHECKPOINT_RATIO));
  return next < Math.min(target, batchEnd) ? [next, ...checkpointsAfter(next, target, batchEnd)] : [next];
}

/** A simulation that grows in batches, keeping the estimate after each one. */
export class Sampler implements Work {
  history: Sample[] = [];
  /** A histogram of how the trials ended, if the lab keeps one. */
  counts: number[] = [];
  /** The trials that there will be when the current run ends. */
  target = 0;
  /** The sample for the previous inputs, to show faded until the new one arrives. */
  superseded: Sample | undefined;

  /** The number of the first trial that a view is animating, once the animation has begun. */
  replayed: number | undefined;
  /** How many times the reader has cleared the count. */
  clearings = 0;

  private simulation: Simulation | undefined;
  private readonly run: Query<void>;
  private showsEachBatch = false;

  constructor(private readonly owner: Owner) {
    this.run = new Query(owner);
  }

  get sample(): Sample | undefined {
    return this.history.at(-1);
  }
  get trials(): number {
    return this.sample?.trials ?? 0;
  }
  get isReady(): boolean {
    return this.simulation !== undefined;
  }
  get status() {
    return this.run.status;
  }
  get error() {
    return this.run.error;
  }
  get progress() {
    const isShown = this.status === "working" && (this.showsEachBatch || this.run.progress !== undefined);
    return isShown ? this.trials / this.target : undefined;
  }

  /** Starts again, with `trials` trials. Without a simulation there is nothing to run until the next restart. */
  restart(simulation?: Simulation, trials = 0) {
    const shown = this.sample ?? this.superseded;
    this.simulation = simulation;
    this.forget();
    this.superseded = shown;
    this.growTo(trials);
  }

  /** Goes to exactly `trials` trials. A sample cannot shrink, so a smaller one is drawn again. */
  resize(trials: number) {
    if (trials < this.target) this.restart(this.simulation, trials);
    else this.growTo(trials);
  }

  /** Runs at least `trials` trials, unless the reader has stopped or cleared the simulation. */
  openWith(trials: number) {
    if (this.target > 0 && this.status !== "stopped") this.growTo(trials);
  }

  clear() {
    this.forget();
    this.clearings++;
  }

  private forget() {
    this.run.reset();
    this.history = [];
    this.superseded = undefined;
    this.counts = [];
    this.target = 0;
  }

  /** `isAnimated` slows the small batches down enough to see the estimate settle. */
  growTo(target: number, isAnimated = false) {
    const { simulation } = this;
    if (!simulation || target <= this.target) return;
    this.target = target;
    this.showsEachBatch = isAnimated;
    // A new symbol never equals the last input, so the query always starts.
    this.run.need([Symbol("a new run")], async (ask) => {
      const began = performance.now();
      while (this.trials < target) {
        // Unless each batch is drawn, one request covers several, to save round trips to the worker.
        const batchEnd = this.showsEachBatch ? 0 : Math.max(OPENING_TRIALS, 3 * this.trials);
        const marks = checkpointsAfter(this.trials, target, batchEnd);
        const pause = isAnimated && new Promise((resolve) => setTimeout(resolve, ANIMATED_BATCH_MS));
        for (const { sample, counts } of await simulation(ask, { marks, from: this.sample })) {
          this.history.push(sample);
          this.counts = Array.from(counts ?? [], (count, bin) => count + (this.counts[bin] ?? 0));
        }
        this.showsEachBatch ||= performance.now() - began > SHOW_PROGRESS_AFTER_MS;
        if (this.showsEachBatch) this.owner.changed();
        await pause;
      }
    });
  }

  stop() {
    this.target = this.trials;
    this.run.stop();
  }

  resume() {
    this.growTo(this.nextTarget, true);
    this.owner.changed();
  }

  /** Where the Run button leads: ten thousand, then ten times as many each time. */
  get nextTarget(): number {
    return Math.max(10_000, 10 ** Math.floor(Math.log10(this.trials + 1) + 1));
  }
}
