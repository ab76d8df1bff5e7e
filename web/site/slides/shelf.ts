import { readSavedText, savedForm } from "../saved-file.ts";
import type { Lecture } from "./lecture.ts";

const KEY_PREFIX = "brink slides: ";

/** Kept in memory too, so that Back still finds the latest edits in a browser that refuses storage. */
const edited = new Map<string, Lecture>();

/** Keeps a set that has been edited, so that closing it or opening another loses nothing. An empty one is let go. */
export function shelve(lecture: Lecture) {
  edited.set(lecture.id, lecture);
  try {
    if (lecture.slides.length === 0) localStorage.removeItem(KEY_PREFIX + lecture.id);
    else localStorage.setItem(KEY_PREFIX + lecture.id, JSON.stringify(savedForm(lecture)));
  } catch {
    // Without storage the set lasts as long as the page and its history.
  }
}

function stored(id: string): Lecture | undefined {
  try {
    const saved = readSavedText(localStorage.getItem(KEY_PREFIX + id) ?? "");
    return "slides" in saved ? { ...saved, id } : undefined;
  } catch {
    return undefined;
  }
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(KEY_PREFIX) ? [key.slice(KEY_PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

/** A history entry holds a set as it was at the time. This is the same set with any later edits. */
export const latestOf = (lecture: Lecture): Lecture =>
  edited.get(lecture.id) ?? stored(lecture.id) ?? lecture;

/** The newest first. */
export const shelved = (): Lecture[] =>
  [...new Set([...edited.keys(), ...storedIds()])]
    .sort()
    .reverse()
    .flatMap((id) => edited.get(id) ?? stored(id) ?? [])
    .filter(({ slides }) => slides.length > 0);
