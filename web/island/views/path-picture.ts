import { nothing, svg } from "lit";
import type { Branch, Cell, PathTree } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import type { Box } from "../../ui/geometry.ts";
import { asksMean, type Question } from "../../ui/model/question.ts";
import { sceneryAt } from "../model/edges.ts";
import { isAboutDeath } from "../model/questions.ts";
import { dimensions } from "../model/shape.ts";
import { arrowOf, terrainId } from "../model/words.ts";

/** Where a branch is drawn. `top` and `share` are fractions of the picture's height. */
export interface Band {
  branch: Branch;
  index: number;
  top: number;
  share: number;
}

/** Lays the tree out as an icicle diagram: a branch's children are stacked beside it, and divide up its height. */
export function stackBands({ branches }: PathTree, shareOf: (branch: Branch) => number): Band[] {
  // For each branch, where its next child goes. A parent always comes before its children.
  const nextTop: number[] = [];
  return branches.map((branch, index) => {
    const top = nextTop[branch.parent] ?? 0;
    nextTop[index] = top;
    if (branch.parent >= 0) nextTop[branch.parent] = top + shareOf(branch);
    return { branch, index, top, share: shareOf(branch) };
  });
}

/** Whether a branch is a leaf: its walker has left the land, or has taken the last step. */
export const isFinished = (tree: PathTree, { ground, step }: Branch): boolean =>
  ground !== "." || step === tree.step;

/** The branches from the start to `index`. */
export function pathTo(tree: PathTree, index: number): Branch[] {
  const branch = tree.branches[index];
  return branch ? [...pathTo(tree, branch.parent), branch] : [];
}

/** The width in pixels of the bar at the right, which adds up the paths that are asked about. */
const TOTAL_BAR_WIDTH = 14;
/** A path that spans more cells than this is too large for the small map. */
const WIDEST_ROUTE = 25;

/** Draws the tree from left to right, with a column for each step. A path that ends early stretches to the right edge. */
export function renderBands(
  tree: PathTree,
  bands: Band[],
  box: Box,
  question: Question,
  chosen: number | undefined,
  choose: (index: number) => void,
) {
  const span = box.width - TOTAL_BAR_WIDTH - 6;
  const column = span / Math.max(tree.step, 1);
  const onPath = chosen === undefined ? [] : pathTo(tree, chosen);
  const shown = bands.filter(({ branch, share }) => share > 0 && (branch.step > 0 || tree.step === 0));
  const placeOf = ({ branch, top, share }: Band) => {
    const x = box.left + Math.max(branch.step - 1, 0) * column;
    return {
      x,
      y: box.top + top * box.height,
      width: isFinished(tree, branch) ? box.left + span - x : column,
      height: share * box.height,
    };
  };
  // Blue already marks the paths that fall in. Any other event gets a colour of its own.
  const eventClass = isAboutDeath(question) ? "water" : "asked";
  const lookOf = ({ isAsked, ground }: Branch) => (isAsked ? eventClass : terrainId(ground));
  const renderBand = (band: Band) => {
    const { x, y, width, height } = placeOf(band);
    const { branch, index } = band;
    const arrow = arrowOf(branch.move);
    const label = branch.ground === "~" && width > 60 ? islandText.moveFallsIn({ arrow }) : arrow;
    const hasLabel = !tree.grouped && height >= 11 && column > 14;
    return svg`<rect class="branch ${lookOf(branch)} ${height < 3 ? "thin" : ""}" x=${x} y=${y} width=${width} height=${height} @click=${() => choose(index)}/>
      ${hasLabel ? svg`<text class="move ${lookOf(branch)}" x=${x + 5} y=${y + height / 2 + 4}>${label}</text>` : nothing}`;
  };
  const outline = (band: Band) => {
    const { x, y, width, height } = placeOf(band);
    return svg`<rect class="picked" x=${x} y=${y} width=${width} height=${Math.max(height, 1)}/>`;
  };
  const asked = bands.reduce((sum, { branch, share }) => sum + (branch.isAsked ? share : 0), 0);

  const totalLeft = box.left + box.width - TOTAL_BAR_WIDTH;
  // The asked event is at the top of the bar, so for survival the water goes to the bottom.
  const askedTop = box.top + (question.isOpposite ? box.height - asked * box.height : 0);
  return svg`${shown.map(renderBand)}
    ${shown.filter(({ branch, index }) => (tree.grouped ? index === chosen : onPath.includes(branch))).map(outline)}
    ${
      asksMean(question)
        ? nothing
        : svg`<rect class="branch land" x=${totalLeft} y=${box.top} width=${TOTAL_BAR_WIDTH} height=${box.height}/>
    <rect class="branch ${eventClass}" x=${totalLeft} y=${askedTop} width=${TOTAL_BAR_WIDTH} height=${asked * box.height}/>`
    }
    <text x=${box.left} y=${box.top + box.height + 14}>${islandText.stepLabel({ step: Math.min(1, tree.step) })}</text>
    ${tree.step > 1 ? svg`<text class="end" x=${box.left + span} y=${box.top + box.height + 14}>${islandText.stepLabel({ step: tree.step })}</text>` : nothing}`;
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
    const terrain = sceneryAt(problem, cell);
    return terrain === "~"
      ? nothing
      : svg`<rect class="branch ${terrainId(terrain)}" x=${x} y=${y} width=${side} height=${side}/>`;
  });
  const [x, y] = place(problem, 0.5);
  // Each step is drawn a little to one side, so that one that doubles back still shows.
  const points = route.map(({ cell, step }) => place(cell, 0.5 + Math.min(step, 4) * 0.08).join());
  return svg`<rect class="inset-sea" x=${box.left} y=${box.top} width=${box.width} height=${box.width} rx="8"/>${squares}
    <polyline class="route" points=${points.join(" ")}/><circle class="route-start" cx=${x} cy=${y} r="4"/>
    <text class="middle" x=${box.left + box.width / 2} y=${box.top + box.width + 16}>${route.length > 1 ? islandText.routeLabel() : islandText.startLabel()}</text>`;
}
