import type {
  CallCounts,
  CardsFractions,
  CardsPossible,
  CellChance,
  DealtCard,
  DealtHand as DealtFromDeck,
  DrawCount,
  Duration,
  ExactCellChance,
  ExactDrawCount,
  ExactDuration,
  ExactFinalSum,
  FinalSum,
  Fraction,
  IslandFractions,
  IslandPossible,
  PathCounts,
  Task,
  Walk,
} from "#package-core";
import createCore from "#package-core";
import { compileCore } from "./binary.ts";
import { type Job, jobOf, Refusal, startCore } from "./core.ts";
import { islandResult } from "./jobs.ts";
import type {
  CardsMethod,
  CardsProblem,
  CardsResult,
  IslandMethod,
  IslandProblem,
  IslandResult,
  SimulationOptions,
  TrialOptions,
} from "./problems.ts";
import { errorOf } from "./refusal.ts";

export { BrinkError } from "./error.ts";
export type * from "./problems.ts";
export type {
  CellChance,
  DrawCount,
  Duration,
  ExactCellChance,
  ExactDrawCount,
  ExactDuration,
  ExactFinalSum,
  FinalSum,
  Fraction,
  Walk,
};

export interface DealtHand {
  start: number;
  draws: DealtCard[];
  win: boolean;
}

/** A call that gives doubles or, with `{ exact: true }`, fractions. */
export interface MaybeExact<Problem, Rounded, Exact> {
  (problem: Problem, options: { exact: true }): Exact;
  (problem: Problem, options?: { exact?: false }): Rounded;
  (problem: Problem, options?: { exact?: boolean }): Rounded | Exact;
}

/** The result of a simulation. `low` to `high` is the 95% Wilson interval for the chance of a hit. */
export interface Sample {
  trials: number;
  hits: number;
  low: number;
  high: number;
}

export interface IslandSolver {
  solve(problem: IslandProblem, options?: { method?: IslandMethod }): IslandResult;
  exact(problem: IslandProblem): IslandFractions;
  /** Counts each possible move once, whatever its weight. */
  countPaths(problem: IslandProblem): PathCounts;
  /** exits / (exits + inside): the tempting WRONG answer. */
  pathRatio(problem: IslandProblem): number;
  /** The mean number of moves made. Infinity if the walker can be trapped for ever, even with `exact`. */
  meanSteps: MaybeExact<IslandProblem, number, Fraction | number>;
  /** The cells on which the walker may still be walking after `steps`, by row and then by column. */
  positions: MaybeExact<IslandProblem, CellChance[], ExactCellChance[]>;
  /** The water and harbour cells in which the walk may end, by row and then by column. */
  endings: MaybeExact<IslandProblem, CellChance[], ExactCellChance[]>;
  /** The chances of ending at exactly each step from 1 to `steps`. */
  durations: MaybeExact<IslandProblem, Duration[], ExactDuration[]>;
  /** Tells an impossible ending from one whose chance is too small for a double. */
  possible(problem: IslandProblem): IslandPossible;
  /** A hit is a death. */
  simulate(problem: IslandProblem, options: SimulationOptions): Sample;
  /** Replays one trial of `simulate`, up to `step` if that is given. */
  walk(problem: IslandProblem, options: TrialOptions & { step?: number }): Walk;
}

export interface CardsSolver {
  solve(problem: CardsProblem, options?: { method?: CardsMethod }): CardsResult;
  exact(problem: CardsProblem): CardsFractions;
  /** Every possible final sum, ascending. */
  finalSums: MaybeExact<CardsProblem, FinalSum[], ExactFinalSum[]>;
  /** Not counting the cards in `hand`. */
  meanDraws: MaybeExact<CardsProblem, number, Fraction>;
  /** Every possible number of cards drawn, ascending. */
  drawCounts: MaybeExact<CardsProblem, DrawCount[], ExactDrawCount[]>;
  /** Tells an impossible result from one whose chance is too small for a double. */
  possible(problem: CardsProblem): CardsPossible;
  /** How many calls each recursive method makes, without making them. */
  countCalls(problem: CardsProblem): CallCounts;
  /** A hit is a win. */
  simulate(problem: CardsProblem, options: SimulationOptions): Sample;
  /** Replays one trial of `simulate`. */
  deal(problem: CardsProblem, options: TrialOptions): DealtHand;
}

