import type { Box } from "../geometry.ts";
import { boxOf, type Label, labelsIn } from "./picture-labels.ts";

const PAINT = [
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
const TYPE = ["font-family", "font-size", "font-weight", "font-style", "text-anchor", "dominant-baseline"];
const PNG_SCALE = 2;
const MARGIN = 8;
/** How far down its box a line of text has its baseline, near enough in any font. */
const BASELINE = 0.8;

export interface PictureFiles {
  /** A canvas has none. */
  svg: string | undefined;
  png(): Promise<Blob>;
}

/** A picture and the labels around it, all placed as they are in the window. */
interface Sheet {
  bounds: Box;
  paper: string;
  place: Box;
  labels: Label[];
}

function boundsOf(boxes: Box[]): Box {
  const left = Math.min(...boxes.map((box) => box.left)) - MARGIN;
  const top = Math.min(...boxes.map((box) => box.top)) - MARGIN;
  const right = Math.max(...boxes.map((box) => box.left + box.width)) + MARGIN;
  const bottom = Math.max(...boxes.map((box) => box.top + box.height)) + MARGIN;
  return { left, top, width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
}

function withAttributes<Made extends Element>(
  element: Made,
  attributes: Record<string, string | number>,
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

const svgElement = (name: string, attributes: Record<string, string | number>) =>
  withAttributes(document.createElementNS("http://www.w3.org/2000/svg", name), attributes);

/** Style sheets do not travel with a file, so their effect is written in. */
function styledCopy(figure: SVGSVGElement): SVGSVGElement {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  figure.querySelectorAll("*").forEach((original, index) => {
    const style = getComputedStyle(original);
    const element = copies[index] as Element;
    for (const name of original.matches("text, tspan") ? [...PAINT, ...TYPE] : PAINT) {
      element.setAttribute(name, style.getPropertyValue(name));
    }
    if (style.transform !== "none" && original.hasAttribute("style"))
      element.setAttribute("transform", style.transform);
    for (const name of ["class", "style", "tabindex"]) element.removeAttribute(name);
  });
  return copy;
}

function svgText(picture: SVGSVGElement, { bounds, paper, place, labels }: Sheet): string {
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
  file.append(
    svgElement("rect", { width, height, fill: paper }),
    withAttributes(styledCopy(picture), placed(place)),
    ...labels.map(labelElement),
  );
  return new XMLSerializer().serializeToString(file).replace(/<!--.*?-->/g, "");
}

/** Makes a canvas for a PNG of `bounds`, on which `draw` works in the window's coordinates. */
function painted(bounds: Box, draw: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = bounds.width * PNG_SCALE;
  canvas.height = bounds.height * PNG_SCALE;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(PNG_SCALE, PNG_SCALE);
  pen.translate(-bounds.left, -bounds.top);
  draw(pen);
  return canvas;
}

async function rasterised(svg: string, bounds: Box): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return painted(bounds, (pen) => pen.drawImage(image, bounds.left, bounds.top, bounds.width, bounds.height));
}

/** Does not go by way of an SVG image, which a content policy may block. */
function labelledCanvas(picture: HTMLCanvasElement, { bounds, paper, place, labels }: Sheet) {
  return painted(bounds, (pen) => {
    pen.fillStyle = paper;
    pen.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
    pen.drawImage(picture, place.left, place.top, place.width, place.height);
    for (const label of labels) {
      pen.fillStyle = label.fill;
      if ("text" in label) {
        pen.font = `${label.font.weight} ${label.font.size} ${label.font.family}`;
        pen.fillText(label.text, label.left, label.top + BASELINE * label.height);
      } else {
        pen.beginPath();
        pen.roundRect(label.left, label.top, label.width, label.height, label.radius);
        pen.fill();
      }
    }
  });
}

const pngOf = (canvas: HTMLCanvasElement) =>
  new Promise<Blob>((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture")))),
  );

/** The picture in `figure` as it is now, with the flags and legends beside it. A table has none. */
export function pictureFiles(figure: HTMLElement): PictureFiles | undefined {
  const picture = figure.querySelector<SVGSVGElement | HTMLCanvasElement>(".picture");
  if (!picture) return undefined;
  // offsetWidth is rounded to a whole pixel, which must not pass for magnification.
  const magnification = Math.round(figure.getBoundingClientRect().width) / figure.offsetWidth;
  const place = boxOf(picture, magnification);
  const labels = labelsIn(figure, magnification);
  const paper = getComputedStyle(figure).getPropertyValue("--surface").trim();
  const sheet = { bounds: boundsOf([place, ...labels]), paper, place, labels };
  if (picture instanceof HTMLCanvasElement) {
    const canvas = labelledCanvas(picture, sheet);
    return { svg: undefined, png: () => pngOf(canvas) };
  }
  const svg = svgText(picture, sheet);
  return { svg, png: async () => pngOf(await rasterised(svg, sheet.bounds)) };
}
