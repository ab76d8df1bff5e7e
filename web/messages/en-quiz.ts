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
