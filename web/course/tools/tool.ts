import { html, LitElement, nothing } from "lit";
import { solverText } from "../../messages/index.ts";
import { type CourseCore, loadCourseCore } from "../../solver/course.ts";
import { BrinkError } from "../../solver/error.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { Speaker } from "../../ui/speaker.ts";

/** A page of the site that needs the core. It has no shadow root, so that the site's styles and printing reach it. */
export abstract class Tool extends LitElement {
  /** From the page's address. */
  settings: Settings = {};
  private readonly speaker = new Speaker(this);
  private core: CourseCore | "failed" | undefined;

  /** May throw a `BrinkError`, which is then shown in its place. */
  protected abstract renderWith(core: CourseCore): unknown;

  /** Changes settings, and tells the site, which keeps them in the address. */
  protected edit(changes: Settings) {
    this.settings = { ...this.settings, ...changes };
    this.dispatchEvent(new CustomEvent("brink-change", { detail: changes, bubbles: true }));
    this.requestUpdate();
  }

  override async connectedCallback() {
    super.connectedCallback();
    this.core = await loadCourseCore().catch(() => "failed" as const);
    this.requestUpdate();
  }

  protected override createRenderRoot() {
    return this;
  }

  protected override render() {
    this.speaker.speak();
    const complain = (text: string) =>
      html`<div class="course"><p class="message" role="alert">${text}</p></div>`;
    if (this.core === "failed") return complain(solverText.noWasm());
    try {
      return this.core ? this.renderWith(this.core) : nothing;
    } catch (error) {
      if (!(error instanceof BrinkError)) throw error;
      return complain(error.message);
    }
  }
}
