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

/** Why typed text could not be read. `field` is an attribute's name, and `text` is the user's own, already in quotation marks. */
export const input = {
  quotation: "“{text}”",

  // Numbers and names
  numberMissing:
    "{field, select, guess {A number is missing for the answer.} other {A number is missing for {field}.}} Type a whole number.",
  notWholeNumber: "{text} is not a number. Write it like 12, 1,000 or 10^6.",
  notRatio: "{text} is not a number. Write it like 0.25, 25% or 1/4.",
  ambiguousPoint: "{text} could mean {whole} or {decimal}. Write the one you mean without “.”.",
  ambiguousComma:
    "{text} could mean {whole} or {decimal}. Write the one you mean without “,” or with a decimal point.",
  unknownName: "{text} is not understood for {field}. Choose from: {names}.",
} as const;

/** How a pasted deck, hand, list of moves or map was read, or why it was not. The user's own text arrives in quotation marks. */
export const paste = {
  // Any list
  tooLong:
    "{field, select, deck {This deck} hand {This hand} moves {This list of moves} other {This map}} is too long to read: over {limit, number} characters.",
  invalidJson:
    "{field, select, deck {This deck} hand {This hand} moves {This list of moves} other {This map}} starts like a JSON list, but is not valid JSON.",
  leftOut:
    "{kind, select, title {Left out as a title: {list}.} total {Left out as a total: {list}.} remark {Left out as a remark: {list}.} other {Columns left out: {list}.}}",

  // A table's columns. `column` is value, weight, dx or dy, and `headings` are the words to type.
  columnLabel: "{column, select, value {Value} dx {dx →} dy {dy ↓} other {Weight}}",
  nameTheColumns: "Say which column is which, with a header row that names them: {headings}.",
  headingFitsTwo:
    "{heading} could be {first, select, value {the value} dx {the dx} other {the dy}} or {second, select, dy {the dy} other {the weight}}.",
  twoHeadingsFit:
    "Both {first} and {second} could be {column, select, value {the value} dx {the dx} dy {the dy} other {the weight}}.",
  noHeadingFits:
    "No heading says which column is {column, select, value {the value} dx {the dx} dy {the dy} other {the weight}}.",
  columnAssumed:
    "The column {heading} is taken as {column, select, value {the value} dx {the dx} dy {the dy} other {the weight}}.",
  noHeader:
    "This table has {count, plural, one {# column} other {# columns}} and no header. (With decimal commas, separate entries by semicolons or tabs.)",
  headingsMisaligned: "The headings {headings} do not line up with the columns.",
  headingIsCumulative: "{heading} is a running total. Give each row its own weight instead.",
  headingCountsLeft:
    "{heading} counts to the left, but dx counts to the right. Change its signs and name it dx.",
  headingCountsUp: "{heading} counts up, but dy counts down. Change its signs and name it dy.",

  // A table's rows
  noRows:
    "No numbers were found. Give one row for each entry: {field, select, moves {dx, dy, weight} other {value, weight}}.",
  shortRow:
    "The row {row} has too few entries. Each row needs: {field, select, moves {dx, dy, weight} other {value, weight}}.",
  longRow:
    "The row {row} has {count, plural, one {# entry} other {# entries}}, not {field, select, moves {3 (dx, dy, weight)} other {2 (value, weight)}}. With decimal commas, separate entries by semicolons or tabs.",
  cellMissing: "The row {row} has {column, select, dx {no dx} dy {no dy} other {no value}}.",
  unnamedTotal: "The last row, {row}, could be a total. Name it, or remove it.",
  possibleTotal: "The last row, {row}, weighs as much as all the others. If it is their total, remove it.",

  // Weights
  noWeights: "No weights are given, so each row counts once.",
  weightMissing: "The row {row} has no weight, but others do.",
  noCommonDenominator: "These weights have no small common denominator. Round them.",
  ambiguousWeight: "{text} could mean {whole} or {decimal}. Write whichever of those you mean.",
  pointIsDecimal: "{text} is taken as a decimal. If it means {whole}, write it without the point.",
  weightsScaled: "The weights are scaled to whole numbers.",
  weightsRounded: "The weights are rounded to 15 digits.",
  decimalsAsFractions: "Long decimals are taken as fractions: {decimal} is {fraction}.",

  // Decks and hands
  aceIsOne: "An ace is the card worth 1.",
  faceCardsAreTen: "Jacks, queens and kings are worth 10.",
  ambiguousFaceCard: "With this deck, {card} could be worth 10 or {rank, number}. Write the number.",
  ambiguousAce: "This deck has an 11 but no 1, so {card} could be worth either. Write the number.",
  ambiguousListComma:
    "The comma in {text} could separate two cards or be inside a number. Put a space after it, or write the number without it.",
  backwardRange: "The range {range} runs backwards.",
  leftoverRange:
    "The first line, {line}, starts with a range that may have been in the box before the rows were pasted. Remove the range, or to keep it write the whole deck on one line.",
  leftoverList:
    "{line} could be two cards, or a card and its weight, since other lines use colons. If you pasted a table, remove what was in the box before it.",
  removeLeftover: "Remove {text}",

  // Maps
  noMap: "No map was found. Its rows hold only . for land, ~ for water, # for rock and * for a harbour.",
  titleOrMapRow: "{line} could be a title or a row of the map. Remove it, or draw it with . ~ # and *.",
  indentLeftOut: "Spaces before a row are left out.",
  emptyCell:
    "Row {row, number} from the top has an empty cell. Fill each one with . for land or ~ for water.",
  emptyCellsAreWater: "Empty cells are water",
  emptyCellsAreLand: "Empty cells are land",
  damagedPackedMap:
    "This {width, number} × {height, number} map has been {damage, select, cut {cut short} other {altered}}: its code should have {expected, plural, one {# character} other {# characters}} and end in z, and it has {length, number}. Ask for the link again.",
} as const;

