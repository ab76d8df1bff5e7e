import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { labText } from "../../messages/index.ts";
import { axisNumber } from "../text/format.ts";
import type { Lab } from "../view.ts";
import { textOf } from "./controls.ts";
import { icon } from "./icons.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export function renderPlayer(lab: Lab) {
  const { player } = lab;
  const { step, playing } = player;
  const { first = 0, last, unit, label, stops, isOpenEnded } = player.timeline;
  const isEmpty = last === 0;
  const position = labText.position({
    unit,
    step: axisNumber(step),
    last: axisNumber(last),
    optional: (contents) => html`<span class="noun">${contents}</span>`,
  });
  const [least, most, value] = stops ? [0, stops.length - 1, player.stop] : [first, last, step];
  function scrub(event: Event) {
    const chosen = Number(textOf(event));
    player.seek(stops?.[chosen] ?? chosen);
  }
  function stepForward() {
    if (!isOpenEnded || step < last) return player.stepBy(1);
    player.timeline.onReplay?.();
    player.seek(1);
  }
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
  const scrubber = html`<input class="scrubber" type="range" aria-label=${labText.scrubber({ unit })} aria-valuetext=${label ?? labText.spokenPosition({ unit, step, last })} ?disabled=${isEmpty}
      @pointerdown=${touch} @pointerup=${lift} @pointercancel=${lift} min=${least} max=${most} .value=${live(String(value))} @input=${scrub}>`;
  return html`<div class="player" role="group" aria-label=${labText.player()}>
    ${isOpenEnded ? nothing : scrubber}
    <div class="transport">
      <button class="square" aria-label=${labText.stepBack()} title=${labText.stepBack()} ?disabled=${isEmpty} @click=${() => player.stepBy(-1)}>${icon("back")}</button>
      <button class="primary play" ?disabled=${isEmpty} @click=${() => (playing ? player.pause() : player.play())}>
        ${icon(playing ? "pause" : "play")}<span>${playing ? labText.pause() : labText.play({ unit })}</span>
      </button>
      <button class="square" aria-label=${labText.stepForward()} title=${labText.stepForward()} ?disabled=${isEmpty} @click=${stepForward}>${icon("forward")}</button>
    </div>
    <span class="position" aria-hidden="true">${label ?? position}</span>
    <select aria-label=${labText.speed()} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${labText.speedFactor({ speed })}</option>`)}
    </select>
  </div>`;
}
