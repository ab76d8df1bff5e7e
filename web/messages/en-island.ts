export const island = {
  // Code listings
  pathRatioListing: "Path ratio, with four moves on an n × n square, for the chance of falling in (wrong).",
  forwardListing: "Forward, with four moves on an n × n square, for the chance of falling in.",
  backwardListing: "Backward, with four moves on an n × n square, for the chance of falling in.",
  listingCost: "Time O(steps × n²), memory O(n²).",
} as const;
