// Fills in a listing's template. A template has a part for each language, with helpers above "--" and the main
// function's body below it:
//
//     == python
//     «mod:MOD = 10**9 + 7»      kept only if the flag "mod" is on; «!mod:…» if it is off
//     --
//     return $answer @answer     $answer is a term; @answer names the step at which the line is lit
import type { CodeLanguage, Listing, Literal } from "../model/listing.ts";

/** A list goes on to a new line before it is this wide. */
const LIST_WIDTH = 44;

function writeLiteral(value: Literal, language: CodeLanguage, isNested = false): string {
  if (typeof value === "string") return `"${value}"`;
  // A weight too large for an int is written as a double.
  if (typeof value === "number") return value > 2e9 ? `${value}.0` : String(value);
  const brackets = { python: isNested ? "()" : "[]", javascript: "[]", cpp: "{}", java: "{}" }[language];
  const items = value.map((item) => writeLiteral(item, language, true));
  const isMap = typeof value[0] === "string";
  const rows = [""];
  for (const item of items) {
    const last = rows.at(-1) ?? "";
    if (last && (isMap || last.length + item.length > LIST_WIDTH)) rows.push(`${item}, `);
    else rows[rows.length - 1] = `${last}${item}, `;
  }
  const indent = language === "python" ? "\n    " : "\n  ";
  const text = rows.map((row) => row.trimEnd()).join(indent);
  return `${brackets[0]}${isMap || text.length > 24 ? indent : ""}${text.slice(0, -1)}${brackets[1]}`;
}

const PYTHON_WORDS: Record<string, string> = { "&&": "and", "||": "or", true: "True", false: "False" };

function inLanguage(expression: string, language: CodeLanguage): string {
  if (language === "javascript") return expression.replace(/[=!]=/g, "$&=");
  if (language !== "python") return expression;
  return expression.replace(/&&|\|\||\btrue\b|\bfalse\b/g, (word) => PYTHON_WORDS[word] ?? word);
}

function fill(text: string, listing: Listing, language: CodeLanguage): string {
  const flags: Listing["flags"] = { ...listing.flags, [language]: true };
  const filled = text
    .replace(/«(!?)(\w+):([^«»]*)»/g, (_, not, flag, kept) => (Boolean(flags[flag]) === !not ? kept : ""))
    .replace(/\$([a-z]+)/g, (_, name) => {
      const term = listing.terms[name] ?? "";
      return typeof term === "string" ? inLanguage(term, language) : writeLiteral(term, language);
    });
  // Conditions nest, and terms hold further terms.
  return filled === text ? text : fill(filled, listing, language);
}

/** The lines of a listing's helpers, and of its main function's body. */
export function fillTemplates(listing: Listing, language: CodeLanguage) {
  const linesOf = (text = "") =>
    text
      .split("\n")
      .slice(1, -1)
      .flatMap((line) => {
        const filled = fill(line, listing, language);
        return line && !filled.trim() ? [] : filled.split("\n");
      });
  const parts = listing.templates.map((template) => {
    const own = template.split(/^== /m).find((part) => part.split("\n", 1)[0] === language);
    return own?.split(/^--/m) ?? [];
  });
  return {
    helpers: parts.flatMap(([helpers]) => [...linesOf(helpers), ""]),
    body: parts.flatMap(([, body]) => linesOf(body)),
  };
}
