import { html, nothing } from "lit";
import { islandText } from "../../messages/index.ts";
import type { Edge } from "../../solver/problems.ts";
import { selectField } from "../../ui/parts/fields.ts";
import { attempt } from "../../ui/text/numbers.ts";
import type { Lab } from "../../ui/view.ts";
import {
  commonEdge,
  EDGES,
  edgesOf,
  OPPOSITE_SIDE,
  readEdge,
  SIDES,
  type Side,
  writeEdge,
} from "../model/edges.ts";
import type { IslandModel } from "../model/island-model.ts";

/** The labs in which the reader has asked for a menu for each side, though all four may still agree. */
const setsEachSide = new WeakSet<Lab>();

/** What lies beyond the island, and what becomes of a move that is blocked. */
export function renderEdgeInputs(lab: Lab<IslandModel>) {
  const { settings, problem } = lab.model;
  const read = attempt(() => readEdge(settings.edge ?? ""));
  const edges = edgesOf({ edge: read });
  const common = setsEachSide.has(lab) ? undefined : commonEdge(edges);
  const choices = EDGES.map((edge) => ({ value: edge as string, label: islandText.edgeName({ edge }) }));
  function chooseAll(choice: string) {
    setsEachSide[choice === "each" ? "add" : "delete"](lab);
    if (choice === "each") lab.requestUpdate();
    else lab.edit({ edge: writeEdge(edgesOf({ edge: choice as Edge })) });
  }
  /** Wrapping joins two sides, so it is turned on and off for both. */
  function chooseSide(side: Side, edge: Edge) {
    const isPaired = edge === "wrap" || edges[side] === "wrap";
    setsEachSide.add(lab);
    lab.edit({
      edge: writeEdge({ ...edges, [side]: edge, ...(isPaired && { [OPPOSITE_SIDE[side]]: edge }) }),
    });
  }
  const sideMenu = (side: Side) =>
    selectField(
      lab,
      {
        name: "edge",
        id: `edge-${side}`,
        label: islandText.sideName({ side }),
        text: edges[side],
        change: (edge) => chooseSide(side, edge as Edge),
      },
      choices,
      false,
    );
  const all = {
    name: "edge",
    label: islandText.edges(),
    text: read ? (common ?? "each") : "",
    change: chooseAll,
  };

  const hasRock = problem && "map" in problem && problem.map.some((row) => String(row).includes("#"));
  const canBlock = hasRock || Object.values(edges).includes("wall") || settings.blocked !== undefined;
  const blocked = {
    name: "blocked",
    label: islandText.blocked(),
    text: problem?.blocked ?? settings.blocked ?? "stay",
    change: (rule: string) => lab.edit({ blocked: rule === "stay" ? undefined : rule }),
  };
  return html`${selectField(lab, all, [...choices, { value: "each", label: islandText.edgeName({ edge: "each" }) }])}
    ${common ? nothing : SIDES.map(sideMenu)}
    ${
      canBlock
        ? selectField(
            lab,
            blocked,
            ["stay", "redraw"].map((rule) => ({ value: rule, label: islandText.blockedName({ rule }) })),
          )
        : nothing
    }`;
}
