import { solverText } from "../messages/index.ts";
import { language, useLanguage } from "../messages/locale.ts";
import { compileCore } from "./binary.ts";
import { connect } from "./connection.ts";
import type { JobName, Jobs, ResultOf } from "./jobs.ts";
import { errorOf } from "./refusal.ts";
import type { Reply, Scheduler } from "./scheduler.ts";
import { Watchdog } from "./watchdog.ts";

interface Progress {
  share: number;
  /** Time spent on this job alone. */
  milliseconds: number;
}

interface Supervision {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export type Ask = <Name extends JobName>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  supervision?: Supervision,
) => Promise<ResultOf<Name>>;

interface Pending {
  name: JobName;
  args: unknown[];
  supervision: Supervision;
  crashes: number;
  /** The language of the element that asked. */
  language: string;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** How long the worker outlives its last user, so that moving an element in the page does not restart it. */
const LINGER_MS = 100;

// All elements on a page share one compiled module and one worker.
const pending = new Map<number, Pending>();
let compiled: Promise<WebAssembly.Module> | undefined;
let connection: Promise<Scheduler> | undefined;
let lastId = 0;
let users = 0;
const watchdog = new Watchdog(
  () => pending.size > 0,
  () => recover(solverText.silent),
);

function settle(id: number): Pending | undefined {
  const request = pending.get(id);
  pending.delete(id);
  if (request) useLanguage(request.language);
  if (users === 0) disconnectIfUnused();
  return request;
}

function open(): Promise<Scheduler> {
  compiled ??= compileCore();
  const opened: Promise<Scheduler> = compiled.then((module) =>
    // A scheduler that has been replaced may still have replies on their way.
    connect(module, (reply) => connection === opened && receive(reply)),
  );
  return opened;
}

function start(id: number, { name, args }: Pending) {
  connection ??= open();
  watchdog.start();
  connection.then(
    (scheduler) => scheduler.send({ kind: "start", id, name, args }),
    (cause) => settle(id)?.reject(new Error(solverText.noWasm(), { cause })),
  );
}

/** A failure to connect is ignored here, since `start` has already rejected the requests. */
const whenConnected = (action: (scheduler: Scheduler) => void) => connection?.then(action, () => {});

function disconnect() {
  watchdog.stop();
  whenConnected((scheduler) => scheduler.close());
  connection = undefined;
}

function disconnectIfUnused() {
  setTimeout(() => users === 0 && pending.size === 0 && disconnect(), LINGER_MS);
}

/** Starts unfinished work again on a new worker. A job that may have caused two crashes is given up. */
function recover(message: () => string, culprit?: number) {
  disconnect();
  for (const [id, request] of pending) {
    if (id === (culprit ?? id)) request.crashes += 1;
    if (request.crashes < 2) start(id, request);
    else settle(id)?.reject(new Error(message()));
  }
}

function receive(reply: Reply) {
  watchdog.heard();
  if (reply.kind === "crash") recover(() => solverText.crashed({ cause: reply.message }), reply.id);
  else if (reply.kind === "progress") pending.get(reply.id)?.supervision.onProgress?.(reply);
  else if (reply.kind === "result") settle(reply.id)?.resolve(reply.result as never);
  else settle(reply.id)?.reject(errorOf(reply.failure));
}

/** Runs a job without blocking the page. Aborting the signal stops this job and no other. */
export const ask: Ask = (name, args, supervision = {}) => {
  const id = ++lastId;
  const stop = () => {
    settle(id)?.reject(supervision.signal?.reason);
    whenConnected((scheduler) => scheduler.send({ kind: "stop", id }));
  };
  return new Promise<never>((resolve, reject) => {
    supervision.signal?.throwIfAborted();
    supervision.signal?.addEventListener("abort", stop);
    const request = { name, args, supervision, crashes: 0, language: language(), resolve, reject };
    pending.set(id, request);
    start(id, request);
  }).finally(() => supervision.signal?.removeEventListener("abort", stop));
};

/** Keeps the worker alive until the returned function is called. The last user to leave ends it. */
export function retainSolver(): () => void {
  users += 1;
  return () => {
    users -= 1;
    disconnectIfUnused();
  };
}
