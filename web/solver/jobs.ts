import type { Frame, IslandAnswer, Sample, Scene, Stage } from "#core";
import { type Core, type Job, jobOf } from "./core.ts";
import type {
  CardsProblem,
  CardsResult,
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

export interface BatchOptions extends Omit<SimulationOptions, "trials"> {
  marks: number[];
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

/** `trapped` is left out, and not set to undefined, when there is a step limit. */
export const islandResult = ({ trapped, ...answer }: IslandAnswer) =>
  (trapped === undefined ? answer : { ...answer, trapped }) as IslandResult;

/** Everything that the page can ask of the core. The scheduler runs these in turns. */
export function createJobs(core: Core) {
  const scenes = new Map<number, Scene>();

  return {
    *islandEndings(problem: IslandProblem) {
      const { answer, ...endings } = yield* jobOf(core.islandEndings(problem));
      return { result: islandResult(answer), ...endings };
    },
    islandExact: (problem: IslandProblem) => jobOf(core.islandExact(problem)),
    islandCountPaths: (problem: IslandProblem) => jobOf(core.islandCountPaths(problem)),
    islandMeanSteps: (problem: IslandProblem) => jobOf(core.islandMeanSteps(problem)),
    islandBatches: (problem: IslandProblem, options: BatchOptions) =>
      inBatches(options, function* (batch) {
        return { sample: yield* jobOf(core.islandSimulate(problem, batch)) };
      }),
    islandWalk: (problem: IslandProblem, options: TrialOptions & { step?: number }) =>
      jobOf(core.islandWalk(problem, options)),
    islandTable: (
      problem: IslandProblem,
      options: { forward: boolean; step: number; x: number; y: number },
    ) => jobOf(core.islandTable(problem, options)),
    islandPaths: (problem: IslandProblem, options: { step: number }) =>
      jobOf(core.islandPaths(problem, options)),
    islandCurve: (problem: IslandProblem) => jobOf(core.islandCurve(problem)),
    islandSlips: (problem: IslandProblem) => jobOf(core.islandSlips(problem)),

    *islandFrame(problem: IslandProblem, options: FrameOptions): Job<Frame & Stage> {
      const scene = scenes.get(options.scene) ?? (yield* jobOf(core.islandScene(problem, options)));
      scenes.set(options.scene, scene);
      return { ...scene.stage(), ...(yield* jobOf(core.sceneFrame(scene, options))) };
    },
    *releaseScene(scene: number): Job<void> {
      scenes.get(scene)?.delete();
      scenes.delete(scene);
      yield 1;
    },

    cardsSolve: (problem: CardsProblem) => jobOf(core.cardsSolve(problem)) as Job<CardsResult>,
    cardsExact: (problem: CardsProblem) => jobOf(core.cardsExact(problem)),
    cardsMeanDraws: (problem: CardsProblem) => jobOf(core.cardsMeanDraws(problem)),
    cardsPossible: (problem: CardsProblem) => jobOf(core.cardsPossible(problem)),
    cardsBatches: (problem: CardsProblem, options: BatchOptions) =>
      inBatches(options, (batch) => jobOf(core.cardsSimulate(problem, batch))),
    cardsDeal: (problem: CardsProblem, options: TrialOptions) => jobOf(core.cardsDeal(problem, options)),
    cardsHistogram: (problem: CardsProblem) => jobOf(core.cardsHistogram(problem)),
    cardsTable: (problem: CardsProblem) => jobOf(core.cardsTable(problem)),
    cardsTree: (
      problem: CardsProblem,
      options: { method: RecursiveMethod; budget: number; opened: string[] },
    ) => jobOf(core.cardsTree(problem, options)),
    cardsCurve: (problem: CardsProblem) => jobOf(core.cardsCurve(problem)),
    cardsSlips: (problem: CardsProblem) => jobOf(core.cardsSlips(problem)),
  };
}

export type Jobs = ReturnType<typeof createJobs>;
export type JobName = keyof Jobs;
export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Job<infer Result> ? Result : never;