/** What both labs share: the frame, the answer, the simulation, the player and the exports. */
export const lab = {
  // A bound in place of a number. It stands wherever a number may, so a sign such as "< {bound}" suits some languages better.
  lessThan: "less than {bound}",
  moreThan: "more than {bound}",
  over: "over {bound}",

  // The frame around a view
  labName: "{lab, select, cards {Cards lab} other {Island lab}}",
  inputAtFault: "{lab, select, cards {Cards} other {Island}}: one of the inputs needs another look.",
  viewTabs: "View",
  inputs: "Inputs",
  undo: "Undo",
  redo: "Redo",
  codeButton: "Code",
  dataButton: "Data",
  viewHiddenByQuiz: "This view gives the answer away. Make a guess, and it appears.",

  // Work that takes time
  pictureProgress: "Working out the picture",
  pictureAwaited: "Working out the picture…",
  stop: "Stop",
  stopped: "Stopped.",
  startAgain: "Start again",
  tryAgain: "Try again",

  // The answer
  exactAnswer: "Exact answer",
  answerAtAGlance: "Answer: {answer}",
  spokenCount: "The answer is {count}.",
  answerProgress: "Solving",
  answerAwaited: "Working it out…",
  answerStopped: "Stopped before the answer.",
  noAnswer: "No answer.",
  noAnswerUntilCorrected: "No answer until <b>{attribute}</b> is corrected.",
  noAnswerUntilWithinLimit: "No answer until <b>{attribute}</b> is within its limit.",
  noAnswerWhileLocked:
    "No answer: the other inputs do not fit <b>{attribute}</b>, which is locked. Undo the last change.",
  exactly: "exactly <wrap>{fraction}</wrap>",
  longFraction: "Exact fraction ({digits, plural, one {# digit} other {# digits}})",
  fractionProgress: "Working out the fraction",
  workOutFraction: "Work out the exact fraction",
  fractionTooLong: "Too long for a fraction",
  meanInfinite: "infinite",
  meanOutOfReach: "out of reach",

  // The simulation and its chart
  simulation: "Simulation",
  simulationEstimate: "Simulation <figure>{estimate}</figure>",
  interval: "95% interval: {low} to {high}",
  runTo: "Run to {trials, number}",
  simulationProgress: "Simulating",
  clear: "Clear",
  estimateChartTitle: "The simulation closes in",
  estimateLegend: "estimate",
  intervalLegend: "95% interval",
  exactLegend: "exact",

  // Inputs. `label` is the name of the text box beside the slider.
  sliderFor: "{label} slider",
  moreInputs: "More",
  seed: "Seed",
  quizSwitch: "Hide the answer until I guess",
  numberStyle: "Show numbers as",
  decimals: "Decimals",
  fractions: "Fractions",
  notACount: "{attribute} must be a whole number from 0.",

  // Saying which column of a pasted table is which. `option` is an entry of the menu.
  columnChooser: "Which column is which",
  columnMenu: "Column {position, number}, which starts with {firstCell}",
  skipColumn: "Skip",
  columnNotChosen: "Choose “{option}” for one column.",
  useColumns: "Use these columns",

  // The code panel
  codePanel: "Code",
  codeLanguage: "Language",
  languageName: "{language, select, cpp {C++} javascript {JavaScript} other {Python}}",

  // Copying. `copyBlocked` appears on the button, after its name.
  copy: "Copy",
  copyBlocked: "(selected: press Ctrl+C)",

  // The player. A narrow screen leaves out what is marked optional.
  player: "Player",
  play: "Play",
  pause: "Pause",
  stepBack: "Step back",
  stepForward: "Step forward",
  speed: "Speed",
  speedFactor: "{speed, number}×",
  scrubber: "{unit, select, card {Card} entry {Entry} call {Call} a {a =} other {Step}}",
  position:
    "{unit, select, card {<optional>Card </optional>{step} / {last}} entry {<optional>Entry </optional>{step} / {last}} call {<optional>Call </optional>{step} / {last}} a {<optional>a = </optional>{step} / {last}} other {<optional>Step </optional>{step} / {last}}}",
  spokenPosition:
    "{unit, select, card {Card {step, number} of {last, number}} entry {Entry {step, number} of {last, number}} call {Call {step, number} of {last, number}} a {a = {step, number} of {last, number}} other {Step {step, number} of {last, number}}}",

  // Data and export
  exportTitle: "Data and export",
  close: "Close",
  exportAwaited: "Working out the numbers…",
  exportStopped: "This view was stopped before it had any numbers.",
  dataTable: "The figure as a table",
  rowsLeftOut: "{rows, plural, one {The CSV has the # row.} other {The CSV has all # rows.}}",
  fileContents: "{file, select, simulation {Simulation} figure {Figure} other {Table}}",
  download: "{file, select, simulation {Download the simulation} figure {Download SVG} other {Download CSV}}",
  pngContents: "Figure as a picture",
  downloadPng: "Download PNG",
  pngBlocked: "This page blocks PNGs: use the SVG",
  downloadsBlocked: "If nothing downloads, the page around this one blocks it: copy the text instead.",
  answerAsLatex: "Answer as LaTeX",
  latexPathCount: "paths",

  // Columns and cells of a CSV file
  trialsColumn: "trials",
  intervalLowColumn: "95% interval from",
  intervalHighColumn: "to",
  problemColumn: "problem",
  seedColumn: "seed",
  noLimit: "no limit",
  cutShort: "{start} (cut short)",
} as const;

