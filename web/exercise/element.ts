import { html, LitElement, nothing, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { BrinkExercise, ExerciseResult } from "../element-types.ts";
import { exerciseText, labText, linkText } from "../messages/index.ts";
import { language as spokenLanguage } from "../messages/locale.ts";
import type { CodeLanguage } from "../ui/model/listing.ts";
import { Options } from "../ui/model/settings.ts";
import { segmented } from "../ui/parts/controls.ts";
import { Speaker } from "../ui/speaker.ts";
import { keepEventsInside } from "../ui/surroundings.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import styles from "./exercise.css?inline";
import { EXERCISE_IDS, exerciseKey } from "./names.ts";
import { renderComplaint, renderHelp, renderOwnComputer, renderOwnInput, renderStatement } from "./panels.ts";
import { EXERCISES, starterOf } from "./problems.ts";
import { type Frame, renderReport, slipSentence, verdictSentence } from "./report-view.ts";
import { Session } from "./session.ts";

const LANGUAGES = ["javascript", "python", "cpp", "java"] as const;
const ATTRIBUTES = ["problem", "language", "theme"];

/** The folder that this script came from. Empty in the offline file, where it has no address of its own. */
const HOME = (document.currentScript as HTMLScriptElement | null)?.src?.replace(/[^/]*([?#].*)?$/, "") ?? "";

export class ExerciseElement extends LitElement implements BrinkExercise {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit sets up the styles of whichever class is asking
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  /** The site sets this, so that links to the lab stay in its page. */
  isInSite = false;
  readonly #speaker = new Speaker(this);
  readonly #sessions = new Map<string, Session>();
  #editor: Editor | undefined;
  #listeners = new AbortController();

  get source(): string {
    return this.#session.draft.source;
  }

  set source(source: string) {
    this.#session.draft.source = String(source);
    this.requestUpdate();
  }

  async run(): Promise<ExerciseResult> {
    const session = this.#session;
    const { verdict, shown, mistake } = await session.run();
    this.#speaker.speak();
    const slip = mistake && slipSentence(session.draft.exercise, mistake);
    const { input, expected, got } = shown ?? {};
    const entries = Object.entries({ input, expected, got, slip }).filter(([, value]) => value !== undefined);
    return { verdict, ...Object.fromEntries(entries) };
  }

  override attributeChangedCallback() {
    this.requestUpdate();
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#listeners = new AbortController();
    keepEventsInside(this, this.#listeners.signal);
    // A page may have set the property before this script arrived, which hides the accessor.
    if (!Object.hasOwn(this, "source")) return;
    const { source } = this;
    Reflect.deleteProperty(this, "source");
    this.source = source;
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#listeners.abort();
    for (const session of this.#sessions.values()) session.stop();
  }

  get #options(): Options {
    this.#speaker.speak();
    return new Options(
      Object.fromEntries(ATTRIBUTES.map((name) => [name, this.getAttribute(name) ?? undefined])),
    );
  }

  get #session(): Session {
    return this.#sessionFor(this.#options);
  }

  #sessionFor(options: Options): Session {
    const [id, language] = [options.choice("problem", EXERCISE_IDS), options.choice("language", LANGUAGES)];
    const owner = { home: HOME, speak: () => this.#speaker.speak(), changed: () => this.requestUpdate() };
    const session =
      this.#sessions.get(`${id} ${language}`) ?? new Session(new Draft(EXERCISES[id], language), owner);
    this.#sessions.set(`${id} ${language}`, session);
    return session;
  }

  async #start() {
    const session = this.#session;
    await session.attempt("run", () => session.run());
    await this.updateComplete;
    if (this.matches(":focus-within"))
      this.renderRoot.querySelector(".report")?.scrollIntoView({ block: "nearest" });
  }

  #edit(source: string) {
    this.source = source;
    this.#session.draft.save();
  }

  #chooseLanguage(language: CodeLanguage) {
    this.#session.stop();
    this.setAttribute("language", language);
    this.dispatchEvent(
      new CustomEvent("brink-change", { detail: { language }, bubbles: true, composed: true }),
    );
  }

  #renderControls({ progress }: Session) {
    const label = progress?.phase === "loading" ? exerciseText.loadingPython() : exerciseText.running();
    return html`<div class="actions">
      <button class="primary" @click=${() => (progress ? this.#session.stop() : this.#start())}>${progress ? labText.stop() : exerciseText.run()}</button>
      ${progress ? html`<span class="hint">${label}</span><progress aria-label=${label} .value=${progress.share}></progress>` : nothing}
    </div>`;
  }

  protected override render() {
    const options = this.#options;
    const session = this.#sessionFor(options);
    const { theme } = options;
    const { exercise, language, judged, source, key } = session.draft;
    const frame: Frame = {
      exercise,
      link: (query, label) =>
        this.isInSite
          ? html`<a href=${query}>${label}</a>`
          : html`<a href="${HOME}index.html${query}&lang=${spokenLanguage()}" target="_blank">${label}</a>`,
      selectLine: (line) => this.#editor?.selectLine(line),
    };
    const choices = LANGUAGES.map((value) => ({ value, label: labText.languageName({ language: value }) }));
    const report = session.progress ? undefined : judged?.report;
    return html`<div class="room" lang=${spokenLanguage()} dir="ltr" data-theme=${theme}><div class="exercise">
      <section class="statement">
        <h2>${linkText.exerciseTitle({ problem: exerciseKey(exercise.id) })}</h2>
        ${[...options.warnings].map((warning) => html`<p class="message">${warning}</p>`)}
        ${renderStatement(session)}
      </section>
      <section class="work">
        <div class="actions bar">
          ${segmented(labText.codeLanguage(), choices, language, (chosen) => this.#chooseLanguage(chosen))}
          <button class="quiet" title=${exerciseText.resetHint()} @click=${() => this.#edit(starterOf(exercise, language))}>${exerciseText.reset()}</button>
        </div>
        <div class="editor" translate="no"></div>
        <p class="hint keys" id="editor-keys">${session.needsOwnComputer ? "" : exerciseText.runKeys()} ${exerciseText.editorKeys()}</p>
        ${session.needsOwnComputer ? renderOwnComputer(session) : this.#renderControls(session)}
        ${renderComplaint(session, "run")}
        <p class="unseen" role="status">${report ? verdictSentence(report) : ""}</p>
        ${report ? html`<div class="report ${report.verdict}">${judged?.source === source ? nothing : html`<p class="hint">${exerciseText.outOfDate()}</p>`}${renderReport(report, frame)}</div>` : nothing}
        ${renderOwnInput(session, frame)}
      </section>
      <section class="help">${keyed(
        key,
        renderHelp(session, () => this.requestUpdate()),
      )}</section>
    </div></div>`;
  }

  protected override updated() {
    const root = this.renderRoot as ShadowRoot;
    const listeners = { edited: (source: string) => this.#edit(source), run: () => this.#start() };
    this.#editor ??= new Editor(root.querySelector(".editor") as Element, root, listeners);
    const { key, language, source } = this.#session.draft;
    this.#editor.show(
      key,
      language,
      source,
      exerciseText.editorLabel({ language: labText.languageName({ language }) }),
    );
  }
}
