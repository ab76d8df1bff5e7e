import type { BrinkError, CardsResult, IslandResult } from "./solver/index.ts";

/** Where an element's player is. */
export interface BrinkPosition {
  step: number;
  last: number;
  playing: boolean;
  /** Whether a quiz is hiding the answer. */
  awaitsGuess: boolean;
}

export interface BrinkLab<Result> extends HTMLElement {
  /** What `solve` gave for the current inputs. */
  readonly result: Result | undefined;
  /** Why the current inputs have no result. */
  readonly error: BrinkError | undefined;
  /** Undefined while the view is being worked out. */
  readonly position: BrinkPosition | undefined;
  play(): void;
  pause(): void;
  stepBy(direction: 1 | -1): void;
  /** Shows the answer that a quiz is hiding, as its "Show me" does. */
  reveal(): void;
}

export interface ExerciseResult {
  verdict: "passed" | "wrong" | "error" | "too-slow";
  /** The arguments of the smallest call that failed, or of the one that was stopped. */
  input?: number[];
  expected?: number;
  /** Text describes a value that is not a number. */
  got?: number | string;
  /** A sentence that names the mistake, if a known one explains every output. */
  slip?: string;
}

/** Defined by brink-exercise.js. */
export interface BrinkExercise extends HTMLElement {
  /** The code in the editor. */
  source: string;
  /** Runs JavaScript or Python on every case. Rejects if it is stopped, or if the language cannot run in this page. */
  run(): Promise<ExerciseResult>;
}

declare global {
  interface HTMLElementTagNameMap {
    "brink-island": BrinkLab<IslandResult>;
    "brink-cards": BrinkLab<CardsResult>;
    "brink-exercise": BrinkExercise;
  }

  interface GlobalEventHandlersEventMap {
    "brink-result": CustomEvent<IslandResult | CardsResult>;
    "brink-error": CustomEvent<BrinkError>;
    /** The attributes that the user has just changed. Undefined means removed. */
    "brink-change": CustomEvent<Record<string, string | undefined>>;
    /** A guess has been checked. `tries` counts the guesses at this question, from 1. */
    "brink-answer": CustomEvent<{ right: boolean; tries: number }>;
  }
}
