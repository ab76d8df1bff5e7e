import { nothing } from "lit";
import { NO_TIMELINE } from "../model/player.ts";
import { View } from "../view.ts";

/** Stands in for a view whose code has not arrived yet. */
export class AwaitedView extends View {
  readonly timeline = NO_TIMELINE;
  readonly caption = "";
  readonly rows = undefined;

  /** The view that is on its way may be one that keeps the answer for its end. */
  override get withholdsAnswer(): boolean {
    return this.lab.model.settings.view === "paths";
  }

  prepare() {}

  render() {
    return nothing;
  }
}
