import type { Chance, Fraction } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { Ask } from "../../solver/client.ts";
import type { BatchOptions } from "../../solver/jobs.ts";
import type { CardsProblem, CardsResult } from "../../solver/problems.ts";
import { type Detail, type ExerciseAnswer, LabModel, type Solved } from "../../ui/model/lab-model.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { significant } from "../../ui/text/format.ts";
import type { Slip } from "../../ui/text/guess.ts";
import { PROBLEM_NAMES } from "./names.ts";
import { readProblem } from "./problem.ts";
import { LOSE, WIN } from "./questions.ts";
import { describeGame } from "./words.ts";

/** The card game that the settings state, and its answer. */
export class CardsModel extends LabModel<CardsProblem, CardsResult> {
  protected readonly problemNames = PROBLEM_NAMES;

  get askedAbout() {
    return this.options.choice("ask", ["win", "lose", "leetcode-837"]);
  }

  get question(): Question {
    return this.askedAbout === "lose" ? LOSE : WIN;
  }

  describe(problem: CardsProblem): string {
    return `${describeGame(problem)} ${cardsText.gameQuestion({ ask: this.question.ask, b: problem.b })}`;
  }

  get details(): Detail[] {
    return [{ label: cardsText.meanCardsDrawn(), text: this.meanText() }];
  }

  get exerciseAnswer(): ExerciseAnswer | undefined {
    const { problem, asked } = this;
    if (this.askedAbout !== "leetcode-837" || !problem || !asked) return undefined;
    if (!("n" in problem) || problem.hand?.length || problem.ace !== "one") return undefined;
    return {
      call: `new21Game(n = ${problem.b - 1}, k = ${problem.a}, maxPts = ${problem.n})`,
      answer: significant(asked.value, 9),
    };
  }

  protected read() {
    return readProblem(this.settings);
  }

  protected async solve(ask: Ask, problem: CardsProblem): Promise<Solved<CardsResult>> {
    const result = await ask("cardsSolve", [problem]);
    // A chance of 0 may be a tiny one that underflowed, so the solver is asked whether that ending can occur at all.
    const hasZero = result.win === 0 || result.lose === 0;
    const possible = hasZero ? await ask("cardsPossible", [problem]) : undefined;
    const sure = possible !== undefined && !(possible.win && possible.lose);
    return { result, event: { value: result.win, rest: result.lose, sure } };
  }

  protected simulate(ask: Ask, problem: CardsProblem, options: BatchOptions) {
    return ask("cardsBatches", [problem, options]);
  }

  protected async findFractions(ask: Ask, problem: CardsProblem): Promise<[Fraction, Fraction]> {
    const { win, lose } = await ask("cardsExact", [problem]);
    return [win, lose];
  }

  protected findMean(ask: Ask, problem: CardsProblem) {
    return ask("cardsMeanDraws", [problem]);
  }

  protected async findSlips(ask: Ask, problem: CardsProblem): Promise<Slip[]> {
    const { lose, includingB, equalSums } = await ask("cardsSlips", [problem]);
    const { question } = this;
    const asked = (win: Chance) => askedChance(question, win).value;
    return [
      { value: asked(includingB), advice: cardsText.includesBAdvice({ b: problem.b }) },
      { value: asked(lose), advice: cardsText.oppositeAdvice({ ask: question.ask }) },
      { value: asked(equalSums), advice: cardsText.equalSumsAdvice({ a: problem.a }) },
    ];
  }
}
