import { html } from "lit";
import { live } from "lit/directives/live.js";
import { questionText, worksheetText } from "../../messages/index.ts";
import { freshSeed, type Settings } from "../../ui/model/settings.ts";
import { textOf } from "../../ui/parts/controls.ts";
import { AS_TYPED, type Notation, NUMBER } from "../../ui/text/notation.ts";
import { attempt, plainList, quoted } from "../../ui/text/numbers.ts";
import { kindName, MINUTES, readTopics, topicName, writeTopics } from "../topics.ts";
import { KINDS, LEVELS, type Topic } from "../types.ts";
import { USUAL } from "./choice.ts";

interface Form {
  settings: Settings;
  /** The list as it was typed, and the names that were read from it. */
  pastedList: string;
  names: string[];
  edit(changes: Settings): void;
  editNames(text: string): void;
}

const drafts: Record<string, string> = {};

function renderTopics({ settings, edit }: Form) {
  const chosen = attempt(() => readTopics(settings.kinds ?? USUAL.kinds)) ?? [];
  const has = ({ kind, level }: Topic) =>
    chosen.some((topic) => topic.kind === kind && topic.level === level);
  function box(topic: Topic) {
    const isThis = ({ kind, level }: Topic) => kind === topic.kind && level === topic.level;
    // A sheet goes from easy to hard.
    const all = LEVELS.flatMap((level) => KINDS.map((kind) => ({ kind, level })));
    const toggle = () => edit({ kinds: writeTopics(all.filter((other) => has(other) !== isThis(other))) });
    return html`<td><input type="checkbox" aria-label=${topicName(topic)} .checked=${live(has(topic))} @change=${toggle}></td>`;
  }
  return html`<table class="topics">
      <tr><th scope="col">${worksheetText.questions()}</th>${LEVELS.map((level) => html`<th scope="col">${questionText.levelName({ level })}</th>`)}</tr>
      ${KINDS.map((kind) => html`<tr><th scope="row">${kindName(kind)}</th>${LEVELS.map((level) => box({ kind, level }))}</tr>`)}
    </table>
    <p class="hint">${worksheetText.length({ questions: chosen.length, minutes: chosen.reduce((sum, { level }) => sum + MINUTES[level], 0) })}</p>`;
}

export function renderForm(form: Form) {
  const { settings, pastedList, names, edit } = form;
  /** What is typed stays on show for as long as it means what is stored. */
  function field(name: string, label: string, stored: string, notation: Notation, isDisabled = false) {
    const draft = drafts[name];
    const text = draft !== undefined && notation.store(draft) === stored ? draft : stored;
    function take(event: Event) {
      drafts[name] = textOf(event);
      edit({ [name]: notation.store(textOf(event)) });
    }
    return html`<label>${label}<input type="text" name=${name} autocomplete="off" ?disabled=${isDisabled} .value=${live(text)} @input=${take}></label>`;
  }
  const sample = [...names.slice(0, 3).map(quoted), ...(names.length > 3 ? ["…"] : [])];
  return html`${field("title", worksheetText.title(), settings.title ?? "", AS_TYPED)}
    ${renderTopics(form)}
    <div class="row">
      ${field("students", worksheetText.students(), settings.students ?? USUAL.students, NUMBER, names.length > 0)}
      ${field("seed", worksheetText.seed(), settings.seed ?? "", NUMBER)}
      <button @click=${() => edit({ seed: freshSeed() })}>${worksheetText.newNumbers()}</button>
    </div>
    <label>${worksheetText.names()}<textarea rows="3" spellcheck="false" aria-describedby="names-read" .value=${live(pastedList)} @input=${(event: Event) => form.editNames(textOf(event))}></textarea></label>
    <p class="hint" id="names-read">${names.length > 0 ? worksheetText.namesRead({ count: names.length, names: plainList(sample) }) : worksheetText.namesHint()}</p>`;
}
