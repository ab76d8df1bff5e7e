import { islandText } from "../../messages/index.ts";
import type { Listing } from "../../ui/model/listing.ts";

const cost = islandText.listingCost;

export const LISTINGS = {
  pathRatio: { id: "island/path-ratio", title: islandText.pathRatioListing, cost },
  forward: { id: "island/forward", title: islandText.forwardListing, cost },
  backward: { id: "island/backward", title: islandText.backwardListing, cost },
} satisfies Record<string, Listing>;
