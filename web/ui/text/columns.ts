import { tsvFormatRows } from "d3-dsv";
import { BrinkError } from "../../solver/error.ts";
import { attempt, quoted, readRatio, toNumber, unreadable } from "./numbers.ts";
import { type Notes, noteLeftOut } from "./reading.ts";

/** A column that a reader wants. Readers list theirs in the order that a table with no header has. */
export interface Column {
  /** A heading that always means this column. */
  name: string;
  /** What the column chooser calls it. */
  label: string;
  heading: RegExp;
  /** Counts only where no column matches `heading`: "Rank" gives way to "Value". */
  looseHeading?: RegExp;
  /** A heading for the right quantity with the wrong sign, such as "up" for dy, and the sentence that refuses it. */
  reversed?: { heading: RegExp; refusal(heading: string): string };
  /** It may be left out, and only the proportions of its numbers matter. */
  isWeight?: boolean;
}

export interface Table {
  /** Empty if there is none. */
  header: string[];
  rows: string[][];
  width: number;
}

export const UNUSED = "unused";
/** A column that tells rows apart, and is no weight even if it holds numbers. */
const LABEL = /^(unused|card|face|rank|name|suit|label|notes?|id|index|move|direction)$/i;
/** A column worked out from another, such as "Total value" or "Cumulative chance". */
const DERIVED = /total|cumul|running|[×*]/i;
/** Rounding to a whole percentage moves a share by up to half of this. */
const SAME_SHARE = 0.01;

/** A table that does not say which column is which. The page asks. */
export class ColumnsInDoubt extends BrinkError {
  constructor(
    field: string,
    cause: string,
    readonly table: Table,
    readonly columns: Column[],
  ) {
    const names = columns.map(({ name }) => name).join(", ");
    super(
      "invalid",
      field,
      `${cause} Say which column is which, with a header row that names them: ${names}.`,
    );
  }

  /** The table under a header of the chosen names, which reads in only one way. */
  rewritten(names: string[]): string {
    return tsvFormatRows([names, ...this.table.rows]);
  }
}

export const namesColumn = (cell: string, { heading, looseHeading }: Column): boolean =>
  heading.test(cell) || Boolean(looseHeading?.test(cell));

const numbersIn = ({ rows }: Table, place: number) =>
  rows.map((cells) => attempt(() => toNumber(readRatio(cells[place] ?? "", ""))) ?? Number.NaN);

/** Whether two columns say the same, as a count and its percentage do. */
function agree(table: Table, one: number, other: number, { isWeight }: Column): boolean {
  if (!isWeight) return table.rows.every((cells) => cells[one] === cells[other]);
  const [first = [], second = []] = [one, other].map((place) => {
    const numbers = numbersIn(table, place);
    const total = numbers.reduce((sum, number) => sum + number, 0);
    return numbers.map((number) => number / total);
  });
  const tolerance = Math.min(SAME_SHARE, 0.2 / first.length);
  return first.every((share, row) => Math.abs(share - (second[row] ?? 0)) <= tolerance);
}

/** Works out from a header row which column of a table is which. */
class Header {
  /** Where each wanted column is, or -1 until it is found. */
  readonly places: number[];
  private readonly everyPlace: number[];

  constructor(
    private readonly table: Table,
    private readonly field: string,
    private readonly columns: Column[],
  ) {
    this.places = columns.map(() => -1);
    this.everyPlace = Array.from({ length: table.width }, (_, place) => place);
  }

  /** Refuses a heading that has the wrong sign, or names two columns when no other heading settles it. */
  refuseMisleadingHeadings() {
    const { columns, table } = this;
    for (const place of this.everyPlace) {
      const heading = this.headingAt(place);
      const reversed = columns.find((column) => column.reversed?.heading.test(heading))?.reversed;
      if (reversed) unreadable(this.field, reversed.refusal(quoted(heading)));
      const [one, other] = this.namedAt(place);
      if (!one || !other || table.width > columns.length || place === columns.indexOf(other)) continue;
      const isSettled = this.everyPlace.some((at) => {
        const [only, ...more] = this.namedAt(at);
        return more.length === 0 && (only === one || only === other);
      });
      if (!isSettled) this.doubt(`${quoted(heading)} could be the ${one.name} or the ${other.name}.`);
    }
  }

