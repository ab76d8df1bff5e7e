import { siteText } from "../messages/index.ts";
import { plainText, quoted } from "../ui/text/numbers.ts";
import { isLabName, type LabState, withKnownSettings } from "./labs.ts";
import {
  type Lecture,
  LONGEST_NOTE,
  LONGEST_TITLE,
  MOST_SLIDES,
  newLecture,
  type Slide,
} from "./slides/lecture.ts";

const LAB_VERSION = 1;
const SLIDES_VERSION = 2;
export const MAX_MEGABYTES = 10;

/** What a file holds, before it is written as JSON. */
export const savedForm = (saved: LabState | Lecture) =>
  "slides" in saved
    ? { brink: SLIDES_VERSION, title: saved.title, slides: saved.slides }
    : { brink: LAB_VERSION, ...withKnownSettings(saved) };

export const writeSavedFile = (saved: LabState | Lecture): string =>
  `${JSON.stringify(savedForm(saved), null, 2)}\n`;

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

/** `fail` is given the cause of any fault, as a whole sentence. */
function readLab({ lab, settings }: Record<string, unknown>, fail: (cause: string) => never): LabState {
  if (lab === undefined) fail(siteText.fileHasNoLab());
  const labName = plainText(asText(lab)).toLowerCase();
  if (!isLabName(labName)) fail(siteText.fileUnknownLab({ lab: quoted(asText(lab)) }));
  if (settings === undefined) fail(siteText.fileHasNoSettings());
  if (!isRecord(settings)) fail(siteText.fileWrongSettings({ example: '{"size": "3"}' }));
  const texts = entriesOf(settings).map(([name, value]) => [name, asText(value)]);
  return withKnownSettings({ lab: labName, settings: Object.fromEntries(texts) });
}

function readSlide(slide: unknown, index: number): Slide {
  const fail = (cause: string) => damaged(siteText.fileBadSlide({ slide: index + 1, cause }));
  const fields = isRecord(slide) ? Object.fromEntries(entriesOf(slide)) : {};
  const note = asText(fields.note ?? "");
  if (note.length > LONGEST_NOTE) fail(siteText.fileLongNote({ limit: LONGEST_NOTE }));
  return { ...readLab({ settings: {}, ...fields }, fail), note };
}

function readLecture({ title = "", slides }: Record<string, unknown>): Lecture {
  if (!Array.isArray(slides)) damaged(siteText.fileHasNoSlides());
  if (slides.length > MOST_SLIDES) throw new Error(siteText.tooManySlides({ limit: MOST_SLIDES }));
  if (asText(title).length > LONGEST_TITLE) damaged(siteText.fileLongTitle({ limit: LONGEST_TITLE }));
  return newLecture(asText(title), slides.map(readSlide));
}

/** Throws an `Error` that says what is wrong with the text. */
export function readSavedText(text: string): LabState | Lecture {
  const saved = parse(text);
  if (!isRecord(saved)) damaged(siteText.fileHasNoFields());
  const fields = Object.fromEntries(entriesOf(saved));
  if (fields.brink === undefined) damaged(siteText.fileHasNoVersion());
  const version = Number(asText(fields.brink));
  if (version === LAB_VERSION) return readLab(fields, damaged);
  if (version === SLIDES_VERSION) return readLecture(fields);
  if (version > SLIDES_VERSION) throw new Error(siteText.fileTooNew());
  return damaged(siteText.fileWrongVersion({ version: quoted(asText(fields.brink)) }));
}

export async function readSavedFile(file: Blob): Promise<LabState | Lecture> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(siteText.fileTooLarge({ megabytes: MAX_MEGABYTES }));
  return readSavedText(await file.text());
}