/** The guess box and its verdicts. Advice on a slip is in each lab's own section. */
export const quiz = {
  // The guess box
  yourGuess: "Your guess",
  chancePlaceholder: "1/4, 0.25, 25%",
  countPlaceholder: "whole number",
  check: "Check",
  showMe: "Show me",
  tooManyToCount: "There are too many steps to count, so a guess cannot be checked.",

  // Text that is not a guess. `typed` is the learner's text, in quotation marks.
  chanceMissing: "Type a guess first, such as 1/4, 0.25 or 25%.",
  countMissing: "Type a guess first: a whole number.",
  notAChance: "A chance is between 0 and 1, and {typed} is not.",
  percentSignMissing: "For a percentage, write {percentage}.",
  notACount: "This asks how many, and {typed} is not a count. Type a whole number.",

  // Verdicts. `tryAgain` follows the verdict on a wrong guess.
  right: "Right.",
  tooHigh: "That is too high.",
  tooLow: "That is too low.",
  slightlyHigh: "Close, but a little high.",
  slightlyLow: "Close, but a little low.",
  neitherCountNorRemainder: "That is neither the count nor its remainder modulo {modulus, number}.",
  tryAgain: "Try again.",

  // Hints. `hintHeading` comes before one or two of the others.
  hintHeading: "Hint:",
  chanceHint:
    "Look one move ahead. The chance from here is the average of the chances from wherever that move can lead, weighted by how likely each is.",
  countHint:
    "Look one move ahead. The count from here is the sum of the counts from wherever that move can lead.",
  chanceRange: "It is between {low} and {high}.",
  countRange: "It is between {low, number} and {high, number}.",
  countDigits: "The count has {digits, plural, one {# digit} other {# digits}}.",
} as const;

