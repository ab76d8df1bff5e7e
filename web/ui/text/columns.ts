import { tsvFormatRows } from "d3-dsv";
import { pasteText } from "../../messages/index.ts";
import { BrinkError } from "../../solver/error.ts";
import { attempt, plainList, quoted, readRatio, toNumber, unreadable } from "./numbers.ts";
import { type Notes, noteLeftOut } from "./reading.ts";

/** A column to look for. In a list of them, the order is the one assumed for a table with no header. */
export interface Column {
  /** Its id in messages. As a heading, this word always means this column. */
  name: "value" | "weight" | "dx" | "dy";
  /** What the column chooser calls it. */
  readonly label: string;
  /** The headings that people give it. */
  heading: RegExp;
  /** Tried only if no column matches `heading`: "Rank" is the value unless there is also a "Value". */
  looseHeading?: RegExp;
  /** A heading for the right quantity with the wrong sign, such as "up" for dy, and the sentence that refuses it. */
  reversed?: { heading: RegExp; refusal(values: { heading: string }): string };
  /** A column of weights may be missing, and only the proportions of its numbers matter. */
  isWeight?: boolean;
}

export interface Table {
  /** Empty if there is none. */
  header: string[];
  rows: string[][];
  width: number;
}

/** The heading that the column chooser writes over a column to skip. */
export const UNUSED = "unused";
/** The heading of a column that only names or numbers the rows, and so is never the weight. */
const LABEL = /^(unused|card|face|rank|name|suit|label|notes?|id|index|move|direction)$/i;
/** A column worked out from another, such as "Total value" or "Cumulative chance". */
const DERIVED = /total|cumul|running|[×*]/i;
const CUMULATIVE = /cumul|kumul|running/i;
/** Two proportions that differ by less than this count as equal, since one may be rounded to a whole percentage. */
const PROPORTION_TOLERANCE = 0.01;

/** A table that does not say which column is which. The page lets the user choose. */
export class ColumnsInDoubt extends BrinkError {
  constructor(
    field: string,
    cause: string,
    readonly table: Table,
    readonly columns: Column[],
  ) {
    const headings = plainList(columns.map(({ name }) => name));
    super("invalid", field, `${cause} ${pasteText.nameTheColumns({ headings })}`);
  }

  /** The table as text with `names` for its header, so that it is no longer ambiguous. */
  rewritten(names: string[]): string {
    return tsvFormatRows([names, ...this.table.rows]);
  }
}

export const isHeadingOf = (cell: string, { heading, looseHeading }: Column): boolean =>
  heading.test(cell) || Boolean(looseHeading?.test(cell));

const numbersIn = ({ rows }: Table, position: number) =>
  rows.map((cells) => attempt(() => toNumber(readRatio(cells[position] ?? "", ""))) ?? Number.NaN);

/** Whether two columns hold the same data. Weights need only be in proportion, as counts and percentages are. */
function holdSameData(table: Table, one: number, other: number, { isWeight }: Column): boolean {
  if (!isWeight) return table.rows.every((cells) => cells[one] === cells[other]);
  const [first = [], second = []] = [one, other].map((position) => {
    const numbers = numbersIn(table, position);
    const total = numbers.reduce((sum, number) => sum + number, 0);
    return numbers.map((number) => number / total);
  });
  // In a table of 200 rows most proportions are below 1% anyway, so the tolerance is at most a fifth of their mean.
  const tolerance = Math.min(PROPORTION_TOLERANCE, 0.2 / first.length);
  return first.every((proportion, row) => Math.abs(proportion - (second[row] ?? 0)) <= tolerance);
}

/** Works out from a header row which column of a table is which. */
class Header {
  /** The position in the table of each of `columns`, from 0 at the left, or -1 until it is found. */
  readonly positions: number[];
  private readonly allPositions: number[];

  constructor(
    private readonly table: Table,
    private readonly field: string,
    private readonly columns: Column[],
  ) {
    this.positions = columns.map(() => -1);
    this.allPositions = Array.from({ length: table.width }, (_, position) => position);
  }

  /**
   * Refuses a heading with the wrong sign, such as "up". Also refuses one that fits two columns, as "Point count"
   * fits value and weight, unless its position or another heading settles which it is.
   */
  refuseMisleadingHeadings() {
    const { columns, table } = this;
    for (const position of this.allPositions) {
      const heading = this.headingAt(position);
      const reversed = columns.find((column) => column.reversed?.heading.test(heading))?.reversed;
      if (reversed) unreadable(this.field, reversed.refusal({ heading: quoted(heading) }));
      const [one, other] = this.columnsMatching(position);
      if (!one || !other || table.width > columns.length || position === columns.indexOf(other)) continue;
      const isSettled = this.allPositions.some((at) => {
        const [only, ...more] = this.columnsMatching(at);
        return more.length === 0 && (only === one || only === other);
      });
      if (!isSettled)
        this.askUser(
          pasteText.headingFitsTwo({ heading: quoted(heading), first: one.name, second: other.name }),
        );
    }
  }

