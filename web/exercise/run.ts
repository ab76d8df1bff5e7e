// What running a learner's code on a list of cases gives, in the page or on their own computer.
import type { Case } from "#course-core";
import type { CodeLanguage } from "../ui/model/listing.ts";

export interface Fault {
  /** After any kind but "thrown", the run is over. */
  kind: "thrown" | "stack" | "memory" | "crash" | "noFunction";
  message: string;
  line?: number;
}

/** One call of the learner's function. */
export interface Outcome {
  /** Text describes a value that is not a number. */
  got?: number | string;
  milliseconds: number;
  fault?: Fault;
  printed?: string;
}

export interface Run {
  /** For the first cases, in order. The rest were not reached. */
  outcomes: Outcome[];
  /** A fault before the first call, such as a syntax error. */
  fault?: Fault;
  /** Whether the last outcome is of a call that was stopped for taking too long. */
  ranOutOfTime?: boolean;
}

/** In characters, for each call. Any more is dropped. */
export const MOST_PRINTED = 4000;

/**
 * Time is rationed by a token bucket. Each case adds an allowance in proportion to the work of a good solution, several
 * times what that takes. Time that is not used is saved up, but only to `reserve`, so a hopeless solution is soon stopped.
 * Both are in milliseconds.
 */
export const TIME_LIMITS: Record<CodeLanguage, { reserve: number; perAddition: number }> = {
  cpp: { reserve: 400, perAddition: 0.0003 },
  java: { reserve: 600, perAddition: 0.0005 },
  javascript: { reserve: 1000, perAddition: 0.006 },
  python: { reserve: 2000, perAddition: 0.015 },
};

export const allowanceOf = ({ work }: Case, language: CodeLanguage): number =>
  Math.ceil(work * TIME_LIMITS[language].perAddition);

/** What is left of the reserve after the outcomes so far. */
export function reserveLeft(cases: Case[], outcomes: Outcome[], language: CodeLanguage): number {
  const { reserve } = TIME_LIMITS[language];
  return outcomes.reduce(
    (left, { milliseconds }, index) =>
      Math.min(reserve, left + allowanceOf(cases[index] as Case, language) - milliseconds),
    reserve,
  );
}
