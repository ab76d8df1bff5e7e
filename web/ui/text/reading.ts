import { BrinkError } from "../../solver/error.ts";
import { quoted } from "./numbers.ts";

/** Sentences about whatever a reader left out or interpreted, to show under the field. */
export type Notes = Set<string>;

const MOST_QUOTED = 5;

const LEFT_OUT = {
  title: (list: string) => `Left out as a title: ${list}.`,
  total: (list: string) => `Left out as a total: ${list}.`,
  remark: (list: string) => `Left out as a remark: ${list}.`,
  column: (list: string) => `Columns left out: ${list}.`,
};

export function noteLeftOut(notes: Notes, kind: keyof typeof LEFT_OUT, texts: string[]) {
  const shown = texts.slice(0, MOST_QUOTED).map(quoted);
  if (texts.length > MOST_QUOTED) shown.push(`… (+${texts.length - MOST_QUOTED})`);
  if (texts.length > 0) notes.add(LEFT_OUT[kind](shown.join(", ")));
}

/** One way to read ambiguous text: a button's label, and the text rewritten to mean only that. */
export interface Offer {
  label: string;
  text: string;
}

/** Text that can be read in more than one way. The page shows the message, and a button for each offer. */
export class InDoubt extends BrinkError {
  constructor(
    field: string,
    message: string,
    readonly offers: Offer[],
  ) {
    super("invalid", field, message);
  }
}
