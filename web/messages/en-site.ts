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
