import { BrinkError } from "../../solver/error.ts";

/** A number exactly as it was typed. */
export interface Typed {
  numerator: bigint;
  denominator: bigint;
  /** The place value of the last digit; 0 for a fraction, which claims to be exact. */
  precision: number;
}

const LONGEST_NUMBER = 400;
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/g;
const SCIENTIFIC = /^(?:(.+?)\s*(?:e|[x×*·]\s*10\s*\^)|10\s*\^)\s*([+-]?\d{1,3})$/;
const GROUPED = /^[1-9]\d{0,2}([ ,._'’])\d{3}(?:\1\d{3})*$/;

/** Folds full-width characters, odd spaces and dashes into plain ones, and drops invisible marks. */
export const plainText = (text: string): string =>
  text
    .replace(SUPERSCRIPTS, "^$&")
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replace(/[−‐-—]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\p{Cf}/gu, "")
    .trim();

export const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

export function unreadable(field: string, message: string): never {
  throw new BrinkError("invalid", field, message);
}

/** Digits with at most a decimal mark. `doubtful` is the mark that could be read either way. */
function readDigits(text: string, field: string, doubtful: "." | ","): Typed | undefined {
  const separator = text.match(GROUPED)?.[1];
  const groups = separator ? text.split(separator) : [];
  if (separator === doubtful && groups.length === 2) {
    const [whole, rest = ""] = groups;
    const decimal = `${whole}.${rest}`.replace(/\.?0+$/, "");
    unreadable(
      field,
      `${quoted(text)} could mean ${whole}${rest} or ${decimal}. Write the one you mean without “${separator}”${doubtful === "," ? " or with a decimal point" : ""}.`,
    );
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

const shifted = ({ numerator, denominator, precision }: Typed, places: number): Typed => ({
  numerator: numerator * 10n ** BigInt(Math.max(places, 0)),
  denominator: denominator * 10n ** BigInt(Math.max(-places, 0)),
  precision: precision * 10 ** places,
});

function readSigned(text: string, field: string, doubtful: "." | ","): Typed | undefined {
  const unsigned = text
    .toLowerCase()
    .replace(/^[+-]\s*/, "")
    .replace("**", "^")
    .trim();
  const power = unsigned.match(SCIENTIFIC);
  const digits = readDigits(power ? (power[1] ?? "1") : unsigned, field, power ? "," : doubtful);
  if (!digits) return undefined;
  const typed = shifted(digits, Number(power?.[2] ?? 0));
  return text.startsWith("-") ? { ...typed, numerator: -typed.numerator } : typed;
}

export function toNumber({ numerator, denominator }: Typed): number {
  if (numerator % denominator === 0n)
    return Math.max(-Number.MAX_VALUE, Math.min(Number(numerator / denominator), Number.MAX_VALUE));
  const places = denominator.toString().length + 20;
  return Number(`${(numerator * 10n ** BigInt(places)) / denominator}e-${places}`);
}

/** Reads 1000, 1,000, 1 000, 1e3 or 10^3. Whether the value is allowed is for the solver to say. */
export function readWhole(text: string, field: string): number {
  const plain = text.length > LONGEST_NUMBER ? text : plainText(text);
  if (!plain) unreadable(field, `A number is missing for ${field}. Type a whole number.`);
  if (/^\+?(inf|infinity|∞|no limit)$/i.test(plain)) return Infinity;
  const typed = plain.length > LONGEST_NUMBER ? undefined : readSigned(plain, field, ".");
  if (typed) return toNumber(typed);
  return unreadable(field, `${quoted(plain)} is not a number. Write it like 12, 1,000 or 10^6.`);
}

/** Reads 0.25, 0,25, 25% or 1/4. */
export function readRatio(text: string, field: string): Typed {
  const plain = text.length > LONGEST_NUMBER ? "" : plainText(text);
  const [above = "", below, ...extra] = plain.replace(/\s*%$/, "").split(/\s*\/\s*/);
  const top = readSigned(above, field, below === undefined ? "," : ".");
  const bottom = readSigned(below ?? "1", field, ".");
  if (!top || !bottom || extra.length > 0 || bottom.numerator <= 0n) {
    return unreadable(field, `${quoted(text.trim())} is not a number. Write it like 0.25, 25% or 1/4.`);
  }
  const typed = {
    numerator: top.numerator * bottom.denominator,
    denominator: top.denominator * bottom.numerator,
    precision: below === undefined ? top.precision : 0,
  };
  return plain.endsWith("%") ? shifted(typed, -2) : typed;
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
    unreadable(
      field,
      `${quoted(text.trim())} is not understood for ${field}. Choose from: ${names.join(", ")}.`,
    )
  );
}

/** What `read` gives, or undefined if the text is unreadable and saying so is someone else's job. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrinkError) return undefined;
    throw error;
  }
}
