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
