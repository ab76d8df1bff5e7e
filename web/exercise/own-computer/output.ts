// Reads what the file of file.ts printed, as it is pasted from a terminal.
import { exerciseText } from "../../messages/index.ts";
import { plainText, unreadable } from "../../ui/text/numbers.ts";
import type { Trial } from "../report.ts";
import { type Fault, MOST_PRINTED, type Outcome, type Run } from "../run.ts";
import { labelOf } from "./file.ts";

const LONGEST_OUTPUT = 5_000_000;
const COMPILER_ERROR = /\b(solution|judge)\.(?:cpp|java):(\d+)(?::\d+)?: (?:fatal )?error: (.+)/i;
const RESULT = /^(.*?)@brink\s+(\d+|load)\s+([\d.e-]+)\s+(=|slow|thrown|stack|memory|nofunction)\s*(.*)$/i;
/** What a shell says of a program that has crashed. */
const CRASH =
  /segmentation|abort|core dumped|bus error|killed|floating point exception|illegal instruction|trace\/bpt/i;

function faultOf(kind: string, rest: string): Fault {
  const [, line, message = ""] = rest.match(/^(\d+)\s*(.*)/) ?? [];
  return { kind: kind.replace("nof", "noF") as Fault["kind"], message, line: Number(line) || undefined };
}

/** Throws a `BrinkError` that says what is missing, if the text is not a whole output for this exercise. */
export function readOutput(text: string, trial: Trial): Run {
  if (text.length > LONGEST_OUTPUT)
    unreadable("output", exerciseText.outputTooLong({ limit: LONGEST_OUTPUT }));
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/\p{Cf}/gu, "").trimEnd());
  // A terminal may still hold earlier runs, so the last one counts.
  const first = lines.findLastIndex((line) => /@brink\s+begin/i.test(line));
  const [, file, line, message] =
    lines
      .slice(first + 1)
      .join("\n")
      .match(COMPILER_ERROR) ?? [];
  if (message)
    return {
      outcomes: [],
      fault: { kind: "thrown", message, line: /^s/i.test(file ?? "") ? Number(line) : undefined },
    };
  if (first < 0) unreadable("output", exerciseText.outputHasNoStart());
  if (
    !plainText(lines[first] ?? "")
      .replace(/\s+/g, " ")
      .toLowerCase()
      .endsWith(labelOf(trial))
  )
    unreadable("output", exerciseText.outputOfOtherExercise());

  const outcomes: Outcome[] = [];
  let printed = "";
  for (const line of lines.slice(first + 1)) {
    const [, before, index, taken, word = "", rest = ""] = (/@brink/i.test(line) && line.match(RESULT)) || [];
    if (printed.length < MOST_PRINTED) printed += before ?? `${line}\n`;
    if (index === undefined) continue;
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
    if (outcomes.length === trial.cases.length || (kind !== "=" && kind !== "thrown")) return { outcomes };
  }
  const crash = printed.split("\n").find((line) => CRASH.test(line)) ?? "";
  return { outcomes: [...outcomes, { milliseconds: 0, printed, fault: { kind: "crash", message: crash } }] };
}
