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
} as const;
