// Everything that Brink says, in English. Each message is whole, in ICU MessageFormat: see "A message" in
// docs/architecture.md. The sections are apart so that each script carries only those that it uses.

/** Why the core refused a problem. The keys are the ids in cpp/, and `subject` says which number was at fault. */
export const refusals = {
  wholeMissing:
    "{subject, select, students {The number of students} cardValue {A card's value} cardWeight {A card's weight} handCard {A card in the hand} moveDx {A move's dx} moveDy {A move's dy} moveWeight {A move's weight} other {{subject}}} is missing: give a whole number from {least, number} to {most, number}.",
  wholeWithin:
    "{subject, select, students {The number of students} cardValue {A card's value} cardWeight {A card's weight} handCard {A card in the hand} moveDx {A move's dx} moveDy {A move's dy} moveWeight {A move's weight} finiteSteps {steps, if not Infinity,} other {{subject}}} must be a whole number from {least, number} to {most, number}.",
  pastLimit:
    "{subject, select, students {The number of students} cardValue {A card's value} cardWeight {A card's weight} handCard {A card in the hand} moveWeight {A move's weight} finiteSteps {steps, if not Infinity,} other {{subject}}} can be at most {limit, number}.",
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
  startOffLand: "The walker must start on land or in a harbour, and ({x, number}, {y, number}) is neither.",
  halfWrapped:
    "{axis, select, x {Wrapping joins the left side to the right one} other {Wrapping joins the top to the bottom}}, so both must wrap.",
  openNeedsLimit: "Open land has no end, so the walk needs one. Set a step limit.",
  openTooFar:
    "The walker may go at most {limit, number} cells into open land. With these moves, up to {fitting, plural, one {# step} other {# steps}} would fit.",
  questionNeedsLimit: "This asks about one particular step. Set a step limit.",
  infiniteMean: "Some walks never end, so their mean length cannot be simulated.",
  manyDurations: "A list of durations can have at most {limit, number} steps.",
  weightedFractions:
    "These fractions are limited to {mostCells, number} cells, and to {mostWork, number} for cells × moves × steps² × the bits of the weights. Here, up to {fitting, plural, one {# step} other {# steps}} would fit.",
  endingsWork:
    "With no step limit, cells × band × (band + endings) can be at most {mostWork, number}, and band × (band + endings) at most {widestBand, number}². Here there are {cells, number} cells and {endings, number} endings, and the band is {band, number}. Set a step limit, or use a smaller island.",
  wideEnds: "This view draws each cell of the shore, and has room for {limit, number} across.",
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
  islandClosedForm: "The closed form needs an all-land rectangle with water all round, and four equal moves.",

  twoDecks: "Give only one of n and deck.",
  deckNeverAdvances: "The deck needs a card whose value and weight are both above 0.",
  softSum: "With soft aces, a can be at most {limit, number}.",
  trueOrFalse: "replace must be true or false.",
  realDeckValues: "If cards are not put back, n can be at most {limit, number}.",
  realDeckCards:
    "If cards are not put back, the weights count them, and there can be at most {limit, number}.",
  handNotInDeck: "The hand is taken out of the deck, which has too few cards worth {value, number} for it.",
  drawByDrawWork:
    "{deck, select, real {With cards not put back} other {Going draw by draw}}, {numbers, select, fractions {fractions take} other {this takes}} too much work. With these cards, a up to {fitting, number} would fit.",
  endlessZeros:
    "Cards worth 0 that are put back can be drawn any number of times, so the list would have no end.",
  subsetsNeedPlainAces: 'If cards are not put back, the table method needs plain aces. Use "memo".',
  squaringNeedsReplacement: "Squaring needs cards that are put back.",
  realDeckRecursion:
    'Recursion is limited to {mostCalls, number} calls, {mostDepth, number} deep. Lower a, or use the "auto" method.',
  windowCannotCount: "The window trick knows only the sum, and not how many cards were drawn.",
  longHistory: "Too many different hands come up here to draw them as a table.",
  cardFractions:
    "With these cards, fractions are limited to {limit, number} sums: a up to {fitting, number} would fit.",
  recursionWork:
    "Recursion is limited to {mostCalls, number} calls, {mostDepth, number} deep. With this method and these cards, a up to {fitting, number} would fit. The table method goes much further.",
  windowNeedsRun: "The window trick needs cards 1..n with equal chances that are put back, and plain aces.",
  cardTableWork:
    'The table method is limited to {limit, number} additions. With these cards, a up to {fitting, number} would fit. The "auto" method takes any a.',
  cardClosedForm:
    "The closed form needs cards 1..n that are put back, plain aces, and a at least 16n + 64 past the hand.",
  cardSquaring: "Squaring is limited to cards worth up to {limit, number}.",
  wideTable:
    "Each entry of this table is made from the next {top, number}, and there is room to draw {limit, number}.",

  fewVariants:
    "{kind, select, path_count {Counting paths} next_layer {The next layer of a table} mean {A mean} real_deck {A real deck} which_mistake {Finding the mistake} cards_chance {A chance with cards} other {A chance on an island}} has only {variants, number} different questions at the {level, select, easy {easy} hard {hard} other {medium}} level, too few for every student to get their own. Choose another level, or make a second worksheet.",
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
  notACell: "{text} is not a cell. Write its column and then its row, like 2, 3.",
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
  weightIsNoCount:
    "{weight} is not a number of cards. A deck whose cards are not put back needs a count of each value.",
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
  dieWithoutSides: "A die needs at least one side.",
  tooManyDice:
    "{text} is too many dice: a throw can be worth at most {highest, number}, and be made in at most {ways, number} ways.",

  // Maps
  noMap: "No map was found. Its rows hold only . for land, ~ for water, # for rock and * for a harbour.",
  titleOrMapRow: "{line} could be a title or a row of the map. Remove it, or draw it with . ~ # and *.",
  indentLeftOut: "Spaces before a row are left out.",
  unknownSymbols:
    "This map uses {count, plural, one {the symbol} other {the symbols}} {list}, first at character {column, number} of row {row, number}. Choose what {count, plural, one {it stands} other {each stands}} for below the Map box, or say so in a first line such as “key: S=start F=land H=water G=harbour X=rock”.",
  severalStarts: "The start is marked in {count, number} cells, and there can be only one.",
  notASide: "{text} is not a side and its edge. Write them like left:wall, top:open.",
  sideTwice: "The side “{side}” is given twice.",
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
  answerWithheld: "The answer comes at the last step of this story.",
  answerAtAGlance: "Answer: {answer}",
  spokenCount: "The answer is {count}.",
  answerProgress: "Solving",
  answerAwaited: "Working it out…",
  answerStopped: "Stopped before the answer.",
  noAnswer: "No answer.",
  inputName:
    "{attribute, select, size {size} width {width} height {height} steps {steps} map {map} moves {moves} edge {edge} target {target} deck {deck} hand {hand} aceHigh {high ace} seed {seed} trials {trials} other {{attribute}}}",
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

  // A pinned problem, kept to compare with the next one
  pin: "Pin",
  pinHint: "Keep this problem, to compare it with the next",
  unpin: "Unpin",
  pinnedAtAGlance: "Pinned: {answer}",
  pinnedLegend: "pinned",
  currentLegend: "now",
  pinnedWouldGive: "The pinned problem gives {answer}.",

  // Curve view. `name`, `title` and `axis` are the names of a chart and its axes.
  against: "Against",
  inputValue: "{input}: {value}",
  onLogScale: "{name} (log scale)",
  limitLegend: "limit",
  countingWouldSay: "Counting paths would say {ratio}.",
  curveDescription: "A chart. Upwards: {title}. Across: {axis}. The Data button lists its values.",

  // The simulation and its chart
  simulation: "Simulation",
  simulationEstimate: "Simulation <figure>{estimate}</figure>",
  interval: "95% interval: {low} to {high}",
  runTo: "Run to {trials, number}",
  simulationProgress: "Simulating",
  clear: "Clear",
  simulationTab: "Simulate",
  newSample: "New sample",
  sampleSize: "Sample size",
  repeat: "Repeat {times, number} times",
  noSample: "The sample is empty. Type a size, or press New sample.",
  intervalVerdict: "Its 95% interval {covers, select, yes {holds} other {misses}} the exact value, {exact}.",
  repeatsCaption:
    "{samples, plural, one {# sample} other {# samples}} of {trials, plural, one {# trial} other {# trials}}: {misses, plural, =0 {no interval misses} one {# interval misses} other {# intervals miss}} the exact value, {exact}. In the long run, about 5 in 100 do.",
  missCount:
    "{misses, number} of {samples, plural, one {# interval} other {# intervals}} {misses, plural, one {misses} other {miss}} (×)",
  convergenceDescription:
    "A chart of the estimate and its interval as the trials grow. The Data button lists its values.",
  intervalsDescription:
    "The 95% intervals of many samples, one under another, with those that miss the exact value marked. The Data button lists them.",
  intervalLegend: "95% interval",
  exactLegend: "exact",

  // Inputs. `label` is the name of the text box beside the slider.
  sliderFor: "{label} slider",
  labelWithName: "{label} ({name})",
  moreInputs: "More",
  seed: "Seed",
  quizSwitch: "Hide the answer until I guess",
  fractions: "Fractions",
  notACount: "{attribute} must be a whole number from 0.",
  openFile: "Open file",
  openFileFor:
    "{field, select, deck {Open file with a deck} moves {Open file with moves} other {Open file with a map}}",

  // Saying which column of a pasted table is which. `option` is an entry of the menu.
  columnChooser: "Which column is which",
  columnMenu: "Column {position, number}, which starts with {firstCell}",
  skipColumn: "Skip",
  columnNotChosen: "Choose “{option}” for one column.",
  useColumns: "Use these columns",

  // The code panel
  codePanel: "Code",
  codeLanguage: "Language",
  languageName: "{language, select, cpp {C++} java {Java} javascript {JavaScript} other {Python}}",

  // Copying. `copyBlocked` appears on the button, after its name.
  copy: "Copy",
  copyBlocked: "(selected: press Ctrl+C)",

  // The player. A narrow screen leaves out what is marked optional.
  player: "Player",
  play: "{unit, select, card {Deal} other {Play}}",
  pause: "Pause",
  stepBack: "Step back",
  stepForward: "Step forward",
  speed: "Speed",
  speedFactor: "{speed, number}×",
  scrubber:
    "{unit, select, entry {Entry} call {Call} trial {Trials} sample {Sample} value {Value} other {Step}}",
  position:
    "{unit, select, entry {<optional>Entry </optional>{step} / {last}} call {<optional>Call </optional>{step} / {last}} trial {<optional>Trial </optional>{step} / {last}} sample {<optional>Sample </optional>{step} / {last}} other {<optional>Step </optional>{step} / {last}}}",
  spokenPosition:
    "{unit, select, entry {Entry {step, number} of {last, number}} call {Call {step, number} of {last, number}} trial {Trial {step, number} of {last, number}} sample {Sample {step, number} of {last, number}} other {Step {step, number} of {last, number}}}",

  // Data and export
  exportTitle: "Data and export",
  close: "Close",
  exportAwaited: "Working out the numbers…",
  exportStopped: "This view was stopped before it had any numbers.",
  dataTable: "The figure as a table",
  rowsLeftOut: "{rows, plural, one {The CSV has the # row.} other {The CSV has all # rows.}}",
  fileContents: "{file, select, figure {Figure} other {Table}}",
  download: "{file, select, figure {Download SVG} other {Download CSV}}",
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
  coversColumn: "holds the exact value",
  seriesColumn: "line",
  yes: "yes",
  no: "no",
  problemColumn: "problem",
  seedColumn: "seed",
  noLimit: "no limit",
  cutShort: "{start} (cut short)",
} as const;

