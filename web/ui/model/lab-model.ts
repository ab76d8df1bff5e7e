import type { Chance, Fraction, Sample } from "#core";
import { labText } from "../../messages/index.ts";
import type { Ask } from "../../solver/client.ts";
import { BrinkError } from "../../solver/error.ts";
import type { Batch, BatchOptions, RepeatOptions } from "../../solver/jobs.ts";
import type { Slip } from "../text/guess.ts";
import { Guess } from "./guess.ts";
import { type Owner, Query, type Work } from "./query.ts";
import { askedChance, askedFraction, asksMean, coreKey, meanText, type Question } from "./question.ts";
import { OPENING_TRIALS, Sampler } from "./sampler.ts";
import { Options, type Settings } from "./settings.ts";
import { Watch } from "./watch.ts";

/** A solved problem. `event` is what the solver worked out for the question. */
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

function readOrFault<Value>(read: () => Value): [Value | undefined, BrinkError | undefined] {
  try {
    return [read(), undefined];
  } catch (error) {
    if (!(error instanceof BrinkError)) throw error;
    return [undefined, error];
  }
}

/** The problem that the settings state, and the results that all views share: answer, fraction, mean and simulation. */
export abstract class LabModel<Problem extends object = object, Result = unknown> {
  options = new Options({});
  problem: Problem | undefined;
  readonly answer: Query<Solved<Result>>;
  /** The `event` as a fraction. An infinite mean has none. */
  readonly fractions: Query<Fraction | undefined>;
  readonly mean: Query<number>;
  readonly slips: Query<Slip[]>;
  readonly sampler: Sampler;
  readonly guess = new Guess();
  /** The problem that the `pin` setting holds. It works out only its answer, to this model's question. */
  pinned: this | undefined;

  private readError: BrinkError | undefined;
  private questionError: BrinkError | undefined;
  private latestQuestion: Question | undefined;
  private fractionAsked: { from: Fraction; question: Question; fraction: Fraction } | undefined;
  private readonly problemTexts = new Watch();
  private readonly questionTexts = new Watch();
  private readonly solvedFor = new Watch();
  private readonly sampled = new Watch();
  private readonly sampleSize = new Watch();
  private readonly shownTrial = new Watch();
  private readonly pinText = new Watch();

  constructor(readonly owner: Owner) {
    this.answer = new Query(owner);
    this.fractions = new Query(owner);
    this.mean = new Query(owner);
    this.slips = new Query(owner);
    this.sampler = new Sampler(owner);
  }

  /** The texts that the problem is read from. It is read again when any of them changes. */
  protected abstract readonly problemSources: unknown[];
  protected abstract readonly usualQuestion: Question;
  /** These two throw a `BrinkError` for text that cannot be read. */
  protected abstract read(): Problem;
  protected abstract readQuestion(problem: Problem): Question;
  protected abstract solve(ask: Ask, problem: Problem): Promise<Solved<Result>>;
  protected abstract simulate(ask: Ask, problem: Problem, options: BatchOptions): Promise<Batch[]>;
  protected abstract findFractions(ask: Ask, problem: Problem): Promise<Fraction | undefined>;
  protected abstract findMean(ask: Ask, problem: Problem): Promise<number>;
  protected abstract findSlips(ask: Ask, problem: Problem): Promise<Slip[]>;

  abstract drawSamples(ask: Ask, problem: Problem, options: RepeatOptions): Promise<Sample[]>;
  /** The settings that Pin keeps of this problem. */
  abstract readonly pinnedSettings: Settings;
  /** The problem and its question, in words. */
  abstract describe(problem: Problem): string;
  abstract readonly details: Detail[];
  abstract readonly exerciseAnswer: ExerciseAnswer | undefined;

  get settings() {
    return this.options.settings;
  }

  get question(): Question {
    return this.latestQuestion ?? this.usualQuestion;
  }

  get seed(): number {
    return this.options.count("seed") ?? 1;
  }

  get error(): Error | undefined {
    return this.readError ?? this.questionError ?? this.answer.error;
  }

  /** The chance or the mean that the question asks for. Until a new answer arrives, it is the one for the previous inputs. */
  get asked(): Chance | undefined {
    const event = this.answer.latest?.event;
    return event && askedChance(this.question, event);
  }

  /** Present when the question asks for a count and not a chance. */
  get askedCount(): AskedCount | undefined {
    return undefined;
  }

  get askedFraction(): Fraction | undefined {
    const { question } = this;
    const from = this.fractions.value;
    if (!from) return undefined;
    // The same object is returned each time, because the text of a long fraction is cached by it.
    if (this.fractionAsked?.from !== from || this.fractionAsked.question !== question)
      this.fractionAsked = { from, question, fraction: askedFraction(question, from) };
    return this.fractionAsked.fraction;
  }

