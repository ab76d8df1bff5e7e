// A reader types numbers as their language writes them, but a link must mean the same everywhere. So what is typed is
// stored in the neutral form that numbers.ts reads, with a decimal point, and is turned back to be shown.
import { decimalMark } from "../../messages/locale.ts";

export interface Notation {
  show(stored: string): string;
  store(typed: string): string;
}

const same = (text: string) => text;
export const AS_TYPED: Notation = { show: same, store: same };

const withDecimalCommas =
  (convert: (text: string) => string) =>
  (text: string): string =>
    decimalMark() === "," ? convert(text) : text;

/** Digits in threes between points, as in "1.000", with any decimals after a comma. */
const POINT_GROUPED = /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.])/g;
const COMMA_GROUPED = /(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/g;
const ungroup = (text: string, pattern: RegExp) =>
  text.replace(pattern, (number) => number.replace(/\D/g, ""));

/** One number: German "1.000" is stored as "1000", and "0,25" as "0.25". */
export const NUMBER: Notation = {
  show: withDecimalCommas((stored) => ungroup(stored, COMMA_GROUPED).replaceAll(".", ",")),
  store: withDecimalCommas((typed) =>
    // With its zeros, "1.000" would be refused as ambiguous.
    ungroup(typed, POINT_GROUPED)
      .replace(/(?<![\d,])(\d*),(\d+)(?![\d,])/g, "$1.$2")
      .replace(/(?<=\d)\.000\b/g, ""),
  ),
};

/** A fourth decimal place keeps a stored 1.250 from being taken for 1250. */
const withFourthPlace = (stored: string) => stored.replace(/(?<![\d.])[1-9]\d{0,2}\.\d{3}(?![\d.])/g, "$&0");

/** One number that is stored inside a list. */
export const WEIGHT: Notation = {
  show: NUMBER.show,
  store: withDecimalCommas((typed) => withFourthPlace(NUMBER.store(typed))),
};

/**
 * The comma of a weight after a colon, or one before three digits at the end of a cell or of a row's second word. The
 * comma is matched first: looking back from every digit of a long number would take quadratic time.
 */
const DECIMAL_COMMA =
  /,(?:(?<=: *\d+,)(?=\d+ *%?(?:$|[;\t]|,? ))|(?<=(?:[;\t]|^[^\s,]+ ) *\d+,)(?=\d{3} *%?(?:$|[;\t])))/gm;

/**
 * A list, in which commas may also separate entries. Its reader already takes a decimal comma between semicolons or
 * tabs, so only the numbers that it would misread or refuse are rewritten.
 */
export const LIST: Notation = {
  show: withDecimalCommas(withFourthPlace),
  store: withDecimalCommas((typed) =>
    withFourthPlace(
      ungroup(typed, /(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.])/g).replace(DECIMAL_COMMA, "."),
    ),
  ),
};
