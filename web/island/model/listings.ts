import { islandText } from "../../messages/index.ts";
import type { Listing } from "../../ui/model/listing.ts";
import { commonEdge, edgesOf } from "./edges.ts";
import type { IslandModel } from "./island-model.ts";
import { isAboutDeath } from "./questions.ts";

const cost = islandText.listingCost;

export const LISTINGS = {
  pathRatio: { id: "island/path-ratio", title: islandText.pathRatioListing, cost },
  forward: { id: "island/forward", title: islandText.forwardListing, cost },
  backward: { id: "island/backward", title: islandText.backwardListing, cost },
  anyForward: {
    id: "island/any-forward",
    helper: "island/any-moves",
    title: islandText.anyForwardListing,
    cost: islandText.anyListingCost,
  },
  anyBackward: {
    id: "island/any-backward",
    helper: "island/any-moves",
    title: islandText.anyBackwardListing,
    cost: islandText.anyListingCost,
  },
} satisfies Record<string, Listing>;

/** The classic listing if the problem is about falling into a sea all round, and otherwise the one for any rule and question. */
export function listingFor(
  { problem = { size: 1, x: 0, y: 0, steps: 0 }, question }: IslandModel,
  method: "pathRatio" | "forward" | "backward",
): Listing {
  const isClassic =
    isAboutDeath(question) && commonEdge(edgesOf(problem)) === "water" && problem.blocked !== "redraw";
  if (isClassic) return LISTINGS[method];
  return method === "backward" ? LISTINGS.anyBackward : LISTINGS.anyForward;
}
