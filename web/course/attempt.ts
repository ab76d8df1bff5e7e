// A learner's work on one question.
import { homeworkText, quizText } from "../messages/index.ts";
import { BrinkError } from "../solver/error.ts";
import { NUMBER } from "../ui/text/notation.ts";
import { plainText, quoted, readRatio, toNumber, unreadable } from "../ui/text/numbers.ts";
import type { Question } from "./types.ts";

export interface Attempt {
  /** What is in the box, or the number of the chosen option. */
  text: string;
  /** The last reply that was checked. */
  checked: string;
  tries: number;
  hints: number;
  /** "shown" means that the working was shown, so it can no longer be got right. */
  state: "open" | "right" | "shown";
}

/** SCORM keeps 4,096 characters, which this lets hold a sheet of every kind and level. */
export const LONGEST_REPLY = 30;

export const newAttempt = (): Attempt => ({ text: "", checked: "", tries: 0, hints: 0, state: "open" });

/** An attempt from storage, which may hold anything. */
export function restoreAttempt(stored: unknown): Attempt {
  const fresh = newAttempt();
  const fits = Object.entries(fresh).every(([name, value]) => typeof Object(stored)[name] === typeof value);
  return fits ? (stored as Attempt) : fresh;
}

export interface Mark {
  /** Undefined if the reply could not be read, which costs no try. */
  isRight: boolean | undefined;
  message: string;
}

/** No answer here reaches 1,000, so a point or a comma is always a decimal mark. "1 2/3" is a mixed number. */
function readReply(text: string) {
  const [, whole = "0", rest = text] = plainText(text).match(/^(\d+)\s+(\d+\s*\/\s*\d+)$/) ?? [];
  const typed = readRatio(rest.includes("/") ? NUMBER.store(rest) : rest.replace(",", "."), "guess");
  return { reply: Number(whole) + toNumber(typed), precision: typed.precision };
}

function markNumber({ answer, tolerance, slips }: Question, text: string): Mark {
  const { reply, precision } = readReply(text);
  if (tolerance === 0 && !Number.isInteger(reply))
    unreadable("guess", quizText.notACount({ typed: quoted(text.trim()) }));
  const truth = Number(answer.numerator) / Number(answer.denominator);
  const isNear = (value: number, margin = tolerance) => Math.abs(reply - value) <= margin + 1e-12;
  if (isNear(truth)) return { isRight: true, message: quizText.right() };
  const rounding = tolerance > 0 && precision === 0.01 ? precision : 0;
  if (isNear(truth, rounding)) unreadable("guess", homeworkText.morePlaces());
  const slip =
    slips.find(({ value }) => isNear(value)) ?? slips.find(({ value }) => isNear(value, rounding / 2));
  if (!slip && truth < 1 && reply > 1) unreadable("guess", homeworkText.notAChance());
  return { isRight: false, message: slip?.advice ?? homeworkText.wrong() };
}

export function mark(question: Question, text: string): Mark {
  const { choices } = question;
  if (!text.trim())
    return { isRight: undefined, message: homeworkText.noReply({ reply: choices ? "choice" : "number" }) };
  if (choices) {
    const isRight = choices[Number(text)]?.isRight === true;
    return { isRight, message: isRight ? quizText.right() : homeworkText.wrongChoice() };
  }
  try {
    return markNumber(question, text);
  } catch (error) {
    if (!(error instanceof BrinkError)) throw error;
    return { isRight: undefined, message: error.message };
  }
}

/** Checks the reply in the box. The same wrong reply costs no second try, so a double click does no harm. */
export function check(question: Question, attempt: Attempt, mostTries: number): Attempt {
  const { isRight } = mark(question, attempt.text);
  const isNewTry = isRight !== undefined && attempt.text !== attempt.checked;
  const tries = attempt.tries + Number(isNewTry);
  const state = tries >= mostTries ? "shown" : "open";
  return { ...attempt, checked: attempt.text || " ", tries, state: isRight ? "right" : state };
}
