import type { Settings } from "./settings.ts";

const MOST_STEPS = 200;

/**
 * A lab's Undo and Redo. All the changes of one gesture, such as a drag or a typed number, are one step.
 * Methods take the settings as they are now, and return the settings to go to, if any.
 */
export class UndoHistory {
  private readonly undos: Settings[] = [];
  private redos: Settings[] = [];
  /** What could be redone before the gesture under way. Undefined until that gesture changes something. */
  private redosBeforeGesture: Settings[] | undefined;

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  beginGesture() {
    this.redosBeforeGesture = undefined;
  }

  /** Call before each change. */
  record(now: Settings) {
    if (this.redosBeforeGesture) return;
    this.undos.push(now);
    if (this.undos.length > MOST_STEPS) this.undos.shift();
    this.redosBeforeGesture = this.redos;
    this.redos = [];
  }

  /** Takes back the gesture under way as if it had never been made. */
  cancelGesture(): Settings | undefined {
    if (!this.redosBeforeGesture) return undefined;
    this.redos = this.redosBeforeGesture;
    this.beginGesture();
    return this.undos.pop();
  }

  undo(now: Settings): Settings | undefined {
    return this.moveBetween(this.undos, this.redos, now);
  }

  redo(now: Settings): Settings | undefined {
    return this.moveBetween(this.redos, this.undos, now);
  }

  /** Takes the top of one stack, and puts the current settings on the other. */
  private moveBetween(from: Settings[], to: Settings[], now: Settings): Settings | undefined {
    this.beginGesture();
    const restored = from.pop();
    if (restored) to.push(now);
    return restored;
  }
}
