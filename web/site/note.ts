import { html, nothing } from "lit";
import { Options } from "../ui/model/settings.ts";
import { EXAMPLES } from "./examples.ts";
import { LABS, type LabState, withSettings } from "./labs.ts";
import { writeLink } from "./link.ts";

/** The same lab without the limits that an author put on a link. */
export const unrestricted = (state: LabState): LabState =>
  withSettings(state, { lock: undefined, "figure-only": undefined });

/** The problem and its question as text, without anything about how they are shown. */
function questionKey({ lab, settings }: LabState): string {
  const names = [...LABS[lab].problemNames, "ask"];
  return writeLink({ lab, settings: Object.fromEntries(names.map((name) => [name, settings[name]])) });
}

/** The note above a lab: a link to the full lab if this one is restricted, or else what the example on show is about. */
export function renderNote(state: LabState) {
  const options = new Options(state.settings);
  const isFigureOnly = options.flag("figure-only");
  if (isFigureOnly || state.settings.lock !== undefined) {
    return html`${isFigureOnly ? "This link shows only the figure." : "This link locks some of the inputs."}
      <a href="?lab=${state.lab}" data-lab=${state.lab}>Open the full lab</a>`;
  }
  const key = questionKey(state);
  const example = EXAMPLES.find((candidate) => questionKey(candidate) === key);
  // An example's remark often says what the answer will be.
  return example ? html`<b>${example.title}.</b> ${options.flag("quiz") ? nothing : example.why}` : undefined;
}
