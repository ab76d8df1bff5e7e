import type { Amount, Cell, TablePage } from "#core";
import type { Ask } from "../../solver/client.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { unrounded } from "../../ui/text/format.ts";
import { cellAt, indexOf, terrainAt } from "../model/shape.ts";

interface Layer {
  forward: boolean;
  step: number;
}

export interface Page extends TablePage {
  problem: IslandProblem;
  forward: boolean;
  chosen: Cell;
}

export function chosenEntry({ window, terrain, after, chosen }: Page): { terrain: string; amount: Amount } {
  const index = indexOf(window, chosen);
  return { terrain: terrain.charAt(index), amount: after[index] ?? { value: 0, exact: undefined } };
}

async function pageAround(ask: Ask, problem: IslandProblem, layer: Layer, chosen: Cell): Promise<Page> {
  const page = await ask("islandTable", [problem, { ...layer, ...chosen }]);
  const unroundedLayer = (amounts: Amount[]) =>
    amounts.map((amount, index) => unrounded(amount, page.terrain[index] === "~"));
  return {
    ...page,
    problem,
    chosen,
    forward: layer.forward,
    before: unroundedLayer(page.before),
    after: unroundedLayer(page.after),
    terms: page.terms.map((term) => ({
      ...term,
      amount: unrounded(term.amount, terrainAt(problem, term) === "~"),
    })),
    forwardDeath: unrounded(page.forwardDeath),
    backwardDeath: unrounded(page.backwardDeath),
  };
}

function nearestNonZero({ window, terrain, after, chosen }: Page): Cell | undefined {
  const distance = ({ x, y }: Cell) => Math.hypot(x - chosen.x, y - chosen.y);
  return after
    .map((_, index) => cellAt(window, index))
    .filter((_, index) => terrain[index] === "." && after[index]?.value)
    .sort((one, other) => distance(one) - distance(other))[0];
}

/** Until the learner has `picked` a cell, shows the start or, since a sum of zeros teaches nothing, a cell near it. */
export async function fetchPage(
  ask: Ask,
  problem: IslandProblem,
  layer: Layer,
  picked: Cell | undefined,
): Promise<Page> {
  const page = await pageAround(ask, problem, layer, picked ?? { x: problem.x, y: problem.y });
  const better = !picked && chosenEntry(page).amount.value === 0 && nearestNonZero(page);
  return better ? pageAround(ask, problem, layer, better) : page;
}