/** The guess box and its verdicts. Advice on a slip is in each lab's own section. */
export const quiz = {
  // The guess box
  yourGuess: "Your guess",
  invitation: "What do you think? Make a guess.",
  chancePlaceholder: "1/4, 0.25, 25%",
  countPlaceholder: "whole number",
  meanPlaceholder: "4.25, 17/4",
  check: "Check",
  showMe: "Show me",
  tooManyToCount: "There are too many steps to count, so a guess cannot be checked.",

  // Text that is not a guess. `typed` is the learner's text, in quotation marks.
  chanceMissing: "Type a guess first, such as 1/4, 0.25 or 25%.",
  countMissing: "Type a guess first: a whole number.",
  meanMissing: "Type a guess first, such as 4.25 or 17/4.",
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
  meanHint:
    "Look one move ahead. The mean from here is 1 for that move, plus the weighted average of the means from wherever it can lead.",
  endlessHint: "Can the walk go on for ever?",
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

  // The question. Here and below, `ask` is "death", "survival", "rescue", "at" (the cell `target`), "exactly" or "mean".
  fourSetting:
    "A walker steps at random from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  rowFirstSetting:
    "A walker {moves, select, knight {makes random knight moves} other {steps at random}} from row {row, number}, column {column, number} of this {rows, number} × {columns, number} island.",
  kingSetting:
    "A walker makes random king moves from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  knightSetting:
    "A walker makes random knight moves from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  customSetting:
    "A walker makes weighted moves from {cell} on this {width, number}\u00a0×\u00a0{height, number} island.",
  allEdges:
    "{edge, select, wall {A wall runs all round it.} wrap {Stepping off one side brings the walker in at the opposite one.} other {Open land stretches away on every side.}}",
  oneEdge:
    "{edge, select, wall {{side, select, left {A wall runs down its left side.} right {A wall runs down its right side.} top {A wall runs along its top.} other {A wall runs along its bottom.}}} wrap {{side, select, left {Its left side is joined to its right.} other {Its top is joined to its bottom.}}} other {{side, select, left {Open land stretches away to the left.} right {Open land stretches away to the right.} top {Open land stretches away above it.} other {Open land stretches away below it.}}}}",
  blockedRule:
    "{rule, select, redraw {A blocked move is drawn again.} other {A blocked move is spent standing still.}}",
  harbourStart: "Its start is a harbour, where the walk ends if it comes back.",
  chanceQuestion:
    "{ask, select, rescue {{start, select, harbour {What is the chance of being back in a harbour within {steps, plural, one {# step} other {# steps}}?} other {What is the chance of reaching a harbour within {steps, plural, one {# step} other {# steps}}?}}} at {What is the chance of being on {target} after {steps, plural, one {# step} other {# steps}}?} exactly {What is the chance of falling in at exactly step {steps, number}?} mean {How many steps does it take on average, if it stops after {steps, number}?} survival {What is the chance of surviving {steps, plural, one {# step} other {# steps}}?} other {What is the chance of falling in within {steps, plural, one {# step} other {# steps}}?}}",
  endlessQuestion:
    "{ask, select, rescue {{start, select, harbour {What is the chance of ever being back in a harbour?} other {What is the chance of ever reaching a harbour?}}} at {What is the chance that the walk ends on {target}?} mean {How many steps does it take on average?} survival {What is the chance of never falling in?} other {What is the chance of ever falling in?}}",
  countQuestion: "How many paths lead off it within {steps, plural, one {# step} other {# steps}}?",
  eventLabel:
    "{ask, select, rescue {reaching a harbour within {steps, plural, one {# step} other {# steps}}} at {being on {target} after {steps, plural, one {# step} other {# steps}}} exactly {falling in at exactly step {steps, number}} mean {mean steps taken, out of {steps, number}} survival {surviving {steps, plural, one {# step} other {# steps}}} other {falling in within {steps, plural, one {# step} other {# steps}}}}",
  chanceColumn:
    "{ask, select, rescue {chance of reaching a harbour within {steps, plural, one {# step} other {# steps}}} at {chance of being on {target} after {steps, plural, one {# step} other {# steps}}} exactly {chance of falling in at exactly step {steps, number}} mean {mean steps taken, out of {steps, number}} survival {chance of surviving {steps, plural, one {# step} other {# steps}}} other {chance of falling in within {steps, plural, one {# step} other {# steps}}}}",

  // Under the answer
  rescued: "Reaches a harbour",
  fallsIn: "Falls in",
  trapped: "Trapped for ever",
  meanSteps: "Mean steps taken",
  meanInfinite: "infinite",
  meanTooLarge: "beyond counting",
  pathsIntoWater: "paths into the water mod 10⁹ + 7",
  tooManyToCount: "too many steps to count",

  // Advice on a wrong guess
  guessedByCounting:
    "That is what counting paths gives. But a path that ends early is more likely than a long one, so paths cannot be counted alike.",
  guessedOpposite:
    "{ask, select, survival {That is the chance of falling in. The question asks for survival.} death {That is the chance of survival. The question asks for the chance of falling in.} other {That is the chance of the opposite of what is asked.}}",
  guessedWithin:
    "That is the chance of falling in at any step up to {step, number}. “Exactly” leaves out the earlier ones.",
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
  mapHint: "Use . for land, ~ water, # rock and * harbour. Or paste or drop a map in other symbols.",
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
  edges: "Edges",
  edgeName:
    "{edge, select, water {Water} wall {Wall} wrap {Wrap around} open {Open land} other {Each side by itself}}",
  sideName: "{side, select, left {Left} right {Right} top {Top} other {Bottom}}",
  blocked: "If blocked",
  blockedName: "{rule, select, redraw {Draw again} other {Stand still}}",
  wind: "Wind",
  windStrength: "Strength",
  windName:
    "{way, select, calm {None} up {↑ Blowing up} down {↓ Blowing down} left {← Blowing left} right {→ Blowing right} upLeft {↖ Up and left} upRight {↗ Up and right} downLeft {↙ Down and left} downRight {↘ Down and right} other {As the weights say}}",
  mapKey: "What the symbols stand for",
  spaceSymbol: "Space",
  useKey: "Use these meanings",
  askAbout: "Ask about",
  askDeath: "Falling in",
  askSurvival: "Survival",
  askRescue: "Reaching a harbour",
  askAt: "Being on a cell",
  askExactly: "Falling in on the last step",
  askMean: "Mean number of steps",
  targetCell: "Which cell",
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
  watchAndGuess:
    "{walkers, plural, one {# walker sets} other {# walkers set}} out at random, again and again. Watch where they end up, then guess.",
  crowdProgress:
    "{ask, select, rescue {After {steps, plural, one {# step} other {# steps}}, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} {hits, plural, one {has} other {have}} reached a harbour; the exact chance is {chance}.} at {After {steps, plural, one {# step} other {# steps}}, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} {hits, plural, one {is} other {are}} on {target}; the exact chance is {chance}.} exactly {At step {steps, number} itself, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} fell in; the exact chance is {chance}.} mean {Allowed {steps, plural, one {# step} other {# steps}}, the {walkers, plural, one {# walker} other {# walkers}} took {mean} on average; the exact mean is {chance}.} survival {After {steps, plural, one {# step} other {# steps}}, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} {hits, plural, one {has} other {have}} survived; the exact chance is {chance}.} other {After {steps, plural, one {# step} other {# steps}}, {hits, number} of {walkers, plural, one {# walker} other {# walkers}} {hits, plural, one {has} other {have}} fallen in; the exact chance is {chance}.}}",
  walkerProgress:
    "After {steps, plural, one {# step} other {# steps}}: {fate, select, water {this walker fell in{endStep, plural, =0 {} other { at step #}}} harbour {this walker reached a harbour{endStep, plural, =0 {} other { at step #}}} other {this walker is on {cell}}}.",
  walkerAndChance:
    "{fate, select, water {This walker fell in{endStep, plural, =0 {} other { at step #}}} harbour {This walker reached a harbour{endStep, plural, =0 {} other { at step #}}} other {This walker is on {cell}}}; of all walks, {ask, select, rescue {{chance} reach a harbour within {steps, plural, one {# step} other {# steps}}} at {{chance} are on {target} after {steps, plural, one {# step} other {# steps}}} exactly {{chance} fall in at exactly step {steps, number}} mean {the mean length is {chance} with a limit of {steps, plural, one {# step} other {# steps}}} survival {{chance} survive {steps, plural, one {# step} other {# steps}}} other {{chance} fall in within {steps, plural, one {# step} other {# steps}}}}.",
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
  totalLegend:
    "{ask, select, rescue {In a harbour} at {On {target}} exactly {Fell in just now} mean {Mean steps} survival {Survived} other {In the sea}}",

  // Pointing at the island and painting it
  mapRole: "map",
  mapKeys: "The island. Arrow keys choose a cell, and Enter moves the start there.",
  mapKeysWithFixedStart: "The island. Arrow keys choose a cell.",
  mapKeysWithBrush:
    "The island. Arrow keys choose a cell, and Enter paints {terrain, select, water {water} rock {rock} harbour {harbour} other {land}}, as does Shift with an arrow.",
  cursorOn: "{cell}: {terrain, select, water {water} rock {rock} harbour {harbour} other {land}}.",
  paint: "Paint",
  brush: "Brush",
  brushName: "{terrain, select, water {Water} rock {Rock} harbour {Harbour} start {Start} other {Land}}",

  // Table view: controls and headings
  direction: "Direction",
  forward: "Forward",
  backward: "Backward",
  counts: "Path counts",
  countsHint: "How many paths lead to each cell? Choose any cell.",
  countsLayer: "Paths of {steps, plural, one {# step} other {# steps}}",
  countsColumn: "paths that lead here in {steps, plural, one {# step} other {# steps}}",
  forwardHint: "Where is the walker now? Choose any cell.",
  backwardHint:
    "{ask, select, rescue {How likely is a harbour from each start? Choose any cell.} at {How likely is {target} from each start? Choose any cell.} mean {How long is the walk from each start? Choose any cell.} survival {How safe is each start? Choose any cell.} other {How risky is each start? Choose any cell.}}",
  forwardLayer: "After {steps, plural, one {# step} other {# steps}}",
  backwardLayer:
    "{ask, select, rescue {Harbour with {steps, plural, one {# step} other {# steps}} left} at {On {target} in {steps, plural, one {# step} other {# steps}}} exactly {Falls in {steps, plural, one {# step} other {# steps}} from now} mean {Mean with {steps, plural, one {# step} other {# steps}} left} survival {Survival with {steps, plural, one {# step} other {# steps}} left} other {Risk with {steps, plural, one {# step} other {# steps}} left}}",
  cellQuestion: "What goes in {cell}?",
  terrainColumn: "terrain",
  fractionColumn: "fraction",
  fromHereColumn:
    "{ask, select, rescue {chance of reaching a harbour within {steps, plural, one {# step} other {# steps}} from here} at {chance of being on {target} after {steps, plural, one {# step} other {# steps}} from here} exactly {chance of falling in at exactly step {steps, number} from here} mean {mean steps taken from here, out of {steps, number}} survival {chance of surviving {steps, plural, one {# step} other {# steps}} from here} other {chance of falling in within {steps, plural, one {# step} other {# steps}} from here}}",

  // Table view: the caption of a layer
  forwardStart: "Before any step the walker is certainly on the start, so that cell is 1.",
  backwardStart:
    "{ask, select, rescue {With no steps left, a harbour is 1 and every other cell is 0.} at {With no steps left, {target} is 1 and every other cell is 0.} exactly {With no steps left, water is 1. In later layers it is 0, because falling in early does not count.} mean {With no steps left, none is taken, so every cell is 0.} survival {With no steps left, the chance of surviving is 1 on land and 0 in water.} other {With no steps left, land is safe (0) and water is death (1).}}",
  forwardRule: "Each cell gathers its share of what the cells that lead to it held a step ago.",
  seaNotReached: "The sea cannot be reached in {steps, plural, one {# step} other {# steps}}.",
  countsStart: "Before any step there is one path, and it is on the start.",
  countsRule: "Each cell adds up the paths of the cells that lead to it. Nothing is divided.",
  countsAreNoChances: "These are counts, not chances: a short path is more likely than a long one.",
  backwardRule:
    "{ask, select, survival {Each cell averages the chances of surviving from where its moves land, with one step fewer left.} death {Each cell averages the risks of where its moves land, with one step fewer left.} mean {Each cell is 1 for this step, plus the average of where its moves land, with one step fewer left.} other {Each cell averages the chances from where its moves land, with one step fewer left.}}",
  forwardTotal:
    "{ask, select, rescue {The harbours keep all that has reached them. Their total is the chance of reaching a harbour within {steps, plural, one {# step} other {# steps}}, {forward}, and the backward table agrees: its start reads {backward}.} at {The chance of being on {target} after {steps, plural, one {# step} other {# steps}} is what that cell holds, {forward}, and the backward table agrees: its start reads {backward}.} exactly {What the sea takes in on this step is the chance of falling in at exactly step {steps, number}, {forward}, and the backward table agrees: its start reads {backward}.} mean {Each step adds the chance that the walker was still walking before it. The mean number of steps comes to {forward}, and the backward table agrees: its start reads {backward}.} survival {The sea held {held} and takes in {added}, making {sea}. The rest is the chance of surviving {steps, plural, one {# step} other {# steps}}, {forward}, and the backward table agrees: its start reads {backward}.} other {The sea held {held} and takes in {added}. The total is the chance of falling in within {steps, plural, one {# step} other {# steps}}, {forward}, and the backward table agrees: its start reads {backward}.}}",
  backwardTotal:
    "{ask, select, rescue {The chance of reaching a harbour within {steps, plural, one {# step} other {# steps}} is what our start reads, {backward}, and the forward table agrees: it gives {forward}.} at {The chance of being on {target} after {steps, plural, one {# step} other {# steps}} is what our start reads, {backward}, and the forward table agrees: it gives {forward}.} exactly {The chance of falling in at exactly step {steps, number} is what our start reads, {backward}, and the forward table agrees: it gives {forward}.} mean {The mean number of steps, out of {steps, number}, is what our start reads, {backward}, and the forward table agrees: it gives {forward}.} survival {The chance of surviving {steps, plural, one {# step} other {# steps}} is what our start reads, {backward}, and the forward table agrees: its total out of the sea is {forward}.} other {The chance of falling in within {steps, plural, one {# step} other {# steps}} is what our start reads, {backward}, and the forward table agrees: its total in the sea is {forward}.}}",

  // Table view: how the chosen cell is worked out. `equation` is, for example, "1/4 × (1/8 + 1/8) = 1/16".
  rockCell:
    "The rock or wall at {cell} holds nothing: {rule, select, redraw {a move onto it is drawn again} other {a move onto it is spent standing still}}.",
  unreachedCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} is 0: no move leads there.",
  initialCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} starts at {value}.",
  constantCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} is always {value}.",
  plainCell:
    "{terrain, select, water {The water at {cell}} harbour {The harbour at {cell}} other {Cell {cell}}} holds {value} in this layer.",
  cellSources: "Cell {cell} comes from the outlined cells, which held {list}.",
  cellEquation: "Cell {cell} is {equation}.",
  absorbingCellSources:
    "{terrain, select, harbour {The harbour at {cell}} other {The water at {cell}}} keeps its {kept} and takes in more from the outlined cells, which held {list}.",
  absorbingCellEquation:
    "{terrain, select, harbour {The harbour at {cell}} other {The water at {cell}}} keeps its {kept} and takes in more: {equation}.",

  // Table view: what is left out
  layersHidden: "The later layers appear once you have guessed the answer.",
  tableCropped: "Only a part fits: choose a cell to move along.",
  startIsHarbour:
    "The start is a harbour. Its cell is for setting out from there; a move that lands on it ends the walk.",
  seaCropped: "Part of the sea’s total is in cells that are not drawn.",
  layersCut:
    "{layers, plural, one {Only its first layer is} other {Only its first # layers are}} quick enough to show.",

  // Paths view: sentences. A count can be huge, so it comes twice: as a number to choose the plural, and as text such as "1.2 × 10³⁰".
  pathCounts:
    "After {steps, plural, one {# step} other {# steps}}, {fallen, plural, one {{fallenText} path has} other {{fallenText} paths have}} fallen in{rescued, plural, =0 {} one {, {rescuedText} has reached a harbour} other {, {rescuedText} have reached a harbour}} and {onLand, plural, one {{onLandText} is} other {{onLandText} are}} still on land.",
  ratioAgrees:
    "{ask, select, rescue {Here {part} of {all} happens to be the chance of reaching a harbour within {steps, plural, one {# step} other {# steps}}, {chance}.} at {Here {part} of {all} happens to be the chance of being on {target} after {steps, plural, one {# step} other {# steps}}, {chance}.} exactly {Here {part} of {all} happens to be the chance of falling in at exactly step {steps, number}, {chance}.} mean {Here their average length, {mean}, happens to be the mean number of steps.} survival {Here {part} of {all} happens to be the chance of surviving {steps, plural, one {# step} other {# steps}}, {chance}.} other {Here {part} of {all} happens to be the chance of falling in within {steps, plural, one {# step} other {# steps}}, {chance}.}}",
  ratioDiffers:
    "{ask, select, rescue {So {part} of {all} is not the chance of reaching a harbour within {steps, plural, one {# step} other {# steps}}, {chance}, because the paths are not equally likely.} at {So {part} of {all} is not the chance of being on {target} after {steps, plural, one {# step} other {# steps}}, {chance}, because the paths are not equally likely.} exactly {So {part} of {all} is not the chance of falling in at exactly step {steps, number}, {chance}, because the paths are not equally likely.} mean {So their average length, {mean}, is not the mean number of steps, {chance}, because the paths are not equally likely.} survival {So {part} of {all} is not the chance of surviving {steps, plural, one {# step} other {# steps}}, {chance}, because the paths are not equally likely.} other {So {part} of {all} is not the chance of falling in within {steps, plural, one {# step} other {# steps}}, {chance}, because the paths are not equally likely.}}",
  countedCaption:
    "{ask, select, mean {If every path counts alike, their average length is {answer}. Is that the mean number of steps?} other {If every path counts alike, the chance is {answer}. Is that right?}}",
  simulationVerdict:
    "{agrees, select, yes {That cannot be told from the counted {counted}.} other {The counted {counted} lies outside its 95% interval. What went wrong?}}",
  chapters: "Parts of the story",
  chapterName:
    "{chapter, select, counted {Counted} simulated {Simulated} weighed {Weighed} other {The paths}}",
  stepOfPaths: "Step {step, number} / {last, number}",
  chosenPath:
    "The path “{moves}” {ending, select, water {falls in} harbour {reaches a harbour} other {is still on land}} at step {step, number}: {share} of the count{agrees, select, yes {, and a chance of {chance}} no {, but a chance of {chance}} other {}}.",
  chosenPaths:
    "{paths, plural, one {{pathsText} path {ending, select, water {falls in} harbour {reaches a harbour} other {is still on land}}} other {{pathsText} paths {ending, select, water {fall in} harbour {reach a harbour} other {are still on land}}}} at step {step, number}: {share} of the count{agrees, select, yes {, and a chance of {chance}} no {, but a chance of {chance}} other {}}.",
  pathsCut: "{steps, plural, one {Only the first step is} other {Only the first # steps are}} counted.",
  groupedPathsHint: "Too many to draw singly: each picture is one of the paths that end alike.",
  pathsHint: "Blue paths fall in. Choose any path to follow it.",
  askedPathsHint: "Purple ones are those asked about.",
  showClassic: "Show the classic 3 × 3",
  diagramRole: "diagram",
  pathsDescription: "The paths. Arrow keys choose one.",

  // Paths view: labels in the picture
  countedTitle: "Every path counted alike",
  weighedTitle: "Each path as wide as its chance",
  partOfAll: "{part} of {all}",
  stepLabel: "step {step, number}",
  countedMark: "counted: {answer}",
  simulatedMark: "simulated: {answer}",
  trueMark: "true: {answer}",

  // Paths view: CSV
  movesColumn: "moves",
  stepsColumn: "steps",
  endingColumn: "ends on",
  pathsColumn: "paths",
  countedShareColumn: "share by counting",
  trueChance: "true chance",

  // Ends view
  endsAspect: "{aspect, select, when {When} other {Where}}",
  endingsHint: "Darker cells are likelier. The dot is the start.",
  endsCover: "This covers the first {steps, plural, one {# step} other {# steps}}.",
  noWalkEnds: "No walk ends here: within its steps, the walker cannot reach water or a harbour.",
  endingChance:
    "The walk ends {terrain, select, harbour {in the harbour} other {in the water}} at {cell} with chance {chance}.",
  durationChance:
    "{steps, plural, =1 {At step {first, number}} other {On steps {first, number} to {last, number}}} the walker falls in with chance {death}{harbour, select, yes {, and reaches a harbour with chance {rescue}} other {}}.",
  durationsTitle:
    "{steps, plural, =1 {Chance of ending on each step} other {Chance of ending, # steps to a bar}}",
  stepAxis: "step",
  endingsDescription:
    "The island, with each cell where a walk can end shaded by its chance. The player goes through them, likeliest first.",
  durationsDescription: "A bar chart of the chance of ending on each step. The Data button lists its values.",
  endsHereColumn: "chance of ending here",
  firstStepColumn: "from step",
  lastStepColumn: "to step",
  fallsThenColumn: "chance of falling in then",
  rescuedThenColumn: "chance of reaching a harbour then",
  offerCurve: "Show the curve instead",

  // Curve view
  curvePoint:
    "{ask, select, rescue {The chance of reaching a harbour within {steps, plural, one {# step} other {# steps}} is {chance}.} at {The chance of being on {target} after {steps, plural, one {# step} other {# steps}} is {chance}.} exactly {The chance of falling in at exactly step {steps, number} is {chance}.} mean {With a limit of {steps, plural, one {# step} other {# steps}}, the mean number taken is {chance}.} survival {For {steps, plural, one {# step} other {# steps}} the chance of surviving is {chance}.} other {Within {steps, plural, one {# step} other {# steps}} the chance of falling in is {chance}.}}",
  curveTitle:
    "{ask, select, rescue {Chance of reaching a harbour} at {Chance of being on {target}} exactly {Chance of falling in on the last step} mean {Mean steps taken} survival {Chance of surviving} other {Chance of falling in}}",
  showRatio: "Count paths",
  curveInput:
    "{input, select, size {Size} width {Width} height {Height} x {Start x} y {Start y} wind {Wind} other {Steps}}",
  curveAxis:
    "{input, select, size {cells along each side} width {width in cells} height {height in cells} x {column of the start (x)} y {row of the start (y)} wind {strength of the wind: 1 is calm} other {steps allowed}}",
  supposeInput:
    "{input, select, size {Make the island {value, number} × {value, number}.} width {Make the island {value, number} wide.} height {Make the island {value, number} tall.} x {Start in column {value, number}.} y {Start in row {value, number}.} other {{value, plural, =1 {Take the wind away.} other {Make a move with the wind # times as likely as another.}}}}",
  ratioSeries: "{ask, select, mean {average path} other {path ratio}} (wrong)",
  curveCovers: "The curve covers the first {steps, plural, one {# step} other {# steps}}.",
  ratioCovers: "Paths are counted for {steps, plural, one {# step} other {# steps}} only.",
  noRatio: "There are too many paths to count.",

  // Code listings
  listingTitle:
    "{method, select, pathRatio {Counting all paths alike, which is wrong on purpose.} backward {{result, select, count {Backward, with counts of paths in place of chances.} other {Backward, for this island and question.}}} other {{result, select, count {Forward, with counts of paths in place of chances.} other {Forward, for this island and question.}}}}",
  listingCost: "Time O(steps × cells × moves).",
  listingOmitsMap: "The map is too large to list, so it is left out, and so is the line that runs the code.",
  listingNeedsLimit:
    "This code needs a step limit, so the line that runs it is left out. With no limit, Brink solves a system of equations.",
  listingTooSlow:
    "This walk is too long for the plain method, so the line that runs it is left out. Brink uses a faster one.",

  // The answer and the simulation, for each question: see questionWords
  answerHeadline:
    "{ask, select, rescue {The walker reaches a harbour with chance <figure>{chance}</figure>} at {The walker ends up on {target} with chance <figure>{chance}</figure>} exactly {The walker falls in at exactly step {count, number} with chance <figure>{chance}</figure>} mean {The mean number of steps is <figure>{chance}</figure>} survival {The walker survives with chance <figure>{chance}</figure>} other {The walker falls in with chance <figure>{chance}</figure>}}",
  spokenAnswer:
    "{ask, select, rescue {The walker reaches a harbour with chance {chance}.} at {The walker ends up on {target} with chance {chance}.} exactly {The walker falls in at exactly step {count, number} with chance {chance}.} mean {The mean number of steps is {chance}.} survival {The walker survives with chance {chance}.} other {The walker falls in with chance {chance}.}}",
  latexEventName:
    "{ask, select, rescue {harbour} at {on {target}} exactly {death at step {count, number}} mean {steps} survival {survival} other {death}}",
  sampleTally:
    "{ask, select, rescue {{hits, number} of {trials, plural, one {# walk} other {# walks}} reached a harbour} at {{hits, number} of {trials, plural, one {# walk} other {# walks}} ended up on {target}} exactly {{hits, number} of {trials, plural, one {# walk} other {# walks}} fell in at step {count, number}} mean {Mean of {trials, plural, one {# walk} other {# walks}}} survival {{hits, number} of {trials, plural, one {# walk} other {# walks}} survived} other {{hits, number} of {trials, plural, one {# walk} other {# walks}} fell in}}",
  spokenSampleTally:
    "{ask, select, rescue {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} reached a harbour, which is {estimate}.} at {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} ended up on {target}, which is {estimate}.} exactly {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} fell in at step {count, number}, which is {estimate}.} mean {Simulation: the mean of {trials, plural, one {# walk} other {# walks}} is {estimate}.} survival {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} survived, which is {estimate}.} other {Simulation: {hits, number} of {trials, plural, one {# walk} other {# walks}} fell in, which is {estimate}.}}",
  noTrialsYet: "No walks yet",
  trialsAxis: "walks simulated",
  estimateColumn:
    "{ask, select, rescue {estimated chance of reaching a harbour} at {estimated chance of being on {target}} exactly {estimated chance of falling in on the last step} mean {estimated mean steps} survival {estimated chance of surviving} other {estimated chance of falling in}}",

  // The views' tabs
  walkTab: "Walk",
  tableTab: "Table",
  pathsTab: "Paths",
  endsTab: "Ends",
  curveTab: "Curve",
} as const;

