import { toAscii } from "./bundle.mjs";
import { compileTranslation, otherLanguages, readCatalogue } from "./catalogue.mjs";
import { renderLesson } from "./lessons.mjs";
import { virtualModule } from "./plugins.mjs";

/** These are in the scripts that use them, which are loaded only when needed. */
const CARRIED_ELSEWHERE = ["exercise", "question", "homework", "worksheet"];

const allLanguages = () => ["en", ...otherLanguages()];

export const languageNames = () =>
  virtualModule("languages", async () => {
    const entries = allLanguages().map(async (code) => [
      code,
      (await readCatalogue(code)).site?.languageName,
    ]);
    return Object.fromEntries(await Promise.all(entries));
  });

/** Each language's two scripts, by file name: its messages, and its lessons. */
export async function languageScripts() {
  /** @type {Record<string, string>} */
  const scripts = {};
  for (const code of otherLanguages()) {
    const messages = JSON.stringify(
      await compileTranslation(code, (name) => !CARRIED_ELSEWHERE.includes(name)),
    );
    // web/messages/locale.ts names this global and this event.
    scripts[`brink-${code}.js`] = toAscii(
      `(globalThis.brinkLanguages??={}).${code}=${messages};globalThis.dispatchEvent?.(new Event("brink-language"));\n`,
    );
  }
  for (const code of allLanguages()) {
    const lessons = { island: await renderLesson(code, "island"), cards: await renderLesson(code, "cards") };
    scripts[`lessons-${code}.js`] = toAscii(`globalThis.brinkLessons=${JSON.stringify(lessons)};\n`);
  }
  return scripts;
}
