export const cards = {
  // The answer and the simulation, for each question: see QuestionWords
  answerHeadline:
    "{ask, select, lose {The hand loses with chance <figure>{chance}</figure>} other {The hand wins with chance <figure>{chance}</figure>}}",
  spokenAnswer:
    "{ask, select, lose {The hand loses with chance {chance}.} other {The hand wins with chance {chance}.}}",
  latexEventName: "{ask, select, lose {lose} other {win}}",
  sampleTally:
    "{ask, select, lose {{hits, number} of {trials, plural, one {# hand} other {# hands}} lost} other {{hits, number} of {trials, plural, one {# hand} other {# hands}} won}}",
  spokenSampleTally:
    "{ask, select, lose {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} lost, which is {estimate}.} other {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} won, which is {estimate}.}}",
  noTrialsYet: "No hands yet",
  trialsAxis: "hands simulated",
  estimateColumn: "{ask, select, lose {estimated chance of losing} other {estimated chance of winning}}",
  curveFigureDescription:
    "{ask, select, lose {Two charts: the chance of losing against a, keeping the gap between a and b; and the simulation's estimate against trials. The Data button lists their values.} other {Two charts: the chance of winning against a, keeping the gap between a and b; and the simulation's estimate against trials. The Data button lists their values.}}",

  // The views' tabs
  drawTab: "Draw",
  tableTab: "Table",
  treeTab: "Tree",
  curveTab: "Curve",

  // The question. `values` is a list of numbers and ranges, such as "1 to 9 and 10 (×4)".
  gameRules:
    "{hand, select, none {Draw} listed {Holding {held}, draw} other {Holding {heldCount, plural, one {# card} other {# cards}}, draw}} {deck, select, listed {cards worth {values}} even {from a deck of {valueCount, plural, one {# value} other {# values}}} other {from a weighted deck of {valueCount, plural, one {# value} other {# values}}}}, putting each back, while the sum is below {a, number}{ace, select, one {} soft {, with aces 1 or 11} other { or a soft {a, number}, with aces 1 or 11}}.",
  gameQuestion:
    "{ask, select, lose {What is the chance of ending at {b, number} or more?} other {What is the chance of ending below {b, number}?}}",
  valueRange: "{first} to {last}",
  weightedValues: "{values} (×{weight})",
  meanCardsDrawn: "Mean cards drawn",

  // Advice on a wrong guess
  oppositeAdvice:
    "That is the chance of {ask, select, lose {winning} other {losing}}: the opposite of what is asked.",
  includesBAdvice:
    "That counts a sum of exactly {b, number} as a win (≤ {b, number}). The sum has to be below it (< {b, number}).",
  equalSumsAdvice:
    "That takes all final sums to be equally likely. Sums just past {a, number} can be reached in more ways.",

  // Inputs
  topCardLabel: "Top card n",
  topCardPlaceholder: "deck",
  stopAtLabel: "Stop at a",
  loseAtLabel: "Lose at b",
  deckLabel: "Deck",
  deckHint: "Values, with weights after a colon: 1-9, 10:4. Or paste a table.",
  deckReadAsWeights: "Read as these values and weights: {values}.",
  readAsCards: "Read as {count, plural, one {# card} other {# cards}}: {values}.",
  deckBarsLabel: "Weights of the cards",
  deckBarLabel: "Weight of card {value, number}",
  handLabel: "Cards in hand",
  handHint: "Such as 10, 6 or K, A.",
  acesLabel: "Aces",
  acesAlwaysOne: "Always 1",
  acesSoft: "1 or 11",
  acesHitSoft: "1 or 11, draw on soft a",
  askLabel: "Ask about",
  askWin: "Winning",
  askLose: "Losing",
  askLeetCode837: "LeetCode 837: New 21 Game",
  elevenInDeckIsNoAce: "This deck has no ace, which is the card worth 1. Its 11 always counts as 11.",
  elevenInHandIsNoAce: "The 11 in the hand always counts as 11. An ace is written as 1 or A.",
  noAce: "No card is worth 1, so there is no ace to count as 1 or 11.",
  treatElevenAsAce: "Treat 11 as the ace",

  // Draw. Its caption is one sentence on the sum, then one on what follows. A soft sum counts an ace as 11.
  drawCardButton: "Draw a card",
  dealHandButton: "Deal a hand",
  drawDescription:
    "The cards drawn, and their sum on a line with draw, win and lose zones, under a histogram of final sums. The Data button lists its values.",
  sumAtStart: "The sum starts at {sum, number}.",
  sumAfterDraw:
    "{cards, plural, =1 {The card is worth {value, number}} other {# cards, dealt at once, add {value, number}}}, so the sum is {hand, select, soft {a soft {sum, number}} other {{sum, number}}}.",
  drawsBelowA: "That is below {a, number}: {drawn, plural, =0 {draw a card} other {draw again}}.",
  drawsOnSoftA: "The rule is to draw on a soft {a, number}.",
  stopsAndWins: "Drawing stops, and below {b, number} it wins.",
  stopsAndLoses: "Drawing stops, and at {b, number} or more it loses.",
  aceOnCard: "A",
  cardsInPile: "{count, plural, one {card} other {cards}}",
  feltSum: "{hand, select, soft {soft sum} other {sum}}",
  feltWins: "✓ wins",
  feltLoses: "✗ loses",
  zoneName: "{zone, select, draw {draw} win {win} other {lose}}",
  markerLabel: "Marker {name}",
  finalSumsLegend: "Final sums:",
  simulatedLegend: "simulated",
  exactLegend: "exact",
  barOverflows: "{share}, off the top of the chart",

  // Table. `letter` is p for winning and q for losing.
  tableIntroduction:
    "{ask, select, lose {Write {letter}(s) for the chance of losing from sum s: from {a, number} on no card is drawn, so it is 1 at {b, number} or more and 0 otherwise.} other {Write {letter}(s) for the chance of winning from sum s: from {a, number} on no card is drawn, so it is 1 below {b, number} and 0 otherwise.}}",
  entryToGuess:
    "From {sum, number}{holds, select, ace { with an ace counted as 1} other {}}, the next card leads to one of the outlined entries. Each is a chance of {ask, select, lose {losing} other {winning}}.",
  entryIsAverage:
    "From a sum of {sum, number}{holds, select, ace { with an ace counted as 1} other {}} the chance of {ask, select, lose {losing} other {winning}} is {chance}, the average over where the next card leads.",
  entryIsAnswer:
    "From a sum of {sum, number}{holds, select, ace { with an ace counted as 1} other {}} the chance of {ask, select, lose {losing} other {winning}} is {chance}, and that is where the game starts, so it is the answer.",
  entryQuestion: "What is {entry}?",
  entryWithAce: "{letter}({sum}, ace)",
  sumWithAce: "{sum} ace",
  tableDescription: "Chance of {ask, select, lose {losing} other {winning}} from each sum",
  tableKey:
    "Each entry is {letter}(s), the chance of {ask, select, lose {losing} other {winning}} from sum s.",
  tableAceKey: "In “7 ace” the sum counts an ace as 1, though it may count as 11.",
  tableIsCutShort: "The table is too long to draw whole: these are the sums nearest a.",
  tableAwaitsGuess: "The table can be finished once you have guessed the answer.",
  sharedTermsCancel: "Subtract, and the shared terms cancel:",
  windowDoesNotSlide:
    "The sliding window needs equal cards 1 to n and plain aces, so here each entry is summed afresh.",
  offerSlidingWindow: "See it on cards 1 to 10",
  offerClassicTable: "Show the table for cards 1 to 10",

  // Tree. A huge number is given twice: as a number that chooses the plural, and as the text `count`.
  methodLabel: "Method",
  methodName: "{method, select, recursion {Recursion} memo {Memo} other {Window}}",
  callCount:
    "{bound, select, over {{calls, plural, one {over {count} call} other {over {count} calls}}} other {{calls, plural, one {{count} call} other {{count} calls}}}}",
  treeDescription: "Calls. Arrow keys move through the tree, and Enter opens or closes a branch.",
  openMoreButton: "Open more",
  fitButton: "Fit",
  zoomOutButton: "Zoom out",
  zoomInButton: "Zoom in",
  offerMemo: "Use the memo instead",
  offerClassicTree: "Use cards 1 to 10",
  rememberedNote: "memo",
  baseCaseNote: "base",
  nodeLabel: "Sum {sum, number}{kind, select, win { ✓} lose { ✗} remembered { memo} open {} other { base}}",
  closedNodeLabel: "Sum {sum, number} {calls, plural, one {{count} call} other {{count} calls}}",
  moreNodeLabel: "More cards…",
  callStops:
    "At {hand, select, soft {soft {sum, number}} other {{sum, number}}} drawing stops and the hand {result, select, win {wins} other {loses}}, so the chance of {ask, select, lose {losing} other {winning}} is {chance}.",
  callIsRemembered:
    "A sum of {hand, select, soft {soft {sum, number}} other {{sum, number}}} has been solved before, so the memo says at once that the chance of {ask, select, lose {losing} other {winning}} is {chance}.",
  callIsBaseCase:
    "From {hand, select, soft {soft {sum, number}} other {{sum, number}}} any card ends the game, so this call counts the {ask, select, lose {losing} other {winning}} cards: the chance of {ask, select, lose {losing} other {winning}} is {chance}.",
  callsLeftOut: "The cards from {card, number} up are left out here; choose this to see the next few.",
  callRecurses:
    "From {hand, select, soft {soft {sum, number}} other {{sum, number}}} the function {plan, select, window {asks about two later sums} other {tries every card}}, and finds that the chance of {ask, select, lose {losing} other {winning}} is {chance} after {bound, select, over {{calls, plural, one {over {count} call} other {over {count} calls}}} other {{calls, plural, one {{count} call} other {{count} calls}}}}.",
  callsTakeHours: "That is {hours, plural, one {{count} hour} other {{count} hours}} at a billion a second.",
  callsTakeYears: "That is {years, plural, one {{count} year} other {{count} years}} at a billion a second.",

  // Curve
  curveTitle: "Chance of {ask, select, lose {losing} other {winning}}",
  curveAxis: "a, keeping {formula}",
  limitLegend: "limit",
  curveCaption:
    "{point, select, nearby {A plotted point nearby has a = {a, number} and b = {b, number}:} other {With a = {a, number} and b = {b, number}}} the chance of {ask, select, lose {losing} other {winning}} is {chance}; {trend, select, settles {as a grows it settles to {limit}} other {all the cards share a factor, so as a grows it need not settle}}.",
  aIsRightOfChart: "Your a = {a, number} lies far to the right of this chart.",
  aIsLeftOfChart: "Your a = {a, number} lies to the left of this chart: no card is drawn.",

  // Exported tables: headings, then the words in their cells
  chanceColumn: "chance of {ask, select, lose {losing} other {winning}}",
  sumColumn: "sum",
  firstSumColumn: "final sum from",
  lastSumColumn: "to",
  resultColumn: "result",
  exactChanceColumn: "exact chance",
  simulatedHandsColumn: "simulated hands",
  holdsAceColumn: "holds an ace",
  actionColumn: "action",
  fractionColumn: "fraction",
  depthColumn: "depth",
  addedColumn: "added",
  kindColumn: "kind",
  callsColumn: "calls",
  limitColumn: "limit",
  resultCell: "{result, select, win {win} other {lose}}",
  holdsAceCell: "{holds, select, ace {yes} other {no}}",
  actionCell: "{action, select, draw {draw} other {stop}}",
  kindCell:
    "{kind, select, open {open} closed {closed} win {win} lose {lose} remembered {remembered} more {more} other {last-draw}}",
  lowerBoundCell: "over {count}",

  // Code listings
  recursionTitle: "Recursion on cards 1 to n, for the chance of winning.",
  recursionCost: "Time exponential in a, up to O(n × 2ᵃ), memory O(a).",
  windowRecursionTitle: "Window recursion on cards 1 to n, for the chance of winning.",
  windowRecursionCost: "Time still exponential in a, memory O(a).",
  memoTitle: "Memo on cards 1 to n, for the chance of winning.",
  memoCost: "Time O(a × n), memory O(a).",
  tableTitle: "Table on cards 1 to n, for the chance of winning.",
  tableCost: "Time O(a + n), memory O(a + n), or O(n) if only the window is kept.",
} as const;
