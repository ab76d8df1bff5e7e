import { canPack, packMap, readDrawnMap } from "../island/model/map-text.ts";
import { linkText } from "../messages/index.ts";
import type { Settings } from "../ui/model/settings.ts";
import { attempt, plainText, quoted } from "../ui/text/numbers.ts";
import {
  isLabName,
  knownSettings,
  type LabName,
  type LabState,
  withKnownSettings,
  withSettings,
} from "./labs.ts";
import { readTool, TOOLS, type ToolState } from "./tools.ts";

/** Mail and chat apps may cut a longer address. */
export const LONGEST_LINK = 2000;
export const LONGEST_READ = 100_000;
/** The parameter that replaces settings too large for a link. */
const LEFT_OUT = "omitted";

/** What the site shows, and one history entry holds: a lab with its settings, a lesson, or a tool. */
export interface Place extends LabState {
  lesson?: LabName;
  tool?: ToolState;
  /** The settings of a lesson's figures, in order. History keeps them; the address does not. */
  figures?: Settings[];
  /** What was wrong with the link that this was read from. */
  complaint?: string;
}

function complaintAbout(parameters: Map<string, string>, search: string): string | undefined {
  const unknown = ["lab", "lesson"].find((name) => parameters.has(name) && !isLabName(parameters.get(name)));
  if (unknown)
    return linkText.unknownLabOrLesson({ parameter: unknown, name: quoted(parameters.get(unknown) ?? "") });
  if (parameters.has(LEFT_OUT)) return linkText.problemOmitted();
  // The link ends in half of an escape, such as "%2". A percentage such as "25%" is not one.
  if (/%(?![\da-f]{2})[\da-f]?$/i.test(search) && !/\d%$/.test(search)) return linkText.cutShort();
  return undefined;
}

/** Reads a query string. Names are taken in any letter case, and unknown ones are ignored. */
export function readLink(search: string): Place {
  if (search.length > LONGEST_READ) {
    return {
      lab: "island",
      settings: {},
      complaint: linkText.tooLong({ limit: LONGEST_READ }),
    };
  }
  // An address copied out of HTML keeps its escaped ampersands.
  const entries = [...new URLSearchParams(search.replaceAll("&amp;", "&"))];
  const parameters = new Map(entries.map(([name, text]) => [name.trim().toLowerCase(), text]));
  for (const name of ["lab", "lesson"]) {
    if (parameters.has(name)) parameters.set(name, plainText(parameters.get(name) ?? "").toLowerCase());
  }
  const [named, lesson] = [parameters.get("lab"), parameters.get("lesson")];
  const likely = ["a", "b", "deck"].some((name) => parameters.has(name)) ? "cards" : "island";
  return {
    ...withKnownSettings({
      lab: isLabName(named) ? named : likely,
      settings: Object.fromEntries(parameters),
    }),
    lesson: isLabName(lesson) ? lesson : undefined,
    tool: readTool(parameters),
    complaint: complaintAbout(parameters, search),
  };
}

/**
 * URL-encodes text so that it survives a chat app, which takes * for emphasis and drops punctuation from the end
 * of a link. Commas and colons elsewhere stay readable.
 */
const escaped = (text: string) =>
  new URLSearchParams({ text })
    .toString()
    .slice("text=".length)
    .replaceAll("*", "%2A")
    .replace(/[._-]$/, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%2C(?!$)/g, ",")
    .replace(/%3A(?!$)/g, ":");

const writePair = ([name, text]: [string, string]) => (text === "" ? name : `${name}=${escaped(text)}`);

/** Packs a valid map. That drops any symbol for the start, so x and y take its place. */
export function withPackedMap(state: LabState): LabState {
  const { map, x, y } = state.settings;
  const { rows, start } = (map && attempt(() => readDrawnMap(map))) || {};
  if (!rows?.every((row) => typeof row === "string") || !canPack(rows)) return state;
  return withSettings(state, {
    map: packMap(rows),
    ...(start && { x: x ?? String(start.x), y: y ?? String(start.y) }),
  });
}

/** The query string of a state, however long. A map comes last, because a packed map can tell that it was cut short. */
export function writeLink(state: LabState, lang?: string): string {
  const settings = knownSettings(withPackedMap(state)).sort(
    ([one], [other]) => Number(one === "map") - Number(other === "map"),
  );
  const spoken = lang ? [`lang=${lang}`] : [];
  return [`?lab=${state.lab}`, ...spoken, ...settings.map(writePair)].join("&");
}

/** For the address bar, where a state too large for a link is marked as left out. */
export function writeAddress(place: Place, lang?: string): string {
  const { lesson, tool, settings } = place;
  const query = (all: Settings) =>
    `?${Object.entries(all)
      .flatMap(([name, text]) => (text === undefined ? [] : writePair([name, text])))
      .join("&")}`;
  const own = tool && Object.fromEntries(TOOLS[tool.name].names.map((name) => [name, tool.settings[name]]));
  if (lesson || own) return query({ lesson, ...own, theme: settings.theme, lang });
  const link = writeLink(place, lang);
  return link.length <= LONGEST_LINK ? link : query({ lab: place.lab, [LEFT_OUT]: "", lang });
}
