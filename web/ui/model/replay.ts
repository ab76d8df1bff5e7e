import { OPENING_TRIALS, type Sampler } from "./sampler.ts";

/**
 * Chooses which trials a view acts out. They are the simulation's next ones, and join its count
 * when they finish, so what is watched is what is tallied.
 */
export class Replay {
  first = OPENING_TRIALS;
  private problem: unknown;

  constructor(private readonly lab: { model: { sampler: Sampler } }) {}

  private get sampler(): Sampler {
    return this.lab.model.sampler;
  }

  /** Trials that have not begun move on to wherever the simulation has got to. */
  follow(problem: unknown, hasBegun: boolean) {
    if (problem !== this.problem) this.first = OPENING_TRIALS;
    else if (!hasBegun && this.sampler.isReady) this.first = this.sampler.target;
    this.problem = problem;
  }

  finish(trials: number) {
    if (this.first === this.sampler.target) this.sampler.growTo(this.first + trials);
  }

  next(trials: number) {
    this.finish(trials);
    this.first = this.sampler.isReady ? this.sampler.target : this.first + trials;
  }
}
