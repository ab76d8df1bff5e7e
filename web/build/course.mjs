import { bundle } from "./bundle.mjs";
import { translations } from "./catalogue.mjs";
import { coreLimits, coreWasm, virtualModule } from "./plugins.mjs";

const OWN_SECTIONS = ["question", "homework", "worksheet"];

/** The site has these from its language's script, but a SCORM package and a program have no such script. */
const SHARED_SECTIONS = ["input", "quiz"];

/**
 * The texts of course.js, which the site loads, and of worksheet.js, which programs import.
 * @param {import("vite").Plugin} catalogue
 */
export async function bundleCourse(catalogue) {
  const player = await bundle("course/scorm/player.ts", "iife", [
    catalogue,
    translations(["homework", ...SHARED_SECTIONS]),
  ]);
  const plugins = [
    catalogue,
    coreWasm("course_core"),
    coreLimits(),
    virtualModule("scorm-player", () => player),
  ];
  return {
    site: await bundle("course/tools/main.ts", "iife", [...plugins, translations(OWN_SECTIONS)]),
    package: await bundle("course/package.ts", "es", [
      ...plugins,
      translations([...OWN_SECTIONS, ...SHARED_SECTIONS, "refusals"]),
    ]),
  };
}
