import { siteText } from "../messages/index.ts";
import { language } from "../messages/locale.ts";
import { knownSettings, type LabState } from "./labs.ts";
import { writeLink } from "./link.ts";

/** Escapes text for an HTML attribute. Line breaks are escaped too: a blank line would end the tag in a Markdown page. */
const inAttribute = (text: string) =>
  text.replace(/[&"<>\r\n]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`));

/** What is shared is in the language of the page that it was shared from. English needs no mention. */
export const sharedLanguage = (): string | undefined => (language() === "en" ? undefined : language());

/** The folder that a typed address means: "example.org/brink/index.html?lab=cards" is "https://example.org/brink/". */
export function folderAddress(typed: string): string {
  const address = typed.trim().replace(/((?<=\/)[^/]*\.html?)?([?#].*)?$/, "");
  if (!address) return "";
  return `${/^(https?:)?\//i.test(address) ? "" : "https://"}${address}${address.endsWith("/") ? "" : "/"}`;
}

/**
 * `base` is the address of the folder that Brink is served from, ending in a slash.
 * The border is removed by an attribute, because WordPress strips an iframe's `style`.
 */
export function iframeSnippet(base: string, state: LabState, height: number): string {
  const source = inAttribute(`${base}embed.html${writeLink(state, sharedLanguage())}`);
  const title = inAttribute(siteText.iframeTitle({ lab: state.lab }));
  return `<iframe src="${source}" title="${title}" width="100%" height="${height}" frameborder="0" allow="clipboard-write" loading="lazy"></iframe>`;
}

export function scriptSnippet(base: string, state: LabState): string {
  const attributes = knownSettings(state).map(([name, text]) =>
    text === "" ? ` ${name}` : ` ${name}="${inAttribute(text)}"`,
  );
  const lang = sharedLanguage();
  const scripts = [...(lang ? [`brink-${lang}.js`] : []), "brink.js"].map(
    (name) => `<script src="${inAttribute(base)}${name}"></script>\n`,
  );
  return `${scripts.join("")}<brink-${state.lab}${lang ? ` lang="${lang}"` : ""}${attributes.join("")}></brink-${state.lab}>`;
}

/** Usual widths of a host page's text column, chosen to fall on both sides of the lab's layout breakpoints. */
const HOST_WIDTHS = [600, 720, 900];
/** Room for a caption to gain a line. */
const SPARE_HEIGHT = 24;

/** A height at which an iframe shows all of `lab`, in hosts that do not resize their frames. */
export function frameHeightFor(lab: HTMLElement): number {
  const heights = HOST_WIDTHS.map((width) => {
    lab.style.width = `${width}px`;
    return lab.offsetHeight;
  });
  lab.style.width = "";
  return Math.ceil((Math.max(...heights) + SPARE_HEIGHT) / 10) * 10;
}
