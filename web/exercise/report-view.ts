import { html, nothing } from "lit";
import { exerciseText } from "../messages/index.ts";
import type { Mistake } from "../solver/course.ts";
import { exerciseKey } from "./names.ts";
import { callText, type Exercise, labQuery } from "./problems.ts";
import type { Report } from "./report.ts";
import { type Fault, MOST_PRINTED } from "./run.ts";
import { renderTimeChart } from "./time-chart.ts";

/** What a report needs from the element around it. */
export interface Frame {
  exercise: Exercise;
  /** A link to the lab, from its query string. */
  link(query: string, label: string): unknown;
  selectLine(line: number): void;
}

/** The argument that the chart's sizes are. */
const SIZE_NAMES = {
  island: "steps",
  cards: "a",
  "leetcode-576": "maxMove",
  "leetcode-688": "k",
  "leetcode-837": "k",
};

const termsOf = ({ id, lab }: Exercise) => ({ problem: exerciseKey(id), lab, a: SIZE_NAMES[id] });

export const slipSentence = (exercise: Exercise, mistake: Mistake): string =>
  exerciseText.slip({ ...termsOf(exercise), mistake });

export const verdictSentence = ({ verdict, right, total, tooDeepAt, slowness }: Report): string =>
  exerciseText.verdict({
    verdict: (slowness === "endless" && slowness) || (tooDeepAt && "partly") || verdict.replace("-", ""),
    right,
    total,
  });

/** A value as code would print it, without the noise in a double's last digits. */
export const valueText = (value: number | string): string =>
  typeof value === "number" && !Number.isInteger(value)
    ? String(Number(value.toPrecision(10)))
    : String(value);

function renderFault({ kind, message, line }: Fault, { exercise, selectLine }: Frame) {
  return html`<p class="fault">
    ${line ? html`<button class="link" @click=${() => selectLine(line)}>${exerciseText.line({ line })}</button>` : nothing}
    ${kind === "thrown" ? nothing : exerciseText.fault({ kind, name: exercise.solution.name })}
    ${message && kind !== "memory" ? html`<code translate="no">${message}</code>` : nothing}
  </p>`;
}

/** One call: its input, what was expected, what came of it, and what it printed. */
export function renderCall(
  { input, expected, got, fault, printed }: NonNullable<Report["shown"]>,
  frame: Frame,
  inputLabel: string,
) {
  const row = (label: string, value: number | string | undefined) =>
    value === undefined
      ? nothing
      : html`<dt>${label}</dt><dd><code translate="no">${valueText(value)}</code></dd>`;
  return html`${input ? html`<dl>${row(inputLabel, callText(frame.exercise, input))}${row(exerciseText.expected(), expected)}${row(exerciseText.got(), got ?? undefined)}</dl>` : nothing}
    ${typeof got === "string" && !fault ? html`<p>${exerciseText.notANumber()}</p>` : nothing}
    ${fault ? renderFault(fault, frame) : nothing}
    ${printed ? html`<p class="hint">${exerciseText.printed({ isCut: printed.length >= MOST_PRINTED ? "yes" : "no", limit: MOST_PRINTED })}</p><pre class="printed" tabindex="0" translate="no">${printed}</pre>` : nothing}
    ${input ? html`<p>${frame.link(labQuery(frame.exercise, input), exerciseText.openInTable())}</p>` : nothing}`;
}

function renderSlowness(report: Report, { exercise, link }: Frame) {
  const { slowness = "endless" } = report;
  const next = slowness === "exponential" ? "memo" : { island: "table", cards: "window" }[exercise.lab];
  const ideas = ["recursion", "memo", "table", ...(exercise.lab === "cards" ? ["window"] : [])];
  const query =
    exercise.lab === "island"
      ? `${labQuery(exercise, exercise.example)}&code=python`
      : `?lab=cards&code=python&${next === "memo" ? "n=3&a=5&b=7&view=tree&method=memo" : "view=table"}`;
  return html`${renderTimeChart(report, SIZE_NAMES[exercise.id])}
    <ol class="ideas" aria-label=${exerciseText.ideas()}>${ideas.map((idea) => html`<li aria-current=${idea === next ? "step" : nothing}>${exerciseText.ideaName({ idea })}</li>`)}</ol>
    <p>${exerciseText.nextIdea({ idea: next })} ${link(query, exerciseText.seeIdea())}</p>
    ${report.shown?.printed ? html`<p>${exerciseText.printingIsSlow()}</p>` : nothing}`;
}

export function renderReport(report: Report, frame: Frame) {
  const { verdict, shown, mistake, times, tooDeepAt } = report;
  const { exercise, link } = frame;
  return html`<h3 class="verdict">${verdictSentence(report)}</h3>
    ${tooDeepAt ? html`<p>${exerciseText.tooDeep({ name: SIZE_NAMES[exercise.id], size: tooDeepAt })}</p>` : nothing}
    ${mistake && shown?.input ? html`<p class="slip">${slipSentence(exercise, mistake)} ${link(labQuery(exercise, shown.input, mistake), exerciseText.seeWhy())}</p>` : nothing}
    ${times ? renderSlowness(report, frame) : nothing}
    ${shown ? renderCall(shown, frame, verdict === "too-slow" ? exerciseText.stoppedOn() : exerciseText.smallestInput()) : nothing}`;
}