/** The island lab. */
export const island = {
  // Cells, terrain and moves. Coordinates have no thousands separator, which would read as the comma between them.
  cellName: "({x, number, ::group-off}, {y, number, ::group-off})",
  x: "x",
  y: "y",
  terrainName: "{terrain, select, water {water} rock {rock} harbour {harbour} other {land}}",
  moveName:
    "{way, select, up {{rows, plural, =1 {up} other {# up}}} down {{rows, plural, =1 {down} other {# down}}} left {{columns, plural, =1 {left} other {# left}}} right {{columns, plural, =1 {right} other {# right}}} upLeft {{rows, plural, =1 {up} other {# up}} and {columns, plural, =1 {left} other {# left}}} upRight {{rows, plural, =1 {up} other {# up}} and {columns, plural, =1 {right} other {# right}}} downLeft {{rows, plural, =1 {down} other {# down}} and {columns, plural, =1 {left} other {# left}}} downRight {{rows, plural, =1 {down} other {# down}} and {columns, plural, =1 {right} other {# right}}} other {standing still}}",

  // The question. Here and below, `ask` is "death" or "survival".
  fourSetting:
    "A walker steps at random from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  kingSetting:
    "A walker makes random king moves from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  knightSetting:
    "A walker makes random knight moves from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  customSetting:
    "A walker makes weighted moves from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  chanceQuestion:
    "{ask, select, survival {What is the chance of surviving {steps, plural, one {# step} other {# steps}}?} other {What is the chance of falling in within {steps, plural, one {# step} other {# steps}}?}}",
  endlessQuestion:
    "{ask, select, survival {What is the chance of never falling in?} other {What is the chance of ever falling in?}}",
  countQuestion: "How many paths lead off it within {steps, plural, one {# step} other {# steps}}?",
  eventLabel:
    "{ask, select, survival {surviving {steps, plural, one {# step} other {# steps}}} other {falling in within {steps, plural, one {# step} other {# steps}}}}",
  chanceColumn:
    "{ask, select, survival {chance of surviving {steps, plural, one {# step} other {# steps}}} other {chance of falling in within {steps, plural, one {# step} other {# steps}}}}",

  // Under the answer
  rescued: "Reaches a harbour",
  trapped: "Trapped for ever",
  meanSteps: "Mean steps taken",
  meanInfinite: "infinite",
  meanTooLarge: "beyond counting",
  pathsIntoWater: "paths into the water mod 10⁹ + 7",
  tooManyToCount: "too many steps to count",

  // Advice on a wrong guess
  guessedByCounting:
    "That is what counting paths gives. But a path that ends early is more likely than a long one, so paths cannot be counted alike.",
  guessedDeath: "That is the chance of falling in. The question asks for survival.",
  guessedSurvival: "That is the chance of survival. The question asks for the chance of falling in.",
  guessedLastStep:
    "That is the chance of falling in exactly at step {step, number}. “Within” counts the earlier steps too.",

  // Inputs
  size: "Size",
  sides: "Sides",
  width: "width",
  height: "height",
  start: "Start",
  steps: "Steps",
  noStepLimit: "No step limit",
  map: "Map",
  mapHint: "Use . for land, ~ water, # rock and * harbour.",
  mapReading:
    "Read as {columns, plural, one {# column} other {# columns}} and {rows, plural, one {# row} other {# rows}}: {list}.",
  moves: "Moves",
  fourMoves: "Four ways",
  kingMoves: "King",
  knightMoves: "Knight",
  customMoves: "Custom weights",
  movesAsText: "Moves as text",
  movesHint: "One move a row: dx (right), dy (down), weight.",
  movesReading: "Read as {moves, plural, one {# move} other {# moves}}: {list}.",
  moveWeights: "Weights of the moves",
  moveWeight:
    "{way, select, up {Weight of up} down {Weight of down} left {Weight of left} right {Weight of right} upLeft {Weight of up and left} upRight {Weight of up and right} downLeft {Weight of down and left} downRight {Weight of down and right} other {Weight of standing still}}",
  askAbout: "Ask about",
  askDeath: "Falling in",
  askSurvival: "Survival",
  askLeetCode576: "LeetCode 576: paths out",
  askLeetCode688: "LeetCode 688: knight stays",

  // Chances. `bound` is a percentage such as "more than 99.99%".
  tinyChance: "under 10⁻³⁰⁰",
  exactWithBound: "{exact}, {bound}",

  // Walk view. `endStep` is 0 until it is known.
  walkers: "Walkers",
  oneWalker: "1 walker",
  noSteps: "With no steps to take, the walker stays safely on the start.",
  walkStart:
    "{walkers, plural, one {The walker starts} other {# walkers start}} on {cell}: {action, select, paint {drag over the island to paint it} moveStart {press Play, or pick another cell to start from} other {press Play}}.",
  crowdProgress:
    "{ask, select, survival {After {steps, plural, one {# step} other {# steps}}, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} {hits, plural, one {has} other {have}} survived; the exact chance is {chance}.} other {After {steps, plural, one {# step} other {# steps}}, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} {hits, plural, one {has} other {have}} fallen in; the exact chance is {chance}.}}",
  walkerProgress:
    "After {steps, plural, one {# step} other {# steps}}: {fate, select, water {this walker fell in{endStep, plural, =0 {} other { at step #}}} harbour {this walker reached a harbour{endStep, plural, =0 {} other { at step #}}} other {this walker is on {cell}}}.",
  walkerAndChance:
    "{fate, select, water {This walker fell in{endStep, plural, =0 {} other { at step #}}} harbour {This walker reached a harbour{endStep, plural, =0 {} other { at step #}}} other {This walker is on {cell}}}; of all walks, {ask, select, survival {{chance} survive {steps, plural, one {# step} other {# steps}}} other {{chance} fall in within {steps, plural, one {# step} other {# steps}}}}.",
  hereColumn: "chance of being here after {steps, plural, one {# step} other {# steps}}",
  blockColumn:
    "chance of being in the {side, number} by {side, number} square from here after {steps, plural, one {# step} other {# steps}}",
  shownCells: "Showing the {width, number} × {height, number} cells around the start.",
  blockSize: "Each square is {side, number} × {side, number} cells.",
  playerCovers: "The player covers the first {steps, plural, one {# step} other {# steps}}.",
  heatLegend: "Chance of being here",
  heatScale: "The middle of the scale is a quarter of its top",
  heatNearZero: "<.1%",
  heatNearOne: ">99.9%",
  totalLegend: "{ask, select, survival {Survived} other {In the sea}}",

  // Pointing at the island and painting it
  mapRole: "map",
  mapKeys: "The island. Arrow keys choose a cell, and Enter moves the start there.",
  mapKeysWithFixedStart: "The island. Arrow keys choose a cell.",
  mapKeysWithBrush:
    "The island. Arrow keys choose a cell, and Enter paints {terrain, select, water {water} rock {rock} harbour {harbour} other {land}}, as does Shift with an arrow.",
  cursorOn: "{cell}: {terrain, select, water {water} rock {rock} harbour {harbour} other {land}}.",
  paint: "Paint",
  brush: "Brush",
  brushName: "{terrain, select, water {Water} rock {Rock} harbour {Harbour} other {Land}}",

  // Table view: controls and headings
  direction: "Direction",
  forward: "Forward",
  backward: "Backward",
  forwardHint: "Where is the walker now? Choose any cell.",
  backwardHint:
    "{ask, select, survival {How safe is each start? Choose any cell.} other {How risky is each start? Choose any cell.}}",
  forwardLayer: "After {steps, plural, one {# step} other {# steps}}",
  backwardLayer:
    "{ask, select, survival {Survival with {steps, plural, one {# step} other {# steps}} left} other {Risk with {steps, plural, one {# step} other {# steps}} left}}",
  cellQuestion: "What goes in {cell}?",
  terrainColumn: "terrain",
  fractionColumn: "fraction",
  fromHereColumn:
    "{ask, select, survival {chance of surviving {steps, plural, one {# step} other {# steps}} from here} other {chance of falling in within {steps, plural, one {# step} other {# steps}} from here}}",

  // Table view: the caption of a layer
  forwardStart: "Before any step the walker is certainly on the start, so that cell is 1.",
  backwardStart:
    "{ask, select, survival {With no steps left, the chance of surviving is 1 on land and 0 in water.} other {With no steps left, land is safe (0) and water is death (1).}}",
  forwardRule: "Each cell gathers its share of what the cells that lead to it held a step ago.",
  backwardRule:
    "{ask, select, survival {Each cell averages the chances of surviving from where its moves land, with one step fewer left.} other {Each cell averages the risks of where its moves land, with one step fewer left.}}",
  forwardTotal:
    "{ask, select, survival {The sea held {held} and takes in {added}, making {sea}. The rest is the chance of surviving {steps, plural, one {# step} other {# steps}}, {forward}, and the backward table agrees: its start reads {backward}.} other {The sea held {held} and takes in {added}. The total is the chance of falling in within {steps, plural, one {# step} other {# steps}}, {forward}, and the backward table agrees: its start reads {backward}.}}",
  backwardTotal:
    "{ask, select, survival {The chance of surviving {steps, plural, one {# step} other {# steps}} is what our start reads, {backward}, and the forward table agrees: its total out of the sea is {forward}.} other {The chance of falling in within {steps, plural, one {# step} other {# steps}} is what our start reads, {backward}, and the forward table agrees: its total in the sea is {forward}.}}",

  // Table view: how the chosen cell is worked out. `equation` is, for example, "1/4 × (1/8 + 1/8) = 1/16".
  rockCell: "The rock at {cell} holds nothing: a move onto rock is spent standing still.",
  unreachedCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} is 0: no move leads there.",
  initialCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} starts at {value}.",
  constantCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} is always {value}.",
  cellSources: "Cell {cell} comes from the outlined cells, which held {list}.",
  cellEquation: "Cell {cell} is {equation}.",
  absorbingCellSources:
    "{terrain, select, harbour {The harbour at {cell}} other {The water at {cell}}} keeps its {kept} and takes in more from the outlined cells, which held {list}.",
  absorbingCellEquation:
    "{terrain, select, harbour {The harbour at {cell}} other {The water at {cell}}} keeps its {kept} and takes in more: {equation}.",

  // Table view: what is left out
  layersHidden: "The later layers appear once you have guessed the answer.",
  tableCropped: "Too large to draw whole: choose another cell to move along.",
  seaCropped: "Part of the sea’s total is in cells that are not drawn.",
  layersCut:
    "{layers, plural, one {Only its first layer is} other {Only its first # layers are}} quick enough to show.",

  // Paths view: sentences. A count can be huge, so it comes twice: as a number to choose the plural, and as text such as "1.2 × 10³⁰".
  pathCounts:
    "After {steps, plural, one {# step} other {# steps}}, {fallen, plural, one {{fallenText} path has} other {{fallenText} paths have}} fallen in{rescued, plural, =0 {} one {, {rescuedText} has reached a harbour} other {, {rescuedText} have reached a harbour}} and {onLand, plural, one {{onLandText} is} other {{onLandText} are}} still on land.",
  ratioAgrees:
    "{ask, select, survival {So far {part} of {all} happens to be the chance of surviving {steps, plural, one {# step} other {# steps}}, {chance}.} other {So far {part} of {all} happens to be the chance of falling in within {steps, plural, one {# step} other {# steps}}, {chance}.}}",
  ratioDiffers:
    "{ask, select, survival {But {part} of {all} is not the chance of surviving {steps, plural, one {# step} other {# steps}}, {chance}, because the paths are not equally likely.} other {But {part} of {all} is not the chance of falling in within {steps, plural, one {# step} other {# steps}}, {chance}, because the paths are not equally likely.}}",
  chosenPath:
    "The path “{moves}” {ending, select, water {falls in} harbour {reaches a harbour} other {is still on land}} at step {step, number}: {share} of the count, {agrees, select, yes {and} other {but}} a chance of {chance}.",
  chosenPaths:
    "{paths, plural, one {{pathsText} path {ending, select, water {falls in} harbour {reaches a harbour} other {is still on land}}} other {{pathsText} paths {ending, select, water {fall in} harbour {reach a harbour} other {are still on land}}}} at step {step, number}: {share} of the count, {agrees, select, yes {and} other {but}} a chance of {chance}.",
  pathsCut: "{steps, plural, one {Only the first step is} other {Only the first # steps are}} counted.",
  groupedPathsHint: "Too many paths to draw singly: each blue band is all that fall in at one step.",
  pathsHint: "Blue paths fall in. Choose one to compare its two widths.",
  showClassic: "Show the classic 3 × 3",
  diagramRole: "diagram",
  pathsDescription:
    "{ask, select, survival {Counting paths gives {counted}; the true chance of surviving {steps, plural, one {# step} other {# steps}} is {chance}. Arrow keys choose a path.} other {Counting paths gives {counted}; the true chance of falling in within {steps, plural, one {# step} other {# steps}} is {chance}. Arrow keys choose a path.}}",

  // Paths view: labels in the picture
  countedTitle: "Wrong: every path counted alike",
  countedShortTitle: "Counted (wrong)",
  weighedTitle: "Right: each path as wide as its chance",
  weighedShortTitle: "Weighed (right)",
  partOfAll: "{part} of {all}",
  moveFallsIn: "{arrow} falls in",
  stepLabel: "step {step, number}",
  routeLabel: "the chosen path",
  startLabel: "the start",
  countedMark: "counted",
  trueMark: "true",
  simulationOutOfReach: "Lower the steps to let the simulation decide.",
  simulationWaits: "At the last step, the simulation joins in.",
  simulationInterval: "{trials, plural, one {# simulated walk} other {# simulated walks}}: 95% interval",

  // Paths view: CSV
  movesColumn: "moves",
  stepsColumn: "steps",
  endingColumn: "ends on",
  pathsColumn: "paths",
  countedShareColumn: "share by counting",
  trueChance: "true chance",
  yes: "yes",
  no: "no",

  // Curve view
  curvePoint:
    "{ask, select, survival {For {steps, plural, one {# step} other {# steps}} the chance of surviving is {chance}.} other {Within {steps, plural, one {# step} other {# steps}} the chance of falling in is {chance}.}}",
  curvePointWithRatio:
    "{ask, select, survival {For {steps, plural, one {# step} other {# steps}} the chance of surviving is {chance}, while counting paths would say {ratio}.} other {Within {steps, plural, one {# step} other {# steps}} the chance of falling in is {chance}, while counting paths would say {ratio}.}}",
  curveTitle: "{ask, select, survival {Chance of surviving} other {Chance of falling in}}",
  stepsAxis: "steps allowed",
  ratioSeries: "path ratio (wrong)",
  curveCovers: "The curve covers the first {steps, plural, one {# step} other {# steps}}.",
  ratioCovers: "Paths are counted for {steps, plural, one {# step} other {# steps}} only.",
  noRatio: "There are too many paths to count.",
  curveChanceColumn: "{ask, select, survival {chance of surviving} other {chance of falling in}}",
  curveRatioColumn:
    "{ask, select, survival {path ratio for surviving (wrong)} other {path ratio for falling in (wrong)}}",

  // Code listings
  pathRatioListing: "Path ratio, with four moves on an n × n square, for the chance of falling in (wrong).",
  forwardListing: "Forward, with four moves on an n × n square, for the chance of falling in.",
  backwardListing: "Backward, with four moves on an n × n square, for the chance of falling in.",
  listingCost: "Time O(steps × n²), memory O(n²).",

  // The answer and the simulation, for each question: see QuestionWords
  answerHeadline:
    "{ask, select, survival {The walker survives with chance <figure>{chance}</figure>} other {The walker falls in with chance <figure>{chance}</figure>}}",
  spokenAnswer:
    "{ask, select, survival {The walker survives with chance {chance}.} other {The walker falls in with chance {chance}.}}",
  latexEventName: "{ask, select, survival {survival} other {death}}",
  sampleTally:
    "{ask, select, survival {{hits, number} of {trials, plural, one {# walk} other {# walks}} survived} other {{hits, number} of {trials, plural, one {# walk} other {# walks}} fell in}}",
  spokenSampleTally:
    "{ask, select, survival {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} survived, which is {estimate}.} other {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} fell in, which is {estimate}.}}",
  noTrialsYet: "No walks yet",
  trialsAxis: "walks simulated",
  estimateColumn:
    "{ask, select, survival {estimated chance of surviving} other {estimated chance of falling in}}",
  curveFigureDescription:
    "{ask, select, survival {Two charts: the chance of surviving against steps allowed; and the simulation's estimate against trials. The Data button lists their values.} other {Two charts: the chance of falling in against steps allowed; and the simulation's estimate against trials. The Data button lists their values.}}",

  // The views' tabs
  walkTab: "Walk",
  tableTab: "Table",
  pathsTab: "Paths",
  curveTab: "Curve",
} as const;

