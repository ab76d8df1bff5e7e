import type { Settings } from "./model/settings.ts";
import { isLocked } from "./model/settings.ts";
import { UndoHistory } from "./model/undo-history.ts";

/** How one lab's attributes affect each other. */
export interface AttributeRules {
  /** The attributes that state the problem. */
  problemNames: readonly string[];
  /** Choices within a view, such as a cell of the table, that mean nothing in another problem. */
  choiceNames: readonly string[];
  /** Inputs that are locked together. */
  lockGroups: readonly string[][];
  /** For each attribute, the others that state the same thing. Setting `n` removes `deck`, for example. */
  alternatives: Readonly<Record<string, string[]>>;
}

/**
 * When the problem changes, a simulation of up to this many trials keeps its size, so hands dealt one by one
 * stay counted. A larger one goes back to its opening size, because running it again would be slow.
 */
const MOST_TRIALS_KEPT = 1000;

/** Makes every change to a lab's attributes, skipping locked ones and recording Undo steps. */
export class AttributeEditor {
  readonly history = new UndoHistory();
  private isWriting = false;
  /** The attributes whose present text was written here, and not by the host page. */
  private readonly written = new Set<string>();

  /** `implied` gives the values of attributes that are left out but follow from others. */
  constructor(
    private readonly host: HTMLElement,
    private readonly rules: AttributeRules,
    private readonly implied: () => Settings,
  ) {}

  isLocked(name: string): boolean {
    return isLocked(this.host.getAttribute("lock") ?? undefined, this.rules.lockGroups, name);
  }

  /** A change by the reader. */
  edit(changes: Settings) {
    const changed = Object.keys(changes).filter(
      (name) => !this.isLocked(name) && changes[name] !== this.textOf(name),
    );
    if (changed.some((name) => this.undoableNames.includes(name))) this.history.record(this.snapshot());
    if (!changed.some((name) => this.rules.problemNames.includes(name))) return this.write(changes);
    // Write out locked inputs that were only implied. A locked start in the centre would otherwise move with the size.
    const pinned = Object.entries(this.implied()).filter(([name]) => this.isLocked(name));
    for (const [name, text] of pinned) if (this.textOf(name) === undefined) this.set(name, text);
    this.write({ ...Object.fromEntries(this.outdatedNames.map((name) => [name, undefined])), ...changes });
  }

  undoOrRedo(way: "undo" | "redo") {
    this.restore(this.history[way](this.snapshot()));
  }

  cancelGesture() {
    this.restore(this.history.cancelGesture());
  }

  /** Writes whichever of `settings` differ from the attributes. */
  restore(settings: Settings = {}) {
    const changes = Object.entries(settings).filter(([name, text]) => text !== this.textOf(name));
    if (changes.length > 0) this.write(Object.fromEntries(changes));
  }

  /** Call when any attribute changes after the first render: the host page may have changed it. */
  noteChange(name: string) {
    if (this.isWriting) return;
    this.written.delete(name);
    const alternatives = this.host.hasAttribute(name) ? (this.rules.alternatives[name] ?? []) : [];
    const outdated = this.rules.problemNames.includes(name) ? this.outdatedNames : [];
    for (const other of [...alternatives, ...outdated.filter((other) => this.written.has(other))])
      this.set(other, undefined);
  }

  private get undoableNames(): string[] {
    return [...this.rules.problemNames, "ask", "target", "seed", "sample-size", "pin"];
  }

  /** The attributes to drop when the problem changes. */
  private get outdatedNames(): string[] {
    const run = Number(this.textOf("ran")) > MOST_TRIALS_KEPT ? ["ran", "trial"] : [];
    return [...this.rules.choiceNames, ...run].filter((name) => this.host.hasAttribute(name));
  }

  private snapshot(): Settings {
    const names = [...this.undoableNames, ...this.rules.choiceNames, "ran", "trial", "step"];
    return Object.fromEntries(names.map((name) => [name, this.textOf(name)]));
  }

  private textOf(name: string): string | undefined {
    return this.host.getAttribute(name) ?? undefined;
  }

  private write(changes: Settings) {
    for (const [name, text] of Object.entries(changes)) if (!this.isLocked(name)) this.set(name, text);
    this.host.dispatchEvent(
      new CustomEvent("brink-change", { detail: changes, bubbles: true, composed: true }),
    );
  }

  private set(name: string, text: string | undefined) {
    this.isWriting = true;
    if (text === undefined) this.host.removeAttribute(name);
    else this.host.setAttribute(name, text);
    this.written.add(name);
    this.isWriting = false;
  }
}
