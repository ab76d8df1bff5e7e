// The site's pages besides the labs and lessons. Their code is loaded only when one is opened.
import { linkText } from "../messages/index.ts";
import type { Settings } from "../ui/model/settings.ts";

const CHOICES = ["title", "kinds", "seed", "v"];

/** A link names a tool by its first parameter, as in ?exercise=island or ?practice. */
export const TOOLS = {
  exercise: { script: "brink-exercise.js", names: ["exercise", "language"] },
  practice: { script: "course.js", names: ["practice"] },
  worksheet: { script: "course.js", names: ["worksheet", "students", "tab", ...CHOICES] },
  sheet: { script: "course.js", names: ["sheet", ...CHOICES] },
};

export interface ToolState {
  name: keyof typeof TOOLS;
  settings: Settings;
}

export function readTool(parameters: Map<string, string>): ToolState | undefined {
  const name = (Object.keys(TOOLS) as ToolState["name"][]).find((tool) => parameters.has(tool));
  const known = name && [...parameters].filter(([key]) => TOOLS[name].names.includes(key));
  return known && { name, settings: Object.fromEntries(known) };
}

export const toolHeading = ({ name }: ToolState): string => linkText.toolHeading({ tool: name });

/** Its script must have been loaded. */
export function createTool({ name, settings }: ToolState): HTMLElement {
  const element = document.createElement(`brink-${name}`);
  if (name !== "exercise") return Object.assign(element, { settings });
  element.setAttribute("problem", settings.exercise ?? "");
  element.setAttribute("language", settings.language ?? "");
  return element;
}
