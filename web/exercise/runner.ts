// Runs a learner's JavaScript or Python in a worker, and ends the worker when its time is up.
import quickJs from "virtual:quickjs-wasm";
import workerSources from "virtual:workers";
import type { Case } from "#course-core";
import { exerciseText } from "../messages/index.ts";
import { bytesOf } from "../solver/base64.ts";
import { snakeCase } from "../ui/text/program.ts";
import type { Trial } from "./report.ts";
import { allowanceOf, type Outcome, type Run, reserveLeft } from "./run.ts";
import type { Reply, Request } from "./workers/protocol.ts";

export type PageLanguage = keyof typeof workerSources;

/** The language's interpreter cannot be started on this page. */
export class Unavailable extends Error {
  constructor(message = exerciseText.noWorker()) {
    super(message);
  }
}

export interface Supervision {
  signal: AbortSignal;
  /** The address of the folder that holds Brink's files. */
  home: string;
  onProgress(phase: "loading" | "running", share: number): void;
}

/** Python takes seconds to start, so a worker that finished cleanly is kept for the next run. */
let idlePython: Worker | undefined;
let engine: Promise<WebAssembly.Module> | undefined;

function takeWorker(language: PageLanguage): Worker {
  const idle = language === "python" && idlePython;
  if (idle) {
    idlePython = undefined;
    return idle;
  }
  const url = URL.createObjectURL(new Blob([workerSources[language]], { type: "text/javascript" }));
  // Pyodide refuses a classic worker, which is the only kind that runs from a file.
  const worker = new Worker(url, { type: language === "python" ? "module" : "classic" });
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
  return worker;
}

function compileEngine() {
  engine ??= WebAssembly.compile(bytesOf(quickJs));
  return engine;
}

/** Collects the worker's replies until the last case, a fault that ends the run, or the time limit. */
function supervise(
  worker: Worker,
  { cases, language }: Trial,
  { signal, onProgress }: Supervision,
): Promise<Run> {
  const outcomes: Outcome[] = [];
  let printed = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Run>((resolve, reject) => {
    const outOfTime = (milliseconds: number) =>
      resolve({ outcomes: [...outcomes, { milliseconds, printed }], ranOutOfTime: true });
    let limit = 0;
    function startClock() {
      clearTimeout(timer);
      limit = reserveLeft(cases, outcomes, language) + allowanceOf(cases[outcomes.length] as Case, language);
      // The second wait lets in any replies that queued up while the page was busy.
      timer = setTimeout(() => {
        timer = setTimeout(outOfTime, 100, limit);
      }, limit);
    }
    function record(outcome: Outcome) {
      if (outcome.milliseconds > limit && !outcome.fault) return outOfTime(outcome.milliseconds);
      outcomes.push({ ...outcome, printed });
      printed = "";
      onProgress("running", outcomes.length / cases.length);
      const isOver = outcomes.length === cases.length || (outcome.fault && outcome.fault.kind !== "thrown");
      return isOver ? resolve({ outcomes }) : startClock();
    }
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "loading") onProgress("loading", data.share);
      else if (data.kind === "unavailable") reject(new Unavailable());
      else if (data.kind === "started") startClock();
      else if (data.kind === "printed") printed += data.text;
      else if (data.kind === "fault") resolve({ outcomes: [], fault: data.fault });
      else record(data.outcome);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      // Once the clock has started, Pyodide reports a fatal error here as well as by its reply.
      if (timer === undefined) reject(new Unavailable());
    };
    signal.addEventListener("abort", () => reject(signal.reason));
  }).finally(() => {
    clearTimeout(timer);
    worker.onmessage = null;
  });
}

/** Throws `Unavailable`, or the signal's reason. With `isolates`, the source is run afresh before each case. */
export async function runInWorker(
  trial: Trial,
  source: string,
  supervision: Supervision,
  isolates = false,
): Promise<Run> {
  const language = trial.language as PageLanguage;
  const { name } = trial.exercise.solution;
  const runtime = language === "python" ? `${supervision.home}pyodide/` : await compileEngine();
  if (language === "python" && !supervision.home.startsWith("http")) throw new Unavailable();
  supervision.signal.throwIfAborted();
  const worker = takeWorker(language);
  const inputs = trial.cases.map(({ input }) => [...input]);
  worker.postMessage({ source, names: [name, snakeCase(name)], inputs, isolates, runtime } satisfies Request);
  let isReusable = false;
  try {
    const run = await supervise(worker, trial, supervision);
    const { kind = "thrown" } = run.fault ?? run.outcomes.at(-1)?.fault ?? {};
    isReusable = language === "python" && !run.ranOutOfTime && (kind === "thrown" || kind === "noFunction");
    return run;
  } finally {
    if (isReusable && !idlePython) idlePython = worker;
    else worker.terminate();
  }
}
