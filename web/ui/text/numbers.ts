import { inputText } from "../../messages/index.ts";
import { listFormat } from "../../messages/locale.ts";
import { BrinkError } from "../../solver/error.ts";

/** A number exactly as it was typed, with no rounding: "0.25" is 25/100. */
export interface ExactNumber {
  numerator: bigint;
  denominator: bigint;
  /** The place value of the last digit: 0.01 for "0.25". It is 0 for a fraction such as "1/4", which is exact. */
  precision: number;
}

/** In characters. Longer text is refused before any arithmetic on it. */
const LONGEST_NUMBER = 400;
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/g;
/** "2e3", "2 × 10^3" or "10^3". The groups are the mantissa and the exponent. */
const SCIENTIFIC = /^(?:(.+?)\s*(?:e|[x×*·]\s*10\s*\^)|10\s*\^)\s*([+-]?\d{1,3})$/;
/** Digits in threes, as in "1,000,000" or "1 000". The group is the thousands separator. */
const GROUPED = /^[1-9]\d{0,2}([ ,._'’])\d{3}(?:\1\d{3})*$/;

/** Replaces full-width characters, unusual spaces and dashes with ASCII ones, and drops invisible characters. */
export const plainText = (text: string): string =>
  text
    .replace(SUPERSCRIPTS, "^$&")
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replace(/[−‐-—]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\p{Cf}/gu, "")
    .trim();

/** The user's text in quotation marks, cut short if it is long. */
export const quoted = (text: string): string =>
  inputText.quotation({ text: text.length > 24 ? `${text.slice(0, 24)}…` : text });

/** Names or pieces of the user's text as a plain list: "one, soft, hit-soft". */
export const plainList = (items: readonly string[]): string => listFormat({ style: "narrow" }).format(items);

/** Refuses the text of the attribute `field`. */
export function unreadable(field: string, message: string): never {
  throw new BrinkError("invalid", field, message);
}

/**
 * Reads digits with thousands separators or a decimal mark. A single mark before three digits could be either,
 * so the caller names the mark to refuse in that place:
 *
 *                    ambiguousMark   "1,250"   "1.250"
 *     whole number        "."         1250     refused
 *     weight              ","        refused    1.25
 */
function readDigits(text: string, field: string, ambiguousMark: "." | ","): ExactNumber | undefined {
  const separator = text.match(GROUPED)?.[1];
  const groups = separator ? text.split(separator) : [];
  if (separator === ambiguousMark && groups.length === 2) {
    const [whole = "", rest = ""] = groups;
    const decimal = `${whole}.${rest}`.replace(/\.?0+$/, "");
    const refusal = ambiguousMark === "," ? inputText.ambiguousComma : inputText.ambiguousPoint;
    unreadable(field, refusal({ text: quoted(text), whole: whole + rest, decimal }));
  }
  const isDecimal = separator === "." && groups.length === 2;
  const [, whole = "", decimals = ""] =
    (separator && !isDecimal ? groups.join("") : text).match(/^(\d*)(?:[.,](\d*))?$/) ?? [];
  if (!whole && !decimals) return undefined;
  return {
    numerator: BigInt(whole + decimals),
    denominator: 10n ** BigInt(decimals.length),
    precision: 10 ** -decimals.length,
  };
}

const timesPowerOfTen = (
  { numerator, denominator, precision }: ExactNumber,
  exponent: number,
): ExactNumber => ({
  numerator: numerator * 10n ** BigInt(Math.max(exponent, 0)),
  denominator: denominator * 10n ** BigInt(Math.max(-exponent, 0)),
  precision: precision * 10 ** exponent,
});

function readSigned(text: string, field: string, ambiguousMark: "." | ","): ExactNumber | undefined {
  const unsigned = text
    .toLowerCase()
    .replace(/^[+-]\s*/, "")
    .replace("**", "^")
    .trim();
  const power = unsigned.match(SCIENTIFIC);
  const digits = readDigits(power ? (power[1] ?? "1") : unsigned, field, power ? "," : ambiguousMark);
  if (!digits) return undefined;
  const typed = timesPowerOfTen(digits, Number(power?.[2] ?? 0));
  return text.startsWith("-") ? { ...typed, numerator: -typed.numerator } : typed;
}

export function toNumber({ numerator, denominator }: ExactNumber): number {
  if (numerator % denominator === 0n)
    return Math.max(-Number.MAX_VALUE, Math.min(Number(numerator / denominator), Number.MAX_VALUE));
  // Either part may be too large for a double, so divide as integers, to 20 significant digits or more.
  const places = denominator.toString().length + 20;
  return Number(`${(numerator * 10n ** BigInt(places)) / denominator}e-${places}`);
}

/** Reads 1000, 1,000, 1 000, 1e3 or 10^3. Whether the value is allowed is for the solver to say. */
export function readWhole(text: string, field: string): number {
  const plain = text.length > LONGEST_NUMBER ? text : plainText(text);
  if (!plain) unreadable(field, inputText.numberMissing({ field }));
  if (/^\+?(inf|infinity|∞|no limit)$/i.test(plain)) return Infinity;
  const typed = plain.length > LONGEST_NUMBER ? undefined : readSigned(plain, field, ".");
  if (typed) return toNumber(typed);
  return unreadable(field, inputText.notWholeNumber({ text: quoted(plain) }));
}

/** Reads 0.25, 0,25, 25% or 1/4. */
export function readRatio(text: string, field: string): ExactNumber {
  const plain = text.length > LONGEST_NUMBER ? "" : plainText(text);
  const [above = "", below, ...extra] = plain.replace(/\s*%$/, "").split(/\s*\/\s*/);
  const top = readSigned(above, field, below === undefined ? "," : ".");
  const bottom = readSigned(below ?? "1", field, ".");
  if (!top || !bottom || extra.length > 0 || bottom.numerator <= 0n) {
    return unreadable(field, inputText.notRatio({ text: quoted(text.trim()) }));
  }
  const typed = {
    numerator: top.numerator * bottom.denominator,
    denominator: top.denominator * bottom.numerator,
    precision: below === undefined ? top.precision : 0,
  };
  return plain.endsWith("%") ? timesPowerOfTen(typed, -2) : typed;
}

/** One of `names`, in any letter case and with spaces or underscores for hyphens. */
export function readName<const Name extends string>(
  text: string,
  field: string,
  names: readonly Name[],
): Name {
  const typed = plainText(text.slice(0, 100))
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const found = names.find((name) => name === typed);
  return (
    found ??
    unreadable(field, inputText.unknownName({ text: quoted(text.trim()), field, names: plainList(names) }))
  );
}

/** The result of `read`, or undefined if it refuses the text. For callers that do not show the error. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrinkError) return undefined;
    throw error;
  }
}
