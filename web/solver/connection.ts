import type { Reply, Scheduler } from "./scheduler.ts";
import type { CoreSource } from "./source.ts";

/** A classic worker from a blob: the one kind that runs from a file, a sandbox and another origin. */
async function connectToWorker(
  { loadScheduler }: CoreSource,
  module: WebAssembly.Module,
  receive: (reply: Reply) => void,
): Promise<Scheduler> {
  const source = `(${loadScheduler})().serve()`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker | undefined;
  try {
    worker = new Worker(url);
    await greet(worker, module);
    return listenTo(worker, receive);
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
}

const greet = (worker: Worker, module: WebAssembly.Module) =>
  new Promise((resolve, reject) => {
    // A content policy that forbids the worker says so by this event, not by an exception.
    worker.onerror = reject;
    worker.onmessage = ({ data }) => (data === "ready" ? resolve(data) : reject(new Error(data)));
    worker.postMessage(module);
  });

function listenTo(worker: Worker, receive: (reply: Reply) => void): Scheduler {
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = (event) => {
    // Brink recovers by itself, so the host's own error handlers need not hear of it.
    event.preventDefault();
    receive({ kind: "crash", message: event.message });
  };
  return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
}

const modules = new WeakMap<CoreSource, Promise<WebAssembly.Module>>();

/** Connects to a scheduler in a worker or, where workers are blocked, on this thread. */
export async function connect(source: CoreSource, receive: (reply: Reply) => void): Promise<Scheduler> {
  const compiling = modules.get(source) ?? source.compile();
  modules.set(source, compiling);
  const module = await compiling;
  return connectToWorker(source, module, receive).catch(() =>
    source.loadScheduler().createScheduler(module, receive),
  );
}
