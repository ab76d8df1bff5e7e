// brink.js. The build wraps it so that it runs only in a browser, and only once.
import { useCores } from "../solver/client.ts";
import { defineLabs } from "./define-labs.ts";
import { wholeCore } from "./extras.ts";

const core = Promise.resolve(wholeCore);
useCores(() => core);
defineLabs();
