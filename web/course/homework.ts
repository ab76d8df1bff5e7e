import { html } from "lit";
import { homeworkText } from "../messages/index.ts";
import type { Attempt } from "./attempt.ts";
import { renderCard } from "./question-card.ts";
import type { Question } from "./types.ts";

/** With more than one try at a choice, guessing would be sure to earn the mark. */
const triesAt = ({ choices }: Question) => (choices ? 1 : 3);

export const scoreOf = (attempts: Attempt[]): number =>
  attempts.filter(({ state }) => state === "right").length;

/** A sheet to do on screen, for one mark a question. `note` says where the marks go. */
export function renderHomework(
  title: string,
  note: string,
  questions: Question[],
  attempts: Attempt[],
  change: (attempts: Attempt[]) => void,
) {
  const card = (question: Question, index: number) =>
    renderCard({
      id: `question-${index + 1}`,
      heading: homeworkText.questionNumber({ number: index + 1 }),
      question,
      attempt: attempts[index] as Attempt,
      mostTries: triesAt(question),
      change: (attempt) => change(attempts.with(index, attempt)),
    });
  return html`<div class="course homework">
    <h1 translate="no">${title}</h1>
    <p class="hint">${note}</p>
    ${questions.map(card)}
    <p class="score" role="status">${homeworkText.score({ right: scoreOf(attempts), total: questions.length })}</p>
  </div>`;
}
