import { html, nothing } from "lit";
import { islandText, labText } from "../../messages/index.ts";
import { copyButton } from "../../ui/parts/copy-and-save.ts";
import {
  type Field,
  numberField,
  numberOrNaN,
  pairField,
  readingOf,
  selectField,
  sliderField,
  stops,
  textField,
} from "../../ui/parts/fields.ts";
import { moreInputs } from "../../ui/parts/more-inputs.ts";
import { AS_TYPED } from "../../ui/text/notation.ts";
import { attempt, plainList } from "../../ui/text/numbers.ts";
import type { Lab } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { type LeetCodeProblem, leetCodeNamed } from "../model/leetcode.ts";
import { hasOtherSymbols, isPacked, readDrawnMap, readMap } from "../model/map-text.ts";
import { ISLAND_DEFAULTS, NO_SHAPE } from "../model/names.ts";
import { readShape, sizeText, stepsText, targetStep, usualStart } from "../model/problem.ts";
import { dimensions, rowsOf } from "../model/shape.ts";
import { summariseMap } from "../model/summaries.ts";
import { renderEdgeInputs } from "./edges.ts";
import { renderMapKey } from "./map-key.ts";
import { renderMovesInput } from "./moves.ts";
import { renderWindInput } from "./wind.ts";

const SIZES = stops(1, 30, 100);
const STEPS = stops(0, 30, 1000);
/** The Map box shows an unpainted island as rows of dots only up to this size. */
const MOST_CELLS_WRITTEN_OUT = 128 * 128;

const askChoices = () => [
  { value: "death", label: islandText.askDeath() },
  { value: "survival", label: islandText.askSurvival() },
  { value: "rescue", label: islandText.askRescue() },
  { value: "at", label: islandText.askAt() },
  { value: "exactly", label: islandText.askExactly() },
  { value: "mean", label: islandText.askMean() },
  { value: "leetcode-576", label: islandText.askLeetCode576() },
  { value: "leetcode-688", label: islandText.askLeetCode688() },
];

/** In a LeetCode mode, a label ends in that problem's name for the input. */
function labelFor(lab: Lab<IslandModel>, label: string, ...inputs: (keyof LeetCodeProblem["names"])[]) {
  const names = leetCodeNamed(lab.model.askedAbout)?.names;
  if (!names) return label;
  return labText.labelWithName({ label, name: plainList([...new Set(inputs.map((input) => names[input]))]) });
}

/**
 * Each LeetCode problem is stated for one set of moves, so choosing it chooses them too. That is one edit, so that one
 * Undo takes back both. `edit` leaves locked moves alone.
 */
function askAbout(lab: Lab<IslandModel>, ask: string) {
  const moves = leetCodeNamed(ask)?.moves;
  const steps = targetStep(lab.model.settings);
  lab.edit({
    ask,
    target: undefined,
    ...(steps && { steps }),
    ...(moves && moves !== lab.model.problem?.moves && { moves }),
  });
}

/** The step limit that each lab had before ∞ was pressed, to go back to when it is pressed again. */
const lastLimits = new WeakMap<Lab, string>();

/** A map that marks its own start takes the walker there. */
function setMap(lab: Lab<IslandModel>, map: string) {
  const marksStart = hasOtherSymbols(map) && attempt(() => readDrawnMap(map))?.start;
  lab.edit({ ...NO_SHAPE, map, ...(marksStart && { x: undefined, y: undefined }) });
}

function shapeFields(lab: Lab<IslandModel>): Record<"size" | "width" | "height" | "x" | "y" | "map", Field> {
  const { settings, editor, problem } = lab.model;
  const shape = problem ?? attempt(() => readShape(settings));
  const sides = shape && dimensions(shape);
  const sideText = (side: "width" | "height") =>
    settings.map === undefined ? (settings[side] ?? sizeText(settings)) : String(sides?.[side] ?? "");
  const [width, height] = [sideText("width"), sideText("height")];
  const resize = (typed: Record<string, string>) => lab.edit(editor.resize(settings, typed));
  const middle = problem ?? (shape && usualStart(settings, shape));
  const startField = (name: "x" | "y") => ({
    name,
    label: leetCodeNamed(lab.model.askedAbout)?.names[name] ?? islandText[name](),
    text: settings[name] ?? String(middle?.[name] ?? ""),
  });

  const isDrawable = sides && [sides.width, sides.height].every((side) => Number.isInteger(side) && side > 0);
  const canWriteOut = isDrawable && ("map" in shape || sides.width * sides.height <= MOST_CELLS_WRITTEN_OUT);
  const isTyped = settings.map !== undefined && !isPacked(settings.map);
  return {
    size: {
      name: "size",
      label: labelFor(lab, islandText.size(), "height", "width"),
      text: width === height ? width : "",
      placeholder: leetCodeNamed(lab.model.askedAbout) ? `${height}×${width}` : `${width}×${height}`,
      change: (size) => resize({ size }),
    },
    width: {
      name: "width",
      label: labelFor(lab, islandText.width(), "width"),
      text: width,
      change: (text) => resize({ width: text, height }),
    },
    height: {
      name: "height",
      label: labelFor(lab, islandText.height(), "height"),
      text: height,
      change: (text) => resize({ width, height: text }),
    },
    x: startField("x"),
    y: startField("y"),
    map: {
      name: "map",
      label: islandText.map(),
      text: !isTyped && canWriteOut ? rowsOf(shape).join("\n") : (settings.map ?? ""),
      change: (map) => setMap(lab, map),
    },
  };
}

export function renderInputs(lab: Lab<IslandModel>) {
  const { model } = lab;
  const { size, width, height, x, y, map } = shapeFields(lab);
  const setSteps = (text: string) =>
    lab.edit({ steps: text, k: undefined, ...(targetStep(model.settings) && { target: undefined }) });
  const steps = {
    name: "steps",
    label: labelFor(lab, islandText.steps(), "steps"),
    text: stepsText(model.settings),
    change: (text: string) =>
      setSteps(text.trim().toLowerCase() === labText.noLimit().toLowerCase() ? "inf" : text),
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
  const target = {
    name: "target",
    label: islandText.targetCell(),
    notation: AS_TYPED,
    text: model.settings.target ?? `${x.text}, ${y.text}`,
  };
  return html`${sliderField(lab, size, SIZES)}
    ${sliderField(lab, steps, STEPS, noLimit)}
    ${pairField(lab, islandText.start(), leetCodeNamed(ask.text) ? [y, x] : [x, y])}
    ${ask.text === "at" ? numberField(lab, target) : nothing}
    ${moreInputs(
      lab,
      ["width", "height", "map", "moves", "edge", "blocked"],
      () => html`${selectField(lab, ask, askChoices())}
        ${pairField(lab, islandText.sides(), [width, height])}
        ${renderEdgeInputs(lab)}
        ${renderWindInput(lab)}
        ${renderMovesInput(lab)}
        ${textField(
          lab,
          {
            ...map,
            hint: islandText.mapHint(),
            rows: 5,
            keepsLines: true,
            notation: AS_TYPED,
            takesFiles: true,
            reading,
            controls: renderMapKey(lab, (text) => setMap(lab, text)),
          },
          copyButton(() => map.text, "map"),
        )}`,
    )}`;
}
