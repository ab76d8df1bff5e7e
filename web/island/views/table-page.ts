import type { Cell, IslandChance, TablePage } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { asksMean, type Question } from "../../ui/model/question.ts";
import { cellAt, indexOf, isSameCell } from "../model/shape.ts";
import { askedSide } from "./chance-text.ts";

/** Which layer of which table to fetch. */
interface Layer {
  forward: boolean;
  step: number;
  question: Question;
}

/**
 * Two consecutive layers of the table around the `chosen` cell. In a forward table, a cell holds the chance of
 * being there. In a backward table, it holds the chance that `question` asks for, starting from there.
 */
export interface Page extends TablePage {
  problem: IslandProblem;
  question: Question;
  forward: boolean;
}

export const IMPOSSIBLE: IslandChance = {
  value: 0,
  rest: 1,
  sure: true,
  exact: { numerator: 0n, denominator: 1n },
  exactRest: { numerator: 1n, denominator: 1n },
};

/** The chosen cell: its `amount` in this layer, and what it `held` in the layer before. */
export function chosenEntry({ window, terrain, before, after, chosen, problem, step, forward }: Page) {
  const index = indexOf(window, chosen);
  return {
    terrain: terrain.charAt(index),
    amount: after[index] ?? IMPOSSIBLE,
    // On the first step the walker leaves the start, even if that is a harbour.
    held: (forward && step === 1 && isSameCell(chosen, problem) ? undefined : before[index]) ?? IMPOSSIBLE,
  };
}

async function pageAround(
  ask: Ask,
  problem: IslandProblem,
  { forward, step, question }: Layer,
  chosen: Cell,
): Promise<Page> {
  const page = await ask("islandTable", [problem, { forward, step, ...chosen }, question.core]);
  // A forward cell is the chance of being there, whatever is asked.
  const shown = (chance: IslandChance) => (forward ? chance : askedSide(question, chance));
  return {
    ...page,
    problem,
    question,
    forward,
    before: page.before.map(shown),
    after: page.after.map(shown),
    terms: page.terms.map((term) => ({ ...term, amount: shown(term.amount) })),
  };
}

/** The land cell nearest the chosen one whose chance is neither 0 nor 1. */
function nearestUncertain({ window, terrain, after, chosen }: Page): Cell | undefined {
  const distance = ({ x, y }: Cell) => Math.hypot(x - chosen.x, y - chosen.y);
  return after
    .map((_, index) => cellAt(window, index))
    .filter((_, index) => terrain[index] === "." && after[index]?.sure === false)
    .sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * Fetches the page around the cell that the learner `picked`, or else around the start. If the start holds exactly
 * 0 or 1, its sum teaches nothing, so the nearest cell with another value is chosen instead.
 */
export async function fetchPage(
  ask: Ask,
  problem: IslandProblem,
  layer: Layer,
  picked: Cell | undefined,
): Promise<Page> {
  const page = await pageAround(ask, problem, layer, picked ?? { x: problem.x, y: problem.y });
  // A cell outside the table comes back as another one. It is ignored, as text that is no cell would be.
  if (picked && !isSameCell(picked, page.chosen)) return fetchPage(ask, problem, layer, undefined);
  const better =
    !picked &&
    (layer.forward || !asksMean(layer.question)) &&
    chosenEntry(page).amount.sure &&
    nearestUncertain(page);
  return better ? pageAround(ask, problem, layer, better) : page;
}
