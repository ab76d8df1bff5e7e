import type { Chance, Fraction } from "#core";
import { labText } from "../../messages/index.ts";
import type { Ask } from "../../solver/client.ts";
import { BrinkError } from "../../solver/error.ts";
import type { Batch, BatchOptions } from "../../solver/jobs.ts";
import { significant } from "../text/format.ts";
import type { Slip } from "../text/guess.ts";
import { Guess } from "./guess.ts";
import { type Owner, Query, type Work } from "./query.ts";
import { askedChance, type Question } from "./question.ts";
import { OPENING_TRIALS, Sampler } from "./sampler.ts";
import { Options, type Settings } from "./settings.ts";
import { Watch } from "./watch.ts";

/** A solved problem, seen as one event and its opposite. The simulation's hits are the event. */
export interface Solved<Result> {
  result: Result;
  event: Chance;
  /** Further endings to list under the answer, by an id such as "rescued". One that does not apply is undefined. */
  others?: Record<string, Chance | undefined>;
}

/** A line under the answer, such as the mean number of steps. */
export interface Detail {
  label: string;
  text: string;
}

/** The answer as a LeetCode exercise states it: `call` is "new21Game(n = 20, k = 17, maxPts = 10)". */
export interface ExerciseAnswer {
  call: string;
  answer: string;
}

/** A count that is asked for. Exercises want only its `remainder`, after division by `modulus`. */
export interface AskedCount {
  /** Undefined while the count is being worked out, or if it is out of reach. */
  known: { count: bigint; remainder: bigint } | undefined;
  modulus: bigint;
  work: Work;
}

/** A fraction that takes longer is stopped, and the reader gets a button to go on. */
const FRACTION_TIME_LIMIT_MS = 1500;
const MOST_STEPS_BEFORE_A_GUESS = 6;

/** The problem that the settings state, and the results that all views share: answer, fraction, mean and simulation. */
export abstract class LabModel<Problem extends object = object, Result = unknown> {
  options = new Options({});
  problem: Problem | undefined;
  readonly answer: Query<Solved<Result>>;
  /** The exact chances of the event and of its opposite. */
  readonly fractions: Query<[Fraction, Fraction]>;
  readonly mean: Query<number>;
  readonly slips: Query<Slip[]>;
  readonly sampler: Sampler;
  readonly guess = new Guess();

  private readError: BrinkError | undefined;
  private readonly problemTexts = new Watch();
  private readonly sampled = new Watch();
  private readonly sampleSize = new Watch();
  private readonly shownTrial = new Watch();

  constructor(readonly owner: Owner) {
    this.answer = new Query(owner);
    this.fractions = new Query(owner);
    this.mean = new Query(owner);
    this.slips = new Query(owner);
    this.sampler = new Sampler(owner);
  }

  protected abstract readonly problemNames: readonly string[];
  /** Throws a `BrinkError` for text that cannot be read. */
  protected abstract read(): Problem;
  protected abstract solve(ask: Ask, problem: Problem): Promise<Solved<Result>>;
  protected abstract simulate(ask: Ask, problem: Problem, options: BatchOptions): Promise<Batch[]>;
  protected abstract findFractions(ask: Ask, problem: Problem): Promise<[Fraction, Fraction]>;
  protected abstract findMean(ask: Ask, problem: Problem): Promise<number>;
  protected abstract findSlips(ask: Ask, problem: Problem): Promise<Slip[]>;

  /** The problem and its question, in words. */
  abstract describe(problem: Problem): string;
  abstract readonly question: Question;
  abstract readonly details: Detail[];
  abstract readonly exerciseAnswer: ExerciseAnswer | undefined;

  get settings() {
    return this.options.settings;
  }

  get seed(): number {
    return this.options.count("seed") ?? 1;
  }

  get error(): Error | undefined {
    return this.readError ?? this.answer.error;
  }

  /** The chance that the question asks for. Until a new answer arrives, it is the one for the previous inputs. */
  get asked(): Chance | undefined {
    const event = this.answer.latest?.event;
    return event && askedChance(this.question, event);
  }

