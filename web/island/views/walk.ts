import { html } from "lit";
import type { Walk } from "#core";
import { islandText } from "../../messages/index.ts";
import type { IslandProblem } from "../../solver/problems.ts";
import { rateFor, type Timeline } from "../../ui/model/player.ts";
import { answerText, askedChance, coreKey, meanText } from "../../ui/model/question.ts";
import { Replay } from "../../ui/model/replay.ts";
import { Watch } from "../../ui/model/watch.ts";
import { segmented } from "../../ui/parts/controls.ts";
import type { Rows } from "../../ui/text/csv.ts";
import { whole } from "../../ui/text/format.ts";
import { View } from "../../ui/view.ts";
import type { IslandModel } from "../model/island-model.ts";
import { targetOf } from "../model/questions.ts";
import { cellAt } from "../model/shape.ts";
import { cellName, terrainId } from "../model/words.ts";
import { Brushes } from "./brushes.ts";
import { WalkCanvas, type WalkFrame } from "./walk-canvas.ts";
import { renderLegend, renderScope } from "./walk-legend.ts";

const CROWD_SIZES = [1, 100, 10_000];

let lastSceneId = 0;

/** Walkers on the island, over the exact chance of being on each cell. */
export class WalkView extends View<IslandModel> {
  protected override readonly hidesAnswerItself = true;
  private readonly frame = this.query<WalkFrame>();
  private readonly trail = this.query<Walk>();
  private readonly canvas = new WalkCanvas();
  private readonly brushes = new Brushes(this.lab, () => this.canvas.projection);
  private readonly replay = new Replay(this.lab);
  private readonly sceneInputs = new Watch();
  /** The id of this view's scene: the table and walkers that the solver keeps, so that each frame continues the last. */
  private scene: number | undefined;

  /** During a quiz there is only one, because the share of a crowd that falls in would give the answer away. */
  private get walkers(): number {
    const { model } = this.lab;
    return this.allowsCrowd ? Math.max(1, model.options.count("walkers") ?? 1) : 1;
  }

  /** An invitation to guess is not a test, and the crowd is what the guess is made from. */
  private get allowsCrowd(): boolean {
    const { model } = this.lab;
    return !model.hidesAnswer || model.isInviting;
  }

  prepare(problem: IslandProblem) {
    const { model, player } = this.lab;
    this.replay.follow(player.hasBegun);
    const crowd = { seed: model.seed, trial: this.replay.first, walkers: this.walkers };
    if (this.sceneInputs.changed(problem, coreKey(model.question), ...Object.values(crowd)))
      this.releaseScene();
    this.scene ??= ++lastSceneId;
    const { scene } = this;
    const { question } = model;
    const step = player.wanted ?? 0;
    this.frame.need([scene, step], async (ask) => ({
      ...(await ask("islandFrame", [problem, { ...crowd, scene, step }, question.core])),
      problem,
      scene,
    }));
    const frame = this.frame.latest;
    if (crowd.walkers > 1 || frame?.scene !== scene) this.trail.reset();
    else this.trail.need([scene], (ask) => ask("islandWalk", [problem, { ...crowd, step: frame.lastStep }]));
  }

  get timeline(): Timeline {
    const last = this.frame.latest?.lastStep ?? 0;
    return {
      last,
      unit: "step",
      rate: rateFor(last, 2),
      busy: this.frame.status === "working",
      onEnd: () => this.replay.finish(this.walkers),
      onUnfinished: () => this.replay.reopen(),
      onReplay: () => this.replay.next(this.walkers),
    };
  }

