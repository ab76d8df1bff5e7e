import {
  CARDS_DEFAULTS,
  CARDS_LOCK_GROUPS,
  CARDS_NAMES,
  PROBLEM_NAMES as CARDS_PROBLEM,
} from "../cards/model/names.ts";
import type { BrinkLab } from "../element-types.ts";
import {
  ISLAND_DEFAULTS,
  ISLAND_LOCK_GROUPS,
  ISLAND_NAMES,
  PROBLEM_NAMES as ISLAND_PROBLEM,
} from "../island/model/names.ts";
import { type Settings, THEMES } from "../ui/model/settings.ts";
import { attempt, readName } from "../ui/text/numbers.ts";

export const LABS = {
  island: {
    names: ISLAND_NAMES,
    problemNames: ISLAND_PROBLEM,
    lockGroups: ISLAND_LOCK_GROUPS,
    defaults: ISLAND_DEFAULTS,
  },
  cards: {
    names: CARDS_NAMES,
    problemNames: CARDS_PROBLEM,
    lockGroups: CARDS_LOCK_GROUPS,
    defaults: CARDS_DEFAULTS,
  },
};

export type LabName = keyof typeof LABS;

/** All that a link, a snippet or a saved file holds. */
export interface LabState {
  lab: LabName;
  settings: Settings;
}

export const isLabName = (name: unknown): name is LabName => name === "island" || name === "cards";

/** An unknown theme counts as "auto". The lab itself shows the warning. */
export const themeOf = ({ theme = "" }: Settings) =>
  attempt(() => readName(theme, "theme", THEMES)) ?? "auto";

/** The settings that the lab knows, in its own order. Others are dropped, so a link cannot set `onclick` or `style`. */
export function knownSettings({ lab, settings }: LabState): [string, string][] {
  return LABS[lab].names.flatMap((name): [string, string][] =>
    settings[name] === undefined ? [] : [[name, settings[name]]],
  );
}

export const withKnownSettings = (state: LabState): LabState => ({
  lab: state.lab,
  settings: Object.fromEntries(knownSettings(state)),
});

export function createLab(state: LabState): BrinkLab<unknown> {
  const element = document.createElement(`brink-${state.lab}`);
  for (const [name, text] of knownSettings(state)) element.setAttribute(name, text);
  return element as BrinkLab<unknown>;
}

export function stateOf(element: Element): LabState {
  const lab = element.localName === "brink-cards" ? "cards" : "island";
  const settings = Object.fromEntries(
    element.getAttributeNames().map((name) => [name, element.getAttribute(name) ?? ""]),
  );
  return withKnownSettings({ lab, settings });
}

export const withSettings = ({ lab, settings }: LabState, changes: Settings): LabState => ({
  lab,
  settings: { ...settings, ...changes },
});

/** Spells out the inputs that were left at their defaults, so that an author sees in a snippet what to change. */
export function withDefaults({ lab, settings }: LabState): LabState {
  const { lockGroups } = LABS[lab];
  const isGiven = (name: string) =>
    lockGroups.find((group) => group.includes(name))?.some((other) => settings[other] !== undefined);
  const defaults = Object.entries(LABS[lab].defaults).filter(([name]) => !isGiven(name));
  return withSettings({ lab, settings }, Object.fromEntries(defaults));
}
