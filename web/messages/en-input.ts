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
