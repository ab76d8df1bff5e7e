export const island = {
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
