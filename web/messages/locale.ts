import type { CompiledMessage } from "icu-minify/format";

/** Compiled messages, by section and id. */
export type Translation = Record<string, Record<string, CompiledMessage>>;

declare global {
  /** The translations that have been loaded, by language. All of Brink's scripts on a page share them. */
  var brinkLanguages: Record<string, Translation> | undefined;
}

/** The window gets this event when a language's script has loaded. */
export const LANGUAGE_LOADED = "brink-language";

let current = "en";

/** The language of whatever is being drawn. Every message, number and list is written for it. */
export const language = (): string => current;

/** The sections that this script carries for itself, such as the exercises'. */
const carried: Record<string, Translation> = {};

export const addTranslations = (translations: Record<string, Translation>) =>
  Object.assign(carried, translations);

export const translatedSection = (name: string, code = current) =>
  carried[code]?.[name] ?? globalThis.brinkLanguages?.[code]?.[name];

/** "de" for "de-AT". */
export const primaryLanguage = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0] ?? "";

/**
 * Switches to the language that `tag` names if its script is loaded, and otherwise to English. Elements on one page can
 * differ, so each calls this before it draws or handles an event.
 */
export function useLanguage(tag: string) {
  const code = primaryLanguage(tag);
  current = translatedSection("input", code) ? code : "en";
}

/** Runs `action` in another language, and switches back. */
export function inLanguage<Result>(tag: string, action: () => Result): Result {
  const before = current;
  useLanguage(tag);
  try {
    return action();
  } finally {
    current = before;
  }
}

/** Making an `Intl` formatter is slow, so each is kept for the next call with the same options. */
function cached<Options, Formatter>(make: new (locale: string, options?: Options) => Formatter) {
  const formatters = new Map<string, Formatter>();
  return (options?: Options): Formatter => {
    const key = current + JSON.stringify(options);
    const formatter = formatters.get(key) ?? new make(current, options);
    formatters.set(key, formatter);
    return formatter;
  };
}

export const numberFormat = cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const pluralRules = cached<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);
export const listFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);

export const decimalMark = (): string => numberFormat().format(0.5).charAt(1);
