import { html } from "lit";
import { labText } from "../../messages/index.ts";
import type { Lab } from "../view.ts";
import { icon } from "./icons.ts";

export function undoButtons(lab: Lab) {
  const button = (way: "undo" | "redo", label: string, isPossible: boolean) =>
    html`<button class="square quiet" aria-label=${label} title=${label} aria-disabled=${!isPossible} @click=${() => lab.undoOrRedo(way)}>${icon(way)}</button>`;
  return html`${button("undo", labText.undo(), lab.history.canUndo)}${button("redo", labText.redo(), lab.history.canRedo)}`;
}
