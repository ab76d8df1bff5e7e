import { html } from "lit";
import { numberOrNaN, readingOf, selectField, sliderField, stops, textField } from "../../ui/parts/fields.ts";
import { moreInputs } from "../../ui/parts/more-inputs.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { readDeck, readHand } from "../model/deck-text.ts";
import { CARDS_DEFAULTS as DEFAULTS } from "../model/names.ts";
import { summariseDeck, summariseHand } from "../model/words.ts";
import { renderAceNotice } from "./ace-notice.ts";
import { renderDeckBars } from "./deck-bars.ts";

const HIGHEST_CARDS = stops(1, 30, 100);
const SUMS = stops(0, 60, 100);
const ACE_CHOICES = [
  { value: "one", label: "Always 1" },
  { value: "soft", label: "1 or 11" },
  { value: "hit-soft", label: "1 or 11, draw on soft a" },
];
const ASK_CHOICES = [
  { value: "win", label: "Winning" },
  { value: "lose", label: "Losing" },
  { value: "leetcode-837", label: "LeetCode 837: New 21 Game" },
];

export function renderInputs(lab: Lab<CardsModel>) {
  const { model } = lab;
  const { n = DEFAULTS.n, a = DEFAULTS.a, b = DEFAULTS.b, deck, hand = "" } = model.settings;
  const highest = {
    name: "n",
    label: "Top card n",
    text: deck === undefined ? n : "",
    placeholder: "deck",
    change: (text: string) => lab.edit({ n: text, deck: undefined }),
  };
  const top = numberOrNaN(n);
  const deckField = {
    name: "deck",
    label: "Deck",
    text: deck ?? (top > 1 ? `1-${top}` : "1"),
    hint: "Values, with weights after a colon: 1-9, 10:4. Or paste a table.",
    rows: deck?.includes("\n") ? 5 : 2,
    reading: readingOf(lab, "deck", (text, notes) => summariseDeck(readDeck(text, notes))),
    change: (text: string) => lab.edit({ deck: text, n: undefined }),
  };
  const handReading = readingOf(lab, "hand", (text, notes) =>
    summariseHand(readHand(text, undefined, notes)),
  );
  return html`${sliderField(lab, highest, HIGHEST_CARDS)}
    ${sliderField(lab, { name: "a", label: "Stop at a", text: a }, SUMS)}
    ${sliderField(lab, { name: "b", label: "Lose at b", text: b }, SUMS)}
    ${renderAceNotice(lab)}
    ${moreInputs(
      lab,
      ["deck", "hand", "ace"],
      () => html`${renderDeckBars(lab)}
        ${textField(lab, deckField)}
        ${textField(lab, { name: "hand", label: "Cards in hand", text: hand, hint: "Such as 10, 6 or K, A.", rows: 1, reading: handReading })}
        ${selectField(lab, { name: "ace", label: "Aces", text: model.problem?.ace ?? model.settings.ace ?? "one" }, ACE_CHOICES)}
        ${selectField(lab, { name: "ask", label: "Ask about", text: model.askedAbout }, ASK_CHOICES)}`,
    )}`;
}
