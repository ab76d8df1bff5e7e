import type { Player } from "./player.ts";
import { OPENING_TRIALS, type Sampler } from "./sampler.ts";

/**
 * Chooses which trials a view animates. They are the simulation's next ones, and are added to its tally when
 * they finish. For example, with 100 walks tallied, Play shows walk number 100 (counting from 0), and the tally
 * then becomes 101.
 */
export class Replay {
  /** The trial that Play would show. A link with a `step` but no `trial` means trial OPENING_TRIALS. */
  private upcoming = OPENING_TRIALS;
  private clearings: number;
  /** The trials that `finish` last added, and the problem in which they finished. */
  private tallied: { problem: object | undefined; first: number; end: number } | undefined;

  constructor(private readonly lab: { model: { sampler: Sampler; problem?: object }; player: Player }) {
    this.clearings = this.sampler.clearings;
  }

  private get sampler(): Sampler {
    return this.lab.model.sampler;
  }

  get first(): number {
    return this.sampler.replayed ?? this.upcoming;
  }

  /** Call before each render. Until the animation has begun, its trials keep up with the simulation's next ones. */
  follow(hasBegun: boolean) {
    const { sampler } = this;
    // After Clear the tally restarts at trial 0, so the animated trial is no longer the next one. Rewind the animation.
    const isCleared = this.clearings !== sampler.clearings;
    this.clearings = sampler.clearings;
    if (isCleared && hasBegun) this.lab.player.seek(0);
    if (hasBegun && !isCleared) {
      sampler.replayed ??= this.upcoming;
      this.upcoming = OPENING_TRIALS;
    } else {
      sampler.replayed = undefined;
      if (sampler.isReady) this.upcoming = sampler.target;
    }
  }

  /** Adds the animated trials to the tally, unless it has already gone past them. */
  finish(trials: number) {
    if (this.first !== this.sampler.target) return;
    this.sampler.growTo(this.first + trials);
    this.tallied = { problem: this.lab.model.problem, first: this.first, end: this.first + trials };
  }

  /** Takes the animated trials out of the tally again, if a change of the problem has left them unfinished. */
  reopen() {
    const { tallied, sampler } = this;
    if (!tallied || tallied.problem === this.lab.model.problem || !sampler.isReady) return;
    if (tallied.first === this.first && tallied.end === sampler.target) sampler.resize(this.first);
    this.tallied = undefined;
  }

  /** Finishes these trials and moves on to new ones. */
  next(trials: number) {
    this.finish(trials);
    this.sampler.replayed = this.sampler.isReady ? this.sampler.target : this.first + trials;
  }
}
