import { html } from "lit";
import type { Lab } from "../view.ts";
import { icon } from "./icons.ts";

export function undoButtons(lab: Lab) {
  const button = (way: "undo" | "redo", label: string, isPossible: boolean) =>
    html`<button class="square quiet" aria-label=${label} title=${label} aria-disabled=${!isPossible} @click=${() => lab.travel(way)}>${icon(way)}</button>`;
  return html`${button("undo", "Undo", lab.history.canUndo)}${button("redo", "Redo", lab.history.canRedo)}`;
}
