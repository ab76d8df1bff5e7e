import { siteText } from "../messages/index.ts";
import { plainText, quoted } from "../ui/text/numbers.ts";
import { isLabName, type LabState, withKnownSettings } from "./labs.ts";

const FORMAT_VERSION = 1;
const MAX_MEGABYTES = 10;

export const writeSavedFile = (state: LabState): string =>
  `${JSON.stringify({ brink: FORMAT_VERSION, ...withKnownSettings(state) }, null, 2)}\n`;

/** `cause` is a whole sentence. */
function damaged(cause: string): never {
  throw new Error(siteText.fileDamaged({ cause }));
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** Names are read in any letter case, as in a link. An entry whose value is null counts as missing. */
const entriesOf = (record: Record<string, unknown>) =>
  Object.entries(record)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name.trim().toLowerCase(), value] as const);

function parse(text: string): unknown {
  if (!text.trim()) damaged(siteText.fileEmpty());
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimStart().startsWith("{"))
      damaged(siteText.fileStartsWrongly({ start: quoted(text.trim()) }));
    if (text.split("{").length > text.split("}").length) damaged(siteText.fileCutShort());
    return damaged(siteText.fileNotJson({ detail: (error as Error).message }));
  }
}

/** Throws an `Error` that says what is wrong with the file. */
export async function readSavedFile(file: Blob): Promise<LabState> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(siteText.fileTooLarge({ megabytes: MAX_MEGABYTES }));
  const saved = parse(await file.text());
  if (!isRecord(saved)) damaged(siteText.fileHasNoFields());
  const { brink, lab, settings } = Object.fromEntries(entriesOf(saved));
  if (brink === undefined) damaged(siteText.fileHasNoVersion());
  const version = Number(asText(brink));
  if (version > FORMAT_VERSION) throw new Error(siteText.fileTooNew());
  if (version !== FORMAT_VERSION)
    damaged(siteText.fileWrongVersion({ version: quoted(asText(brink)), expected: FORMAT_VERSION }));
  if (lab === undefined) damaged(siteText.fileHasNoLab());
  const labName = plainText(asText(lab)).toLowerCase();
  if (!isLabName(labName)) damaged(siteText.fileUnknownLab({ lab: quoted(asText(lab)) }));
  if (settings === undefined) damaged(siteText.fileHasNoSettings());
  if (!isRecord(settings)) damaged(siteText.fileWrongSettings({ example: '{"size": "3"}' }));
  const texts = entriesOf(settings).map(([name, value]) => [name, asText(value)]);
  return withKnownSettings({ lab: labName, settings: Object.fromEntries(texts) });
}