/** The cards lab. */
export const cards = {
  // The answer and the simulation, for each question: see questionWords
  answerHeadline:
    "{ask, select, sum {The hand ends on {target} with chance <figure>{chance}</figure>} draws {The hand draws exactly {count, plural, one {# card} other {# cards}} with chance <figure>{chance}</figure>} atMost {The hand draws at most {count, plural, one {# card} other {# cards}} with chance <figure>{chance}</figure>} mean {The mean number of cards drawn is <figure>{chance}</figure>} lose {The hand loses with chance <figure>{chance}</figure>} other {The hand wins with chance <figure>{chance}</figure>}}",
  spokenAnswer:
    "{ask, select, sum {The hand ends on {target} with chance {chance}.} draws {The hand draws exactly {count, plural, one {# card} other {# cards}} with chance {chance}.} atMost {The hand draws at most {count, plural, one {# card} other {# cards}} with chance {chance}.} mean {The mean number of cards drawn is {chance}.} lose {The hand loses with chance {chance}.} other {The hand wins with chance {chance}.}}",
  latexEventName:
    "{ask, select, sum {sum {target}} draws {exactly {count, plural, one {# card} other {# cards}}} atMost {at most {count, plural, one {# card} other {# cards}}} mean {cards} lose {lose} other {win}}",
  sampleTally:
    "{ask, select, sum {{hits, number} of {trials, plural, one {# hand} other {# hands}} ended on {target}} draws {{hits, number} of {trials, plural, one {# hand} other {# hands}} drew exactly {count, plural, one {# card} other {# cards}}} atMost {{hits, number} of {trials, plural, one {# hand} other {# hands}} drew at most {count, plural, one {# card} other {# cards}}} mean {Mean of {trials, plural, one {# hand} other {# hands}}} lose {{hits, number} of {trials, plural, one {# hand} other {# hands}} lost} other {{hits, number} of {trials, plural, one {# hand} other {# hands}} won}}",
  spokenSampleTally:
    "{ask, select, sum {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} ended on {target}, which is {estimate}.} draws {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} drew exactly {count, plural, one {# card} other {# cards}}, which is {estimate}.} atMost {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} drew at most {count, plural, one {# card} other {# cards}}, which is {estimate}.} mean {Simulation: the mean of {trials, plural, one {# hand} other {# hands}} is {estimate}.} lose {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} lost, which is {estimate}.} other {Simulation: {hits, number} of {trials, plural, one {# hand} other {# hands}} won, which is {estimate}.}}",
  noTrialsYet: "No hands yet",
  trialsAxis: "hands simulated",
  estimateColumn:
    "estimated {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean cards drawn} other {chance of winning}}",

  // The views' tabs
  drawTab: "Draw",
  tableTab: "Table",
  treeTab: "Tree",
  curveTab: "Curve",

  // The question. `values` is a list of numbers and ranges, such as "1 to 9 and 10 (×4)".
  gameRules:
    "{hand, select, none {Draw} listed {Holding {held}, draw} other {Holding {heldCount, plural, one {# card} other {# cards}}, draw}} {deck, select, dice {cards worth a throw of {values}} listed {cards worth {values}} even {from a deck of {valueCount, plural, one {# value} other {# values}}} other {from a weighted deck of {valueCount, plural, one {# value} other {# values}}}}, {replace, select, no {putting none back} other {putting each back}}, while the sum is below {a, number}{ace, select, one {} soft {, with aces 1 or {aceHigh, number}} other { or a soft {a, number}, with aces 1 or {aceHigh, number}}}.",
  gameQuestion:
    "{ask, select, sum {What is the chance of ending on exactly {target}?} draws {What is the chance of drawing exactly {count, plural, one {# card} other {# cards}}?} atMost {What is the chance of drawing at most {count, plural, one {# card} other {# cards}}?} mean {How many cards are drawn on average?} lose {What is the chance of ending at {b, number} or more?} other {What is the chance of ending below {b, number}?}}",
  valueRange: "{first} to {last}",
  weightedValues: "{values} (×{weight})",
  meanCardsDrawn: "Mean cards drawn",

  // Advice on a wrong guess
  oppositeAdvice:
    "{ask, select, lose {That is the chance of winning: the opposite of what is asked.} win {That is the chance of losing: the opposite of what is asked.} other {That is the chance of the opposite of what is asked.}}",
  includesBAdvice:
    "That counts a sum of exactly {b, number} as a win (≤ {b, number}). The sum has to be below it (< {b, number}).",
  equalSumsAdvice:
    "That takes all final sums to be equally likely. Sums at or just past {a, number} can be reached in more ways.",
  puttingBackAdvice:
    "That is the answer if each card is put back. Here every card drawn changes the chances of the next.",
  otherCountAdvice:
    "{ask, select, draws {That is the chance of at most {count, plural, one {# card} other {# cards}}. “Exactly” leaves out shorter hands.} other {That is the chance of exactly {count, plural, one {# card} other {# cards}}. “At most” counts shorter hands too.}}",
  noOvershootAdvice:
    "That divides the way to {a, number} by the mean card. But the last card usually goes past {a, number}.",

  // Inputs. Here and below, a plain {n}, {a} or {b} is the letter that names that input.
  topCardLabel: "Top card ({n})",
  topCardPlaceholder: "deck",
  stopAtLabel: "Stop at ({a})",
  winUpToLabel: "Win up to (n)",
  loseAtLabel: "Lose at (b)",
  deckLabel: "Deck",
  deckHint: "Values, with weights after a colon: 1-9, 10:4. Or dice such as 2d6. Or paste or drop a table.",
  deckReadAsWeights: "Read as these values and weights: {values}.",
  readAsCards: "Read as {count, plural, one {# card} other {# cards}}: {values}.",
  deckBarsLabel: "Weights of the cards",
  deckBarLabel: "Weight of card {value, number}",
  handLabel: "Cards in hand",
  handHint: "Such as 10, 6 or K, A.",
  acesLabel: "Aces",
  acesAlwaysOne: "Always 1",
  acesSoft: "1 or {high}",
  acesHitSoft: "1 or {high}, draw on soft a",
  aceHighLabel: "High ace",
  replaceLabel: "Cards are",
  replaceName: "{replace, select, no {Not put back} other {Put back}}",
  playingDecks: "From {count, plural, one {# real deck} other {# real decks}} of 52",
  askLabel: "Ask about",
  askName:
    "{ask, select, lose {Losing} sum {A final sum} draws {Exactly so many cards} atMost {At most so many cards} mean {Mean number of cards} other {Winning}}",
  targetSum: "Which sum",
  targetCount: "How many",
  askLeetCode837: "LeetCode 837: New 21 Game",
  elevenInDeckIsNoAce: "This deck has no ace, which is the card worth 1. Its 11 always counts as 11.",
  elevenInHandIsNoAce: "The 11 in the hand always counts as 11. An ace is written as 1 or A.",
  noAce: "No card is worth 1, so there is no ace to count high.",
  treatElevenAsAce: "Treat 11 as the ace",

  // Draw. Its caption is one sentence on the sum, then one on what follows. A soft sum counts an ace as 11.
  drawDescription:
    "The cards drawn, and their sum on a line with draw, win and lose zones, under bars for the chance of passing through each sum and of ending on it. The Data button lists their values.",
  cardsDealt: "{count, plural, =0 {No card yet} other {Card #}}",
  passingLegend: "chance of passing through",
  sumAtStart: "The sum starts at {sum, number}.",
  sumAfterDraw:
    "{cards, plural, =1 {The card is worth {value, number}} other {# cards, dealt at once, add {value, number}}}, so the sum is {hand, select, soft {a soft {sum, number}} other {{sum, number}}}.",
  drawsBelowA: "That is below {a, number}: {drawn, plural, =0 {draw a card} other {draw again}}.",
  drawsOnSoftA: "The rule is to draw on a soft {a, number}.",
  stopsAndWins:
    "{cause, select, empty {The deck is empty} other {Drawing stops}}, and below {b, number} it wins.",
  stopsAndLoses:
    "{cause, select, empty {The deck is empty} other {Drawing stops}}, and at {b, number} or more it loses.",
  stopsOnSum:
    "{cause, select, empty {The deck is empty} other {Drawing stops}}, {hit, select, yes {and it has ended on {target}} other {and it has missed {target}}}.",
  stopsAfterCards:
    "{cause, select, empty {The deck is empty} other {Drawing stops}} after {cards, plural, one {# card} other {# cards}}.",
  cardsLeft: "{count, number} left",
  aceOnCard: "A",
  cardsInPile: "{count, plural, one {card} other {cards}}",
  feltSum: "{hand, select, soft {soft sum} other {sum}}",
  feltWins: "✓ wins",
  feltLoses: "✗ loses",
  zoneName: "{zone, select, draw {draw} win {win} other {lose}}",
  markerLabel: "Marker {name}",
  finalSumsLegend: "chance of ending here",
  simulatedLegend: "simulated",
  barOverflows: "{share}, off the top of the chart",

  // Table. `letter` is p for winning, q for losing and m for a mean. `history` is what a state holds besides the sum.
  tableIntroduction:
    "{ask, select, sum {Write {letter}(s) for the chance of ending on {target} from sum s: once drawing stops, it is 1 on that sum and 0 on any other.} draws {Write {letter} for the chance of drawing exactly {count, plural, one {# card} other {# cards}} in all: once drawing stops, it is 1 if that many were drawn and 0 otherwise.} atMost {Write {letter} for the chance of drawing at most {count, plural, one {# card} other {# cards}} in all: once drawing stops, it is 1 if no more were drawn and 0 otherwise.} mean {Write {letter}(s) for the mean number of cards still to draw from sum s: from {a, number} on, it is 0.} lose {Write {letter}(s) for the chance of losing from sum s: from {a, number} on no card is drawn, so it is 1 at {b, number} or more and 0 otherwise.} other {Write {letter}(s) for the chance of winning from sum s: from {a, number} on no card is drawn, so it is 1 below {b, number} and 0 otherwise.}}",
  entryToGuess:
    "From {sum, number}{holds, select, ace { with an ace counted as 1} other {}}{history, select, cards { (cards drawn: {cards})} count { after {drawn, plural, one {# card} other {# cards}}} other {}}, the next card leads to one of the outlined entries. Each is a {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}}.",
  entryIsAverage:
    "From a sum of {sum, number}{holds, select, ace { with an ace counted as 1} other {}}{history, select, cards { (cards drawn: {cards})} count { after {drawn, plural, one {# card} other {# cards}}} other {}} the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} is {chance}, {ask, select, mean {the next card and then the average over where it leads} other {the average over where the next card leads}}.",
  entryIsAnswer:
    "From a sum of {sum, number}{holds, select, ace { with an ace counted as 1} other {}}{history, select, cards { (cards drawn: {cards})} count { after {drawn, plural, one {# card} other {# cards}}} other {}} the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} is {chance}, and that is where the game starts, so it is the answer.",
  entryQuestion: "What is {entry}?",
  entryWithAce: "{letter}({sum}, ace)",
  sumWithAce: "{sum} ace",
  tableDescription:
    "{ask, select, lose {Chance of losing} sum {Chance of ending on {target}} draws {Chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {Chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {Mean cards drawn} other {Chance of winning}} from each sum",
  tableKey:
    "Each entry is {letter}(s), the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} from sum s.",
  tableAceKey: "An ace in the hand is counted as 1 in s.",
  tableIsCutShort:
    "{history, select, none {The table is too long to draw whole: these are the sums nearest a.} other {There are too many states to draw, so this stops short of the answer: it works out one hand from the middle of the game.}}",
  tableAwaitsGuess: "The table can be finished once you have guessed the answer.",
  sumAxis: "sum so far (s)",
  bracketLabel:
    "{ask, select, mean {the next card, plus the {weights, plural, one {average} other {weighted average}} of these {count, number}} other {{weights, plural, one {average} other {weighted average}} of these {count, number}}}",
  algebraButton: "Algebra",
  algebraComesLater: "The algebra compares two neighbouring windows, so it begins at the second entry.",
  sharedTermsCancel: "Subtract, and the shared terms cancel:",
  windowDoesNotSlide:
    "The sliding window needs equal cards 1 to n and plain aces, so here each entry is summed afresh.",
  meanRecurrence: "Each entry counts the next card, and adds the average of the entries that it can lead to.",
  sumIsNotEnough:
    "{history, select, cards {Cards are not put back, so the sum is not enough as a state: what comes next depends on which cards are gone. A state is the set of cards drawn.} other {The question counts cards, so the sum is not enough as a state. A state is the sum and the number of cards drawn.}}",
  sameSumDiffers: "With the same sum, {one} but {other}.",
  cardCount: "{count, plural, one {# card} other {# cards}}",
  moreCards: "over {count, number}",
  noCardsDrawn: "none",
  offerSlidingWindow: "See it on cards 1 to 10",
  offerClassicTable: "Show the table for cards 1 to 10",

  // Tree. A huge number is given twice: as a number that chooses the plural, and as text.
  methodLabel: "Method",
  methodName: "{method, select, recursion {Recursion} memo {Memo} other {Window}}",
  callCount:
    "{bound, select, over {{calls, plural, one {over {callsText} call} other {over {callsText} calls}}} other {{calls, plural, one {{callsText} call} other {{callsText} calls}}}}",
  treeDescription: "Calls. Arrow keys move through the tree, and Enter opens or closes a branch.",
  openMoreButton: "Open more",
  fitButton: "Fit",
  zoomOutButton: "Zoom out",
  zoomInButton: "Zoom in",
  offerMemo: "Use the memo instead",
  offerClassicTree: "Use cards 1 to 10",
  treeKey:
    "Equal sums share a column and a colour. The small number is what a call returns, and a triangle hides more calls.",
  equalCalls: "{count, plural, one {# call on show asks} other {# calls on show ask}} this same thing.",
  memoFill: "The memo holds {stored, number} of {sums, number}",
  memoAsTable: "The memo is the table",
  memoBecomesTable:
    "Each entry was worked out once, from larger sums. Fill them in from the right, and no calls are needed: that is the table.",
  openTable: "Open the table",
  nodeLabel: "Sum {sum, number}{kind, select, win { ✓} lose { ✗} remembered { memo} open {} other { base}}",
  closedNodeLabel: "Sum {sum, number} {calls, plural, one {{count} call} other {{count} calls}}",
  moreNodeLabel: "More cards…",
  callStops:
    "At {hand, select, soft {soft {sum, number}} other {{sum, number}}} drawing stops{ask, select, win { and the hand {result, select, win {wins} other {loses}}} lose { and the hand {result, select, win {wins} other {loses}}} other {}}, so the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} is {chance}.",
  callIsRemembered:
    "A sum of {hand, select, soft {soft {sum, number}} other {{sum, number}}}{history, select, cards { (cards drawn: {cards})} count { after {drawn, plural, one {# card} other {# cards}}} other {}} has been solved before, so the memo says at once that the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} is {chance}.",
  callIsBaseCase:
    "From {hand, select, soft {soft {sum, number}} other {{sum, number}}} any card ends the game, so this call only counts cards: the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} is {chance}.",
  callsLeftOut: "The cards from {card, number} up are left out here; choose this to see the next few.",
  callRecurses:
    "From {hand, select, soft {soft {sum, number}} other {{sum, number}}}{history, select, cards { (cards drawn: {cards})} count { after {drawn, plural, one {# card} other {# cards}}} other {}} the function {plan, select, window {asks about two later sums} other {tries every card}}, and finds that the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}} is {chance} after {bound, select, over {{calls, plural, one {over {callsText} call} other {over {callsText} calls}}} other {{calls, plural, one {{callsText} call} other {{callsText} calls}}}}.",
  callsTakeHours: "That is {hours, plural, one {{count} hour} other {{count} hours}} at a billion a second.",
  callsTakeYears: "That is {years, plural, one {{count} year} other {{count} years}} at a billion a second.",

  // Curve
  curveTitle:
    "{ask, select, lose {Chance of losing} sum {Chance of ending on {target}} draws {Chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {Chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {Mean cards drawn} other {Chance of winning}}",
  targetCurveTitle:
    "{ask, select, sum {Chance of ending on each sum} draws {Chance of drawing exactly so many cards} other {Chance of drawing at most so many cards}}",
  curveInput:
    "{input, select, b {Lose at ({b})} n {Top card ({n})} hand {First card} target {What is asked} a {Stop at ({a})} other {High ace}}",
  movingAxis: "stop drawing at ({a}), with {formula}",
  supposeInput:
    "{input, select, b {Let {b} be {value, number}.} n {Let the top card be {value, number}.} hand {Let the first card be worth {value, number}.} other {Let a high ace be worth {value, number}.}}",
  curveAxis:
    "{input, select, b {lose at ({b})} n {top card ({n})} hand {first card in the hand} target {the number asked about} other {worth of a high ace}}",
  curveCaption:
    "With {a} = {aValue, number} and {b} = {bValue, number} the {ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards drawn} other {chance of winning}} is {chance}{trend, select, settles {{ask, select, sum {; as {a} and that sum grow together it settles to {limit}} other {; as {a} grows it settles to {limit}}}} cycles {; all the cards share a factor, so as {a} grows it need not settle} other {}}.",
  aIsRightOfChart: "Your {equation} lies far to the right of this chart.",
  aIsLeftOfChart: "Your {equation} lies to the left of this chart: no card is drawn.",

  // Exported tables: headings, then the words in their cells
  chanceColumn:
    "{ask, select, lose {chance of losing} sum {chance of ending on {target}} draws {chance of drawing exactly {count, plural, one {# card} other {# cards}} in all} atMost {chance of drawing at most {count, plural, one {# card} other {# cards}} in all} mean {mean number of cards still to draw} other {chance of winning}}",
  drawnColumn: "drawn",
  sumColumn: "sum",
  firstSumColumn: "sum from",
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
  resultCell: "{result, select, win {win} lose {lose} other {passing through}}",
  holdsAceCell: "{holds, select, ace {yes} other {no}}",
  actionCell: "{action, select, draw {draw} other {stop}}",
  kindCell:
    "{kind, select, open {open} closed {closed} win {win} lose {lose} remembered {remembered} more {more} other {last-draw}}",
  lowerBoundCell: "over {count}",

  // Code listings
  listingTitle:
    "{method, select, recursion {Recursion, for this game and question.} memo {Recursion with a memo, for this game and question.} windowRecursion {Window recursion, for this game and question.} other {{window, select, yes {A table with a sliding window, for this game and question.} other {A table, for this game and question.}}}}",
  listingCost:
    "{method, select, memo {{cards, select, run {Time O({a} × {n}), memory O({a}).} other {Time O(states × kinds of card).}}} table {{cards, select, run {Time and memory O({a} + {n}).} other {Time O({a} × kinds of card).}}} other {Time exponential in {a}.}}",
  listingTooLarge:
    "These numbers are too large for the plain method, so the line that runs it is left out. Brink uses a faster one.",
} as const;

