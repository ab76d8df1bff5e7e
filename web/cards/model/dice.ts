import { deckValue, weight as weightLimit } from "virtual:limits";
import { pasteText } from "../../messages/index.ts";
import { BrinkError } from "../../solver/error.ts";
import type { Card } from "../../solver/problems.ts";
import { plainText, quoted, unreadable } from "../../ui/text/numbers.ts";

/** Dice and whole numbers with + or − between them, such as "d6", "3d4+1" or "d6+d8". */
const DICE = /^(?=.*d)(\d*d)?\d+([+-](\d*d)?\d+)*$/;
const TERM = /([+-]?)(?:(\d*)d)?(\d+)/g;

const LONGEST_DICE = 200;

/** Germans write 2W6, for "Würfel". */
const compacted = (text: string) => plainText(text).toLowerCase().replaceAll(" ", "").replaceAll("w", "d");

export const isDice = (text: string): boolean => text.length <= LONGEST_DICE && DICE.test(compacted(text));

/** The totals of one throw as a deck, each weighted by its number of ways. Undefined if `text` is not dice. */
export function readDice(text: string): Card[] | undefined {
  if (!isDice(text)) return undefined;
  // ways[i] is the number of ways to throw lowest + i.
  let [ways, lowest] = [[1], 0];
  for (const [, sign, count, number] of compacted(text).matchAll(TERM)) {
    const [direction, sides] = [sign === "-" ? -1 : 1, Number(number)];
    if (count === undefined) lowest += direction * sides;
    else if (sides === 0) unreadable("deck", pasteText.dieWithoutSides());
    const dice = count === undefined ? 0 : Number(count || 1);
    if (dice * sides > deckValue) refuse(text);
    for (let die = 0; die < dice; die++) {
      const before = ways;
      ways = Array.from({ length: before.length + sides - 1 }, (_, total) =>
        before.slice(Math.max(total - sides + 1, 0), total + 1).reduce((sum, way) => sum + way, 0),
      );
      lowest += direction > 0 ? 1 : -sides;
      if (ways.length > deckValue || ways.some((way) => way > weightLimit)) refuse(text);
    }
  }
  return ways.map((weight, index) => ({ value: lowest + index, weight }));
}

function refuse(text: string): never {
  throw new BrinkError(
    "too-large",
    "deck",
    pasteText.tooManyDice({ text: quoted(text.trim()), highest: deckValue, ways: weightLimit }),
  );
}
