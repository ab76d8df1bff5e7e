import { html } from "lit";
import type { Walk } from "#core";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { askedChance } from "../../ui/model/question.ts";
import { Replay } from "../../ui/model/replay.ts";
import { Watch } from "../../ui/model/watch.ts";
import { segmented } from "../../ui/parts/controls.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { counted, percent, whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { cellAt } from "../model/shape.ts";
import { cellName, eventWithin } from "../model/words.ts";
import { Brushes } from "./brushes.ts";
import { type Shot, WalkCanvas } from "./walk-canvas.ts";
import { renderLegend, renderScope } from "./walk-legend.ts";
import { countWalkers } from "./walkers.ts";

const CROWDS = [1, 100, 10_000].map((value) => ({
  value,
  label: counted(value, "walker").replace(/ walkers$/, ""),
}));

let lastScene = 0;

/** Walkers on the island, over the exact chance of being on each cell. */
export class WalkView extends View<IslandModel> {
  override readonly fit = "fills";
  protected override readonly keepsSecrets = true;
  private readonly shot = this.query<Shot>();
  private readonly trail = this.query<Walk>();
  private readonly canvas = new WalkCanvas();
  private readonly brushes = new Brushes(this.lab, () => this.canvas.projection);
  private readonly replay = new Replay(this.lab);
  private readonly cast = new Watch();
  private scene: number | undefined;

  /** A crowd would give a quiz's answer away. */
  private get walkers(): number {
    const { model } = this.lab;
    return model.hidesAnswer ? 1 : Math.max(1, model.options.count("walkers") ?? 1);
  }

  prepare(problem: IslandProblem) {
    const { model, player } = this.lab;
    this.replay.follow(player.hasBegun);
    const crowd = { seed: model.seed, trial: this.replay.first, walkers: this.walkers };
    if (this.cast.changed(problem, ...Object.values(crowd))) this.releaseScene();
    this.scene ??= ++lastScene;
    const { scene } = this;
    const step = player.wanted ?? 0;
    this.shot.need([scene, step], async (ask) => ({
      ...(await ask("islandFrame", [problem, { ...crowd, scene, step }])),
      problem,
      scene,
    }));
    const shot = this.shot.latest;
    if (crowd.walkers > 1 || shot?.scene !== scene) this.trail.reset();
    else this.trail.need([scene], (ask) => ask("islandWalk", [problem, { ...crowd, step: shot.lastStep }]));
  }

  get timeline(): Timeline {
    const last = this.shot.latest?.lastStep ?? 0;
    return {
      last,
      unit: "step",
      rate: rateFor(last, 2),
      busy: this.shot.status === "working",
      onEnd: () => this.replay.finish(this.walkers),
      onReplay: () => this.replay.next(this.walkers),
    };
  }

  get caption(): string {
    const shot = this.shot.latest;
    if (!shot) return "";
    const { step, walkers } = shot;
    const count = walkers.length / 3;
    const [x = 0, y = 0, ground = 0] = walkers;
    if (shot.problem.steps === 0) return "With no steps to take, the walker stays safely on the start.";
    if (step === 0) {
      const invitation = this.brushes.terrain
        ? "drag over the island to paint it"
        : "press Play, or pick another cell to start from";
      const isFixed = this.lab.isLocked("x") && !this.brushes.terrain;
      return `${count === 1 ? "The walker starts" : `${whole(count)} walkers start`} on ${cellName({ x, y })}: ${isFixed ? "press Play" : invitation}.`;
    }
    const { question } = this.lab.model;
    const exact = percent(askedChance(question, shot.death));
    if (count > 1) {
      const fallen = countWalkers(walkers, "~");
      const [hits, fate] = question.isOpposite ? [count - fallen, "survived"] : [fallen, "fallen in"];
      return `After ${counted(step, "step")}, ${whole(hits)} of ${whole(count)} walkers have ${fate}; the exact chance is ${exact}.`;
    }
    const ended = this.trail.value?.path.at(-1)?.step;
    const when = ended === undefined ? "" : ` at step ${whole(ended)}`;
    const fate =
      { "~": `fell in${when}`, "*": `reached a harbour${when}` }[String.fromCharCode(ground)] ??
      `is on ${cellName({ x, y })}`;
    if (this.lab.model.hidesAnswer) return `After ${counted(step, "step")}: this walker ${fate}.`;
    return `This walker ${fate}; of all walks, ${exact} ${question.isOpposite ? "survive" : "fall in within"} ${counted(step, "step")}.`;
  }

  get rows(): Rows | undefined {
    const shot = this.shot.value;
    if (!shot) return undefined;
    const { window, block, chances } = shot;
    const { question } = this.lab.model;
    const asked = askedChance(question, shot.death).value;
    const cells = Array.from(chances, (chance, index) => {
      const { x, y } = cellAt(window, index, block);
      return [x, y, chance, asked];
    });
    const place = block > 1 ? `in the ${block} by ${block} square from here` : "here";
    const occupied = cells.filter(([, , chance]) => chance);
    return [
      [
        "x",
        "y",
        `chance of being ${place} after ${counted(shot.step, "step")}`,
        `chance of ${eventWithin(question, shot.step)}`,
      ],
      // When no walker is left on land, the asked chance still needs a row.
      ...(occupied.length > 0 ? occupied : [[shot.problem.x, shot.problem.y, 0, asked]]),
    ];
  }

  override renderTools() {
    const choose = (walkers: number) => this.lab.edit({ walkers: String(walkers), step: undefined });
    return html`${this.lab.model.hidesAnswer ? html`<span></span>` : segmented("Walkers", CROWDS, this.walkers, choose)}${this.brushes.render()}`;
  }

  render() {
    const { brushes } = this;
    return html`<div class="sea ${brushes.terrain ? "painting" : ""}" tabindex="0" role="application" aria-roledescription="map"
        aria-label="The island. ${brushes.instructions}"
        @pointerdown=${(event: PointerEvent) => brushes.onPointerDown(event)} @click=${(event: MouseEvent) => brushes.onClick(event)}
        @keydown=${(event: KeyboardEvent) => brushes.onKey(event)} @blur=${() => brushes.onBlur()}>
        <canvas class="picture"></canvas>
        ${renderScope(this.shot.latest)}
      </div>
      ${renderLegend(this.lab.model.hidesAnswer ? undefined : this.shot.latest, this.lab.model.question)}`;
  }

  override drawn(figure: HTMLElement) {
    const canvas = figure.querySelector("canvas");
    const shot = this.shot.latest;
    if (!canvas?.clientWidth || !shot) return;
    const { model, player } = this.lab;
    this.canvas.show(canvas, {
      shot,
      width: canvas.clientWidth,
      height: canvas.clientHeight,
      showsHeat: !model.hidesAnswer,
      trail: this.trail.value?.path,
      cursor: this.brushes.cursor,
      seconds: player.playing ? player.secondsPerStep : 1,
    });
  }

  override rest() {
    super.rest();
    this.canvas.rest();
    this.releaseScene();
  }

  private releaseScene() {
    // Without a solver there is no scene to release, and the model has already said why.
    if (this.scene) this.lab.model.owner.ask("releaseScene", [this.scene]).catch(() => {});
    this.scene = undefined;
  }
}
