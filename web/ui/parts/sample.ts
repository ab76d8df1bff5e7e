import { html, nothing } from "lit";
import type { Sample } from "#core";
import type { LabModel } from "../model/lab-model.ts";
import { askedSample } from "../model/question.ts";
import { percent, whole } from "../text/format.ts";
import type { Lab } from "../view.ts";

/** Rounded outwards, to enough places to tell the two ends apart. */
function intervalText({ low, high }: Sample): string {
  const places = Math.max(1, Math.ceil(-Math.log10(high - low)) - 1);
  const scale = 10 ** (places + 2);
  const text = (units: number) => `${((100 * units) / scale).toFixed(places)}%`;
  return `${text(Math.floor(low * scale))} to ${text(Math.ceil(high * scale))}`;
}

const estimateText = ({ hits, trials }: Sample) =>
  percent({ value: hits / trials, rest: (trials - hits) / trials, sure: true });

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
  return html`<div class="sample card" role="group" aria-label="Simulation">
    <p class="lead">Simulation <strong class="estimate ${staleness}">${sample ? estimateText(sample) : "–"}</strong></p>
    ${renderGauge(sample, model.asked?.value, staleness)}
    <p class="tally ${staleness}">${sample ? html`${words.tally(sample)}<br>95% interval: ${intervalText(sample)}` : html`${words.noTrials()}<br>&nbsp;`}</p>
    ${sampler.error ? html`<p class="message">${sampler.error.message}</p>` : nothing}
    <div class="actions">
      <button class="run" ?disabled=${isIdle} @click=${() => (isRunning ? sampler.stop() : sampler.resume())}>
        ${isRunning ? "Stop" : `Run to ${whole(sampler.nextTarget)}`}
      </button>
      ${isRunning ? html`<progress aria-label="Simulating" .value=${sampler.progress ?? 0}></progress>` : html`<button ?disabled=${isIdle} @click=${clear}>Clear</button>`}
    </div>
  </div>`;
}
