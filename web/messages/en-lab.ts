export const lab = {
  // A bound in place of a number. It stands wherever a number may, so a sign such as "< {bound}" suits some languages better.
  lessThan: "less than {bound}",
  moreThan: "more than {bound}",
  over: "over {bound}",

  // The frame around a view
  labName: "{lab, select, cards {Cards lab} other {Island lab}}",
  inputAtFault: "{lab, select, cards {Cards} other {Island}}: one of the inputs needs another look.",

  // The player. A narrow screen leaves out what is marked optional.
  scrubber: "{unit, select, card {Card} entry {Entry} call {Call} a {a =} other {Step}}",
  position:
    "{unit, select, card {<optional>Card </optional>{step} / {last}} entry {<optional>Entry </optional>{step} / {last}} call {<optional>Call </optional>{step} / {last}} a {<optional>a = </optional>{step} / {last}} other {<optional>Step </optional>{step} / {last}}}",
  spokenPosition:
    "{unit, select, card {Card {step, number} of {last, number}} entry {Entry {step, number} of {last, number}} call {Call {step, number} of {last, number}} a {a = {step, number} of {last, number}} other {Step {step, number} of {last, number}}}",

  // Data and export
  latexPathCount: "paths",
} as const;
