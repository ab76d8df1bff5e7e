/// <reference path="../virtual.d.ts" />
import player from "virtual:scorm-player";
import { markup } from "../markup.ts";
import type { Course } from "../scorm/course.ts";
import type { Worksheet } from "../types.ts";
import { variantsOf } from "../worksheet.ts";
import { fingerprint, XML_HEADER, zip } from "./parts.ts";

/** Fractions are written with doubles, since JSON has no big integers. All is ASCII, whatever encoding it is served in. */
const toScript = (course: Course) =>
  JSON.stringify(course, (_, value) => (typeof value === "bigint" ? Number(value) : value)).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A SCORM 1.2 package that needs nothing outside itself. It holds every variant, and no names. */
export async function toScorm(worksheet: Worksheet): Promise<Uint8Array<ArrayBuffer>> {
  const { title, lang, seed, sheets } = worksheet;
  const id = fingerprint(`${title} ${seed} ${sheets.length} ${sheets[0]?.questions.map(({ text }) => text)}`);
  const files = {
    "index.html": markup`<!doctype html>
<html lang="${lang}" data-theme="auto">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><link rel="icon" href="data:,"></head>
<body><main></main><script src="questions.js"></script><script src="player.js"></script></body>
</html>
`.text,
    "questions.js": `var brinkCourse = ${toScript({ id, title, variants: variantsOf(worksheet) })};\n`,
    "player.js": player,
  };
  const manifest = markup`${XML_HEADER}<manifest identifier="${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course"><title>${title}</title><item identifier="homework" identifierref="player"><title>${title}</title></item></organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">${Object.keys(files).map((name) => markup`<file href="${name}"/>`)}</resource>
  </resources>
</manifest>
`;
  return zip({ "imsmanifest.xml": manifest.text, ...files });
}
