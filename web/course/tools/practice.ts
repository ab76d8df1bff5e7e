import { html } from "lit";
import { homeworkText, linkText, questionText } from "../../messages/index.ts";
import { language } from "../../messages/locale.ts";
import type { CourseCore } from "../../solver/course.ts";
import { freshSeed } from "../../ui/model/settings.ts";
import { keep, recall } from "../../ui/storage.ts";
import { type Attempt, newAttempt, restoreAttempt } from "../attempt.ts";
import { labQuery } from "../question.ts";
import { renderCard } from "../question-card.ts";
import { MINUTES, topicName } from "../topics.ts";
import { KINDS, LEVELS, type Question } from "../types.ts";
import { writeWorksheet } from "../worksheet.ts";
import { Tool } from "./tool.ts";

const RIGHT_PER_LEVEL = 4;
const TOP_RANK = RIGHT_PER_LEVEL * LEVELS.length - 1;

interface Progress {
  seed: number;
  /** How many questions came before this one, and how many of those were got right. */
  asked: number;
  right: number;
  /** Goes up with each right answer, and down each time that the working is needed. It sets the level. */
  rank: number;
  attempt: Attempt;
}

const newProgress = (): Progress => ({
  seed: Number(freshSeed()),
  asked: 0,
  right: 0,
  rank: 0,
  attempt: newAttempt(),
});

function restoreProgress(): Progress {
  const { seed, asked, right, rank, attempt } = Object(recall("practice"));
  const isSound = [seed, asked, right, rank].every((number) => Number.isSafeInteger(number) && number >= 0);
  return isSound
    ? { seed, asked, right, rank: Math.min(rank, TOP_RANK), attempt: restoreAttempt(attempt) }
    : newProgress();
}

function afterQuestion({ seed, asked, right, rank, attempt: { state } }: Progress): Progress {
  const climbed = rank + { right: 1, shown: -1, open: 0 }[state];
  return {
    seed,
    asked: asked + 1,
    right: right + Number(state === "right"),
    rank: Math.max(0, Math.min(climbed, TOP_RANK)),
    attempt: newAttempt(),
  };
}

/** An endless run of questions, which takes each kind in turn. */
export class Practice extends Tool {
  private progress = restoreProgress();

  override connectedCallback() {
    keep("practice", this.progress);
    return super.connectedCallback();
  }

  private moveTo(progress: Progress) {
    this.progress = progress;
    keep("practice", progress);
    this.requestUpdate();
  }

  private async turnTo(progress: Progress) {
    this.moveTo(progress);
    await this.updateComplete;
    this.querySelector("h2")?.focus();
  }

  protected renderWith(core: CourseCore) {
    const { progress } = this;
    const { seed, asked, rank, attempt } = progress;
    const level = LEVELS[Math.floor(rank / RIGHT_PER_LEVEL)] ?? "hard";
    const kinds = [KINDS[asked % KINDS.length] ?? KINDS[0]];
    const { sheets } = writeWorksheet(core, {
      students: 1,
      seed: seed + asked,
      kinds,
      level,
      lang: language(),
    });
    const question = sheets[0]?.questions[0] as Question;
    const isOpen = attempt.state === "open";
    const gained = Number(attempt.state === "right");
    const actions = html`<button class=${isOpen ? "" : "primary"} @click=${() => this.turnTo(afterQuestion(progress))}>${homeworkText.next({ state: attempt.state })}</button>
      <a href="${location.pathname.endsWith("embed.html") ? "index.html" : ""}${labQuery(question)}">${homeworkText.openInLab()}</a>`;
    return html`<div class="course">
      <h1>${linkText.toolHeading({ tool: "practice" })}</h1>
      <div class="standing">
        <progress aria-label=${questionText.levelName({ level })} max=${TOP_RANK + 1} .value=${rank + gained}></progress>
        <p class="hint">${homeworkText.standing({ right: progress.right + gained, level, needed: RIGHT_PER_LEVEL - (rank % RIGHT_PER_LEVEL) - gained })}</p>
      </div>
      ${renderCard({
        id: "question",
        heading: homeworkText.practiceHeading({ topic: topicName(question), minutes: MINUTES[level] }),
        question,
        attempt,
        mostTries: Infinity,
        change: (changed) => this.moveTo({ ...progress, attempt: changed }),
        actions,
      })}
    </div>`;
  }
}
