// What the files for course systems share.
import { strToU8, zipSync } from "fflate";
import { questionText } from "../../messages/index.ts";
import { Markup, markup } from "../markup.ts";
import type { Question } from "../types.ts";

export const XML_HEADER = new Markup('<?xml version="1.0" encoding="UTF-8"?>\n');

/** A course system drops style sheets, so the tables get what they need as attributes. */
export const styled = (html: string): string =>
  html
    .replaceAll(
      "<table ",
      '<table style="display:inline-table;margin:6px;border-collapse:collapse;text-align:center;vertical-align:top" ',
    )
    .replaceAll("<td", '<td style="border:1px solid #999;padding:2px 6px"');

export const paragraph = (text: string): string => markup`<p>${text}</p>`.text;

/** A course system takes decimals only, so the question says how many places to give. */
export function promptOf({ text, picture, choices, tolerance }: Question): string {
  return (
    paragraph(text) +
    styled(picture) +
    (choices || tolerance === 0 ? "" : paragraph(questionText.giveDecimal()))
  );
}

/** Always with a decimal point, and without the noise in a double's last digits. */
export const decimal = (number: number): number => Number(number.toPrecision(10));

/** The time stamp is fixed, so that the same worksheet gives the same bytes. */
export const zip = (files: Record<string, string>): Uint8Array<ArrayBuffer> =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    mtime: new Date(2020, 0, 1),
  }) as Uint8Array<ArrayBuffer>;

/** A short name that differs between worksheets, so that importing one does not replace another. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0;
  return `brink_${hash.toString(36)}`;
}
