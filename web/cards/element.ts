import { cardsText, labText } from "../messages/index.ts";
import type { CardsResult } from "../solver/problems.ts";
import { labElement } from "../ui/lab-element.ts";
import styles from "./cards.css?inline";
import { renderInputs } from "./inputs/panel.ts";
import { CardsModel } from "./model/cards-model.ts";
import { CARDS_LOCK_GROUPS, CARDS_NAMES, PROBLEM_NAMES } from "./model/names.ts";
import { DrawView } from "./views/draw.ts";

export const BrinkCards = labElement<CardsModel, CardsResult>({
  id: "cards",
  names: CARDS_NAMES,
  problemNames: PROBLEM_NAMES,
  choiceNames: ["open"],
  lockGroups: CARDS_LOCK_GROUPS,
  alternatives: { n: ["deck"] },
  views: [
    { name: "draw", label: () => cardsText.drawTab(), View: DrawView },
    { name: "table", label: () => cardsText.tableTab() },
    { name: "tree", label: () => cardsText.treeTab() },
    { name: "curve", label: () => cardsText.curveTab() },
    { name: "simulation", label: () => labText.simulationTab() },
  ],
  createModel: (owner) => new CardsModel(owner),
  renderInputs,
  styles,
});
