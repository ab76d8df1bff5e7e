import type { Ask } from "../../solver/client.ts";
import { Watch } from "./watch.ts";

/** What a model needs from its element: a way to call the solver, and to say that it should be drawn again. */
export interface Owner {
  ask: Ask;
  changed(): void;
}

export type Status = "idle" | "working" | "done" | "failed" | "stopped";

/** Something that can show a progress bar and a Stop button. */
export interface Work {
  readonly status: Status;
  /** The fraction done, from 0 to 1, once the work has gone on long enough to report it. */
  readonly progress: number | undefined;
  readonly error: Error | undefined;
  stop(): void;
  resume(): void;
}

/** Quicker work shows no progress bar. */
const PROGRESS_AFTER_MS = 200;

/** One request to the solver, made again whenever its inputs change. A new request cancels the one before. */
export class Query<Value> implements Work {
  status: Status = "idle";
  progress: number | undefined;
  error: Error | undefined;
  /** The last value that arrived, which may be for earlier inputs. Showing it meanwhile avoids flicker. */
  latest: Value | undefined;

  private readonly inputs = new Watch();
  private work: ((ask: Ask) => Promise<Value>) | undefined;
  private abort = new AbortController();

  constructor(private readonly owner: Owner) {}

  get value(): Value | undefined {
    return this.status === "done" ? this.latest : undefined;
  }

  /** Starts `work` unless it was last started with the same `inputs`. It stops itself after `timeLimit` ms. */
  need(inputs: unknown[], work: (ask: Ask) => Promise<Value>, timeLimit = Infinity) {
    if (!this.inputs.changed(...inputs)) return;
    this.work = work;
    this.start(timeLimit);
  }

  stop() {
    if (this.status !== "working") return;
    this.enter("stopped");
    this.owner.changed();
  }

  resume() {
    this.start(Infinity);
    this.owner.changed();
  }

  reset() {
    this.enter("idle");
    this.inputs.forget();
    this.latest = undefined;
  }

  private enter(status: Status) {
    // Without a reason, `abort` builds an exception with a stack trace, which is too slow for every frame of a drag.
    this.abort.abort(status);
    this.abort = new AbortController();
    this.status = status;
    this.progress = this.error = undefined;
  }

  private async start(timeLimit: number) {
    this.enter("working");
    const { signal } = this.abort;
    const ask: Ask = (name, args) =>
      this.owner.ask(name, args, {
        signal,
        onProgress: ({ share, milliseconds }) => {
          if (milliseconds > timeLimit) return this.stop();
          if (milliseconds < PROGRESS_AFTER_MS) return;
          this.progress = share;
          this.owner.changed();
        },
      });
    try {
      const value = await this.work?.(ask);
      if (signal.aborted) return;
      this.enter("done");
      this.latest = value;
    } catch (error) {
      if (signal.aborted) return;
      this.enter("failed");
      this.latest = undefined;
      this.error = error as Error;
    }
    this.owner.changed();
  }
}
