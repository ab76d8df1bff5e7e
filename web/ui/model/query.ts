import type { Ask } from "../../solver/client.ts";
import { Watch } from "./watch.ts";

/** What a model needs from whoever shows it. */
export interface Owner {
  ask: Ask;
  changed(): void;
}

export type Status = "idle" | "working" | "done" | "failed" | "stopped";

/** Something that can show a progress bar and a Stop button. */
export interface Work {
  readonly status: Status;
  /** The share done, once the work has gone on long enough to report it. */
  readonly progress: number | undefined;
  readonly error: Error | undefined;
  stop(): void;
  resume(): void;
}

/** One question to the solver, asked again whenever its inputs change. The latest asking wins. */
export class Query<Value> implements Work {
  status: Status = "idle";
  progress: number | undefined;
  error: Error | undefined;
  /** The last value that arrived, which may be for earlier inputs. It saves a picture from flickering. */
  latest: Value | undefined;

  private readonly inputs = new Watch();
  private work: ((ask: Ask) => Promise<Value>) | undefined;
  private abort = new AbortController();

  constructor(private readonly owner: Owner) {}

  get value(): Value | undefined {
    return this.status === "done" ? this.latest : undefined;
  }

  /** Starts `work` unless it was last started with the same `inputs`. It stops itself after `patience` ms. */
  need(inputs: unknown[], work: (ask: Ask) => Promise<Value>, patience = Infinity) {
    if (!this.inputs.changed(...inputs)) return;
    this.work = work;
    this.start(patience);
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
    // With no reason given, each abort makes an exception and its stack trace, on every frame of a drag.
    this.abort.abort(status);
    this.abort = new AbortController();
    this.status = status;
    this.progress = this.error = undefined;
  }

  private async start(patience: number) {
    this.enter("working");
    const { signal } = this.abort;
    const ask: Ask = (name, args) =>
      this.owner.ask(name, args, {
        signal,
        onProgress: ({ share, milliseconds }) => {
          if (milliseconds > patience) return this.stop();
          if (milliseconds < 200) return;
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
