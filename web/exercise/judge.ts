import type { Case } from "#course-core";
import { loadCourseCore, resultOf } from "../solver/course.ts";
import type { CodeLanguage } from "../ui/model/listing.ts";
import type { Exercise } from "./problems.ts";
import { type Report, reportOn, type Trial } from "./report.ts";
import { runInWorker, type Supervision } from "./runner.ts";

const knownCases = new Map<Exercise, Case[]>();

/** All the exercise's cases, or the one with the learner's own `input`. Throws a `BrinkError` if that is not allowed. */
export async function trialOf(exercise: Exercise, language: CodeLanguage, input?: number[]): Promise<Trial> {
  const core = await loadCourseCore();
  if (input) return { exercise, language, cases: [resultOf(core.exerciseCase(exercise.id, input))] };
  const cases = knownCases.get(exercise) ?? resultOf(core.exerciseCases(exercise.id));
  knownCases.set(exercise, cases);
  return { exercise, language, cases };
}

/** Runs the source on every case, in one process as judges do. */
export async function judge(trial: Trial, source: string, supervision: Supervision): Promise<Report> {
  const core = await loadCourseCore();
  const { failed, ...report } = reportOn(core, trial, await runInWorker(trial, source, supervision));
  const isFatal = (report.shown?.fault?.kind ?? "thrown") !== "thrown";
  if (failed.length === 0 || report.mistake || isFatal) return report;

  // The core knows only the usual stale caches. Any other shows itself when each failed case passes alone. The smallest
  // goes first by itself, which clears nearly every other fault at once.
  for (const cases of [failed.slice(0, 1), failed]) {
    const alone = { ...trial, cases };
    const run = await runInWorker(alone, source, supervision, true);
    if (reportOn(core, alone, run).verdict !== "passed") return report;
  }
  return { ...report, mistake: "staleCache" };
}
