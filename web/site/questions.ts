import { render } from "lit";
import { guessBox } from "../ui/parts/guess-box.ts";
import { significant, whole } from "../ui/text/format.ts";
import { keepGuess, keptGuess } from "./kept-guesses.ts";

function solutionOf(truth: number | bigint): string {
  if (typeof truth === "bigint") return `The answer is ${whole(truth)}.`;
  const digits = significant(truth, 4);
  const isRounded = Math.abs(Number(digits) - truth) > 1e-12;
  return isRounded ? `The answer is about ${digits}.` : `The answer is ${digits}.`;
}

/** `name` tells the question from every other, in any lesson. */
function activate(box: HTMLElement, id: string, name: string) {
  const { answer = "", label = "Your answer" } = box.dataset;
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

/** Gives each question of a lesson its answer box. The build has put the solver's values in its data. */
export function activateQuestions(lesson: ParentNode) {
  const title = lesson.querySelector("h1")?.textContent;
  lesson.querySelectorAll<HTMLElement>("[data-answer]").forEach((box, index) => {
    activate(box, `question-${index}`, `${title} ${index}`);
  });
}
