// The public types of dist/worksheet.js.
import type { CardsProblem, IslandProblem } from "../solver/problems.ts";

export const KINDS = [
  "island-chance",
  "cards-chance",
  "path-count",
  "next-layer",
  "mean",
  "real-deck",
  "which-mistake",
] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Kind = (typeof KINDS)[number];
export type Level = (typeof LEVELS)[number];

export interface Topic {
  kind: Kind;
  level: Level;
}

export interface Question extends Topic {
  lab: "island" | "cards";
  /** As the solver takes it. */
  problem: IslandProblem | CardsProblem;
  /** The whole question, as plain text. */
  text: string;
  /** For "which-mistake" it is the problem's true answer, and the reply is one of the `choices`. */
  answer: { numerator: bigint; denominator: bigint };
  /** A reply this near to the answer is right. */
  tolerance: number;
  /** The replies that known mistakes lead to. None of them is accepted. */
  slips: { value: number; advice: string }[];
  choices?: { text: string; isRight: boolean }[];
  hints: string[];
  /** HTML: the picture with any table that is given, and the worked solution. */
  picture: string;
  working: string;
}

export interface Sheet {
  /** From 1. */
  number: number;
  name?: string;
  questions: Question[];
}

export interface Worksheet {
  version: number;
  seed: number;
  lang: string;
  title: string;
  sheets: Sheet[];
}

export interface WorksheetOptions {
  /** How many there are, or their names. */
  students: number | string[];
  /** A whole number from 0 to 2^53 − 1. */
  seed: number;
  /** One question of each on every sheet. All kinds, if left out. */
  kinds?: (Kind | Topic)[];
  /** For the kinds that are given without one: "medium" if left out. */
  level?: Level;
  lang?: string;
  title?: string;
  /** The version of the generator: 1 if left out. */
  version?: number;
}
