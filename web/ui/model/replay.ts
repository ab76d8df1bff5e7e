import type { Player } from "./player.ts";
import { OPENING_TRIALS, type Sampler } from "./sampler.ts";

/**
 * Chooses which trials a view acts out. They are the simulation's next ones, and join its count
 * when they finish, so what is watched is what is tallied.
 */
export class Replay {
  /** The trial that Play would begin. A link that gives a step but no trial means this first value. */
  private upcoming = OPENING_TRIALS;
  private clearings: number;

  constructor(private readonly lab: { model: { sampler: Sampler }; player: Player }) {
    this.clearings = this.sampler.clearings;
  }

  private get sampler(): Sampler {
    return this.lab.model.sampler;
  }

  get first(): number {
    return this.sampler.replayed ?? this.upcoming;
  }

  /** Trials that have not begun move on to wherever the simulation has got to. */
  follow(hasBegun: boolean) {
    const { sampler } = this;
    // A cleared count starts again from trial 0, so the trial on show could never join it.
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

  finish(trials: number) {
    if (this.first === this.sampler.target) this.sampler.growTo(this.first + trials);
  }

  next(trials: number) {
    this.finish(trials);
    this.sampler.replayed = this.sampler.isReady ? this.sampler.target : this.first + trials;
  }
}
