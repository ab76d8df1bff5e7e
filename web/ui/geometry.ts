export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));
