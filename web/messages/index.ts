// Call a message at the moment that its text is shown, and never keep the text in a constant, so that
// the language can change. The PURE marks let a script leave out the sections that it does not use.
import * as english from "./en.ts";
import { section } from "./section.ts";

export const refusalText = /* @__PURE__ */ section("refusals", english.refusals);
export const solverText = /* @__PURE__ */ section("solver", english.solver);
export const inputText = /* @__PURE__ */ section("input", english.input);
export const pasteText = /* @__PURE__ */ section("paste", english.paste);
export const labText = /* @__PURE__ */ section("lab", english.lab);
export const quizText = /* @__PURE__ */ section("quiz", english.quiz);
export const islandText = /* @__PURE__ */ section("island", english.island);
export const cardsText = /* @__PURE__ */ section("cards", english.cards);
export const linkText = /* @__PURE__ */ section("link", english.link);
export const siteText = /* @__PURE__ */ section("site", english.site);
export const exerciseText = /* @__PURE__ */ section("exercise", english.exercise);
export const questionText = /* @__PURE__ */ section("question", english.question);
export const homeworkText = /* @__PURE__ */ section("homework", english.homework);
export const worksheetText = /* @__PURE__ */ section("worksheet", english.worksheet);