/** What both index.html and embed.html say: their titles, and what is wrong with a link. */
export const link = {
  labHeading: "{lab, select, cards {Cards lab} other {Island lab}}",
  exerciseTitle:
    "{problem, select, cards {Drawing cards} leetcode576 {LeetCode 576: paths off the grid} leetcode688 {LeetCode 688: the wandering knight} leetcode837 {LeetCode 837: drawing to k points} other {Falling off an island}}",
  toolHeading:
    "{tool, select, exercise {Write the code} practice {Practice} worksheet {Worksheets} other {Your sheet}}",
  toolMissing: "This part of Brink could not be loaded. Check your connection, then reload the page.",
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
  learn: "Learn",
  teach: "Teach",
  lessons: "Lessons",
  present: "Present",
  stopPresenting: "Stop presenting",
  share: "Share",
  tagline: "Brink teaches probability by dynamic programming.",
  theme: "Theme",
  language: "Language",
  /** This language's name for itself, as the menu lists it. */
  languageName: "English",
  currentTheme: "{theme, select, light {Theme: light} dark {Theme: dark} other {Theme: automatic}}",
  openFile: "Open a saved file",
  downloadOffline: "Download for offline use",
  closeDialog: "Close",

  // The note above a lab
  figureOnlyNote: "This link shows only the figure.",
  lockedNote: "This link locks some of the inputs.",
  openFullLab: "Open the full lab",
  exampleHeading: "{title}.",
  welcome: "New to this?",
  startHere: "Start here",

  // Examples
  openAsQuiz: "Open examples with the answer hidden, so that I can guess",
  examplesOf: "{lab, select, cards {Examples with cards} other {Examples on the island}}",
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
    "The wind blows towards the harbour, but a lake lies in the way. Try other starts: is it safer to pass the lake by the rocks or by the open shore?",
  knightReturnTitle: "A knight's way home",
  knightReturnAbout:
    "A knight leaves a corner and picks among its legal moves at random. It visits each square in proportion to the moves from there, and the corner has 2 of 336, so a round trip is long.",
  frozenLakeTitle: "The frozen lake",
  frozenLakeAbout:
    "A favourite of reinforcement learning: cross the ice to the goal and keep out of the holes. This walker has learnt nothing yet, and sets the score that any policy has to beat.",
  cliffTitle: "One step from a cliff",
  cliffAbout:
    "The drop is one step to the left, and the ground to the right has no end. Two steps in three lead away, yet as the limit grows the chance of falling creeps up to one half.",
  wrappedTitle: "An island that wraps around",
  wrappedAbout:
    "Hop from the middle of a 3 × 3 board whose opposite sides are joined. By symmetry only three kinds of cell matter, so the chance of finding a corner in four hops can be checked by hand.",
  classicCardsTitle: "The classic card game",
  classicCardsAbout:
    "Plain recursion makes hundreds of thousands of calls here, and a table needs just one entry for each sum.",
  leetcode837Title: "LeetCode 837: New 21 Game",
  leetcode837About: "A sum of exactly n still wins: an easy off-by-one to miss.",
  diePast12Title: "A die rolled past 12",
  diePast12About:
    "Which total is likeliest when you first pass 12? It is 13, which can be reached from six sums, while 18 can be reached from only one.",
  twoDiceTitle: "Two dice along a track",
  twoDiceAbout:
    "A counter moves by the total of two dice. Will it land on square 20? A throw averages 7, so far along the track one square in seven is landed on: the Curve view shows how soon that sets in.",
  pigTitle: "Pig: hold at 20",
  pigAbout:
    "Rolling a 1 wipes out the turn, so it is entered as a card worth 100; most turns that aim for 20 never get there.",
  dealerTitle: "The blackjack dealer",
  dealerAbout:
    "The dealer must draw to 17 and busts at 22: put a 6 in the hand, under More, to see why players love that card.",
  oneDeckTitle: "The dealer, with one real deck",
  oneDeckAbout:
    "Now a card that is dealt is gone, so the sum alone no longer tells what comes next. Under More, put the cards back or add decks to see how little the chance of a bust moves.",

  // Lessons
  islandLessonTitle: "Falling off an island",
  islandLessonAbout:
    "Why counting paths gives the wrong answer, and two tables that give the right one. About ten minutes.",
  cardsLessonTitle: "Drawing to seventeen",
  cardsLessonAbout: "From a recursion that explodes to a table with a sliding window. About ten minutes.",
  yourAnswer: "Your answer",
  exactSolution: "The answer is {answer}.",
  roundedSolution: "The answer is about {answer}.",

  // Learn
  tryIt: "Try it yourself",
  practiceAbout: "An endless run of questions to do by hand. They get harder as you get them right.",
  exerciseAbout: "Write it in JavaScript, Python, C++ or Java.",

  // Teach
  homework: "Homework",
  worksheetsAbout:
    "A different sheet for each student, with a key. Print them, send links, or export to your course system.",
  thisScreen: "This screen",
  presentAbout: "Fill a projector with the figure. PageDown and PageUp step through it.",
  shareAbout: "A link, or a snippet for your course notes.",
  readyLectures: "Ready lectures",
  readyLectureAbout:
    "The lesson as slides with notes. Give it with a clicker, or stop presenting to edit your own copy.",
  ownSlides: "Your slides",
  makeSlides: "Make slides",
  makeSlidesAbout: "Set up a lab, add it as a slide, and write a note.",
  openFileAbout: "Slides or a single problem.",
  untitled: "Untitled",

  // Slides
  slides: "Slides",
  slidesTitle: "Title",
  closeSlides: "Close the slides",
  addSlide: "Add this screen as a slide",
  presentSlides: "Present slides",
  shareSlides: "Share slides",
  undoSlide: "Undo that",
  slideCount: "{count, plural, =0 {No slides yet} one {# slide} other {# slides}}",
  tooManySlides: "A set can have at most {limit, number} slides.",
  slideName:
    "{number, number}. {view, select, table {Table} paths {Paths} ends {Ends} curve {Curve} tree {Tree} simulation {Simulate} other {{lab, select, cards {Draw} other {Walk}}}}",
  moveSlideUp: "Move slide {number, number} earlier",
  moveSlideDown: "Move slide {number, number} later",
  replaceSlide: "Replace slide {number, number} with this screen",
  removeSlide: "Remove slide {number, number}",
  slideNote: "Note for slide {number, number}",
  notePlaceholder: "Note",
  clickBack: "Back",
  clickForward: "Next",
  slidePosition: "{number, number} / {count, number}",
  longSlidesLink:
    "This link has {length, number} characters. Browsers open it, but some mail and chat apps cut links after about {limit, number}: there, send the file.",
  slidesTooLargeForLink: "These slides are too large for a link. Send the file.",
  slidesLinkDamaged:
    "The slides in this link have been cut short or altered. Ask for the link again, or for the saved file.",
  slidesLinkOmitted: "These slides were too large for a link. Ask their author for the saved file.",

  // The notes of the ready lectures
  islandGuessNote: "Three steps in the dark, each way equally likely. What is your guess?",
  islandCrowdNote: "One walk says little. Send out a hundred, and count who gets wet.",
  islandSamplesNote:
    "Every sample gives a different estimate, and a few miss altogether. We want the exact answer.",
  islandPathsNote: "List every path, and count those that fall in. Does the simulation agree?",
  islandCountsNote: "Paths that meet in a cell can be counted together: each cell adds up its neighbours.",
  islandForwardNote:
    "The same table with chances. Each cell hands a quarter of what it holds to each neighbour.",
  islandBackwardNote:
    "Or work from the end. A cell's risk is the average of its neighbours' risks with one step fewer.",
  islandCurveNote: "On a larger island, counting paths never catches up with the truth.",
  islandWindNote:
    "A wind makes a step to the right three times as likely as each other. Why does this walker fall in sooner than the pinned, calm one?",
  islandTurnNote: "Your turn: two steps from a corner. Fill in the table.",
  cardsGuessNote: "What is your guess? Let us deal one hand first.",
  cardsHandsNote: "Final sums are not equally likely. Why is 17 so much more common than 26?",
  cardsRecursionNote:
    "A tiny game. The chance from a sum is the average over the next card, so a function can ask itself.",
  cardsExplosionNote: "The real game. Look down each column: the same sum is solved again and again.",
  cardsMemoNote: "Write each answer down the first time, and look it up after that.",
  cardsTableNote: "The memo filled from right to left. Do that on purpose, and no calls are needed.",
  cardsWindowNote: "The bracket gains one entry and loses one, so the last total can be reused.",
  cardsCurveNote: "In a long game the start is forgotten, and the chance settles.",
  cardsTurnNote: "Your turn: cards 1 to 3. Fill in the table.",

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
  shareFile: "File, to open under Teach",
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
  fileWrongVersion: "Its “brink” version is {version}, and not 1 or 2.",
  fileHasNoLab: "It has no “lab”.",
  fileUnknownLab: "Its “lab” is {lab}, not island or cards.",
  fileHasNoSettings: "It has no “settings”.",
  fileHasNoSlides: "It has no list of “slides”.",
  fileBadSlide: "The fault is in slide {slide, number}. {cause}",
  fileLongNote: "Its “note” has over {limit, number} characters.",
  fileLongTitle: "Its “title” has over {limit, number} characters.",
  fileWrongSettings: "Its “settings” are not names with values, such as {example}.",
} as const;

