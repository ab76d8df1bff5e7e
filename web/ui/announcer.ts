import { html, type ReactiveControllerHost } from "lit";

const QUIET_MS = 450;

/** An ARIA live region. It speaks only after a pause in the changes, so a drag or an animation is announced once. */
export class Announcer {
  /** Nothing is said before the user has touched the element: a page may hold many labs. */
  isListening = false;
  private text = "";
  private queued = new Map<string, string>();
  private readonly heard = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Says `text` unless it is what was last said on this topic. */
  update(topic: string, text: string) {
    if (!text || this.heard.get(topic) === text) return;
    this.heard.set(topic, text);
    if (!this.isListening) return;
    this.queued.set(topic, text);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.text = [...this.queued.values()].join(" ");
      this.queued = new Map();
      this.host.requestUpdate();
    }, QUIET_MS);
  }

  /** Empties the region, so that a quiz does not leave an earlier answer there to be read. */
  forget() {
    this.text = "";
    this.queued.clear();
  }

  render() {
    return html`<p class="unseen" role="status">${this.text}</p>`;
  }
}
