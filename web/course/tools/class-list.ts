// Reads a list of names as a teacher pastes it: typed, or copied from a register with a header and other columns.
import { dsvFormat } from "d3-dsv";
import { worksheetText } from "../../messages/index.ts";
import { plainText, unreadable } from "../../ui/text/numbers.ts";

const LONGEST_LIST = 200_000;
/** A header may come under this many title lines. */
const MOST_TITLE_LINES = 3;

const NAME_HEADING =
  /^((full|first|last|given|family|student'?s?|pupil) ?names?|names?|surname|forename|students?|pupils?|nombres?( completo| y apellidos)?|apellidos?(\(s\))?|alumn[oa]s?|estudiantes?|(vor|nach|lang|ruf|familien)?namen?|sch(ü|ue)ler(in|innen)?|(学生)?姓名|名字|姓|名|学生)\s*:?$/i;

/** Rows of a Canvas gradebook that are no students. */
const NOT_A_STUDENT = /^(points possible|student, test|test student)$/i;

/** A row number, a student number or an email address. */
const isNotName = (cell: string) => /^#?[\d.\-/ ]+$|^\S+@\S+\.\S+$|^[a-z]{0,3}\d{4,}$/i.test(cell);

const tidy = (cell: string) =>
  cell
    .replace(/[\ufeff\u200b]|<[^\s<>]+@[^\s<>]+>/g, "")
    .replace(/\s+/g, " ")
    .trim();

const isNameHeading = (cell: string) => NAME_HEADING.test(plainText(cell));

/** The separator that is on the most lines. On a single line, it stands between two students. */
function separatorOf(lines: string[]): string {
  const marks = ["\t", ";", ",", ...(lines.length === 1 ? ["，", "、"] : ["|"])];
  const counts = marks.map((mark) => lines.filter((line) => line.trim().includes(mark)).length);
  return marks[counts.indexOf(Math.max(...counts))] ?? "\t";
}

/** Quotation marks are a spreadsheet's only if they enclose whole cells. Any others are part of a name. */
function cellsOf(line: string, separator: string): string[] {
  const cell = `(?:"(?:[^"]|"")*"|[^"${separator}]*)`;
  const isCsv = new RegExp(`^${cell}(?:[${separator}]${cell})*$`).test(line);
  return ((isCsv && dsvFormat(separator).parseRows(line)[0]) || line.split(separator)).map(tidy);
}

export function readClassList(text: string): string[] {
  if (text.length > LONGEST_LIST) unreadable("students", worksheetText.listTooLong({ limit: LONGEST_LIST }));
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .filter((line) => /[\p{L}\d]/u.test(line) && !/^"?sep=.?"?$/i.test(line));
  const separator = separatorOf(lines);
  const rows = lines.map((line) => cellsOf(line, separator));
  const headerAt = rows.slice(0, MOST_TITLE_LINES + 1).findIndex((row) => row.some(isNameHeading));
  if (rows.length === 1) return headerAt === 0 ? [] : (rows[0] ?? []).filter(Boolean);

  const header = rows[headerAt]?.filter(Boolean).length === 1 ? undefined : rows[headerAt];
  // With no header to say that there are columns, a comma may be part of the name, as in "Okafor, Ada".
  const joiner = header || /[\t|]/.test(separator) ? " " : `${separator} `;
  return rows
    .slice(headerAt + 1)
    .map((row) => {
      const cells = row.filter(
        (cell, column) => cell && (header ? isNameHeading(header[column] ?? "") : !isNotName(cell)),
      );
      // With no header, columns after a surname and a first name may hold what has no place on a sheet.
      const known = header || joiner !== " " ? cells : cells.slice(0, 2);
      const name = (known.length > 0 || header ? known : row.filter(Boolean)).join(joiner);
      return name.replace(/^(\d+[.)]|[-•*])\s+/, "");
    })
    .filter((name) => name && !NOT_A_STUDENT.test(name));
}
