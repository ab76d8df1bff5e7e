import type { Sample } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { Batch, BatchOptions } from "../../solver/jobs.ts";
import { type Owner, Query, type Work } from "./query.ts";

/** Runs batches of one problem with one seed. */
type Simulation = (ask: Ask, batches: Omit<BatchOptions, "seed">) => Promise<Batch[]>;

/** Few enough that the estimate is visibly rough, and has somewhere to close in from. */
export const OPENING_TRIALS = 100;
const GROWTH = 1.12;
const WATCHABLE_MS = 35;
/** A run that takes this long shows its batches as they come, whoever started it. */
const WATCHED_AFTER_MS = 300;

/** The trial counts at which to note the estimate next: at least one, and as many as it takes to get to `reach`. */
function marksAfter(trials: number, target: number, reach: number): number[] {
  const next = Math.min(target, Math.ceil((trials + 0.5) * GROWTH));
  return next < Math.min(target, reach) ? [next, ...marksAfter(next, target, reach)] : [next];
}

/** A simulation that grows in batches, keeping the estimate after each one. */
export class Sampler implements Work {
  history: Sample[] = [];
  counts: number[] = [];
  target = 0;
  /** The sample of the inputs before, to show faded until the new one arrives. */
  superseded: Sample | undefined;

  /** The first of the trials that a view is acting out, once they have begun. */
  replayed: number | undefined;
  /** How many times the reader has cleared the count. */
  clearings = 0;

  private simulation: Simulation | undefined;
  private readonly run: Query<void>;
  private isWatched = false;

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
    const isShown = this.status === "working" && (this.isWatched || this.run.progress !== undefined);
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

  /** `watched` slows the small batches down enough to see the estimate settle. */
  growTo(target: number, watched = false) {
    const { simulation } = this;
    if (!simulation || target <= this.target) return;
    this.target = target;
    this.isWatched = watched;
    this.run.need([Symbol("a new run")], async (ask) => {
      const began = performance.now();
      while (this.trials < target) {
        const reach = this.isWatched ? 0 : Math.max(OPENING_TRIALS, 3 * this.trials);
        const marks = marksAfter(this.trials, target, reach);
        const pause = watched && new Promise((resolve) => setTimeout(resolve, WATCHABLE_MS));
        for (const { sample, counts } of await simulation(ask, { marks, from: this.sample })) {
          this.history.push(sample);
          this.counts = Array.from(counts ?? [], (count, bin) => count + (this.counts[bin] ?? 0));
        }
        this.isWatched ||= performance.now() - began > WATCHED_AFTER_MS;
        if (this.isWatched) this.owner.changed();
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
