import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { type CurveInput, valuesBetween } from "../../ui/model/curve.ts";
import type { Question } from "../../ui/model/question.ts";
import { sentences } from "../../ui/text/sentences.ts";
import { readMoves } from "./moves-text.ts";
import { dimensions, isSameCell, middleOf } from "./shape.ts";
import { windOf, withWind } from "./wind.ts";

type Input = CurveInput<IslandProblem>;

/** A start in the middle stays in the middle. Any other stays where it is, and so has no answer on too small an island. */
function resized(problem: IslandProblem, change: { width?: number; height?: number }): IslandProblem {
  const { x, y, steps, moves, edge, blocked } = problem;
  const shape = { ...dimensions(problem), ...change };
  const start = isSameCell(problem, middleOf(problem)) ? middleOf(shape) : { x, y };
  return { ...shape, ...start, steps, moves, edge, blocked };
}

/** A calm island is given a wind that blows to the right. */
function inWind(problem: IslandProblem, strength: number): IslandProblem {
  const { moves = "four" } = problem;
  const wind = windOf(moves);
  const toward = typeof wind === "object" ? wind.toward : { x: 1, y: 0 };
  return { ...problem, moves: readMoves(withWind(moves, { toward, strength })) };
}

/** The step limit first, and then whichever other inputs this island has. */
export function curveInputs(problem: IslandProblem, { terms, words }: Question): [Input, ...Input[]] {
  const steps: Input = {
    name: "steps",
    own: problem.steps,
    axis: () => islandText.curveAxis({ input: "steps" }),
    async fetch(ask, plotted, { core }) {
      const { steps, asked, ratio } = await ask("islandCurve", [plotted, core]);
      return { values: [...steps], answers: asked, counted: ratio };
    },
    describe: (steps, chance) => islandText.curvePoint({ ...terms, steps, chance }),
  };
  const varied = (
    name: string,
    own: number,
    least: number,
    most: number,
    vary: (plotted: IslandProblem, value: number) => IslandProblem,
  ): Input => ({
    name,
    own,
    axis: () => islandText.curveAxis({ input: name }),
    async fetch(ask, plotted, { core }) {
      const values = valuesBetween(least, most, own);
      return {
        values,
        answers: await ask("islandSeries", [values.map((value) => [vary(plotted, value), core])]),
      };
    },
    describe: (value, answer) =>
      sentences(islandText.supposeInput({ input: name, value }), words.spokenAnswer(answer)),
  });
  const side = (name: string, own: number, change: (length: number) => Parameters<typeof resized>[1]) =>
    varied(name, own, 1, Math.max(2 * own, 15), (plotted, length) => resized(plotted, change(length)));

  const { width, height } = dimensions(problem);
  const isRectangle = !("map" in problem);
  const wind = windOf(problem.moves ?? "four");
  const strength = typeof wind === "object" ? Math.round(wind.strength) : 1;
  const others = [
    isRectangle && width === height && side("size", width, (size) => ({ width: size, height: size })),
    isRectangle && side("width", width, (width) => ({ width })),
    isRectangle && side("height", height, (height) => ({ height })),
    width > 1 && varied("x", problem.x, 0, width - 1, (plotted, x) => ({ ...plotted, x })),
    height > 1 && varied("y", problem.y, 0, height - 1, (plotted, y) => ({ ...plotted, y })),
    wind !== undefined && varied("wind", strength, 1, Math.max(2 * strength, 12), inWind),
  ];
  return [steps, ...others.filter((input) => input !== false)];
}
