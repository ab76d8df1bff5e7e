import { cardsText, labText } from "../messages/index.ts";
import type { CardsResult } from "../solver/problems.ts";
import { labElement } from "../ui/lab-element.ts";
import { SimulationView } from "../ui/views/simulation.ts";
import styles from "./cards.css?inline";
import { renderInputs } from "./inputs/panel.ts";
import { CardsModel } from "./model/cards-model.ts";
import { CARDS_LOCK_GROUPS, CARDS_NAMES, PROBLEM_NAMES } from "./model/names.ts";
import { CurveView } from "./views/curve.ts";
import { DrawView } from "./views/draw.ts";
import { TableView } from "./views/table.ts";
import { TreeView } from "./views/tree.ts";

export const BrinkCards = labElement<CardsModel, CardsResult>({
  id: "cards",
  names: CARDS_NAMES,
  problemNames: PROBLEM_NAMES,
  choiceNames: ["open"],
  lockGroups: CARDS_LOCK_GROUPS,
  alternatives: { n: ["deck"] },
  views: [
    { name: "draw", label: () => cardsText.drawTab(), View: DrawView },
    { name: "table", label: () => cardsText.tableTab(), View: TableView },
    { name: "tree", label: () => cardsText.treeTab(), View: TreeView },
    { name: "curve", label: () => cardsText.curveTab(), View: CurveView },
    { name: "simulation", label: () => labText.simulationTab(), View: SimulationView },
  ],
  createModel: (owner) => new CardsModel(owner),
  renderInputs,
  styles,
});
