import type { BrinkError, CardsResult, IslandResult } from "./solver/index.ts";

export interface BrinkLab<Result> extends HTMLElement {
  /** What `solve` gave for the current inputs. */
  readonly result: Result | undefined;
  /** Why the current inputs have no result. */
  readonly error: BrinkError | undefined;
  play(): void;
  pause(): void;
  stepBy(direction: 1 | -1): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "brink-island": BrinkLab<IslandResult>;
    "brink-cards": BrinkLab<CardsResult>;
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
