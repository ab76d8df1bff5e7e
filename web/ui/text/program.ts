// Makes a whole program of a listing: its imports, its function's signature, and a line that calls it.
import type { CodeLanguage, Listing } from "../model/listing.ts";
import { fillTemplates } from "./template.ts";

export interface CodeLine {
  text: string;
  /** The steps of a view during which it is lit. */
  marks: string[];
}

type Signature = Pick<Listing, "name" | "inputs" | "returnsCount" | "isLeetCode">;

const indented = (lines: string[], by = "  ") => lines.map((line) => line && by + line);

/** A long list of parameters goes on a line of its own. */
const heading = (start: string, parameters: string[], end: string) =>
  `${start}${parameters.join(", ")}${end}`.length > 56
    ? [start, `    ${parameters.join(", ")}${end}`]
    : [`${start}${parameters.join(", ")}${end}`];

export const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The function around `body`. A LeetCode solution is a method of the class Solution, except in JavaScript. */
export function writeFunction(
  { name, inputs, returnsCount, isLeetCode }: Signature,
  language: CodeLanguage,
  body: string[],
): string[] {
  const names = Object.keys(inputs);
  const typed = (start: string) => [
    ...heading(
      `${start}(`,
      names.map((parameter) => `int ${parameter}`),
      ") {",
    ),
    ...indented(body),
    "}",
  ];
  const type = returnsCount ? "int" : "double";
  if (language === "java") return typed(`${isLeetCode ? "public" : "static"} ${type} ${name}`);
  if (language === "cpp") {
    return isLeetCode
      ? ["class Solution {", " public:", ...indented(typed(`${type} ${name}`)), "};"]
      : typed(`${type} ${snakeCase(name)}`);
  }
  if (language === "javascript")
    return [...heading(`function ${name}(`, names, ") {"), ...indented(body), "}"];
  const define = (id: string, parameters: string[]) => [
    ...heading(`def ${id}(`, parameters, "):"),
    ...indented(body, "    "),
  ];
  return isLeetCode
    ? ["class Solution:", ...indented(define(name, ["self", ...names]), "    ")]
    : define(snakeCase(name), names);
}

const CPP_HEADERS = {
  array: "array",
  functional: "function<",
  iostream: "cout",
  map: "map<",
  string: "string",
  vector: "vector<",
};

function writeProgram(listing: Listing, language: CodeLanguage): string[] {
  const { helpers, body } = fillTemplates(listing, language);
  const own = [...helpers, ...writeFunction(listing, language, body)];
  const name = language === "python" || language === "cpp" ? snakeCase(listing.name) : listing.name;
  const call = `${name}(${Object.values(listing.inputs).join(", ")})`;
  const main = {
    python: [`print(${call})`],
    javascript: [`console.log(${call});`],
    cpp: ["int main() {", "  cout.precision(12);", `  cout << ${call} << '\\n';`, "}"],
    java: ["public static void main(String[] args) {", `  System.out.println(${call});`, "}"],
  }[language];
  const lines = listing.isLeetCode || listing.omission ? own : [...own, "", ...main];
  const uses = (word: string) => lines.some((line) => line.includes(word));
  if (language === "python")
    return [uses("defaultdict") ? "from collections import defaultdict" : "", "", ...lines];
  if (language === "javascript") return lines;
  if (language === "java") {
    const imports = ["Map", "Arrays"].some(uses) ? "import java.util.*;" : "";
    return [imports, "", "class Solution {", ...indented(lines.slice(lines.findIndex(Boolean))), "}"];
  }
  const headers = Object.entries(CPP_HEADERS).filter(([, word]) => uses(word));
  return [...headers.map(([header]) => `#include <${header}>`), "using namespace std;", "", ...lines];
}

export function linesOf(listing: Listing, language: CodeLanguage): CodeLine[] {
  return writeProgram(listing, language)
    .filter((line, index, all) => line || (all[index - 1] && !/[{:]$/.test(all[index - 1] ?? "")))
    .map((line) => {
      const [text = "", ...marks] = line.split(" @");
      return { text, marks };
    });
}

export const sourceOf = (lines: CodeLine[]): string => lines.map(({ text }) => `${text}\n`).join("");

/** Enough to colour Brink's own listings. A general highlighter would weigh more than they do. */
const TOKENS =
  /(?<comment>\/\/.*|# .*)|(?<string>"[^"]*"|'\\?.'(?!\d))|(?<number>\b\d[\d.e_']*)|(?<keyword>#include|\b(?:and|auto|bool|boolean|char|class|const|continue|def|double|else|for|from|function|if|import|in|int|let|long|namespace|new|not|of|or|public|record|return|static|struct|using|var|void)\b)|\w+|./g;

/** Splits a line into pieces, each with the kind of token that it is, if it is coloured. */
export function tokensOf(line: string): [text: string, kind?: string][] {
  const tokens: [string, string?][] = [];
  for (const { 0: text, groups = {} } of line.matchAll(TOKENS)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    const last = tokens.at(-1);
    if (last && last[1] === kind) last[0] += text;
    else tokens.push([text, kind]);
  }
  return tokens;
}
