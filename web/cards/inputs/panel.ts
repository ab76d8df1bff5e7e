import { html, nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import {
  numberField,
  numberOrNaN,
  readingOf,
  selectField,
  sliderField,
  stops,
  textField,
} from "../../ui/parts/fields.ts";
import { moreInputs } from "../../ui/parts/more-inputs.ts";
import { type Notation, NUMBER } from "../../ui/text/notation.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { readDeck, readHand } from "../model/deck-text.ts";
import { CARDS_DEFAULTS as DEFAULTS, USUAL_ACE_HIGH } from "../model/names.ts";
import { summariseDeck, summariseHand } from "../model/words.ts";
import { renderAceNotice } from "./ace-notice.ts";
import { renderDeckBars } from "./deck-bars.ts";
import { renderAskMenu, renderTarget } from "./question.ts";
import { renderReplaceMenu } from "./real-deck.ts";

const TOP_CARDS = stops(1, 30, 100);
const SUMS = stops(0, 60, 100);
const aceChoices = (high: string) => [
  { value: "one", label: cardsText.acesAlwaysOne() },
  { value: "soft", label: cardsText.acesSoft({ high }) },
  { value: "hit-soft", label: cardsText.acesHitSoft({ high }) },
];

/** Text that is no whole number is left as it is, for the solver to refuse. */
function shifted(text: string, by: number): string {
  const number = numberOrNaN(text);
  return Number.isSafeInteger(number) ? String(number + by) : text;
}

/** LeetCode 837 names the highest sum that wins, which is b − 1. */
const ONE_BELOW: Notation = {
  show: (stored) => shifted(stored, -1),
  store: (typed) => shifted(NUMBER.store(typed), 1),
};

export function renderInputs(lab: Lab<CardsModel>) {
  const { model } = lab;
  const { n = DEFAULTS.n, a = DEFAULTS.a, b = DEFAULTS.b, deck, hand = "" } = model.settings;
  const topCardField = {
    name: "n",
    label: cardsText.topCardLabel(model.letters),
    text: deck === undefined ? n : "",
    placeholder: cardsText.topCardPlaceholder(),
    change: (text: string) => lab.edit({ n: text, deck: undefined }),
  };
  const boundField = model.hasLeetCodeNames
    ? { name: "b", label: cardsText.winUpToLabel(), text: b, notation: ONE_BELOW }
    : { name: "b", label: cardsText.loseAtLabel(), text: b };
  const ace = model.problem?.ace ?? model.settings.ace ?? "one";
  const aceHigh = model.settings["ace-high"] ?? String(USUAL_ACE_HIGH);
  const top = numberOrNaN(n);
  const deckField = {
    name: "deck",
    label: cardsText.deckLabel(),
    text: deck ?? (top > 1 ? `1-${top}` : "1"),
    hint: cardsText.deckHint(),
    rows: deck?.includes("\n") ? 5 : 2,
    takesFiles: true,
    reading: readingOf(lab, "deck", (text, notes) => summariseDeck(readDeck(text, notes))),
    change: (text: string) => lab.edit({ deck: text, n: undefined }),
  };
  const handReading = readingOf(lab, "hand", (text, notes) =>
    summariseHand(readHand(text, undefined, notes)),
  );
  return html`${sliderField(lab, topCardField, TOP_CARDS)}
    ${sliderField(lab, { name: "a", label: cardsText.stopAtLabel(model.letters), text: a }, SUMS)}
    ${sliderField(lab, boundField, SUMS)}
    ${renderTarget(lab, a)}
    ${renderAceNotice(lab)}
    ${moreInputs(
      lab,
      ["deck", "replace", "hand", "ace", "ace-high"],
      () => html`${renderAskMenu(lab)}
        ${renderReplaceMenu(lab)}
        ${renderDeckBars(lab)}
        ${textField(lab, deckField)}
        ${textField(lab, { name: "hand", label: cardsText.handLabel(), text: hand, hint: cardsText.handHint(), rows: 1, reading: handReading })}
        ${selectField(lab, { name: "ace", label: cardsText.acesLabel(), text: ace }, aceChoices(aceHigh))}
        ${ace === "one" && model.settings["ace-high"] === undefined ? nothing : numberField(lab, { name: "ace-high", label: cardsText.aceHighLabel(), text: aceHigh })}`,
    )}`;
}
