import type { Cell, IslandChance, TablePage } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { asksMean, type Question } from "../../ui/model/question.ts";
import { cellAt, indexOf, isSameCell } from "../model/shape.ts";
import { askedSide } from "./chance-text.ts";

/** The chance of being on each cell, the asked chance starting from each cell, or the number of paths to each cell. */
export const DIRECTIONS = ["forward", "backward", "counts"] as const;

/** Which layer of which table to fetch. */
interface Layer {
  direction: (typeof DIRECTIONS)[number];
  step: number;
  question: Question;
}

/** Two consecutive layers of the table around the `chosen` cell. A table of `counts` goes `forward` too. */
export interface Page extends TablePage {
  problem: IslandProblem;
  question: Question;
  forward: boolean;
  counts: boolean;
}

/** A table opens between these layers. In earlier ones no cell is a sum of interesting terms. */
const OPENING_STEPS = { least: 2, most: 8 };

export const IMPOSSIBLE: IslandChance = {
  value: 0,
  rest: 1,
  sure: true,
  exact: { numerator: 0n, denominator: 1n },
  exactRest: { numerator: 1n, denominator: 1n },
};

/** The number that a cell holds in a table of counts. */
export const countOf = ({ exact }: IslandChance): bigint => exact?.numerator ?? 0n;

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
  { direction, step, question }: Layer,
  chosen: Cell,
): Promise<Page> {
  const [forward, counts] = [direction !== "backward", direction === "counts"];
  const page = await ask("islandTable", [problem, { forward, counts, step, ...chosen }, question.core]);
  function shown(amount: IslandChance): IslandChance {
    if (counts) return { ...amount, value: Number(countOf(amount)) };
    // A forward cell is the chance of being there, whatever is asked.
    return forward ? amount : askedSide(question, amount);
  }
  return {
    ...page,
    problem,
    question,
    forward,
    counts,
    before: page.before.map(shown),
    after: page.after.map(shown),
    terms: page.terms.map((term) => ({ ...term, amount: shown(term.amount), share: shown(term.share) })),
  };
}

/** Whether a cell's sum teaches anything: its chance is neither 0 nor 1, or some path leads to it. */
const isTelling = ({ counts }: Page, { sure, value }: IslandChance) => (counts ? value > 0 : !sure);

function nearestTelling(page: Page): Cell | undefined {
  const { window, terrain, after, chosen } = page;
  const distance = ({ x, y }: Cell) => Math.hypot(x - chosen.x, y - chosen.y);
  return after
    .map((_, index) => cellAt(window, index))
    .filter((_, index) => terrain[index] === "." && isTelling(page, after[index] ?? IMPOSSIBLE))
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
  const holdsMeans = !page.forward && asksMean(layer.question);
  const better = !picked && !holdsMeans && !isTelling(page, chosenEntry(page).amount) && nearestTelling(page);
  return better ? pageAround(ask, problem, layer, better) : page;
}

/** The first layer in which the answer has begun to move, so that the table does not open on "the total is 0". */
export async function openingStep(ask: Ask, problem: IslandProblem, { core }: Question): Promise<number> {
  const early = { ...problem, steps: Math.min(problem.steps, OPENING_STEPS.most) };
  const { steps, asked } = await ask("islandCurve", [early, core]);
  return Math.max(OPENING_STEPS.least, steps[asked.findIndex(({ sure }) => !sure)] ?? 0);
}
