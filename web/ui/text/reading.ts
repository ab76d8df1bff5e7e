import { pasteText } from "../../messages/index.ts";
import { numberFormat } from "../../messages/locale.ts";
import { BrinkError } from "../../solver/error.ts";
import { plainList, quoted } from "./numbers.ts";

/** Sentences about whatever a reader left out or interpreted, to show under the field. */
export type Notes = Set<string>;

const MOST_QUOTED = 5;

/** Tells the user which pieces of their text were not used, quoting the first few. */
export function noteLeftOut(notes: Notes, kind: "title" | "total" | "remark" | "column", texts: string[]) {
  const shown = texts.slice(0, MOST_QUOTED).map(quoted);
  if (texts.length > MOST_QUOTED) shown.push(`… (+${numberFormat().format(texts.length - MOST_QUOTED)})`);
  if (texts.length > 0) notes.add(pasteText.leftOut({ kind, list: plainList(shown) }));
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
