import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { type CurveInput, valuesBetween } from "../../ui/model/curve.ts";
import { answerText, askedChance, asksMean, type Question } from "../../ui/model/question.ts";
import { whole } from "../../ui/text/format.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { type lettersOf, USUAL_ACE_HIGH } from "./names.ts";
import { canDraw } from "./problem.ts";
import { type CardsAsk, historyOf, questionOf } from "./questions.ts";
import { relativeToA } from "./words.ts";

type Input = CurveInput<CardsProblem>;
/** A function, since a LeetCode mode renames the inputs without changing the curve. */
type Letters = () => ReturnType<typeof lettersOf>;

/** b, and any sum that is asked about, move along with a. */
function againstA(problem: CardsProblem, question: Question, letters: Letters): Input {
  const { terms } = question;
  const gap = problem.b - problem.a;
  const withoutLimit = historyOf(problem, question) === "none" && !asksMean(question) ? "cycles" : "none";
  return {
    name: "a",
    own: problem.a,
    axis: () =>
      cardsText.movingAxis({
        ...letters(),
        formula: `${letters().b} = ${letters().a} ${gap < 0 ? "−" : "+"} ${whole(Math.abs(gap))}`,
      }),
    title: () => cardsText.curveTitle({ ...terms, target: relativeToA(terms.count - problem.a) }),
    async fetch(ask, plotted, { core }) {
      const { a, asked, limit } = await ask("cardsCurve", [plotted, core]);
      return { values: [...a], answers: asked, limit };
    },
    describe: (a, chance, { limit }) =>
      cardsText.curveCaption({
        ...terms,
        target: whole(terms.count + a - problem.a),
        ...letters(),
        aValue: a,
        bValue: Math.max(a + gap, 0),
        chance,
        trend: limit ? "settles" : withoutLimit,
        limit: limit ? answerText(question, askedChance(question, limit)) : "",
      }),
  };
}

/** `a` first, and then whichever other inputs matter to this game and its question. */
export function curveInputs(
  problem: CardsProblem,
  question: Question,
  letters: Letters,
): [Input, ...Input[]] {
  const { a, b, hand = [], ace = "one", aceHigh = USUAL_ACE_HIGH } = problem;
  const { terms, core } = question;
  /** The input is a field of the problem, whose value `field` gives, or else it is the question's target. */
  const varied = (
    name: string,
    own: number,
    values: () => number[],
    field?: (value: number) => object,
  ): Input => {
    const questionAt = (value: number) => (field ? question : questionOf(terms.ask as CardsAsk, value));
    return {
      name,
      own,
      axis: () => cardsText.curveAxis({ ...letters(), input: name }),
      ...(!field && { title: () => cardsText.targetCurveTitle(terms) }),
      async fetch(ask, plotted) {
        const all = values();
        const answers = await ask("cardsSeries", [
          all.map((value) => [{ ...plotted, ...field?.(value) }, questionAt(value).core]),
        ]);
        return { values: all, answers };
      },
      describe: (value, answer) =>
        sentences(
          field && cardsText.supposeInput({ ...letters(), input: name, value }),
          questionAt(value).words.spokenAnswer(answer),
        ),
    };
  };
  const top = "n" in problem ? problem.n : Math.max(...problem.deck.map((card) => card?.value ?? 0));
  const between = (least: number, most: number, own: number) => () => valuesBetween(least, most, own);
  const { count } = terms;
  const others = [
    (core.ask === "win" || ace !== "one") && varied("b", b, between(a, a + top, b), (b) => ({ b })),
    "n" in problem && varied("n", top, between(1, Math.max(2 * top, 20), top), (n) => ({ n })),
    varied(
      "hand",
      hand[0] ?? 1,
      () => valuesBetween(1, top, hand[0] ?? 1).filter((card) => canDraw(problem, card)),
      (card) => ({ hand: [card, ...hand.slice(1)] }),
    ),
    ace !== "one" &&
      varied("ace-high", aceHigh, between(2, Math.max(aceHigh, 20), aceHigh), (aceHigh) => ({ aceHigh })),
    core.ask === "sum" && varied("target", count, between(a, a + top - 1, count)),
    core.target !== undefined &&
      core.ask !== "sum" &&
      varied("target", count, between(0, Math.max(2 * count, 12), count)),
  ];
  return [againstA(problem, question, letters), ...others.filter((input) => input !== false)];
}