/** The programming exercises. `problem` is island, cards, leetcode576, leetcode688 or leetcode837. Text in <code> is not translated. */
export const exercise = {
  // The task
  statement:
    "{problem, select, cards {A player starts with a sum of 0, and draws cards while the sum is below <code>a</code>. Each card is worth a whole number from 1 to <code>n</code>, all equally likely, whatever came before. Return the chance that the final sum is below <code>b</code>.} leetcode576 {A ball lies in a grid of <code>m</code> rows and <code>n</code> columns, in row <code>startRow</code> and column <code>startColumn</code>, both counted from 0. A move takes it one cell up, down, left or right, and a path ends as soon as it leaves the grid. Return how many paths leave it in at most <code>maxMove</code> moves, modulo 10⁹ + 7.} leetcode688 {A knight stands on a board of <code>n</code> × <code>n</code> squares, at <code>row</code> and <code>column</code>, both counted from 0. On each turn it makes one of its eight moves at random, even one that leaves the board, and it never comes back. Return the chance that it is still on the board after <code>k</code> turns.} leetcode837 {A player starts with no points, and keeps drawing while they have fewer than <code>k</code>. Each draw adds a whole number from 1 to <code>maxPts</code>, all equally likely, whatever came before. Return the chance that they finish with <code>n</code> points or fewer.} other {A walker stands on an island of <code>n</code> × <code>n</code> cells, in column <code>x</code> and row <code>y</code>, both counted from 0. Each step goes up, down, left or right with equal chance, and a step off the island ends the walk. Return the chance of falling off within <code>steps</code> steps.}}",
  limits:
    "{problem, select, cards {Limits: 1 ≤ n ≤ 10,000 and 0 ≤ a < b ≤ 10,001. An answer within 10⁻⁶ is right.} leetcode576 {Limits: 1 ≤ m, n ≤ 50 and 0 ≤ maxMove ≤ 50.} leetcode688 {Limits: 1 ≤ n ≤ 25 and 0 ≤ k ≤ 100. An answer within 10⁻⁵ is right.} leetcode837 {Limits: 0 ≤ k ≤ n ≤ 10,000 and 1 ≤ maxPts ≤ 10,000. An answer within 10⁻⁵ is right.} other {Limits: 1 ≤ n ≤ 30 and 0 ≤ steps ≤ 100. An answer within 10⁻⁶ is right.}}",
  walkHint:
    "{number, select, 1 {Start with the two cases that need no thought. What is the answer from a cell off the board? And from a cell on it, with no moves left?} 2 {{problem, select, leetcode576 {Look one move ahead. The count from a cell is the sum of the counts from its four neighbours, with one move fewer left.} other {Look one move ahead. The chance from a cell is the average of the chances from the cells that a move leads to, with one move fewer left.}}} 3 {That recursion asks the same questions again and again. A question is only a cell and the moves left, so keep each answer the first time that you find it.} other {{problem, select, leetcode576 {Or fill a grid for each number of moves, each from the one before. Take the remainder after every addition, so that no number grows too large.} other {Or fill a grid for each number of moves, each from the one before. Only the last two grids need to be kept.}}}}",
  gameHint:
    "{number, select, 1 {Write p(s) for the chance of winning from a sum of s. What is it once drawing has stopped?} 2 {While drawing goes on, look one card ahead: p(s) is the average of p(s + 1), p(s + 2) and so on, up to the highest card.} 3 {Each entry needs only larger sums, so fill a table from right to left. The answer is p(0).} other {Neighbouring entries average almost the same numbers. Keep their total: as s moves left, add the entry that comes in and take away the one that drops out.}}",
  nextHint:
    "{left, plural, =0 {No more hints} other {{shown, plural, =0 {Give me a hint} other {Another hint}}}}",
  showSolution: "Show a solution",

  // The editor
  editorLabel: "Your code, in {language}",
  runKeys: "Ctrl+Enter runs the code.",
  editorKeys: "Tab indents: to move on, press Escape and then Tab.",
  reset: "Start again",
  resetHint: "Brings back the starter code. Ctrl+Z in the editor undoes that.",
  run: "Run",
  running: "Running",
  loadingPython: "Loading Python",
  noWorker:
    "This page does not let Brink start a worker, so your code cannot be run here. Open the exercise on Brink's own site.",

  // The report
  verdict:
    "{verdict, select, passed {Right on all {total, number} cases, and fast enough.} partly {Right on the {right, number} cases that fit this browser.} wrong {Not right yet: {right, number} of {total, number} cases passed.} tooslow {Right so far, but too slow.} endless {Stopped: it did not finish even on a small input. Is there a loop that never ends?} other {Your code stopped with an error.}}",
  outOfDate: "You have changed the code since this report.",
  smallestInput: "Smallest failing input",
  stoppedOn: "Stopped on",
  input: "Input",
  expected: "Expected",
  got: "Got",
  notANumber: "Your code has to return a number.",
  line: "Line {line, number}",
  fault:
    "{kind, select, stack {The recursion never ends: check its base cases.} memory {It ran out of memory. Is something growing without end?} noFunction {No function named {name} was found. Keep the name that the starter code has.} other {The program ended here without an answer. It may have read outside an array.}}",
  printed:
    "{isCut, select, yes {It printed more than {limit, number} characters, starting with:} other {It printed:}}",
  openInTable: "Open this input in the Table",
  tooDeep:
    "At {name} = {size, number} your recursion got deeper than a browser allows, so the larger cases were not run. That is no fault of your code, and a table would avoid it.",

  // Known mistakes. `a` is the name of the sum at which drawing stops.
  slip: "{mistake, select, opposite {Your answers are the chance of the opposite: 1 minus what is asked.} staleCache {Something outlives the call, probably a cache. The cases run in one process, so answers kept for one input are reused for the next. Make the cache anew in each call.} countsPaths {{lab, select, cards {Your code counts sequences of cards as if all were equally likely. But a short sequence is more likely than a long one.} other {Your code divides counts of paths that differ in length. But a path that ends early is more likely than a long one, so paths cannot be counted alike.}}} lastStepOnly {Your code counts only leaving on exactly the last move. Leaving on any earlier move counts too.} exitsCountedOnce {Your code counts a cell's ways out only once. A corner has more than one, and each is a move of its own.} rowAndColumnSwapped {Your code has rows and columns swapped, which shows only when the grid is not square.} countsFromOne {Your code counts rows and columns from 1, but the start is counted from 0.} oneStepShort {Your answers are right for one move fewer: the table or the loop is one too short.} noModulus {Your count is right, but the modulus is missing: return its remainder modulo 10⁹ + 7.} overflow {Your count is right until it passes 10⁹ + 7. After that it is wrong, most likely because it overflows or loses digits: check the modulus, and take the remainder after every addition.} countsSurvivors {Your code counts the opposite: the paths that stay inside, and not those that leave.} includesB {{problem, select, leetcode837 {Your code lets n + 1 points win. The highest total that wins is n.} other {Your code counts a sum of exactly b as a win (≤ b). The sum has to be below it (< b).}}} excludesN {{problem, select, leetcode837 {Your code counts exactly n points as a loss (< n). They win too (≤ n).} other {Your code counts a sum of b − 1 as a loss. Every sum below b wins.}}} drawsAtZero {Your code draws a card when {a} = 0. The sum starts at 0, which is not below {a}, so no card is drawn.} drawsOnA {Your code draws again on a sum of exactly {a}. Drawing stops as soon as the sum reaches it.} capsDraws {Your code stops after a fixed number of draws. A hand of low cards can take as many as {a}.} tableTooShort {Your table is one too short: the highest sum that a hand can end on is missing.} topCardMissing {Your loop over the cards stops one early, so the highest card is never drawn.} other {Your code takes all final sums to be equally likely. But sums at or just past {a} can be reached in more ways.}}",
  seeWhy: "See why",

  // Slow code
  ideas: "Methods, from slowest to fastest",
  ideaName: "{idea, select, recursion {Recursion} memo {Memo} table {Table} other {Window}}",
  nextIdea:
    "{idea, select, memo {The time multiplies as the input grows, because the same questions are solved again and again. The next idea is a memo: keep each answer the first time that you find it. If you have one, see that it keeps them all.} table {Each entry costs too much, or is worked out more than once. The next idea is a table: one grid for each number of moves, filled from the one before.} other {Each sum still costs a step for every card, in a loop or in shifting an array. The next idea is a table with a sliding window: keep the total, and change only its two ends.}}",
  seeIdea: "See it in the lab",
  printingIsSlow: "Printing takes time too, so take it out first.",
  sizeAxis: "size of the input ({name})",
  milliseconds: "{time} ms",
  seconds: "{time} s",
  stoppedHere: "stopped",
  chartDescription:
    "A chart of time against size. It rises from {firstTime} at {name} = {firstSize, number} to {lastTime} at {name} = {lastSize, number}.",

  // The learner's own input
  ownInput: "Try an input of your own",
  tryInput: "Try it",
  inputTooSlow: "It took too long, and was stopped.",

  // Running on the learner's own computer
  runsElsewhere:
    "{language, select, python {Python cannot be loaded in this page. Run it on your own computer instead.} java {Java runs on your own computer.} other {C++ runs on your own computer.}}",
  download: "Download <code>{name}</code>",
  showFile: "Or copy the file's text",
  runCommand: "Run this in the file's folder:",
  pasteOutput: "Paste everything that it prints:",
  outputTooLong:
    "This is too long to read: over {limit, number} characters. Take out your own printing, and run it again.",
  outputHasNoStart:
    "The first line is missing. Copy everything from “@brink begin” to the end. If there is no such line, the command failed: is the compiler installed?",
  outputIsTheFile: "This is the file itself. Run the command, and paste what it prints.",
  outputStops:
    "The output stops early. Copy everything down to “@brink end”. If there is no more, the program crashed on {call}, perhaps by reading outside an array.",
  outputHasNoEnd: "The last line is missing. Copy everything down to “@brink end”.",
  outputOfOtherExercise: "This is the output of another exercise. Download the file again, and run that.",
  outputHasGap:
    "Some lines are missing after the first {after, plural, one {case} other {# cases}}. Copy all of the output.",
} as const;
/**
 * The questions of practice and worksheets. `kind` is island_chance, cards_chance, path_count, next_layer, mean, real_deck or
 * which_mistake, and `lab` is island or cards.
 */
