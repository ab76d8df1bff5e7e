import { SimulationView } from "../ui/views/simulation.ts";
import { CurveView } from "./views/curve.ts";
import { EndsView } from "./views/ends.ts";
import { PathsView } from "./views/paths.ts";
import { TableView } from "./views/table.ts";

/** The views after the first, by the names that element.ts gives them. */
export const LATER_VIEWS = {
  table: TableView,
  paths: PathsView,
  ends: EndsView,
  curve: CurveView,
  simulation: SimulationView,
};
