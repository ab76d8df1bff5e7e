import { svg } from "lit";
import type { Chance, PathTree, Sample } from "#core";
import { clamp } from "../../ui/geometry.ts";
import { askedChance, type Question } from "../../ui/model/question.ts";
import { counted } from "../../ui/text/format.ts";

const HALF_CHARACTER = 3.75;
/** Marks nearer than this have their labels pushed apart. */
const LABEL_WIDTH = 70;

/** Both answers on a line from 0 to 1, with the simulation of all `steps` to decide between them. */
export function renderVerdict(
  tree: PathTree,
  steps: number,
  question: Question,
  sample: Sample | undefined,
  width: number,
  y: number,
) {
  const ratio = askedChance(question, tree.ratio);
  const truth = askedChance(question, tree.death);
  const x = (chance: number) => 8 + chance * (width - 16);

  /** `leans` is −1 to end the text at `chance`, 1 to start it there and 0 to centre it. */
  function label(chance: number, text: string, kind: string, top: number, leans = 0) {
    const reach = HALF_CHARACTER * text.length;
    return svg`<text class="middle ${kind}" x=${clamp(x(chance) + leans * (reach - 6), reach, width - reach)} y=${top}>${text}</text>`;
  }

  function mark({ value }: Chance, text: string, kind: string, leans: number) {
    const areClose = Math.abs(x(ratio.value) - x(truth.value)) < LABEL_WIDTH;
    const middle = clamp((ratio.value + truth.value) / 2, LABEL_WIDTH / width, 1 - LABEL_WIDTH / width);
    return svg`<path class="series ${kind}" d="M${x(value)},${y - 9}v18"/>${areClose ? label(middle + (leans * 12) / width, text, kind, y - 14, leans) : label(value, text, kind, y - 14)}`;
  }

  function simulation() {
    if (tree.lastStep < steps) return label(0.5, "Lower the steps to let the simulation decide.", "", y + 25);
    if (!sample || tree.step < steps)
      return label(0.5, "At the last step, the simulation joins in.", "", y + 25);
    // The sample counts deaths, so for survival its interval is mirrored.
    const left = question.isOpposite ? width - x(sample.high) : x(sample.low);
    const hits = question.isOpposite ? sample.trials - sample.hits : sample.hits;
    return svg`<rect class="estimate-band" x=${left - 1} y=${y - 5} width=${x(sample.high) - x(sample.low) + 2} height="10" rx="3"/>
      ${label(hits / sample.trials, `${counted(sample.trials, "simulated walk")}: 95% interval`, "sampled", y + 25)}`;
  }

  const side = ratio.value <= truth.value ? -1 : 1;
  return svg`<path class="axis" d="M${x(0)},${y - 4}v4H${x(1)}v-4"/>${simulation()}
    ${mark(ratio, "counted", "wrong", side)}${mark(truth, "true", "exact", -side)}`;
}
