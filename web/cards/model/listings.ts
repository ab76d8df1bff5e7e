import { cardsText } from "../../messages/index.ts";
import type { Card, CardsProblem, RecursiveMethod } from "../../solver/problems.ts";
import { fitsInt, type Listing } from "../../ui/model/listing.ts";
import type { Question } from "../../ui/model/question.ts";
import calls from "../listings/calls.txt?raw";
import table from "../listings/table.txt?raw";
import windowRecursion from "../listings/window-recursion.txt?raw";
import type { CardsModel } from "./cards-model.ts";
import { mergedDeck } from "./deck-text.ts";
import { lettersOf, USUAL_ACE_HIGH } from "./names.ts";
import { readProblem } from "./problem.ts";
import { historyOf } from "./questions.ts";

type Method = RecursiveMethod | "table";

/** What a listing must work out. */
export interface Task {
  problem: CardsProblem;
  question: Question;
  /** Whether it is to have the signature of LeetCode 837. */
  isLeetCode: boolean;
}

const TEMPLATES = { recursion: calls, memo: calls, "window-recursion": windowRecursion, table };
const NAMES = { recursion: "recursion", memo: "memo", "window-recursion": "windowRecursion", table: "table" };
/** Python stops a recursion at 1,000 calls. */
const DEEPEST_RECURSION = 900;
const LARGEST_TABLE = 1e7;

/** The cards that can be drawn. A real deck lacks those in the hand. Undefined for cards 1 to n that are put back. */
function listedCards(problem: CardsProblem): Card[] | undefined {
  const isReal = problem.replace === false;
  if ("n" in problem && !isReal) return undefined;
  const all =
    "n" in problem
      ? Array.from({ length: Math.min(problem.n, 1000) }, (_, index) => ({ value: index + 1, weight: 1 }))
      : mergedDeck(problem.deck);
  const held = (value: number) => (isReal ? (problem.hand?.filter((card) => card === value).length ?? 0) : 0);
  return all
    .map(({ value, weight }) => ({ value, weight: weight - held(value) }))
    .filter(({ weight }) => weight > 0);
}

const totalWeight = (cards: Card[]) => cards.reduce((sum, { weight }) => sum + weight, 0);

/** A total too large for an int is written as a double. */
const writeTotal = (total: number) => (fitsInt(total) ? String(total) : total.toExponential());

/** The code for the game on screen, by the method that a view shows. */
export function listingFor({ problem, question, isLeetCode }: Task, shown: Method): Listing {
  const { a, b, hand = [], ace = "one", aceHigh = USUAL_ACE_HIGH } = problem;
  const { ask, count: target } = question.terms;
  const history = historyOf(problem, question);
  const [real, drawn, soft] = [history === "cards", history !== "none", ace !== "one"];
  const counts = ask === "draws" || ask === "atMost";
  const listed = listedCards(problem);
  // Drawing a 0 that is put back changes nothing but the count, so the recursion would never end.
  const cards = drawn ? listed : listed?.filter(({ value }) => value > 0);
  const size = writeTotal(totalWeight(cards ?? []));
  const top = "n" in problem ? problem.n : (cards?.at(-1)?.value ?? 0);
  const start = hand.reduce((sum, card) => sum + card, 0);

  // A table of sums is too little for an ace or a history, and the window needs equal cards.
  const needsMemo =
    shown === "table" ? drawn || soft : shown === "window-recursion" && (drawn || soft || cards);
  const method = needsMemo ? "memo" : shown;
  const letters = lettersOf(isLeetCode);
  const inputs: Listing["inputs"] = isLeetCode
    ? { n: b - 1, k: a, maxPts: top }
    : {
        ...(!cards && { n: top }),
        a,
        ...((soft || ask === "win" || ask === "lose") && { b }),
        ...((counts || ask === "sum") && { target }),
        ...(hand.length > 0 && { start }),
      };
  const holds = {
    win: isLeetCode ? "$end <= n" : "$end < b",
    lose: "$end >= b",
    sum: "$end == target",
    draws: "drawn == target",
    atMost: "drawn <= target",
  }[ask];
  const stops = [
    ace === "hit-soft" ? "end > a || (end == a && «python:not »«!python:!»soft)" : "$end >= $a",
    real && `drawn == ${size}`,
    counts && "drawn > target",
  ];
  const drawsPerCard = listed && cards ? totalWeight(listed) / totalWeight(cards) : 1;
  const isTooLarge =
    !Object.values(inputs).every(fitsInt) ||
    (method === "table"
      ? Math.max(a, start) + top > LARGEST_TABLE
      : Math.max(a - start, counts ? target : 0) > DEEPEST_RECURSION);
  const names = Object.keys(inputs);
  return {
    templates: [TEMPLATES[method]],
    flags: {
      real,
      drawn,
      soft,
      deck: cards !== undefined,
      mean: !holds,
      memo: method === "memo",
      keyed: method === "memo" && (soft || drawn),
    },
    terms: {
      n: letters.n,
      a: letters.a,
      values: cards?.map(({ value }) => value) ?? [],
      weights: cards?.map(({ weight }) => weight) ?? [],
      bonus: aceHigh - 1,
      end: soft ? "end" : "s",
      holds: holds ?? "",
      stops: stops.filter(Boolean).join(" || "),
      state: "s«soft:, ace»«drawn:, drawn»",
      key: "«keyed:key»«!keyed:s»",
      // Java has no nested functions, so there each call is passed the inputs too.
      declared: names.map((name) => `int ${name}`).join(", "),
      passed: `«java:, ${names.join(", ")}»`,
      term: "«real:weight * »«!real:«deck:WEIGHTS[i] * »»p(s + card«soft:, ace || card == 1»«drawn:, drawn + 1»$passed)",
      average: `«mean:${drawsPerCard} + »total / «real:(${size} - drawn)»«!real:«deck:${size}»«!deck:$n»»`,
      start: hand.length > 0 ? "start" : "0",
      first: `$start«soft:, ${hand.includes(1)}»«drawn:, 0»$passed`,
      length: `${hand.length > 0 ? "start + " : ""}$a + ${cards ? top : "$n"}`,
    },
    name: isLeetCode ? "new21Game" : NAMES[method],
    inputs,
    isLeetCode,
    title: cardsText.listingTitle({ method: NAMES[method], window: cards ? "no" : "yes" }),
    cost: cardsText.listingCost({
      ...letters,
      method: NAMES[method],
      cards: cards || drawn || soft ? "any" : "run",
    }),
    omission: isTooLarge ? cardsText.listingTooLarge() : undefined,
  };
}

/** The code for what a lab shows. While its inputs are at fault, that is the usual game. */
export const listingOf = (
  { problem = readProblem({}), question, isLeetCode }: CardsModel,
  method: Method,
): Listing => listingFor({ problem, question, isLeetCode }, method);
