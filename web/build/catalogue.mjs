import { join } from "node:path";
import compile from "icu-minify/compile";
import { runnerImport } from "vite";
import { root } from "../../cpp/toolchain/shell.mjs";

/** @typedef {Record<string, Record<string, string>>} Catalogue Messages in ICU syntax, by section and id. */

/**
 * The English messages as they are written, for Node.
 * @returns {Promise<Catalogue>}
 */
export async function readCatalogue() {
  const { module } = await runnerImport(join(root, "web", "messages", "en.ts"));
  return { ...module };
}

/**
 * Compiles the catalogue's messages during the build, so that the page needs no ICU parser.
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
    const sections = Object.entries(catalogue).map(([name, messages]) => {
      const compiled = Object.entries(messages).map(([key, message]) => [key, compile(rewrite(message))]);
      return `export const ${name} = ${JSON.stringify(Object.fromEntries(compiled))};`;
    });
    return { code: sections.join("\n"), map: null };
  },
});
