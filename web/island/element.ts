import { islandText, labText } from "../messages/index.ts";
import type { IslandResult } from "../solver/problems.ts";
import { labElement } from "../ui/lab-element.ts";
import { renderInputs } from "./inputs/panel.ts";
import styles from "./island.css?inline";
import { IslandModel } from "./model/island-model.ts";
import { ISLAND_LOCK_GROUPS, ISLAND_NAMES, PROBLEM_NAMES } from "./model/names.ts";
import { WalkView } from "./views/walk.ts";

export const BrinkIsland = labElement<IslandModel, IslandResult>({
  id: "island",
  names: ISLAND_NAMES,
  problemNames: PROBLEM_NAMES,
  choiceNames: ["cell", "path"],
  lockGroups: ISLAND_LOCK_GROUPS,
  alternatives: {
    size: ["n", "width", "height", "map"],
    n: ["size", "width", "height", "map"],
    width: ["map"],
    height: ["map"],
    k: ["steps"],
  },
  views: [
    { name: "walk", label: () => islandText.walkTab(), View: WalkView },
    { name: "table", label: () => islandText.tableTab() },
    { name: "paths", label: () => islandText.pathsTab() },
    { name: "ends", label: () => islandText.endsTab() },
    { name: "curve", label: () => islandText.curveTab() },
    { name: "simulation", label: () => labText.simulationTab() },
  ],
  createModel: (owner) => new IslandModel(owner),
  renderInputs,
  implied: ({ problem }) => (problem ? { x: String(problem.x), y: String(problem.y) } : {}),
  styles,
});