  get caption(): string {
    const frame = this.frame.latest;
    if (!frame) return "";
    const { step: steps } = frame;
    const walkers = frame.walkers.length / 3;
    const [x = 0, y = 0, ground = 0] = frame.walkers;
    const cell = cellName({ x, y });
    if (frame.problem.steps === 0) return islandText.noSteps();
    if (walkers > 1 && this.lab.model.hidesAnswer) return islandText.watchAndGuess({ walkers });
    if (steps === 0) return islandText.walkStart({ walkers, cell, action: this.brushes.action });

    const { question, hidesAnswer } = this.lab.model;
    const asked = {
      ...question.terms,
      steps,
      chance: answerText(question, askedChance(question, frame.asked)),
    };
    if (walkers > 1) {
      const hits = question.isOpposite ? walkers - frame.hits : frame.hits;
      return islandText.crowdProgress({ ...asked, walkers, hits, mean: meanText(frame.meanSteps) });
    }
    const fate = terrainId(String.fromCharCode(ground));
    const walker = { steps, cell, fate, endStep: this.trail.value?.path.at(-1)?.step ?? 0 };
    return hidesAnswer
      ? islandText.walkerProgress(walker)
      : islandText.walkerAndChance({ ...asked, ...walker });
  }

  get rows(): Rows | undefined {
    const frame = this.frame.value;
    if (!frame) return undefined;
    const { window, block, chances } = frame;
    const { question } = this.lab.model;
    const asked = askedChance(question, frame.asked).value;
    const cells = Array.from(chances, (chance, index) => {
      const { x, y } = cellAt(window, index, block);
      return [x, y, chance, asked];
    });
    const steps = frame.step;
    const occupied = cells.filter(([, , chance]) => chance);
    return [
      [
        islandText.x(),
        islandText.y(),
        block > 1 ? islandText.blockColumn({ side: block, steps }) : islandText.hereColumn({ steps }),
        islandText.chanceColumn({ ...question.terms, steps }),
      ],
      // When no walker is left on land, the asked chance still needs a row.
      ...(occupied.length > 0 ? occupied : [[frame.problem.x, frame.problem.y, 0, asked]]),
    ];
  }

  override renderTools() {
    const choose = (walkers: number) => this.lab.edit({ walkers: String(walkers), step: undefined });
    const choices = CROWD_SIZES.map((value) => ({
      value,
      label: value === 1 ? islandText.oneWalker() : whole(value),
    }));
    return html`${this.allowsCrowd ? segmented(islandText.walkers(), choices, this.walkers, choose) : html`<span></span>`}${this.brushes.render()}`;
  }

  render() {
    const { brushes } = this;
    return html`<div class="sea ${brushes.terrain ? "painting" : ""}" tabindex="0" role="application" aria-roledescription=${islandText.mapRole()}
        aria-label=${brushes.description}
        @pointerdown=${(event: PointerEvent) => brushes.onPointerDown(event)} @click=${(event: MouseEvent) => brushes.onClick(event)}
        @keydown=${(event: KeyboardEvent) => brushes.onKey(event)} @blur=${() => brushes.onBlur()}>
        <canvas class="picture"></canvas>
        ${renderScope(this.frame.latest)}
      </div>
      ${renderLegend(this.lab.model.hidesAnswer ? undefined : this.frame.latest, this.lab.model.question)}`;
  }

  override drawn(figure: HTMLElement) {
    const canvas = figure.querySelector("canvas");
    const frame = this.frame.latest;
    if (!canvas?.clientWidth || !frame) return;
    const { model, player } = this.lab;
    this.canvas.show(canvas, {
      frame,
      width: canvas.clientWidth,
      height: canvas.clientHeight,
      showsHeat: !model.hidesAnswer,
      trail: this.trail.value?.path,
      cursor: this.brushes.cursor,
      target: targetOf(model.question),
      seconds: player.playing ? player.secondsPerStep : 1,
    });
  }

  override release() {
    super.release();
    this.canvas.release();
    this.releaseScene();
  }

  private releaseScene() {
    // This fails only if the solver is gone. Then the scene is gone too, and the model has reported the error.
    if (this.scene) this.lab.model.owner.ask("releaseScene", [this.scene]).catch(() => {});
    this.scene = undefined;
  }
}
