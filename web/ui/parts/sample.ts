import { html, nothing } from "lit";
import type { Sample } from "#core";
import { labText } from "../../messages/index.ts";
import { clamp } from "../geometry.ts";
import type { LabModel } from "../model/lab-model.ts";
import { askedSample, asksMean, meanText, type Question } from "../model/question.ts";
import { fixedPercent, percent } from "../text/format.ts";
import type { Lab } from "../view.ts";

/** The top of a scale for estimates: 1 for a chance, and twice the exact value for a mean. */
export function estimateRange({ question, asked }: LabModel): number {
  const mean = asksMean(question) ? (asked?.value ?? 0) : 0;
  return mean > 0 && mean < Infinity ? 2 * mean : 1;
}

/** The low end is rounded down and the high end up, to enough decimal places to tell them apart. */
export function intervalText(question: Question, { low, high }: Sample): string {
  if (asksMean(question)) {
    const digits = clamp(Math.ceil(Math.log10(high / (high - low) || 1)) + 1, 3, 15);
    return labText.interval({ low: meanText(low, digits), high: meanText(high, digits) });
  }
  const places = Math.max(1, Math.ceil(-Math.log10(high - low)) - 1);
  const scale = 10 ** (places + 2);
  return labText.interval({
    low: fixedPercent(Math.floor(low * scale) / scale, places),
    high: fixedPercent(Math.ceil(high * scale) / scale, places),
  });
}

export const estimateText = (question: Question, { hits, trials, mean }: Sample) =>
  asksMean(question)
    ? meanText(mean)
    : percent({ value: hits / trials, rest: (trials - hits) / trials, sure: true });

/** The simulation's result for a screen reader, once it has finished. */
export function sampleSentence(model: LabModel): string {
  const { sample, status } = model.sampler;
  if (!sample || status === "working" || model.hidesAnswer) return "";
  const asked = askedSample(model.question, sample);
  return model.question.words.spokenTally(asked, estimateText(model.question, asked));
}

/** The interval as a bar on a line from 0 to `estimateRange`, with the exact answer as a tick. */
function renderGauge(model: LabModel, sample: Sample | undefined, staleness: string) {
  const exact = model.asked?.value;
  const place = (value: number) => Math.min((100 * value) / estimateRange(model), 100);
  return html`<div class="interval ${staleness}" aria-hidden="true">
    ${sample ? html`<span class="band" .style=${`left: ${place(sample.low)}%; width: ${place(sample.high) - place(sample.low)}%`}></span>` : nothing}
    ${exact === undefined ? nothing : html`<span class="tick" .style=${`left: ${place(exact)}%`}></span>`}
  </div>`;
}

export function renderSample(lab: Lab) {
  const { model } = lab;
  const { sampler } = model;
  const { words } = model.question;
  if (model.hidesAnswer) return nothing;
  const isAwaited = sampler.status === "working" || model.answer.status === "working";
  const latest = sampler.sample ?? (isAwaited ? sampler.superseded : undefined);
  const sample = latest && askedSample(model.question, latest);
  const staleness = latest === sampler.sample ? "" : "stale";
  const isIdle = !isAwaited && !model.answer.value;
  function clear() {
    sampler.clear();
    lab.requestUpdate();
  }
  const isRunning = sampler.progress !== undefined;
  const headline = labText.simulationEstimate({
    estimate: sample ? estimateText(model.question, sample) : "–",
    figure: (contents) => html`<strong class="estimate ${staleness}">${contents}</strong>`,
  });
  return html`<div class="sample card" role="group" aria-label=${labText.simulation()}>
    <p class="lead">${headline}</p>
    ${renderGauge(model, sample, staleness)}
    <p class="tally ${staleness}">${sample ? html`${words.tally(sample)}<br>${intervalText(model.question, sample)}` : html`${words.noTrials()}<br>&nbsp;`}</p>
    ${sampler.error ? html`<p class="message">${sampler.error.message}</p>` : nothing}
    <div class="actions">
      <button class="run" ?disabled=${isIdle} @click=${() => (isRunning ? sampler.stop() : sampler.resume())}>
        ${isRunning ? labText.stop() : labText.runTo({ trials: sampler.nextTarget })}
      </button>
      ${isRunning ? html`<progress aria-label=${labText.simulationProgress()} .value=${sampler.progress ?? 0}></progress>` : html`<button ?disabled=${isIdle} @click=${clear}>${labText.clear()}</button>`}
    </div>
  </div>`;
}
