import { solverText } from "../messages/index.ts";
import { language, useLanguage } from "../messages/locale.ts";
import { connect } from "./connection.ts";
import type { JobName, Jobs, ResultOf } from "./jobs.ts";
import { errorOf } from "./refusal.ts";
import type { Reply, Scheduler } from "./scheduler.ts";
import type { CoreFinder, CoreSource } from "./source.ts";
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
  connection?: Promise<Scheduler>;
  /** The language of the element that asked. */
  language: string;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** How long the worker outlives its last user, so that moving an element in the page does not restart it. */
const LINGER_MS = 100;

// All elements on a page share one worker for each core.
const pending = new Map<number, Pending>();
const connections = new Map<Promise<CoreSource>, Promise<Scheduler>>();
let findCore: CoreFinder;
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

/** A script calls this before it defines any element. */
export function useCores(finder: CoreFinder) {
  findCore = finder;
}

function open(core: Promise<CoreSource>): Promise<Scheduler> {
  const opened: Promise<Scheduler> = core.then((source) =>
    // A scheduler that has been replaced may still have replies on their way.
    connect(source, (reply) => connections.get(core) === opened && receive(reply)).catch((cause) => {
      throw new Error(solverText.noWasm(), { cause });
    }),
  );
  connections.set(core, opened);
  return opened;
}

function start(id: number, request: Pending) {
  const { name, args } = request;
  const core = findCore(name);
  request.connection = connections.get(core) ?? open(core);
  request.connection.then(
    (scheduler) => {
      watchdog.start();
      if (pending.has(id)) scheduler.send({ kind: "start", id, name, args });
    },
    (error) => settle(id)?.reject(error),
  );
}

/** A failure to connect is ignored here, since `start` has already rejected the requests. */
const whenConnected = (connection: Promise<Scheduler> | undefined, action: (scheduler: Scheduler) => void) =>
  connection?.then(action, () => {});

function disconnect() {
  watchdog.stop();
  for (const connection of connections.values()) whenConnected(connection, (scheduler) => scheduler.close());
  connections.clear();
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
    const request = settle(id);
    request?.reject(supervision.signal?.reason);
    whenConnected(request?.connection, (scheduler) => scheduler.send({ kind: "stop", id }));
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
