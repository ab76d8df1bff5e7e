import { quoted } from "../ui/text/numbers.ts";
import { isLabName, type LabState, withKnownSettings } from "./labs.ts";

const FORMAT_VERSION = 1;
const LARGEST_FILE = 10_000_000;

export const writeSavedFile = (state: LabState): string =>
  `${JSON.stringify({ brink: FORMAT_VERSION, ...withKnownSettings(state) }, null, 2)}\n`;

/** `fault` is a sentence. */
function damaged(fault: string): never {
  throw new Error(
    `This is not a saved Brink problem, or it is damaged. ${fault} Saved problems come from Share and end in .brink.json.`,
  );
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** Names are read in any letter case, as in a link. A null says that nothing is set. */
const entriesOf = (record: Record<string, unknown>) =>
  Object.entries(record)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name.trim().toLowerCase(), value] as const);

function parse(text: string): unknown {
  if (!text.trim()) damaged("It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimStart().startsWith("{"))
      damaged(`It starts with ${quoted(text.trim())}, and not with “{”.`);
    if (text.split("{").length > text.split("}").length) damaged("It is cut short, before its last “}”.");
    return damaged(`It is not valid JSON (${(error as Error).message}).`);
  }
}

/** Throws an `Error` that says what is wrong with the file. */
export async function readSavedFile(file: Blob): Promise<LabState> {
  if (file.size > LARGEST_FILE)
    throw new Error("This file is too large to be a saved Brink problem: over 10 MB.");
  const saved = parse(await file.text());
  if (!isRecord(saved)) damaged("It holds no “brink”, “lab” and “settings”.");
  const { brink, lab, settings } = Object.fromEntries(entriesOf(saved));
  if (brink === undefined) damaged("It has no “brink” version number.");
  const version = Number(asText(brink));
  if (version > FORMAT_VERSION) throw new Error("This file was saved by a newer Brink than this one.");
  if (version !== FORMAT_VERSION)
    damaged(`Its “brink” version is ${quoted(asText(brink))}, not ${FORMAT_VERSION}.`);
  if (lab === undefined) damaged("It has no “lab”.");
  const labName = asText(lab).trim().toLowerCase();
  if (!isLabName(labName)) damaged(`Its “lab” is ${quoted(asText(lab))}, not island or cards.`);
  if (settings === undefined) damaged("It has no “settings”.");
  if (!isRecord(settings)) damaged('Its “settings” are not names with values, such as {"size": "3"}.');
  const texts = entriesOf(settings).map(([name, value]) => [name, asText(value)]);
  return withKnownSettings({ lab: labName, settings: Object.fromEntries(texts) });
}
