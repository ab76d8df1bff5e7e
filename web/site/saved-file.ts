import { isLabName, type LabState, withKnownSettings } from "./labs.ts";

const FORMAT_VERSION = 1;
const LARGEST_FILE = 10_000_000;

export const writeSavedFile = (state: LabState): string =>
  `${JSON.stringify({ brink: FORMAT_VERSION, ...withKnownSettings(state) }, null, 2)}\n`;

/** Throws an `Error` that says what is wrong with the file. */
export async function readSavedFile(file: Blob): Promise<LabState> {
  if (file.size > LARGEST_FILE)
    throw new Error("This file is too large to be a saved Brink problem: over 10 MB.");
  const saved = await new Response(file).json().catch(() => undefined);
  if (saved?.brink > FORMAT_VERSION) throw new Error("This file was saved by a newer Brink than this one.");
  if (
    saved?.brink !== FORMAT_VERSION ||
    !isLabName(saved.lab) ||
    typeof saved.settings !== "object" ||
    !saved.settings
  ) {
    throw new Error(
      "This is not a saved Brink problem, or it is damaged. Saved problems come from Share and end in .brink.json.",
    );
  }
  const texts = Object.entries(saved.settings).map(([name, value]) => [
    name.toLowerCase(),
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return withKnownSettings({ lab: saved.lab, settings: Object.fromEntries(texts) });
}
