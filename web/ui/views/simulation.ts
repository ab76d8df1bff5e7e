import { html, nothing } from "lit";
import type { Sample } from "#core";
import { labText } from "../../messages/index.ts";
import type { LabModel } from "../model/lab-model.ts";
import { rateFor, type Timeline } from "../model/player.ts";
import { answerText, askedSample, coreKey } from "../model/question.ts";
import { freshSeed } from "../model/settings.ts";
import { flagButton } from "../parts/controls.ts";
import { numberBox } from "../parts/fields.ts";
import { pinButton } from "../parts/pin.ts";
import { estimateText, intervalText } from "../parts/sample.ts";
import type { Rows } from "../text/csv.ts";
import { sentences } from "../text/sentences.ts";
import { View } from "../view.ts";
import { covers, renderConvergence, renderIntervals } from "./simulation-charts.ts";

const REPEATS = 100;
/** The trials that the view opens with, unless a size has been set: enough to see the interval narrow. */
const OPENING_TRIALS = 1000;

/** One sample closing in on the exact value as it grows, or the intervals of many samples of one size. */
export class SimulationView<Model extends LabModel> extends View<Model> {
  private readonly samples = this.query<Sample[]>();

  private get repeats(): boolean {
    return this.lab.model.options.flag("repeat");
  }

  /** The seed of one of the repeated samples. Typing it under More brings that sample back alone. */
  private seedOf(sample: number): number {
    const { seed } = this.lab.model;
    return Number.isSafeInteger(seed + REPEATS) ? seed + sample : seed - sample;
  }

  prepare(problem: object) {
    const { model } = this.lab;
    const { sampler, settings, question } = model;
    if (!this.repeats && (settings["sample-size"] ?? settings.trials ?? settings.ran) === undefined)
      sampler.openWith(OPENING_TRIALS);
    if (!sampler.isReady) return;
    const trials = sampler.target;
    if (!this.repeats || trials === 0) return this.samples.reset();
    const seeds = Array.from({ length: REPEATS }, (_, sample) => this.seedOf(sample));
    this.samples.need([problem, coreKey(question), model.seed, trials], (ask) =>
      model.drawSamples(ask, problem, { trials, seeds }),
    );
  }

  override get isLoaded(): boolean {
    const { sampler } = this.lab.model;
    return sampler.isReady && sampler.status !== "working" && this.samples.status !== "working";
  }

  /** The repeated samples, or else the one sample at each size on its way. */
  private get all(): Sample[] {
    const { sampler, question } = this.lab.model;
    return (this.repeats ? (this.samples.latest ?? []) : sampler.history).map((sample) =>
      askedSample(question, sample),
    );
  }

  /** Those that the player has reached. */
  private get shown(): Sample[] {
    const { step, stop } = this.lab.player;
    return this.all.slice(0, this.repeats ? step : stop + 1);
  }

  get timeline(): Timeline {
    const { all } = this;
    const common = { first: Math.min(all.length, 1), rate: rateFor(all.length, 4, 8), opensAt: Infinity };
    if (this.repeats) return { ...common, last: all.length, unit: "sample" };
    const stops = all.map(({ trials }) => trials);
    return { ...common, stops, last: stops.at(-1) ?? 0, unit: "trial" };
  }

  get caption(): string {
    const { shown } = this;
    const { asked, question, sampler } = this.lab.model;
    const latest = shown.at(-1);
    if (sampler.error) return sampler.error.message;
    if (!latest || !asked) return sampler.isReady && sampler.target === 0 ? labText.noSample() : "";
    const exact = answerText(question, asked);
    if (this.repeats) {
      const misses = shown.filter((sample) => !covers(sample, asked)).length;
      return labText.repeatsCaption({ samples: shown.length, trials: latest.trials, misses, exact });
    }
    return sentences(
      question.words.spokenTally(latest, estimateText(question, latest)),
      labText.intervalVerdict({ covers: covers(latest, asked) ? "yes" : "no", exact }),
    );
  }

  get rows(): Rows | undefined {
    const { asked, question } = this.lab.model;
    if (!this.isLoaded || !asked) return undefined;
    return [
      [
        labText.trialsColumn(),
        question.words.estimateColumn(),
        labText.intervalLowColumn(),
        labText.intervalHighColumn(),
        labText.exactLegend(),
        labText.coversColumn(),
      ],
      ...this.all.map((sample) => {
        const { trials, mean, low, high } = sample;
        return [trials, mean, low, high, asked.value, covers(sample, asked) ? labText.yes() : labText.no()];
      }),
    ];
  }

  override sourceOf(row: number) {
    return this.repeats ? { seed: this.seedOf(row) } : {};
  }

  override renderTools() {
    const { lab } = this;
    const { settings, sampler } = lab.model;
    const restarted = { ran: undefined, trial: undefined, step: undefined };
    const size = {
      name: "sample-size",
      label: labText.sampleSize(),
      text: settings.ran ?? settings["sample-size"] ?? String(sampler.target),
      change: (text: string) => lab.edit({ ...restarted, "sample-size": text }),
    };
    const resample = () =>
      lab.edit({ ...(sampler.target === 0 && restarted), seed: freshSeed(), step: undefined });
    return html`<div class="actions">
        <button class="run" @click=${resample}>${labText.newSample()}</button>
        <label class="check">${size.label} ${numberBox(lab, size)}</label>
      </div>
      <div class="actions">${flagButton(lab, "repeat", labText.repeat({ times: REPEATS }), { step: undefined })}${pinButton(lab)}</div>`;
  }

  render() {
    const { model } = this.lab;
    const { all, shown } = this;
    if (!model.asked || (all.length === 0 && !this.isLoaded)) return nothing;
    if (this.repeats) return renderIntervals(this.lab, all, shown.length);
    const latest = shown.at(-1);
    return renderConvergence(this.lab, shown, latest && intervalText(model.question, latest));
  }
}
