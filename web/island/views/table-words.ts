import type { CellWindow } from "#core";
import { amountText, counted, whole } from "../../ui/text/format.ts";
import { dimensions } from "../model/shape.ts";
import { cellName, TERRAIN_NAMES } from "../model/words.ts";
import { chosenEntry, type Page } from "./table-page.ts";

/** How the learner is reading the table. */
export interface Reading {
  asFractions: boolean;
  /** The chosen cell is waiting for a guess. */
  isAsking: boolean;
  hidesAnswer: boolean;
}

export const layerTitle = ({ forward }: Page, step: number): string =>
  forward ? `After ${counted(step, "step")}` : `Risk with ${counted(step, "step")} left`;

export function describeLayer(page: Page, { asFractions, isAsking, hidesAnswer }: Reading): string {
  if (page.step === 0) {
    return page.forward
      ? "Before any step the walker is certainly on the start, so that cell is 1."
      : "With no steps left, land is safe (0) and water is death (1).";
  }
  if (hidesAnswer || isAsking) {
    return page.forward
      ? "Each cell gathers its share of what the cells that lead to it held a step ago."
      : "Each cell averages the risks of where its moves land, with one step fewer left.";
  }
  const steps = counted(page.step, "step");
  const [forward, backward] = [page.forwardDeath, page.backwardDeath].map((amount) =>
    amountText(amount, asFractions),
  );
  return page.forward
    ? `After ${steps} the total drained into the sea is ${forward}, and the backward table agrees: its start reads ${backward}.`
    : `With ${steps} left our start reads ${backward}, and the forward table agrees: its total in the sea is ${forward}.`;
}

/** How the chosen cell comes from the layer before. */
export function derivation(page: Page, { asFractions, isAsking }: Reading): string {
  const { terrain, amount } = chosenEntry(page);
  const { terms, forward, step } = page;
  const name = `${terrain === "." ? "Cell" : `The ${TERRAIN_NAMES[terrain]} at`} ${cellName(page.chosen)}`;
  const value = amountText(amount, asFractions);
  if (terrain === "#") return `${name} holds nothing: a move onto rock is spent standing still.`;
  if (terms.length === 0 && forward && step > 0) return `${name} is 0: no move leads there.`;
  if (terms.length === 0) return `${name} ${step === 0 ? "starts at" : "is always"} ${value}.`;
  const amounts = terms.map((term) => amountText(term.amount, asFractions));
  if (isAsking) return `${name} comes from the outlined cells, which held ${amounts.join(", ")}.`;
  const chances = terms.map(({ chance }) => amountText(chance, true));
  const isEven = terms.length > 1 && chances.every((chance) => chance === chances[0]);
  const sum = isEven
    ? `${chances[0]} × (${amounts.join(" + ")})`
    : amounts.map((text, index) => `${chances[index]} × ${text}`).join(" + ");
  return `${name} ${forward && terrain !== "." ? "takes in" : "is"} ${sum} = ${value}.`;
}

/** Says what is left out, and how to see it. */
export function describeScope(
  { problem, lastStep }: Page,
  shown: CellWindow,
  { hidesAnswer }: Reading,
): string {
  if (hidesAnswer) return "The later layers appear once you have guessed the answer.";
  const { width, height } = dimensions(problem);
  const isPart =
    shown.left > 0 || shown.top > 0 || shown.left + shown.width < width || shown.top + shown.height < height;
  const part = isPart ? "Too large to draw whole: choose another cell to move along. " : "";
  return `${part}${lastStep < problem.steps ? `Only its first ${whole(lastStep)} layers are quick enough to show.` : ""}`;
}