export const question = {
  kindName:
    "{kind, select, cards_chance {A chance with cards} path_count {Counting paths} next_layer {The next layer of a table} mean {A mean} real_deck {A real deck} which_mistake {Finding the mistake} other {A chance on an island}}",
  levelName: "{level, select, easy {Easy} hard {Hard} other {Medium}}",
  topic: "{kind} · {level}",

  // The question itself, one sentence after another
  island:
    "An island is {width, number} cells wide and {height, number} tall, and the walker {kind, select, next_layer {is on the marked cell} other {starts on the dot}}, in column {column, number} from the left and row {row, number} from the top.",
  moves:
    "{kind, select, path_count {Each step goes one cell up, down, left or right, and a path ends when it steps into the water (~).} other {{wind, select, none {Each step goes one cell up, down, left or right, all equally likely, and a step into the water (~) ends the walk.} other {A wind blows: a step goes {wind, select, left {left} right {right} top {up} other {down}} with chance {weight, number}/{total, number}, and each of the other three ways with chance 1/{total, number}. A step into the water (~) ends the walk.}}}}",
  wall: "A wall (#) runs along {side, select, left {the left side} right {the right side} top {the top} other {the bottom}}: a step into it is spent standing still.",
  walkQuestion:
    "{kind, select, path_count {How many different paths end in the water within {steps, number} steps?} next_layer {The table gives each cell's chance of falling in within {given, plural, one {# step} other {# steps}}. In the next layer, for {steps, number} steps, what goes in the marked cell?} other {What is the chance of falling in within {steps, number} steps?}}",
  game: "A deck has the cards {cards}. You draw one at random, {replace, select, no {keep it} other {put it back}}, and add its value to your sum, which starts at 0. You draw again as long as the sum is below {a, number}.",
  gameQuestion:
    "{kind, select, mean {How many cards do you draw on average?} other {You win if the final sum is below {b, number}. What is the chance of winning?}}",
  findMistake: "The working shown here gets {answer}, which is wrong. Which mistake is it?",
  giveDecimal: "Give your answer as a decimal, to three places.",

  // In the pictures
  windCaption: "Wind {arrow}",
  sumHeading: "Sum",
  zoneName: "{zone, select, draw {draw} win {win} lose {lose} other {stop}}",

  // Hints
  firstHint:
    "{kind, select, which_mistake {Work out the first layer or entry yourself, and compare. Does the working go wrong there, or only at the end?} path_count {Draw the island once for each step, and write in each cell how many paths lead there.} next_layer {From the marked cell, one step leads to one of four places. What is the chance of falling in from each?} mean {Write m(s) for the mean number of cards still to draw from a sum of s. From {a, number} on, it is 0.} real_deck {A card that is drawn is gone, so the next chances depend on which cards you hold. List the hands that still draw.} cards_chance {Write p(s) for the chance of winning from a sum of s. From {a, number} on, it is 1 or 0.} other {Draw the island once for each step, and write in each cell the chance that the walker is there.}}",
  secondHint:
    "{kind, select, which_mistake {Each mistake in the list would leave its own trace. Look for them one by one.} path_count {A cell's count is the sum of its neighbours' counts a step earlier. Add up what goes into the water on every step.} next_layer {Water counts as 1. Multiply each of the four by the chance of going that way, and add.} mean {Below {a, number}, m(s) is 1 for the next card, plus the average of m over where it leads. Work down to m(0).} real_deck {Start with the highest of those hands. Its chance is the average over the cards that are left.} cards_chance {Below {a, number}, p(s) is the average of p over where the next card leads. Work down to p(0).} other {Each cell shares out its chance among its four neighbours. Add up what goes into the water on every step.}}",

  // Worked solutions. `answer` is an equation, and `fell` a number or a fraction.
  forwardMethod:
    "{numbers, select, counts {Each cell holds the number of paths that lead to it.} other {Each cell holds the chance that the walker is there.}}",
  forwardLayer: "Step {step, number}: {fell} into the water",
  backwardMethod:
    "Average the chances from the four places that a step leads to, by how likely each step is. Water counts as 1.",
  backwardLayer: "Within {steps, plural, one {# step} other {# steps}}",
  gameMethod:
    "{table, select, mean {m(s) is the mean number of cards still to draw from a sum of s. Work from the highest sum down:} hands {p(…) is the chance of winning while holding those cards. Each line averages over the cards that are left, lowest first, with 1 for a win and 0 for a loss:} other {p(s) stands for the chance from a sum of s. Work from the highest sum down:}}",
  conclusion: "Answer: {answer}",
  corrected: "Put right, the working is:",
  eitherSlip: "{first} Or: {second}",

  // The options of "which mistake is it?", and advice to someone who has made each mistake
  mistakeName:
    "{mistake, select, countsPaths {It treats all paths as equally likely.} lastStepOnly {It counts only falling in on the last step.} exitsCountedOnce {It counts only one of a corner's two ways into the water.} includesB {It counts a sum of exactly {b, number} as a win.} drawsOnA {It draws again on a sum of exactly {a, number}.} ignoresWeights {It treats all values as equally likely, though some are on more cards.} other {It finds the chance of the opposite.}}",
  advice:
    "{mistake, select, countsPaths {That is what counting paths gives. But a path that ends early is more likely than a long one, so paths cannot be counted alike.} lastStepOnly {That counts only falling in on the last step. “Within” includes the earlier steps too.} exitsCountedOnce {That counts only one way into the water from a corner, where there are two.} oneStepShort {That is the answer for one step fewer.} ignoresWind {That takes all four ways to be equally likely, but the wind favours one.} wallIsWater {That treats the wall as water. A step into the wall leaves the walker where it is.} waterIsSafe {That counts the water as 0. A walker who steps there has certainly fallen in, so it counts as 1.} averagesLandOnly {That averages only the neighbours on land. A step into the water is just as possible, and counts as 1.} countsSurvivors {That counts the paths that stay on the island, and not those that fall in.} includesB {That counts a sum of exactly {b, number} as a win. The sum has to be below it.} drawsOnA {That draws again on a sum of exactly {a, number}. Drawing stops as soon as the sum reaches it.} equalSums {That takes all final sums to be equally likely. Some can be reached in more ways than others.} ignoresWeights {That takes all values to be equally likely, but some are on more cards.} putsBack {That is the answer if each card is put back. Here a card that is drawn is gone.} noOvershoot {That divides {a, number} by the mean card. But the last card often goes past {a, number}.} lastCardMissed {That is one too few. The card that ends the hand counts too.} other {{lab, select, cards {That is the chance of losing, the opposite of what is asked.} other {That is the chance of staying on the island, the opposite of what is asked.}}}}",
} as const;

