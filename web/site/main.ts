import { clickerDirection } from "../ui/keys.ts";
import { Address } from "./address.ts";
import { fillFixedText } from "./fixed-text.ts";
import { isLabName, themeOf, withDefaults } from "./labs.ts";
import { type Place, readLink } from "./link.ts";
import { openExamples, openLessons } from "./menus.ts";
import { byId, Page } from "./page.ts";
import { readSavedFile } from "./saved-file.ts";
import { openShare } from "./share.ts";

const page = new Page();
const address = new Address(revisit);

/** Back and Forward keep the reader's theme. It is written into the entry that they reach, so Reload keeps it too. */
function revisit(place: Place) {
  page.show({ ...place, settings: { ...place.settings, theme: undefined } });
  if (page.theme !== themeOf(place.settings)) address.replace(page.place);
}

function go(place: Place) {
  page.show(place);
  address.push(page.place);
  scrollTo(0, 0);
  byId("content").focus({ preventScroll: true });
}

/** The note above a lab does not change while a pointer is down, since that would move the lab in mid-drag. */
let isPointerDown = false;

/** Brings the header, the note and the address up to date after a change. */
function record() {
  page.refresh();
  if (!isPointerDown) page.updateNote();
  address.replace(page.place);
}

function trackPointer({ type }: Event) {
  isPointerDown = type === "pointerdown";
  // A click follows `pointerup`. Change the note after it, or the button could move from under the pointer.
  if (!isPointerDown) setTimeout(() => page.updateNote());
}

/** A lesson is a page to read, so PageDown and PageUp scroll it even from inside a figure. */
function keepPagingInLessons(event: KeyboardEvent) {
  if (!page.lab && clickerDirection(event)) event.stopPropagation();
}

function setPresenting(on: boolean) {
  page.lab?.toggleAttribute("presenter", on);
  record();
  // Presenting works in a window too, so it does not matter if full screen is refused.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

async function openFile({ target }: Event) {
  const input = target as HTMLInputElement;
  try {
    if (input.files?.[0]) go(await readSavedFile(input.files[0]));
  } catch (error) {
    page.complain((error as Error).message);
    scrollTo(0, 0);
  }
  input.value = "";
}

/** Links within the site change the page without loading it again, so they work in the offline file too. */
function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { lab } = link.dataset;
  go(isLabName(lab) ? page.lastState(lab) : readLink(link.search));
}

/** A presentation clicker's keys arrive here while the focus is outside the lab. */
function onKey(event: KeyboardEvent) {
  if (!document.body.classList.contains("presenting") || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") setPresenting(false);
  const direction = clickerDirection(event);
  if (!direction) return;
  event.preventDefault();
  page.lab?.stepBy(direction);
}

const BUTTONS = {
  examples: openExamples,
  lessons: openLessons,
  share: () => openShare(withDefaults(page.place)),
  present: () => setPresenting(!document.body.classList.contains("presenting")),
  open: () => byId("file").click(),
  theme() {
    page.theme = ({ auto: "light", light: "dark", dark: "auto" } as const)[page.theme];
    record();
  },
};

for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
byId("file").addEventListener("change", openFile);
byId("content").addEventListener("brink-change", record);
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, trackPointer, { capture: true });
addEventListener("keydown", keepPagingInLessons, { capture: true });
addEventListener("beforeprint", () => {
  for (const solution of document.querySelectorAll("details")) solution.open = true;
});
document.addEventListener("click", followLink);
document.addEventListener("keydown", onKey);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || setPresenting(false));

fillFixedText();
page.show(address.current);
