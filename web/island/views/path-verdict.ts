import { svg } from "lit";
import type { Chance, PathTree, Sample } from "#core";
import { islandText } from "../../messages/index.ts";
import { clamp } from "../../ui/geometry.ts";
import { askedChance, askedSample, asksMean, type Question } from "../../ui/model/question.ts";

/** A guess at half the width of a character, in pixels, since SVG text cannot be measured before it is drawn. */
const HALF_CHARACTER = 3.75;
/** Marks nearer than this have their labels pushed apart. */
const LABEL_WIDTH = 70;

/**
 * Marks the path ratio and the true chance on a line from 0 to 1. The simulation's 95% interval shows which is
 * right. It is for walks of all `steps`, so it is drawn only when the tree has reached the last of them.
 */
export function renderVerdict(
  tree: PathTree,
  steps: number,
  question: Question,
  sample: Sample | undefined,
  width: number,
  y: number,
) {
  const ratio = askedChance(question, tree.ratio);
  const truth = askedChance(question, tree.truth);
  // A mean lies between 0 and the number of steps.
  const top = asksMean(question) ? tree.step || 1 : 1;
  const x = (value: number) => 8 + (value / top) * (width - 16);

  /** `align` is −1 to end the text at `chance`, 1 to start it there and 0 to centre it. */
  function label(chance: number, text: string, kind: string, top: number, align = 0) {
    const halfWidth = HALF_CHARACTER * text.length;
    return svg`<text class="middle ${kind}" x=${clamp(x(chance) + align * (halfWidth - 6), halfWidth, width - halfWidth)} y=${top}>${text}</text>`;
  }

  function mark({ value }: Chance, text: string, kind: string, align: number) {
    const areClose = Math.abs(x(ratio.value) - x(truth.value)) < LABEL_WIDTH;
    const middle = clamp((ratio.value + truth.value) / 2 / top, LABEL_WIDTH / width, 1 - LABEL_WIDTH / width);
    return svg`<path class="series ${kind}" d="M${x(value)},${y - 9}v18"/>${areClose ? label(top * (middle + (align * 12) / width), text, kind, y - 14, align) : label(value, text, kind, y - 14)}`;
  }

  function simulation() {
    if (tree.lastStep < steps) return label(top / 2, islandText.simulationOutOfReach(), "", y + 25);
    if (!sample || tree.step < steps) return label(top / 2, islandText.simulationWaits(), "", y + 25);
    const { mean, trials, low, high } = askedSample(question, sample);
    return svg`<rect class="estimate-band" x=${x(low) - 1} y=${y - 5} width=${x(high) - x(low) + 2} height="10" rx="3"/>
      ${label(mean, islandText.simulationInterval({ trials }), "sampled", y + 25)}`;
  }

  const side = ratio.value <= truth.value ? -1 : 1;
  return svg`<path class="axis" d="M${x(0)},${y - 4}v4H${x(top)}v-4"/>${simulation()}
    ${mark(ratio, islandText.countedMark(), "wrong", side)}${mark(truth, islandText.trueMark(), "exact", -side)}`;
}