/** Doing questions on screen: in practice, on a student's own sheet, and in a SCORM package. */
export const homework = {
  questionNumber: "Question {number, number}",
  yourAnswer:
    "{reply, select, count {Your answer, as a whole number} other {Your answer, as a fraction or a decimal to three places}}",
  hint: "Hint",
  showWorking: "{cost, select, mark {Give up} other {Show the working}}",
  working: "The working",
  triesLeft: "{tries, plural, one {One try left.} other {# tries left.}}",
  noReply: "{reply, select, choice {Choose one of the options first.} other {Type your answer first.}}",
  morePlaces: "Close. Give three decimal places, or the fraction.",
  notAChance: "A chance is between 0 and 1. For a percentage, add the % sign.",
  wrong: "That is not right.",
  wrongChoice: "The working does not make that mistake.",
  score: "Marks: {right, number} of {total, number}",
  ownSheet: "Sheet {number, number}. Your work is kept in this browser, and is not sent to your teacher.",
  whereMarksGo:
    "{marks, select, sent {Your marks go to your course as you work. You can leave and come back.} lost {The course system did not save your last answer. Check your connection, then open this again.} other {No course system was found, so your marks are not sent anywhere. Your work is kept in this browser.}}",

  // Practice
  practiceHeading: "{topic} · about {minutes, plural, one {# minute} other {# minutes}}",
  standing:
    "{right, plural, =0 {None right yet.} other {# right so far.}} {level, select, hard {You are at the top level.} other {{needed, plural, =0 {The next one is harder.} other {# more to the next level.}}}}",
  next: "{state, select, open {Skip} other {Next question}}",
  openInLab: "Open in the lab",
} as const;

