// The core for exercises and worksheets. Its jobs are short, so they run on the caller's thread.
import type { MainModule, Marks, Task } from "#course-core";
import createCore from "#course-core";
import { compileCore } from "./binary.ts";
import { jobOf, Refusal, startCore } from "./core.ts";
import { errorOf } from "./refusal.ts";

export type CourseCore = MainModule;
export type Mistake = Marks["mistake"];

let started: Promise<CourseCore> | undefined;

export function loadCourseCore(): Promise<CourseCore> {
  started ??= compileCore().then((module) => startCore(createCore, module));
  return started;
}

/** Runs a task to its end. Throws a `BrinkError` if the core refuses it. */
export function resultOf<Typed extends Task>(task: Typed) {
  const job = jobOf(task);
  try {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
    }
  } catch (error) {
    throw error instanceof Refusal ? errorOf(error.failure) : error;
  }
}
