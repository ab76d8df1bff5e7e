import type { Box } from "../geometry.ts";
import { boxOf, type Label, labelsIn, plainColour } from "./picture-labels.ts";

const PAINT_PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linejoin",
  "stroke-linecap",
  "opacity",
  "paint-order",
];
const FONT_PROPERTIES = [
  "font-family",
  "font-size",
  "font-weight",
  "font-style",
  "text-anchor",
  "dominant-baseline",
];
const PNG_SCALE = 2;
const MARGIN = 8;
/** The baseline of a line of text, as a fraction of its box's height from the top. It is close for any font. */
const BASELINE = 0.8;

export interface PictureFiles {
  /** Undefined if the picture is a canvas. */
  svg: string | undefined;
  png(): Promise<Blob>;
}

/** A picture and the labels around it, in the window's coordinates. */
interface Composition {
  bounds: Box;
  background: string;
  pictureBox: Box;
  labels: Label[];
}

function boundsOf(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left)) - MARGIN;
  const top = Math.min(...boxes.map((box) => box.top)) - MARGIN;
  const right = Math.max(...boxes.map((box) => box.left + box.width)) + MARGIN;
  const bottom = Math.max(...boxes.map((box) => box.top + box.height)) + MARGIN;
  return { left, top, width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
}

function withAttributes<Kind extends Element>(
  element: Kind,
  attributes: Record<string, string | number>,
): Kind {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

const svgElement = (name: string, attributes: Record<string, string | number>) =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", name), attributes);

/** A copy with its computed styles written as attributes, because a saved file cannot use the page's style sheets. */
function styledCopy(figure: SVGSVGElement): SVGSVGElement {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  figure.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    const element = copies[index] as Element;
    for (const name of original.matches("text, tspan")
      ? [...PAINT_PROPERTIES, ...FONT_PROPERTIES]
      : PAINT_PROPERTIES) {
      element.setAttribute(name, plainColour(style.getPropertyValue(name)));
    }
    if (style.transform !== "none" && original.hasAttribute("style"))
      element.setAttribute("transform", style.transform);
    for (const name of ["class", "style", "tabindex"]) element.removeAttribute(name);
  });
  return copy;
}

function svgText(
  picture: SVGSVGElement | undefined,
  { bounds, background, pictureBox, labels }: Composition,
): string {
  const placed = ({ left, top, width, height }: Box) => ({
    x: left - bounds.left,
    y: top - bounds.top,
    width,
    height,
  });
  function labelElement(label: Label) {
    const box = placed(label);
    if (!("text" in label)) return svgElement("rect", { ...box, rx: label.radius, fill: label.fill });
    const text = svgElement("text", {
      x: box.x,
      y: box.y + BASELINE * box.height,
      fill: label.fill,
      "font-family": label.font.family,
      "font-size": label.font.size,
      "font-weight": label.font.weight,
    });
    text.textContent = label.text;
    return text;
  }
  const { width, height } = bounds;
  const file = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  const layers = [
    picture ? [withAttributes(styledCopy(picture), placed(pictureBox))] : [],
    labels.map(labelElement),
  ];
  if (picture?.matches(".overlay")) layers.reverse();
  file.append(svgElement("rect", { width, height, fill: background }), ...layers.flat());
  return new XMLSerializer().serializeToString(file).replace(/<!--.*?-->/g, "");
}

/** Makes a canvas for a PNG of `bounds`, on which `draw` works in the window's coordinates. */
function painted(bounds: Box, draw: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = bounds.width * PNG_SCALE;
  canvas.height = bounds.height * PNG_SCALE;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(PNG_SCALE, PNG_SCALE);
  context.translate(-bounds.left, -bounds.top);
  draw(context);
  return canvas;
}

async function rasterised(svg: string, bounds: Box): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return painted(bounds, (context) =>
    context.drawImage(image, bounds.left, bounds.top, bounds.width, bounds.height),
  );
}

/** Draws the labels straight onto a canvas, because a page's Content Security Policy may block SVG images. */
function labelledCanvas(picture: HTMLCanvasElement, { bounds, background, pictureBox, labels }: Composition) {
  return painted(bounds, (context) => {
    context.fillStyle = background;
    context.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
    context.drawImage(picture, pictureBox.left, pictureBox.top, pictureBox.width, pictureBox.height);
    for (const label of labels) {
      context.fillStyle = label.fill;
      if ("text" in label) {
        context.font = `${label.font.weight} ${label.font.size} ${label.font.family}`;
        context.fillText(label.text, label.left, label.top + BASELINE * label.height);
      } else {
        context.beginPath();
        context.roundRect(label.left, label.top, label.width, label.height, label.radius);
        context.fill();
      }
    }
  });
}

const pngOf = (canvas: HTMLCanvasElement) =>
  new Promise<Blob>((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture")))),
  );

/** The picture in `figure` as it is now, with the flags, legends or table that go with it. */
export function pictureFiles(figure: HTMLElement): PictureFiles | undefined {
  const picture = figure.querySelector<SVGSVGElement | HTMLCanvasElement>(".picture") ?? undefined;
  if (figure.querySelector(".notice")) return undefined;
  // offsetWidth is rounded to a whole pixel, so round both, or the difference would look like magnification.
  const magnification = Math.round(figure.getBoundingClientRect().width) / figure.offsetWidth;
  const pictureBox = boxOf(picture ?? figure, magnification);
  const labels = labelsIn(figure, magnification);
  const background = getComputedStyle(figure).getPropertyValue("--surface").trim();
  const composition = { bounds: boundsOf([pictureBox, ...labels]), background, pictureBox, labels };
  if (picture instanceof HTMLCanvasElement) {
    const canvas = labelledCanvas(picture, composition);
    return { svg: undefined, png: () => pngOf(canvas) };
  }
  const svg = svgText(picture, composition);
  return { svg, png: async () => pngOf(await rasterised(svg, composition.bounds)) };
}
