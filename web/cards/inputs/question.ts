import { nothing } from "lit";
import { cardsText } from "../../messages/index.ts";
import { numberField, selectField } from "../../ui/parts/fields.ts";
import type { Lab } from "../../ui/view.ts";
import type { CardsModel } from "../model/cards-model.ts";
import { splitCount, writeCount } from "../model/questions.ts";

const CHOICES = ["win", "lose", "sum", "draws", "atMost", "mean", "leetcode-837"];

/** "Exactly" and "at most" are one `ask`, told apart by the target. The menu has an entry for each. */
export function renderAskMenu(lab: Lab<CardsModel>) {
  const { askedAbout, settings } = lab.model;
  const { count, isAtMost } = splitCount(askedAbout === "draws" ? settings.target : undefined);
  function change(choice: string) {
    const isCount = choice === "draws" || choice === "atMost";
    lab.edit({
      ask: isCount ? "draws" : choice,
      target: isCount ? writeCount(count, choice === "atMost") : undefined,
    });
  }
  const choices = CHOICES.map((value) => ({
    value,
    label: value === "leetcode-837" ? cardsText.askLeetCode837() : cardsText.askName({ ask: value }),
  }));
  return selectField(
    lab,
    { name: "ask", label: cardsText.askLabel(), text: isAtMost ? "atMost" : askedAbout, change },
    choices,
  );
}

/** The sum or the number of cards that is asked about, if any. */
export function renderTarget(lab: Lab<CardsModel>, a: string) {
  const { askedAbout, settings } = lab.model;
  if (askedAbout === "sum")
    return numberField(lab, { name: "target", label: cardsText.targetSum(), text: settings.target ?? a });
  if (askedAbout !== "draws") return nothing;
  const { count, isAtMost } = splitCount(settings.target);
  const change = (text: string) => lab.edit({ target: writeCount(text, isAtMost) });
  return numberField(lab, { name: "target", label: cardsText.targetCount(), text: count, change });
}
