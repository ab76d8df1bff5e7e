// Everything that Brink says, in English. Each message is whole, in ICU MessageFormat: see "A message" in
// docs/architecture.md. The sections are apart so that each script carries only those that it uses.

/** Why the core refused a problem. The keys are the ids in cpp/, and `subject` says which number was at fault. */
export const refusals = {
  wholeMissing:
    "{subject, select, cardValue {A card's value} cardWeight {A card's weight} handCard {A card in the hand} moveDx {A move's dx} moveDy {A move's dy} moveWeight {A move's weight} other {{subject}}} is missing: give a whole number from {least, number} to {most, number}.",
  wholeWithin:
    "{subject, select, cardValue {A card's value} cardWeight {A card's weight} handCard {A card in the hand} moveDx {A move's dx} moveDy {A move's dy} moveWeight {A move's weight} finiteSteps {steps, if not Infinity,} other {{subject}}} must be a whole number from {least, number} to {most, number}.",
  pastLimit:
    "{subject, select, cardValue {A card's value} cardWeight {A card's weight} handCard {A card in the hand} moveWeight {A move's weight} finiteSteps {steps, if not Infinity,} other {{subject}}} can be at most {limit, number}.",
  oneOf: "{subject} must be one of {names}.",
  longList: "{field} can have at most {limit, number} entries.",
  outOfMemory: "This needs more than the 256 MB that Brink may use. Try a smaller problem.",
  longTrial: "One trial takes more than {limit, number} random draws, too many to simulate. Lower {field}.",
  longSimulation:
    "A simulation can make {limit, number} random draws. Trials of this problem are long: about {fitting, number} would fit.",

  twoShapes: "Give only one of size, width and height, or map.",
  emptyMap: "map must be a list of rows of text, with at least one cell.",
  mapCells: "A map can have at most {limit, number} cells.",
  mapSide: "A side of a map can be at most {limit, number} cells.",
  notTerrain:
    "Character {column, number} of map row {row, number} is not terrain. Use . for land, ~ for water, # for rock and * for a harbour.",
  unevenRows:
    "Map rows must be of equal length: row 1 has {width, plural, one {# cell} other {# cells}}, but row {row, number} has {length, number}.",
  countsFromZero: "Cells count from 0, so {field} must be from 0 to {most, number}.",
  startOffLand: "The walker must start on land, and ({x, number}, {y, number}) is not land.",
  manyMoves: "There can be at most {limit, number} moves.",
  longMove:
    "{subject, select, moveDx {A move's dx} other {A move's dy}} can be at most {limit, number} either way.",
  noMoves: "At least one move needs a weight above 0.",
  gridWithinReach:
    "This needs a grid of the {cells, number} cells within reach, and the limit is {limit, number}. Use fewer steps or a smaller island.",
  sweepWork:
    "Going step by step is limited to {mostCells, number} cells, {mostSteps, number} steps and {mostWork, number} cells × steps. On this island, up to {fitting, plural, one {# step} other {# steps}} would fit.",
  islandFractions:
    "Fractions and path counts are limited to {mostCells, number} cells and {mostWork, number} cells × steps². On this island, up to {fitting, plural, one {# step} other {# steps}} would fit.",
  endlessFractions:
    "With no step limit, fractions are limited to {limit, number} land cells within reach, and here there are {cells, number}.",
  eliminationWork:
    "With no step limit, cells × band² can be at most {mostWork, number} and the band (island width × longest move) at most {widestBand, number}. Here there are {cells, number} cells and the band is {band, number}. Set a step limit, or use shorter moves or a smaller island: 512 × 512 fits with four moves.",
  squaringNeedsLimit: "Squaring needs a step limit.",
  islandSquaring:
    "Squaring is limited to {limit, number} land cells within reach, and here there are {cells, number}.",
  linearSystemIsEndless: "The linear system is for walks with no step limit.",
  islandClosedForm: "The closed form needs an all-land rectangle and four equal moves.",

  twoDecks: "Give only one of n and deck.",
  deckNeverAdvances: "The deck needs a card whose value and weight are both above 0.",
  softSum: "With soft aces, a can be at most {limit, number}.",
  cardFractions:
    "With these cards, fractions are limited to {limit, number} sums: a up to {fitting, number} would fit.",
  recursionWork:
    "Recursion is limited to {mostCalls, number} calls, {mostDepth, number} deep. With this method and these cards, a up to {fitting, number} would fit. The table method goes much further.",
  windowNeedsRun: "The window trick needs cards 1..n with equal chances, and plain aces.",
  cardTableWork:
    'The table method is limited to {limit, number} additions. With these cards, a up to {fitting, number} would fit. The "auto" method takes any a.',
  cardClosedForm: "The closed form needs cards 1..n, plain aces, and a at least 16n + 64 past the hand.",
  cardSquaring: "Squaring is limited to cards worth up to {limit, number}.",
  wideTable:
    "Each entry of this table is made from the next {top, number}, and there is room to draw {limit, number}.",
} as const;

/** When the solver itself cannot run. */
export const solver = {
  noWasm:
    "Brink needs WebAssembly, which this browser or page does not allow. It runs in current Chrome, Edge, Firefox and Safari, outside Lockdown Mode.",
  crashed: "The solver stopped unexpectedly ({cause}). Your inputs are kept.",
  silent: "The solver no longer answers. Your inputs are kept.",
} as const;
