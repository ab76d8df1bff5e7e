import type { Frame, IslandAnswer, Sample, Scene, Stage } from "#core";
import { type Core, type Job, jobOf, Refusal } from "./core.ts";
import type {
  CardsProblem,
  IslandProblem,
  IslandResult,
  RecursiveMethod,
  SimulationOptions,
  TrialOptions,
} from "./problems.ts";

export interface Batch {
  sample: Sample;
  /** Where the batch's trials fell in the histogram of a card game. */
  counts?: Float64Array;
}

/** What the page asks the core about a problem: `ask` in cpp/island/question.hpp and cpp/cards/game.hpp. */
export interface CoreQuestion {
  ask: string;
  /** The island's target cell. */
  x?: number;
  y?: number;
  /** The cards' target sum or count. */
  target?: number;
}

export interface BatchOptions extends Omit<SimulationOptions, "trials"> {
  marks: number[];
}

/** One sample of `trials` trials for each seed. */
export interface RepeatOptions {
  trials: number;
  seeds: number[];
}

interface FrameOptions extends TrialOptions {
  /** An id for this problem and these walkers. The scene is kept until released, so its next frame costs one step. */
  scene: number;
  walkers: number;
  step: number;
}

/** Runs one simulation, and gives the sample so far at each trial count in `marks`, such as 10, 100, 1000. */
function* inBatches(
  { marks, seed, from }: BatchOptions,
  simulate: (options: SimulationOptions) => Job<Batch>,
): Job<Batch[]> {
  const batches: Batch[] = [];
  for (const trials of marks) {
    batches.push(yield* simulate({ trials, seed, from: batches.at(-1)?.sample ?? from }));
    yield batches.length / marks.length;
  }
  return batches;
}

/** Runs a job for each item in turn, and reports their progress as that of one job. */
function* forEach<Item, Result>(items: Item[], start: (item: Item) => Job<Result>): Job<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    const keepResult = function* () {
      results.push(yield* start(item));
      yield 0;
    };
    for (const share of keepResult()) yield (results.length + share) / items.length;
  }
  return results;
}

function* unlessRefused<Result>(job: Job<Result>): Job<Result | undefined> {
  try {
    return yield* job;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** `trapped` is left out, and not set to undefined, when there is a step limit. */
export const islandResult = ({ trapped, ...answer }: IslandAnswer) =>
  (trapped === undefined ? answer : { ...answer, trapped }) as IslandResult;

/** Everything that the page can ask of the core. The scheduler runs these in turns. */
export function createJobs(core: Core) {
  const scenes = new Map<number, Scene>();

  return {
    *islandEndings(problem: IslandProblem, question: CoreQuestion) {
      const { answer, ...endings } = yield* jobOf(core.islandEndings(problem, question));
      return { result: islandResult(answer), ...endings };
    },
    islandFraction: (problem: IslandProblem, question: CoreQuestion) =>
      jobOf(core.islandFraction(problem, question)),
    islandCountPaths: (problem: IslandProblem) => jobOf(core.islandCountPaths(problem)),
    islandMeanSteps: (problem: IslandProblem) => jobOf(core.islandMeanSteps(problem)),
    islandBatches: (problem: IslandProblem, options: BatchOptions, question: CoreQuestion) =>
      inBatches(options, function* (batch) {
        return { sample: yield* jobOf(core.islandSimulate(problem, batch, question)) };
      }),
    islandSamples: (problem: IslandProblem, { trials, seeds }: RepeatOptions, question: CoreQuestion) =>
      forEach(seeds, (seed) => jobOf(core.islandSimulate(problem, { trials, seed }, question))),
    islandSeries: (points: [IslandProblem, CoreQuestion][]) =>
      forEach(points, function* (point) {
        return (yield* unlessRefused(jobOf(core.islandEndings(...point))))?.asked;
      }),
    islandWalk: (problem: IslandProblem, options: TrialOptions & { step?: number }) =>
      jobOf(core.islandWalk(problem, options)),
    islandTable: (
      problem: IslandProblem,
      options: { forward: boolean; counts: boolean; step: number; x: number; y: number },
      question: CoreQuestion,
    ) => jobOf(core.islandTable(problem, options, question)),
    islandPaths: (problem: IslandProblem, options: { step: number }, question: CoreQuestion) =>
      jobOf(core.islandPaths(problem, options, question)),
    islandCurve: (problem: IslandProblem, question: CoreQuestion) =>
      jobOf(core.islandCurve(problem, question)),
    islandEnds: (problem: IslandProblem) => jobOf(core.islandEnds(problem)),
    islandSlips: (problem: IslandProblem, question: CoreQuestion) =>
      jobOf(core.islandSlips(problem, question)),

    *islandFrame(problem: IslandProblem, options: FrameOptions, question: CoreQuestion): Job<Frame & Stage> {
      const scene = scenes.get(options.scene) ?? (yield* jobOf(core.islandScene(problem, options, question)));
      scenes.set(options.scene, scene);
      return { ...scene.stage(), ...(yield* jobOf(core.sceneFrame(scene, options))) };
    },
    *releaseScene(scene: number): Job<void> {
      scenes.get(scene)?.delete();
      scenes.delete(scene);
      yield 1;
    },

    cardsSolve: (problem: CardsProblem, question: CoreQuestion) => jobOf(core.cardsSolve(problem, question)),
    cardsFraction: (problem: CardsProblem, question: CoreQuestion) =>
      jobOf(core.cardsFraction(problem, question)),
    cardsMeanDraws: (problem: CardsProblem) => jobOf(core.cardsMeanDraws(problem)),
    cardsBatches: (problem: CardsProblem, options: BatchOptions, question: CoreQuestion) =>
      inBatches(options, (batch) => jobOf(core.cardsSimulate(problem, batch, question))),
    cardsSamples: (problem: CardsProblem, { trials, seeds }: RepeatOptions, question: CoreQuestion) =>
      forEach(seeds, function* (seed) {
        return (yield* jobOf(core.cardsSimulate(problem, { trials, seed }, question))).sample;
      }),
    cardsSeries: (points: [CardsProblem, CoreQuestion][]) =>
      forEach(points, function* (point) {
        return (yield* unlessRefused(jobOf(core.cardsSolve(...point))))?.asked;
      }),
    cardsPassing: (problem: CardsProblem) => jobOf(core.cardsPassing(problem)),
    cardsDeal: (problem: CardsProblem, options: TrialOptions, question: CoreQuestion) =>
      jobOf(core.cardsDeal(problem, options, question)),
    cardsHistogram: (problem: CardsProblem) => jobOf(core.cardsHistogram(problem)),
    cardsTable: (problem: CardsProblem, question: CoreQuestion) => jobOf(core.cardsTable(problem, question)),
    cardsTree: (
      problem: CardsProblem,
      options: { method: RecursiveMethod; budget: number; opened: string[] },
      question: CoreQuestion,
    ) => jobOf(core.cardsTree(problem, options, question)),
    cardsCurve: (problem: CardsProblem, question: CoreQuestion) => jobOf(core.cardsCurve(problem, question)),
    cardsSlips: (problem: CardsProblem, question: CoreQuestion) => jobOf(core.cardsSlips(problem, question)),
  };
}

export type Jobs = ReturnType<typeof createJobs>;
export type JobName = keyof Jobs;
export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Job<infer Result> ? Result : never;
