import { nothing, render } from "lit";
import { linkText } from "../messages/index.ts";
import { clickerDirection } from "../ui/keys.ts";
import { Address } from "./address.ts";
import { fillFixedText } from "./fixed-text.ts";
import { isLabName, type LabName, themeOf, withDefaults, withSettings } from "./labs.ts";
import { fillLanguageMenu, readersLanguage, speak } from "./language.ts";
import { atSlide, type Location, readLocation } from "./location.ts";
import { openLearn, openTeach } from "./menus.ts";
import { byId, Page, scriptFor } from "./page.ts";
import { readSavedFile } from "./saved-file.ts";
import { isLoaded, loadScript } from "./scripts.ts";
import { openShare } from "./share.ts";
import type { Lecture } from "./slides/lecture.ts";
import { Talk } from "./slides/talk.ts";
import { renderPodium, renderTray, undoInTray } from "./slides/tray.ts";

const page = new Page();
const address = new Address(revisit);
const talk = new Talk({
  lab: () => page.lab,
  state: () => withDefaults(page.place),
  show(state, isStep) {
    page.show(withSettings(state, { presenter: page.isPresenting ? "" : undefined }));
    if (!isStep) address.push(here());
  },
  changed: record,
});

const here = (): Location => ({ ...page.place, ...talk.state });

function drawSlides() {
  const { lecture } = talk;
  const isAuthoring = lecture !== undefined && page.lab !== undefined && !page.isPresenting;
  document.body.classList.toggle("authoring", isAuthoring);
  render(isAuthoring ? renderTray(talk, lecture, presentSlides) : nothing, byId("tray"));
  render(lecture?.slides.length && page.isPresenting ? renderPodium(talk, lecture) : nothing, byId("podium"));
}

/** The place that was last asked for. One whose script arrives after another was asked for is not shown. */
let wanted: Location | undefined;

/** Shows a place, and then calls `done`. That is at once, unless a script has to be loaded first. */
function show(location: Location, done?: () => void) {
  wanted = location;
  const script = scriptFor(location);
  document.body.ariaBusy = String(script !== undefined && !isLoaded(script));
  if (script && !isLoaded(script)) {
    const fail = () => {
      document.body.ariaBusy = "false";
      page.complain(linkText.toolMissing());
    };
    return void loadScript(script).then(() => wanted === location && show(location, done), fail);
  }
  page.show(location);
  talk.restore(location);
  drawSlides();
  done?.();
}

/** Back and Forward keep the reader's theme. It is written into the entry that they reach, so Reload keeps it too. */
function revisit(location: Location) {
  show({ ...location, settings: { ...location.settings, theme: undefined } }, () => {
    if (page.theme !== themeOf(location.settings)) address.replace(here());
  });
}

/** A set of slides stays open on the way to another lab or example, which may be its next slide. */
function go(location: Location) {
  show({ lecture: talk.lecture, ...location }, () => {
    address.push(here());
    scrollTo(0, 0);
    byId("content").focus({ preventScroll: true });
  });
}

/** The note above a lab does not change while a pointer is down, since that would move the lab in mid-drag. */
let isPointerDown = false;

/** Brings the header, the note, the slides and the address up to date after a change. */
function record() {
  page.refresh();
  if (!isPointerDown) page.updateNote();
  drawSlides();
  address.replace(here());
}

function trackPointer({ type }: Event) {
  isPointerDown = type === "pointerdown";
  // A click follows `pointerup`. Change the note after it, or the button could move from under the pointer.
  if (!isPointerDown) setTimeout(() => page.updateNote());
}

/** Some clickers send the arrow keys. Those are left to any control that has the focus. */
function arrowDirection({ key, target }: KeyboardEvent): 1 | -1 | undefined {
  const isFree = target === document.body || (target as Element).matches("#content, .top button");
  return isFree && page.isPresenting ? ({ ArrowRight: 1, ArrowLeft: -1 } as const)[key] : undefined;
}

/** Sees a clicker's keys before a lab does. They scroll a lesson, even from inside a figure, and they drive a set of slides. */
function interceptClicker(event: KeyboardEvent) {
  if (!page.lab && !page.place.tool && clickerDirection(event)) return event.stopPropagation();
  const direction = clickerDirection(event) ?? arrowDirection(event);
  const isInDialog = event.composedPath().some((target) => target instanceof HTMLDialogElement);
  if (!direction || isInDialog || !page.isPresenting || event.ctrlKey || event.altKey || event.metaKey)
    return;
  event.preventDefault();
  event.stopPropagation();
  if (talk.lecture?.slides.length) talk.click(direction);
  else page.lab?.stepBy(direction);
}

function setPresenting(on: boolean) {
  page.lab?.toggleAttribute("presenter", on);
  record();
  // Presenting works in a window too, so it does not matter if full screen is refused.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

function presentSlides() {
  const [first] = talk.lecture?.slides ?? [];
  if (first) talk.open(first);
  setPresenting(true);
  byId("content").focus({ preventScroll: true });
}

/** An empty set opens beside the lab on show, which may become its first slide. */
const editSlides = (lecture: Lecture) =>
  go(
    lecture.slides.length > 0
      ? atSlide(lecture)
      : { ...withSettings(page.lastState(page.place.lab), { invite: undefined }), lecture },
  );

async function openFile({ target }: Event) {
  const input = target as HTMLInputElement;
  try {
    const saved = input.files?.[0] && (await readSavedFile(input.files[0]));
    if (saved && "slides" in saved) editSlides(saved);
    else if (saved) go(saved);
  } catch (error) {
    page.complain((error as Error).message);
    scrollTo(0, 0);
  }
  input.value = "";
}

/** Links within the site change the page without loading it again, so they work in the offline file too. */
function followLink(event: MouseEvent) {
  const link = (event.composedPath()[0] as Element).closest<HTMLAnchorElement>('a[href^="?"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { lab } = link.dataset;
  go(isLabName(lab) ? page.lastState(lab) : readLocation(link));
}

function onKey({ key }: KeyboardEvent) {
  if (key === "Escape" && page.isPresenting && !document.querySelector("dialog[open]")) setPresenting(false);
}

const share = () => openShare(withDefaults(page.place));
const present = () => setPresenting(!page.isPresenting);
const chooseFile = () => byId("file").click();

const BUTTONS = {
  learn: openLearn,
  teach: () =>
    openTeach({
      present: page.lab && present,
      share: page.lab && share,
      edit: editSlides,
      openFile: chooseFile,
    }),
  share,
  present,
  open: chooseFile,
  theme() {
    page.theme = ({ auto: "light", light: "dark", dark: "auto" } as const)[page.theme];
    record();
  },
};

for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
byId("tray").addEventListener("keydown", (event) => undoInTray(talk, event));
byId("file").addEventListener("change", openFile);
byId("content").addEventListener("brink-change", ({ detail }) => {
  page.noteChange(detail);
  record();
});
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, trackPointer, { capture: true });
addEventListener("keydown", interceptClicker, { capture: true });
addEventListener("beforeprint", () => {
  for (const solution of document.querySelectorAll("details")) solution.open = true;
});
document.addEventListener("click", followLink);
document.addEventListener("keydown", onKey);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || setPresenting(false));

/** The lab that the page opens on, if it opens on one. */
export function openingLab(): LabName | undefined {
  const { lab, tool } = address.current;
  return tool ? undefined : (address.current.lesson ?? lab);
}

export const complain = (complaint: string) => page.complain(complaint);

export const startSite = () =>
  speak(readersLanguage(), () => {
    fillFixedText();
    fillLanguageMenu(byId("language") as HTMLSelectElement);
    show(address.current);
  });
