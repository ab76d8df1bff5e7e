import { html, nothing } from "lit";
import { islandText } from "../../messages/index.ts";
import { numberOrNaN, selectField, sliderField, stops } from "../../ui/parts/fields.ts";
import type { Lab } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { WIND_DIRECTIONS, type Wind, windOf, withWind } from "../model/wind.ts";
import { directionId } from "../model/words.ts";

const STRENGTHS = stops(2, 10, 20);
const FIRST_STRENGTH = 3;

/** A direction and a strength, which together set the weights of the moves. */
export function renderWindInput(lab: Lab<IslandModel>) {
  const moves = lab.model.problem?.moves;
  if (!moves || lab.isLocked("moves")) return nothing;
  const wind = windOf(moves);
  const blowing = wind === "calm" ? undefined : wind;
  const set = (changed: Wind | "calm") => lab.edit({ moves: withWind(moves, changed) });
  function turn(id: string) {
    const toward = WIND_DIRECTIONS.find((way) => directionId(way) === id);
    set(toward ? { toward, strength: blowing?.strength ?? FIRST_STRENGTH } : "calm");
  }
  const ways = ["calm", ...WIND_DIRECTIONS.map(directionId), ...(wind ? [] : ["custom"])];
  const chosen = blowing ? directionId(blowing.toward) : (wind ?? "custom");
  const menu = { name: "wind", label: islandText.wind(), text: String(chosen), change: turn };
  const strength = blowing && {
    name: "wind-strength",
    label: islandText.windStrength(),
    text: String(blowing.strength),
    // Text that is no strength, such as the 1 on the way to 12, would turn the wind off and take this box away.
    change: (text: string) =>
      numberOrNaN(text) > 1 &&
      Number.isFinite(numberOrNaN(text)) &&
      set({ ...blowing, strength: numberOrNaN(text) }),
  };
  return html`${selectField(
    lab,
    menu,
    ways.map((way) => ({ value: way, label: islandText.windName({ way }) })),
  )}
    ${strength ? sliderField(lab, strength, STRENGTHS) : nothing}`;
}