  /** Present when the question asks for a count and not a chance. */
  get askedCount(): AskedCount | undefined {
    return undefined;
  }

  get askedFraction(): Fraction | undefined {
    return this.fractions.value?.[this.question.isOpposite ? 1 : 0];
  }

  get isQuiz(): boolean {
    return this.options.flag("quiz");
  }

  /** Whether the learner has yet to guess right, or to ask for the answer. */
  get hidesAnswer(): boolean {
    return this.isQuiz && !this.guess.isRevealed;
  }

  /** How many of a table's `steps` may be shown. Its later entries come too near the answer for a quiz. */
  stepsOnShow(steps: number): number {
    return this.hidesAnswer ? Math.min(Math.floor(steps / 2), MOST_STEPS_BEFORE_A_GUESS) : steps;
  }

  /** Takes in the settings and starts whatever work they call for. Cheap when nothing has changed. */
  update(options: Options) {
    this.options = options;
    this.readProblem();
    const { problem } = this;
    this.guess.about(problem, this.question, this.askedCount !== undefined, this.isQuiz);
    if (problem === undefined) return this.release();
    this.answer.need([problem], (ask) => this.solve(ask, problem));
    // Other work waits for the answer, so that it neither delays the answer nor runs on a refused problem.
    const solved = this.answer.value ? problem : undefined;
    this.updateSample(solved);
    if (solved) this.workOutExtras(problem);
    else for (const query of this.extras) query.reset();
  }

  /** The settings that would bring back the simulation as it now stands. */
  get sampleSettings(): Settings {
    const { isReady, target, replayed = OPENING_TRIALS } = this.sampler;
    const trial = replayed === OPENING_TRIALS ? undefined : String(replayed);
    return isReady ? { ran: target === this.openingTrials ? undefined : String(target), trial } : {};
  }

  /** Stops all work and forgets its results. */
  release() {
    for (const query of [this.answer, ...this.extras]) query.reset();
    this.sampler.restart();
    this.sampled.forget();
  }

  /** The mean, or why there is none to show. `infinite` is shown when the mean is Infinity. */
  protected meanText(infinite = labText.meanInfinite()): string {
    const { value, status } = this.mean;
    if (value === undefined)
      return status === "failed" || status === "stopped" ? labText.meanOutOfReach() : "…";
    return value === Infinity ? infinite : significant(value, 4);
  }

  /** The queries that wait for the answer. */
  protected get extras(): Query<unknown>[] {
    return [this.fractions, this.mean, this.slips] as Query<unknown>[];
  }

  protected workOutExtras(problem: Problem) {
    this.fractions.need([problem], (ask) => this.findFractions(ask, problem), FRACTION_TIME_LIMIT_MS);
    this.mean.need([problem], (ask) => this.findMean(ask, problem), 2 * FRACTION_TIME_LIMIT_MS);
    if (this.isQuiz)
      this.slips.need([problem, this.question.isOpposite], (ask) => this.findSlips(ask, problem));
  }

  private get openingTrials(): number {
    return Math.max(OPENING_TRIALS, this.options.count("trials") ?? 0);
  }

  private updateSample(solved: Problem | undefined) {
    const { seed, sampler, options } = this;
    const trials = options.count("ran") ?? this.openingTrials;
    const isResized = this.sampleSize.changed(trials);
    if (this.sampled.changed(solved, seed))
      sampler.restart(solved && ((ask, batches) => this.simulate(ask, solved, { ...batches, seed })), trials);
    else if (isResized) sampler.resize(trials);
    const trial = options.count("trial");
    if (this.shownTrial.changed(trial)) sampler.replayed = trial;
  }

  private readProblem() {
    if (!this.problemTexts.changed(...this.problemNames.map((name) => this.settings[name]))) return;
    this.problem = this.readError = undefined;
    try {
      this.problem = this.read();
    } catch (error) {
      if (!(error instanceof BrinkError)) throw error;
      this.readError = error;
    }
  }
}
