import { type LabState, withKnownSettings, withSettings } from "../labs.ts";
import { withPackedMap } from "../link.ts";

export const MOST_SLIDES = 200;
export const LONGEST_TITLE = 200;
export const LONGEST_NOTE = 2000;

export interface Slide extends LabState {
  note: string;
}

/** A set of slides. */
export interface Lecture {
  /** Tells apart the sets that one browser keeps. It is not in a link or a file. */
  id: string;
  title: string;
  slides: Slide[];
}

export const newLecture = (title = "", slides: Slide[] = []): Lecture => ({
  id: `${Date.now()}-${Math.random().toString(36).slice(2)}`,
  title,
  slides,
});

/** A slide holds what a lab shows. The theme, and whether it is presented, belong to whoever gives the lecture. */
export const slideOf = (state: LabState, note = ""): Slide => ({
  ...withKnownSettings(withSettings(withPackedMap(state), { presenter: undefined, theme: undefined })),
  note,
});
