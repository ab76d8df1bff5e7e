import { html } from "lit";
import { siteText } from "../messages/index.ts";
import { openDialog } from "./dialog.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { LABS, type LabName, withSettings } from "./labs.ts";
import { writeLink } from "./link.ts";

const LESSONS = [
  { lab: "island", title: siteText.islandLessonTitle, about: siteText.islandLessonAbout },
  { lab: "cards", title: siteText.cardsLessonTitle, about: siteText.cardsLessonAbout },
];

const entry = (href: string, title: string, text: string, close: () => void) =>
  html`<li><a href=${href} @click=${close}><b>${title}</b><span>${text}</span></a></li>`;

export function openExamples() {
  let asQuiz = false;
  function toggleQuiz({ target }: Event) {
    asQuiz = (target as HTMLInputElement).checked;
    redraw();
  }
  const linkTo = (example: Example) => writeLink(withSettings(example, { quiz: asQuiz ? "" : undefined }));
  const redraw = openDialog(
    siteText.examplesTitle(),
    (
      close,
    ) => html`<label class="check"><input type="checkbox" @change=${toggleQuiz}> ${siteText.openAsQuiz()}</label>
  <div class="columns">
    ${(Object.keys(LABS) as LabName[]).map(
      (lab) => html`<section><h3>${siteText[lab]()}</h3><ul class="menu">
      ${EXAMPLES.filter((example) => example.lab === lab).map((example) => entry(linkTo(example), example.title(), example.about(), close))}
    </ul></section>`,
    )}
  </div>`,
  );
}

export function openLessons() {
  openDialog(
    siteText.lessons(),
    (close) => html`<ul class="menu">
    ${LESSONS.map(({ lab, title, about }) => entry(`?lesson=${lab}`, title(), about(), close))}
  </ul>`,
  );
}
