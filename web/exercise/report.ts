import type { Case } from "#course-core";
import { type CourseCore, type Mistake, resultOf } from "../solver/course.ts";
import type { CodeLanguage } from "../ui/model/listing.ts";
import type { Exercise } from "./problems.ts";
import { type Outcome, type Run, reserveLeft, TIME_LIMITS } from "./run.ts";

export type Verdict = "passed" | "wrong" | "error" | "too-slow";

/** The judgement on one run. It holds no words, so that it can be stored and shown in any language. */
export interface Report {
  verdict: Verdict;
  right: number;
  total: number;
  /** The case to show: the smallest that failed, or the one that was stopped. */
  shown?: Partial<Outcome> & { input?: number[]; expected?: number };
  mistake?: Mistake;
  /** Why the code is slow: it never finishes, it repeats its calls, or it merely does too much for each entry. */
  slowness?: "endless" | "exponential" | "polynomial";
  /** The longest time at each size, and the size at which the run ended. */
  times?: { size: number; milliseconds: number }[];
  stoppedAt?: number;
  /** The size at which a recursion got too deep for the browser, so that larger cases were not tried. */
  tooDeepAt?: number;
}

/** A right recursion on a case below this size fits any stack, so an overflow there is the learner's own. */
const SHALLOW = 50;
/** Plain recursion gives out below this size, and anything with a memo gets well past it. */
const EXPONENTIAL_GIVES_OUT = { island: 46, cards: 60 };

function timesOf(cases: Case[], outcomes: Outcome[]) {
  const longest = new Map<number, number>();
  outcomes.forEach(({ milliseconds }, index) => {
    const { stage, size } = cases[index] as Case;
    if (stage === "random" || stage === "largest")
      longest.set(size, Math.max(milliseconds, longest.get(size) ?? 0));
  });
  return [...longest]
    .map(([size, milliseconds]) => ({ size, milliseconds }))
    .sort((one, other) => one.size - other.size);
}

export interface Trial {
  exercise: Exercise;
  language: CodeLanguage;
  cases: Case[];
}

/** The positions of the cases that failed, smallest first, and the mistake that explains them. */
function markOutcomes(core: CourseCore, { exercise, cases }: Trial, outcomes: Outcome[]) {
  const attempts = outcomes.map(({ got }, index) => {
    const { input, expected } = cases[index] as Case;
    return { input: [...input], expected, got: typeof got === "number" ? got : Number.NaN };
  });
  const { failed, mistake } = resultOf(core.markAttempts(exercise.id, attempts));
  return { failed: [...failed], mistake: mistake === "none" ? undefined : mistake };
}

/** `failed` lists the cases that failed. */
export function reportOn(core: CourseCore, trial: Trial, run: Run): Report & { failed: Case[] } {
  const { exercise, language, cases } = trial;
  const { outcomes, fault, ranOutOfTime } = run;
  if (fault) return { verdict: "error", right: 0, total: cases.length, shown: { fault }, failed: [] };
  const last = outcomes.length - 1;
  const lastCase = cases[last] as Case;
  const isTooDeep =
    outcomes[last]?.fault?.kind === "stack" && lastCase.size >= SHALLOW && lastCase.stage !== "edge";
  const finished = ranOutOfTime || isTooDeep ? outcomes.slice(0, -1) : outcomes;
  const { failed, mistake } = markOutcomes(core, trial, finished);
  const tally = {
    right: finished.length - failed.length,
    total: cases.length,
    failed: failed.map((index) => cases[index] as Case),
  };
  const caseAt = (index: number) => {
    const { input, expected } = cases[index] as Case;
    return { ...outcomes[index], input: [...input], expected };
  };

  const [smallest] = failed;
  if (smallest !== undefined) {
    const shown = caseAt(smallest);
    return { ...tally, verdict: shown.fault ? "error" : "wrong", shown, mistake };
  }
  // The large cases could not be run, so the code is judged by whether it was already falling behind.
  const isBehind = isTooDeep && reserveLeft(cases, finished, language) < 0.8 * TIME_LIMITS[language].reserve;
  if (!ranOutOfTime && !isBehind)
    return { ...tally, verdict: "passed", tooDeepAt: isTooDeep ? lastCase.size : undefined };
  const shown = { ...caseAt(last), fault: undefined };
  if (lastCase.stage === "tiny" || (lastCase.stage === "edge" && lastCase.work < 1000))
    return { ...tally, verdict: "too-slow", slowness: "endless", shown };
  return {
    ...tally,
    verdict: "too-slow",
    slowness:
      lastCase.size < EXPONENTIAL_GIVES_OUT[exercise.lab] && lastCase.stage === "random"
        ? "exponential"
        : "polynomial",
    shown: ranOutOfTime ? shown : undefined,
    times: timesOf(cases, finished).filter(
      ({ size }) => size < lastCase.size || lastCase.stage === "largest",
    ),
    stoppedAt: lastCase.size,
  };
}
