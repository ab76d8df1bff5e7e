export const CODE_LANGUAGES = ["python", "cpp", "java", "javascript"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** Numbers, text, or lists of those. It is written as a literal of each language. */
export type Literal = number | string | Literal[];

/** A program for the problem on screen, before it is written in any one language. */
export interface Listing {
  /** The texts of files in a `listings` folder. See web/ui/text/template.ts. */
  templates: string[];
  flags: Record<string, boolean>;
  /** Expressions in the syntax of C, and lists. They may use each other, and the flags. */
  terms: Record<string, Literal>;
  /** The function's name, in camel case. */
  name: string;
  /** Its parameters, all whole numbers, with the values on screen. */
  inputs: Record<string, number>;
  /** Whether it returns a whole number. */
  returnsCount?: boolean;
  /** A LeetCode solution has that site's frame, and no line that calls it. */
  isLeetCode?: boolean;
  /** A sentence that says what the code works out. */
  title: string;
  /** A sentence that gives its time and memory. */
  cost: string;
  /** A sentence that says why the code cannot be run on this problem. The line that would call it is left out. */
  omission?: string;
}

/** Whether a number is safe as an `int` in a listing, even after additions. */
export const fitsInt = (number: number): boolean => number <= 1e9;
