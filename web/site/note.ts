import { html, nothing } from "lit";
import { siteText } from "../messages/index.ts";
import { Options } from "../ui/model/settings.ts";
import { EXAMPLES } from "./examples.ts";
import { LABS, type LabState, withSettings } from "./labs.ts";
import { writeLink } from "./link.ts";

/** The same lab without the limits that an author put on a link. */
export const unrestricted = (state: LabState): LabState =>
  withSettings(state, { lock: undefined, "figure-only": undefined });

/** Text that is equal for two states if they ask the same question about the same problem, in whatever view. */
function questionKey({ lab, settings }: LabState): string {
  const names = [...LABS[lab].problemNames, "ask"];
  return writeLink({ lab, settings: Object.fromEntries(names.map((name) => [name, settings[name]])) });
}

/** The note above a lab: a link to the full lab if this one is restricted, a welcome, or else what the example on show is about. */
export function renderNote(state: LabState) {
  const options = new Options(state.settings);
  const isFigureOnly = options.flag("figure-only");
  if (isFigureOnly || state.settings.lock !== undefined) {
    return html`${isFigureOnly ? siteText.figureOnlyNote() : siteText.lockedNote()}
      <a href="?lab=${state.lab}" data-lab=${state.lab}>${siteText.openFullLab()}</a>`;
  }
  if (options.flag("invite"))
    return html`${siteText.welcome()} <a class="start" href="?lesson=${state.lab}">${siteText.startHere()}</a>`;
  const key = questionKey(state);
  const example = EXAMPLES.find((candidate) => questionKey(candidate) === key);
  if (!example) return undefined;
  // A quiz shows only the title, because the description often gives the answer away.
  return html`<b>${siteText.exampleHeading({ title: example.title() })}</b> ${options.flag("quiz") ? nothing : example.about()}`;
}