/** The cards lab. */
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

/** What both index.html and embed.html say: their titles, and what is wrong with a link. */
export const link = {
  labHeading: "{lab, select, cards {Cards lab} other {Island lab}}",
  windowTitle: "{heading} · Brink",
  unknownLabOrLesson:
    "This link asks for {parameter, select, lesson {the lesson} other {the lab}} {name}, but there are only “island” and “cards”.",
  problemOmitted:
    "This problem was too large for a link, so the link does not hold it. Ask its author for the saved file.",
  cutShort: "This link seems to have been cut short, so some of its settings may be missing.",
  tooLong: "This link is too long to be one of Brink's: over {limit, number} characters.",
} as const;

/** The site around the labs. The lessons themselves are documents of their own, in web/site/lessons. */
export const site = {
  // Header and footer
  brand: "Brink",
  description:
    "Learn probability by dynamic programming: a walker who may fall off an island, and a player drawing cards toward a winning range.",
  needsJavaScript: "Brink needs JavaScript.",
  navigation: "Labs and lessons",
  island: "Island",
  cards: "Cards",
  examples: "Examples",
  lessons: "Lessons",
  present: "Present",
  stopPresenting: "Stop presenting",
  share: "Share",
  tagline: "Brink teaches probability by dynamic programming.",
  theme: "Theme",
  currentTheme: "{theme, select, light {Theme: light} dark {Theme: dark} other {Theme: automatic}}",
  openFile: "Open a saved problem",
  downloadOffline: "Download for offline use",
  closeDialog: "Close",

  // The note above a lab
  figureOnlyNote: "This link shows only the figure.",
  lockedNote: "This link locks some of the inputs.",
  openFullLab: "Open the full lab",
  exampleHeading: "{title}.",

  // Examples
  examplesTitle: "Worked examples",
  openAsQuiz: "Open with the answer hidden, so that I can guess",
  classicIslandTitle: "The classic island",
  classicIslandAbout: "Five cells across and ten steps: already enough for counting paths to go badly wrong.",
  leetcode576Title: "LeetCode 576: Out of Boundary Paths",
  leetcode576About:
    "It asks for a count of paths, not a chance: the number is huge, so it wants the remainder modulo 10⁹ + 7, and it gives the row before the column.",
  leetcode688Title: "LeetCode 688: Knight Probability in Chessboard",
  leetcode688About:
    "The same table with eight moves in place of four, and it asks for survival rather than for falling off.",
  gamblersRuinTitle: "Gambler's ruin",
  gamblersRuinAbout:
    "Ten chips, a dream of twenty, and roulette's 18 chances in 38: a slight edge on each bet becomes a large one in the end.",
  windyIslandTitle: "A windy island",
  windyIslandAbout:
    "The wind blows towards the harbour, but a lake lies in the way: try other starts, and see which side of it is safer.",
  classicCardsTitle: "The classic card game",
  classicCardsAbout:
    "Plain recursion makes hundreds of thousands of calls here, and a table needs just one entry for each sum.",
  leetcode837Title: "LeetCode 837: New 21 Game",
  leetcode837About: "It wins on a sum of n or less, so b is its n + 1: an easy off-by-one to miss.",
  diePast12Title: "A die rolled past 12",
  diePast12About:
    "Which total is likeliest when you first pass 12? It is 13, which can be reached from six sums, while 18 can be reached from only one.",
  pigTitle: "Pig: hold at 20",
  pigAbout:
    "Rolling a 1 wipes out the turn, so it is entered as a card worth 100; most turns that aim for 20 never get there.",
  dealerTitle: "The blackjack dealer",
  dealerAbout:
    "The dealer must draw to 17 and busts at 22: put a 6 in the hand, under More, to see why players love that card.",

  // Lessons
  islandLessonTitle: "Falling off an island",
  islandLessonAbout:
    "Why counting paths gives the wrong answer, and two tables that give the right one. About ten minutes.",
  cardsLessonTitle: "Drawing to seventeen",
  cardsLessonAbout: "From a recursion that explodes to a table with a sliding window. About ten minutes.",
  yourAnswer: "Your answer",
  exactSolution: "The answer is {answer}.",
  roundedSolution: "The answer is about {answer}.",

  // Share
  shareFigureOnly: "Only the figure",
  shareAutoplay: "Start playing",
  shareQuiz: "Hide the answer until a guess",
  lock: "Lock",
  lockGroup: "Lock these inputs",
  lockableInput:
    "{input, select, size {size} start {start} steps {steps} moves {moves} deck {deck} hand {hand} ace {ace} other {{input}}}",
  shareTheme: "{theme, select, light {Light} dark {Dark} other {Reader's own}}",
  askForHost:
    "This copy of Brink is on your own computer. For others to open it, give the address where you host it:",
  hostPlaceholder: "https://example.org/brink/",
  tooLongToShare:
    "This problem would make a link of {length, number} characters, and mail and chat carry only about {limit, number}. Send the file, or use the script tag.",
  shareLink: "Link",
  shareIframe: "Iframe",
  shareScriptTag: "Script tag",
  shareFile: "File, to open from the foot of this site",
  saveFile: "Save file",
  preview: "Preview",
  iframeTitle: "{lab, select, cards {Brink: cards lab} other {Brink: island lab}}",

  // A saved file that cannot be opened
  fileTooLarge: "This file is too large to be a saved Brink problem: over {megabytes, number} MB.",
  fileTooNew: "This file was saved by a newer Brink than this one.",
  fileDamaged:
    "This is not a saved Brink problem, or it is damaged. {cause} Saved problems come from Share and end in .brink.json.",
  // Each of these is a whole sentence, given to fileDamaged as its `cause`.
  fileEmpty: "It is empty.",
  fileStartsWrongly: "It starts with {start}, and not with “'{'”.",
  fileCutShort: "It is cut short, before its last “'}'”.",
  fileNotJson: "It is not valid JSON ({detail}).",
  fileHasNoFields: "It holds no “brink”, “lab” and “settings”.",
  fileHasNoVersion: "It has no “brink” version number.",
  fileWrongVersion: "Its “brink” version is {version}, not {expected, number}.",
  fileHasNoLab: "It has no “lab”.",
  fileUnknownLab: "Its “lab” is {lab}, not island or cards.",
  fileHasNoSettings: "It has no “settings”.",
  fileWrongSettings: "Its “settings” are not names with values, such as {example}.",
} as const;
