import type { Failure, MainModule, Task } from "#core";

export type Core = MainModule;

/** Work that runs a slice at a time, yielding the fraction done. Returning early stops it. */
export type Job<Result> = Generator<number, Result, void>;

/** Thrown by a job that the core refuses. It has no words, so the worker needs no catalogue: see `errorOf`. */
export class Refusal {
  constructor(readonly failure: Failure) {}
}

/** `createCore` is the loader that Emscripten wrote for this `module`. */
export async function startCore<Started>(
  createCore: (options: unknown) => Promise<Started>,
  module: WebAssembly.Module,
): Promise<Started> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** The generated type has the typed `result` first and `Task`'s untyped one second. */
type ResultOfTask<Typed> = Typed extends { result(): infer Result; result(): unknown } ? Result : never;

/** Owns a C++ task from start to finish, so that it is freed however the job ends. */
export function* jobOf<Typed extends Task>(task: Typed): Job<ResultOfTask<Typed>> {
  try {
    while (!task.advance()) yield task.progress();
    const failure = task.failure();
    if (failure) throw new Refusal(failure);
    return task.result();
  } finally {
    task.delete();
  }
}
