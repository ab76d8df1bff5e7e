import { gridCells } from "virtual:limits";
import type { Cell } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { attempt, readWhole } from "../../ui/text/numbers.ts";
import { NO_SHAPE } from "./names.ts";
import { readShape, usualStart } from "./problem.ts";
import { canStartOn, dimensions, rowsOf, terrainAt } from "./shape.ts";

/** The settings that painting and resizing change. */
const EDITED = [...Object.keys(NO_SHAPE), "x", "y"];

const editedPart = (settings: Settings): Settings =>
  Object.fromEntries(EDITED.map((name) => [name, settings[name]]));
const isSame = (one: Settings, other: Settings) => EDITED.every((name) => one[name] === other[name]);

/** The cells on the way from one cell to another, so that a quick stroke leaves no gaps. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const count = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: count + 1 }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * index) / count),
    y: Math.round(from.y + ((to.y - from.y) * index) / count),
  }));
}

/** Painting and resizing. Each method returns the settings to change. */
export class MapEditor {
  /** The island before a run of resizes, so that shrinking and growing again loses nothing. */
  private beforeResizing: Settings = {};
  private afterResizing: Settings | undefined;

  /** Paints the line of cells between `from` and `to`, though only land or a harbour onto the start. Returns undefined if nothing changes. */
  paint(problem: IslandProblem, from: Cell, to: Cell, terrain: string): Settings | undefined {
    const rows = [...rowsOf(problem)];
    let isChanged = false;
    for (const { x, y } of cellsBetween(from, to)) {
      const row = rows[y];
      if (!row?.[x] || row[x] === terrain || (x === problem.x && y === problem.y && !canStartOn(terrain)))
        continue;
      rows[y] = row.slice(0, x) + terrain + row.slice(x + 1);
      isChanged = true;
    }
    return isChanged
      ? { ...NO_SHAPE, map: rows.join("\n"), x: String(problem.x), y: String(problem.y) }
      : undefined;
  }

  /** `sides` holds `size`, or `width` and `height`, as typed. */
  resize(settings: Settings, sides: Settings): Settings {
    if (!this.afterResizing || !isSame(this.afterResizing, settings))
      this.beforeResizing = editedPart(settings);
    const { x, y } = this.beforeResizing;
    this.afterResizing = { ...NO_SHAPE, x, y, ...(attempt(() => this.refit(sides)) ?? sides) };
    return this.afterResizing;
  }

  /** Crops the old map to `sides` or pads it with land, and keeps the start on the island. */
  private refit(sides: Settings): Settings {
    const old = attempt(() => readShape(this.beforeResizing));
    const { width, height } = dimensions(readShape(sides));
    if (!old || ![width, height].every((side) => Number.isInteger(side) && side > 0)) return sides;
    // The solver refuses a map of more than `gridCells`, so a larger island is plain land. Its paint is still
    // in `beforeResizing`, and comes back when it shrinks.
    const keepsPaint = "map" in old && width * height <= gridCells;
    const map =
      keepsPaint &&
      Array.from({ length: height }, (_, y) =>
        String(old.map[y] ?? "")
          .slice(0, width)
          .padEnd(width, "."),
      );

    const middle = usualStart(this.beforeResizing, old);
    const { x = String(middle.x), y = String(middle.y) } = this.beforeResizing;
    const before = { x: readWhole(x, "x"), y: readWhole(y, "y") };
    const start = { x: Math.min(before.x, width - 1), y: Math.min(before.y, height - 1) };
    // The start goes back to the middle if it is no longer on land or, on a plain island, if it was in the middle.
    const recentres = map
      ? !canStartOn(terrainAt({ map }, start))
      : before.x === middle.x && before.y === middle.y;
    return {
      ...(map ? { map: map.join("\n") } : sides),
      x: recentres ? undefined : String(start.x),
      y: recentres ? undefined : String(start.y),
    };
  }
}
