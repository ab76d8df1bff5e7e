import { render } from "lit";
import { siteText } from "../messages/index.ts";
import { guessBox } from "../ui/parts/guess-box.ts";
import { significant, whole } from "../ui/text/format.ts";
import { keepGuess, keptGuess } from "./kept-guesses.ts";

function solutionOf(truth: number | bigint): string {
  if (typeof truth === "bigint") return siteText.exactSolution({ answer: whole(truth) });
  const isRounded = Math.abs(Number(truth.toPrecision(4)) - truth) > 1e-12;
  const answer = significant(truth, 4);
  return isRounded ? siteText.roundedSolution({ answer }) : siteText.exactSolution({ answer });
}

/** `id` is unique within the page. `name`, under which the guess is stored, is unique across all lessons. */
function activate(box: HTMLElement, id: string, name: string) {
  const { answer = "", label = siteText.yourAnswer() } = box.dataset;
  const truth = "count" in box.dataset ? BigInt(answer) : Number(answer);
  const question = {
    id,
    label,
    truth,
    guess: keptGuess(name),
    slips: [...box.querySelectorAll<HTMLElement>("[data-slip]")].map((slip) => ({
      value: Number(slip.dataset.slip),
      advice: slip.textContent.trim(),
    })),
    hint: box.querySelector("[data-hint]")?.textContent.trim(),
    solution: solutionOf(truth),
  };
  const status = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
  const keep = () => keepGuess(name, question.guess);
  const draw = () => render(guessBox(owner, question), box);
  const owner: Parameters<typeof guessBox>[0] = {
    announce: (text) => status.replaceChildren(text),
    fire: (type, detail) => box.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    requestUpdate() {
      keep();
      draw();
    },
  };
  box.addEventListener("input", keep);
  box.replaceChildren(status);
  draw();
}

/** Gives each question of a lesson its answer box. The build has written the right answer into `data-answer`. */
export function activateQuestions(lesson: ParentNode, lessonName: string) {
  lesson.querySelectorAll<HTMLElement>("[data-answer]").forEach((box, index) => {
    activate(box, `question-${index}`, `${lessonName} ${index}`);
  });
}
