import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import temml from "temml";
import { root } from "../../cpp/toolchain/shell.mjs";

/** @typedef {{ numerator: bigint, denominator: bigint }} Fraction */

/**
 * How a lesson may write the numbers that it computes.
 * @param {string} code
 */
const formatsFor = (code) => ({
  percent: (/** @type {number} */ chance) =>
    chance.toLocaleString(code, { style: "percent", maximumFractionDigits: 1 }),
  places: (/** @type {number} */ number, /** @type {number} */ places) =>
    number.toLocaleString(code, { maximumFractionDigits: places, useGrouping: false }),
  whole: (/** @type {number | bigint} */ number) => number.toLocaleString(code),
  fraction: (/** @type {Fraction} */ { numerator, denominator }) => `${numerator}/${denominator}`,
  tex: (/** @type {Fraction} */ { numerator, denominator }) => `\\frac{${numerator}}{${denominator}}`,
});

/**
 * A lesson as HTML. Each {{ expression }} is worked out by the built solver, with the constants
 * that the English lesson declares in its opening <!--values … --> comment. TeX between \( \) or \[ \] is typeset.
 * @param {string} code The language
 * @param {string} name
 */
export async function renderLesson(code, name) {
  const { load } = await import(pathToFileURL(join(root, "dist", "solver.js")).href);
  const scope = { ...formatsFor(code), ...(await load()) };
  const read = (/** @type {string} */ folder) =>
    readFileSync(join(root, "web", "site", "lessons", folder, `${name}.html`), "utf8");
  const source = read(code);
  const [header = "", values = ""] = read("en").match(/<!--values([\s\S]*?)-->/) ?? [];
  /** A number is written for the reader's language, unless it is an attribute's value, which a script reads. */
  const evaluate = (/** @type {string} */ expression, isAttribute = false) => {
    const value = new Function(...Object.keys(scope), `${values}; return (${expression});`)(
      ...Object.values(scope),
    );
    const text = typeof value === "number" && !isAttribute ? scope.places(value, 12) : String(value);
    if (/undefined|NaN|\[object/.test(text))
      throw new Error(`In lessons/${code}/${name}.html, {{${expression}}} gives ${text}`);
    return text;
  };
  const fill = (/** @type {string} */ text, write = evaluate) =>
    text.replace(
      /(=")?\{\{ (.+?) \}\}/g,
      (_, quote = "", expression) => quote + write(expression, quote !== ""),
    );
  /** @type {(formula: string, displayMode: boolean) => string} */
  const typeset = (formula, displayMode) => {
    // Without the braces, TeX would put a space after a comma inside a number.
    const filled = fill(formula, (expression) => evaluate(expression).replace(/(\d),(?=\d)/g, "$1{,}"));
    return temml.renderToString(filled, { displayMode, throwOnError: true });
  };
  return fill(
    source
      .replace(header, "")
      .replace(/\\\((.+?)\\\)/gs, (_, formula) => typeset(formula, false))
      .replace(
        /\\\[(.+?)\\\]/gs,
        (_, formula) => `<div class="formula" tabindex="0">${typeset(formula, true)}</div>`,
      ),
  );
}
