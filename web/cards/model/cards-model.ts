import type { Chance, Fraction } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { BatchOptions } from "../../solver/jobs.ts";
import type { CardsProblem, CardsResult } from "../../solver/problems.ts";
import { type Detail, LabModel, type OwnTerms, type Solved } from "../../ui/model/lab-model.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { significant, whole } from "../../ui/text/format.ts";
import type { Slip } from "../../ui/text/guess.ts";
import { PROBLEM_NAMES } from "./names.ts";
import { readProblem } from "./problem.ts";
import { LOSE, WIN } from "./questions.ts";
import { describeDeck } from "./words.ts";

export const oppositeAdvice = ({ isOpposite }: Question): string =>
  `That is the chance of ${(isOpposite ? WIN : LOSE).event}: the opposite of what is asked.`;

export class CardsModel extends LabModel<CardsProblem, CardsResult> {
  protected readonly problemNames = PROBLEM_NAMES;

  get askedAbout() {
    return this.options.choice("ask", ["win", "lose", "leetcode-837"]);
  }

  get question(): Question {
    return this.askedAbout === "lose" ? LOSE : WIN;
  }

  describe(problem: CardsProblem): string {
    const { a, b, hand = [], ace } = problem;
    const held = hand.length > 4 ? `${whole(hand.length)} cards` : hand.join(" + ");
    const cards = "n" in problem ? `cards worth 1 to ${whole(problem.n)}` : describeDeck(problem.deck);
    const softly = ace === "hit-soft" ? ` or a soft ${whole(a)}` : "";
    const aces = ace === "one" ? "" : `${softly}, with aces 1 or 11`;
    const ending = this.question.isOpposite ? `at ${whole(b)} or more` : `below ${whole(b)}`;
    return `${held ? `Holding ${held}, draw` : "Draw"} ${cards}, putting each back, while the sum is below ${whole(a)}${aces}. What is the chance of ending ${ending}?`;
  }

  get details(): Detail[] {
    return [{ label: "Mean cards drawn", text: this.meanText() }];
  }

  get ownTerms(): OwnTerms | undefined {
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
    const can = result.win === 0 || result.lose === 0 ? await ask("cardsPossible", [problem]) : undefined;
    const sure = can !== undefined && !(can.win && can.lose);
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
    const b = whole(problem.b);
    return [
      {
        value: asked(includingB),
        advice: `That counts a sum of exactly ${b} as a win (≤ ${b}). The sum has to be below it (< ${b}).`,
      },
      { value: asked(lose), advice: oppositeAdvice(question) },
      {
        value: asked(equalSums),
        advice: `That takes all final sums to be equally likely. Sums just past ${whole(problem.a)} can be reached in more ways.`,
      },
    ];
  }
}
