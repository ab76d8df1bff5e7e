// site.js. On a slow connection the order matters: this script is fetched first, the opening core while the page is
// being drawn, and the extras once the first answer can be found.
import { linkText } from "../messages/index.ts";
import { complain, openingLab, startSite } from "../site/main.ts";
import { loadScript } from "../site/scripts.ts";
import { useCores } from "../solver/client.ts";
import { type CoreSource, OPENING_JOBS } from "../solver/source.ts";
import { defineLabs } from "./define-labs.ts";

/** These are set by the scripts that are loaded here. */
declare const brinkOpeningCore: CoreSource;
declare const brinkParts: { extras: typeof import("./extras.ts") };

let whole: Promise<CoreSource> | undefined;

/** If the script does not arrive, the next job that needs it asks again. */
function loadWhole(): Promise<CoreSource> {
  if (whole) return whole;
  whole = Promise.resolve(openingArrives)
    .then(() => loadScript("extras.js"))
    .then(
      () => brinkParts.extras.wholeCore,
      (cause) => Promise.reject(new Error(linkText.toolMissing(), { cause })),
    );
  whole.catch(({ message }) => {
    whole = undefined;
    complain(message);
  });
  return whole;
}

const lab = openingLab();
const openingArrives =
  lab &&
  loadScript(`${lab}-core.js`).then(
    () => brinkOpeningCore,
    () => undefined,
  );
const opening = openingArrives?.then((core) => core ?? loadWhole());

useCores((job) => (lab && opening && OPENING_JOBS[lab].includes(job) ? opening : loadWhole()));
if (opening) loadWhole();
defineLabs();
startSite();
