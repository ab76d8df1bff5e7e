import type { Fraction, PathCounts } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { BatchOptions } from "../../solver/jobs.ts";
import type { IslandProblem, IslandResult } from "../../solver/problems.ts";
import {
  type AskedCount,
  type Detail,
  LabModel,
  type OwnTerms,
  type Solved,
} from "../../ui/model/lab-model.ts";
import { Query } from "../../ui/model/query.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { counted, percent, significant, whole } from "../../ui/text/format.ts";
import type { Slip } from "../../ui/text/guess.ts";
import { MapEditor } from "./map-editor.ts";
import { MOVE_SETS } from "./moves-text.ts";
import { PROBLEM_NAMES } from "./names.ts";
import { readProblem } from "./problem.ts";
import { DEATH, SURVIVAL } from "./questions.ts";
import { dimensions } from "./shape.ts";
import { cellName, eventWithin } from "./words.ts";

const ASKS = ["death", "survival", "leetcode-576", "leetcode-688"] as const;
const LEETCODE_MODULUS = 10n ** 9n + 7n;

const TRAPPED = "Trapped for ever";

const COUNTING_ADVICE =
  "That is what counting paths gives. But a path that ends early is more likely than a long one, so paths cannot be counted alike.";

const unbroken = (text: string) => text.replaceAll(" ", "\u00a0");

export class IslandModel extends LabModel<IslandProblem, IslandResult> {
  protected readonly problemNames = PROBLEM_NAMES;
  readonly editor = new MapEditor();
  private readonly counts = new Query<PathCounts>(this.owner);

  get askedAbout() {
    return this.options.choice("ask", ASKS);
  }

  /** An endless walk has no number of paths, so it is asked for its chance instead. */
  private get countsPaths(): boolean {
    return this.askedAbout === "leetcode-576" && this.problem?.steps !== Infinity;
  }

  get question(): Question {
    return this.askedAbout === "survival" || this.askedAbout === "leetcode-688" ? SURVIVAL : DEATH;
  }

  describe(problem: IslandProblem): string {
    const { width, height } = dimensions(problem);
    const { steps, moves = "four" } = problem;
    const walks = typeof moves === "string" ? MOVE_SETS[moves].walks : "makes weighted moves";
    const limit = counted(steps, "step");
    const { question } = this;
    const event =
      steps === Infinity
        ? `${question.isOpposite ? "never" : "ever"} falling in`
        : eventWithin(question, steps);
    const asked = this.countsPaths
      ? `How many paths lead off it within ${limit}?`
      : `What is the chance of ${event}?`;
    return `A walker ${walks} from ${unbroken(cellName(problem))} on this ${unbroken(`${whole(width)} × ${whole(height)}`)} island. ${asked}`;
  }

  get details(): Detail[] {
    const { others = [] } = this.answer.latest ?? {};
    const isTrapped = others.some(({ label }) => label === TRAPPED);
    return [
      ...others.map(({ label, chance }) => ({ label, text: percent(chance) })),
      { label: "Mean steps taken", text: this.meanText(isTrapped ? "infinite" : "beyond counting") },
    ];
  }

  override get askedCount(): AskedCount | undefined {
    if (!this.countsPaths) return undefined;
    const count = this.counts.value?.exits;
    const known = count === undefined ? undefined : { count, remainder: count % LEETCODE_MODULUS };
    return { known, modulus: LEETCODE_MODULUS, work: this.counts };
  }

  get ownTerms(): OwnTerms | undefined {
    const { problem, asked } = this;
    if (!problem || !asked) return undefined;
    const { width, height } = dimensions(problem);
    const { x, y, steps, moves } = problem;
    const isBare = !("map" in problem);
    if (this.askedAbout === "leetcode-688" && isBare && moves === "knight" && width === height) {
      return {
        call: `knightProbability(n = ${width}, k = ${steps}, row = ${y}, column = ${x})`,
        answer: significant(asked.value, 9),
      };
    }
    if (!this.countsPaths) return undefined;
    const call = `findPaths(m = ${height}, n = ${width}, maxMove = ${steps}, startRow = ${y}, startColumn = ${x})`;
    const excuse = this.counts.error ? "too many steps to count" : "…";
    return {
      call: `${isBare && moves === "four" ? call : "paths into the water"} mod 10⁹ + 7`,
      answer: String(this.askedCount?.known?.remainder ?? excuse),
    };
  }

  protected read() {
    return readProblem(this.settings);
  }

  protected async solve(ask: Ask, problem: IslandProblem): Promise<Solved<IslandResult>> {
    const { result, death, rescued, trapped } = await ask("islandEndings", [problem]);
    const others = [];
    if (rescued) others.push({ label: "Reaches a harbour", chance: rescued });
    if (trapped) others.push({ label: TRAPPED, chance: trapped });
    return { result, event: death, others };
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
    const byCounting = pathRatios.map((ratio) => ({
      value: askedChance(this.question, ratio).value,
      advice: COUNTING_ADVICE,
    }));
    if (this.question.isOpposite) {
      return [
        {
          value: this.answer.value?.result.death,
          advice: "That is the chance of falling in. The question asks for survival.",
        },
        ...byCounting,
      ];
    }
    return [
      ...byCounting,
      {
        value: survival,
        advice: "That is the chance of survival. The question asks for the chance of falling in.",
      },
      {
        value: lastStep,
        advice: `That is the chance of falling in exactly at step ${whole(problem.steps)}. “Within” counts the earlier steps too.`,
      },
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
