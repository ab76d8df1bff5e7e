import { html } from "lit";
import { live } from "lit/directives/live.js";
import { labText } from "../../messages/index.ts";
import { axisNumber } from "../text/format.ts";
import type { Lab } from "../view.ts";
import { textOf } from "./fields.ts";
import { icon } from "./icons.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export function renderPlayer(lab: Lab) {
  const { player } = lab;
  const { step, playing } = player;
  const { first = 0, last, unit } = player.timeline;
  const isEmpty = last === 0;
  const position = labText.position({
    unit,
    step: axisNumber(step),
    last: axisNumber(last),
    optional: (contents) => html`<span class="noun">${contents}</span>`,
  });
  function setSpeed(event: Event) {
    player.speed = Number(textOf(event));
  }
  function touch({ pointerType }: PointerEvent) {
    if (pointerType === "touch") player.touchedAt = step;
  }
  function lift({ type }: PointerEvent) {
    if (player.touchedAt === undefined) return;
    player.seek(type === "pointercancel" ? player.touchedAt : player.step);
    player.touchedAt = undefined;
  }
  return html`<div class="player" role="group" aria-label=${labText.player()}>
    <button class="primary play" ?disabled=${isEmpty} @click=${() => (playing ? player.pause() : player.play())}>
      ${icon(playing ? "pause" : "play")}<span>${playing ? labText.pause() : labText.play()}</span>
    </button>
    <button class="square" aria-label=${labText.stepBack()} title=${labText.stepBack()} ?disabled=${isEmpty} @click=${() => player.stepBy(-1)}>${icon("back")}</button>
    <button class="square" aria-label=${labText.stepForward()} title=${labText.stepForward()} ?disabled=${isEmpty} @click=${() => player.stepBy(1)}>${icon("forward")}</button>
    <input class="scrubber" type="range" aria-label=${labText.scrubber({ unit })} aria-valuetext=${labText.spokenPosition({ unit, step, last })} ?disabled=${isEmpty}
      @pointerdown=${touch} @pointerup=${lift} @pointercancel=${lift} min=${first} max=${last} .value=${live(String(step))} @input=${(event: Event) => player.seek(Number(textOf(event)))}>
    <span class="position" aria-hidden="true">${position}</span>
    <select aria-label=${labText.speed()} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${labText.speedFactor({ speed })}</option>`)}
    </select>
  </div>`;
}
