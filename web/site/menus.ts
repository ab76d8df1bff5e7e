import { html } from "lit";
import { openDialog } from "./dialog.ts";
import { EXAMPLES, type Example } from "./examples.ts";
import { LABS, withSettings } from "./labs.ts";
import { writeLink } from "./link.ts";

const LESSONS = [
  {
    lab: "island",
    title: "Falling off an island",
    about: "Why counting paths gives the wrong answer, and two tables that give the right one.",
  },
  {
    lab: "cards",
    title: "Drawing to seventeen",
    about: "From a recursion that explodes to a table with a sliding window.",
  },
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
    "Worked examples",
    (
      close,
    ) => html`<label class="check"><input type="checkbox" @change=${toggleQuiz}> Open with the answer hidden, so that I can guess</label>
  <div class="columns">
    ${Object.entries(LABS).map(
      ([lab, { title }]) => html`<section><h3>${title}</h3><ul class="menu">
      ${EXAMPLES.filter((example) => example.lab === lab).map((example) => entry(linkTo(example), example.title, example.why, close))}
    </ul></section>`,
    )}
  </div>`,
  );
}

export function openLessons() {
  openDialog(
    "Lessons",
    (close) => html`<ul class="menu">
    ${LESSONS.map(({ lab, title, about }) => entry(`?lesson=${lab}`, title, `${about} About ten minutes.`, close))}
  </ul>`,
  );
}
