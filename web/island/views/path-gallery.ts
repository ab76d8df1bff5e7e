import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Cell, CellWindow } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import type { Size } from "../../ui/geometry.ts";
import { polyline, textWidth } from "../../ui/parts/chart.ts";
import { fractionText, percentTick, roundedPercent, shortWhole } from "../../ui/text/format.ts";
import { periodsOf, sceneryAt } from "../model/edges.ts";
import { cellAt, dimensions, isSameCell } from "../model/shape.ts";
import { terrainId } from "../model/words.ts";
import { lookOf, type Path, type Story } from "./path-story.ts";
import { shiftBetween } from "./walkers.ts";

// In pixels.
const SMALLEST_TILE = 24;
const LARGEST_TILE = 220;
const LINE_HEIGHT = 14;
/** A map with more cells across than this is drawn without its terrain. */
const WIDEST_TERRAIN = 40;

const cellsOf = ({ route }: Path): Cell[] =>
  Array.from({ length: route.length / 2 }, (_, step) => ({
    x: route[2 * step] ?? 0,
    y: route[2 * step + 1] ?? 0,
  }));

/** The square of cells that every tile shows: all the routes, and the shore of a small island. */
function windowOf(problem: IslandProblem, paths: Path[]): CellWindow {
  const { width, height } = dimensions(problem);
  const shore =
    Math.max(width, height) <= 7
      ? [
          { x: -1, y: -1 },
          { x: width, y: height },
        ]
      : [];
  const cells = [...paths.flatMap(cellsOf), ...shore];
  const span = (axis: "x" | "y") => {
    const all = cells.map((cell) => cell[axis]);
    return [Math.min(...all), Math.max(...all) + 1] as const;
  };
  const [[left, right], [top, bottom]] = [span("x"), span("y")];
  const side = Math.max(right - left, bottom - top, 3);
  return {
    left: Math.floor((left + right - side) / 2),
    top: Math.floor((top + bottom - side) / 2),
    width: side,
    height: side,
  };
}

/** One outline for each kind of ground, measured in cells from the window's corner. */
function terrainOf(problem: IslandProblem, window: CellWindow) {
  if (window.width > WIDEST_TERRAIN) return [];
  const outlines = new Map<string, string>();
  for (let index = 0; index < window.width * window.height; index++) {
    const cell = cellAt(window, index);
    const terrain = terrainId(sceneryAt(problem, cell));
    const square = `M${cell.x - window.left + 0.04},${cell.y - window.top + 0.04}h.92v.92h-.92z`;
    if (terrain !== "water") outlines.set(terrain, (outlines.get(terrain) ?? "") + square);
  }
  return [...outlines];
}

/** The largest tiles of which `count` fit in `room`, with `lines` of text under each. */
function tilesFor(count: number, { width, height }: Size, lines: number) {
  const options = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return {
      columns,
      rows,
      lines,
      side: Math.min(width / columns, height / rows - lines * LINE_HEIGHT, LARGEST_TILE),
    };
  });
  return options.reduce((best, option) => (option.side > best.side ? option : best));
}

/** What is written under a tile: how many paths it stands for or, once the paths are weighed, its chance. */
function labelsOf(path: Path, { tree, chapter }: Story, width: number): string[] {
  const fraction = path.chance.exact && fractionText(path.chance.exact);
  const rounded =
    path.chance.value < 1e-3
      ? percentTick(Number(path.chance.value.toPrecision(1)))
      : roundedPercent(path.chance.value, 2);
  const chance = fraction && (path.chance.sure || textWidth(fraction) <= width + 8) ? fraction : rounded;
  if (!tree.grouped) return chapter === "weighed" ? [chance] : [];
  const count = shortWhole(path.count, 4);
  return [chapter === "weighed" ? chance : `×${count}`, islandText.stepLabel({ step: path.step })];
}

/** Each path on a small map of its own. A group of paths is shown by one of them. */
export function renderGallery(story: Story, room: Size) {
  const { tree, question, chosen } = story;
  const fitting = Math.floor(room.width / SMALLEST_TILE) * Math.floor(room.height / SMALLEST_TILE);
  if (fitting < 1) return nothing;
  const stride = Math.ceil(story.paths.length / fitting);
  const paths = story.paths.filter((_, place) => place % stride === 0);
  const labelled = (tree.grouped ? [2, 1] : [Number(story.chapter !== "paths")]).map((lines) =>
    tilesFor(paths.length, room, lines),
  );
  const { columns, rows, side, lines } =
    labelled.find(({ side, lines }) => side >= (lines > 1 ? 52 : 32)) ?? tilesFor(paths.length, room, 0);
  const pitch = side + lines * LINE_HEIGHT;
  const window = windowOf(tree.problem, paths);
  const terrain = terrainOf(tree.problem, window);
  const periods = periodsOf(tree.problem);
  const inset = Math.min(side / 20, 4);
  const scale = (side - 2 * inset) / window.width;

  function renderRoute(path: Path) {
    const cells = cellsOf(path);
    // Each return to a cell is drawn a little further to one side, so that a path that doubles back still shows.
    const place = ({ x, y }: Cell, step: number) => {
      const returns = cells.slice(0, step).filter((earlier) => isSameCell(earlier, { x, y })).length;
      const aside = 0.5 + 0.45 * (1 - 0.5 ** returns);
      return { x: x - window.left + aside, y: y - window.top + aside };
    };
    const wraps = (from: Cell, to: Cell) =>
      from.x + shiftBetween(from.x, to.x, periods[0]) !== to.x ||
      from.y + shiftBetween(from.y, to.y, periods[1]) !== to.y;
    const points = cells.flatMap((cell, step) => [
      ...(wraps(cells[step - 1] ?? cell, cell) ? [undefined] : []),
      place(cell, step),
    ]);
    const end = points.at(-1);
    const thickness = Math.min(Math.max(side / 26, 1.4), 3.5) / scale;
    return svg`<path class="route" stroke-width=${thickness} d=${polyline(points)}/><circle class="route-end" cx=${end?.x} cy=${end?.y} r=${1.5 * thickness}/>`;
  }

  function renderTile(path: Path, place: number) {
    const left = (room.width - columns * side) / 2 + (place % columns) * side;
    const top = (room.height - rows * pitch) / 2 + Math.floor(place / columns) * pitch;
    const labels = labelsOf(path, story, side)
      .slice(0, lines)
      .map((text) => (textWidth(text) <= side + 8 ? text : ""));
    return svg`<g class="tile ${lookOf(path, question)} ${path.index === chosen ? "chosen" : ""}" .style=${`transform: translate(${left}px, ${top}px)`} @click=${() => story.choose(path.index)}>
      <g class="tile-map" .style=${`transform: translate(${inset}px, ${inset}px) scale(${scale})`}>
        <rect class="tile-sea" width=${window.width} height=${window.width} rx=${window.width / 12} stroke-width=${(path.index === chosen ? 3 : 1.5) / scale}/>
        ${terrain.map(([name, outline]) => svg`<path class="ground ${name}" d=${outline}/>`)}${renderRoute(path)}
      </g>
      ${labels.map((text, line) => svg`<text class="middle" font-size="11" x=${side / 2} y=${side + (line + 0.7) * LINE_HEIGHT}>${text}</text>`)}
    </g>`;
  }

  return repeat(paths, ({ index }) => index, renderTile);
}
