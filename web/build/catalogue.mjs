import { readdirSync } from "node:fs";
import { join } from "node:path";
import compile from "icu-minify/compile";
import { runnerImport } from "vite";
import { root } from "../../cpp/toolchain/shell.mjs";
import { virtualModule } from "./plugins.mjs";

/** @typedef {Record<string, Record<string, string>>} Catalogue Messages in ICU syntax, by section and id. */

const folder = join(root, "web", "messages");

/** The codes of the languages besides English. Each has a catalogue in web/messages, named for its code. */
export const otherLanguages = () =>
  readdirSync(folder).flatMap((file) => file.match(/^(?!en\.)([a-z]{2,3})\.ts$/)?.[1] ?? []);

/** @type {Map<string, Promise<Catalogue>>} */
const catalogues = new Map();

/**
 * A language's messages as they are written, for Node.
 * @returns {Promise<Catalogue>}
 */
export function readCatalogue(code = "en") {
  const catalogue =
    catalogues.get(code) ?? runnerImport(join(folder, `${code}.ts`)).then(({ module }) => ({ ...module }));
  catalogues.set(code, catalogue);
  return catalogue;
}

/**
 * Some sections of a language's catalogue, compiled.
 * @param {string} code
 * @param {(section: string) => boolean} isWanted
 */
export async function compileTranslation(code, isWanted) {
  const sections = Object.entries(await readCatalogue(code)).filter(([name]) => isWanted(name));
  return Object.fromEntries(sections.map(([name, messages]) => [name, compileSection(messages)]));
}

/**
 * Lets a script carry some sections of every language, as `virtual:translations`.
 * @param {string[]} sections
 */
export const translations = (sections) =>
  virtualModule("translations", async () => {
    const entries = otherLanguages().map(async (code) => [
      code,
      await compileTranslation(code, (name) => sections.includes(name)),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  });

/**
 * @param {Record<string, string>} messages
 * @param {(message: string) => string} [rewrite]
 */
const compileSection = (messages, rewrite = (message) => message) =>
  Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, compile(rewrite(message))]));

/**
 * Compiles the English messages during the build, so that the page needs no ICU parser.
 * @param {(message: string) => string} [rewrite] Changes each message first, as for a pseudo-language.
 * @returns {import("vite").Plugin}
 */
export const compileCatalogue = (rewrite = (message) => message) => ({
  name: "compile-catalogue",
  // By now Vite has removed the types, so Node can run the module.
  enforce: "post",
  async transform(code, id) {
    if (!id.endsWith("/messages/en.ts")) return undefined;
    /** @type {Catalogue} */
    const catalogue = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    const sections = Object.entries(catalogue).map(
      ([name, messages]) => `export const ${name} = ${JSON.stringify(compileSection(messages, rewrite))};`,
    );
    return { code: sections.join("\n"), map: null };
  },
});
