import { worksheetText } from "../messages/index.ts";
import { inLanguage, language } from "../messages/locale.ts";
import { type CourseCore, resultOf } from "../solver/course.ts";
import { unreadable } from "../ui/text/numbers.ts";
import { describe } from "./question.ts";
import { KINDS, type Question, type Topic, type Worksheet, type WorksheetOptions } from "./types.ts";

/** In characters, for a title and for a name. */
export const LONGEST_TEXT = 120;

/** A topic that is named twice would put the same question on a sheet twice, so it counts once. */
function topicsOf({ kinds = [...KINDS], level = "medium" }: WorksheetOptions): Topic[] {
  const topics = [kinds]
    .flat()
    .map((entry) =>
      typeof entry === "object"
        ? { kind: entry?.kind ?? "", level: entry?.level ?? level }
        : { kind: entry ?? "", level },
    );
  if (topics.length === 0) unreadable("kinds", worksheetText.noKinds());
  return [...new Map(topics.map((topic) => [`${topic.kind} ${topic.level}`, topic])).values()];
}

function checkedText(text: unknown, field: string): string {
  const line = String(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line.length > LONGEST_TEXT
    ? unreadable(field, worksheetText.textTooLong({ field, limit: LONGEST_TEXT }))
    : line;
}

/** Throws a `BrinkError` for options that the core refuses. Sheets before the number `first` are left out. */
export function writeWorksheet(core: CourseCore, options: WorksheetOptions, first = 1): Worksheet {
  const { students, seed, version = 1, lang, title } = options ?? {};
  return inLanguage(String(lang ?? "en"), () => {
    const names = Array.isArray(students) ? students : undefined;
    const columns = topicsOf(options ?? {}).map((topic) =>
      resultOf(core.generateQuestions({ ...topic, version, seed, students: names?.length ?? students }))
        .slice(first - 1)
        .map((generated) => describe(topic, generated)),
    );
    const sheets = (columns[0] ?? []).map((_, index) => ({
      number: first + index,
      ...(names && { name: checkedText(names[first - 1 + index], "students") }),
      questions: columns.map((column) => column[index] as Question),
    }));
    return {
      version,
      seed,
      lang: language(),
      title: checkedText(title ?? "", "title") || worksheetText.usualTitle(),
      sheets,
    };
  });
}

/** Each topic's variants, one from every sheet. */
export const variantsOf = ({ sheets }: Worksheet): Question[][] =>
  (sheets[0]?.questions ?? []).map((_, place) => sheets.map(({ questions }) => questions[place] as Question));
