import { siteText } from "../messages/index.ts";

/**
 * Writes the header's and footer's text in the language in use. The build has already written it in English
 * (web/build/pages.mjs), so that the page is not blank while its scripts load.
 *
 *     <button data-message="share">               the message is the element's text
 *     <nav data-message="aria-label:navigation">  the message is the value of that attribute
 */
export function fillFixedText() {
  for (const element of document.querySelectorAll<HTMLElement>("[data-message]")) {
    const [id, attribute] = (element.dataset.message ?? "").split(":").reverse();
    const text = (siteText[id as keyof typeof siteText] as () => string)();
    if (attribute) element.setAttribute(attribute, text);
    else element.textContent = text;
  }
}
