import { html, nothing } from "lit";
import type { Cell } from "#core";
import { islandText } from "../../messages/index.ts";
import { clamp } from "../../ui/geometry.ts";
import { takeArrow } from "../../ui/keys.ts";
import { segmented } from "../../ui/parts/controls.ts";
import { icon } from "../../ui/parts/icons.ts";
import { followDrag, pointIn } from "../../ui/pointer.ts";
import type { Lab } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { canStartOn, dimensions, terrainAt } from "../model/shape.ts";
import { cellName, TERRAIN_SYMBOLS, terrainId } from "../model/words.ts";
import type { Projection } from "./projection.ts";

/** On an island with a longer side than this, cells are too small to aim a brush at. */
const WIDEST_PAINTED = 128;

const brushChoice = (symbol: string) => ({
  value: symbol,
  label: html`<span class="swatch ${terrainId(symbol)}"></span><span>${islandText.brushName({ terrain: terrainId(symbol) })}</span>`,
});

/** Handles mouse, touch and keys on the island. They paint terrain if a brush is chosen, and otherwise move the start. */
export class Brushes {
  /** The cell that the keyboard is on, while it is in use. */
  cursor: Cell | undefined;
  private brush: string | undefined;

  constructor(
    private readonly lab: Lab<IslandModel>,
    private readonly projection: () => Projection | undefined,
  ) {}

  private get canPaint(): boolean {
    const { problem } = this.lab.model;
    const { width, height } = problem ? dimensions(problem) : { width: 0, height: 0 };
    return !this.lab.isLocked("map") && Math.max(width, height) <= WIDEST_PAINTED;
  }

  /** The terrain being painted, if any. */
  get terrain(): string | undefined {
    return this.canPaint ? this.brush : undefined;
  }

  /** What pointing at a cell would do now. */
  get action(): "paint" | "moveStart" | "none" {
    if (this.terrain) return "paint";
    return this.lab.isLocked("x") ? "none" : "moveStart";
  }

  /** Tells a screen reader what the keys do. */
  get description(): string {
    if (this.terrain) return islandText.mapKeysWithBrush({ terrain: terrainId(this.terrain) });
    return this.action === "moveStart" ? islandText.mapKeys() : islandText.mapKeysWithFixedStart();
  }

  onPointerDown(event: PointerEvent) {
    const view = this.projection();
    if (!view || !this.terrain) return;
    this.cursor = undefined;
    let last: Cell | undefined;
    followDrag(event, event.currentTarget as Element, (point) => {
      const cell = view.cellAt(point);
      this.paint(last ?? cell, cell);
      last = cell;
    });
  }

  /** The start moves on a click and not on pointerdown, so that scrolling with a finger does not move it. */
  onClick(event: MouseEvent) {
    const cell = this.projection()?.cellAt(pointIn(event.currentTarget as Element, event));
    this.cursor = undefined;
    if (cell && !this.terrain) this.moveStart(cell);
  }

  onKey(event: KeyboardEvent) {
    const { problem } = this.lab.model;
    if (!problem) return;
    const arrow = takeArrow(event);
    const isPress = event.key === "Enter" || event.key === " ";
    if (!arrow && !isPress) return;
    event.preventDefault();
    const { width, height } = dimensions(problem);
    const from = this.cursor ?? problem;
    const cell = {
      x: clamp(from.x + (arrow?.x ?? 0), 0, width - 1),
      y: clamp(from.y + (arrow?.y ?? 0), 0, height - 1),
    };
    this.cursor = cell;
    const isPainted = (isPress || event.shiftKey) && this.paint(cell, cell);
    if (isPress && !this.terrain) this.moveStart(cell);
    const terrain = isPainted ? (this.terrain ?? "") : terrainAt(problem, cell);
    this.lab.announce(islandText.cursorOn({ cell: cellName(cell), terrain: terrainId(terrain) }));
    this.lab.requestUpdate();
  }

  onBlur() {
    this.cursor = undefined;
    this.lab.requestUpdate();
  }

  render() {
    if (!this.canPaint) return nothing;
    const choose = (brush: string | undefined) => {
      this.brush = brush;
      this.lab.requestUpdate();
    };
    return html`${this.brush ? html`<div class="actions brushes">${segmented(islandText.brush(), TERRAIN_SYMBOLS.map(brushChoice), this.brush, choose)}</div>` : nothing}
      <button aria-pressed=${this.brush !== undefined} @click=${() => choose(this.brush ? undefined : "~")}>${icon("brush")}<span>${islandText.paint()}</span></button>`;
  }

  private paint(from: Cell, to: Cell): boolean {
    const { problem, editor } = this.lab.model;
    const changes = problem && this.terrain && editor.paint(problem, from, to, this.terrain);
    if (!changes) return false;
    this.lab.edit(changes);
    return true;
  }

  private moveStart(cell: Cell) {
    const { problem } = this.lab.model;
    if (!problem || !canStartOn(terrainAt(problem, cell)) || this.lab.isLocked("x")) return;
    this.lab.edit({ x: String(cell.x), y: String(cell.y), step: undefined });
  }
}
