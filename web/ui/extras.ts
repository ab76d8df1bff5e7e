// What a lab does not need for its first screen. brink.js has it from the start, and the site loads it a moment later.

import type { renderCode } from "./parts/code-panel.ts";
import type { openExport } from "./parts/export-dialog.ts";

interface Extras {
  /** By lab and then by name: all but each lab's first view. */
  views: Record<string, Record<string, new (lab: never) => unknown>>;
  renderCode: typeof renderCode;
  openExport: typeof openExport;
}

export let extras: Extras | undefined;

let announce = () => {};
export const extrasArrive = new Promise<void>((resolve) => {
  announce = resolve;
});

export function provideExtras(arrived: Extras) {
  extras = arrived;
  announce();
}
