// Flags, legends and tables are HTML laid over or under a picture. This reads them back as rectangles and lines of text,
// which an exported SVG or PNG can hold.
import { interpolateLab } from "d3-interpolate";
import type { Box } from "../geometry.ts";

/** A filled rectangle. */
export interface Rectangle extends Box {
  fill: string;
  radius: number;
}

/** One line of text, in the box that it takes up. */
export interface TextLine extends Box {
  fill: string;
  text: string;
  font: { family: string; size: string; weight: string };
}

/** A piece of a flag, legend or note, in the window's coordinates. */
export type Label = Rectangle | TextLine;

const NOT_LABELS = ".picture, .unseen, .actions, .progress, .guess, button, input, select";
const TRANSPARENT = "rgba(0, 0, 0, 0)";
const GRADIENT_STRIPS = 48;

const pixels = (length: string) => Number.parseFloat(length) || 0;

/** Browsers report a mixed colour as color(srgb 1 0.5 0), which drawing programs cannot read. */
export const plainColour = (colour: string) =>
  colour.replace(
    /color\(srgb (.+)\)/,
    (_, parts: string) => `rgb(${parts.split(" ").map((part) => Math.round(255 * Number(part)))})`,
  );

/** The bounding box without a presenter's or a slide's magnification, to match font sizes, which also omit it. */
export function boxOf(thing: Element | Range, magnification: number): Box {
  const { left, top, width, height } = thing.getBoundingClientRect();
  const unit = 1 / magnification;
  return { left: left * unit, top: top * unit, width: width * unit, height: height * unit };
}

/** A plain or left-to-right gradient background. A gradient becomes strips, since SVG cannot blend in CIELAB colour. */
function backgroundOf(box: Box, style: CSSStyleDeclaration): Rectangle[] {
  const [from, to] = style.backgroundImage.match(/rgba?\(.*?\)/g) ?? [];
  if (!from || !to || !style.backgroundImage.includes("to right")) {
    const radius = Math.min(pixels(style.borderBottomLeftRadius), box.height / 2);
    return style.backgroundColor === TRANSPARENT
      ? []
      : [{ ...box, fill: plainColour(style.backgroundColor), radius }];
  }
  const blend = interpolateLab(from, to);
  // Each strip runs on to the right end, under the later ones, so that no seam shows.
  return Array.from({ length: GRADIENT_STRIPS }, (_, index) => {
    const offset = (box.width * index) / GRADIENT_STRIPS;
    const fill = blend(index / (GRADIENT_STRIPS - 1));
    return { ...box, left: box.left + offset, width: box.width - offset, fill, radius: 0 };
  });
}

/** A ring made by `box-shadow`, as around a colour scale or a chosen cell, drawn as a larger rectangle beneath it. */
function ringOf({ left, top, width, height }: Box, style: CSSStyleDeclaration): Rectangle[] {
  const [, fill, spread = ""] = style.boxShadow.match(/^(.+) 0px 0px 0px (\S+)$/) ?? [];
  const out = pixels(spread);
  const radius = out + pixels(style.borderBottomLeftRadius);
  return fill
    ? [{ left: left - out, top: top - out, width: width + 2 * out, height: height + 2 * out, fill, radius }]
    : [];
}

/** The bar of a stacked fraction, which is the top border of its denominator. */
function barOf(box: Box, style: CSSStyleDeclaration): Rectangle[] {
  const height = pixels(style.borderTopWidth);
  return height > 0 ? [{ ...box, height, fill: style.borderTopColor, radius: 0 }] : [];
}

/** The pole of a flag, which is the left border of its `::before`. */
function poleOf(element: Element, box: Box): Rectangle[] {
  const style = getComputedStyle(element, "::before");
  if (style.content === "none" || style.position !== "absolute") return [];
  const place = { left: box.left + pixels(style.left), top: box.top + pixels(style.top) };
  const size = { width: pixels(style.borderLeftWidth), height: pixels(style.height) };
  return [{ ...place, ...size, fill: style.borderLeftColor, radius: 0 }];
}

/** Breaks neighbouring text nodes, such as "a" and " = 17", into lines where the page has broken them. */
function linesOf(nodes: Text[], style: CSSStyleDeclaration, magnification: number): TextLine[] {
  const font = { family: style.fontFamily, size: style.fontSize, weight: style.fontWeight };
  const lines: TextLine[] = [];
  const range = document.createRange();
  const words = nodes.flatMap((node) =>
    Array.from(node.data.matchAll(/\S+/g), ({ 0: word, index }) => ({ node, word, index })),
  );
  for (const { node, word, index } of words) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const box = boxOf(range, magnification);
    const line = lines.at(-1);
    if (line?.top === box.top) {
      const hasGap = box.left - (line.left + line.width) > 1;
      line.text += hasGap ? ` ${word}` : word;
      line.width = box.left + box.width - line.left;
    } else lines.push({ ...box, text: word, fill: style.color, font });
  }
  return lines;
}

/** The child elements of `parent`, and the runs of text nodes between them. A template makes a node of each value. */
function contentsOf(parent: Element): (Element | Text[])[] {
  const contents: (Element | Text[])[] = [];
  for (const node of parent.childNodes) {
    const last = contents.at(-1);
    if (node instanceof Element) contents.push(node);
    else if (node instanceof Text && Array.isArray(last)) last.push(node);
    else if (node instanceof Text) contents.push([node]);
  }
  return contents;
}

/** What the HTML inside `parent` adds to the picture there, back to front. Controls are left out. */
export function labelsIn(parent: Element, magnification: number): Label[] {
  return contentsOf(parent).flatMap((node): Label[] => {
    if (Array.isArray(node)) return linesOf(node, getComputedStyle(parent), magnification);
    if (!(node instanceof HTMLElement) || node.matches(NOT_LABELS)) return [];
    const style = getComputedStyle(node);
    if (style.display === "none" || style.visibility === "hidden") return [];
    const inner = labelsIn(node, magnification);
    // Labels are drawn over the picture, so the background of the picture's container would hide it.
    if (node.querySelector(".picture")) return inner;
    const box = boxOf(node, magnification);
    const own = [
      ...ringOf(box, style),
      ...backgroundOf(box, style),
      ...barOf(box, style),
      ...poleOf(node, box),
    ];
    return [...own.filter(({ width }) => width > 0), ...inner];
  });
}
