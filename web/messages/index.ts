// Call a message at the moment that its text is shown, and never keep the text in a constant, so that
// the language can change. The PURE marks let a script leave out the sections that it does not use.
import * as english from "./en.ts";
import { cards } from "./en-cards.ts";
import { input, paste } from "./en-input.ts";
import { island } from "./en-island.ts";
import { lab } from "./en-lab.ts";
import { quiz } from "./en-quiz.ts";
import { link, site } from "./en-site.ts";
import { section } from "./section.ts";

export const refusalText = /* @__PURE__ */ section(english.refusals);
export const solverText = /* @__PURE__ */ section(english.solver);
export const inputText = /* @__PURE__ */ section(input);
export const pasteText = /* @__PURE__ */ section(paste);
export const labText = /* @__PURE__ */ section(lab);
export const quizText = /* @__PURE__ */ section(quiz);
export const islandText = /* @__PURE__ */ section(island);
export const cardsText = /* @__PURE__ */ section(cards);
export const linkText = /* @__PURE__ */ section(link);
export const siteText = /* @__PURE__ */ section(site);
