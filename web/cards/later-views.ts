import { SimulationView } from "../ui/views/simulation.ts";
import { CurveView } from "./views/curve.ts";
import { TableView } from "./views/table.ts";
import { TreeView } from "./views/tree.ts";

/** The views after the first, by the names that element.ts gives them. */
export const LATER_VIEWS = { table: TableView, tree: TreeView, curve: CurveView, simulation: SimulationView };
