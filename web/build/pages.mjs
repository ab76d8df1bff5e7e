import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../cpp/toolchain/shell.mjs";
import { readCatalogue } from "./catalogue.mjs";

/** The end of an opening tag whose last attribute is data-message="id" or data-message="attribute:id". */
const MESSAGE_SLOT = /(data-message="(?:([\w-]+):)?(\w+)")>/g;

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * A page of web/site with its English text filled in from the catalogue. See web/site/fixed-text.ts.
 * @param {string} name
 */
export async function readPage(name) {
  const { site } = await readCatalogue();
  const page = readFileSync(join(root, "web", "site", name), "utf8");
  return page.replace(MESSAGE_SLOT, (_, marker, attribute, id) => {
    const message = site?.[id];
    if (!message) throw new Error(`${name} asks for the message "${id}", which the catalogue lacks`);
    const text = escapeHtml(message);
    return attribute ? `${marker} ${attribute}="${text}">` : `${marker}>${text}`;
  });
}
