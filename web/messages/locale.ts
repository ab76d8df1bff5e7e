/** The locale of the catalogue in use. Every number and list that a person reads is written for it. */
export const LOCALE = "en-US";

/** Making an `Intl` formatter is slow, so each is kept for the next call with the same options. */
function cached<Options, Formatter>(make: new (locale: string, options?: Options) => Formatter) {
  const formatters = new Map<string, Formatter>();
  return (options?: Options): Formatter => {
    const key = JSON.stringify(options);
    const formatter = formatters.get(key) ?? new make(LOCALE, options);
    formatters.set(key, formatter);
    return formatter;
  };
}

export const numberFormat = cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const pluralRules = cached<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);
export const listFormat = cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
