// A worksheet's choices, as its link holds them. Names are never among them.
import { language } from "../../messages/locale.ts";
import type { Settings } from "../../ui/model/settings.ts";
import { readWhole } from "../../ui/text/numbers.ts";
import { readTopics } from "../topics.ts";
import type { WorksheetOptions } from "../types.ts";

/** Links that leave these out rely on them, so they never change. */
export const USUAL = {
  v: "1",
  kinds: "island-chance:easy,cards-chance:easy,next-layer:medium,real-deck:medium",
  students: "30",
};

/** Throws a `BrinkError` for a setting that cannot be read. */
export function readChoice({
  v = USUAL.v,
  kinds = USUAL.kinds,
  students = USUAL.students,
  seed = "",
  title,
}: Settings): WorksheetOptions {
  return {
    version: readWhole(v, "v"),
    kinds: readTopics(kinds),
    students: readWhole(students, "students"),
    seed: readWhole(seed, "seed"),
    title,
    lang: language(),
  };
}

/** The query string of the teacher's page or, with a `sheet`, of one student's. */
export function choiceQuery(
  { v = USUAL.v, kinds = USUAL.kinds, students = USUAL.students, seed = "", title }: Settings,
  sheet?: number,
): string {
  const rest = new URLSearchParams({ ...(title && { title }), kinds, seed, lang: language(), v });
  const first = sheet ? `sheet=${sheet}` : `worksheet&students=${encodeURIComponent(students)}`;
  return `?${first}&${String(rest).replaceAll("%3A", ":").replaceAll("%2C", ",").replaceAll("*", "%2A")}`;
}
