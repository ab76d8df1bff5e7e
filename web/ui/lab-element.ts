import { LitElement, unsafeCSS } from "lit";
import type { BrinkLab, BrinkPosition } from "../element-types.ts";
import { ask, retainSolver } from "../solver/client.ts";
import { BrinkError } from "../solver/error.ts";
import { Announcer } from "./announcer.ts";
import { AttributeEditor, type AttributeRules } from "./attribute-editor.ts";
import { Clock } from "./clock.ts";
import { extras, extrasArrive } from "./extras.ts";
import { FocusKeeper } from "./focus-keeper.ts";
import { watchGestures } from "./gestures.ts";
import { clickerDirection, undoDirection } from "./keys.ts";
import type { LabModel } from "./model/lab-model.ts";
import { NO_TIMELINE, Player } from "./model/player.ts";
import type { Owner } from "./model/query.ts";
import { Options, type Settings } from "./model/settings.ts";
import { Watch } from "./model/watch.ts";
import { answerSentence } from "./parts/answer.ts";
import { renderLab } from "./parts/layout.ts";
import { sampleSentence } from "./parts/sample.ts";
import { Speaker } from "./speaker.ts";
import sharedStyles from "./styles/lab.css?inline";
import { prefersStillness, Surroundings } from "./surroundings.ts";
import type { Lab, View, ViewClass, ViewEntry } from "./view.ts";
import { AwaitedView } from "./views/awaited.ts";

const labStyles = unsafeCSS(sharedStyles);

/** What a lab supplies to the shared element. */
interface LabKind<Model extends LabModel> extends AttributeRules {
  /** "island" or "cards". It names exported files, and messages choose their wording by it. */
  id: string;
  names: readonly string[];
  views: readonly [ViewEntry<Model>, ...ViewEntry<Model>[]];
  styles: string;
  createModel(owner: Owner): Model;
  renderInputs(lab: Lab<Model>): unknown;
  /** The values of inputs that were left out and so follow from others, such as a start in the centre. */
  implied?(model: Model): Settings;
}

