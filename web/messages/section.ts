import type { GetICUArgs } from "@schummar/icu-type-parser";
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from "icu-minify/format";
import { language, numberFormat, pluralRules, translatedSection } from "./locale.ts";

/** A plain `{argument}` must be text, so that a number cannot reach the page without being formatted. */
type Values<Source extends string> = GetICUArgs<Source, { ICUArgument: string; ICUNumberArgument: number }>;

/** The names of the tags in a message: "b" for "<b>Right.</b>". */
type Tags<Source> = Source extends `${string}</${infer Tag}>${infer Rest}` ? Tag | Tags<Rest> : never;

/** A message with tags takes a function for each, and gives its pieces in order for a template to show. */
type Message<Source extends string> = [Tags<Source>] extends [never]
  ? keyof Values<Source> extends never
    ? () => string
    : (values: Values<Source>) => string
  : (values: Values<Source> & Record<Tags<Source>, (contents: unknown[]) => unknown>) => unknown;

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (_, options) => numberFormat(options),
    getPluralRules: (_, options) => pluralRules(options),
    getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  },
};

/**
 * Turns a section of the catalogue into functions, typed by the arguments that each message names.
 * The types see each message's ICU source. At run time the build has already compiled it.
 */
export function section<Sources extends Record<string, string>>(name: string, sources: Sources) {
  const entries = Object.entries(sources as Record<string, CompiledMessage>).map(([id, english]) => [
    id,
    (values?: FormatValues) => format(translatedSection(name)?.[id] ?? english, language(), values, OPTIONS),
  ]);
  return Object.fromEntries(entries) as { readonly [Id in keyof Sources]: Message<Sources[Id]> };
}
