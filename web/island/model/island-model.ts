import type { Chance, PathCounts } from "#core";
import { islandText } from "../../messages/index.ts";
import type { Ask } from "../../solver/client.ts";
import type { BatchOptions, RepeatOptions } from "../../solver/jobs.ts";
import type { IslandProblem, IslandResult } from "../../solver/problems.ts";
import {
  type AskedCount,
  type Detail,
  type ExerciseAnswer,
  LabModel,
  type Solved,
} from "../../ui/model/lab-model.ts";
import { Query } from "../../ui/model/query.ts";
import { askedChance, asksMean, type Question } from "../../ui/model/question.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { percent, significant } from "../../ui/text/format.ts";
import { type Slip, slip } from "../../ui/text/guess.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { leetCodeInputs, leetCodeOn } from "./leetcode.ts";
import type { Key } from "./map-alphabet.ts";
import { MapEditor } from "./map-editor.ts";
import { canPack, hasOtherSymbols, packMap, readDrawnMap } from "./map-text.ts";
import { CUSTOM_MOVES, MOVE_SETS } from "./move-sets.ts";
import { PROBLEM_NAMES } from "./names.ts";
import { readProblem, stepsText } from "./problem.ts";
import { ASKS, isAboutDeath, questionOf, readCell } from "./questions.ts";
import { dimensions, terrainAt } from "./shape.ts";
import { describeRules } from "./summaries.ts";
import { terrainId, unbrokenCellName } from "./words.ts";

const LEETCODE_MODULUS = 10n ** 9n + 7n;

export class IslandModel extends LabModel<IslandProblem, IslandResult> {
  protected readonly usualQuestion = questionOf("death");
  /** What the symbols of a map in another alphabet were taken to mean. */
  mapKey: Key | undefined;
  readonly editor = new MapEditor();
  private readonly counts = new Query<PathCounts>(this.owner);

  get askedAbout() {
    return this.options.choice("ask", ASKS);
  }

  /** LeetCode 576 asks for a number of paths. With no step limit that may be infinite, so the chance is asked instead. */
  get countsPaths(): boolean {
    return this.askedAbout === "leetcode-576" && this.problem?.steps !== Infinity;
  }

  /** The LeetCode problem that is on screen, if any. */
  get leetCode() {
    return this.problem && leetCodeOn(this.askedAbout, this.problem);
  }

  protected get problemSources() {
    return [...PROBLEM_NAMES.map((name) => this.settings[name]), stepsText(this.settings)];
  }

  get pinnedSettings(): Settings {
    const { problem, settings } = this;
    const given = Object.fromEntries(PROBLEM_NAMES.map((name) => [name, settings[name]]));
    // A packed map keeps a link short. It has no symbol for the start, so x and y are written out.
    const packed = problem &&
      "map" in problem &&
      canPack(problem.map) && {
        map: packMap(problem.map),
        x: String(problem.x),
        y: String(problem.y),
      };
    return { ...given, k: undefined, steps: stepsText(settings), ...packed };
  }

  protected readQuestion({ x, y, steps }: IslandProblem): Question {
    const { askedAbout, settings } = this;
    if (askedAbout === "leetcode-576") return questionOf("death");
    if (askedAbout === "leetcode-688") return questionOf("survival");
    if (askedAbout === "at")
      return questionOf("at", settings.target === undefined ? { x, y } : readCell(settings.target, "target"));
    return questionOf(askedAbout, undefined, askedAbout === "exactly" ? steps : 0);
  }

  describe(problem: IslandProblem): string {
    const { moves = "four", x, y } = problem;
    const { setting } = typeof moves === "string" ? MOVE_SETS[moves] : CUSTOM_MOVES;
    const { width, height } = dimensions(problem);
    // A question about reaching a harbour says "back in a harbour" itself.
    const mayReturn = terrainAt(problem, problem) === "*" && this.question.terms.ask !== "rescue";
    return sentences(
      this.leetCode
        ? islandText.rowFirstSetting({
            moves: String(moves),
            row: y,
            column: x,
            rows: height,
            columns: width,
          })
        : setting({ cell: unbrokenCellName(problem), width, height }),
      describeRules(problem),
      mayReturn && islandText.harbourStart(),
      this.questionText(problem),
    );
  }

