import type { IslandChance } from "#core";
import { islandText } from "../../messages/index.ts";
import { asksMean } from "../../ui/model/question.ts";
import { amountText, bigCount, isExactly } from "../../ui/text/format.ts";
import { plainList } from "../../ui/text/numbers.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { isAboutDeath } from "../model/questions.ts";
import { terrainAt } from "../model/shape.ts";
import { cellName, terrainId } from "../model/words.ts";
import { askedSide, chanceText } from "./chance-text.ts";
import { describeEndings } from "./path-words.ts";
import { chosenEntry, countOf, type Page } from "./table-page.ts";

/** How the table's numbers are written, and which of them a quiz hides. */
export interface Display {
  asFractions: boolean;
  /** The chosen cell is waiting for a guess. */
  isAsking: boolean;
  /** The lab's own question is waiting for a guess. */
  hidesAnswer: boolean;
}

export function layerTitle({ forward, counts, question }: Page, steps: number): string {
  if (counts) return islandText.countsLayer({ steps });
  return forward
    ? islandText.forwardLayer({ steps })
    : islandText.backwardLayer({ ...question.terms, steps });
}

/** A cell's amount in a sentence. */
const entryText = ({ counts }: Page, amount: IslandChance, asFractions: boolean) =>
  counts ? bigCount(countOf(amount)) : chanceText(amount, asFractions);

function describeCountsLayer(
  { step, fallenPaths, rescuedPaths, landPaths }: Page,
  isHidden: boolean,
): string {
  if (step === 0) return islandText.countsStart();
  if (isHidden) return islandText.countsRule();
  const endings = describeEndings({ step, exits: fallenPaths, rescued: rescuedPaths, inside: landPaths });
  return sentences(endings, islandText.countsAreNoChances());
}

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
  if (page.counts) return describeCountsLayer(page, hidesAnswer || isAsking);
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
  if (isAboutDeath(question) && page.death.sure && page.death.value === 0)
    return sentences(islandText.forwardRule(), islandText.seaNotReached({ steps: step }));
  return islandText.forwardTotal({
    ...totals,
    held: text(page.earlierDeath),
    added: text(page.addedDeath),
    sea: text(page.death),
  });
}

/** The sum of each move's chance × its cell: "1/4 × (a + b)" if the chances are equal, else "3/4 × a + 1/4 × b". */
function weightedSum({ terms, counts }: Page, amounts: string[]): string {
  const chances = terms.map(({ chance }) => amountText(chance, true));
  if (counts)
    return amounts
      .map((text, index) => (chances[index] === "1" ? text : `${chances[index]} × ${text}`))
      .join(" + ");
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
  const value = entryText(page, amount, asFractions);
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
  const amounts = sources.map((source) => entryText(page, source, asFractions));
  // Water and harbours are absorbing: a walker who gets there stays, so the cell keeps what it held.
  const isAbsorbing = forward && terrain !== ".";
  const kept = entryText(page, held, asFractions);
  if (isAsking) {
    const values = { ...place, kept, list: plainList(amounts) };
    return isAbsorbing ? islandText.absorbingCellSources(values) : islandText.cellSources(values);
  }
  const countSign = value.includes("×") ? "≈" : "=";
  const sign = page.counts
    ? countSign
    : equalsSign([amount, ...sources, ...(isAbsorbing ? [held] : [])], asFractions);
  const thisStep = !forward && asksMean(page.question) ? "1 + " : "";
  const equation = `${thisStep}${weightedSum(page, amounts)} ${sign} ${value}`;
  return isAbsorbing
    ? islandText.absorbingCellEquation({ ...place, kept, equation: `${kept} + ${equation}` })
    : islandText.cellEquation({ ...place, equation });
}

/** Whether the page's sea cells add up to less than the total: a long move can land far from the shore. */
function hidesSea({ forward, counts, fallenPaths, terrain, after, death }: Page): boolean {
  const total = after.reduce((sum, { value }, index) => sum + (terrain[index] === "~" ? value : 0), 0);
  const inSea = counts ? Number(fallenPaths) : death.value;
  return forward && inSea - total > 1e-9 * inSea;
}

/** Says which layers and how much of the sea are left out. */
export function describeScope(page: Page, { hidesAnswer }: Display): string {
  if (hidesAnswer) return islandText.layersHidden();
  const { problem, lastStep } = page;
  return sentences(
    !page.forward && terrainAt(problem, problem) === "*" && islandText.startIsHarbour(),
    hidesSea(page) && islandText.seaCropped(),
    lastStep < problem.steps && islandText.layersCut({ layers: lastStep }),
  );
}
