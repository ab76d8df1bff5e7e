import { rgb } from "d3-color";

/** A CSS colour as its four RGBA bytes in one number, ready to store in a `Pixels`. */
export function pixelOf(colour: string): number {
  const { r, g, b } = rgb(colour);
  return new Uint32Array(Uint8ClampedArray.of(r, g, b, 255).buffer)[0] ?? 0;
}

/** A picture set pixel by pixel, for when there are too many things to draw as shapes. */
export class Pixels {
  private readonly canvas = document.createElement("canvas");
  private image = new ImageData(1, 1);

  /** Returns the pixels, row by row, all transparent. */
  clear(width: number, height: number): Uint32Array {
    if (width !== this.image.width || height !== this.image.height) this.image = new ImageData(width, height);
    return new Uint32Array(this.image.data.buffer).fill(0);
  }

  toCanvas(): HTMLCanvasElement {
    const { canvas, image } = this;
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }
}
