import { html, nothing } from "lit";
import type { Sample } from "#core";
import { labText } from "../../messages/index.ts";
import type { LabModel } from "../model/lab-model.ts";
import { askedSample } from "../model/question.ts";
import { fixedPercent, percent } from "../text/format.ts";
import type { Lab } from "../view.ts";

/** The low end is rounded down and the high end up, to enough decimal places to tell them apart. */
function intervalText({ low, high }: Sample): string {
  const places = Math.max(1, Math.ceil(-Math.log10(high - low)) - 1);
  const scale = 10 ** (places + 2);
  return labText.interval({
    low: fixedPercent(Math.floor(low * scale) / scale, places),
    high: fixedPercent(Math.ceil(high * scale) / scale, places),
  });
}

const estimateText = ({ hits, trials }: Sample) =>
  percent({ value: hits / trials, rest: (trials - hits) / trials, sure: true });

/** The simulation's result for a screen reader, once it has finished. */
export function sampleSentence(model: LabModel): string {
  const { sample, status } = model.sampler;
  if (!sample || status === "working" || model.hidesAnswer) return "";
  const asked = askedSample(model.question, sample);
  return model.question.words.spokenTally(asked, estimateText(asked));
}

/** The interval as a bar on a line from 0 to 1, with the exact answer as a tick. */
function renderGauge(sample: Sample | undefined, exact: number | undefined, staleness: string) {
  return html`<div class="interval ${staleness}" aria-hidden="true">
    ${sample ? html`<span class="band" .style=${`left: ${100 * sample.low}%; width: ${100 * (sample.high - sample.low)}%`}></span>` : nothing}
    ${exact === undefined ? nothing : html`<span class="tick" .style=${`left: ${100 * exact}%`}></span>`}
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
    estimate: sample ? estimateText(sample) : "–",
    figure: (contents) => html`<strong class="estimate ${staleness}">${contents}</strong>`,
  });
  return html`<div class="sample card" role="group" aria-label=${labText.simulation()}>
    <p class="lead">${headline}</p>
    ${renderGauge(sample, model.asked?.value, staleness)}
    <p class="tally ${staleness}">${sample ? html`${words.tally(sample)}<br>${intervalText(sample)}` : html`${words.noTrials()}<br>&nbsp;`}</p>
    ${sampler.error ? html`<p class="message">${sampler.error.message}</p>` : nothing}
    <div class="actions">
      <button class="run" ?disabled=${isIdle} @click=${() => (isRunning ? sampler.stop() : sampler.resume())}>
        ${isRunning ? labText.stop() : labText.runTo({ trials: sampler.nextTarget })}
      </button>
      ${isRunning ? html`<progress aria-label=${labText.simulationProgress()} .value=${sampler.progress ?? 0}></progress>` : html`<button ?disabled=${isIdle} @click=${clear}>${labText.clear()}</button>`}
    </div>
  </div>`;
}
