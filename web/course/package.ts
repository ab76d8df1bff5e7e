// dist/worksheet.js, for Node and browsers.
/// <reference path="../messages/virtual.d.ts" />
import translations from "virtual:translations";
import { addTranslations } from "../messages/locale.ts";
import { loadCourseCore } from "../solver/course.ts";
import type { Worksheet, WorksheetOptions } from "./types.ts";
import { writeWorksheet } from "./worksheet.ts";

export { BrinkError } from "../solver/error.ts";
export { toKeyCsv } from "./exports/key.ts";
export { toMoodleXml } from "./exports/moodle.ts";
export { toQti } from "./exports/qti.ts";
export { toScorm } from "./exports/scorm.ts";
export type * from "./types.ts";

addTranslations(translations);

/** A different sheet for each student. The same options give the same sheets in every release. */
export const makeWorksheet = async (options: WorksheetOptions): Promise<Worksheet> =>
  writeWorksheet(await loadCourseCore(), options);
