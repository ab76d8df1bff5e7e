import { nothing, svg } from "lit";
import type { Branch, Cell, PathTree } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import type { Box } from "../../ui/geometry.ts";
import type { Question } from "../../ui/model/question.ts";
import { dimensions, terrainAt } from "../model/shape.ts";
import { ARROWS, TERRAIN_NAMES } from "../model/words.ts";

export interface Band {
  branch: Branch;
  index: number;
  /** As shares of the whole height. */
  top: number;
  width: number;
}

/** Stacks each branch inside its parent, as wide as `widthOf` says. */
export function stackBands({ branches }: PathTree, widthOf: (branch: Branch) => number): Band[] {
  const filled: number[] = [];
  return branches.map((branch, index) => {
    const top = filled[branch.parent] ?? 0;
    filled[index] = top;
    if (branch.parent >= 0) filled[branch.parent] = top + widthOf(branch);
    return { branch, index, top, width: widthOf(branch) };
  });
}

export const isFinished = (tree: PathTree, { ground, step }: Branch): boolean =>
  ground !== "." || step === tree.step;

/** The branches from the start to `index`. */
export function lineage(tree: PathTree, index: number): Branch[] {
  const branch = tree.branches[index];
  return branch ? [...lineage(tree, branch.parent), branch] : [];
}

const arrowOf = ({ move }: Branch) => ARROWS.charAt(3 * Math.sign(move.y) + Math.sign(move.x) + 4);

const TOTAL_WIDTH = 14;
const WIDEST_ROUTE = 25;

/** The paths as a tree read from left to right, a column a step. One that has ended runs on to the edge. */
export function renderBands(
  tree: PathTree,
  bands: Band[],
  box: Box,
  question: Question,
  chosen: number | undefined,
  choose: (index: number) => void,
) {
  const span = box.width - TOTAL_WIDTH - 6;
  const column = span / Math.max(tree.step, 1);
  const onPath = chosen === undefined ? [] : lineage(tree, chosen);
  const shown = bands.filter(({ branch, width }) => width > 0 && (branch.step > 0 || tree.step === 0));
  const placeOf = ({ branch, top, width }: Band) => {
    const x = box.left + Math.max(branch.step - 1, 0) * column;
    return {
      x,
      y: box.top + top * box.height,
      width: isFinished(tree, branch) ? box.left + span - x : column,
      height: width * box.height,
    };
  };
  const renderBand = (band: Band) => {
    const { x, y, width, height } = placeOf(band);
    const { branch, index } = band;
    const label = tree.grouped
      ? ""
      : `${arrowOf(branch)}${branch.ground === "~" && width > 60 ? " falls in" : ""}`;
    return svg`<rect class="branch ${TERRAIN_NAMES[branch.ground]} ${height < 3 ? "thin" : ""}" x=${x} y=${y} width=${width} height=${height} @click=${() => choose(index)}/>
      ${height >= 11 && label && column > 14 ? svg`<text class="move ${TERRAIN_NAMES[branch.ground]}" x=${x + 5} y=${y + height / 2 + 4}>${label}</text>` : nothing}`;
  };
  const outline = (band: Band) => {
    const { x, y, width, height } = placeOf(band);
    return svg`<rect class="picked" x=${x} y=${y} width=${width} height=${Math.max(height, 1)}/>`;
  };
  const fallen = bands.reduce((sum, { branch, width }) => sum + (branch.ground === "~" ? width : 0), 0);
  const totalLeft = box.left + box.width - TOTAL_WIDTH;
  // The bar of totals begins with what is asked about.
  const fallenTop = box.top + (question.isOpposite ? box.height - fallen * box.height : 0);
  return svg`${shown.map(renderBand)}
    ${shown.filter(({ branch, index }) => (tree.grouped ? index === chosen : onPath.includes(branch))).map(outline)}
    <rect class="branch land" x=${totalLeft} y=${box.top} width=${TOTAL_WIDTH} height=${box.height}/>
    <rect class="branch water" x=${totalLeft} y=${fallenTop} width=${TOTAL_WIDTH} height=${fallen * box.height}/>
    <text x=${box.left} y=${box.top + box.height + 14}>step ${Math.min(1, tree.step)}</text>
    ${tree.step > 1 ? svg`<text class="end" x=${box.left + span} y=${box.top + box.height + 14}>step ${tree.step}</text>` : nothing}`;
}

/** One path drawn on a small map of the cells around it. */
export function renderRoute(problem: IslandProblem, route: Branch[], box: Box) {
  const { width, height } = dimensions(problem);
  const cells = [
    ...route.map(({ cell }) => cell),
    { x: Math.max(problem.x - 3, -1), y: Math.max(problem.y - 3, -1) },
    { x: Math.min(problem.x + 3, width), y: Math.min(problem.y + 3, height) },
  ];
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const across = Math.max(Math.max(...xs) - left, Math.max(...ys) - top) + 1;
  if (across > WIDEST_ROUTE) return nothing;
  const side = box.width / across;
  const place = ({ x, y }: Cell, offset: number) => [
    box.left + (x - left + offset) * side,
    box.top + (y - top + offset) * side,
  ];
  const squares = Array.from({ length: across * across }, (_, index) => {
    const cell = { x: left + (index % across), y: top + Math.floor(index / across) };
    const [x, y] = place(cell, 0);
    const terrain = terrainAt(problem, cell);
    return terrain === "~"
      ? nothing
      : svg`<rect class="branch ${TERRAIN_NAMES[terrain]}" x=${x} y=${y} width=${side} height=${side}/>`;
  });
  const [x, y] = place(problem, 0.5);
  // Each step is drawn a little to one side, so that one that doubles back still shows.
  const points = route.map(({ cell, step }) => place(cell, 0.5 + Math.min(step, 4) * 0.08).join());
  return svg`<rect class="inset-sea" x=${box.left} y=${box.top} width=${box.width} height=${box.width} rx="8"/>${squares}
    <polyline class="route" points=${points.join(" ")}/><circle class="route-start" cx=${x} cy=${y} r="4"/>
    <text class="middle" x=${box.left + box.width / 2} y=${box.top + box.width + 16}>${route.length > 1 ? "the chosen path" : "the start"}</text>`;
}
