import { html, nothing } from "lit";
import type { Ends } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { offer, segmented } from "../../ui/parts/controls.ts";
import { pointIn } from "../../ui/pointer.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { percent } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { isSameCell } from "../model/shape.ts";
import { cellName, terrainId, terrainName } from "../model/words.ts";
import { renderDurations, stepsOfBar } from "./ends-chart.ts";
import { drawEndings, type Ending } from "./ends-map.ts";
import type { Projection } from "./projection.ts";

const ASPECTS = ["where", "when"] as const;

interface Found extends Ends {
  problem: IslandProblem;
  /** The likeliest first. */
  endings: Ending[];
}

function endingsOf({ cells, terrain, chances }: Ends): Ending[] {
  const endings = Array.from(chances, (chance, index) => ({
    x: cells[2 * index] ?? 0,
    y: cells[2 * index + 1] ?? 0,
    terrain: terrain.charAt(index),
    chance,
  }));
  // Mirror images differ only by rounding, and should stay in reading order.
  return endings.sort((one, other) => Math.fround(other.chance) - Math.fround(one.chance));
}

/** Where walks end, as a map of the shore, and when they end, as a bar for each step. */
export class EndsView extends View<IslandModel> {
  private readonly ends = this.query<Found>();
  private projection: Projection | undefined;

  private get showsMap(): boolean {
    return this.lab.model.options.choice("ends", ASPECTS) === "where";
  }

  prepare(problem: IslandProblem) {
    this.ends.need([problem], async (ask) => {
      const ends = await ask("islandEnds", [problem]);
      return { ...ends, problem, endings: endingsOf(ends) };
    });
  }

  get timeline(): Timeline {
    const { endings = [], deaths = [], rescues = [], stepsPerBar = 1, lastStep = 0 } = this.ends.latest ?? {};
    const last = this.showsMap ? endings.length : lastStep;
    const heights = deaths.map(({ value }, bar) => value + (rescues[bar]?.value ?? 0));
    const opensAt = this.showsMap ? 1 : 1 + heights.indexOf(Math.max(...heights)) * stepsPerBar;
    return {
      opensAt,
      first: Math.min(last, 1),
      last,
      unit: this.showsMap ? "entry" : "step",
      rate: rateFor(last, 1),
    };
  }

  private get ending(): Ending | undefined {
    return this.ends.latest?.endings[this.lab.player.step - 1];
  }

  private get bar(): number {
    return Math.floor((this.lab.player.step - 1) / (this.ends.latest?.stepsPerBar ?? 1));
  }

  get caption(): string {
    const { ending, bar } = this;
    const ends = this.ends.latest;
    if (!ends) return "";
    const [death, rescue] = [ends.deaths[bar], ends.rescues[bar]];
    if (!ending && ends.endings.length === 0) return islandText.noWalkEnds();
    if (this.showsMap && ending) {
      const chance = percent({
        value: ending.chance,
        sure: ends.endings.length === 1 && ending.chance === 1,
      });
      return islandText.endingChance({ cell: cellName(ending), terrain: terrainId(ending.terrain), chance });
    }
    if (!death || !rescue) return "";
    const [first, last] = stepsOfBar(ends, bar);
    const harbour = ends.terrain.includes("*") ? "yes" : "no";
    return islandText.durationChance({
      first,
      last,
      steps: last - first + 1,
      harbour,
      death: percent(death),
      rescue: percent(rescue),
    });
  }

  get rows(): Rows | undefined {
    const ends = this.ends.value;
    if (!ends) return undefined;
    if (this.showsMap) {
      const header = [
        islandText.x(),
        islandText.y(),
        islandText.terrainColumn(),
        islandText.endsHereColumn(),
      ];
      return [
        header,
        ...ends.endings.map(({ x, y, terrain, chance }) => [x, y, terrainName(terrain), chance]),
      ];
    }
    const header = [
      islandText.firstStepColumn(),
      islandText.lastStepColumn(),
      islandText.fallsThenColumn(),
      islandText.rescuedThenColumn(),
    ];
    return [
      header,
      ...ends.deaths.map(({ value }, bar) => [...stepsOfBar(ends, bar), value, ends.rescues[bar]?.value]),
    ];
  }

  override renderTools() {
    const { lab, showsMap } = this;
    const ends = this.ends.latest;
    if (ends?.endings.length === 0) return this.renderAlternative();
    const choices = ASPECTS.map((value) => ({ value, label: islandText.endsAspect({ aspect: value }) }));
    const steps = (showsMap ? ends?.cellSteps : ends?.lastStep) ?? Infinity;
    const hint = showsMap ? islandText.endingsHint() : "";
    return html`${segmented(islandText.endsTab(), choices, showsMap ? "where" : "when", (ends) => lab.edit({ ends, step: undefined }))}
      <span class="hint">${ends && steps < ends.problem.steps ? islandText.endsCover({ steps }) : hint}</span>`;
  }

  override renderAlternative() {
    return offer(this.lab, islandText.offerCurve(), { view: "curve" });
  }

  render() {
    const ends = this.ends.latest;
    if (!ends) return nothing;
    const { size, player } = this.lab;
    if (!this.showsMap) return renderDurations(ends, size, this.bar, (step) => player.seek(step));
    const choose = (event: MouseEvent) => {
      const cell = this.projection?.cellAt(pointIn(event.currentTarget as Element, event));
      const index = ends.endings.findIndex((ending) => cell && isSameCell(ending, cell));
      if (index >= 0) player.seek(index + 1);
    };
    return html`<div class="sea" role="img" aria-label=${islandText.endingsDescription()} @click=${choose}><canvas class="picture"></canvas></div>`;
  }

  override drawn(figure: HTMLElement) {
    const canvas = figure.querySelector("canvas");
    const ends = this.ends.latest;
    if (canvas?.clientWidth && ends)
      this.projection = drawEndings(canvas, ends.problem, ends.window, ends.endings, this.ending);
  }
}
