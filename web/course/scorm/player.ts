// The script inside a SCORM package.
import translations from "virtual:translations";
import { render, unsafeCSS } from "lit";
import { homeworkText } from "../../messages/index.ts";
import { addTranslations, useLanguage } from "../../messages/locale.ts";
import { keep, recall } from "../../ui/storage.ts";
import { type Attempt, restoreAttempt } from "../attempt.ts";
import { renderHomework, scoreOf } from "../homework.ts";
import type { Question } from "../types.ts";
import { type Course, pickVariants } from "./course.ts";
import styles from "./player.css?inline";
import { Runtime } from "./runtime.ts";

declare const brinkCourse: Course;

addTranslations(translations);
useLanguage(document.documentElement.lang);
document.adoptedStyleSheets = [unsafeCSS(styles).styleSheet as CSSStyleSheet];

const { id, title, variants } = brinkCourse;
const runtime = Runtime.connect();

/** Work on another package, as after the teacher has replaced it, is not taken up. */
function restore(): { learner?: string; attempts?: unknown[] } {
  try {
    const saved = runtime ? JSON.parse(runtime.get("cmi.suspend_data")) : recall(id);
    return saved.id === id ? saved : {};
  } catch {
    return {};
  }
}

const saved = restore();
const learner = runtime?.get("cmi.core.student_id") || (saved.learner ?? String(Math.random()));
const picks = pickVariants(learner, variants.length, variants[0]?.length ?? 1);
const questions = variants.map((all, place) => all[picks[place] ?? 0] as Question);
let attempts = questions.map((_, place) => restoreAttempt(saved.attempts?.[place]));
let isRecorded = true;

/** Typing is only noted. A commit, which goes to the server, is made when a question is checked, and on leaving. */
function record(commits: boolean) {
  const progress = { id, learner, attempts };
  if (!runtime) return keep(id, progress);
  const isSet = runtime.set({
    "cmi.suspend_data": JSON.stringify(progress),
    "cmi.core.score.min": 0,
    "cmi.core.score.max": 100,
    "cmi.core.score.raw": Math.round((100 * scoreOf(attempts)) / attempts.length),
    "cmi.core.lesson_status": attempts.some(({ state }) => state === "open") ? "incomplete" : "completed",
    "cmi.core.exit": "suspend",
  });
  if (commits) isRecorded = isSet && runtime.commit();
}

function change(changed: Attempt[]) {
  const isChecked = changed.some(
    ({ tries, state }, place) => tries !== attempts[place]?.tries || state !== attempts[place].state,
  );
  attempts = changed;
  record(isChecked);
  draw();
}

function draw() {
  const marks = isRecorded ? "sent" : "lost";
  const note = homeworkText.whereMarksGo({ marks: runtime ? marks : "nowhere" });
  render(
    renderHomework(title, note, questions, attempts, change),
    document.querySelector("main") as HTMLElement,
  );
}

record(true);
draw();
addEventListener("pagehide", () => runtime?.finish());
// Browsers block a request that is made in `pagehide`, so the last chance to save is taken earlier.
addEventListener("beforeunload", () => runtime?.commit());
// A page that comes back from the browser's cache has already finished its session.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
