// Reads what the file of file.ts printed, as it is pasted from a terminal.
import { exerciseText } from "../../messages/index.ts";
import { plainText, unreadable } from "../../ui/text/numbers.ts";
import { callText } from "../problems.ts";
import type { Trial } from "../report.ts";
import { type Fault, MOST_PRINTED, type Outcome, type Run } from "../run.ts";
import { fingerprintOf, labelOf } from "./file.ts";

const LONGEST_OUTPUT = 5_000_000;
const COMPILER_ERROR = /\b(solution|judge)\.(?:cpp|java):(\d+)(?::\d+)?: (?:fatal )?error: (.+)/i;
const UNKNOWN_NAME = /cannot find symbol|no member|not been declared|undeclared/;
const RESULT = /^@brink\s+(\d+|load)\s+([\d.e-]+)\s+(=|slow|thrown|stack|memory|crash|nofunction)\s*(.*)$/i;
/** What a shell says of a program that has crashed. */
const CRASH =
  /segmentation|abort|core dumped|bus error|killed|floating point exception|illegal instruction|trace\/bpt/i;

function faultOf(kind: string, rest: string): Fault {
  const [, line, message = ""] = rest.match(/^(\d+)\s*(.*)/) ?? [];
  return { kind: kind.replace("nof", "noF") as Fault["kind"], message, line: Number(line) || undefined };
}

/** Only the lines that the judge itself printed. */
export const withoutPrinting = (text: string): string => text.match(/@brink.*/gi)?.join("\n") ?? "";

function compilerFault(text: string, source: string): Fault | undefined {
  const [, file = "", number, error] = text.match(COMPILER_ERROR) ?? [];
  if (!error) return undefined;
  // Java names a symbol that it cannot find a few lines further down.
  const symbol = /symbol$/.test(error) && text.match(/^\s*symbol:\s*(.+)/m)?.[1];
  const message = symbol ? `${error}: ${symbol}` : error;
  const isInSolution = /^s/i.test(file) && Number(number) <= source.split("\n").length;
  if (isInSolution) return { kind: "thrown", message, line: Number(number) };
  // The judge's own lines know nothing of the learner's code but the function's name.
  return { kind: UNKNOWN_NAME.test(error) ? "noFunction" : "thrown", message };
}

/** `lines` are those after the first. */
function readResults(lines: string[], trial: Trial): Run {
  const outcomes: Outcome[] = [];
  const isWhole = lines.some((line) => /^@brink\s+end/i.test(line));
  let printed = "";
  for (const line of lines) {
    const [, index, taken, word = "", rest = ""] = line.match(RESULT) ?? [];
    if (index === undefined) {
      if (printed.length < MOST_PRINTED) printed += `${line}\n`;
      continue;
    }
    const kind = word.toLowerCase();
    if (!/\d/.test(index)) return { outcomes: [], fault: faultOf(kind, rest) };
    if (Number(index) !== outcomes.length)
      unreadable("output", exerciseText.outputHasGap({ after: outcomes.length }));
    const outcome = {
      milliseconds: Number(taken),
      printed: printed.trim() && printed.slice(0, MOST_PRINTED),
    };
    printed = "";
    if (kind === "slow") return { outcomes: [...outcomes, outcome], ranOutOfTime: true };
    const got = rest === "" || Number.isNaN(Number(rest)) ? rest : Number(rest);
    outcomes.push(kind === "=" ? { ...outcome, got } : { ...outcome, fault: faultOf(kind, rest) });
    if (kind !== "=" && kind !== "thrown") return { outcomes };
    if (outcomes.length < trial.cases.length) continue;
    // Without the last line, the last number may have lost digits.
    return isWhole ? { outcomes } : unreadable("output", exerciseText.outputHasNoEnd());
  }
  if (isWhole) unreadable("output", exerciseText.outputHasGap({ after: outcomes.length }));
  const crash = lines.slice(-5).find((line) => CRASH.test(line));
  const call = callText(trial.exercise, [...(trial.cases[outcomes.length]?.input ?? [])]);
  if (!crash) return unreadable("output", exerciseText.outputStops({ call }));
  return { outcomes: [...outcomes, { milliseconds: 0, printed, fault: { kind: "crash", message: crash } }] };
}

/** Throws a `BrinkError` that says what is missing, if the text is not a whole output for this exercise. */
export function readOutput(
  text: string,
  trial: Trial,
  source: string,
): { run: Run; isOfOtherCode?: boolean } {
  if (text.length > LONGEST_OUTPUT)
    unreadable("output", exerciseText.outputTooLong({ limit: LONGEST_OUTPUT }));
  if (text.includes('("@brink begin')) unreadable("output", exerciseText.outputIsTheFile());
  // The learner's printing may not end its line, and some terminals lose line breaks, so each marker starts a line.
  const lines = text
    .replace(/\p{Cf}/gu, "")
    .split(/\r\n?|\n|(?=@brink)/i)
    .map((line) => line.trimEnd());
  // A terminal may still hold earlier runs, so the last one counts.
  const first = lines.findLastIndex((line) => /^@brink\s+begin/i.test(line));
  const rest = lines.slice(first + 1);
  const fault = compilerFault(rest.join("\n"), source);
  if (fault) return { run: { outcomes: [], fault } };
  if (first < 0) unreadable("output", exerciseText.outputHasNoStart());
  const [, , id, count, fingerprint] = plainText(lines[first] ?? "")
    .toLowerCase()
    .split(/\s+/);
  if (`${id} ${count}` !== labelOf(trial)) unreadable("output", exerciseText.outputOfOtherExercise());
  return { run: readResults(rest, trial), isOfOtherCode: fingerprint !== fingerprintOf(source) };
}
