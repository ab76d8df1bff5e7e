import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { islandText } from "../../messages/index.ts";
import { textOf } from "../../ui/parts/controls.ts";
import { readingOf, selectField, textField, typing } from "../../ui/parts/fields.ts";
import { WEIGHT } from "../../ui/text/notation.ts";
import { attempt } from "../../ui/text/numbers.ts";
import type { Lab } from "../../ui/view.ts";
import { CUSTOM_MOVES, MOVE_SETS } from "../model/move-sets.ts";
import { readMoves, readTypedMoves, type TypedMove, writeMoves } from "../model/moves-text.ts";
import { summariseMoves } from "../model/summaries.ts";
import { ARROWS, directionId } from "../model/words.ts";

/** The four equal moves as text, which is where "Custom weights" starts. */
const FOUR_WRITTEN_OUT = "0; -1; 1\n-1; 0; 1\n1; 0; 1\n0; 1; 1";

/** A move that is listed twice has two weights, which one box cannot show. */
const hasRepeats = (moves: TypedMove[]) =>
  new Set(moves.map(({ dx, dy }) => `${dx},${dy}`)).size < moves.length;

/** A 3 × 3 grid of boxes for the weights of the moves to neighbouring cells. The middle one is standing still. */
function renderCompass(lab: Lab, moves: TypedMove[]) {
  const box = (arrow: string, index: number) => {
    const [dx, dy] = [(index % 3) - 1, Math.floor(index / 3) - 1];
    const isThis = (move: TypedMove) => move.dx === dx && move.dy === dy;
    function change(text: string) {
      const weight = text.replaceAll(";", "").trim();
      const changed = [...moves.filter((move) => !isThis(move)), ...(weight ? [{ dx, dy, weight }] : [])];
      changed.sort((one, other) => one.dy - other.dy || one.dx - other.dx);
      lab.edit({ moves: writeMoves(changed.length > 0 ? changed : [{ dx: 0, dy: 0, weight: "0" }]) });
    }
    const label = islandText.moveWeight({ way: directionId({ x: dx, y: dy }) });
    const { shown, take } = typing(lab, {
      name: "moves",
      id: arrow,
      notation: WEIGHT,
      label,
      text: moves.find(isThis)?.weight ?? "",
      change,
    });
    return html`<label><span aria-hidden="true">${arrow}</span>
      <input type="text" autocomplete="off" placeholder="0" aria-label=${label}
        ?disabled=${lab.isLocked("moves")} .value=${live(shown)} @input=${(event: Event) => take(textOf(event))}></label>`;
  };
  return html`<div class="compass" role="group" aria-label=${islandText.moveWeights()}>${[...ARROWS].map(box)}</div>`;
}

export function renderMovesInput(lab: Lab) {
  const text = lab.model.settings.moves ?? "four";
  const name = text.trim().toLowerCase();
  const isCustom = !Object.hasOwn(MOVE_SETS, name);
  const moves = isCustom ? attempt(() => readTypedMoves(text)) : undefined;
  const reading = readingOf(lab, "moves", (typed, notes) => summariseMoves(readMoves(typed, notes)));
  const choose = (choice: string) => lab.edit({ moves: choice === "custom" ? FOUR_WRITTEN_OUT : choice });
  const menu = { name: "moves", label: islandText.moves(), text: isCustom ? "custom" : name, change: choose };
  const choices = Object.entries({ ...MOVE_SETS, custom: CUSTOM_MOVES }).map(([value, { label }]) => ({
    value,
    label: label(),
  }));
  const textBox = {
    name: "moves",
    label: islandText.movesAsText(),
    text,
    hint: islandText.movesHint(),
    rows: 3,
    takesFiles: true,
    reading,
  };
  return html`${selectField(lab, menu, choices, false)}
    ${moves && !hasRepeats(moves) ? renderCompass(lab, moves) : nothing}
    ${isCustom ? textField(lab, textBox) : nothing}`;
}