  findNamedColumns() {
    // The weight goes first, because "Count of each value" is a weight.
    for (const column of [...this.columns].reverse()) this.assign(column, column.heading);
    for (const column of this.columns) this.assign(column, column.looseHeading);
  }

  /** Under "Value, Foo", takes Foo as the weight, since Value is in its usual place. "Foo, Value" is asked about. */
  findOtherColumns(notes: Notes) {
    const { columns, positions, table } = this;
    const isUsualOrder =
      table.width <= columns.length &&
      positions.every((position, index) => position === index || position === -1) &&
      positions.some((position) => position !== -1);
    columns.forEach((column, index) => {
      if (positions[index] !== -1) return;
      const spare = this.freePositions.filter(
        (position) => this.hasNumbers(position) && !this.isLabel(position),
      );
      if (column.isWeight && spare.length === 0) return;
      if (!isUsualOrder || !this.freePositions.includes(index) || this.headingAt(index) === UNUSED)
        this.askUser(pasteText.noHeadingFits({ column: column.name }));
      positions[index] = index;
      notes.add(pasteText.columnAssumed({ heading: quoted(this.nameOf(index)), column: column.name }));
    });
  }

  get unusedNames(): string[] {
    const isFilled = (position: number) => this.table.rows.some((cells) => cells[position]);
    return this.freePositions.filter(isFilled).map((position) => this.nameOf(position));
  }

  /** Gives `column` the best of the free positions whose heading matches `pattern`. */
  private assign(column: Column, pattern: RegExp | undefined) {
    const index = this.columns.indexOf(column);
    if (this.positions[index] !== -1) return;
    let matches = this.freePositions.filter((position) => pattern?.test(this.headingAt(position)));
    const preferences = [
      (position: number) => this.hasNumbers(position),
      (position: number) => !DERIVED.test(this.headingAt(position)),
      (position: number) => this.columnsMatching(position).length < 2,
    ];
    for (const isPreferred of preferences)
      if (matches.some(isPreferred)) matches = matches.filter(isPreferred);
    const [first, ...others] = matches;
    if (first === undefined) return;
    const conflicting = others.find((position) => !holdSameData(this.table, first, position, column));
    if (conflicting !== undefined)
      this.askUser(
        pasteText.twoHeadingsFit({
          first: quoted(this.nameOf(first)),
          second: quoted(this.nameOf(conflicting)),
          column: column.name,
        }),
      );
    this.positions[index] = first;
  }

  private get freePositions(): number[] {
    return this.allPositions.filter((position) => !this.positions.includes(position));
  }

  private headingAt(position: number): string {
    return this.table.header[position] ?? "";
  }

  /** What a message calls a column: its heading, or else its first few cells. */
  private nameOf(position: number): string {
    const heading = this.headingAt(position);
    if (heading && heading !== UNUSED) return heading;
    const cells = this.table.rows.map((row) => row[position] ?? "").filter(Boolean);
    return plainList([...cells.slice(0, 3), ...(cells.length > 3 ? ["…"] : [])]);
  }

  private columnsMatching(position: number): Column[] {
    return this.columns.filter(({ heading }) => heading.test(this.headingAt(position)));
  }

  /** R and pandas save a table with its rows numbered, in a first column that has no heading. */
  private isLabel(position: number): boolean {
    const heading = this.headingAt(position);
    if (position > 0 || heading) return LABEL.test(heading);
    const numbers = numbersIn(this.table, position);
    return [0, 1].some((first) => numbers.every((number, row) => number === first + row));
  }

  private hasNumbers(position: number): boolean {
    return this.table.rows.some((cells) => /^[-+.]?\d/.test(cells[position] ?? ""));
  }

  private askUser(cause: string): never {
    throw new ColumnsInDoubt(this.field, cause, this.table, this.columns);
  }
}

/** The position of each of `columns` in the table. If there are no weights, their position holds no cell. */
export function findColumns(table: Table, field: string, columns: Column[], notes: Notes): number[] {
  if (table.header.length === 0) {
    if (table.width <= columns.length) return columns.map((_, position) => position);
    throw new ColumnsInDoubt(field, pasteText.noHeader({ count: table.width }), table, columns);
  }
  const header = new Header(table, field, columns);
  header.refuseMisleadingHeadings();
  header.findNamedColumns();
  header.findOtherColumns(notes);
  const weightHeading = table.header[header.positions.at(-1) ?? -1] ?? "";
  if (CUMULATIVE.test(weightHeading))
    unreadable(field, pasteText.headingIsCumulative({ heading: quoted(weightHeading) }));
  noteLeftOut(notes, "column", header.unusedNames);
  return header.positions;
}
