// A question's pictures, as tables. Those print in black and white, and pass through a course system's filters.
import type { GameSetup, Layer, Ratio, WalkSetup } from "#course-core";
import { questionText } from "../messages/index.ts";
import { type Markup, markup, range, table } from "./markup.ts";

export const ratioText = ({ numerator, denominator }: Ratio): string =>
  denominator === 1 || numerator === 0 ? String(numerator) : `${numerator}/${denominator}`;

/** A layer's numbers stay over its own denominator, which is how they are added by hand. */
export const inLayer = ({ denominator }: Layer, numerator: number): string =>
  ratioText({ numerator, denominator });

export const cardsOf = ({ counts }: GameSetup): number[] =>
  [...counts].flatMap((count, value) => Array(count).fill(value));

/** The sides in the order of `WalkSetup.weights`. */
export const SIDES = ["left", "right", "top", "bottom"] as const;

/** The side that the wind blows towards, as an index of SIDES, or −1. */
export const windOf = ({ weights }: WalkSetup): number => weights.findIndex((weight) => weight > 1);

/** The island with its shore. With a `given` layer, the start is the cell to be worked out. */
export function islandPicture(walk: WalkSetup, given?: Layer): Markup {
  const { width, height, wall } = walk;
  function cell(x: number, y: number) {
    const beyond = [x < 0, x === width, y < 0, y === height];
    if (beyond[wall]) return markup`<td class="wall">#</td>`;
    if (beyond.includes(true)) return markup`<td class="sea">~</td>`;
    const isStart = x === walk.x && y === walk.y;
    if (!given) return markup`<td class="land" width="24">${isStart ? "●" : "\u00a0"}</td>`;
    const risk = inLayer(given, given.cells[y * width + x] ?? 0);
    return isStart
      ? markup`<td class="land marked"><b>[${risk}]</b></td>`
      : markup`<td class="land">${risk}</td>`;
  }
  const wind = windOf(walk);
  const rows = range(height + 2, -1).map((y) => range(width + 2, -1).map((x) => cell(x, y)));
  return table(
    "island",
    rows,
    wind < 0 ? undefined : questionText.windCaption({ arrow: "←→↑↓".charAt(wind) }),
  );
}

/** The deck, over the sums at which a hand draws, wins and loses. */
export function gamePicture(game: GameSetup, asksMean: boolean): Markup {
  const { a, b } = game;
  const zones = asksMean
    ? { draw: `0–${a - 1}`, stop: `≥ ${a}` }
    : { draw: `0–${a - 1}`, win: b - 1 > a ? `${a}–${b - 1}` : String(a), lose: `≥ ${b}` };
  const entries = Object.entries(zones);
  return markup`${table("deck", [cardsOf(game).map((card) => markup`<td>${card}</td>`)])}${table("zones", [
    [
      markup`<th scope="row">${questionText.sumHeading()}</th>`,
      entries.map(([, sums]) => markup`<td>${sums}</td>`),
    ],
    [
      markup`<td></td>`,
      entries.map(([zone]) => markup`<td class="${zone}">${questionText.zoneName({ zone })}</td>`),
    ],
  ])}`;
}

/** One layer of a worked solution. A cell that holds nothing is left blank. */
export function layerTable({ width, height }: WalkSetup, layer: Layer, caption: string): Markup {
  const cell = (numerator = 0) => markup`<td>${numerator === 0 ? "\u00a0" : inLayer(layer, numerator)}</td>`;
  return table(
    "layer",
    range(height).map((y) => range(width).map((x) => cell(layer.cells[y * width + x]))),
    caption,
  );
}
