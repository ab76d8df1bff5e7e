import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { islandText } from "../../messages/index.ts";
import { textOf } from "../../ui/parts/controls.ts";
import type { Lab } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { type Key, KeyInDoubt, MEANINGS, type Meaning, withKeyLine } from "../model/map-alphabet.ts";

/** For a map in another alphabet: its symbols, each with a menu of what it stands for. */
export function renderMapKey(lab: Lab<IslandModel>, setMap: (text: string) => void) {
  const { error, settings, mapKey } = lab.model;
  const key = error instanceof KeyInDoubt ? error.key : mapKey;
  if (!key || lab.isLocked("map")) return nothing;
  const use = (chosen: Key) => setMap(withKeyLine(settings.map ?? "", chosen));
  function choose(symbol: string, meaning: Meaning) {
    // Only one symbol can be the start, so any other becomes the land that it stands on.
    const others = [...(key ?? [])].map(
      ([other, was]) => [other, was === "start" && meaning === "start" ? "land" : was] as const,
    );
    use(new Map([...others, [symbol, meaning]]));
  }
  const menu = ([symbol, meaning]: [string, Meaning | undefined]) => html`<label>
    ${symbol === " " ? html`<span>${islandText.spaceSymbol()}</span>` : html`<code translate="no">${symbol}</code>`}
    <select @change=${(event: Event) => choose(symbol, textOf(event) as Meaning)}>
      <option hidden .selected=${live(!meaning)}></option>
      ${MEANINGS.map((value) => html`<option value=${value} .selected=${live(value === meaning)}>${islandText.brushName({ terrain: value })}</option>`)}
    </select></label>`;
  const needsConsent =
    error instanceof KeyInDoubt &&
    [...key.values()].every(Boolean) &&
    withKeyLine(settings.map ?? "", key) !== settings.map;
  return html`<div class="map-key" role="group" aria-label=${islandText.mapKey()}>
    ${[...key].map(menu)}
    ${needsConsent ? html`<button @click=${() => use(key)}>${islandText.useKey()}</button>` : nothing}
  </div>`;
}