  get isQuiz(): boolean {
    return this.options.flag("quiz") || this.isInviting;
  }

  /** An invitation is a gentle quiz for a newcomer: any guess shows the answer, and any change ends it. */
  get isInviting(): boolean {
    return this.options.flag("invite") && !this.options.flag("quiz");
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
    this.updateQuestion(problem);
    this.guess.about(problem, this.question, this.askedCount !== undefined, this.isQuiz);
    if (problem === undefined || this.questionError) return this.release();
    // An answer to another question is no stand-in for this one.
    if (this.solvedFor.changed(this.question.core.ask)) {
      this.release();
      this.sampler.superseded = undefined;
    }
    this.needAnswer(problem);
    this.updatePinned();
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

  /** Makes the next update find any error again. A problem that has none is left alone, and so is its guess. */
  forgetErrors() {
    if (!this.error) return;
    this.problemTexts.forget();
    this.questionTexts.forget();
  }

  /** Stops all work and forgets its results. */
  release() {
    for (const query of [this.answer, ...this.extras]) query.reset();
    this.sampler.restart();
    this.sampled.forget();
    this.pinned?.release();
  }

  /** The line with the mean, unless that is the headline. `infinite` is shown when the mean is Infinity. */
  protected meanDetail(label: string, infinite = labText.meanInfinite()): Detail[] {
    if (asksMean(this.question)) return [];
    const { value, status } = this.mean;
    if (value !== undefined) return [{ label, text: value === Infinity ? infinite : meanText(value) }];
    return [{ label, text: status === "failed" || status === "stopped" ? labText.meanOutOfReach() : "…" }];
  }

  /** The queries that wait for the answer. */
  protected get extras(): Query<unknown>[] {
    return [this.fractions, this.mean, this.slips] as Query<unknown>[];
  }

  protected workOutExtras(problem: Problem) {
    const { question } = this;
    this.fractions.need(
      [problem, coreKey(question)],
      (ask) => this.findFractions(ask, problem),
      FRACTION_TIME_LIMIT_MS,
    );
    if (!asksMean(question))
      this.mean.need([problem], (ask) => this.findMean(ask, problem), 2 * FRACTION_TIME_LIMIT_MS);
    if (this.isQuiz) this.slips.need([problem, question], (ask) => this.findSlips(ask, problem));
  }

  private get openingTrials(): number {
    const { options } = this;
    // A newcomer's tally holds only the walks that they have watched.
    if (this.isInviting) return 0;
    return options.count("sample-size") ?? Math.max(OPENING_TRIALS, options.count("trials") ?? 0);
  }

  private needAnswer(problem: Problem) {
    this.answer.need([problem, coreKey(this.question)], (ask) => this.solve(ask, problem));
  }

  private updatePinned() {
    const { pin } = this.settings;
    if (this.pinText.changed(pin)) {
      this.pinned?.release();
      this.pinned =
        pin === undefined ? undefined : new (this.constructor as new (owner: Owner) => this)(this.owner);
      if (this.pinned) this.pinned.options = new Options(Object.fromEntries(new URLSearchParams(pin)));
      this.pinned?.readProblem();
    }
    if (!this.pinned?.problem) return;
    this.pinned.latestQuestion = this.question;
    this.pinned.needAnswer(this.pinned.problem);
  }

  private updateSample(solved: Problem | undefined) {
    const { seed, sampler, options } = this;
    const trials = options.count("ran") ?? this.openingTrials;
    const isResized = this.sampleSize.changed(trials);
    if (this.sampled.changed(solved, seed, coreKey(this.question)))
      sampler.restart(solved && ((ask, batches) => this.simulate(ask, solved, { ...batches, seed })), trials);
    else if (isResized) sampler.resize(trials);
    const trial = options.count("trial");
    if (this.shownTrial.changed(trial)) sampler.replayed = trial;
  }

  private readProblem() {
    if (this.problemTexts.changed(...this.problemSources))
      [this.problem, this.readError] = readOrFault(() => this.read());
  }

  private updateQuestion(problem: Problem | undefined) {
    if (!this.questionTexts.changed(problem, this.settings.ask, this.settings.target)) return;
    const [question, error] = problem ? readOrFault(() => this.readQuestion(problem)) : [];
    this.questionError = error;
    // An equal question keeps its identity, so that work and guesses that depend on it are kept.
    const key = (asked: Question) => JSON.stringify(asked.terms);
    if (question && key(question) !== key(this.question)) this.latestQuestion = question;
  }
}
