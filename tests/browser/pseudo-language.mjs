// A made-up language with no ASCII letters: "Play" becomes "Ｐｌａｙ". On a page that is built with it, any
// word that is still in ASCII did not come from the catalogue.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

const FULL_WIDTH_OFFSET = "Ａ".charCodeAt(0) - "A".charCodeAt(0);

export const pseudoText = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + FULL_WIDTH_OFFSET));

function translate(parts) {
  for (const part of parts) {
    if (part.type === TYPE.literal) part.value = pseudoText(part.value);
    if (part.children) translate(part.children);
    for (const option of Object.values(part.options ?? {})) translate(option.value);
  }
  return parts;
}

/** Changes a message's words, and leaves the names of its arguments and tags alone. */
export const pseudoMessage = (message) => printAST(translate(parse(message)));

/** Runs in the page, before its scripts. Afterwards `textsShown()` gives all that a person could read or hear. */
export function recordTexts() {
  const ATTRIBUTES = /^(aria-(label|\w*description|valuetext)|title|placeholder|alt|label)$/;
  // Code, names and the user's own text are marked translate="no". A lesson is translated as a whole file.
  const EXEMPT = "script, style, textarea, noscript, [translate=no]";
  const drawn = [];

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      drawn.push(text);
      fillText.call(this, text, ...place);
    };
  }
  // The "and" of a list comes from the browser, so it is taken from another language too.
  Intl.ListFormat = class extends Intl.ListFormat {
    constructor(_, options) {
      super("zh", options);
    }
  };

  function* textsIn(node, isLesson) {
    if (node instanceof Text && !isLesson) yield node.data;
    if (node instanceof Element) {
      if (!isLesson) {
        for (const { name, value } of node.attributes) if (ATTRIBUTES.test(name)) yield value;
        for (const side of ["::before", "::after"])
          yield getComputedStyle(node, side).content.match(/"(.*)"/)?.[1] ?? "";
      }
      if (node.matches(EXEMPT)) return;
      if (node.shadowRoot) yield* textsIn(node.shadowRoot, false);
    }
    for (const child of node.childNodes) yield* textsIn(child, isLesson || child.matches?.("article"));
  }
  window.textsShown = () => [...textsIn(document), ...drawn.splice(0)];
}
