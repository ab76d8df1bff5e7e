import type { Size } from "./geometry.ts";
import type { LabModel } from "./model/lab-model.ts";
import type { Listing } from "./model/listing.ts";
import type { Player, Timeline } from "./model/player.ts";
import { Query, type Work } from "./model/query.ts";
import type { Settings } from "./model/settings.ts";
import type { UndoHistory } from "./model/undo-history.ts";
import type { Rows, Source } from "./text/csv.ts";

/** What views and input panels may use of their element. */
export interface Lab<Model extends LabModel = LabModel> {
  readonly model: Model;
  readonly player: Player;
  /** The space for the figure, in CSS pixels. */
  readonly size: Size;
  /** Whether the lab is laid out in one column, with its answer and inputs below the figure. */
  readonly isNarrow: boolean;
  /** Whether the reader has brought the inputs up beside the figure, on a phone or while presenting. */
  showsInputs: boolean;
  /** Changes settings as the user, skipping locked ones. Undefined removes a setting. */
  edit(changes: Settings): void;
  isLocked(name: string): boolean;
  readonly history: Pick<UndoHistory, "canUndo" | "canRedo">;
  undoOrRedo(way: "undo" | "redo"): void;
  /** Sends an event to the host page. */
  fire(type: string, detail: unknown): void;
  /** Says something to a screen reader. Only the last of several quick calls is heard. */
  announce(text: string): void;
  requestUpdate(): void;
}

/** Which listing goes beside a view, and which of its marked lines is running. */
export interface CodePlace {
  listing: Listing;
  mark?: string;
}

/** One way of showing a problem. The element gives it the figure, the caption and the player. */
export abstract class View<Model extends LabModel = LabModel> {
  private readonly queries: Query<unknown>[] = [];

  constructor(protected readonly lab: Lab<Model>) {}

  /** Asks the solver for what the current problem and position need. Runs before each render. */
  abstract prepare(problem: NonNullable<Model["problem"]>): void;
  abstract get timeline(): Timeline;
  /** One plain sentence about the current position. */
  abstract get caption(): string;
  abstract render(): unknown;
  abstract get rows(): Rows | undefined;

  /** Where a row's numbers come from, if that is not the lab's own problem and seed. */
  sourceOf(_row: number): Partial<Source> {
    return {};
  }

  /** Whether the view is telling a story that the answer would spoil. The answer card then waits for its end. */
  get withholdsAnswer(): boolean {
    return false;
  }

  /** Whether the view hides the answer by itself in a quiz, and so can be shown before a guess. */
  protected readonly hidesAnswerItself: boolean = false;

  /** Whether a quiz hides the whole view, because it would give the answer away. */
  get isHiddenByQuiz(): boolean {
    return this.lab.model.hidesAnswer && !this.hidesAnswerItself;
  }

  /** What a screen reader hears for the current position. */
  get spoken(): string {
    return this.caption;
  }

  get code(): CodePlace | undefined {
    return undefined;
  }

  /** Controls that go above the figure. */
  renderTools(): unknown {
    return undefined;
  }

  /** Text that goes under the figure, such as the working of a sum. */
  renderNotes(): unknown {
    return undefined;
  }

  /** A button that leads to the nearest thing that works, for when the solver refuses this view. */
  renderAlternative(): unknown {
    return undefined;
  }

  /** Runs after each render, for what templates cannot do. */
  drawn(_figure: HTMLElement) {}

  /** The query that has failed, been stopped or is taking long, if any. */
  get blockingWork(): Work | undefined {
    return this.queries.find(
      ({ status, progress }) => status === "failed" || status === "stopped" || progress !== undefined,
    );
  }

  /** Whether the view has asked the solver for its numbers, and has had every reply. */
  get isLoaded(): boolean {
    return this.isPrepared && !this.queries.some(({ status }) => status === "working");
  }

  protected get isPrepared(): boolean {
    return this.queries.some(({ status }) => status !== "idle");
  }

  /** Stops work and frees what the view holds. It may be prepared again later. */
  release() {
    for (const query of this.queries) query.reset();
  }

  protected query<Value>(): Query<Value> {
    const query = new Query<Value>(this.lab.model.owner);
    this.queries.push(query as Query<unknown>);
    return query;
  }
}

export type ViewClass<Model extends LabModel> = new (lab: Lab<Model>) => View<Model>;

export interface ViewEntry<Model extends LabModel> {
  name: string;
  label(): string;
  /** Only a lab's first view has its class here. The others are among the extras. */
  View?: ViewClass<Model>;
}
