import type { Chance, Fraction, TableEntry, TableSheet } from "#core";
import { cardsText } from "../../messages/index.ts";
import type { CardsProblem } from "../../solver/problems.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { whole } from "../../ui/text/format.ts";
import { relativeToA } from "../model/words.ts";

export interface Entry extends Omit<TableEntry, "win" | "exact"> {
  /** The chance that the question asks for, from this hand. */
  chance: Chance;
  fraction: Fraction | undefined;
}

/** The solver's table, holding chances of winning or of losing, whichever `question` asks about. */
export interface Sheet extends Omit<TableSheet, "entries"> {
  problem: CardsProblem;
  question: Question;
  entries: Entry[];
  /** The hands that draw another card, in the order in which their entries are worked out. */
  toFill: Entry[];
}

export function sheetFor(problem: CardsProblem, question: Question, table: TableSheet): Sheet {
  const entries = table.entries.map(({ win, exact, ...hand }) => ({
    ...hand,
    chance: askedChance(question, win),
    fraction: question.isOpposite ? exact?.lose : exact?.win,
  }));
  return { ...table, problem, question, entries, toFill: entries.filter(({ draws }) => draws) };
}

/** The lesson and the listings use p for winning, so losing has a letter of its own. */
export const letterOf = ({ question }: Sheet): string => (question.isOpposite ? "q" : "p");

export const sumName = ({ problem: { a } }: Sheet, sum: number): string =>
  a < 10_000 ? whole(sum) : relativeToA(sum - a);

/** Such as "p(16)" or "q(6, ace)". */
export function entryName(sheet: Sheet, entry: Pick<Entry, "sum" | "hasAce">): string {
  const [letter, sum] = [letterOf(sheet), sumName(sheet, entry.sum)];
  return entry.hasAce ? cardsText.entryWithAce({ letter, sum }) : `${letter}(${sum})`;
}