/** Joins attributes, a model, a view and the player. The attributes are the whole state. */
abstract class LabElement<Model extends LabModel<object, Result>, Result>
  extends LitElement
  implements BrinkLab<Result>
{
  readonly #kind: LabKind<Model>;
  readonly #lab: Lab<Model>;
  readonly #editor: AttributeEditor;
  readonly #surroundings = new Surroundings(this);
  readonly #clock = new Clock(this, this.#surroundings, (seconds) => this.#tick(seconds));
  readonly #announcer = new Announcer(this);
  readonly #speaker = new Speaker(this, () => this.#forgetWords());
  #view: View<Model> | undefined;
  #viewName = "";
  readonly #askedKind = new Watch();
  readonly #animations = new Map<string, { step: string | undefined; trial: number } | undefined>();
  #options: Options | undefined;
  #reported: unknown;
  #release: (() => void) | undefined;

  #hasReaderActed = false;
  #hasAutoplayed = false;

  constructor(kind: LabKind<Model>) {
    super();
    const surroundings = this.#surroundings;
    const changed = () => this.requestUpdate();
    this.#kind = kind;
    this.#editor = new AttributeEditor(this, kind, () => kind.implied?.(this.#currentModel()) ?? {});
    new FocusKeeper(this);
    if (!extras) extrasArrive.then(changed);
    this.#lab = {
      model: kind.createModel({ ask, changed: () => this.#clock.updateSoon() }),
      player: new Player(changed),
      get size() {
        return surroundings.size;
      },
      get isNarrow() {
        return surroundings.isNarrow;
      },
      showsInputs: false,
      edit: (changes) => this.#edit(changes),
      isLocked: (name) => this.#editor.isLocked(name),
      history: this.#editor.history,
      undoOrRedo: (way) => this.#editor.undoOrRedo(way),
      fire: (type, detail) => this.#fire(type, detail),
      announce: (text) => this.#announcer.update("remark", text),
      requestUpdate: changed,
    };
    for (const type of ["focusin", "pointerdown"]) {
      this.addEventListener(type, () => {
        this.#announcer.isListening = this.#hasReaderActed = true;
      });
    }
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** What `solve` gave for the current inputs. */
  get result(): Result | undefined {
    return this.#currentModel().answer.value?.result;
  }

  /** Why the current inputs have no result. */
  get error(): BrinkError | undefined {
    const { error } = this.#currentModel();
    return error instanceof BrinkError ? error : undefined;
  }

  get position(): BrinkPosition | undefined {
    const { model, player } = this.#lab;
    const view = this.#view;
    const isSettled =
      model.error || view?.isHiddenByQuiz || (view?.isLoaded && player.timeline.last === view.timeline.last);
    if (this.isUpdatePending || !isSettled) return undefined;
    const { step, playing, timeline } = player;
    return { step, last: timeline.last, playing, awaitsGuess: model.hidesAnswer };
  }

  reveal() {
    this.#currentModel().guess.reveal();
    this.requestUpdate();
  }

  play() {
    this.#lab.player.play();
  }

  pause() {
    this.#lab.player.pause();
  }

  /** Moves the player forward (1) or back (−1). */
  stepBy(direction: 1 | -1) {
    this.#lab.player.stepBy(direction);
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null) {
    if (before === now) return;
    this.#speaker.speak();
    this.#options = undefined;
    if (this.hasUpdated) this.#editor.noteChange(name);
    if (name === "step") this.#lab.player.wanted = this.#readOptions().count("step");
    if (name === "autoplay") this.#hasAutoplayed = false;
    this.requestUpdate();
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#release = retainSolver();
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#lab.player.playing = this.#clock.isTicking = false;
    this.#view?.release();
    this.#lab.model.release();
    this.#release?.();
  }

  protected override firstUpdated() {
    watchGestures(this.renderRoot, {
      begin: () => this.#editor.history.beginGesture(),
      cancel: () => this.#editor.cancelGesture(),
    });
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate() {
    const { player } = this.#lab;
    const model = this.#currentModel();
    const view = this.#chooseView();
    // A figure is worth working out only once there is somewhere to see it.
    const isShown =
      this.#surroundings.isVisible || view.timeline.last > 0 || this.#surroundings.size.width > 0;
    const isBlocked = model.error || view.isHiddenByQuiz;
    // A view keeps its last numbers while it works, but those for another kind of question would be misread.
    if (this.#askedKind.changed(model.question.core.ask) || isBlocked) view.release();
    if (!isBlocked && model.problem && isShown) view.prepare(model.problem);
    player.timeline = isBlocked ? NO_TIMELINE : view.timeline;
    if (model.error) player.playing = false;

    player.loops = model.isInviting && model.hidesAnswer;
    const wantsAutoplay = model.options.flag("autoplay") || (model.isInviting && model.sampler.isReady);
    if (wantsAutoplay && !this.#hasAutoplayed && player.timeline.last > 0) {
      this.#hasAutoplayed = true;
      if (!prefersStillness()) player.play();
    }
    if (model.hidesAnswer && !model.answer.value) this.#announcer.forget();
  }

  protected override render() {
    const { id, views, renderInputs } = this.#kind;
    return renderLab(this.#lab, this.#chooseView(), {
      id,
      views,
      viewName: this.#viewName,
      inputs: renderInputs(this.#lab),
      status: this.#announcer.render(),
    });
  }

  protected override updated() {
    const { model, player } = this.#lab;
    const figure = this.renderRoot.querySelector<HTMLElement>(".figure");
    if (figure) this.#view?.drawn(figure);
    this.#clock.isTicking = player.playing;
    this.#reflect();
    if (model.error || !this.#view?.withholdsAnswer) {
      this.#announcer.update("answer", answerSentence(model));
      this.#announcer.update("sample", sampleSentence(model));
    }
    if (!player.playing && !model.error) this.#announcer.update("caption", this.#view?.spoken ?? "");
    this.#report();
  }

  /** Writes the player's position and the simulation's size into the attributes, so that a link restores them. */
  #reflect() {
    const { model, player } = this.#lab;
    const { playing, wanted, timeline } = player;
    // The crowds that an invitation plays by itself are no reason to change a newcomer's address.
    if (model.isInviting && !this.#hasReaderActed) return;
    // Dragging the slider or changing the problem can also end a walk or hand, which must then be tallied.
    const isSettled =
      wanted !== undefined && timeline.last > 0 && !timeline.busy && player.touchedAt === undefined;
    if (this.#hasReaderActed && isSettled)
      (wanted >= timeline.last ? timeline.onEnd : timeline.onUnfinished)?.();
    const hasMoved = !playing && wanted !== undefined && wanted !== model.options.count("step");
    // Until the reader acts, the author's own attributes already describe the simulation, so they are left alone.
    const sample = this.#hasReaderActed || player.hasBegun ? model.sampleSettings : {};
    this.#editor.restore({ ...sample, ...(hasMoved && { step: String(wanted) }) });
  }

  /** Warnings and errors were worded when the settings were read, so they are read again. */
  #forgetWords() {
    this.#options = undefined;
    this.#lab.model.forgetErrors();
    this.#announcer.forget();
  }

  #readOptions(): Options {
    this.#options ??= new Options(
      Object.fromEntries(this.#kind.names.map((name) => [name, this.getAttribute(name) ?? undefined])),
    );
    return this.#options;
  }

  #currentModel(): Model {
    this.#speaker.speak();
    if (this.isConnected) this.#lab.model.update(this.#readOptions());
    return this.#lab.model;
  }

  #chooseView(): View<Model> {
    const [first, ...others] = this.#kind.views;
    const name = this.#lab.model.options.choice("view", [first.name, ...others.map((entry) => entry.name)]);
    const later = extras?.views[this.#kind.id]?.[name] as ViewClass<Model> | undefined;
    const Chosen = (name === first.name ? first.View : later) ?? (AwaitedView as unknown as ViewClass<Model>);
    if (this.#view instanceof Chosen && name === this.#viewName) return this.#view;
    // The same `step` as in the last view brings no change of attribute, so it is read here.
    this.#lab.player.wanted ??= this.#lab.model.options.count("step");
    this.#view?.release();
    this.#lab.player.playing &&= !this.#view || this.#view instanceof AwaitedView;
    this.#viewName = name;
    this.#view = new Chosen(this.#lab);
    return this.#view;
  }

  #edit(changes: Settings) {
    this.#hasReaderActed = true;
    if ("step" in changes && changes.step === undefined) this.#lab.player.wanted = undefined;
    const endsInvitation = this.hasAttribute("invite") && !("walkers" in changes);
    if (endsInvitation) this.#lab.player.playing = false;
    this.#editor.edit({
      ...changes,
      ...(changes.view && this.#swapAnimation(changes.view)),
      ...(endsInvitation && { invite: undefined }),
    });
  }

  /** Puts aside the walk or hand on show, and returns the settings that bring back the one that `view` last showed. */
  #swapAnimation(view: string): Settings {
    const { sampler, settings } = this.#lab.model;
    const kept = this.#animations.get(view);
    const trial = sampler.replayed;
    this.#animations.set(this.#viewName, trial === undefined ? undefined : { step: settings.step, trial });
    sampler.replayed = kept?.trial;
    return kept ? { step: kept.step, trial: String(kept.trial) } : {};
  }

  /** Fires `brink-result` or `brink-error`, once for each new outcome. */
  #report() {
    const outcome = this.error ?? this.result;
    if (outcome === this.#reported) return;
    this.#reported = outcome;
    if (outcome) this.#fire(outcome instanceof BrinkError ? "brink-error" : "brink-result", outcome);
  }

  #fire(type: string, detail: unknown) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #tick(seconds: number) {
    this.#speaker.speak();
    const { player } = this.#lab;
    // The solver may have replied since the last render, which changes the view's timeline.
    if (this.#view && player.timeline !== NO_TIMELINE) player.timeline = this.#view.timeline;
    player.tick(seconds);
  }

  #onKey(event: KeyboardEvent) {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || target.closest("dialog")) return;
    // A guess is not part of the problem, so its box keeps the browser's own Undo.
    const way = !target.closest(".guess") && undoDirection(event);
    const direction = clickerDirection(event);
    if (way) this.#editor.undoOrRedo(way);
    else if (direction && this.#takesClicker(direction)) this.stepBy(direction);
    else return;
    event.preventDefault();
  }

  /** Outside a presentation, PageDown and PageUp scroll the page once there is no step left to take. */
  #takesClicker(direction: 1 | -1): boolean {
    const { model, player } = this.#lab;
    return model.options.flag("presenter") || player.step !== (direction > 0 ? player.timeline.last : 0);
  }
}

/** The custom element class of one lab. */
export const labElement = <Model extends LabModel<object, Result>, Result>(
  kind: LabKind<Model>,
): CustomElementConstructor =>
  class extends LabElement<Model, Result> {
    static override styles = [labStyles, unsafeCSS(kind.styles)];

    static override get observedAttributes() {
      // biome-ignore lint/complexity/noThisInStatic: Lit sets up the styles of whichever class is asking
      return [...super.observedAttributes, ...kind.names];
    }

    constructor() {
      super(kind);
    }
  };
