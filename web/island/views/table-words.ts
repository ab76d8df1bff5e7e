import type { CellWindow, IslandChance } from "#core";
import { amountText, counted, whole } from "../../ui/text/format.ts";
import { cellAt, dimensions } from "../model/shape.ts";
import { cellName, eventWithin, TERRAIN_NAMES } from "../model/words.ts";
import { askedSide, chanceText, isExactly } from "./chance-text.ts";
import { chosenEntry, type Page } from "./table-page.ts";

/** How the learner is reading the table. */
export interface Reading {
  asFractions: boolean;
  /** The chosen cell is waiting for a guess. */
  isAsking: boolean;
  hidesAnswer: boolean;
}

export const layerTitle = ({ forward, question }: Page, step: number): string =>
  forward
    ? `After ${counted(step, "step")}`
    : `${question.isOpposite ? "Survival" : "Risk"} with ${counted(step, "step")} left`;

/** "=" if none of `chances` is rounded when it is written out, and "≈" otherwise. */
const equalsSign = (chances: IslandChance[], asFractions: boolean) =>
  chances.every((chance) => chance.sure || isExactly(chanceText(chance, asFractions), chance.exact))
    ? "="
    : "≈";

export function describeLayer(page: Page, { asFractions, isAsking, hidesAnswer }: Reading): string {
  const { question, step, earlierDeath, addedDeath, forwardDeath } = page;
  if (step === 0) {
    if (page.forward) return "Before any step the walker is certainly on the start, so that cell is 1.";
    return question.isOpposite
      ? "With no steps left, the chance of surviving is 1 on land and 0 in water."
      : "With no steps left, land is safe (0) and water is death (1).";
  }
  if (hidesAnswer || isAsking) {
    return page.forward
      ? "Each cell gathers its share of what the cells that lead to it held a step ago."
      : `Each cell averages the ${question.isOpposite ? "chances of surviving from" : "risks of"} where its moves land, with one step fewer left.`;
  }
  const text = (chance: IslandChance) => chanceText(chance, asFractions);
  const event = eventWithin(question, step);
  const forward = text(askedSide(question, forwardDeath));
  const backward = text(askedSide(question, page.backwardDeath));
  if (!page.forward) {
    return `The chance of ${event} is what our start reads, ${backward}, and the forward table agrees: its total ${question.isOpposite ? "out of" : "in"} the sea is ${forward}.`;
  }
  const sea = `The sea held ${text(earlierDeath)} and takes in ${text(addedDeath)}`;
  const total = question.isOpposite ? `, making ${text(forwardDeath)}. The rest is` : ". The total is";
  return `${sea}${total} the chance of ${event}, ${forward}, and the backward table agrees: its start reads ${backward}.`;
}

/** How the chosen cell comes from the layer before. */
export function derivation(page: Page, { asFractions, isAsking }: Reading): string {
  const { terrain, amount, held } = chosenEntry(page);
  const { terms, forward, step } = page;
  const name = `${terrain === "." ? "Cell" : `The ${TERRAIN_NAMES[terrain]} at`} ${cellName(page.chosen)}`;
  const value = chanceText(amount, asFractions);
  if (terrain === "#") return `${name} holds nothing: a move onto rock is spent standing still.`;
  if (terms.length === 0 && forward && step > 0) return `${name} is 0: no move leads there.`;
  if (terms.length === 0) return `${name} ${step === 0 ? "starts at" : "is always"} ${value}.`;
  const amounts = terms.map((term) => chanceText(term.amount, asFractions));
  // Water and harbours keep what has reached them.
  const keeps = forward && terrain !== ".";
  const kept = chanceText(held, asFractions);
  if (isAsking) {
    return `${name} ${keeps ? `keeps its ${kept} and takes in more` : "comes"} from the outlined cells, which held ${amounts.join(", ")}.`;
  }
  const chances = terms.map(({ chance }) => amountText(chance, true));
  const isEven = terms.length > 1 && chances.every((chance) => chance === chances[0]);
  const sum = isEven
    ? `${chances[0]} × (${amounts.join(" + ")})`
    : amounts.map((text, index) => `${chances[index]} × ${text}`).join(" + ");
  const sign = equalsSign(
    [amount, ...terms.map((term) => term.amount), ...(keeps ? [held] : [])],
    asFractions,
  );
  return keeps
    ? `${name} keeps its ${kept} and takes in more: ${kept} + ${sum} ${sign} ${value}.`
    : `${name} is ${sum} ${sign} ${value}.`;
}

/** Whether the sea cells on show add up to less than the total: a long move can land far from the shore. */
function hidesSea({ forward, window, terrain, after, forwardDeath }: Page, shown: CellWindow): boolean {
  const onShow = after.filter((_, index) => {
    const { x, y } = cellAt(window, index);
    const [column, row] = [x - shown.left, y - shown.top];
    return terrain[index] === "~" && column >= 0 && row >= 0 && column < shown.width && row < shown.height;
  });
  const total = onShow.reduce((sum, { value }) => sum + value, 0);
  return forward && forwardDeath.value - total > 1e-9 * forwardDeath.value;
}

/** Says what is left out, and how to see it. */
export function describeScope(page: Page, shown: CellWindow, { hidesAnswer }: Reading): string {
  if (hidesAnswer) return "The later layers appear once you have guessed the answer.";
  const { problem, lastStep } = page;
  const { width, height } = dimensions(problem);
  const isPart =
    shown.left > 0 || shown.top > 0 || shown.left + shown.width < width || shown.top + shown.height < height;
  const part = isPart ? "Too large to draw whole: choose another cell to move along. " : "";
  const sea = hidesSea(page, shown) ? "Part of the sea’s total is in cells that are not drawn. " : "";
  return `${part}${sea}${lastStep < problem.steps ? `Only its first ${whole(lastStep)} layers are quick enough to show.` : ""}`;
}
