import { questionText, worksheetText } from "../../messages/index.ts";
import { decimalMark, inLanguage } from "../../messages/locale.ts";
import { toCsv } from "../../ui/text/csv.ts";
import { fractionText } from "../../ui/text/format.ts";
import { answerValue, keyText } from "../question.ts";
import { kindName } from "../topics.ts";
import type { Worksheet } from "../types.ts";

const COLUMNS = ["sheet", "name", "question", "kind", "level", "answer", "decimal", "text"];

/** The key, with a row for each question of each sheet. Where commas are decimal marks, spreadsheets expect semicolons. */
export const toKeyCsv = ({ sheets, lang }: Worksheet): string =>
  inLanguage(lang, () =>
    toCsv(
      [
        COLUMNS.map((column) => worksheetText.column({ column })),
        ...sheets.flatMap(({ number, name, questions }) =>
          questions.map((question, place) => [
            number,
            name,
            place + 1,
            kindName(question.kind),
            questionText.levelName(question),
            question.choices ? keyText(question) : fractionText(question.answer),
            question.choices ? undefined : String(answerValue(question)).replace(".", decimalMark()),
            question.text,
          ]),
        ),
      ],
      decimalMark() === "," ? ";" : ",",
    ),
  );
