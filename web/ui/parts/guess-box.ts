import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { quizText } from "../../messages/index.ts";
import type { Guess } from "../model/guess.ts";
import { judgeCount, judgeGuess, judgeMean, meanRangeHint, rangeHint, type Slip } from "../text/guess.ts";
import { sentences } from "../text/sentences.ts";
import type { Lab } from "../view.ts";
import { textOf } from "./controls.ts";

interface GuessBox {
  id: string;
  label: string;
  guess: Guess;
  /** A number is a chance or a mean, and a bigint is a count. Undefined while the solver is still at work. */
  truth: number | bigint | undefined;
  isMean?: boolean;
  /** For a count: its remainder after division by this is right too. */
  modulus?: bigint;
  slips?: Slip[];
  /** The first hint: a method for finding the value. */
  hint?: string;
  /** What "Show me" says, where the value appears nowhere else. */
  solution?: string;
  /** Whether even a wrong guess shows the value. */
  takesAnyGuess?: boolean;
}

/** The reply to the last guess, or to "Show me". */
function remarkOn({ guess, solution }: GuessBox): string | undefined {
  if (guess.outcome === "shown") return solution;
  if (guess.complaint || !guess.verdict) return guess.complaint;
  return guess.isRevealed ? guess.verdict.message : sentences(guess.verdict.message, quizText.tryAgain());
}

/** The first wrong guess gets only advice. Each later one earns the next hint. */
function earnedHint({ guess, truth, isMean, hint }: GuessBox): string | undefined {
  if (guess.isRevealed || guess.tries < 2 || truth === undefined) return undefined;
  const range = isMean ? meanRangeHint(Number(truth)) : rangeHint(truth);
  const hints = hint ? [hint, range] : [range];
  return [quizText.hintHeading(), ...hints.slice(0, guess.tries - 1)].join(" ");
}

/** A text box with Check and "Show me". It is not a <form>, because a sandboxed frame blocks submitting one. */
export function guessBox(lab: Pick<Lab, "announce" | "fire" | "requestUpdate">, box: GuessBox) {
  const { id, label, guess, truth, isMean, modulus, slips } = box;
  const judge = isMean ? judgeMean : judgeGuess;
  // After "Show me" no guess is taken, or a host page that gives marks would count a copied answer as right.
  const isClosed = guess.outcome === "shown";

  function respond() {
    lab.announce([remarkOn(box), earnedHint(box)].filter(Boolean).join(" "));
    lab.requestUpdate();
  }
  function submit() {
    guess.isWaiting = truth === undefined;
    if (truth === undefined || isClosed) return;
    const verdict = guess.submit((text) =>
      typeof truth === "bigint" ? judgeCount(text, truth, slips, modulus) : judge(text, truth, slips),
    );
    if (verdict && box.takesAnyGuess) guess.outcome ??= "guessed";
    respond();
    if (verdict) lab.fire("brink-answer", { right: verdict.right, tries: guess.tries });
  }
  function show({ currentTarget }: Event) {
    // The button is about to be removed, so its parent takes the focus. The text box would bring up a phone's keyboard.
    (currentTarget as HTMLElement).parentElement?.focus();
    guess.reveal();
    respond();
  }
  function type(event: Event) {
    guess.text = textOf(event);
    guess.isWaiting = false;
  }
  if (guess.isWaiting && truth !== undefined) {
    guess.isWaiting = false;
    queueMicrotask(submit);
  }

  const isCount = typeof truth === "bigint" || modulus !== undefined;
  const numberExample = isMean ? quizText.meanPlaceholder() : quizText.chancePlaceholder();
  const example = isCount ? quizText.countPlaceholder() : numberExample;
  const remark = remarkOn(box);
  const hint = earnedHint(box);
  const isRight = guess.verdict?.right && !guess.complaint;
  const notes = [remark && `${id}-remark`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return html`<div class="guess" tabindex="-1">
    <label for=${id}>${label}</label>
    <input id=${id} type="text" autocomplete="off" placeholder=${isClosed ? nothing : example} .value=${live(guess.text)}
      ?readonly=${isClosed} aria-invalid=${guess.complaint !== undefined} aria-describedby=${notes || nothing}
      @input=${type} @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit()}>
    <button class="primary" ?disabled=${truth === undefined || isClosed} @click=${submit}>${quizText.check()}</button>
    ${guess.isRevealed ? nothing : html`<button class="link" @click=${show}>${quizText.showMe()}</button>`}
    <div class="guess-notes" ?hidden=${!notes}>
      ${remark ? html`<p id="${id}-remark" class="verdict ${isRight ? "right" : ""} ${isClosed ? "shown" : ""}">${remark}</p>` : nothing}
      ${hint ? html`<p id="${id}-hint" class="guess-hint">${hint}</p>` : nothing}
    </div>
  </div>`;
}
