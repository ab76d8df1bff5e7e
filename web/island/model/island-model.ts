import type { Fraction, PathCounts } from "#core";
import { islandText } from "../../messages/index.ts";
import type { Ask } from "../../solver/client.ts";
import type { BatchOptions } from "../../solver/jobs.ts";
import type { IslandProblem, IslandResult } from "../../solver/problems.ts";
import {
  type AskedCount,
  type Detail,
  type ExerciseAnswer,
  LabModel,
  type Solved,
} from "../../ui/model/lab-model.ts";
import { Query } from "../../ui/model/query.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { percent, significant } from "../../ui/text/format.ts";
import type { Slip } from "../../ui/text/guess.ts";
import { MapEditor } from "./map-editor.ts";
import { CUSTOM_MOVES, MOVE_SETS } from "./move-sets.ts";
import { PROBLEM_NAMES } from "./names.ts";
import { readProblem } from "./problem.ts";
import { DEATH, SURVIVAL } from "./questions.ts";
import { dimensions } from "./shape.ts";
import { cellName, sentences } from "./words.ts";

const ASKS = ["death", "survival", "leetcode-576", "leetcode-688"] as const;
const LEETCODE_MODULUS = 10n ** 9n + 7n;

/** Keeps a text on one line, by using no-break spaces. */
const unbroken = (text: string) => text.replaceAll(" ", "\u00a0");

/** A slip is kept for as long as its problem, so its advice is worded only when it is shown. */
const slip = (value: number | undefined, advise: () => string): Slip => ({
  value,
  get advice() {
    return advise();
  },
});

export class IslandModel extends LabModel<IslandProblem, IslandResult> {
  protected readonly problemNames = PROBLEM_NAMES;
  readonly editor = new MapEditor();
  private readonly counts = new Query<PathCounts>(this.owner);

  get askedAbout() {
    return this.options.choice("ask", ASKS);
  }

  /** LeetCode 576 asks for a number of paths. With no step limit that may be infinite, so the chance is asked instead. */
  private get countsPaths(): boolean {
    return this.askedAbout === "leetcode-576" && this.problem?.steps !== Infinity;
  }

  get question(): Question {
    return this.askedAbout === "survival" || this.askedAbout === "leetcode-688" ? SURVIVAL : DEATH;
  }

  describe(problem: IslandProblem): string {
    const { moves = "four" } = problem;
    const { setting } = typeof moves === "string" ? MOVE_SETS[moves] : CUSTOM_MOVES;
    const { width, height } = dimensions(problem);
    return sentences(
      setting({ cell: unbroken(cellName(problem)), width, height }),
      this.questionText(problem),
    );
  }

  private questionText({ steps }: IslandProblem): string {
    const { ask } = this.question;
    if (steps === Infinity) return islandText.endlessQuestion({ ask });
    return this.countsPaths ? islandText.countQuestion({ steps }) : islandText.chanceQuestion({ ask, steps });
  }

  get details(): Detail[] {
    const { rescued, trapped } = this.answer.latest?.others ?? {};
    // A mean of Infinity is truly infinite only if the walker can be trapped. Otherwise it overflowed a double.
    const mean = this.meanText(trapped ? islandText.meanInfinite() : islandText.meanTooLarge());
    return [
      ...(rescued ? [{ label: islandText.rescued(), text: percent(rescued) }] : []),
      ...(trapped ? [{ label: islandText.trapped(), text: percent(trapped) }] : []),
      { label: islandText.meanSteps(), text: mean },
    ];
  }

  override get askedCount(): AskedCount | undefined {
    if (!this.countsPaths) return undefined;
    const count = this.counts.value?.exits;
    const known = count === undefined ? undefined : { count, remainder: count % LEETCODE_MODULUS };
    return { known, modulus: LEETCODE_MODULUS, work: this.counts };
  }

  get exerciseAnswer(): ExerciseAnswer | undefined {
    const { problem, asked } = this;
    if (!problem || !asked) return undefined;
    const { width, height } = dimensions(problem);
    const { x, y, steps, moves } = problem;
    const isRectangle = !("map" in problem);
    if (this.askedAbout === "leetcode-688" && isRectangle && moves === "knight" && width === height) {
      return {
        call: `knightProbability(n = ${width}, k = ${steps}, row = ${y}, column = ${x})`,
        answer: significant(asked.value, 9),
      };
    }
    if (!this.countsPaths) return undefined;
    const call = `findPaths(m = ${height}, n = ${width}, maxMove = ${steps}, startRow = ${y}, startColumn = ${x})`;
    const placeholder = this.counts.error ? islandText.tooManyToCount() : "…";
    return {
      call: isRectangle && moves === "four" ? `${call} mod 10⁹ + 7` : islandText.pathsIntoWater(),
      answer: String(this.askedCount?.known?.remainder ?? placeholder),
    };
  }

  protected read() {
    return readProblem(this.settings);
  }

  protected async solve(ask: Ask, problem: IslandProblem): Promise<Solved<IslandResult>> {
    const { result, death, rescued, trapped } = await ask("islandEndings", [problem]);
    return { result, event: death, others: { rescued, trapped } };
  }

  protected simulate(ask: Ask, problem: IslandProblem, options: BatchOptions) {
    return ask("islandBatches", [problem, options]);
  }

  protected async findFractions(ask: Ask, problem: IslandProblem): Promise<[Fraction, Fraction]> {
    const { death, survival } = await ask("islandExact", [problem]);
    return [death, survival];
  }

  protected findMean(ask: Ask, problem: IslandProblem) {
    return ask("islandMeanSteps", [problem]);
  }

  protected async findSlips(ask: Ask, problem: IslandProblem): Promise<Slip[]> {
    const { pathRatios, survival, lastStep } = await ask("islandSlips", [problem]);
    const { question } = this;
    const byCounting = pathRatios.map((ratio) =>
      slip(askedChance(question, ratio).value, islandText.guessedByCounting),
    );
    if (question.isOpposite)
      return [slip(this.answer.value?.result.death, islandText.guessedDeath), ...byCounting];
    return [
      ...byCounting,
      slip(survival, islandText.guessedSurvival),
      slip(lastStep, () => islandText.guessedLastStep({ step: problem.steps })),
    ];
  }

  protected override get extras() {
    return [...super.extras, this.counts as Query<unknown>];
  }

  protected override workOutExtras(problem: IslandProblem) {
    super.workOutExtras(problem);
    if (this.countsPaths) this.counts.need([problem], (ask) => ask("islandCountPaths", [problem]));
  }
}
