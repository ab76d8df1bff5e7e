import type { Cell } from "#core";
import { pasteText } from "../../messages/index.ts";
import type { Edge, IslandProblem } from "../../solver/problems.ts";
import { plainText, quoted, readName, unreadable } from "../../ui/text/numbers.ts";
import { dimensions, terrainAt } from "./shape.ts";

export const EDGES = ["water", "wall", "wrap", "open"] as const;
export const SIDES = ["left", "right", "top", "bottom"] as const;
export type Side = (typeof SIDES)[number];
export type Edges = Record<Side, Edge>;

export const OPPOSITE_SIDE: Record<Side, Side> = {
  left: "right",
  right: "left",
  top: "bottom",
  bottom: "top",
};

/** Reads one word for all four sides, or sides by name: "left:wall, top:open". A word before those is for the rest. */
export function readEdge(text: string): NonNullable<IslandProblem["edge"]> {
  const items = plainText(text)
    .replace(/[{}"']/g, "")
    .replace(/\s*[:=]\s*/g, ":")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const rest =
    items.length > 0 && !items[0]?.includes(":") ? readName(items.shift() ?? "", "edge", EDGES) : "water";
  if (items.length === 0) return rest;
  const named: Partial<Edges> = {};
  for (const item of items) {
    const [name = "", edge, ...more] = item.split(":");
    if (edge === undefined || more.length > 0) unreadable("edge", pasteText.notASide({ text: quoted(item) }));
    const side = readName(name, "edge", SIDES);
    if (named[side]) unreadable("edge", pasteText.sideTwice({ side }));
    named[side] = readName(edge, "edge", EDGES);
  }
  return { ...edgesOf({ edge: rest }), ...named };
}

export function edgesOf({ edge = "water" }: Pick<IslandProblem, "edge">): Edges {
  return Object.fromEntries(
    SIDES.map((side) => [side, typeof edge === "string" ? edge : (edge[side] ?? "water")]),
  ) as Edges;
}

/** The edge that all four sides have, if they agree. */
export const commonEdge = (edges: Edges): Edge | undefined =>
  SIDES.every((side) => edges[side] === edges.left) ? edges.left : undefined;

/** The shortest setting that reads back as `edges`. Water all round needs none. */
export function writeEdge(edges: Edges): string | undefined {
  const named = SIDES.filter((side) => edges[side] !== "water");
  return named.length === 0
    ? undefined
    : (commonEdge(edges) ?? named.map((side) => `${side}:${edges[side]}`).join(", "));
}

/** The width and the height of the island, or 0 for an axis that does not wrap. */
export function periodsOf(problem: IslandProblem): [number, number] {
  const { width, height } = dimensions(problem);
  const { left, top } = edgesOf(problem);
  return [left === "wrap" ? width : 0, top === "wrap" ? height : 0];
}

/** The map character to draw at any cell, on the island or beyond it. */
export function sceneryAt(problem: IslandProblem, { x, y }: Cell): string {
  const { width, height } = dimensions(problem);
  const edges = edgesOf(problem);
  const beyond = [
    x < 0 && edges.left,
    x >= width && edges.right,
    y < 0 && edges.top,
    y >= height && edges.bottom,
  ];
  if (beyond.includes("wall")) return "#";
  if (beyond.includes("water") || beyond.includes("wrap")) return "~";
  return beyond.includes("open") ? "." : terrainAt(problem, { x, y });
}
