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
