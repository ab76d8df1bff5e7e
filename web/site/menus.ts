import { html, nothing } from "lit";
import { EXERCISE_IDS, exerciseKey } from "../exercise/names.ts";
import { linkText, siteText } from "../messages/index.ts";
import { openDialog } from "./dialog.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { LABS, type LabName, type LabState, withSettings } from "./labs.ts";
import { writeLink } from "./link.ts";
import { type Lecture, newLecture } from "./slides/lecture.ts";
import { readyTitle } from "./slides/ready.ts";
import { shelved } from "./slides/shelf.ts";
import { renderThumbnail } from "./thumbnail.ts";

const LAB_NAMES = Object.keys(LABS) as LabName[];
const LESSON_TEXTS = { island: siteText.islandLessonAbout, cards: siteText.cardsLessonAbout };
const LESSON_PICTURES: Record<LabName, LabState> = {
  island: { lab: "island", settings: { size: "3" } },
  cards: { lab: "cards", settings: {} },
};

const label = (title: unknown, text: string, picture?: LabState) =>
  html`${picture ? renderThumbnail(picture) : nothing}<span><b>${title}</b><span>${text}</span></span>`;

const link = (href: string, contents: unknown, close: () => void) =>
  html`<li><a href=${href} @click=${close}>${contents}</a></li>`;

const section = (heading: string, entries: unknown) =>
  html`<section><h3>${heading}</h3><ul class="menu">${entries}</ul></section>`;

/** The lessons, practice and exercises, and then the worked examples. */
export function openLearn() {
  let asQuiz = false;
  function toggleQuiz({ target }: Event) {
    asQuiz = (target as HTMLInputElement).checked;
    redraw();
  }
  const linkTo = (example: Example) => writeLink(withSettings(example, { quiz: asQuiz ? "" : undefined }));
  const redraw = openDialog(siteText.learn(), (close) => {
    const lessons = LAB_NAMES.map((lab) =>
      link(`?lesson=${lab}`, label(readyTitle(lab), LESSON_TEXTS[lab](), LESSON_PICTURES[lab]), close),
    );
    const examplesOf = (lab: LabName) =>
      EXAMPLES.filter((example) => example.lab === lab).map((example) =>
        link(linkTo(example), label(example.title(), example.about(), example), close),
      );
    const practice = link(
      "?practice",
      label(linkText.toolHeading({ tool: "practice" }), siteText.practiceAbout()),
      close,
    );
    const exercises = EXERCISE_IDS.map((id) =>
      link(
        `?exercise=${id}`,
        label(linkText.exerciseTitle({ problem: exerciseKey(id) }), siteText.exerciseAbout()),
        close,
      ),
    );
    return html`${section(siteText.lessons(), lessons)}
      ${section(siteText.tryIt(), [practice, ...exercises])}
      <label class="check"><input type="checkbox" @change=${toggleQuiz}> ${siteText.openAsQuiz()}</label>
      ${LAB_NAMES.map((lab) => section(siteText.examplesOf({ lab }), examplesOf(lab)))}`;
  });
}

interface TeachingTools {
  /** These two are undefined while a lesson is on show. */
  present: (() => void) | undefined;
  share: (() => void) | undefined;
  edit(lecture: Lecture): void;
  openFile(): void;
}

export function openTeach({ present, share, edit, openFile }: TeachingTools) {
  openDialog(siteText.teach(), (close) => {
    function action(run: (() => void) | undefined, contents: unknown) {
      function choose() {
        close();
        run?.();
      }
      return run ? html`<li><button @click=${choose}>${contents}</button></li>` : nothing;
    }
    const own = shelved().map((lecture) =>
      action(
        () => edit(lecture),
        label(
          html`<span translate="no">${lecture.title || siteText.untitled()}</span>`,
          siteText.slideCount({ count: lecture.slides.length }),
          lecture.slides[0],
        ),
      ),
    );
    return html`${present ? section(siteText.thisScreen(), [action(present, label(siteText.present(), siteText.presentAbout())), action(share, label(siteText.share(), siteText.shareAbout()))]) : nothing}
      ${section(
        siteText.readyLectures(),
        LAB_NAMES.map((lab) =>
          link(
            `?lecture=${lab}`,
            label(readyTitle(lab), siteText.readyLectureAbout(), LESSON_PICTURES[lab]),
            close,
          ),
        ),
      )}
      ${section(siteText.homework(), link("?worksheet", label(linkText.toolHeading({ tool: "worksheet" }), siteText.worksheetsAbout()), close))}
      ${section(siteText.ownSlides(), [action(() => edit(newLecture()), label(siteText.makeSlides(), siteText.makeSlidesAbout())), action(openFile, label(siteText.openFile(), siteText.openFileAbout())), ...own])}`;
  });
}