export interface Solver {
  island: IslandSolver;
  cards: CardsSolver;
}

function finish<Result>(job: Job<Result>): Result {
  try {
    for (;;) {
      const { done, value } = job.next();
      if (done) return value;
    }
  } catch (error) {
    throw error instanceof Refusal ? errorOf(error.failure) : error;
  }
}

const run = <Typed extends Task>(task: Typed) => finish(jobOf(task));

/** The core also gives the interval of the misses, which only the page needs. */
const publicSample = ({ trials, hits, low, high }: Sample): Sample => ({ trials, hits, low, high });

function maybeExact<Problem, Rounded, Exact>(
  rounded: (problem: Problem) => Rounded,
  exact: (problem: Problem) => Exact,
) {
  return ((problem: Problem, options?: { exact?: boolean }) =>
    (options?.exact ? exact : rounded)(problem)) as MaybeExact<Problem, Rounded, Exact>;
}

/** What is left of a real deck is only for the page to draw. */
const publicHand = ({ deck: _, ...hand }: DealtFromDeck): DealtHand => hand;

/** The page passes a question to some of the core's functions. The package asks none. */
const NO_QUESTION = undefined;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Starts the solver. After this, every call is synchronous and returns plain values. */
export async function load(): Promise<Solver> {
  compiled ??= compileCore();
  const core = await startCore(createCore, await compiled);
  return {
    island: {
      solve: (problem, options) => islandResult(run(core.islandSolveBy(problem, options))),
      exact: (problem) => run(core.islandExact(problem)),
      countPaths: (problem) => run(core.islandCountPaths(problem)),
      pathRatio: (problem) => run(core.islandPathRatio(problem)),
      meanSteps: maybeExact(
        (problem) => run(core.islandMeanSteps(problem)),
        (problem) => run(core.islandExactMeanSteps(problem)) ?? Infinity,
      ),
      positions: maybeExact(
        (problem) => run(core.islandPositions(problem)),
        (problem) => run(core.islandExactPositions(problem)),
      ),
      endings: maybeExact(
        (problem) => run(core.islandEndingCells(problem)),
        (problem) => run(core.islandExactEndingCells(problem)),
      ),
      durations: maybeExact(
        (problem) => run(core.islandDurations(problem)),
        (problem) => run(core.islandExactDurations(problem)),
      ),
      possible: (problem) => run(core.islandPossible(problem)),
      simulate: (problem, options) => publicSample(run(core.islandSimulate(problem, options, NO_QUESTION))),
      walk: (problem, options) => run(core.islandWalk(problem, options)),
    },
    cards: {
      solve: (problem, options) => run(core.cardsSolveBy(problem, options)) as CardsResult,
      exact: (problem) => run(core.cardsExact(problem)),
      finalSums: maybeExact(
        (problem) => run(core.cardsFinalSums(problem)),
        (problem) => run(core.cardsExactFinalSums(problem)),
      ),
      meanDraws: maybeExact(
        (problem) => run(core.cardsMeanDraws(problem)),
        (problem) => run(core.cardsExactMeanDraws(problem)),
      ),
      drawCounts: maybeExact(
        (problem) => run(core.cardsDrawCounts(problem)),
        (problem) => run(core.cardsExactDrawCounts(problem)),
      ),
      possible: (problem) => run(core.cardsPossible(problem)),
      countCalls: (problem) => run(core.cardsCountCalls(problem)),
      simulate: (problem, options) =>
        publicSample(run(core.cardsSimulate(problem, options, NO_QUESTION)).sample),
      deal: (problem, options) => publicHand(run(core.cardsDeal(problem, options, NO_QUESTION))),
    },
  };
}