  private questionText(problem: IslandProblem): string {
    const { steps } = problem;
    const terms = { ...this.question.terms, start: terrainId(terrainAt(problem, problem)) };
    if (steps === Infinity) return islandText.endlessQuestion(terms);
    return this.countsPaths
      ? islandText.countQuestion({ steps })
      : islandText.chanceQuestion({ ...terms, steps });
  }

  get details(): Detail[] {
    const { death, rescued, trapped } = this.answer.latest?.others ?? {};
    const { question } = this;
    const line = (label: string, chance: Chance | false | undefined) =>
      chance ? [{ label, text: percent(chance) }] : [];
    const canFall = death && !(death.sure && death.value === 0);
    return [
      ...line(islandText.fallsIn(), !isAboutDeath(question) && canFall && death),
      ...line(islandText.rescued(), question.core.ask !== "rescue" && rescued),
      ...line(islandText.trapped(), trapped),
      // A mean of Infinity is truly infinite only if the walker can be trapped. Otherwise it overflowed a double.
      ...this.meanDetail(
        islandText.meanSteps(),
        trapped ? islandText.meanInfinite() : islandText.meanTooLarge(),
      ),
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
    const { leetCode } = this;
    const inputs = leetCode && Object.entries(leetCodeInputs(leetCode, problem));
    const call = inputs && `${leetCode.name}(${inputs.map((input) => input.join(" = ")).join(", ")})`;
    if (!this.countsPaths) return call ? { call, answer: significant(asked.value, 9) } : undefined;
    const placeholder = this.counts.error ? islandText.tooManyToCount() : "…";
    return {
      call: call ? `${call} mod 10⁹ + 7` : islandText.pathsIntoWater(),
      answer: String(this.askedCount?.known?.remainder ?? placeholder),
    };
  }

  protected read() {
    const { map } = this.settings;
    this.mapKey = undefined;
    const problem = readProblem(this.settings);
    if (hasOtherSymbols(map)) this.mapKey = readDrawnMap(map).key;
    return problem;
  }

  protected async solve(ask: Ask, problem: IslandProblem): Promise<Solved<IslandResult>> {
    const { result, asked, ...others } = await ask("islandEndings", [problem, this.question.core]);
    return { result, event: asked, others };
  }

  protected simulate(ask: Ask, problem: IslandProblem, options: BatchOptions) {
    return ask("islandBatches", [problem, options, this.question.core]);
  }

  drawSamples(ask: Ask, problem: IslandProblem, options: RepeatOptions) {
    return ask("islandSamples", [problem, options, this.question.core]);
  }

  protected findFractions(ask: Ask, problem: IslandProblem) {
    return ask("islandFraction", [problem, this.question.core]);
  }

  protected findMean(ask: Ask, problem: IslandProblem) {
    return ask("islandMeanSteps", [problem]);
  }

  protected async findSlips(ask: Ask, problem: IslandProblem): Promise<Slip[]> {
    const { question, asked } = this;
    const { pathRatios, lastStep } = await ask("islandSlips", [problem, question.core]);
    const byCounting = pathRatios.map((ratio) =>
      slip(askedChance(question, ratio).value, islandText.guessedByCounting),
    );
    const { terms } = question;
    if (asksMean(question)) return byCounting;
    const opposite = slip(asked?.rest, () => islandText.guessedOpposite(terms));
    if (question.isOpposite) return [opposite, ...byCounting];
    const within = terms.ask === "exactly" ? this.answer.value?.result.death : undefined;
    return [
      ...byCounting,
      opposite,
      slip(within, () => islandText.guessedWithin({ step: problem.steps })),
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
