import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { siteText } from "../../messages/index.ts";
import { undoDirection } from "../../ui/keys.ts";
import { textOf } from "../../ui/parts/controls.ts";
import { renderThumbnail } from "../thumbnail.ts";
import { type Lecture, LONGEST_NOTE, LONGEST_TITLE, MOST_SLIDES, type Slide } from "./lecture.ts";
import { openSlidesShare } from "./share.ts";
import type { Talk } from "./talk.ts";

/** Runs `action`, which draws the tray again and may move or remove the button, and keeps the focus in the tray. */
const keepingFocus =
  (action: () => void) =>
  ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLElement;
    const tray = button.closest("aside");
    action();
    (button.isConnected ? button : tray?.querySelector<HTMLElement>(".undo, .add"))?.focus();
  };

function renderSlide(talk: Talk, slide: Slide, index: number, count: number) {
  const number = index + 1;
  const tool = (label: string, symbol: string, action: () => void, isPossible = true) =>
    html`<button class="square quiet" aria-label=${label} title=${label} aria-disabled=${!isPossible} @click=${keepingFocus(action)}>${symbol}</button>`;
  function write(event: Event) {
    slide.note = textOf(event);
    talk.typed();
  }
  const view = slide.settings.view?.trim().toLowerCase() ?? "";
  return html`<li aria-current=${slide === talk.slide ? "step" : nothing}>
    <button class="slide" @click=${() => talk.open(slide)}>${renderThumbnail(slide)}<span>${siteText.slideName({ number, view, lab: slide.lab })}</span></button>
    <span class="actions">
      ${tool(siteText.moveSlideUp({ number }), "↑", () => talk.move(slide, -1), index > 0)}
      ${tool(siteText.moveSlideDown({ number }), "↓", () => talk.move(slide, 1), number < count)}
      ${tool(siteText.replaceSlide({ number }), "⟳", () => talk.replace(slide))}
      ${tool(siteText.removeSlide({ number }), "×", () => talk.remove(slide))}
    </span>
    <textarea rows="2" maxlength=${LONGEST_NOTE} aria-label=${siteText.slideNote({ number })} placeholder=${siteText.notePlaceholder()} .value=${live(slide.note)} @input=${write}></textarea>
  </li>`;
}

/** Outside a text box, the browser's own Undo would change whichever box was last typed in. */
export function undoInTray(talk: Talk, event: KeyboardEvent) {
  const way = undoDirection(event);
  if (!way || (event.target as Element).matches("input, textarea")) return;
  event.preventDefault();
  if (way === "undo" && talk.canUndo) document.querySelector<HTMLElement>("#tray .undo")?.click();
}

/** The panel in which a set is made. The lab stays beside it, so the next slide can be set up there. */
export function renderTray(talk: Talk, lecture: Lecture, present: () => void) {
  const { slides } = lecture;
  const isEmpty = slides.length === 0;
  const isFull = slides.length >= MOST_SLIDES;
  function rename(event: Event) {
    lecture.title = textOf(event);
    talk.typed();
  }
  function add({ currentTarget }: Event) {
    talk.add();
    const item = (currentTarget as Element).closest("aside")?.querySelector("[aria-current]");
    item?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // On a touch screen that would bring up the keyboard.
    if (matchMedia("(pointer: fine)").matches) item?.querySelector("textarea")?.focus();
  }
  return html`<div class="actions">
      <input type="text" maxlength=${LONGEST_TITLE} aria-label=${siteText.slidesTitle()} placeholder=${siteText.slidesTitle()} .value=${live(lecture.title)} @input=${rename}>
      <button class="square quiet" aria-label=${siteText.closeSlides()} title=${siteText.closeSlides()} @click=${() => talk.close()}>×</button>
    </div>
    <div class="actions">
      <button class="primary add" ?disabled=${isFull} @click=${add}>${siteText.addSlide()}</button>
      <button ?disabled=${isEmpty} @click=${present}>${siteText.presentSlides()}</button>
      <button ?disabled=${isEmpty} aria-haspopup="dialog" @click=${() => openSlidesShare(lecture)}>${siteText.shareSlides()}</button>
      ${talk.canUndo ? html`<button class="undo" @click=${keepingFocus(() => talk.undo())}>${siteText.undoSlide()}</button>` : nothing}
    </div>
    <p class="hint" role="status">${isFull ? siteText.tooManySlides({ limit: MOST_SLIDES }) : siteText.slideCount({ count: slides.length })}</p>
    <ol>${repeat(
      slides,
      (slide) => slide,
      (slide, index) => renderSlide(talk, slide, index, slides.length),
    )}</ol>`;
}

/** The strip along the foot of a presentation: the note, and buttons that do what the clicker does. */
export function renderPodium(talk: Talk, { slides, title }: Lecture) {
  const number = talk.index + 1;
  return html`<button class="square" aria-label=${siteText.clickBack()} @click=${() => talk.click(-1)}>‹</button>
    <button class="square" aria-label=${siteText.clickForward()} @click=${() => talk.click(1)}>›</button>
    <p role="status" tabindex="0">${number > 0 ? html`<b>${siteText.slidePosition({ number, count: slides.length })}</b> ` : nothing}<span translate="no">${talk.slide?.note || title}</span></p>`;
}
