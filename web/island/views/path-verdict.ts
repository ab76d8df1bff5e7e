import { nothing, svg } from "lit";
import { islandText } from "../../messages/index.ts";
import { type Box, clamp, type Size } from "../../ui/geometry.ts";
import { askedSample, asksMean } from "../../ui/model/question.ts";
import { across, answerTick, renderBottomAxis, textWidth } from "../../ui/parts/chart.ts";
import { estimateText } from "../../ui/parts/sample.ts";
import { linearScale } from "../../ui/scale.ts";
import { arrowOf } from "../model/words.ts";
import { askedSide } from "./chance-text.ts";
import { lookOf, type Story } from "./path-story.ts";
import { answerHeadline, branchesTo, countedHeadline } from "./path-words.ts";

// In pixels, from the top: a title, the bands, a lane for each of the three answers, and the number line.
const TITLE_HEIGHT = 24;
const LANE_HEIGHT = 19;
const AXIS_HEIGHT = 40;
const ARROW_HEIGHT = 13;

const bandsHeight = ({ height }: Size) => clamp(0.15 * height, 18, 80);

export const verdictHeight = (size: Size): number =>
  TITLE_HEIGHT + bandsHeight(size) + 3 * LANE_HEIGHT + AXIS_HEIGHT;

/** The paths side by side along the number line: equally wide when they are counted, and then as wide as their chances. */
function renderBands(story: Story, box: Box) {
  const { tree, paths, chapter, question } = story;
  let left = box.left;
  return paths.map((path) => {
    const [x, width] = [left, box.width * (chapter === "weighed" ? path.chance : path.countedShare).value];
    left += width;
    const look = lookOf(path, question);
    const hasArrows = !tree.grouped && width >= 12 && path.step * ARROW_HEIGHT < box.height;
    const arrows = hasArrows ? branchesTo(tree, path.index).map(({ move }) => arrowOf(move)) : [];
    return svg`<rect class="branch ${look} ${width < 3 ? "thin" : ""} ${path.index === story.chosen ? "chosen" : ""}" x=${x} y=${box.top} width=${width} height=${box.height} @click=${() => story.choose(path.index)}/>
      <g class="arrows ${look}" .style=${`transform: translate(${x + width / 2}px, ${box.top}px)`}>${arrows.map((arrow, step) => svg`<text class="middle" font-size="11" y=${(step + 1) * ARROW_HEIGHT}>${arrow}</text>`)}</g>`;
  });
}

/** The bands over a number line, on which the answers appear one by one. It fills the foot of the figure. */
export function renderVerdict(story: Story, size: Size) {
  const { tree, chapter, question } = story;
  const top = size.height - verdictHeight(size);
  const bands = { left: 18, top: top + TITLE_HEIGHT, width: size.width - 36, height: bandsHeight(size) };
  const lanes = { ...bands, top: bands.top + bands.height, height: 3 * LANE_HEIGHT };
  const isMean = asksMean(question);
  // A mean lies between 0 and the number of steps.
  const x = linearScale([0, isMean ? tree.step || 1 : 1], across(bands));
  const [ratio, truth] = [askedSide(question, tree.ratio), askedSide(question, tree.truth)];
  const longest = size.width > 600 ? 17 : 9;
  const sample = chapter !== "counted" && story.sample && askedSample(question, story.sample);

  /** A label on the `side` of its mark (−1 is left), unless the picture ends there. */
  function label(lane: number, look: string, text: string, [from, to]: number[], side: number) {
    const width = 1.2 * textWidth(text);
    const [before, after] = [x(from ?? 0) - 7, x(to ?? from ?? 0) + 7];
    const goesLeft = side < 0 ? before >= width : after + width > size.width;
    const anchor = goesLeft ? Math.max(before, width) : Math.max(Math.min(after, size.width - width), 0);
    return svg`<text class="verdict-label ${goesLeft ? "end" : ""} ${look}" font-size="14" x=${anchor} y=${lanes.top + (lane + 0.8) * LANE_HEIGHT}>${text}</text>`;
  }
  const line = (look: string, value: number) =>
    svg`<path class="series ${look}" d="M${x(value)},${lanes.top}v${lanes.height}"/>`;
  const side = ratio.value <= truth.value ? -1 : 1;
  const isWeighed = chapter === "weighed";
  const fullName = islandText.chanceColumn({ ...question.terms, steps: tree.step });
  const axisName = 0.9 * textWidth(fullName) < size.width ? fullName : question.words.title();
  return svg`<text class="title" x=${bands.left} y=${top + 17}>${isWeighed ? islandText.weighedTitle() : islandText.countedTitle()}</text>
    ${renderBands(story, bands)}
    ${renderBottomAxis(lanes, x, x.ticks(size.width / 80), axisName, (tick) => answerTick(tick, isMean))}
    ${sample ? svg`<rect class="estimate-band" x=${x(sample.low) - 1} y=${lanes.top + LANE_HEIGHT + 2} width=${x(sample.high) - x(sample.low) + 2} height=${2 * LANE_HEIGHT - 2}/>` : nothing}
    ${line(isWeighed ? "wrong dashed" : "wrong", ratio.value)}${isWeighed ? line("exact", truth.value) : nothing}
    ${label(0, "wrong", islandText.countedMark({ answer: countedHeadline(tree, question, longest) }), [ratio.value], side)}
    ${sample ? label(1, "sampled", islandText.simulatedMark({ answer: estimateText(question, sample) }), [sample.low, sample.high], -side) : nothing}
    ${isWeighed ? label(2, "exact", islandText.trueMark({ answer: answerHeadline(question, truth, longest) }), sample ? [sample.low, sample.high] : [truth.value], -side) : nothing}`;
}
