// One file with the learner's code and a `main` that runs the cases. For each it prints a line that output.ts reads:
//
//     @brink begin cards 180 1f3k9z                    the exercise, its number of cases, and the code's fingerprint
//     @brink 17 0.042 = 0.375                          case 17 took 0.042 ms and returned 0.375
//     @brink 18 0.101 thrown 7 IndexError: …           it threw on line 7
//     @brink 19 400.0 slow                             it was stopped
//     @brink end
import { snakeCase } from "../../ui/text/program.ts";
import { parametersOf } from "../problems.ts";
import type { Trial } from "../report.ts";
import { allowanceOf, TIME_LIMITS } from "../run.ts";
import harness from "../workers/harness.py?raw";
import cpp from "./judge.cpp.txt?raw";
import java from "./judge.java.txt?raw";
import python from "./judge.python.txt?raw";

export const FILES = {
  cpp: {
    template: cpp,
    name: "judge.cpp",
    command: "c++ -O2 -std=c++20 -pthread judge.cpp -o judge && ./judge",
  },
  java: { template: java, name: "Solution.java", command: "javac Solution.java && java Judge" },
  python: { template: python, name: "judge.py", command: "python3 judge.py" },
};

export type FileLanguage = keyof typeof FILES;

/** Tells the output of one file from another's. */
export const labelOf = ({ exercise, cases }: Trial): string => `${exercise.id} ${cases.length}`;

/** Tells the output of one version of the learner's code from another's. */
export const fingerprintOf = (source: string): string =>
  [...source].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) >>> 0, 0).toString(36);

/** LeetCode's Java has this class, so solutions use it without saying where it is from. */
const JAVA_PAIR = `class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}`;

/** The source as it goes into the file. Its lines keep their numbers, so that errors name the right one. */
function embedded(source: string, language: FileLanguage, hasClass: boolean): string {
  if (language === "python") return source.includes("'''") ? JSON.stringify(source) : `r'''${source}\n'''`;
  if (language === "cpp") return source;
  const unpackaged = source.replace(/^[ \t]*package [\w.]+;/m, "");
  return hasClass ? unpackaged : `class Solution { ${unpackaged}\n}`;
}

export function writeJudgeFile(trial: Trial, source: string): string {
  const { exercise, cases } = trial;
  const language = trial.language as FileLanguage;
  const names = [exercise.solution.name, snakeCase(exercise.solution.name)];
  const name = names.find((candidate) => source.includes(candidate)) ?? names[0];
  const hasClass = /\b(class|struct)\s+Solution\b/.test(source);
  const cppOwner = hasClass ? "std::make_unique<Solution>()->" : "::";
  const [open, close] = language === "python" ? "[]" : "{}";
  const terms: Record<string, string | number> = {
    source: embedded(source, language, hasClass),
    harness,
    cases: cases
      .map(
        (one, index) =>
          `${index % 5 ? " " : "\n    "}${open}${[...one.input, allowanceOf(one, language)].join(", ")}${close}`,
      )
      .join(),
    call: `${language === "java" ? "new Solution()." : cppOwner}${name}(${parametersOf(exercise)
      .map((_, index) => `input[${index}]`)
      .join(", ")})`,
    names: names.join(" "),
    label: `${labelOf(trial)} ${fingerprintOf(source)}`,
    pair:
      /\bPair\b/.test(source) && !/\b(class|record|import)\s[\w. ]*\bPair\b/.test(source) ? JAVA_PAIR : "",
    reserve: TIME_LIMITS[language].reserve,
  };
  return FILES[language].template.replace(/\$([a-z]+)/g, (_, term) => String(terms[term]));
}
