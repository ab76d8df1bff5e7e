import { labText } from "../../messages/index.ts";
import { BrinkError } from "../../solver/error.ts";
import { readName, readWhole, unreadable } from "../text/numbers.ts";

/** An element's attributes, as text. They are its whole state, and a link carries the same names. */
export type Settings = Readonly<Record<string, string | undefined>>;

/** The settings that both labs have. They say how a problem is shown, and are not part of the problem. */
export const SHARED_NAMES = [
  "view",
  "step",
  "seed",
  "trials",
  "ran",
  "trial",
  "sample-size",
  "repeat",
  "against",
  "pin",
  "ask",
  "target",
  "code",
  "fractions",
  "quiz",
  "invite",
  "lock",
  "autoplay",
  "theme",
  "figure-only",
  "presenter",
] as const;

/** Short enough to read out to a class. A seed only names a sample: the draws are the solver's. */
export const freshSeed = (): string => String(1 + Math.floor(Math.random() * 999_999));

export const THEMES = ["auto", "light", "dark"] as const;

/** Reads the settings that have a default. A bad value adds a warning and falls back to it, so the answer still shows. */
export class Options {
  readonly warnings = new Set<string>();

  constructor(readonly settings: Settings) {}

  get theme() {
    return this.choice("theme", THEMES);
  }

  /** The first of `names` is the default. */
  choice<Name extends string>(name: string, names: readonly [Name, ...Name[]]): Name {
    return this.read(name, (text) => readName(text, name, names)) ?? names[0];
  }

  count(name: string): number | undefined {
    return this.read(name, (text) => {
      const number = readWhole(text, name);
      return Number.isSafeInteger(number) && number >= 0
        ? number
        : unreadable(name, labText.notACount({ attribute: name }));
    });
  }

  /** True if the attribute is present, as in HTML, unless its value is 0, false, no or off, as a link might have it. */
  flag(name: string): boolean {
    const text = this.settings[name];
    return text !== undefined && !/^\s*(0|false|no|off)\s*$/i.test(text);
  }

  private read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.settings[name];
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      if (!(error instanceof BrinkError)) throw error;
      this.warnings.add(error.message);
      return undefined;
    }
  }
}

/** Whether the `lock` setting covers `name`. Locking one name of a group locks the whole group. */
export function isLocked(lock: string | undefined, groups: readonly string[][], name: string): boolean {
  const group = groups.find((names) => names.includes(name));
  if (!group || lock === undefined) return false;
  const locked = lock
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  return locked.length === 0 || locked.some((entry) => entry === "all" || group.includes(entry));
}
