import names from "virtual:languages";
import { language, primaryLanguage, useLanguage } from "../messages/locale.ts";
import { keep, recall } from "../ui/storage.ts";
import { loadScript } from "./scripts.ts";

const firstKnown = (tags: unknown[]) =>
  tags.map((tag) => primaryLanguage(String(tag))).find((code) => Object.hasOwn(names, code));

const inLink = new URLSearchParams(location.search.replaceAll("&amp;", "&").toLowerCase()).get("lang");

/** The language that the address asks for. It stays there as the reader moves about the site. */
export const linkedLanguage = firstKnown([inLink]);

/** The address comes first, then the reader's choice in the menu, and then their browser's. */
export const readersLanguage = (): string =>
  linkedLanguage ?? firstKnown([recall("language"), ...navigator.languages]) ?? "en";

export const languageScript = (code: string): string => `brink-${code}.js`;

/** Calls `start` once the page is in that language, or in English if its script cannot be loaded. */
export function speak(code: string, start: () => void) {
  function begin() {
    useLanguage(code);
    document.documentElement.lang = language();
    start();
  }
  if (code === "en" || globalThis.brinkLanguages?.[code]) begin();
  else loadScript(languageScript(code)).then(begin, begin);
}

/** Choosing reloads the page. The problem and the view come back from its history entry, as after Reload. */
export function fillLanguageMenu(menu: HTMLSelectElement) {
  for (const [code, name] of Object.entries(names)) {
    const option = new Option(name, code, false, code === language());
    menu.add(Object.assign(option, { lang: code, translate: false }));
  }
  menu.addEventListener("change", () => {
    keep("language", menu.value);
    const search = `${location.search.replace(/[?&]lang=[^&]*/gi, "")}&lang=${menu.value}`.replace(/^&/, "?");
    try {
      history.replaceState(history.state, "", search + location.hash);
      location.reload();
    } catch {
      // A sandboxed frame may not change its history, but it may go to another address.
      location.search = search;
    }
  });
}
