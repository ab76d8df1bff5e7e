/** HTML or XML that is safe to use as it is. Any other text is escaped on its way in. */
export class Markup {
  constructor(readonly text: string) {}
}

type Piece = Markup | string | number | false | undefined | readonly Piece[];

/** XML has no way to write control characters or half of a surrogate pair, so those become spaces. */
const escaped = (text: string) =>
  text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"]/g, (mark) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[mark] ?? "quot"};`);

function write(piece: Piece): string {
  if (piece instanceof Markup) return piece.text;
  if (Array.isArray(piece)) return piece.map(write).join("");
  return piece === false || piece === undefined ? "" : escaped(String(piece));
}

/** A template that builds a string, since worksheets are also made in Node, where there is no DOM. */
export const markup = (literals: TemplateStringsArray, ...pieces: Piece[]): Markup =>
  new Markup(literals.reduce((text, literal, index) => text + write(pieces[index - 1]) + literal));

/** A table whose rules show with no style sheet, as in a course system. */
export const table = (className: string, rows: Piece[], caption?: string): Markup =>
  markup`<table class="${className}" border="1" cellpadding="4">${caption && markup`<caption>${caption}</caption>`}${rows.map((row) => markup`<tr>${row}</tr>`)}</table>`;

export const range = (length: number, from = 0): number[] =>
  Array.from({ length }, (_, index) => from + index);
