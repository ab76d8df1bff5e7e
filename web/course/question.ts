// Puts a question from the core into words and pictures.
import type { GameSetup, Generated, WalkSetup } from "#course-core";
import { questionText } from "../messages/index.ts";
import { listFormat } from "../messages/locale.ts";
import type { CardsProblem, IslandProblem } from "../solver/problems.ts";
import { sentences } from "../ui/text/sentences.ts";
import { markup } from "./markup.ts";
import { cardsOf, gamePicture, islandPicture, SIDES, windOf } from "./pictures.ts";
import { kindKey } from "./topics.ts";
import type { Question, Topic } from "./types.ts";
import { answerText, writeWorking } from "./working.ts";

/** The moves in the order of `WalkSetup.weights`. */
const MOVES = [
  { dx: -1, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: -1 },
  { dx: 0, dy: 1 },
];

function islandOf(walk: WalkSetup): IslandProblem {
  const { width, height, x, y, steps, weights } = walk;
  const wall = SIDES[walk.wall];
  return {
    width,
    height,
    x,
    y,
    steps,
    ...(windOf(walk) >= 0 && {
      moves: MOVES.map((move, index) => ({ ...move, weight: weights[index] ?? 1 })),
    }),
    ...(wall && { edge: { [wall]: "wall" } }),
  };
}

const gameOf = ({ counts, a, b, putsBack }: GameSetup): CardsProblem => ({
  deck: [...counts].flatMap((weight, value) => (weight > 0 ? { value, weight } : [])),
  a,
  b,
  ...(!putsBack && { replace: false }),
});

function describeWalk(walk: WalkSetup, kind: string): string {
  const { width, height, x, y, steps, weights } = walk;
  const wind = windOf(walk);
  const wall = SIDES[walk.wall];
  return sentences(
    questionText.island({ kind, width, height, column: x + 1, row: y + 1 }),
    questionText.moves({
      kind,
      wind: SIDES[wind] ?? "none",
      weight: weights[wind] ?? 1,
      total: 3 + (weights[wind] ?? 1),
    }),
    wall && questionText.wall({ side: wall }),
    questionText.walkQuestion({ kind, steps, given: steps - 1 }),
  );
}

const describeGame = (game: GameSetup, kind: string): string =>
  sentences(
    questionText.game({
      cards: listFormat().format(cardsOf(game).map(String)),
      replace: game.putsBack ? "yes" : "no",
      a: game.a,
    }),
    questionText.gameQuestion({ kind, b: game.b }),
  );

/** A reply cannot tell which of two slips with the same value was made, so it gets the advice on both. */
function mergeAlike(slips: Question["slips"], tolerance: number): Question["slips"] {
  const merged: Question["slips"] = [];
  for (const slip of slips) {
    const alike = merged.find(({ value }) => Math.abs(value - slip.value) <= 2 * tolerance);
    if (alike) alike.advice = questionText.eitherSlip({ first: alike.advice, second: slip.advice });
    else merged.push(slip);
  }
  return merged;
}

export function describe(
  topic: Topic,
  { walk, game, working, flawed, slips, tolerance }: Generated,
): Question {
  const { kind } = topic;
  const key = kindKey(kind);
  const setup = walk ?? (game as GameSetup);
  const lab = walk ? "island" : "cards";
  const terms = { kind: key, lab, a: game?.a ?? 0, b: game?.b ?? 0 };
  const given = kind === "next-layer" ? working.layers.at(-2) : undefined;
  const picture = walk ? islandPicture(walk, given) : gamePicture(setup as GameSetup, kind === "mean");
  const nameOf = (mistake: string) => questionText.mistakeName({ ...terms, mistake });
  const advise = (mistake: string) => questionText.advice({ ...terms, mistake });
  return {
    ...topic,
    lab,
    problem: walk ? islandOf(walk) : gameOf(setup as GameSetup),
    text: sentences(
      walk ? describeWalk(walk, key) : describeGame(setup as GameSetup, key),
      flawed && questionText.findMistake({ answer: answerText(flawed.answer) }),
    ),
    answer: { numerator: BigInt(working.answer.numerator), denominator: BigInt(working.answer.denominator) },
    tolerance,
    slips: mergeAlike(
      slips.map(({ mistake, value }) => ({
        value: value.numerator / value.denominator,
        advice: advise(mistake),
      })),
      tolerance,
    ),
    ...(flawed && {
      choices: slips.map(({ mistake }) => ({ text: nameOf(mistake), isRight: mistake === flawed.mistake })),
    }),
    hints: [questionText.firstHint(terms), questionText.secondHint(terms)],
    picture:
      markup`<div class="figure">${picture}</div>${flawed && markup`<blockquote class="flawed">${writeWorking(kind, setup, flawed)}</blockquote>`}`
        .text,
    working:
      markup`${flawed && markup`<p>${advise(flawed.mistake)} ${questionText.corrected()}</p>`}${writeWorking(kind, setup, working)}`
        .text,
  };
}

export const answerValue = ({ answer }: Question): number =>
  Number(answer.numerator) / Number(answer.denominator);

export const choiceLetter = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

/** What the key lists: the right choice's letter, or the number. */
export const keyText = ({ choices, answer }: Question): string =>
  choices
    ? choiceLetter(choices.findIndex(({ isRight }) => isRight))
    : answerText({ numerator: Number(answer.numerator), denominator: Number(answer.denominator) });

/** The query string that opens the question in the lab's Table. */
export function labQuery({ kind, lab, problem }: Question): string {
  const texts = Object.entries(problem).map(([name, value]) => {
    if (name === "moves") return `moves=${value.map((move: object) => Object.values(move).join()).join(";")}`;
    if (name === "deck") return `deck=${value.map((card: object) => Object.values(card).join(":")).join()}`;
    return name === "edge" ? `edge=${Object.keys(value)}:wall` : `${name}=${value === false ? "no" : value}`;
  });
  const view = {
    "path-count": "&direction=counts&ask=leetcode-576",
    "next-layer": "&direction=backward",
    mean: "&ask=mean",
  }[kind as string];
  return `?lab=${lab}&${texts.join("&")}&view=table&fractions${view ?? ""}`;
}
