import { type Fault, MOST_PRINTED, type Outcome } from "../run.ts";

export interface Request {
  source: string;
  /** The names that the function may have. */
  names: string[];
  inputs: number[][];
  /** Whether the source is run afresh before each call, so that nothing outlives one. */
  isolates: boolean;
  /** The compiled JavaScript engine, or the address of Pyodide's folder. */
  runtime: WebAssembly.Module | string;
}

export type Reply =
  | { kind: "loading"; share: number }
  | { kind: "unavailable" }
  /** The learner's code is about to run, so the clock starts. */
  | { kind: "started" }
  | { kind: "printed"; text: string }
  | { kind: "fault"; fault: Fault }
  | { kind: "outcome"; outcome: Outcome };

/** One language's way of running code. Neither function throws. */
export interface Interpreter {
  load(source: string, names: string[]): Fault | undefined;
  call(input: number[]): Pick<Outcome, "got" | "fault">;
}

export const reply = (message: Reply) => postMessage(message);

let roomToPrint = MOST_PRINTED;

/** Sends text at once, so that it is seen even if the call never returns. False once no more is wanted. */
export function print(text: string): boolean {
  if (roomToPrint > 0) reply({ kind: "printed", text: text.slice(0, roomToPrint) });
  roomToPrint -= text.length;
  return roomToPrint > 0;
}

function runAll(interpreter: Interpreter, { source, names, inputs, isolates }: Request) {
  reply({ kind: "started" });
  for (const [index, input] of inputs.entries()) {
    roomToPrint = MOST_PRINTED;
    const fault = (index === 0 || isolates) && interpreter.load(source, names);
    if (fault) return reply({ kind: "fault", fault });
    const began = performance.now();
    const result = interpreter.call(input);
    reply({ kind: "outcome", outcome: { ...result, milliseconds: performance.now() - began } });
    if (result.fault && result.fault.kind !== "thrown") return;
  }
}

/** Makes this worker run each request. The page keeps the time, and ends the worker if it is up. */
export function serve(start: (runtime: Request["runtime"]) => Promise<Interpreter>) {
  let started: Promise<Interpreter> | undefined;
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    started ??= start(data.runtime);
    started.then(
      (interpreter) => runAll(interpreter, data),
      () => reply({ kind: "unavailable" }),
    );
  });
}

/** A browser reports that its own stack is full by a RangeError, or in Firefox an InternalError. */
export const faultOfEngine = (error: unknown): Fault => ({
  kind: /call stack|too much recursion/i.test(String(error)) ? "stack" : "crash",
  message: String(error),
});
