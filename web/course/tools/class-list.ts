// Reads a list of names as a teacher pastes it: typed, or copied from a register with a header and other columns.
import { dsvFormat } from "d3-dsv";
import { worksheetText } from "../../messages/index.ts";
import { plainText, unreadable } from "../../ui/text/numbers.ts";

const LONGEST_LIST = 200_000;
/** A header may come under this many title lines. */
const MOST_TITLE_LINES = 3;

const NAME_HEADING =
  /^((full|first|last|given|family|student'?s?|pupil) ?names?|names?|surname|forename|students?|pupils?|nombres?( completo| y apellidos)?|apellidos?(\(s\))?|alumn[oa]s?|estudiantes?|(vor|nach|familien)?namen?|sch(ü|ue)ler(in|innen)?|(学生)?姓名|名字|姓|名|学生)\s*:?$/i;

/** A row number, a student number or an email address. */
const isNotName = (cell: string) => /^#?[\d.\-/ ]+$|^\S+@\S+\.\S+$|^[a-z]{0,3}\d{4,}$/i.test(cell);

const tidy = (cell: string) =>
  cell
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/\s+/g, " ")
    .trim();

export function readClassList(text: string): string[] {
  if (text.length > LONGEST_LIST) unreadable("students", worksheetText.listTooLong({ limit: LONGEST_LIST }));
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .filter((line) => /[\p{L}\d]/u.test(line) && !/^"?sep=.?"?$/i.test(line));
  // On a single line, every separator stands between two students.
  const separators = lines.length === 1 ? ["\t", ";", ",", "，", "、"] : ["\t", ";", ",", "|"];
  const separator = separators.find((mark) => lines.some((line) => line.trim().includes(mark))) ?? "\t";
  const rows = lines.map((line) => (dsvFormat(separator).parseRows(line)[0] ?? []).map(tidy));
  const isNameHeading = (cell: string) => NAME_HEADING.test(plainText(cell));
  if (rows.length === 1) return (rows[0] ?? []).filter((cell) => cell && !isNameHeading(cell));

  const headerAt = rows.slice(0, MOST_TITLE_LINES + 1).findIndex((row) => row.some(isNameHeading));
  const header = rows[headerAt]?.filter(Boolean).length === 1 ? undefined : rows[headerAt];
  return rows
    .slice(headerAt + 1)
    .map((row) => {
      const cells = row.filter(
        (cell, column) => cell && (header ? isNameHeading(header[column] ?? "") : !isNotName(cell)),
      );
      // With no header, a comma may be part of the name, as in "Okafor, Ada".
      const name = (cells.length > 0 || header ? cells : row).join(separator === "," && !header ? ", " : " ");
      return name.replace(/^(\d+[.)]|[-•*])\s+/, "").trim();
    })
    .filter(Boolean);
}
