import { html } from "lit";
import { islandText } from "../../messages/index.ts";
import { copyButton } from "../../ui/parts/copy-and-save.ts";
import {
  type Field,
  numberOrNaN,
  pairField,
  readingOf,
  selectField,
  sliderField,
  stops,
  textField,
} from "../../ui/parts/fields.ts";
import { moreInputs } from "../../ui/parts/more-inputs.ts";
import { attempt } from "../../ui/text/numbers.ts";
import type { Lab } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { isPacked, readMap } from "../model/map-text.ts";
import { ISLAND_DEFAULTS, NO_SHAPE } from "../model/names.ts";
import { readShape, sizeText, stepsText } from "../model/problem.ts";
import { dimensions, middleOf, rowsOf } from "../model/shape.ts";
import { summariseMap } from "../model/summaries.ts";
import { renderMovesInput } from "./moves.ts";

const SIZES = stops(1, 30, 100);
const STEPS = stops(0, 30, 1000);
/** The Map box shows an unpainted island as rows of dots only up to this size. */
const MOST_CELLS_WRITTEN_OUT = 128 * 128;

const askChoices = () => [
  { value: "death", label: islandText.askDeath() },
  { value: "survival", label: islandText.askSurvival() },
  { value: "leetcode-576", label: islandText.askLeetCode576() },
  { value: "leetcode-688", label: islandText.askLeetCode688() },
];

/** Each LeetCode exercise is stated for one set of moves, so choosing it chooses them too. */
const MOVES_OF_ASK: Record<string, string> = { "leetcode-576": "four", "leetcode-688": "knight" };

/** One edit, so that one Undo takes back both the question and its moves. `edit` leaves locked moves alone. */
function askAbout(lab: Lab<IslandModel>, ask: string) {
  const moves = MOVES_OF_ASK[ask];
  lab.edit(moves && moves !== lab.model.problem?.moves ? { ask, moves } : { ask });
}

/** The step limit that each lab had before ∞ was pressed, to go back to when it is pressed again. */
const lastLimits = new WeakMap<Lab, string>();

function shapeFields(lab: Lab<IslandModel>): Record<"size" | "width" | "height" | "x" | "y" | "map", Field> {
  const { settings, editor, problem } = lab.model;
  const shape = problem ?? attempt(() => readShape(settings));
  const sides = shape && dimensions(shape);
  const sideText = (side: "width" | "height") =>
    settings.map === undefined ? (settings[side] ?? sizeText(settings)) : String(sides?.[side] ?? "");
  const [width, height] = [sideText("width"), sideText("height")];
  const resize = (typed: Record<string, string>) => lab.edit(editor.resize(settings, typed));
  const middle = problem ?? (shape && middleOf(shape));
  const startField = (name: "x" | "y") => ({
    name,
    label: islandText[name](),
    text: settings[name] ?? String(middle?.[name] ?? ""),
  });

  const isDrawable = sides && [sides.width, sides.height].every((side) => Number.isInteger(side) && side > 0);
  const canWriteOut = isDrawable && ("map" in shape || sides.width * sides.height <= MOST_CELLS_WRITTEN_OUT);
  const isTyped = settings.map !== undefined && !isPacked(settings.map);
  return {
    size: {
      name: "size",
      label: islandText.size(),
      text: width === height ? width : "",
      placeholder: `${width}×${height}`,
      change: (size) => resize({ size }),
    },
    width: {
      name: "width",
      label: islandText.width(),
      text: width,
      change: (text) => resize({ width: text, height }),
    },
    height: {
      name: "height",
      label: islandText.height(),
      text: height,
      change: (text) => resize({ width, height: text }),
    },
    x: startField("x"),
    y: startField("y"),
    map: {
      name: "map",
      label: islandText.map(),
      text: !isTyped && canWriteOut ? rowsOf(shape).join("\n") : (settings.map ?? ""),
      change: (map) => lab.edit({ ...NO_SHAPE, map }),
    },
  };
}

export function renderInputs(lab: Lab<IslandModel>) {
  const { model } = lab;
  const { size, width, height, x, y, map } = shapeFields(lab);
  const setSteps = (text: string) => lab.edit({ steps: text, k: undefined });
  const steps = {
    name: "steps",
    label: islandText.steps(),
    text: stepsText(model.settings),
    change: setSteps,
  };
  const isEndless = numberOrNaN(steps.text) === Infinity;
  function toggleLimit() {
    if (!isEndless) lastLimits.set(lab, steps.text);
    setSteps(isEndless ? (lastLimits.get(lab) ?? ISLAND_DEFAULTS.steps) : "∞");
  }
  const noLimit = html`<button class="square" aria-label=${islandText.noStepLimit()} title=${islandText.noStepLimit()} aria-pressed=${isEndless}
    ?disabled=${lab.isLocked("steps")} @click=${toggleLimit}>∞</button>`;
  const reading = readingOf(lab, "map", (text, notes) => summariseMap(readMap(text, notes)));
  const ask = {
    name: "ask",
    label: islandText.askAbout(),
    text: model.askedAbout,
    change: (text: string) => askAbout(lab, text),
  };
  return html`${sliderField(lab, size, SIZES)}
    ${sliderField(lab, steps, STEPS, noLimit)}
    ${pairField(lab, islandText.start(), [x, y])}
    ${moreInputs(
      lab,
      ["width", "height", "map", "moves"],
      () => html`${pairField(lab, islandText.sides(), [width, height])}
        ${renderMovesInput(lab)}
        ${textField(
          lab,
          { ...map, hint: islandText.mapHint(), rows: 5, keepsLines: true, reading },
          copyButton(() => map.text, "map"),
        )}
        ${selectField(lab, ask, askChoices())}`,
    )}`;
}
