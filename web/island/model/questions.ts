import type { Cell } from "#core";
import { inputText, islandText } from "../../messages/index.ts";
import { type Question, questionWords } from "../../ui/model/question.ts";
import { plainText, quoted, unreadable } from "../../ui/text/numbers.ts";
import { unbrokenCellName } from "./words.ts";

export const ASKS = [
  "death",
  "survival",
  "rescue",
  "at",
  "exactly",
  "mean",
  "leetcode-576",
  "leetcode-688",
] as const;
export type IslandAsk = Exclude<(typeof ASKS)[number], `leetcode-${string}`>;

/** `target` is the cell that "at" asks about. `steps` is the step that "exactly" asks about. */
export function questionOf(ask: IslandAsk, target?: Cell, steps = 0): Question {
  const terms = { ask, target: target ? unbrokenCellName(target) : "", count: steps };
  const isOpposite = ask === "survival";
  return {
    terms,
    core: { ask: isOpposite ? "death" : ask, ...target },
    isOpposite,
    words: questionWords(islandText, terms),
  };
}

/** The cell that a question is about, if any. */
export const targetOf = ({ core: { x, y } }: Question): Cell | undefined =>
  x === undefined || y === undefined ? undefined : { x, y };

/** Whether the question is about falling in at all, or about its opposite. */
export const isAboutDeath = ({ core }: Question): boolean => core.ask === "death";

/** Reads "2,2", "(2, 2)" or "2 2": the column, and then the row. */
export function readCell(text: string, field: string): Cell {
  const [, x, y] = plainText(text).match(/^[([]?\s*([-+]?\d+)\s*[,; ]\s*([-+]?\d+)\s*[)\]]?$/) ?? [];
  return x && y
    ? { x: Number(x), y: Number(y) }
    : unreadable(field, inputText.notACell({ text: quoted(text) }));
}