  placeNamedColumns() {
    // The weight goes first, because "Count of each value" is a weight.
    for (const column of [...this.columns].reverse()) this.claim(column, column.heading);
    for (const column of this.columns) this.claim(column, column.looseHeading);
  }

  /** A column with an unknown heading is taken only if it, and every known one, is in its usual place. */
  placeOtherColumns(notes: Notes) {
    const { columns, places, table } = this;
    const isUsualOrder =
      table.width <= columns.length &&
      places.every((place, index) => place === index || place === -1) &&
      places.some((place) => place !== -1);
    columns.forEach((column, index) => {
      if (places[index] !== -1) return;
      const spare = this.freePlaces.filter(
        (place) => this.hasNumbers(place) && !LABEL.test(this.headingAt(place)),
      );
      if (column.isWeight && spare.length === 0) return;
      if (!isUsualOrder || !this.freePlaces.includes(index) || this.headingAt(index) === UNUSED)
        this.doubt(`No heading says which column is the ${column.name}.`);
      places[index] = index;
      notes.add(`The column ${quoted(this.nameOf(index))} is taken as the ${column.name}.`);
    });
  }

  get unusedNames(): string[] {
    const isFilled = (place: number) => this.table.rows.some((cells) => cells[place]);
    return this.freePlaces.filter(isFilled).map((place) => this.nameOf(place));
  }

  private claim(column: Column, pattern: RegExp | undefined) {
    const index = this.columns.indexOf(column);
    if (this.places[index] !== -1) return;
    let matches = this.freePlaces.filter((place) => pattern?.test(this.headingAt(place)));
    const preferences = [
      (place: number) => this.hasNumbers(place),
      (place: number) => !DERIVED.test(this.headingAt(place)),
      (place: number) => this.namedAt(place).length < 2,
    ];
    for (const isPreferred of preferences)
      if (matches.some(isPreferred)) matches = matches.filter(isPreferred);
    const [first, ...others] = matches;
    if (first === undefined) return;
    const rival = others.find((place) => !agree(this.table, first, place, column));
    if (rival !== undefined)
      this.doubt(
        `Both ${quoted(this.nameOf(first))} and ${quoted(this.nameOf(rival))} could be the ${column.name}.`,
      );
    this.places[index] = first;
  }

  private get freePlaces(): number[] {
    return this.everyPlace.filter((place) => !this.places.includes(place));
  }

  private headingAt(place: number): string {
    return this.table.header[place] ?? "";
  }

  /** A column with no heading of its own goes by its first cells. */
  private nameOf(place: number): string {
    const heading = this.headingAt(place);
    if (heading && heading !== UNUSED) return heading;
    const cells = this.table.rows.map((row) => row[place]).filter(Boolean);
    return [...cells.slice(0, 3), ...(cells.length > 3 ? ["…"] : [])].join(", ");
  }

  private namedAt(place: number): Column[] {
    return this.columns.filter(({ heading }) => heading.test(this.headingAt(place)));
  }

  private hasNumbers(place: number): boolean {
    return this.table.rows.some((cells) => /^[-+.]?\d/.test(cells[place] ?? ""));
  }

  private doubt(cause: string): never {
    throw new ColumnsInDoubt(this.field, cause, this.table, this.columns);
  }
}

/** Where each of `columns` is in the table. A weight that is left out gets a place with no cells. */
export function placeColumns(table: Table, field: string, columns: Column[], notes: Notes): number[] {
  if (table.header.length === 0) {
    if (table.width <= columns.length) return columns.map((_, place) => place);
    const cause = `This table has ${table.width} columns and no header. (With decimal commas, separate entries by semicolons or tabs.)`;
    throw new ColumnsInDoubt(field, cause, table, columns);
  }
  const header = new Header(table, field, columns);
  header.refuseMisleadingHeadings();
  header.placeNamedColumns();
  header.placeOtherColumns(notes);
  noteLeftOut(notes, "column", header.unusedNames);
  return header.places;
}
