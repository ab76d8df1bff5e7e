// Reads and writes the site's whole address: a lab or a lesson, and any set of slides that is open.
import { freshSeed } from "../ui/model/settings.ts";
import { plainText } from "../ui/text/numbers.ts";
import { isLabName, withSettings } from "./labs.ts";
import { type Place, readLink, writeAddress } from "./link.ts";
import type { Lecture } from "./slides/lecture.ts";
import { readFragment, writeFragment } from "./slides/link.ts";
import { readyLecture } from "./slides/ready.ts";
import type { TalkState } from "./slides/talk.ts";

export type Location = Place & TalkState;

/** What an address with no settings opens on: a moving crowd, and an invitation to guess. */
const welcome = (): Place => ({ lab: "island", settings: { walkers: "100", seed: freshSeed(), invite: "" } });

export function atSlide(lecture: Lecture, slide = 0, presenter?: string): Location {
  const { lab = "island", settings = {} } = lecture.slides[slide] ?? {};
  return { ...withSettings({ lab, settings }, { presenter }), lecture, slide };
}

export function readLocation({ search, hash }: { search: string; hash: string }): Location {
  const place = readLink(search);
  const parameters = new URLSearchParams(search.toLowerCase());
  const namesPlace =
    place.lesson ||
    place.tool ||
    place.complaint ||
    Object.keys(place.settings).length > 0 ||
    parameters.has("lab");
  const ready = plainText(parameters.get("lecture") ?? "");
  if (isLabName(ready)) return withTheme(atSlide(readyLecture(ready), 0, ""), place);
  try {
    const talk = readFragment(hash);
    if (!talk) return namesPlace ? place : welcome();
    // The address bar also holds the lab, which may have moved on from its slide. Share's link holds the slides alone.
    return namesPlace ? { ...place, ...talk } : atSlide(talk.lecture, talk.slide, "");
  } catch (error) {
    return { ...place, complaint: (error as Error).message };
  }
}

const withTheme = (location: Location, { settings: { theme } }: Place): Location => ({
  ...location,
  ...withSettings(location, { theme }),
});

export const writeLocation = (location: Location, lang?: string): string =>
  writeAddress(location, lang) + (location.lecture ? writeFragment(location.lecture, location.slide) : "");
