import type { Chance } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { Ask } from "../../solver/client.ts";
import type { BatchOptions, RepeatOptions } from "../../solver/jobs.ts";
import type { CardsProblem, CardsResult } from "../../solver/problems.ts";
import { type Detail, type ExerciseAnswer, LabModel, type Solved } from "../../ui/model/lab-model.ts";
import { askedChance, asksMean, type Question } from "../../ui/model/question.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { significant } from "../../ui/text/format.ts";
import { type Slip, slip } from "../../ui/text/guess.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { lettersOf, PROBLEM_NAMES } from "./names.ts";
import { readProblem } from "./problem.ts";
import { ASKS, questionOf, readQuestion } from "./questions.ts";
import { describeGame } from "./words.ts";

/** The card game that the settings state, and its answer. */
export class CardsModel extends LabModel<CardsProblem, CardsResult> {
  protected readonly usualQuestion = questionOf("win");

  get askedAbout() {
    return this.options.choice("ask", ASKS);
  }

  protected get problemSources() {
    return PROBLEM_NAMES.map((name) => this.settings[name]);
  }

  get pinnedSettings(): Settings {
    return Object.fromEntries(PROBLEM_NAMES.map((name) => [name, this.settings[name]]));
  }

  protected readQuestion(problem: CardsProblem): Question {
    return readQuestion(this.askedAbout, this.settings.target, problem);
  }

  describe(problem: CardsProblem): string {
    return sentences(
      describeGame(problem, this.settings.deck),
      cardsText.gameQuestion({ ...this.question.terms, b: problem.b }),
    );
  }

  get details(): Detail[] {
    return this.meanDetail(cardsText.meanCardsDrawn());
  }

  /** Whether the inputs go by the names that LeetCode 837 gives them. */
  get hasLeetCodeNames(): boolean {
    return this.askedAbout === "leetcode-837";
  }

  get letters() {
    return lettersOf(this.hasLeetCodeNames);
  }

  /** Whether, besides that, the game is one that the problem allows. */
  get isLeetCode(): boolean {
    const { problem } = this;
    if (!this.hasLeetCodeNames || !problem || !("n" in problem)) return false;
    return !problem.hand?.length && problem.ace === "one" && problem.replace !== false;
  }

  get exerciseAnswer(): ExerciseAnswer | undefined {
    const { problem, asked } = this;
    if (!this.isLeetCode || !problem || !asked || !("n" in problem)) return undefined;
    return {
      call: `new21Game(n = ${problem.b - 1}, k = ${problem.a}, maxPts = ${problem.n})`,
      answer: significant(asked.value, 9),
    };
  }

  protected read() {
    return readProblem(this.settings);
  }

  protected async solve(ask: Ask, problem: CardsProblem): Promise<Solved<CardsResult>> {
    const { answer, asked } = await ask("cardsSolve", [problem, this.question.core]);
    return { result: answer as CardsResult, event: asked };
  }

  protected simulate(ask: Ask, problem: CardsProblem, options: BatchOptions) {
    return ask("cardsBatches", [problem, options, this.question.core]);
  }

  drawSamples(ask: Ask, problem: CardsProblem, options: RepeatOptions) {
    return ask("cardsSamples", [problem, options, this.question.core]);
  }

  protected findFractions(ask: Ask, problem: CardsProblem) {
    return ask("cardsFraction", [problem, this.question.core]);
  }

  protected findMean(ask: Ask, problem: CardsProblem) {
    return ask("cardsMeanDraws", [problem]);
  }

  protected async findSlips(ask: Ask, problem: CardsProblem): Promise<Slip[]> {
    const { question } = this;
    const { terms } = question;
    const opposite = asksMean(question) ? undefined : this.asked?.rest;
    const { includingB, equalSums, puttingBack, otherCount, noOvershoot } = await ask("cardsSlips", [
      problem,
      question.core,
    ]);
    const asked = (found: Chance | undefined) => found && askedChance(question, found).value;
    const { a, b } = problem;
    return [
      slip(asked(includingB), () => cardsText.includesBAdvice({ b })),
      slip(opposite, () => cardsText.oppositeAdvice(terms)),
      slip(asked(puttingBack), cardsText.puttingBackAdvice),
      slip(asked(otherCount), () => cardsText.otherCountAdvice(terms)),
      slip(noOvershoot, () => cardsText.noOvershootAdvice({ a })),
      slip(asked(equalSums), () => cardsText.equalSumsAdvice({ a })),
    ];
  }
}
