// Call a message at the moment that its text is shown, and never keep the text in a constant, so that
// the language can change. The PURE marks let a script leave out the sections that it does not use.
import * as english from "./en.ts";
import { section } from "./section.ts";

export const refusalText = /* @__PURE__ */ section(english.refusals);
export const solverText = /* @__PURE__ */ section(english.solver);
export const inputText = /* @__PURE__ */ section(english.input);
export const pasteText = /* @__PURE__ */ section(english.paste);
export const labText = /* @__PURE__ */ section(english.lab);
export const quizText = /* @__PURE__ */ section(english.quiz);
export const islandText = /* @__PURE__ */ section(english.island);
export const cardsText = /* @__PURE__ */ section(english.cards);
export const linkText = /* @__PURE__ */ section(english.link);
export const siteText = /* @__PURE__ */ section(english.site);
