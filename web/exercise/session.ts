import { exerciseText, solverText } from "../messages/index.ts";
import { loadCourseCore } from "../solver/course.ts";
import { BrinkError } from "../solver/error.ts";
import { NUMBER } from "../ui/text/notation.ts";
import { readWhole } from "../ui/text/numbers.ts";
import type { Draft } from "./draft.ts";
import { judge, trialOf } from "./judge.ts";
import { readOutput } from "./own-computer/output.ts";
import { parametersOf } from "./problems.ts";
import { type Report, reportOn, type Trial } from "./report.ts";
import type { Outcome } from "./run.ts";
import { runInWorker, type Supervision, Unavailable } from "./runner.ts";

/** The learner's own input, with what their code made of it. */
export interface Experiment extends Partial<Outcome> {
  input: number[];
  expected: number;
  ranOutOfTime?: boolean;
}

interface Owner {
  /** The address of the folder that holds Brink's files. */
  home: string;
  /** Makes the owner's language the one in use. */
  speak(): void;
  changed(): void;
}

/** What is going on with one draft: its cases, any run in progress, and the boxes around the editor. */
export class Session {
  trial: Trial | undefined;
  /** What the solver gives for the example in the statement. */
  exampleAnswer: number | undefined;
  progress: { phase: "loading" | "running"; share: number } | undefined;
  /** Whether the code has to be run on the learner's own computer. */
  needsOwnComputer: boolean;
  complaint: { about: "run" | "input" | "output"; text: string } | undefined;
  ownInput: string[];
  experiment: Experiment | undefined;
  pasted = "";
  private abort = new AbortController();

  constructor(
    readonly draft: Draft,
    private readonly owner: Owner,
  ) {
    const { exercise, language } = draft;
    const isServed = owner.home.startsWith("http");
    this.needsOwnComputer = language === "cpp" || language === "java" || (language === "python" && !isServed);
    this.ownInput = exercise.example.map(String);
    this.attempt("run", async () => {
      this.exampleAnswer = (await trialOf(exercise, language, exercise.example)).cases[0]?.expected;
      this.trial = await trialOf(exercise, language);
    });
  }

  stop() {
    this.abort.abort();
    this.progress = undefined;
    this.owner.changed();
  }

  /** Rejects if it is stopped, or if the language cannot run here. */
  async run(): Promise<Report> {
    const { exercise, language, source } = this.draft;
    return this.supervised(async (supervision) => {
      const report = await judge(await trialOf(exercise, language), source, supervision);
      this.record(source, report);
      return report;
    });
  }

  tryOwnInput() {
    const { exercise, language, source } = this.draft;
    return this.attempt("input", async () => {
      this.stop();
      this.experiment = undefined;
      const input = parametersOf(exercise).map((name, index) =>
        readWhole(NUMBER.store(this.ownInput[index] ?? ""), name),
      );
      await loadCourseCore();
      this.owner.speak();
      const trial = await trialOf(exercise, language, input);
      const experiment = { input, expected: trial.cases[0]?.expected ?? Number.NaN };
      const run = this.needsOwnComputer
        ? undefined
        : await this.supervised((supervision) => runInWorker(trial, source, supervision));
      this.experiment = {
        ...experiment,
        fault: run?.fault,
        ...run?.outcomes[0],
        ranOutOfTime: run?.ranOutOfTime,
      };
    });
  }

  /** `shown` is what the box is to hold. */
  takeOutput(text: string, shown = text) {
    this.pasted = shown;
    return this.attempt("output", async () => {
      const core = await loadCourseCore();
      const trial = await trialOf(this.draft.exercise, this.draft.language);
      this.owner.speak();
      if (!text.trim()) return;
      this.draft.judged = undefined;
      const { source } = this.draft;
      const { run, isOfOtherCode } = readOutput(text, trial, source);
      const { failed: _, ...report } = reportOn(core, trial, run);
      this.record(isOfOtherCode ? "" : source, report);
    });
  }

  /** Runs `action`, and shows any failure beside the control that it is `about`. */
  async attempt(about: "run" | "input" | "output", action: () => Promise<unknown>) {
    this.complaint = undefined;
    try {
      await action();
    } catch (error) {
      this.owner.speak();
      if (error instanceof BrinkError) this.complaint = { about, text: error.message };
      else if (error instanceof WebAssembly.CompileError || error instanceof ReferenceError)
        this.complaint = { about, text: solverText.noWasm() };
      else if (error instanceof Unavailable && !this.needsOwnComputer)
        this.complaint = { about, text: exerciseText.noWorker() };
      else if (!(error instanceof Unavailable) && (error as Error).name !== "AbortError") throw error;
    } finally {
      this.owner.changed();
    }
  }

  private record(source: string, report: Report) {
    this.draft.judged = { source, report };
    this.draft.save();
  }

  private async supervised<Result>(action: (supervision: Supervision) => Promise<Result>): Promise<Result> {
    if (this.needsOwnComputer)
      throw new Unavailable(exerciseText.runsElsewhere({ language: this.draft.language }));
    this.stop();
    this.abort = new AbortController();
    const { signal } = this.abort;
    const onProgress: Supervision["onProgress"] = (phase, share) => {
      this.progress = { phase, share };
      this.owner.changed();
    };
    onProgress("running", 0);
    try {
      return await action({ signal, home: this.owner.home, onProgress });
    } catch (error) {
      if (!(error instanceof Unavailable) || this.draft.language !== "python") throw error;
      this.needsOwnComputer = true;
      throw new Unavailable(exerciseText.runsElsewhere({ language: "python" }));
    } finally {
      if (!signal.aborted) this.stop();
    }
  }
}