/** The teacher's page for worksheets, and what it prints and exports. */
export const worksheet = {
  // The choices
  title: "Title",
  usualTitle: "Probability homework",
  questions: "Questions",
  length:
    "{questions, plural, one {# question} other {# questions}} on a sheet: about {minutes, plural, one {# minute} other {# minutes}}.",
  students: "Students",
  seed: "Seed",
  newNumbers: "New numbers",
  names: "Or paste their names",
  namesHint:
    "One on each line, or columns from your register. Names stay in this browser, and out of every link.",
  namesRead: "Read as {count, plural, one {# name} other {# names}}: {names}",
  noKinds: "Choose at least one kind of question.",
  textTooLong:
    "{field, select, title {The title} other {A name}} can have at most {limit, number} characters.",
  listTooLong: "This list is too long to read: over {limit, number} characters.",

  // Handing the sheets out
  handOut: "What to hand out",
  tabName: "{tab, select, key {Key} links {Links} export {Export} other {Sheets}}",
  printSheets: "Print {count, plural, one {the sheet} other {# sheets}}",
  printKey: "Print the key",
  previousSheet: "Previous sheet",
  nextSheet: "Next sheet",
  sheetPosition: "Sheet {number, number} of {count, number}",
  studentLinks: "A link for each student",
  studentLinksHint:
    "Paste these into a spreadsheet or a mail merge. Each opens one sheet, which checks its own answers.",
  trySheet: "Try the first",
  ownLink: "This worksheet, for you or a colleague",
  exportName:
    "{format, select, moodle {Moodle XML} canvas {QTI for Canvas} scorm {SCORM 1.2} other {Key as CSV}}",
  exportHint:
    "{format, select, moodle {Import it into the question bank, then add a random question from each category to a quiz. Each known slip has its own feedback.} canvas {Import it as a QTI .zip file. It becomes a quiz that draws one variant of each question.} scorm {Upload it to any course system. It gives each learner their own variant, lets them resume, and reports the score.} other {Every answer of every sheet, for a spreadsheet.}}",
  notAnExam:
    "A page cannot keep its answers secret from a determined student, so use this for homework and not for an exam.",
  variantName: "{topic} · {number, number, ::group-off}",
  ifYouGot: "If you got {value}: {advice}",
  column:
    "{column, select, sheet {Sheet} name {Name} question {Question} kind {Kind} level {Level} answer {Answer} decimal {Decimal} other {Text}}",

  // On paper
  nameLine: "Name:",
  answerLine: "{reply, select, count {Answer:} other {Answer (a fraction, or three decimal places):}}",
  sheetLabel: "Sheet {number, number} · seed {seed}",
  keyLabel: "Key · seed {seed}",
} as const;
