import type { CellWindow, IslandChance } from "#core";
import { islandText } from "../../messages/index.ts";
import { asksMean } from "../../ui/model/question.ts";
import { amountText, isExactly } from "../../ui/text/format.ts";
import { plainList } from "../../ui/text/numbers.ts";
import { cellAt, dimensions, terrainAt } from "../model/shape.ts";
import { cellName, sentences, terrainId } from "../model/words.ts";
import { askedSide, chanceText } from "./chance-text.ts";
import { chosenEntry, type Page } from "./table-page.ts";

/** How the table's numbers are written, and which of them a quiz hides. */
export interface Display {
  asFractions: boolean;
  /** The chosen cell is waiting for a guess. */
  isAsking: boolean;
  /** The lab's own question is waiting for a guess. */
  hidesAnswer: boolean;
}

export const layerTitle = ({ forward, question }: Page, steps: number): string =>
  forward ? islandText.forwardLayer({ steps }) : islandText.backwardLayer({ ...question.terms, steps });

/** "=" if none of `chances` is rounded when it is written out, and "≈" otherwise. */
const equalsSign = (chances: IslandChance[], asFractions: boolean) =>
  chances.every(
    (chance) =>
      (chance.sure && chance.value <= 1) || isExactly(chanceText(chance, asFractions), chance.exact),
  )
    ? "="
    : "≈";

/** The caption: what the layer on show says about the answer or, during a quiz, only how it is made. */
export function describeLayer(page: Page, { asFractions, isAsking, hidesAnswer }: Display): string {
  const { question, step, forward } = page;
  const { terms } = question;
  if (step === 0) return forward ? islandText.forwardStart() : islandText.backwardStart(terms);
  if (hidesAnswer || isAsking) return forward ? islandText.forwardRule() : islandText.backwardRule(terms);
  const text = (chance: IslandChance) => chanceText(chance, asFractions);
  const totals = {
    ...terms,
    steps: step,
    forward: text(askedSide(question, page.forwardAnswer)),
    backward: text(askedSide(question, page.backwardAnswer)),
  };
  if (!forward) return islandText.backwardTotal(totals);
  return islandText.forwardTotal({
    ...totals,
    held: text(page.earlierDeath),
    added: text(page.addedDeath),
    sea: text(page.death),
  });
}

/** The sum of each move's chance × its cell: "1/4 × (a + b)" if the chances are equal, else "3/4 × a + 1/4 × b". */
function weightedSum({ terms }: Page, amounts: string[]): string {
  const chances = terms.map(({ chance }) => amountText(chance, true));
  const areEqual = terms.length > 1 && chances.every((chance) => chance === chances[0]);
  return areEqual
    ? `${chances[0]} × (${amounts.join(" + ")})`
    : amounts.map((text, index) => `${chances[index]} × ${text}`).join(" + ");
}

/** How the chosen cell is worked out from the layer before. */
export function derivation(page: Page, { asFractions, isAsking }: Display): string {
  const { terrain, amount, held } = chosenEntry(page);
  const { terms, forward, step } = page;
  const place = { cell: cellName(page.chosen), terrain: terrainId(terrain) };
  const value = chanceText(amount, asFractions);
  if (terrain === "#") return islandText.rockCell({ ...place, rule: page.problem.blocked ?? "stay" });
  if (terms.length === 0) {
    if (step === 0) return islandText.initialCell({ ...place, value });
    if (forward && amount.value === 0) return islandText.unreachedCell(place);
    const isConstant = !forward && page.question.core.ask !== "exactly";
    return isConstant
      ? islandText.constantCell({ ...place, value })
      : islandText.plainCell({ ...place, value });
  }

  const sources = terms.map((term) => term.amount);
  const amounts = sources.map((source) => chanceText(source, asFractions));
  // Water and harbours are absorbing: a walker who gets there stays, so the cell keeps what it held.
  const isAbsorbing = forward && terrain !== ".";
  const kept = chanceText(held, asFractions);
  if (isAsking) {
    const values = { ...place, kept, list: plainList(amounts) };
    return isAbsorbing ? islandText.absorbingCellSources(values) : islandText.cellSources(values);
  }
  const sign = equalsSign([amount, ...sources, ...(isAbsorbing ? [held] : [])], asFractions);
  const thisStep = !forward && asksMean(page.question) ? "1 + " : "";
  const equation = `${thisStep}${weightedSum(page, amounts)} ${sign} ${value}`;
  return isAbsorbing
    ? islandText.absorbingCellEquation({ ...place, kept, equation: `${kept} + ${equation}` })
    : islandText.cellEquation({ ...place, equation });
}

/** Whether the sea cells on show add up to less than the total: a long move can land far from the shore. */
function hidesSea({ forward, window, terrain, after, death }: Page, shown: CellWindow): boolean {
  const onShow = after.filter((_, index) => {
    const { x, y } = cellAt(window, index);
    const [column, row] = [x - shown.left, y - shown.top];
    return terrain[index] === "~" && column >= 0 && row >= 0 && column < shown.width && row < shown.height;
  });
  const total = onShow.reduce((sum, { value }) => sum + value, 0);
  return forward && death.value - total > 1e-9 * death.value;
}

/** Says which cells and layers are left out, and how to see them. */
export function describeScope(page: Page, shown: CellWindow, { hidesAnswer }: Display): string {
  if (hidesAnswer) return islandText.layersHidden();
  const { problem, lastStep } = page;
  const { width, height } = dimensions(problem);
  const isPart =
    shown.left > 0 || shown.top > 0 || shown.left + shown.width < width || shown.top + shown.height < height;
  return sentences(
    isPart && islandText.tableCropped(),
    !page.forward && terrainAt(problem, problem) === "*" && islandText.startIsHarbour(),
    hidesSea(page, shown) && islandText.seaCropped(),
    lastStep < problem.steps && islandText.layersCut({ layers: lastStep }),
  );
}
