// A set of slides travels after the # of a link. A server never sees that part, so it cannot refuse it as too long.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { siteText } from "../../messages/index.ts";
import { LONGEST_READ } from "../link.ts";
import { MAX_MEGABYTES, readSavedText, savedForm } from "../saved-file.ts";
import type { Lecture } from "./lecture.ts";

/** Stands in an address for slides that are too large for one. */
const LEFT_OUT = "omitted";

/** The saved file's JSON, deflated and in base64url. It ends in "z" because chat apps drop a trailing - or _. Undefined if too long. */
export function packLecture(lecture: Lecture): string | undefined {
  const bytes = deflateSync(strToU8(JSON.stringify(savedForm(lecture))));
  const base64 = btoa(strFromU8(bytes, true));
  const code = `${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
  return code.length <= LONGEST_READ ? code : undefined;
}

/** The # part of an address. `slide` counts from 0 here, and from 1 in the address. */
export const writeFragment = (lecture: Lecture, slide?: number): string =>
  `#slides=${packLecture(lecture) ?? LEFT_OUT}${slide === undefined ? "" : `&slide=${slide + 1}`}`;

function unpack(code: string): string {
  try {
    const bytes = strToU8(atob(code.slice(0, -1).replaceAll("-", "+").replaceAll("_", "/")), true);
    // A few bytes can inflate to a great many, so the output is cut off at the size of the largest file.
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_MEGABYTES * 1e6) }));
  } catch {
    throw new Error(siteText.slidesLinkDamaged());
  }
}

/** Undefined if the # part holds no slides. Throws an `Error` if it holds damaged ones. */
export function readFragment(hash: string): { lecture: Lecture; slide: number | undefined } | undefined {
  const parameters = new URLSearchParams(hash.slice(1).replaceAll("&amp;", "&"));
  const code = parameters.get("slides")?.replace(/\s/g, "");
  if (code === undefined) return undefined;
  if (code === LEFT_OUT || code.length > LONGEST_READ) throw new Error(siteText.slidesLinkOmitted());
  const lecture = readSavedText(unpack(code));
  if (!("slides" in lecture)) throw new Error(siteText.slidesLinkDamaged());
  const slide = Number(parameters.get("slide")) - 1;
  return { lecture, slide: lecture.slides[slide] ? slide : undefined };
}
