import { cardsText } from "../../messages/index.ts";
import { selectField } from "../../ui/parts/fields.ts";
import { attempt } from "../../ui/text/numbers.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { putsBack } from "../model/problem.ts";

const DECK_COUNTS = [1, 2, 6, 8];

/** Playing cards as blackjack counts them, with jacks, queens and kings worth 10. */
const playingCards = (decks: number) => `1-9:${4 * decks}, 10:${16 * decks}`;

/** Whether cards are put back, with some real decks of playing cards as ready choices. */
export function renderReplaceMenu(lab: Lab<CardsModel>) {
  const { settings } = lab.model;
  const isReal = attempt(() => putsBack(settings.replace)) === false;
  const decks = DECK_COUNTS.find((count) => playingCards(count) === settings.deck);
  function change(choice: string) {
    if (choice === "yes" || choice === "no") lab.edit({ replace: choice === "no" ? choice : undefined });
    else lab.edit({ replace: "no", deck: playingCards(Number(choice)), n: undefined });
  }
  const choices = [
    ...["yes", "no"].map((value) => ({ value, label: cardsText.replaceName({ replace: value }) })),
    ...DECK_COUNTS.map((count) => ({ value: String(count), label: cardsText.playingDecks({ count }) })),
  ];
  return selectField(
    lab,
    {
      name: "replace",
      label: cardsText.replaceLabel(),
      text: isReal ? String(decks ?? "no") : "yes",
      change,
    },
    choices,
  );
}
