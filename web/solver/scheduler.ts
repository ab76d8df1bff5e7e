import createCore, { type Failure } from "#core";
import { type Job, Refusal, startCore } from "./core.ts";
import { createJobs, type JobName, type Jobs } from "./jobs.ts";

export type Request =
  { kind: "start"; id: number; name: JobName; args: unknown[] } | { kind: "stop"; id: number };

export type Reply =
  | { kind: "progress"; id: number; share: number; milliseconds: number }
  | { kind: "result"; id: number; result: unknown }
  | { kind: "refusal"; id: number; failure: Failure }
  /** `id` is the job that was running, if that is known. */
  | { kind: "crash"; id?: number; message: string };

export interface Scheduler {
  send(request: Request): void;
  close(): void;
}

interface Running {
  id: number;
  job: Job<unknown>;
  milliseconds: number;
  reportedAt: number;
  lastTurn: number;
}

const SLICE_MS = 4;
const REPORT_MS = 50;

const leastTimeFirst = (one: Running, other: Running) => one.milliseconds - other.milliseconds;
const longestWaitFirst = (one: Running, other: Running) =>
  one.lastTurn - other.lastTurn || leastTimeFirst(one, other);

/**
 * Runs jobs in short turns, in a worker or on the page. The job that has had the least time goes
 * next, so a quick answer never waits for a slow one.
 */
export function createScheduler(module: WebAssembly.Module, reply: (reply: Reply) => void): Scheduler {
  const running = new Map<number, Running>();
  // Each turn is queued as a message, which lets other events run first. setTimeout would too, but adds 4 ms.
  const turns = new MessageChannel();
  let turnIsQueued = false;
  let turnsTaken = 0;

  // An open port would keep the core's memory alive.
  function close() {
    running.clear();
    turns.port1.close();
  }

  function crash(error: unknown, id?: number) {
    close();
    reply({ kind: "crash", id, message: String(error) });
  }

  function queueTurn() {
    if (turnIsQueued || running.size === 0) return;
    turnIsQueued = true;
    turns.port2.postMessage(undefined);
  }

  function runSlice(next: Running) {
    const began = performance.now();
    let step = next.job.next();
    while (!step.done && performance.now() - began < SLICE_MS) step = next.job.next();
    next.milliseconds += performance.now() - began;
    if (step.done) {
      running.delete(next.id);
      reply({ kind: "result", id: next.id, result: step.value });
    } else if (next.milliseconds - next.reportedAt >= REPORT_MS) {
      next.reportedAt = next.milliseconds;
      reply({ kind: "progress", id: next.id, share: step.value, milliseconds: next.milliseconds });
    }
  }

  turns.port1.onmessage = () => {
    turnIsQueued = false;
    // A stream of quick jobs would starve a slow one, so every second turn goes to the job that has waited longest.
    const order = turnsTaken++ % 2 === 0 ? leastTimeFirst : longestWaitFirst;
    const [next] = [...running.values()].sort(order);
    if (!next) return;
    next.lastTurn = turnsTaken;
    try {
      runSlice(next);
    } catch (error) {
      if (!(error instanceof Refusal)) return crash(error, next.id);
      running.delete(next.id);
      reply({ kind: "refusal", id: next.id, failure: error.failure });
    }
    queueTurn();
  };

  function handle(jobs: Jobs, request: Request) {
    if (request.kind === "stop") {
      running.get(request.id)?.job.return(undefined);
      running.delete(request.id);
      return;
    }
    const start = jobs[request.name] as (...args: unknown[]) => Job<unknown>;
    // Starting lazily means that a job stopped before its first turn never touches the core.
    const job = (function* () {
      return yield* start(...request.args);
    })();
    running.set(request.id, { id: request.id, job, milliseconds: 0, reportedAt: 0, lastTurn: turnsTaken });
    queueTurn();
  }

  const ready = startCore(createCore, module).then(createJobs);
  return { send: (request) => void ready.then((jobs) => handle(jobs, request)).catch(crash), close };
}
