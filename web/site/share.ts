import { html } from "lit";
import { live } from "lit/directives/live.js";
import { siteText } from "../messages/index.ts";
import { isLocked, Options, THEMES } from "../ui/model/settings.ts";
import { copyableText, saveFile } from "../ui/parts/copy-and-save.ts";
import { openDialog } from "./dialog.ts";
import { Host } from "./host.ts";
import { createLab, LABS, type LabState, stateOf, withSettings } from "./labs.ts";
import { LONGEST_LINK, writeLink } from "./link.ts";
import { writeSavedFile } from "./saved-file.ts";
import { frameHeightFor, iframeSnippet, scriptSnippet, sharedLanguage } from "./snippets.ts";

const FLAGS = {
  "figure-only": siteText.shareFigureOnly,
  autoplay: siteText.shareAutoplay,
  quiz: siteText.shareQuiz,
};
/** The iframe snippet's height until the preview has been measured. */
const USUAL_HEIGHT = 680;

const checkbox = (label: string, checked: boolean, change: (checked: boolean) => void) =>
  html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}> ${label}</label>`;

function renderOptions(state: LabState, change: (name: string, text: string | undefined) => void) {
  const options = new Options(state.settings);
  const { lockGroups } = LABS[state.lab];
  const lockable = lockGroups.map(([name = ""]) => name);
  const locked = lockable.filter((name) => isLocked(state.settings.lock, lockGroups, name));
  const setLocked = (name: string, on: boolean) =>
    change(
      "lock",
      lockable.filter((other) => (other === name ? on : locked.includes(other))).join(",") || undefined,
    );
  function setTheme({ target }: Event) {
    const { value } = target as HTMLSelectElement;
    change("theme", value === "auto" ? undefined : value);
  }
  const { theme } = options;
  return html`<div class="options">
      ${Object.entries(FLAGS).map(([name, label]) => checkbox(label(), options.flag(name), (on) => change(name, on ? "" : undefined)))}
    </div>
    <div class="options" role="group" aria-label=${siteText.lockGroup()}>
      <span>${siteText.lock()}</span>${lockable.map((name) => checkbox(siteText.lockableInput({ input: name }), locked.includes(name), (on) => setLocked(name, on)))}
      <label class="check theme">${siteText.theme()} <select @change=${setTheme}>
        ${THEMES.map((value) => html`<option value=${value} ?selected=${value === theme}>${siteText.shareTheme({ theme: value })}</option>`)}
      </select></label>
    </div>`;
}

/** What the dialog held when it was last closed, and the lab's link at that time. */
let draft: { openedFrom: string; state: LabState } | undefined;

/** Gives the link, both snippets and a file for one state, with a preview of what readers will get. */
export function openShare(current: LabState) {
  const host = new Host();
  const openedFrom = writeLink(current);
  let state =
    draft?.openedFrom === openedFrom
      ? draft.state
      : withSettings(current, { presenter: undefined, invite: undefined });
  let height = USUAL_HEIGHT;
  const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
  let preview = createPreview();

  function createPreview() {
    const lab = createLab(state);
    lab.addEventListener("brink-change", () => {
      // A figure that plays by itself has to start where the author left it, not where the preview has got to.
      const { step, ran, trial } = state.settings;
      state = withSettings(
        stateOf(lab),
        new Options(state.settings).flag("autoplay") ? { step, ran, trial } : {},
      );
      redraw();
    });
    resizing.disconnect();
    resizing.observe(lab);
    return lab;
  }
  function measure() {
    const needed = preview.isConnected ? frameHeightFor(preview) : height;
    if (needed === height) return;
    height = needed;
    redraw();
  }
  function change(name: string, text: string | undefined) {
    state = withSettings(state, { [name]: text });
    preview = createPreview();
    redraw();
  }
  const save = () =>
    saveFile(`${state.lab}.brink.json`, new Blob([writeSavedFile(state)], { type: "application/json" }));

  const redraw = openDialog(siteText.share(), () => {
    draft = { openedFrom, state };
    const link = host.page + writeLink(state, sharedLanguage());
    const tooLong = html`<p class="message">${siteText.tooLongToShare({ length: link.length, limit: LONGEST_LINK })}</p>`;
    return html`${renderOptions(state, change)}
      ${host.render(() => redraw())}
      ${link.length > LONGEST_LINK ? tooLong : html`${copyableText("link", siteText.shareLink(), link)}${copyableText("iframe", siteText.shareIframe(), iframeSnippet(host.base, state, height))}`}
      ${copyableText("script", siteText.shareScriptTag(), scriptSnippet(host.base, state))}
      <div class="field tall"><span>${siteText.shareFile()}</span><button @click=${save}>${siteText.saveFile()}</button></div>
      <section class="preview" aria-label=${siteText.preview()}><h3>${siteText.preview()}</h3>${preview}</section>`;
  });
}
