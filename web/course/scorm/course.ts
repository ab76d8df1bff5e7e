import type { Question } from "../types.ts";

/** What a SCORM package's questions.js holds. */
export interface Course {
  id: string;
  title: string;
  /** For each place on a sheet, all its variants. */
  variants: Question[][];
}

/**
 * Which variant a learner gets at each place. Their id is read as one long number, whose digits in base `count` choose.
 * So ids that differ only at the end, as most in a class do, differ in every question, and others in nearly all.
 */
export function pickVariants(learner: string, places: number, count: number): number[] {
  const base = BigInt(count);
  let number = [...learner].reduce((sum, letter) => sum * 1009n + BigInt(letter.codePointAt(0) ?? 0), 0n);
  // A prime remainder makes every letter count, however few the digits that are used.
  number %= 2n ** 61n - 1n;
  const first = number % base;
  return Array.from({ length: places }, (_, place) => {
    number /= place === 0 ? 1n : base;
    return Number((place === 0 ? first : first + number) % base);
  });
}
