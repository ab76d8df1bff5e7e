import type { Chance, Fraction, TableEntry, TableSheet } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { askedChance, asksMean, type Question } from "../../ui/model/question.ts";
import { whole } from "../../ui/text/format.ts";
import { historyOf } from "../model/questions.ts";
import { drawnCardsText, relativeToA } from "../model/words.ts";

export interface Entry extends Omit<TableEntry, "asked" | "exact" | "exactRest"> {
  /** The chance or the mean that the question asks for, from this hand. */
  chance: Chance;
  fraction: Fraction | undefined;
}

/** The solver's table, holding whatever `question` asks about. */
export interface Sheet extends Omit<TableSheet, "entries"> {
  problem: CardsProblem;
  question: Question;
  history: ReturnType<typeof historyOf>;
  entries: Entry[];
  /** The hands that draw another card, in the order in which their entries are worked out. */
  toFill: Entry[];
}

export function sheetFor(problem: CardsProblem, question: Question, table: TableSheet): Sheet {
  const entries = table.entries.map(({ asked, exact, exactRest, ...hand }) => ({
    ...hand,
    // A mean is 0 or at least 1, and is never to be shown as a bound, as an uncertain chance may be.
    chance: asksMean(question) ? { ...asked, sure: true } : askedChance(question, asked),
    fraction: question.isOpposite ? exactRest : exact,
  }));
  return {
    ...table,
    problem,
    question,
    history: historyOf(problem, question),
    entries,
    toFill: entries.filter(({ draws }) => draws),
  };
}

/** What either picture of the table needs to know. */
export interface TableState {
  sheet: Sheet;
  /** How many of `toFill` have been filled. The last of them is `chosen`. */
  step: number;
  chosen: Entry | undefined;
  /** Whether the chosen entry is waiting for a guess. */
  isAsking: boolean;
  asFractions: boolean;
  goTo(step: number): void;
}

/** An entry's CSS class: whether its hand draws, or has stopped on what is asked for, or on something else. */
export function zoneOf({ question }: Sheet, { draws, wins, chance }: Entry): string {
  if (draws) return "draw";
  return (question.core.ask === "win" ? wins : chance.value === 1) ? "win" : "lose";
}

/** The lesson and the listings use p for winning, so losing and the mean have letters of their own. */
export function letterOf({ question }: Sheet): string {
  if (asksMean(question)) return "m";
  return question.isOpposite ? "q" : "p";
}

export const sumName = ({ problem: { a } }: Sheet, sum: number): string =>
  a < 10_000 ? whole(sum) : relativeToA(sum - a);

/** What tells a hand from others with its sum: "2+5" for a real deck, or "2 cards". Empty if nothing needs to. */
export function historyName({ history, question: { terms } }: Sheet, { cards, drawn, draws }: Entry): string {
  if (history === "cards" && draws) return drawnCardsText(cards);
  if (terms.ask !== "draws" && terms.ask !== "atMost") return "";
  return history === "count" && drawn > terms.count
    ? cardsText.moreCards({ count: terms.count })
    : cardsText.cardCount({ count: drawn });
}

/** Such as "p(16)", "q(6, ace)" or "p(13; 2+5)". */
export function entryName(sheet: Sheet, entry: Entry): string {
  const [letter, sum, history] = [letterOf(sheet), sumName(sheet, entry.sum), historyName(sheet, entry)];
  if (history) return `${letter}(${sum}; ${history})`;
  return entry.hasAce ? cardsText.entryWithAce({ letter, sum }) : `${letter}(${sum})`;
}

/** Two hands with the same sum and different entries, which show that the sum is not enough. */
export function twinsIn({ toFill }: Sheet): [Entry, Entry] | undefined {
  for (const one of toFill) {
    const other = toFill.find(
      ({ sum, hasAce, chance }) =>
        sum === one.sum &&
        hasAce === one.hasAce &&
        Math.abs(chance.value - one.chance.value) > 2e-3 * chance.value,
    );
    if (other) return [one, other];
  }
  return undefined;
}
