// Everything that Brink says, in German. en.ts explains the sections and arguments.

export const refusals = {
  wholeMissing:
    "{subject, select, size {Die Größe} width {Die Breite} height {Die Höhe} steps {Die Zahl der Schritte} seed {Der Startwert} trials {Der Umfang} students {Die Zahl der Lernenden} cardValue {Der Wert einer Karte} cardWeight {Das Gewicht einer Karte} handCard {Eine Handkarte} moveDx {Das dx eines Zugs} moveDy {Das dy eines Zugs} moveWeight {Das Gewicht eines Zugs} other {{subject}}} fehlt: Gib eine ganze Zahl von {least, number} bis {most, number} an.",
  wholeWithin:
    "{subject, select, size {Die Größe} width {Die Breite} height {Die Höhe} steps {Die Zahl der Schritte} seed {Der Startwert} trials {Der Umfang} students {Die Zahl der Lernenden} cardValue {Der Wert einer Karte} cardWeight {Das Gewicht einer Karte} handCard {Eine Handkarte} moveDx {Das dx eines Zugs} moveDy {Das dy eines Zugs} moveWeight {Das Gewicht eines Zugs} finiteSteps {Die Zahl der Schritte, falls nicht ∞,} other {{subject}}} muss eine ganze Zahl von {least, number} bis {most, number} sein.",
  pastLimit:
    "{subject, select, size {Die Größe} width {Die Breite} height {Die Höhe} steps {Die Zahl der Schritte} seed {Der Startwert} trials {Der Umfang} students {Die Zahl der Lernenden} cardValue {Der Wert einer Karte} cardWeight {Das Gewicht einer Karte} handCard {Eine Handkarte} moveWeight {Das Gewicht eines Zugs} finiteSteps {Die Zahl der Schritte, falls nicht ∞,} other {{subject}}} darf höchstens {limit, number} sein.",
  oneOf: "{subject} muss einer dieser Werte sein: {names}.",
  longList: "{field} darf höchstens {limit, number} Einträge haben.",
  outOfMemory:
    "Das braucht mehr als die 256 MB, die Brink nutzen darf. Versuch es mit einer kleineren Aufgabe.",
  longTrial:
    "Ein einziger Versuch braucht mehr als {limit, number} Zufallszahlen, zu viele für eine Simulation. Verkleinere {field}.",
  longSimulation:
    "Eine Simulation kann {limit, number} Zufallszahlen ziehen. Die Versuche dieser Aufgabe sind lang: Möglich wären etwa {fitting, number}.",

  twoShapes: "Gib nur eines an: size, width und height oder map.",
  emptyMap: "map muss eine Liste von Textzeilen mit mindestens einem Feld sein.",
  mapCells: "Ein Inselplan darf höchstens {limit, number} Felder haben.",
  mapSide: "Eine Seite des Inselplans darf höchstens {limit, number} Felder lang sein.",
  notTerrain:
    "Zeichen {column, number} in Zeile {row, number} des Inselplans ist kein Gelände. Verwende . für Land, ~ für Wasser, # für Fels und * für einen Hafen.",
  unevenRows:
    "Die Zeilen des Inselplans müssen gleich lang sein: Zeile 1 hat {width, plural, one {# Feld} other {# Felder}}, Zeile {row, number} aber {length, number}.",
  countsFromZero: "Die Felder werden ab 0 gezählt, also muss {field} zwischen 0 und {most, number} liegen.",
  startOffLand:
    "Der Wanderer muss an Land oder in einem Hafen starten, und ({x, number}, {y, number}) ist keins von beiden.",
  halfWrapped:
    "{axis, select, x {Der linke Rand wird mit dem rechten verbunden} other {Der obere Rand wird mit dem unteren verbunden}}, also müssen beide auf „Verbunden“ stehen.",
  openNeedsLimit: "Offenes Land hat kein Ende, also braucht der Lauf eines. Setze ein Schrittlimit.",
  openTooFar:
    "Der Wanderer darf höchstens {limit, number} Felder weit ins offene Land. Mit diesen Zügen {fitting, plural, one {wäre höchstens # Schritt} other {wären bis zu # Schritte}} möglich.",
  questionNeedsLimit: "Hier ist nach einem bestimmten Schritt gefragt. Setze ein Schrittlimit.",
  infiniteMean: "Manche Läufe enden nie, daher lässt sich die mittlere Länge nicht simulieren.",
  manyDurations: "Eine Liste von Lauflängen darf höchstens {limit, number} Schritte umfassen.",
  weightedFractions:
    "Diese Brüche sind auf {mostCells, number} Felder begrenzt und auf {mostWork, number} für Felder × Züge × Schritte² × Bits der Gewichte. Hier {fitting, plural, one {wäre höchstens # Schritt} other {wären bis zu # Schritte}} möglich.",
  endingsWork:
    "Ohne Schrittlimit darf Felder × Bandbreite × (Bandbreite + Endfelder) höchstens {mostWork, number} sein und Bandbreite × (Bandbreite + Endfelder) höchstens {widestBand, number}². Hier gibt es {cells, number} Felder und {endings, number} Endfelder, und die Bandbreite ist {band, number}. Setze ein Schrittlimit oder nimm eine kleinere Insel.",
  wideEnds: "Diese Ansicht zeichnet jedes Feld der Küste und hat Platz für {limit, number} nebeneinander.",
  manyMoves: "Es darf höchstens {limit, number} Züge geben.",
  longMove:
    "{subject, select, moveDx {Das dx eines Zugs} other {Das dy eines Zugs}} darf dem Betrag nach höchstens {limit, number} sein.",
  noMoves: "Mindestens ein Zug braucht ein Gewicht über 0.",
  gridWithinReach:
    "Dafür ist ein Gitter aus den {cells, number} erreichbaren Feldern nötig, die Grenze liegt aber bei {limit, number}. Nimm weniger Schritte oder eine kleinere Insel.",
  sweepWork:
    "Die schrittweise Rechnung ist auf {mostCells, number} Felder, {mostSteps, number} Schritte und {mostWork, number} für Felder × Schritte begrenzt. Auf dieser Insel {fitting, plural, one {wäre höchstens # Schritt} other {wären bis zu # Schritte}} möglich.",
  islandFractions:
    "Brüche und Pfadanzahlen sind auf {mostCells, number} Felder und {mostWork, number} für Felder × Schritte² begrenzt. Auf dieser Insel {fitting, plural, one {wäre höchstens # Schritt} other {wären bis zu # Schritte}} möglich.",
  endlessFractions:
    "Ohne Schrittlimit sind Brüche auf {limit, number} erreichbare Landfelder begrenzt, hier sind es aber {cells, number}.",
  eliminationWork:
    "Ohne Schrittlimit darf Felder × Bandbreite² höchstens {mostWork, number} sein und die Bandbreite (Inselbreite × längster Zug) höchstens {widestBand, number}. Hier gibt es {cells, number} Felder, und die Bandbreite ist {band, number}. Setze ein Schrittlimit oder nimm kürzere Züge oder eine kleinere Insel: Mit vier Zügen ist 512 × 512 möglich.",
  squaringNeedsLimit: "Das Quadrieren braucht ein Schrittlimit.",
  islandSquaring:
    "Das Quadrieren ist auf {limit, number} erreichbare Landfelder begrenzt, hier sind es aber {cells, number}.",
  linearSystemIsEndless: "Das lineare Gleichungssystem ist für Läufe ohne Schrittlimit gedacht.",
  islandClosedForm:
    "Die geschlossene Formel braucht ein Rechteck nur aus Land, ringsum Wasser und vier gleich wahrscheinliche Züge.",

  twoDecks: "Gib nur eines an: n oder deck.",
  deckNeverAdvances: "Der Stapel braucht eine Karte, deren Wert und Gewicht beide über 0 liegen.",
  softSum: "Mit weichen Assen darf a höchstens {limit, number} sein.",
  trueOrFalse: "replace muss true oder false sein.",
  realDeckValues: "Beim Ziehen ohne Zurücklegen darf n höchstens {limit, number} sein.",
  realDeckCards:
    "Beim Ziehen ohne Zurücklegen geben die Gewichte die Anzahl der Karten an, und es dürfen höchstens {limit, number} sein.",
  handNotInDeck:
    "Die Handkarten werden dem Stapel entnommen, und der hat dafür zu wenige Karten mit dem Wert {value, number}.",
  drawByDrawWork:
    "{deck, select, real {Ohne Zurücklegen} other {Karte für Karte}} {numbers, select, fractions {sind Brüche} other {ist das}} zu aufwendig. Mit diesen Karten wäre a bis {fitting, number} möglich.",
  endlessZeros:
    "Karten mit dem Wert 0 können mit Zurücklegen beliebig oft gezogen werden, die Liste hätte also kein Ende.",
  subsetsNeedPlainAces:
    'Ohne Zurücklegen braucht die Tabellenmethode Asse, die immer 1 zählen. Verwende "memo".',
  squaringNeedsReplacement: "Das Quadrieren geht nur beim Ziehen mit Zurücklegen.",
  realDeckRecursion:
    'Die Rekursion ist auf {mostCalls, number} Aufrufe und die Tiefe {mostDepth, number} begrenzt. Verkleinere a oder verwende die Methode "auto".',
  windowCannotCount: "Der Fenstertrick kennt nur die Summe, nicht die Anzahl der gezogenen Karten.",
  longHistory: "Hier kommen zu viele verschiedene Hände vor, um sie als Tabelle zu zeichnen.",
  cardFractions:
    "Mit diesen Karten sind Brüche auf {limit, number} Summen begrenzt: Möglich wäre a bis {fitting, number}.",
  recursionWork:
    "Die Rekursion ist auf {mostCalls, number} Aufrufe und die Tiefe {mostDepth, number} begrenzt. Mit dieser Methode und diesen Karten wäre a bis {fitting, number} möglich. Die Tabellenmethode kommt viel weiter.",
  windowNeedsRun:
    "Der Fenstertrick braucht gleich wahrscheinliche Karten 1..n mit Zurücklegen und Asse, die immer 1 zählen.",
  cardTableWork:
    'Die Tabellenmethode ist auf {limit, number} Additionen begrenzt. Mit diesen Karten wäre a bis {fitting, number} möglich. Die Methode "auto" schafft jedes a.',
  cardClosedForm:
    "Die geschlossene Formel braucht Karten 1..n mit Zurücklegen, Asse, die immer 1 zählen, und ein a, das mindestens 16n + 64 über der Summe der Handkarten liegt.",
  cardSquaring: "Das Quadrieren ist auf Karten bis zum Wert {limit, number} begrenzt.",
  wideTable:
    "Jeder Eintrag dieser Tabelle entsteht aus den nächsten {top, number}, Platz ist aber nur für {limit, number}.",

  fewVariants:
    "Zu „{kind, select, path_count {Pfade zählen} next_layer {Nächste Schicht einer Tabelle} mean {Erwartungswert} real_deck {Ziehen ohne Zurücklegen} which_mistake {Fehler finden} cards_chance {Wahrscheinlichkeit mit Karten} other {Wahrscheinlichkeit auf der Insel}}“ gibt es auf der Stufe „{level, select, easy {Leicht} hard {Schwer} other {Mittel}}“ nur {variants, number} verschiedene Aufgaben, zu wenige, damit alle eine eigene bekommen. Wähle eine andere Stufe oder erstelle ein zweites Arbeitsblatt.",
} as const;

export const solver = {
  noWasm:
    "Brink braucht WebAssembly, was dieser Browser oder diese Seite nicht erlaubt. Es läuft in aktuellen Versionen von Chrome, Edge, Firefox und Safari, außer im Blockierungsmodus.",
  crashed: "Der Rechenkern wurde unerwartet beendet ({cause}). Deine Eingaben bleiben erhalten.",
  silent: "Der Rechenkern antwortet nicht mehr. Deine Eingaben bleiben erhalten.",
} as const;

export const input = {
  quotation: "„{text}“",

  numberMissing:
    "{field, select, guess {Für die Antwort fehlt eine Zahl.} other {Für {field} fehlt eine Zahl.}} Gib eine ganze Zahl ein.",
  notWholeNumber: "{text} ist keine Zahl. Schreib zum Beispiel 12, 1.000 oder 10^6.",
  notRatio: "{text} ist keine Zahl. Schreib zum Beispiel 0,25 oder 25\u00a0% oder 1/4.",
  ambiguousPoint: "{text} könnte {whole} oder {decimal} bedeuten. Schreib die gemeinte Zahl ohne „.“.",
  ambiguousComma:
    "{text} könnte {whole} oder {decimal} bedeuten. Schreib die gemeinte Zahl ohne „,“ oder mit einem Dezimalpunkt.",
  unknownName: "{text} ist für {field} nicht bekannt. Zur Wahl stehen: {names}.",
  notACell: "{text} ist kein Feld. Schreib erst die Spalte, dann die Zeile, zum Beispiel 2, 3.",
} as const;

export const paste = {
  tooLong:
    "{field, select, deck {Dieser Stapel} hand {Diese Hand} moves {Diese Liste von Zügen} other {Dieser Inselplan}} ist zu lang zum Einlesen: über {limit, number} Zeichen.",
  invalidJson:
    "{field, select, deck {Dieser Stapel} hand {Diese Hand} moves {Diese Liste von Zügen} other {Dieser Inselplan}} beginnt wie eine JSON-Liste, ist aber kein gültiges JSON.",
  leftOut:
    "{kind, select, title {Als Titel weggelassen: {list}.} total {Als Summe weggelassen: {list}.} remark {Als Anmerkung weggelassen: {list}.} other {Weggelassene Spalten: {list}.}}",

  columnLabel: "{column, select, value {Wert} dx {dx →} dy {dy ↓} other {Gewicht}}",
  nameTheColumns: "Gib mit einer Kopfzeile an, welche Spalte welche ist: {headings}.",
  headingFitsTwo:
    "{heading} könnte {first, select, value {der Wert} dx {dx} other {dy}} oder {second, select, dy {dy} other {das Gewicht}} sein.",
  twoHeadingsFit:
    "Sowohl {first} als auch {second} könnte {column, select, value {der Wert} dx {dx} dy {dy} other {das Gewicht}} sein.",
  noHeadingFits:
    "Keine Überschrift sagt, in welcher Spalte {column, select, value {der Wert} dx {dx} dy {dy} other {das Gewicht}} steht.",
  columnAssumed:
    "Die Spalte {heading} wird als {column, select, value {Wert} dx {dx} dy {dy} other {Gewicht}} gelesen.",
  noHeader:
    "Diese Tabelle hat {count, plural, one {# Spalte} other {# Spalten}} und keine Kopfzeile. (Trenne bei Dezimalkommas die Einträge mit Semikolons oder Tabulatoren.)",
  headingsMisaligned: "Die Überschriften {headings} passen nicht zu den Spalten.",
  headingIsCumulative: "{heading} enthält kumulierte Werte. Gib stattdessen jeder Zeile ihr eigenes Gewicht.",
  headingCountsLeft:
    "{heading} zählt nach links, dx aber nach rechts. Kehre die Vorzeichen um und nenne die Spalte dx.",
  headingCountsUp:
    "{heading} zählt nach oben, dy aber nach unten. Kehre die Vorzeichen um und nenne die Spalte dy.",

  noRows:
    "Es wurden keine Zahlen gefunden. Schreib für jeden Eintrag eine Zeile: {field, select, moves {dx, dy, Gewicht} other {Wert, Gewicht}}.",
  shortRow:
    "Die Zeile {row} hat zu wenige Einträge. Jede Zeile braucht: {field, select, moves {dx, dy, Gewicht} other {Wert, Gewicht}}.",
  longRow:
    "Die Zeile {row} hat {count, plural, one {# Eintrag} other {# Einträge}} statt {field, select, moves {3 (dx, dy, Gewicht)} other {2 (Wert, Gewicht)}}. Trenne bei Dezimalkommas die Einträge mit Semikolons oder Tabulatoren.",
  cellMissing: "In der Zeile {row} fehlt {column, select, dx {dx} dy {dy} other {der Wert}}.",
  unnamedTotal: "Die letzte Zeile, {row}, könnte eine Summenzeile sein. Beschrifte oder entferne sie.",
  possibleTotal:
    "Die letzte Zeile, {row}, hat so viel Gewicht wie alle anderen zusammen. Falls sie deren Summe ist, entferne sie.",

  noWeights: "Es sind keine Gewichte angegeben, also zählt jede Zeile einmal.",
  weightMissing: "Die Zeile {row} hat kein Gewicht, andere aber schon.",
  noCommonDenominator: "Diese Gewichte haben keinen kleinen gemeinsamen Nenner. Runde sie.",
  ambiguousWeight: "{text} könnte {whole} oder {decimal} bedeuten. Schreib die Zahl, die du meinst.",
  pointIsDecimal:
    "{text} wird als Dezimalzahl gelesen. Falls {whole} gemeint ist, schreib die Zahl ohne Punkt.",
  weightIsNoCount:
    "{weight} ist keine Anzahl von Karten. Beim Ziehen ohne Zurücklegen braucht jeder Wert eine Anzahl.",
  weightsScaled: "Die Gewichte werden auf ganze Zahlen umgerechnet.",
  weightsRounded: "Die Gewichte werden auf 15 Stellen gerundet.",
  decimalsAsFractions: "Lange Dezimalzahlen werden als Brüche gelesen: {decimal} ist {fraction}.",

  aceIsOne: "Ein Ass ist die Karte mit dem Wert 1.",
  faceCardsAreTen: "Bube, Dame und König zählen 10.",
  ambiguousFaceCard: "Bei diesem Stapel könnte {card} 10 oder {rank, number} zählen. Schreib die Zahl.",
  ambiguousAce: "Dieser Stapel hat eine 11, aber keine 1, also könnte {card} beides sein. Schreib die Zahl.",
  ambiguousListComma:
    "Das Komma in {text} könnte zwei Karten trennen oder zu einer Zahl gehören. Setze ein Leerzeichen dahinter oder schreib die Zahl ohne Komma.",
  backwardRange: "Der Bereich {range} läuft rückwärts.",
  leftoverRange:
    "Die erste Zeile, {line}, beginnt mit einem Bereich, der vielleicht schon vor dem Einfügen im Eingabefeld stand. Entferne ihn. Wenn er bleiben soll, schreib den ganzen Stapel in eine Zeile.",
  leftoverList:
    "{line} könnte für zwei Karten stehen oder für eine Karte und ihr Gewicht, da andere Zeilen Doppelpunkte verwenden. Falls du eine Tabelle eingefügt hast, entferne, was vorher im Eingabefeld stand.",
  removeLeftover: "{text} entfernen",
  dieWithoutSides: "Ein Würfel braucht mindestens eine Seite.",
  tooManyDice:
    "{text} sind zu viele Würfel: Ein Wurf darf höchstens {highest, number} ergeben und auf höchstens {ways, number} Arten ausfallen.",

  noMap:
    "Es wurde kein Inselplan gefunden. Seine Zeilen enthalten nur . für Land, ~ für Wasser, # für Fels und * für einen Hafen.",
  titleOrMapRow:
    "{line} könnte ein Titel oder eine Zeile des Inselplans sein. Entferne die Zeile oder zeichne sie mit . ~ # und *.",
  indentLeftOut: "Leerzeichen am Zeilenanfang werden weggelassen.",
  unknownSymbols:
    "Dieser Inselplan verwendet {count, plural, one {das Symbol} other {die Symbole}} {list}, zuerst an Stelle {column, number} in Zeile {row, number}. Wähle unter dem Eingabefeld „Inselplan“, wofür {count, plural, one {es steht} other {sie stehen}}, oder gib es in einer ersten Zeile an, etwa „key: S=start F=land H=water G=harbour X=rock“.",
  severalStarts: "Der Start ist in {count, number} Feldern markiert, es darf aber nur einen geben.",
  notASide: "{text} ist keine Seite mit ihrem Rand. Schreib zum Beispiel left:wall, top:open.",
  sideTwice: "Die Seite „{side}“ ist doppelt angegeben.",
  emptyCell:
    "Zeile {row, number} von oben hat ein leeres Feld. Fülle jedes mit . für Land oder ~ für Wasser.",
  emptyCellsAreWater: "Leere Felder sind Wasser",
  emptyCellsAreLand: "Leere Felder sind Land",
  damagedPackedMap:
    "Dieser Inselplan mit {width, number} × {height, number} Feldern wurde {damage, select, cut {abgeschnitten} other {verändert}}: Sein Code sollte {expected, number} Zeichen haben und auf z enden, und er hat {length, number}. Lass dir den Link noch einmal schicken.",
} as const;

export const lab = {
  lessThan: "unter {bound}",
  moreThan: "über {bound}",
  over: "über {bound}",

  labName: "{lab, select, cards {Kartenlabor} other {Insellabor}}",
  inputAtFault: "{lab, select, cards {Karten} other {Insel}}: Mit einer Eingabe stimmt etwas nicht.",
  viewTabs: "Ansicht",
  inputs: "Eingaben",
  undo: "Rückgängig",
  redo: "Wiederherstellen",
  codeButton: "Code",
  dataButton: "Daten",
  viewHiddenByQuiz: "Diese Ansicht verrät die Antwort. Sie erscheint, sobald du geschätzt hast.",

  pictureProgress: "Bild wird berechnet",
  pictureAwaited: "Bild wird berechnet…",
  stop: "Stopp",
  stopped: "Angehalten.",
  startAgain: "Neu starten",
  tryAgain: "Noch einmal",

  exactAnswer: "Exaktes Ergebnis",
  answerWithheld: "Das Ergebnis kommt im letzten Schritt dieser Geschichte.",
  answerAtAGlance: "Ergebnis: {answer}",
  spokenCount: "Das Ergebnis ist {count}.",
  answerProgress: "Berechnung läuft",
  answerAwaited: "Wird berechnet…",
  answerStopped: "Vor dem Ergebnis angehalten.",
  noAnswer: "Kein Ergebnis.",
  inputName:
    "{attribute, select, size {Größe} width {Breite} height {Höhe} steps {Schritte} map {Inselplan} moves {Züge} edge {Ränder} target {Ziel} deck {Stapel} hand {Handkarten} aceHigh {Hohes Ass} seed {Startwert} trials {Umfang} other {{attribute}}}",
  noAnswerUntilCorrected: "Kein Ergebnis, bis <b>{attribute}</b> korrigiert ist.",
  noAnswerUntilWithinLimit: "Kein Ergebnis, bis <b>{attribute}</b> im erlaubten Bereich liegt.",
  noAnswerWhileLocked:
    "Kein Ergebnis: Die anderen Eingaben passen nicht zur gesperrten Eingabe <b>{attribute}</b>. Mach die letzte Änderung rückgängig.",
  exactly: "genau <wrap>{fraction}</wrap>",
  longFraction: "Exakter Bruch ({digits, plural, one {# Ziffer} other {# Ziffern}})",
  fractionProgress: "Bruch wird berechnet",
  workOutFraction: "Exakten Bruch berechnen",
  fractionTooLong: "Zu lang für einen Bruch",
  meanInfinite: "unendlich",
  meanOutOfReach: "nicht berechenbar",

  pin: "Merken",
  pinHint: "Diese Aufgabe merken, um sie mit der nächsten zu vergleichen",
  unpin: "Verwerfen",
  pinnedAtAGlance: "Gemerkt: {answer}",
  pinnedLegend: "gemerkt",
  currentLegend: "jetzt",
  pinnedWouldGive: "Die gemerkte Aufgabe ergibt {answer}.",

  against: "x-Achse",
  inputValue: "{input}: {value}",
  onLogScale: "{name} (log. Skala)",
  limitLegend: "Grenzwert",
  countingWouldSay: "Das Zählen der Pfade ergäbe {ratio}.",
  curveDescription: "Ein Diagramm. Senkrecht: {title}. Waagerecht: {axis}. Die Werte stehen unter „Daten“.",

  simulation: "Simulation",
  simulationEstimate: "Simulation <figure>{estimate}</figure>",
  interval: "95-%-Intervall: {low} bis {high}",
  runTo: "Bis {trials, number}",
  simulationProgress: "Simulation läuft",
  clear: "Leeren",
  simulationTab: "Simulation",
  newSample: "Neue Stichprobe",
  sampleSize: "Umfang",
  repeat: "{times, number} Stichproben",
  noSample: "Die Stichprobe ist leer. Gib einen Umfang ein oder drücke „Neue Stichprobe“.",
  intervalVerdict:
    "Das 95-%-Konfidenzintervall {covers, select, yes {enthält} other {verfehlt}} den exakten Wert, {exact}.",
  repeatsCaption:
    "{samples, plural, one {# Stichprobe} other {# Stichproben}} vom Umfang {trials, number}: {misses, plural, =0 {Kein Intervall verfehlt} one {# Intervall verfehlt} other {# Intervalle verfehlen}} den exakten Wert, {exact}. Auf lange Sicht tun das etwa 5 von 100.",
  missCount: "{misses, number} von {samples, plural, one {# Intervall} other {# Intervallen}} daneben (×)",
  convergenceDescription:
    "Ein Diagramm des Schätzwerts und seines Konfidenzintervalls bei wachsender Zahl von Versuchen. Die Werte stehen unter „Daten“.",
  intervalsDescription:
    "Die 95-%-Konfidenzintervalle vieler Stichproben untereinander. Markiert sind die, die den exakten Wert verfehlen. Die Werte stehen unter „Daten“.",
  intervalLegend: "95-%-Intervall",
  exactLegend: "exakt",

  sliderFor: "Schieberegler für {label}",
  labelWithName: "{label} ({name})",
  moreInputs: "Mehr",
  seed: "Startwert",
  quizSwitch: "Ergebnis erst nach Schätzung",
  fractions: "Brüche",
  notACount: "{attribute} muss eine ganze Zahl ab 0 sein.",
  openFile: "Datei öffnen",
  openFileFor:
    "{field, select, deck {Datei öffnen: Stapel} moves {Datei öffnen: Züge} other {Datei öffnen: Inselplan}}",

  columnChooser: "Welche Spalte ist welche",
  columnMenu: "Spalte {position, number}, beginnt mit {firstCell}",
  skipColumn: "Auslassen",
  columnNotChosen: "Wähle „{option}“ für eine Spalte.",
  useColumns: "Spalten übernehmen",

  codePanel: "Code",
  codeLanguage: "Sprache",
  languageName: "{language, select, cpp {C++} java {Java} javascript {JavaScript} other {Python}}",

  copy: "Kopieren",
  copyBlocked: "(markiert: Strg+C drücken)",

  player: "Wiedergabe",
  play: "{unit, select, card {Geben} other {Los}}",
  pause: "Pause",
  stepBack: "Schritt zurück",
  stepForward: "Schritt vor",
  speed: "Tempo",
  speedFactor: "{speed, number}×",
  scrubber:
    "{unit, select, entry {Eintrag} call {Aufruf} trial {Versuche} sample {Stichprobe} value {Wert} other {Schritt}}",
  position:
    "{unit, select, entry {<optional>Eintrag </optional>{step} / {last}} call {<optional>Aufruf </optional>{step} / {last}} trial {<optional>Versuch </optional>{step} / {last}} sample {<optional>Stichprobe </optional>{step} / {last}} other {<optional>Schritt </optional>{step} / {last}}}",
  spokenPosition:
    "{unit, select, entry {Eintrag} call {Aufruf} trial {Versuch} sample {Stichprobe} other {Schritt}} {step, number} von {last, number}",

  exportTitle: "Daten und Export",
  close: "Schließen",
  exportAwaited: "Zahlen werden berechnet…",
  exportStopped: "Diese Ansicht wurde angehalten, bevor sie Zahlen hatte.",
  dataTable: "Die Abbildung als Tabelle",
  rowsLeftOut:
    "{rows, plural, one {Die CSV-Datei enthält # Zeile.} other {Die CSV-Datei enthält alle # Zeilen.}}",
  fileContents: "{file, select, figure {Abbildung} other {Tabelle}}",
  download: "{file, select, figure {SVG speichern} other {CSV speichern}}",
  pngContents: "Abbildung als Bild",
  downloadPng: "PNG speichern",
  pngBlocked: "Diese Seite blockiert PNG: Nimm SVG",
  downloadsBlocked:
    "Wenn nichts heruntergeladen wird, blockiert es die umgebende Seite: Kopiere dann den Text.",
  answerAsLatex: "Ergebnis als LaTeX",
  latexPathCount: "Pfade",

  trialsColumn: "Versuche",
  intervalLowColumn: "95-%-Intervall von",
  intervalHighColumn: "bis",
  coversColumn: "enthält den exakten Wert",
  seriesColumn: "Linie",
  yes: "ja",
  no: "nein",
  problemColumn: "Aufgabe",
  seedColumn: "Startwert",
  noLimit: "kein Limit",
  cutShort: "{start} (gekürzt)",
} as const;

export const quiz = {
  yourGuess: "Deine Schätzung",
  invitation: "Was meinst du? Schätze einmal.",
  chancePlaceholder: "1/4; 0,25; 25\u00a0%",
  countPlaceholder: "ganze Zahl",
  meanPlaceholder: "4,25; 17/4",
  check: "Prüfen",
  showMe: "Auflösen",
  tooManyToCount: "Es sind zu viele Schritte zum Zählen, daher lässt sich eine Schätzung nicht prüfen.",

  chanceMissing: "Gib zuerst eine Schätzung ein, etwa 1/4 oder 0,25 oder 25\u00a0%.",
  countMissing: "Gib zuerst eine Schätzung ein: eine ganze Zahl.",
  meanMissing: "Gib zuerst eine Schätzung ein, etwa 4,25 oder 17/4.",
  notAChance: "Eine Wahrscheinlichkeit liegt zwischen 0 und 1, {typed} aber nicht.",
  percentSignMissing: "Wenn du Prozent meinst, schreib {percentage}.",
  notACount: "Gefragt ist eine Anzahl, und {typed} ist keine. Gib eine ganze Zahl ein.",

  right: "Richtig.",
  tooHigh: "Das ist zu hoch.",
  tooLow: "Das ist zu niedrig.",
  slightlyHigh: "Nah dran, aber etwas zu hoch.",
  slightlyLow: "Nah dran, aber etwas zu niedrig.",
  neitherCountNorRemainder: "Das ist weder die Anzahl noch ihr Rest modulo {modulus, number}.",
  tryAgain: "Versuch es noch einmal.",

  hintHeading: "Tipp:",
  chanceHint:
    "Denk einen Zug voraus. Die Wahrscheinlichkeit von hier aus ist der Mittelwert der Wahrscheinlichkeiten von überall dort, wohin der Zug führen kann, jeweils gewichtet damit, wie wahrscheinlich er dorthin führt.",
  countHint:
    "Denk einen Zug voraus. Die Anzahl von hier aus ist die Summe der Anzahlen von überall dort, wohin der Zug führen kann.",
  meanHint:
    "Denk einen Zug voraus. Der Erwartungswert von hier aus ist 1 für diesen Zug plus das gewichtete Mittel der Erwartungswerte von überall dort, wohin er führen kann.",
  endlessHint: "Kann der Lauf ewig weitergehen?",
  chanceRange: "Das Ergebnis liegt zwischen {low} und {high}.",
  countRange: "Das Ergebnis liegt zwischen {low, number} und {high, number}.",
  countDigits: "Die Anzahl hat {digits, plural, one {# Stelle} other {# Stellen}}.",
} as const;

export const island = {
  cellName: "({x, number, ::group-off}, {y, number, ::group-off})",
  x: "x",
  y: "y",
  terrainName: "{terrain, select, water {Wasser} rock {Fels} harbour {Hafen} other {Land}}",
  moveName:
    "{way, select, up {{rows, plural, =1 {hoch} other {# hoch}}} down {{rows, plural, =1 {runter} other {# runter}}} left {{columns, plural, =1 {links} other {# links}}} right {{columns, plural, =1 {rechts} other {# rechts}}} upLeft {{rows, plural, =1 {hoch} other {# hoch}} und {columns, plural, =1 {links} other {# links}}} upRight {{rows, plural, =1 {hoch} other {# hoch}} und {columns, plural, =1 {rechts} other {# rechts}}} downLeft {{rows, plural, =1 {runter} other {# runter}} und {columns, plural, =1 {links} other {# links}}} downRight {{rows, plural, =1 {runter} other {# runter}} und {columns, plural, =1 {rechts} other {# rechts}}} other {stehen bleiben}}",

  fourSetting:
    "Ein Wanderer macht von {cell} aus zufällige Schritte auf dieser Insel mit {width, number}\u00a0×\u00a0{height, number} Feldern.",
  rowFirstSetting:
    "Ein Wanderer macht von Zeile {row, number}, Spalte {column, number} aus zufällige {moves, select, knight {Springerzüge} other {Schritte}} auf dieser Insel mit {rows, number} × {columns, number} Feldern.",
  kingSetting:
    "Ein Wanderer macht von {cell} aus zufällige Königszüge auf dieser Insel mit {width, number}\u00a0×\u00a0{height, number} Feldern.",
  knightSetting:
    "Ein Wanderer macht von {cell} aus zufällige Springerzüge auf dieser Insel mit {width, number}\u00a0×\u00a0{height, number} Feldern.",
  customSetting:
    "Ein Wanderer macht von {cell} aus gewichtete Züge auf dieser Insel mit {width, number}\u00a0×\u00a0{height, number} Feldern.",
  allEdges:
    "{edge, select, wall {Ringsum steht eine Mauer.} wrap {Verlässt er sie auf einer Seite, kommt er gegenüber wieder herein.} other {Nach allen Seiten erstreckt sich offenes Land.}}",
  oneEdge:
    "{edge, select, wall {{side, select, left {Am linken} right {Am rechten} top {Am oberen} other {Am unteren}} Rand steht eine Mauer.} wrap {{side, select, left {Der linke Rand ist mit dem rechten verbunden.} other {Der obere Rand ist mit dem unteren verbunden.}}} other {Nach {side, select, left {links} right {rechts} top {oben} other {unten}} erstreckt sich offenes Land.}}",
  blockedRule:
    "{rule, select, redraw {Ein blockierter Zug wird neu ausgelost.} other {Bei einem blockierten Zug bleibt er stehen, und der Schritt zählt.}}",
  harbourStart: "Der Start ist ein Hafen: Kehrt er dorthin zurück, endet der Lauf.",
  chanceQuestion:
    "{ask, select, rescue {{start, select, harbour {Mit welcher Wahrscheinlichkeit ist er innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} wieder in einem Hafen?} other {Mit welcher Wahrscheinlichkeit erreicht er innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen?}}} at {Mit welcher Wahrscheinlichkeit steht er nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target}?} exactly {Mit welcher Wahrscheinlichkeit fällt er genau bei Schritt {steps, number} ins Wasser?} mean {Wie viele Schritte macht er im Mittel, wenn er spätestens nach Schritt {steps, number} aufhört?} survival {Mit welcher Wahrscheinlichkeit überlebt er {steps, plural, one {# Schritt} other {# Schritte}}?} other {Mit welcher Wahrscheinlichkeit fällt er innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser?}}",
  endlessQuestion:
    "{ask, select, rescue {{start, select, harbour {Mit welcher Wahrscheinlichkeit ist er irgendwann wieder in einem Hafen?} other {Mit welcher Wahrscheinlichkeit erreicht er irgendwann einen Hafen?}}} at {Mit welcher Wahrscheinlichkeit endet der Lauf auf {target}?} mean {Wie viele Schritte macht er im Mittel?} survival {Mit welcher Wahrscheinlichkeit fällt er nie ins Wasser?} other {Mit welcher Wahrscheinlichkeit fällt er irgendwann ins Wasser?}}",
  countQuestion:
    "Wie viele Pfade führen innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} von der Insel?",
  eventLabel:
    "{ask, select, rescue {erreicht innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen} at {steht nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target}} exactly {fällt genau bei Schritt {steps, number} ins Wasser} mean {mittlere Schrittzahl bei höchstens {steps, number}} survival {überlebt {steps, plural, one {# Schritt} other {# Schritte}}} other {fällt innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser}}",
  chanceColumn:
    "{ask, select, rescue {Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen} at {Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen} exactly {Wahrscheinlichkeit, genau bei Schritt {steps, number} ins Wasser zu fallen} mean {mittlere Schrittzahl bei höchstens {steps, number}} survival {Wahrscheinlichkeit, {steps, plural, one {# Schritt} other {# Schritte}} zu überleben} other {Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen}}",

  rescued: "Erreicht einen Hafen",
  fallsIn: "Fällt ins Wasser",
  trapped: "Für immer gefangen",
  meanSteps: "Mittlere Schrittzahl",
  meanInfinite: "unendlich",
  meanTooLarge: "unermesslich groß",
  pathsIntoWater: "Pfade ins Wasser mod 10⁹ + 7",
  tooManyToCount: "zu viele Schritte zum Zählen",

  guessedByCounting:
    "Das ergibt sich, wenn man Pfade zählt. Ein Pfad, der früh endet, ist aber wahrscheinlicher als ein langer, also zählen nicht alle Pfade gleich viel.",
  guessedOpposite:
    "{ask, select, survival {Das ist die Wahrscheinlichkeit, ins Wasser zu fallen. Gefragt ist nach dem Überleben.} death {Das ist die Wahrscheinlichkeit zu überleben. Gefragt ist die Wahrscheinlichkeit, ins Wasser zu fallen.} other {Das ist die Wahrscheinlichkeit des Gegenereignisses.}}",
  guessedWithin:
    "Das ist die Wahrscheinlichkeit, irgendwann bis Schritt {step, number} ins Wasser zu fallen. Bei „genau“ zählen die früheren Schritte nicht mit.",
  guessedLastStep:
    "Das ist die Wahrscheinlichkeit, genau bei Schritt {step, number} ins Wasser zu fallen. Bei „innerhalb“ zählen auch die früheren Schritte.",

  size: "Größe",
  sides: "Seiten",
  width: "Breite",
  height: "Höhe",
  start: "Start",
  steps: "Schritte",
  noStepLimit: "Kein Limit",
  map: "Inselplan",
  mapHint:
    "Verwende . für Land, ~ Wasser, # Fels und * Hafen. Oder füge einen Plan mit anderen Symbolen ein oder zieh ihn hierher.",
  mapReading:
    "Gelesen als {columns, plural, one {# Spalte} other {# Spalten}} und {rows, plural, one {# Zeile} other {# Zeilen}}: {list}.",
  moves: "Züge",
  fourMoves: "Vier Richtungen",
  kingMoves: "König",
  knightMoves: "Springer",
  customMoves: "Eigene Gewichte",
  movesAsText: "Züge als Text",
  movesHint: "Ein Zug pro Zeile: dx (nach rechts), dy (nach unten), Gewicht.",
  movesReading: "Gelesen als {moves, plural, one {# Zug} other {# Züge}}: {list}.",
  moveWeights: "Gewichte der Züge",
  moveWeight:
    "Gewicht für {way, select, up {oben} down {unten} left {links} right {rechts} upLeft {oben links} upRight {oben rechts} downLeft {unten links} downRight {unten rechts} other {Stehenbleiben}}",
  edges: "Ränder",
  edgeName:
    "{edge, select, water {Wasser} wall {Mauer} wrap {Verbunden} open {Offenes Land} other {Jede Seite einzeln}}",
  sideName: "{side, select, left {Links} right {Rechts} top {Oben} other {Unten}}",
  blocked: "Wenn blockiert",
  blockedName: "{rule, select, redraw {Neu auslosen} other {Stehen bleiben}}",
  wind: "Wind",
  windStrength: "Stärke",
  windName:
    "{way, select, calm {Keiner} up {↑ Nach oben} down {↓ Nach unten} left {← Nach links} right {→ Nach rechts} upLeft {↖ Nach links oben} upRight {↗ Nach rechts oben} downLeft {↙ Nach links unten} downRight {↘ Nach rechts unten} other {Laut Gewichten}}",
  mapKey: "Wofür die Symbole stehen",
  spaceSymbol: "Leerzeichen",
  useKey: "So übernehmen",
  askAbout: "Gefragt",
  askDeath: "Sturz ins Wasser",
  askSurvival: "Überleben",
  askRescue: "Ankunft im Hafen",
  askAt: "Aufenthalt auf Feld",
  askExactly: "Sturz im letzten Schritt",
  askMean: "Mittlere Schrittzahl",
  targetCell: "Welches Feld",
  askLeetCode576: "LeetCode 576: Pfade hinaus",
  askLeetCode688: "LeetCode 688: Springer bleibt",

  tinyChance: "unter 10⁻³⁰⁰",
  exactWithBound: "{exact}, {bound}",

  walkers: "Wanderer",
  oneWalker: "1 Wanderer",
  noSteps: "Ohne Schritte bleibt der Wanderer sicher am Start.",
  walkStart:
    "{walkers, plural, one {Der Wanderer startet} other {# Wanderer starten}} auf {cell}: {action, select, paint {Zieh über die Insel, um sie zu bemalen} moveStart {Drücke „Los“ oder wähle ein anderes Startfeld} other {Drücke „Los“}}.",
  watchAndGuess:
    "{walkers, plural, one {# Wanderer läuft} other {# Wanderer laufen}} immer wieder aufs Geratewohl los. Beobachte, wo die Läufe enden, und schätze dann.",
  crowdProgress:
    "{ask, select, rescue {Nach {steps, plural, one {# Schritt} other {# Schritten}} {hits, plural, one {hat} other {haben}} {hits, number} von {walkers, plural, one {# Wanderer} other {# Wanderern}} einen Hafen erreicht; die exakte Wahrscheinlichkeit ist {chance}.} at {Nach {steps, plural, one {# Schritt} other {# Schritten}} {hits, plural, one {steht} other {stehen}} {hits, number} von {walkers, plural, one {# Wanderer} other {# Wanderern}} auf {target}; die exakte Wahrscheinlichkeit ist {chance}.} exactly {Genau bei Schritt {steps, number} {hits, plural, one {ist} other {sind}} {hits, number} von {walkers, plural, one {# Wanderer} other {# Wanderern}} ins Wasser gefallen; die exakte Wahrscheinlichkeit ist {chance}.} mean {Bei höchstens {steps, plural, one {# Schritt} other {# Schritten}} {walkers, plural, one {hat # Wanderer} other {haben # Wanderer}} im Mittel {mean} gemacht; der Erwartungswert ist {chance}.} survival {Nach {steps, plural, one {# Schritt} other {# Schritten}} {hits, plural, one {hat} other {haben}} {hits, number} von {walkers, plural, one {# Wanderer} other {# Wanderern}} überlebt; die exakte Wahrscheinlichkeit ist {chance}.} other {Nach {steps, plural, one {# Schritt} other {# Schritten}} {hits, plural, one {ist} other {sind}} {hits, number} von {walkers, plural, one {# Wanderer} other {# Wanderern}} ins Wasser gefallen; die exakte Wahrscheinlichkeit ist {chance}.}}",
  walkerProgress:
    "Nach {steps, plural, one {# Schritt} other {# Schritten}}: {fate, select, water {Dieser Wanderer ist{endStep, plural, =0 {} other { bei Schritt #}} ins Wasser gefallen} harbour {Dieser Wanderer hat{endStep, plural, =0 {} other { bei Schritt #}} einen Hafen erreicht} other {Dieser Wanderer steht auf {cell}}}.",
  walkerAndChance:
    "{fate, select, water {Dieser Wanderer ist{endStep, plural, =0 {} other { bei Schritt #}} ins Wasser gefallen} harbour {Dieser Wanderer hat{endStep, plural, =0 {} other { bei Schritt #}} einen Hafen erreicht} other {Dieser Wanderer steht auf {cell}}}; {ask, select, rescue {von allen Läufen erreichen {chance} innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen} at {von allen Läufen sind {chance} nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target}} exactly {von allen Läufen enden {chance} genau bei Schritt {steps, number} im Wasser} mean {die mittlere Länge aller Läufe ist {chance} bei höchstens {steps, plural, one {# Schritt} other {# Schritten}}} survival {in {chance} aller Läufe überlebt er {steps, plural, one {# Schritt} other {# Schritte}}} other {von allen Läufen enden {chance} innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} im Wasser}}.",
  hereColumn: "Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} hier zu sein",
  blockColumn:
    "Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} im Quadrat aus {side, number} mal {side, number} Feldern ab hier zu sein",
  shownCells: "Zu sehen sind die {width, number} × {height, number} Felder um den Start.",
  blockSize: "Jedes Kästchen umfasst {side, number} × {side, number} Felder.",
  playerCovers:
    "Die Wiedergabe zeigt {steps, plural, one {den ersten Schritt} other {die ersten # Schritte}}.",
  heatLegend: "P(Wanderer hier)",
  heatScale: "Die Mitte der Skala entspricht einem Viertel des Höchstwerts",
  heatNearZero: "<0,1%",
  heatNearOne: ">99,9%",
  totalLegend:
    "{ask, select, rescue {Im Hafen} at {Auf {target}} exactly {Eben gestürzt} mean {Schritte im Mittel} survival {Überlebt} other {Im Meer}}",

  mapRole: "Inselplan",
  mapKeys: "Die Insel. Die Pfeiltasten wählen ein Feld, die Eingabetaste setzt den Start dorthin.",
  mapKeysWithFixedStart: "Die Insel. Die Pfeiltasten wählen ein Feld.",
  mapKeysWithBrush:
    "Die Insel. Die Pfeiltasten wählen ein Feld, die Eingabetaste malt {terrain, select, water {Wasser} rock {Fels} harbour {einen Hafen} other {Land}}, ebenso Umschalt mit einer Pfeiltaste.",
  cursorOn: "{cell}: {terrain, select, water {Wasser} rock {Fels} harbour {Hafen} other {Land}}.",
  paint: "Malen",
  brush: "Pinsel",
  brushName: "{terrain, select, water {Wasser} rock {Fels} harbour {Hafen} start {Start} other {Land}}",

  direction: "Richtung",
  forward: "Vorwärts",
  backward: "Rückwärts",
  counts: "Pfadanzahl",
  countsHint: "Wie viele Pfade führen zu jedem Feld? Wähle ein Feld.",
  countsLayer: "Pfade mit {steps, plural, one {# Schritt} other {# Schritten}}",
  countsColumn: "Pfade, die in {steps, plural, one {# Schritt} other {# Schritten}} hierher führen",
  forwardHint: "Wo ist der Wanderer jetzt? Wähle ein Feld.",
  backwardHint:
    "{ask, select, rescue {Wie wahrscheinlich ist ein Hafen von jedem Start aus?} at {Wie wahrscheinlich ist {target} von jedem Start aus?} mean {Wie lang ist der Lauf von jedem Start aus?} survival {Wie sicher ist jeder Start?} other {Wie riskant ist jeder Start?}} Wähle ein Feld.",
  forwardLayer: "Nach {steps, plural, one {# Schritt} other {# Schritten}}",
  backwardLayer:
    "{ask, select, rescue {Hafen, noch {steps, plural, one {# Schritt} other {# Schritte}}} at {Auf {target} in {steps, plural, one {# Schritt} other {# Schritten}}} exactly {Sturz in genau {steps, plural, one {# Schritt} other {# Schritten}}} mean {Mittel, noch {steps, plural, one {# Schritt} other {# Schritte}}} survival {Überleben, noch {steps, plural, one {# Schritt} other {# Schritte}}} other {Risiko, noch {steps, plural, one {# Schritt} other {# Schritte}}}}",
  cellQuestion: "Was gehört in {cell}?",
  terrainColumn: "Gelände",
  fractionColumn: "Bruch",
  fromHereColumn:
    "{ask, select, rescue {Wahrscheinlichkeit, von hier aus innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen} at {Wahrscheinlichkeit, von hier aus nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen} exactly {Wahrscheinlichkeit, von hier aus genau bei Schritt {steps, number} ins Wasser zu fallen} mean {mittlere Schrittzahl von hier aus bei höchstens {steps, number}} survival {Wahrscheinlichkeit, von hier aus {steps, plural, one {# Schritt} other {# Schritte}} zu überleben} other {Wahrscheinlichkeit, von hier aus innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen}}",

  forwardStart: "Vor dem ersten Schritt steht der Wanderer sicher am Start, also steht dort 1.",
  backwardStart:
    "Ist kein Schritt mehr übrig, {ask, select, rescue {hat ein Hafen den Wert 1 und jedes andere Feld 0.} at {hat {target} den Wert 1 und jedes andere Feld 0.} exactly {hat Wasser den Wert 1. In späteren Schichten hat es 0, denn ein zu früher Sturz zählt nicht.} mean {wird auch keiner gemacht, also hat jedes Feld den Wert 0.} survival {ist die Wahrscheinlichkeit zu überleben an Land 1 und im Wasser 0.} other {ist Land sicher (0) und Wasser tödlich (1).}}",
  forwardRule:
    "Jedes Feld sammelt seinen Anteil an dem, was einen Schritt zuvor in den Feldern stand, die zu ihm führen.",
  seaNotReached: "Das Meer ist in {steps, plural, one {# Schritt} other {# Schritten}} nicht zu erreichen.",
  countsStart: "Vor dem ersten Schritt gibt es einen einzigen Pfad, und der liegt am Start.",
  countsRule: "Jedes Feld addiert die Pfade der Felder, die zu ihm führen. Geteilt wird nichts.",
  countsAreNoChances:
    "Das sind Anzahlen, keine Wahrscheinlichkeiten: Ein kurzer Pfad ist wahrscheinlicher als ein langer.",
  backwardRule:
    "{ask, select, survival {Jedes Feld mittelt die Überlebenswahrscheinlichkeiten der Felder} death {Jedes Feld mittelt die Risiken der Felder} mean {Jedes Feld ist 1 für diesen Schritt plus der Mittelwert der Felder} other {Jedes Feld mittelt die Wahrscheinlichkeiten der Felder}}, zu denen seine Züge führen, bei einem Schritt weniger.",
  forwardTotal:
    "{ask, select, rescue {Die Häfen behalten alles, was sie erreicht hat. Ihre Summe ist die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen: {forward}.} at {Die Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen, ist der Wert dieses Felds: {forward}.} exactly {Was das Meer in diesem Schritt aufnimmt, ist die Wahrscheinlichkeit, genau bei Schritt {steps, number} ins Wasser zu fallen: {forward}.} mean {Jeder Schritt addiert die Wahrscheinlichkeit, dass der Wanderer davor noch unterwegs war. Als mittlere Schrittzahl ergibt sich {forward}.} survival {Das Meer hatte {held} und bekommt {added} dazu, zusammen {sea}. Der Rest ist die Wahrscheinlichkeit, {steps, plural, one {# Schritt} other {# Schritte}} zu überleben: {forward}.} other {Das Meer hatte {held} und bekommt {added} dazu. Die Summe ist die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen: {forward}.}} Die Rückwärtstabelle bestätigt das: An ihrem Start steht {backward}.",
  backwardTotal:
    "An unserem Start steht {ask, select, rescue {die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen} at {die Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen} exactly {die Wahrscheinlichkeit, genau bei Schritt {steps, number} ins Wasser zu fallen} mean {die mittlere Schrittzahl bei höchstens {steps, plural, one {# Schritt} other {# Schritten}}} survival {die Wahrscheinlichkeit, {steps, plural, one {# Schritt} other {# Schritte}} zu überleben} other {die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen}}: {backward}. Die Vorwärtstabelle bestätigt das: {ask, select, rescue {Sie ergibt} at {Sie ergibt} exactly {Sie ergibt} mean {Sie ergibt} survival {Ihre Summe außerhalb des Meers ist} other {Ihre Summe im Meer ist}} {forward}.",

  rockCell:
    "Im Fels oder in der Mauer bei {cell} steht nichts: {rule, select, redraw {Ein Zug dorthin wird neu ausgelost} other {Bei einem Zug dorthin bleibt der Wanderer stehen}}.",
  unreachedCell:
    "{terrain, select, water {Das Wasser bei {cell}} harbour {Der Hafen bei {cell}} other {Das Feld {cell}}} hat den Wert 0: Kein Zug führt dorthin.",
  initialCell:
    "{terrain, select, water {Das Wasser bei {cell}} harbour {Der Hafen bei {cell}} other {Das Feld {cell}}} beginnt mit {value}.",
  constantCell:
    "{terrain, select, water {Das Wasser bei {cell}} harbour {Der Hafen bei {cell}} other {Das Feld {cell}}} hat immer den Wert {value}.",
  plainCell:
    "{terrain, select, water {Das Wasser bei {cell}} harbour {Der Hafen bei {cell}} other {Das Feld {cell}}} hat in dieser Schicht den Wert {value}.",
  cellSources: "Das Feld {cell} entsteht aus den umrandeten Feldern mit den Werten {list}.",
  cellEquation: "Das Feld {cell} ergibt sich als {equation}.",
  absorbingCellSources:
    "{terrain, select, harbour {Der Hafen bei {cell}} other {Das Wasser bei {cell}}} behält seinen Wert {kept} und bekommt Anteile aus den umrandeten Feldern mit den Werten {list} dazu.",
  absorbingCellEquation:
    "{terrain, select, harbour {Der Hafen bei {cell}} other {Das Wasser bei {cell}}} behält seinen Wert {kept} und bekommt mehr dazu: {equation}.",

  layersHidden: "Die späteren Schichten erscheinen, sobald du das Ergebnis geschätzt hast.",
  tableCropped: "Es passt nur ein Ausschnitt: Wähle ein Feld, um ihn zu verschieben.",
  startIsHarbour:
    "Der Start ist ein Hafen. Sein Wert gilt für den Aufbruch von dort; ein Zug, der dort landet, beendet den Lauf.",
  seaCropped: "Ein Teil der Summe im Meer liegt in Feldern, die nicht gezeichnet sind.",
  layersCut:
    "{layers, plural, one {Nur die erste Schicht lässt} other {Nur die ersten # Schichten lassen}} sich schnell genug zeigen.",

  pathCounts:
    "Nach {steps, plural, one {# Schritt} other {# Schritten}} {fallen, plural, one {ist {fallenText} Pfad} other {sind {fallenText} Pfade}} im Wasser{rescued, plural, =0 {} other {, {rescuedText} in einem Hafen}} und {onLand, plural, other {{onLandText}}} noch an Land.",
  ratioAgrees:
    "Hier ist {ask, select, rescue {{part} von {all} zufällig gleich der Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen: {chance}.} at {{part} von {all} zufällig gleich der Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen: {chance}.} exactly {{part} von {all} zufällig gleich der Wahrscheinlichkeit, genau bei Schritt {steps, number} ins Wasser zu fallen: {chance}.} mean {ihre durchschnittliche Länge, {mean}, zufällig gleich der mittleren Schrittzahl.} survival {{part} von {all} zufällig gleich der Wahrscheinlichkeit, {steps, plural, one {# Schritt} other {# Schritte}} zu überleben: {chance}.} other {{part} von {all} zufällig gleich der Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen: {chance}.}}",
  ratioDiffers:
    "Also ist {ask, select, rescue {{part} von {all} nicht die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen} at {{part} von {all} nicht die Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen} exactly {{part} von {all} nicht die Wahrscheinlichkeit, genau bei Schritt {steps, number} ins Wasser zu fallen} mean {ihre durchschnittliche Länge, {mean}, nicht die mittlere Schrittzahl} survival {{part} von {all} nicht die Wahrscheinlichkeit, {steps, plural, one {# Schritt} other {# Schritte}} zu überleben} other {{part} von {all} nicht die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen}}. Die beträgt {chance}, denn die Pfade sind nicht gleich wahrscheinlich.",
  countedCaption:
    "{ask, select, mean {Zählt jeder Pfad gleich viel, ist ihre durchschnittliche Länge {answer}. Ist das die mittlere Schrittzahl?} other {Zählt jeder Pfad gleich viel, ist die Wahrscheinlichkeit {answer}. Stimmt das?}}",
  simulationVerdict:
    "{agrees, select, yes {Das lässt sich vom gezählten Wert {counted} nicht unterscheiden.} other {Der gezählte Wert {counted} liegt außerhalb des 95-%-Konfidenzintervalls. Was ist schiefgegangen?}}",
  chapters: "Teile der Geschichte",
  chapterName: "{chapter, select, counted {Gezählt} simulated {Simuliert} weighed {Gewichtet} other {Pfade}}",
  stepOfPaths: "Schritt {step, number} / {last, number}",
  chosenPath:
    "Der Pfad „{moves}“ {ending, select, water {endet bei Schritt {step, number} im Wasser} harbour {endet bei Schritt {step, number} in einem Hafen} other {ist bei Schritt {step, number} noch an Land}}: {share} aller Pfade{agrees, select, yes {, und die Wahrscheinlichkeit ist {chance}} no {, aber die Wahrscheinlichkeit ist {chance}} other {}}.",
  chosenPaths:
    "{paths, plural, one {{pathsText} Pfad {ending, select, water {endet} harbour {endet} other {ist}}} other {{pathsText} Pfade {ending, select, water {enden} harbour {enden} other {sind}}}} bei Schritt {step, number} {ending, select, water {im Wasser} harbour {in einem Hafen} other {noch an Land}}: {share} aller Pfade{agrees, select, yes {, und die Wahrscheinlichkeit ist {chance}} no {, aber die Wahrscheinlichkeit ist {chance}} other {}}.",
  pathsCut:
    "{steps, plural, one {Nur der erste Schritt wird} other {Nur die ersten # Schritte werden}} gezählt.",
  groupedPathsHint:
    "Zu viele, um sie einzeln zu zeichnen: Jedes Bild zeigt einen der Pfade, die gleich enden.",
  pathsHint: "Blaue Pfade enden im Wasser. Wähle einen Pfad, um ihm zu folgen.",
  askedPathsHint: "Nach den violetten ist gefragt.",
  showClassic: "Klassische 3 × 3 zeigen",
  diagramRole: "Diagramm",
  pathsDescription: "Die Pfade. Die Pfeiltasten wählen einen aus.",

  countedTitle: "Jeder Pfad zählt gleich viel",
  weighedTitle: "Jeder Pfad so breit wie wahrscheinlich",
  partOfAll: "{part} von {all}",
  stepLabel: "Schritt {step, number}",
  countedMark: "gezählt: {answer}",
  simulatedMark: "simuliert: {answer}",
  trueMark: "wahr: {answer}",

  movesColumn: "Züge",
  stepsColumn: "Schritte",
  endingColumn: "endet auf",
  pathsColumn: "Pfade",
  countedShareColumn: "gezählter Anteil",
  trueChance: "wahre Wahrscheinlichkeit",

  endsAspect: "{aspect, select, when {Wann} other {Wo}}",
  endingsHint: "Dunklere Felder sind wahrscheinlicher. Der Punkt ist der Start.",
  endsCover: "Das umfasst {steps, plural, one {den ersten Schritt} other {die ersten # Schritte}}.",
  noWalkEnds:
    "Hier endet kein Lauf: Mit seinen Schritten erreicht der Wanderer weder Wasser noch einen Hafen.",
  endingChance:
    "Der Lauf endet mit Wahrscheinlichkeit {chance} {terrain, select, harbour {im Hafen} other {im Wasser}} bei {cell}.",
  durationChance:
    "{steps, plural, =1 {Bei Schritt {first, number}} other {In den Schritten {first, number} bis {last, number}}} fällt der Wanderer mit Wahrscheinlichkeit {death} ins Wasser{harbour, select, yes { und erreicht mit Wahrscheinlichkeit {rescue} einen Hafen} other {}}.",
  durationsTitle: "{steps, plural, =1 {P(Ende bei diesem Schritt)} other {P(Ende), # Schritte je Säule}}",
  stepAxis: "Schritt",
  endingsDescription:
    "Die Insel. Jedes Feld, auf dem ein Lauf enden kann, ist nach seiner Wahrscheinlichkeit gefärbt. Die Wiedergabe geht sie durch, das wahrscheinlichste zuerst.",
  durationsDescription:
    "Ein Säulendiagramm der Wahrscheinlichkeit, bei jedem einzelnen Schritt zu enden. Die Werte stehen unter „Daten“.",
  endsHereColumn: "Wahrscheinlichkeit, hier zu enden",
  firstStepColumn: "von Schritt",
  lastStepColumn: "bis Schritt",
  fallsThenColumn: "Wahrscheinlichkeit, dann ins Wasser zu fallen",
  rescuedThenColumn: "Wahrscheinlichkeit, dann einen Hafen zu erreichen",
  offerCurve: "Stattdessen Kurve zeigen",

  curvePoint:
    "{ask, select, rescue {Die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} einen Hafen zu erreichen, beträgt {chance}.} at {Die Wahrscheinlichkeit, nach {steps, plural, one {# Schritt} other {# Schritten}} auf {target} zu stehen, beträgt {chance}.} exactly {Die Wahrscheinlichkeit, genau bei Schritt {steps, number} ins Wasser zu fallen, beträgt {chance}.} mean {Bei höchstens {steps, plural, one {# Schritt} other {# Schritten}} beträgt die mittlere Schrittzahl {chance}.} survival {Die Wahrscheinlichkeit, {steps, plural, one {# Schritt} other {# Schritte}} zu überleben, beträgt {chance}.} other {Die Wahrscheinlichkeit, innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen, beträgt {chance}.}}",
  curveTitle:
    "{ask, select, rescue {P(Ankunft im Hafen)} at {P(Wanderer auf {target})} exactly {P(Sturz im letzten Schritt)} mean {Mittlere Schrittzahl} survival {P(Überleben)} other {P(Sturz ins Wasser)}}",
  showRatio: "Pfade zählen",
  curveInput:
    "{input, select, size {Größe} width {Breite} height {Höhe} x {Start x} y {Start y} wind {Wind} other {Schritte}}",
  curveAxis:
    "{input, select, size {Felder je Seite} width {Breite in Feldern} height {Höhe in Feldern} x {Startspalte (x)} y {Startzeile (y)} wind {Windstärke: 1 ist windstill} other {erlaubte Schritte}}",
  supposeInput:
    "{input, select, size {Die Insel sei {value, number} × {value, number} groß.} width {Die Insel habe die Breite {value, number}.} height {Die Insel habe die Höhe {value, number}.} x {Der Start liege in Spalte {value, number}.} y {Der Start liege in Zeile {value, number}.} other {{value, plural, =1 {Es sei windstill.} other {Ein Zug mit dem Wind sei #-mal so wahrscheinlich wie ein anderer.}}}}",
  ratioSeries: "{ask, select, mean {mittlerer Pfad} other {Pfadanteil}} (falsch)",
  curveCovers: "Die Kurve zeigt {steps, plural, one {den ersten Schritt} other {die ersten # Schritte}}.",
  ratioCovers: "Die Pfade werden nur für {steps, plural, one {# Schritt} other {# Schritte}} gezählt.",
  noRatio: "Es sind zu viele Pfade zum Zählen.",

  listingTitle:
    "{method, select, pathRatio {Alle Pfade zählen gleich viel, was absichtlich falsch ist.} backward {{result, select, count {Rückwärts, mit Pfadanzahlen statt Wahrscheinlichkeiten.} other {Rückwärts, für diese Insel und diese Frage.}}} other {{result, select, count {Vorwärts, mit Pfadanzahlen statt Wahrscheinlichkeiten.} other {Vorwärts, für diese Insel und diese Frage.}}}}",
  listingCost: "Laufzeit O(Schritte × Felder × Züge).",
  listingOmitsMap:
    "Der Inselplan ist zu groß für den Quelltext. Er fehlt daher, ebenso die Zeile, die den Code aufruft.",
  listingNeedsLimit:
    "Dieser Code braucht ein Schrittlimit, daher fehlt die Zeile, die ihn aufruft. Ohne Limit löst Brink ein Gleichungssystem.",
  listingTooSlow:
    "Dieser Lauf ist zu lang für die einfache Methode, daher fehlt die Zeile, die sie aufruft. Brink verwendet eine schnellere.",

  answerHeadline:
    "{ask, select, rescue {Der Wanderer erreicht einen Hafen mit Wahrscheinlichkeit} at {Der Wanderer landet auf {target} mit Wahrscheinlichkeit} exactly {Der Wanderer fällt genau bei Schritt {count, number} ins Wasser mit Wahrscheinlichkeit} mean {Der Erwartungswert der Schrittzahl ist} survival {Der Wanderer überlebt mit Wahrscheinlichkeit} other {Der Wanderer fällt ins Wasser mit Wahrscheinlichkeit}} <figure>{chance}</figure>",
  spokenAnswer:
    "{ask, select, rescue {Der Wanderer erreicht mit Wahrscheinlichkeit {chance} einen Hafen.} at {Der Wanderer landet mit Wahrscheinlichkeit {chance} auf {target}.} exactly {Der Wanderer fällt mit Wahrscheinlichkeit {chance} genau bei Schritt {count, number} ins Wasser.} mean {Der Erwartungswert der Schrittzahl ist {chance}.} survival {Der Wanderer überlebt mit Wahrscheinlichkeit {chance}.} other {Der Wanderer fällt mit Wahrscheinlichkeit {chance} ins Wasser.}}",
  latexEventName:
    "{ask, select, rescue {Hafen} at {auf {target}} exactly {Sturz bei Schritt {count, number}} mean {Schritte} survival {Überleben} other {Sturz}}",
  sampleTally:
    "{ask, select, rescue {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} im Hafen} at {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} auf {target}} exactly {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} bei Schritt {count, number} im Wasser} mean {Mittelwert aus {trials, plural, one {# Lauf} other {# Läufen}}} survival {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} überlebt} other {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} im Wasser}}",
  spokenSampleTally:
    "Simulation: {ask, select, rescue {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} im Hafen, das sind {estimate}.} at {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} auf {target}, das sind {estimate}.} exactly {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} bei Schritt {count, number} im Wasser, das sind {estimate}.} mean {Der Mittelwert aus {trials, plural, one {# Lauf} other {# Läufen}} ist {estimate}.} survival {In {hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} hat der Wanderer überlebt, das sind {estimate}.} other {{hits, number} von {trials, plural, one {# Lauf} other {# Läufen}} {hits, plural, one {endete} other {endeten}} im Wasser, das sind {estimate}.}}",
  noTrialsYet: "Noch keine Läufe",
  trialsAxis: "simulierte Läufe",
  estimateColumn:
    "geschätzte {ask, select, rescue {Wahrscheinlichkeit, einen Hafen zu erreichen} at {Wahrscheinlichkeit, auf {target} zu stehen} exactly {Wahrscheinlichkeit, im letzten Schritt ins Wasser zu fallen} mean {mittlere Schrittzahl} survival {Wahrscheinlichkeit zu überleben} other {Wahrscheinlichkeit, ins Wasser zu fallen}}",

  walkTab: "Lauf",
  tableTab: "Tabelle",
  pathsTab: "Pfade",
  endsTab: "Ende",
  curveTab: "Kurve",
} as const;

export const cards = {
  answerHeadline:
    "{ask, select, sum {Die Runde endet auf {target} mit Wahrscheinlichkeit} draws {Du ziehst genau {count, plural, one {# Karte} other {# Karten}} mit Wahrscheinlichkeit} atMost {Du ziehst höchstens {count, plural, one {# Karte} other {# Karten}} mit Wahrscheinlichkeit} mean {Der Erwartungswert der Kartenzahl ist} lose {Du verlierst mit Wahrscheinlichkeit} other {Du gewinnst mit Wahrscheinlichkeit}} <figure>{chance}</figure>",
  spokenAnswer:
    "{ask, select, sum {Die Runde endet mit Wahrscheinlichkeit {chance} auf {target}.} draws {Du ziehst mit Wahrscheinlichkeit {chance} genau {count, plural, one {# Karte} other {# Karten}}.} atMost {Du ziehst mit Wahrscheinlichkeit {chance} höchstens {count, plural, one {# Karte} other {# Karten}}.} mean {Der Erwartungswert der Kartenzahl ist {chance}.} lose {Du verlierst mit Wahrscheinlichkeit {chance}.} other {Du gewinnst mit Wahrscheinlichkeit {chance}.}}",
  latexEventName:
    "{ask, select, sum {Summe {target}} draws {genau {count, plural, one {# Karte} other {# Karten}}} atMost {höchstens {count, plural, one {# Karte} other {# Karten}}} mean {Karten} lose {Verlust} other {Gewinn}}",
  sampleTally:
    "{ask, select, sum {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} {hits, plural, one {endete} other {endeten}} auf {target}} draws {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} mit genau {count, plural, one {# Karte} other {# Karten}}} atMost {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} mit höchstens {count, plural, one {# Karte} other {# Karten}}} mean {Mittelwert aus {trials, plural, one {# Runde} other {# Runden}}} lose {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} verloren} other {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} gewonnen}}",
  spokenSampleTally:
    "Simulation: {ask, select, sum {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} {hits, plural, one {endete} other {endeten}} auf {target}, das sind {estimate}.} draws {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} {hits, plural, one {endete} other {endeten}} nach genau {count, plural, one {# Karte} other {# Karten}}, das sind {estimate}.} atMost {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} {hits, plural, one {endete} other {endeten}} nach höchstens {count, plural, one {# Karte} other {# Karten}}, das sind {estimate}.} mean {Der Mittelwert aus {trials, plural, one {# Runde} other {# Runden}} ist {estimate}.} lose {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} verloren, das sind {estimate}.} other {{hits, number} von {trials, plural, one {# Runde} other {# Runden}} gewonnen, das sind {estimate}.}}",
  noTrialsYet: "Noch keine Runden",
  trialsAxis: "simulierte Runden",
  estimateColumn:
    "geschätzte {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Kartenzahl} other {Gewinnwahrscheinlichkeit}}",

  drawTab: "Ziehen",
  tableTab: "Tabelle",
  treeTab: "Baum",
  curveTab: "Kurve",

  gameRules:
    "{hand, select, none {Du ziehst} listed {Du hast {held} auf der Hand und ziehst} other {Du hast {heldCount, plural, one {# Karte} other {# Karten}} auf der Hand und ziehst}} {replace, select, no {ohne} other {mit}} Zurücklegen {deck, select, dice {Karten im Wert eines Wurfs mit {values}} listed {Karten im Wert von {values}} even {aus einem Stapel mit {valueCount, plural, one {# Wert} other {# Werten}}} other {aus einem gewichteten Stapel mit {valueCount, plural, one {# Wert} other {# Werten}}}}, solange die Summe unter {a, number} liegt{ace, select, one {} soft {; Asse zählen 1 oder {aceHigh, number}} other { oder eine weiche {a, number} ist; Asse zählen 1 oder {aceHigh, number}}}.",
  gameQuestion:
    "{ask, select, sum {Mit welcher Wahrscheinlichkeit ist die Endsumme genau {target}?} draws {Mit welcher Wahrscheinlichkeit ziehst du genau {count, plural, one {# Karte} other {# Karten}}?} atMost {Mit welcher Wahrscheinlichkeit ziehst du höchstens {count, plural, one {# Karte} other {# Karten}}?} mean {Wie viele Karten ziehst du im Mittel?} lose {Mit welcher Wahrscheinlichkeit ist die Endsumme mindestens {b, number}?} other {Mit welcher Wahrscheinlichkeit liegt die Endsumme unter {b, number}?}}",
  valueRange: "{first} bis {last}",
  weightedValues: "{values} (×{weight})",
  meanCardsDrawn: "Mittlere Kartenzahl",

  oppositeAdvice:
    "{ask, select, lose {Das ist die Gewinnwahrscheinlichkeit, also die des Gegenereignisses.} win {Das ist die Verlustwahrscheinlichkeit, also die des Gegenereignisses.} other {Das ist die Wahrscheinlichkeit des Gegenereignisses.}}",
  includesBAdvice:
    "Dabei zählt eine Summe von genau {b, number} als Gewinn (≤ {b, number}). Die Summe muss aber darunter liegen (< {b, number}).",
  equalSumsAdvice:
    "Dabei gelten alle Endsummen als gleich wahrscheinlich. Summen bei oder knapp über {a, number} sind aber auf mehr Arten zu erreichen.",
  puttingBackAdvice:
    "Das ist das Ergebnis mit Zurücklegen. Hier ändert jede gezogene Karte die Wahrscheinlichkeiten für die nächste.",
  otherCountAdvice:
    "{ask, select, draws {Das ist die Wahrscheinlichkeit für höchstens {count, plural, one {# Karte} other {# Karten}}. Bei „genau“ zählen kürzere Runden nicht mit.} other {Das ist die Wahrscheinlichkeit für genau {count, plural, one {# Karte} other {# Karten}}. Bei „höchstens“ zählen auch kürzere Runden.}}",
  noOvershootAdvice:
    "Dabei wird der Weg bis {a, number} durch den mittleren Kartenwert geteilt. Die letzte Karte schießt aber meist über {a, number} hinaus.",

  topCardLabel: "Karten bis ({n})",
  topCardPlaceholder: "Stapel",
  stopAtLabel: "Stopp ab ({a})",
  winUpToLabel: "Gewinn bis (n)",
  loseAtLabel: "Verlust ab (b)",
  deckLabel: "Stapel",
  deckHint:
    "Werte, mit Gewichten nach einem Doppelpunkt: 1-9, 10:4. Oder Würfel wie 2d6. Oder füge eine Tabelle ein oder zieh sie hierher.",
  deckReadAsWeights: "Gelesen als diese Werte und Gewichte: {values}.",
  readAsCards: "Gelesen als {count, plural, one {# Karte} other {# Karten}}: {values}.",
  deckBarsLabel: "Gewichte der Karten",
  deckBarLabel: "Gewicht der Karte {value, number}",
  handLabel: "Handkarten",
  handHint: "Zum Beispiel 10, 6 oder K, A.",
  acesLabel: "Asse",
  acesAlwaysOne: "Immer 1",
  acesSoft: "1 oder {high}",
  acesHitSoft: "1 oder {high}, bei weichem a ziehen",
  aceHighLabel: "Hohes Ass",
  replaceLabel: "Ziehen",
  replaceName: "{replace, select, no {Ohne Zurücklegen} other {Mit Zurücklegen}}",
  playingDecks: "Aus {count, plural, one {# Spiel} other {# Spielen}} à 52 Karten",
  askLabel: "Gefragt",
  askName:
    "{ask, select, lose {Verlust} sum {Endsumme} draws {Genau so viele Karten} atMost {Höchstens so viele Karten} mean {Mittlere Kartenzahl} other {Gewinn}}",
  targetSum: "Welche Summe",
  targetCount: "Wie viele",
  askLeetCode837: "LeetCode 837: New 21 Game",
  elevenInDeckIsNoAce:
    "Dieser Stapel hat kein Ass, also keine Karte mit dem Wert 1. Seine 11 zählt immer 11.",
  elevenInHandIsNoAce: "Die 11 auf der Hand zählt immer 11. Ein Ass schreibst du als 1 oder A.",
  noAce: "Keine Karte hat den Wert 1, also gibt es kein Ass, das hoch zählen könnte.",
  treatElevenAsAce: "11 als Ass werten",

  drawDescription:
    "Die gezogenen Karten und ihre Summe auf einem Zahlenstrahl mit den Bereichen Ziehen, Gewinn und Verlust. Säulen darüber zeigen, wie wahrscheinlich jede Summe als Zwischensumme und als Endsumme ist. Die Werte stehen unter „Daten“.",
  cardsDealt: "{count, plural, =0 {Keine Karte} other {Karte #}}",
  passingLegend: "P(Zwischensumme)",
  sumAtStart: "Die Summe beginnt bei {sum, number}.",
  sumAfterDraw:
    "{cards, plural, =1 {Die Karte zählt {value, number}} other {# Karten, auf einmal gegeben, bringen {value, number}}}, also ist die Summe {hand, select, soft {eine weiche {sum, number}} other {{sum, number}}}.",
  drawsBelowA: "Das liegt unter {a, number}: {drawn, plural, =0 {Zieh eine Karte} other {Zieh noch einmal}}.",
  drawsOnSoftA: "Bei einer weichen {a, number} wird laut Regel gezogen.",
  stopsAndWins:
    "{cause, select, empty {Der Stapel ist leer} other {Das Ziehen endet}}, und unter {b, number} hast du gewonnen.",
  stopsAndLoses:
    "{cause, select, empty {Der Stapel ist leer} other {Das Ziehen endet}}, und ab {b, number} hast du verloren.",
  stopsOnSum:
    "{cause, select, empty {Der Stapel ist leer} other {Das Ziehen endet}}, und die Endsumme {target} ist {hit, select, yes {getroffen} other {verfehlt}}.",
  stopsAfterCards:
    "Nach {cards, plural, one {# Karte} other {# Karten}} {cause, select, empty {ist der Stapel leer} other {endet das Ziehen}}.",
  cardsLeft: "noch {count, number}",
  aceOnCard: "A",
  cardsInPile: "{count, plural, one {Karte} other {Karten}}",
  feltSum: "{hand, select, soft {Summe weich} other {Summe}}",
  feltWins: "✓ Gewinn",
  feltLoses: "✗ Verlust",
  zoneName: "{zone, select, draw {ziehen} win {Gewinn} other {Verlust}}",
  markerLabel: "Marke {name}",
  finalSumsLegend: "P(Endsumme)",
  simulatedLegend: "simuliert",
  barOverflows: "{share}, ragt über das Diagramm hinaus",

  tableIntroduction:
    "{ask, select, sum {{letter}(s) sei die Wahrscheinlichkeit, von der Summe s aus auf {target} zu enden: Ist das Ziehen vorbei, ist sie bei dieser Summe 1 und bei jeder anderen 0.} draws {{letter} sei die Wahrscheinlichkeit, insgesamt genau {count, plural, one {# Karte} other {# Karten}} zu ziehen: Ist das Ziehen vorbei, ist sie 1, wenn so viele gezogen wurden, sonst 0.} atMost {{letter} sei die Wahrscheinlichkeit, insgesamt höchstens {count, plural, one {# Karte} other {# Karten}} zu ziehen: Ist das Ziehen vorbei, ist sie 1, wenn nicht mehr gezogen wurden, sonst 0.} mean {{letter}(s) sei die mittlere Anzahl der Karten, die von der Summe s aus noch gezogen werden: Ab {a, number} ist sie 0.} lose {{letter}(s) sei die Verlustwahrscheinlichkeit bei der Summe s: Ab {a, number} wird nicht mehr gezogen, dort ist sie also 1 ab {b, number} und sonst 0.} other {{letter}(s) sei die Gewinnwahrscheinlichkeit bei der Summe s: Ab {a, number} wird nicht mehr gezogen, dort ist sie also 1 unter {b, number} und sonst 0.}}",
  entryToGuess:
    "Von {sum, number}{holds, select, ace { mit einem als 1 gezählten Ass} other {}}{history, select, cards { (gezogen: {cards})} count { nach {drawn, plural, one {# Karte} other {# Karten}}} other {}} führt die nächste Karte zu einem der umrandeten Einträge. Jeder ist eine {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}}.",
  entryIsAverage:
    "Bei der Summe {sum, number}{holds, select, ace { mit einem als 1 gezählten Ass} other {}}{history, select, cards { (gezogen: {cards})} count { nach {drawn, plural, one {# Karte} other {# Karten}}} other {}} hat die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} den Wert {chance}: {ask, select, mean {die nächste Karte plus der Mittelwert der Einträge, zu denen sie führt} other {der Mittelwert der Einträge, zu denen die nächste Karte führt}}.",
  entryIsAnswer:
    "Bei der Summe {sum, number}{holds, select, ace { mit einem als 1 gezählten Ass} other {}}{history, select, cards { (gezogen: {cards})} count { nach {drawn, plural, one {# Karte} other {# Karten}}} other {}} hat die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} den Wert {chance}. Hier beginnt das Spiel, also ist das unser Ergebnis.",
  entryQuestion: "Wie groß ist {entry}?",
  entryWithAce: "{letter}({sum}, Ass)",
  sumWithAce: "{sum} Ass",
  tableDescription:
    "{ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit der Endsumme {target}} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {Mittlere Kartenzahl} other {Gewinnwahrscheinlichkeit}} von jeder Summe aus",
  tableKey:
    "{letter}(s) ist die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} bei der Summe s.",
  tableAceKey: "Ein Ass auf der Hand zählt in s als 1.",
  tableIsCutShort:
    "{history, select, none {Die Tabelle ist zu lang, um sie ganz zu zeichnen: Das sind die Summen, die a am nächsten liegen.} other {Es sind zu viele Zustände zum Zeichnen, daher reicht die Tabelle nicht bis zum Ergebnis: Sie berechnet eine Hand aus der Mitte des Spiels.}}",
  tableAwaitsGuess: "Die Tabelle lässt sich fertig ausfüllen, sobald du das Ergebnis geschätzt hast.",
  sumAxis: "bisherige Summe (s)",
  bracketLabel:
    "{ask, select, mean {nächste Karte plus {weights, plural, one {Mittel} other {gewichtetes Mittel}} dieser {count, number}} other {{weights, plural, one {Mittel} other {gewichtetes Mittel}} dieser {count, number}}}",
  algebraButton: "Algebra",
  algebraComesLater:
    "Die Rechnung vergleicht zwei benachbarte Fenster und beginnt daher beim zweiten Eintrag.",
  sharedTermsCancel: "Subtrahieren, und Gleiches fällt weg:",
  windowDoesNotSlide:
    "Das gleitende Fenster braucht gleich wahrscheinliche Karten von 1 bis n und Asse, die immer 1 zählen. Hier wird daher jeder Eintrag neu summiert.",
  meanRecurrence:
    "Jeder Eintrag zählt die nächste Karte und addiert den Mittelwert der Einträge, zu denen sie führen kann.",
  sumIsNotEnough:
    "{history, select, cards {Ohne Zurücklegen reicht die Summe als Zustand nicht: Wie es weitergeht, hängt davon ab, welche Karten schon weg sind. Ein Zustand ist die Menge der gezogenen Karten.} other {Die Frage zählt Karten, daher reicht die Summe als Zustand nicht. Ein Zustand besteht aus der Summe und der Anzahl der gezogenen Karten.}}",
  sameSumDiffers: "Bei gleicher Summe ist {one}, aber {other}.",
  cardCount: "{count, plural, one {# Karte} other {# Karten}}",
  moreCards: "über {count, number}",
  noCardsDrawn: "keine",
  offerSlidingWindow: "Mit Karten 1 bis 10 ansehen",
  offerClassicTable: "Tabelle für Karten 1 bis 10 zeigen",

  methodLabel: "Methode",
  methodName: "{method, select, recursion {Rekursion} memo {Memo} other {Fenster}}",
  callCount:
    "{bound, select, over {über } other {}}{calls, plural, one {{callsText} Aufruf} other {{callsText} Aufrufe}}",
  treeDescription:
    "Aufrufe. Die Pfeiltasten führen durch den Baum, die Eingabetaste öffnet oder schließt einen Ast.",
  openMoreButton: "Mehr öffnen",
  fitButton: "Alles",
  zoomOutButton: "Verkleinern",
  zoomInButton: "Vergrößern",
  offerMemo: "Stattdessen Memo nutzen",
  offerClassicTree: "Karten 1 bis 10 nehmen",
  treeKey:
    "Gleiche Summen haben dieselbe Spalte und Farbe. Die kleine Zahl ist der Rückgabewert eines Aufrufs, und ein Dreieck verbirgt weitere Aufrufe.",
  equalCalls:
    "{count, plural, one {# sichtbarer Aufruf fragt} other {# sichtbare Aufrufe fragen}} genau dasselbe.",
  memoFill: "Im Memo: {stored, number} von {sums, number}",
  memoAsTable: "Das Memo ist die Tabelle",
  memoBecomesTable:
    "Jeder Eintrag wurde einmal berechnet, aus größeren Summen. Trägst du sie von rechts her ein, brauchst du keine Aufrufe: Das ist die Tabelle.",
  openTable: "Tabelle öffnen",
  nodeLabel:
    "Summe {sum, number}{kind, select, win { ✓} lose { ✗} remembered { Memo} open {} other { Basis}}",
  closedNodeLabel: "Summe {sum, number} {calls, plural, one {{count} Aufruf} other {{count} Aufrufe}}",
  moreNodeLabel: "Mehr Karten…",
  callStops:
    "Bei {hand, select, soft {einer weichen {sum, number}} other {{sum, number}}} endet das Ziehen{ask, select, win { mit einem {result, select, win {Gewinn} other {Verlust}}} lose { mit einem {result, select, win {Gewinn} other {Verlust}}} other {}}, also hat die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} den Wert {chance}.",
  callIsRemembered:
    "Die {hand, select, soft {weiche Summe} other {Summe}} {sum, number}{history, select, cards { (gezogen: {cards})} count { nach {drawn, plural, one {# Karte} other {# Karten}}} other {}} wurde schon berechnet, daher weiß das Memo sofort: Die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} beträgt {chance}.",
  callIsBaseCase:
    "Bei {hand, select, soft {einer weichen {sum, number}} other {{sum, number}}} beendet jede Karte das Spiel, also zählt dieser Aufruf nur Karten ab: Die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} beträgt {chance}.",
  callsLeftOut:
    "Die Karten ab {card, number} sind hier ausgelassen; wähle diesen Knoten, um die nächsten zu sehen.",
  callRecurses:
    "Bei {hand, select, soft {einer weichen {sum, number}} other {{sum, number}}}{history, select, cards { (gezogen: {cards})} count { nach {drawn, plural, one {# Karte} other {# Karten}}} other {}} {plan, select, window {fragt die Funktion nach zwei späteren Summen} other {probiert die Funktion jede Karte}} und findet nach {bound, select, over {über } other {}}{calls, plural, one {{callsText} Aufruf} other {{callsText} Aufrufen}}: Die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}} beträgt {chance}.",
  callsTakeHours:
    "Bei einer Milliarde pro Sekunde dauert das {hours, plural, one {{count} Stunde} other {{count} Stunden}}.",
  callsTakeYears:
    "Bei einer Milliarde pro Sekunde dauert das {years, plural, one {{count} Jahr} other {{count} Jahre}}.",

  curveTitle:
    "{ask, select, lose {P(Verlust)} sum {P(Endsumme {target})} draws {P(insgesamt genau {count, plural, one {# Karte} other {# Karten}})} atMost {P(insgesamt höchstens {count, plural, one {# Karte} other {# Karten}})} mean {Mittlere Kartenzahl} other {P(Gewinn)}}",
  targetCurveTitle:
    "{ask, select, sum {Wahrscheinlichkeit jeder Endsumme} draws {P(genau so viele Karten)} other {P(höchstens so viele Karten)}}",
  curveInput:
    "{input, select, b {Verlust ab ({b})} n {Karten bis ({n})} hand {Erste Karte} target {Gefragte Zahl} a {Stopp ab ({a})} other {Hohes Ass}}",
  movingAxis: "Stopp ab ({a}), mit {formula}",
  supposeInput:
    "{input, select, b {Es sei {b} = {value, number}.} n {Die höchste Karte sei {value, number}.} hand {Die erste Karte zähle {value, number}.} other {Ein hohes Ass zähle {value, number}.}}",
  curveAxis:
    "{input, select, b {Verlust ab ({b})} n {höchste Karte ({n})} hand {erste Handkarte} target {gefragte Zahl} other {Wert eines hohen Asses}}",
  curveCaption:
    "Mit {a} = {aValue, number} und {b} = {bValue, number} hat die {ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Kartenzahl} other {Gewinnwahrscheinlichkeit}} den Wert {chance}{trend, select, settles {{ask, select, sum {; wachsen {a} und diese Summe gemeinsam, strebt sie gegen {limit}} other {; mit wachsendem {a} strebt sie gegen {limit}}}} cycles {; alle Karten haben einen gemeinsamen Teiler, daher muss sie sich mit wachsendem {a} nicht einpendeln} other {}}.",
  aIsRightOfChart: "Dein {equation} liegt weit rechts von diesem Diagramm.",
  aIsLeftOfChart: "Dein {equation} liegt links von diesem Diagramm: Es wird keine Karte gezogen.",

  chanceColumn:
    "{ask, select, lose {Verlustwahrscheinlichkeit} sum {Wahrscheinlichkeit für {target} als Endsumme} draws {Wahrscheinlichkeit für insgesamt genau {count, plural, one {# Karte} other {# Karten}}} atMost {Wahrscheinlichkeit für insgesamt höchstens {count, plural, one {# Karte} other {# Karten}}} mean {mittlere Anzahl noch zu ziehender Karten} other {Gewinnwahrscheinlichkeit}}",
  drawnColumn: "gezogen",
  sumColumn: "Summe",
  firstSumColumn: "Summe von",
  lastSumColumn: "bis",
  resultColumn: "Ausgang",
  exactChanceColumn: "exakte Wahrscheinlichkeit",
  simulatedHandsColumn: "simulierte Runden",
  holdsAceColumn: "mit Ass",
  actionColumn: "Aktion",
  fractionColumn: "Bruch",
  depthColumn: "Tiefe",
  addedColumn: "addiert",
  kindColumn: "Art",
  callsColumn: "Aufrufe",
  resultCell: "{result, select, win {Gewinn} lose {Verlust} other {Zwischensumme}}",
  holdsAceCell: "{holds, select, ace {ja} other {nein}}",
  actionCell: "{action, select, draw {ziehen} other {aufhören}}",
  kindCell:
    "{kind, select, open {offen} closed {geschlossen} win {Gewinn} lose {Verlust} remembered {aus dem Memo} more {weitere} other {letzte Karte}}",
  lowerBoundCell: "über {count}",

  listingTitle:
    "{method, select, recursion {Rekursion} memo {Rekursion mit Memo} windowRecursion {Fensterrekursion} other {{window, select, yes {Eine Tabelle mit gleitendem Fenster} other {Eine Tabelle}}}}, für dieses Spiel und diese Frage.",
  listingCost:
    "{method, select, memo {{cards, select, run {Laufzeit O({a} × {n}), Speicher O({a}).} other {Laufzeit O(Zustände × Kartensorten).}}} table {{cards, select, run {Laufzeit und Speicher O({a} + {n}).} other {Laufzeit O({a} × Kartensorten).}}} other {Laufzeit exponentiell in {a}.}}",
  listingTooLarge:
    "Diese Zahlen sind zu groß für die einfache Methode, daher fehlt die Zeile, die sie aufruft. Brink verwendet eine schnellere.",
} as const;

export const link = {
  labHeading: "{lab, select, cards {Kartenlabor} other {Insellabor}}",
  exerciseTitle:
    "{problem, select, cards {Karten ziehen} leetcode576 {LeetCode 576: Pfade aus dem Gitter} leetcode688 {LeetCode 688: der wandernde Springer} leetcode837 {LeetCode 837: ziehen bis k Punkte} other {Sturz von der Insel}}",
  toolHeading:
    "{tool, select, exercise {Programmieren} practice {Üben} worksheet {Arbeitsblätter} other {Dein Blatt}}",
  toolMissing:
    "Dieser Teil von Brink konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.",
  windowTitle: "{heading} · Brink",
  unknownLabOrLesson:
    "Dieser Link verlangt {parameter, select, lesson {die Lektion} other {das Labor}} {name}, es gibt aber nur „island“ und „cards“.",
  problemOmitted:
    "Diese Aufgabe war zu groß für einen Link und ist daher nicht darin enthalten. Lass dir die gespeicherte Datei schicken.",
  cutShort: "Dieser Link wurde anscheinend abgeschnitten, daher fehlen vielleicht einige Einstellungen.",
  tooLong: "Dieser Link ist zu lang, um von Brink zu stammen: über {limit, number} Zeichen.",
} as const;

export const site = {
  brand: "Brink",
  description:
    "Lerne Wahrscheinlichkeitsrechnung mit dynamischer Programmierung: Ein Wanderer kann von einer Insel fallen, und eine Spielerin zieht Karten, um den Gewinnbereich zu treffen.",
  needsJavaScript: "Brink braucht JavaScript.",
  navigation: "Labore und Lektionen",
  island: "Insel",
  cards: "Karten",
  learn: "Lernen",
  teach: "Lehren",
  lessons: "Lektionen",
  present: "Vorführen",
  stopPresenting: "Vorführung beenden",
  share: "Teilen",
  tagline: "Brink erklärt Wahrscheinlichkeit mit dynamischer Programmierung.",
  theme: "Design",
  language: "Sprache",
  languageName: "Deutsch",
  currentTheme: "{theme, select, light {Design: hell} dark {Design: dunkel} other {Design: automatisch}}",
  openFile: "Gespeicherte Datei öffnen",
  downloadOffline: "Offline-Version herunterladen",
  closeDialog: "Schließen",

  figureOnlyNote: "Dieser Link zeigt nur die Abbildung.",
  lockedNote: "Dieser Link sperrt einige Eingaben.",
  openFullLab: "Ganzes Labor öffnen",
  exampleHeading: "{title}.",
  welcome: "Neu hier?",
  startHere: "Hier anfangen",

  openAsQuiz: "Beispiele mit verdecktem Ergebnis öffnen, damit ich schätzen kann",
  examplesOf: "{lab, select, cards {Beispiele mit Karten} other {Beispiele auf der Insel}}",
  classicIslandTitle: "Die klassische Insel",
  classicIslandAbout:
    "Fünf Felder breit und zehn Schritte: Schon hier geht das Zählen der Pfade gründlich schief.",
  leetcode576Title: "LeetCode 576: Out of Boundary Paths",
  leetcode576About:
    "Gefragt ist eine Anzahl von Pfaden, keine Wahrscheinlichkeit. Die Zahl ist riesig, daher wird ihr Rest modulo 10⁹ + 7 verlangt, und die Zeile steht vor der Spalte.",
  leetcode688Title: "LeetCode 688: Knight Probability in Chessboard",
  leetcode688About:
    "Dieselbe Tabelle mit acht statt vier Zügen, und gefragt ist nach dem Überleben statt nach dem Sturz.",
  gamblersRuinTitle: "Der Ruin des Spielers",
  gamblersRuinAbout:
    "Zehn Jetons, der Traum von zwanzig und beim Roulette 18 günstige Fälle von 38: Aus einem kleinen Nachteil bei jedem Einsatz wird am Ende ein großer.",
  windyIslandTitle: "Eine windige Insel",
  windyIslandAbout:
    "Der Wind weht zum Hafen, doch ein See liegt im Weg. Probiere andere Startfelder: Kommt man sicherer bei den Felsen oder an der offenen Küste am See vorbei?",
  knightReturnTitle: "Der Heimweg des Springers",
  knightReturnAbout:
    "Ein Springer verlässt eine Ecke und wählt zufällig unter seinen erlaubten Zügen. Wie oft er ein Feld besucht, ist proportional zur Zahl der Züge von dort. Die Ecke hat 2 von 336, also dauert die Rundreise lange.",
  frozenLakeTitle: "Der zugefrorene See",
  frozenLakeAbout:
    "Ein Klassiker des bestärkenden Lernens: übers Eis zum Ziel, ohne in ein Loch zu fallen. Dieser Wanderer hat noch nichts gelernt und setzt die Marke, die jede Strategie übertreffen muss.",
  cliffTitle: "Ein Schritt vor der Klippe",
  cliffAbout:
    "Der Abgrund liegt einen Schritt links, und nach rechts hat das Land kein Ende. Zwei von drei Schritten führen weg, und doch nähert sich die Wahrscheinlichkeit für einen Sturz mit wachsendem Limit dem Wert 1/2.",
  wrappedTitle: "Eine Insel ohne Rand",
  wrappedAbout:
    "Spring von der Mitte eines 3 × 3-Bretts los, dessen gegenüberliegende Seiten verbunden sind. Aus Symmetriegründen gibt es nur drei Arten von Feldern, daher kannst du von Hand nachrechnen, wie wahrscheinlich vier Sprünge eine Ecke finden.",
  classicCardsTitle: "Das klassische Kartenspiel",
  classicCardsAbout:
    "Die einfache Rekursion macht hier Hunderttausende Aufrufe, eine Tabelle braucht nur einen Eintrag je Summe.",
  leetcode837Title: "LeetCode 837: New 21 Game",
  leetcode837About: "Auch eine Summe von genau n gewinnt: Da liegt man leicht um eins daneben.",
  diePast12Title: "Würfeln bis über 12",
  diePast12About:
    "Welche Augensumme ist am wahrscheinlichsten, wenn du zum ersten Mal über 12 kommst? Es ist die 13: Sie ist von sechs Summen aus erreichbar, die 18 nur von einer.",
  twoDiceTitle: "Mit zwei Würfeln übers Brett",
  twoDiceAbout:
    "Eine Spielfigur rückt um die Augensumme zweier Würfel vor. Landet sie auf Feld 20? Ein Wurf bringt im Mittel 7, also wird weit hinten jedes siebte Feld getroffen. Die Ansicht „Kurve“ zeigt, wie bald das eintritt.",
  pigTitle: "Böse Eins: aufhören bei 20",
  pigAbout:
    "Eine 1 macht alle Punkte der Runde zunichte und ist daher als Karte mit dem Wert 100 eingetragen. Die meisten Runden mit dem Ziel 20 kommen nie dort an.",
  dealerTitle: "Der Dealer beim Blackjack",
  dealerAbout:
    "Der Dealer muss bis 17 ziehen und hat sich ab 22 überkauft. Gib ihm unter „Mehr“ eine 6 als Handkarte, und du siehst, warum man diese Karte bei ihm so gern sieht.",
  oneDeckTitle: "Der Dealer mit einem echten Kartenspiel",
  oneDeckAbout:
    "Jetzt ist jede gegebene Karte weg, und die Summe allein sagt nicht mehr, wie es weitergeht. Wähle unter „Mehr“ das Zurücklegen oder mehr Kartenspiele: Die Wahrscheinlichkeit, sich zu überkaufen, ändert sich kaum.",

  islandLessonTitle: "Sturz von der Insel",
  islandLessonAbout:
    "Warum das Zählen von Pfaden das falsche Ergebnis liefert und zwei Tabellen das richtige. Etwa zehn Minuten.",
  cardsLessonTitle: "Ziehen bis siebzehn",
  cardsLessonAbout:
    "Von einer Rekursion, die explodiert, zu einer Tabelle mit gleitendem Fenster. Etwa zehn Minuten.",
  yourAnswer: "Deine Antwort",
  exactSolution: "Das Ergebnis ist {answer}.",
  roundedSolution: "Das Ergebnis ist etwa {answer}.",

  tryIt: "Selbst ausprobieren",
  practiceAbout: "Beliebig viele Aufgaben zum Rechnen von Hand. Je mehr du löst, desto schwerer werden sie.",
  exerciseAbout: "Programmiere es in JavaScript, Python, C++ oder Java.",

  homework: "Hausaufgaben",
  worksheetsAbout:
    "Für alle ein eigenes Blatt, mit Lösungen. Drucke sie, verschicke Links oder exportiere sie in deine Lernplattform.",
  thisScreen: "Diese Ansicht",
  presentAbout:
    "Zeig die Abbildung groß am Beamer. Mit Bild ab und Bild auf gehst du sie schrittweise durch.",
  shareAbout: "Ein Link oder ein Codeschnipsel für deine Kursunterlagen.",
  readyLectures: "Fertige Vorträge",
  readyLectureAbout:
    "Die Lektion als Folien mit Notizen. Halte sie mit einem Presenter, oder beende die Vorführung und bearbeite deine eigene Kopie.",
  ownSlides: "Deine Folien",
  makeSlides: "Folien erstellen",
  makeSlidesAbout: "Stell ein Labor ein, füge es als Folie hinzu und schreib eine Notiz.",
  openFileAbout: "Folien oder eine einzelne Aufgabe.",
  untitled: "Ohne Titel",

  slides: "Folien",
  slidesTitle: "Titel",
  closeSlides: "Folien schließen",
  addSlide: "Ansicht als Folie hinzufügen",
  presentSlides: "Folien vorführen",
  shareSlides: "Folien teilen",
  undoSlide: "Rückgängig",
  slideCount: "{count, plural, =0 {Noch keine Folien} one {# Folie} other {# Folien}}",
  tooManySlides: "Ein Foliensatz darf höchstens {limit, number} Folien haben.",
  slideName:
    "{number, number}. {view, select, table {Tabelle} paths {Pfade} ends {Ende} curve {Kurve} tree {Baum} simulation {Simulation} other {{lab, select, cards {Ziehen} other {Lauf}}}}",
  moveSlideUp: "Folie {number, number} nach vorn schieben",
  moveSlideDown: "Folie {number, number} nach hinten schieben",
  replaceSlide: "Folie {number, number} durch diese Ansicht ersetzen",
  removeSlide: "Folie {number, number} entfernen",
  slideNote: "Notiz zu Folie {number, number}",
  notePlaceholder: "Notiz",
  clickBack: "Zurück",
  clickForward: "Weiter",
  slidePosition: "{number, number} / {count, number}",
  longSlidesLink:
    "Dieser Link hat {length, number} Zeichen. Browser öffnen ihn, aber manche Mail- und Chat-Apps kürzen Links nach etwa {limit, number}: Schick dort die Datei.",
  slidesTooLargeForLink: "Diese Folien sind zu groß für einen Link. Schick die Datei.",
  slidesLinkDamaged:
    "Die Folien in diesem Link wurden abgeschnitten oder verändert. Lass dir den Link noch einmal schicken oder die gespeicherte Datei.",
  slidesLinkOmitted: "Diese Folien waren zu groß für einen Link. Lass dir die gespeicherte Datei schicken.",

  islandGuessNote: "Drei Schritte im Dunkeln, jede Richtung gleich wahrscheinlich. Was schätzt ihr?",
  islandCrowdNote: "Ein Lauf sagt wenig. Schick hundert los und zähle, wer nass wird.",
  islandSamplesNote:
    "Jede Stichprobe liefert einen anderen Schätzwert, und ein paar liegen ganz daneben. Wir wollen das exakte Ergebnis.",
  islandPathsNote:
    "Wir listen alle Pfade auf und zählen, wie viele im Wasser enden. Passt das zur Simulation?",
  islandCountsNote:
    "Pfade, die sich in einem Feld treffen, lassen sich gemeinsam zählen: Jedes Feld addiert seine Nachbarn.",
  islandForwardNote:
    "Dieselbe Tabelle mit Wahrscheinlichkeiten. Jedes Feld gibt jedem Nachbarn ein Viertel seines Werts.",
  islandBackwardNote:
    "Oder vom Ende her: Das Risiko eines Felds ist der Mittelwert der Risiken seiner Nachbarn bei einem Schritt weniger.",
  islandCurveNote: "Auf einer größeren Insel holt das Zählen der Pfade den wahren Wert nie ein.",
  islandWindNote:
    "Der Wind macht einen Schritt nach rechts dreimal so wahrscheinlich wie jeden anderen. Warum fällt dieser Wanderer früher ins Wasser als der bei Windstille?",
  islandTurnNote: "Jetzt ihr: zwei Schritte von einer Ecke aus. Füllt die Tabelle aus.",
  cardsGuessNote: "Was schätzt ihr? Spielen wir zuerst eine Runde.",
  cardsHandsNote: "Die Endsummen sind nicht gleich wahrscheinlich. Warum ist 17 so viel häufiger als 26?",
  cardsRecursionNote:
    "Ein winziges Spiel. Die Wahrscheinlichkeit bei einer Summe ist der Mittelwert über die nächste Karte, also kann eine Funktion sich selbst fragen.",
  cardsExplosionNote: "Das echte Spiel. Sieh dir die Spalten an: Dieselbe Summe wird immer wieder berechnet.",
  cardsMemoNote: "Jedes Ergebnis beim ersten Mal aufschreiben und danach nachschlagen.",
  cardsTableNote:
    "Das Memo hat sich von rechts nach links gefüllt. Macht man das absichtlich, braucht man keine Aufrufe.",
  cardsWindowNote:
    "Die Klammer gewinnt einen Eintrag und verliert einen, also lässt sich die letzte Summe weiterverwenden.",
  cardsCurveNote:
    "In einem langen Spiel gerät der Anfang in Vergessenheit, und die Wahrscheinlichkeit pendelt sich ein.",
  cardsTurnNote: "Jetzt ihr: Karten von 1 bis 3. Füllt die Tabelle aus.",

  shareFigureOnly: "Nur die Abbildung",
  shareAutoplay: "Sofort abspielen",
  shareQuiz: "Ergebnis erst nach Schätzung",
  lock: "Sperren",
  lockGroup: "Diese Eingaben sperren",
  lockableInput:
    "{input, select, size {Größe} start {Start} steps {Schritte} moves {Züge} deck {Stapel} hand {Hand} ace {Ass} other {{input}}}",
  shareTheme: "{theme, select, light {Hell} dark {Dunkel} other {Automatisch}}",
  askForHost:
    "Diese Kopie von Brink liegt auf deinem eigenen Computer. Damit andere sie öffnen können, gib die Adresse an, unter der du sie bereitstellst:",
  hostPlaceholder: "https://example.org/brink/",
  tooLongToShare:
    "Diese Aufgabe ergäbe einen Link mit {length, number} Zeichen, Mail und Chat übertragen aber nur etwa {limit, number}. Schick die Datei oder verwende das Script-Tag.",
  shareLink: "Link",
  shareIframe: "Iframe",
  shareScriptTag: "Script-Tag",
  shareFile: "Datei, zu öffnen unter „Lehren“",
  saveFile: "Datei speichern",
  preview: "Vorschau",
  iframeTitle: "{lab, select, cards {Brink: Kartenlabor} other {Brink: Insellabor}}",

  fileTooLarge: "Diese Datei ist zu groß für eine gespeicherte Brink-Aufgabe: über {megabytes, number} MB.",
  fileTooNew: "Diese Datei wurde mit einer neueren Version von Brink gespeichert.",
  fileDamaged:
    "Diese Datei ist keine gespeicherte Brink-Aufgabe, oder sie ist beschädigt. {cause} Gespeicherte Aufgaben entstehen unter „Teilen“ und enden auf .brink.json.",
  fileEmpty: "Sie ist leer.",
  fileStartsWrongly: "Sie beginnt mit {start} statt mit „'{'“.",
  fileCutShort: "Sie bricht vor ihrem letzten „'}'“ ab.",
  fileNotJson: "Sie ist kein gültiges JSON ({detail}).",
  fileHasNoFields: "Es fehlen „brink“, „lab“ und „settings“.",
  fileHasNoVersion: "Es fehlt die Versionsnummer „brink“.",
  fileWrongVersion: "Die Version unter „brink“ ist {version} statt 1 oder 2.",
  fileHasNoLab: "Es fehlt „lab“.",
  fileUnknownLab: "Unter „lab“ steht {lab} statt island oder cards.",
  fileHasNoSettings: "Es fehlt „settings“.",
  fileHasNoSlides: "Es fehlt die Liste „slides“.",
  fileBadSlide: "Der Fehler steckt in Folie {slide, number}. {cause}",
  fileLongNote: "Unter „note“ stehen über {limit, number} Zeichen.",
  fileLongTitle: "Unter „title“ stehen über {limit, number} Zeichen.",
  fileWrongSettings: "Unter „settings“ stehen keine Namen mit Werten wie {example}.",
} as const;

export const exercise = {
  statement:
    "{problem, select, cards {Eine Spielerin beginnt mit der Summe 0 und zieht Karten, solange die Summe unter <code>a</code> liegt. Jede Karte zählt eine ganze Zahl von 1 bis <code>n</code>, alle gleich wahrscheinlich und unabhängig von den vorigen. Gib die Wahrscheinlichkeit zurück, dass die Endsumme unter <code>b</code> liegt.} leetcode576 {Ein Ball liegt in einem Gitter mit <code>m</code> Zeilen und <code>n</code> Spalten, in Zeile <code>startRow</code> und Spalte <code>startColumn</code>, beide ab 0 gezählt. Ein Zug bewegt ihn um ein Feld nach oben, unten, links oder rechts, und ein Pfad endet, sobald er das Gitter verlässt. Gib zurück, wie viele Pfade es in höchstens <code>maxMove</code> Zügen verlassen, modulo 10⁹ + 7.} leetcode688 {Ein Springer steht auf einem Brett mit <code>n</code> × <code>n</code> Feldern in Zeile <code>row</code> und Spalte <code>column</code>, beide ab 0 gezählt. Er macht jedes Mal zufällig einen seiner acht Züge, auch wenn dieser vom Brett führt, und kehrt dann nie zurück. Gib die Wahrscheinlichkeit zurück, dass er nach <code>k</code> Zügen noch auf dem Brett steht.} leetcode837 {Eine Spielerin beginnt ohne Punkte und zieht, solange sie weniger als <code>k</code> hat. Jede Ziehung bringt eine ganze Zahl von 1 bis <code>maxPts</code>, alle gleich wahrscheinlich und unabhängig von den vorigen. Gib die Wahrscheinlichkeit zurück, dass sie am Ende höchstens <code>n</code> Punkte hat.} other {Ein Wanderer steht auf einer Insel mit <code>n</code> × <code>n</code> Feldern in Spalte <code>x</code> und Zeile <code>y</code>, beide ab 0 gezählt. Jeder Schritt führt mit gleicher Wahrscheinlichkeit nach oben, unten, links oder rechts, und ein Schritt von der Insel beendet den Lauf. Gib die Wahrscheinlichkeit zurück, innerhalb von <code>steps</code> Schritten ins Wasser zu fallen.}}",
  limits:
    "{problem, select, cards {Grenzen: 1 ≤ n ≤ 10.000 und 0 ≤ a < b ≤ 10.001. Ein Ergebnis darf um höchstens 10⁻⁶ abweichen.} leetcode576 {Grenzen: 1 ≤ m, n ≤ 50 und 0 ≤ maxMove ≤ 50.} leetcode688 {Grenzen: 1 ≤ n ≤ 25 und 0 ≤ k ≤ 100. Ein Ergebnis darf um höchstens 10⁻⁵ abweichen.} leetcode837 {Grenzen: 0 ≤ k ≤ n ≤ 10.000 und 1 ≤ maxPts ≤ 10.000. Ein Ergebnis darf um höchstens 10⁻⁵ abweichen.} other {Grenzen: 1 ≤ n ≤ 30 und 0 ≤ steps ≤ 100. Ein Ergebnis darf um höchstens 10⁻⁶ abweichen.}}",
  walkHint:
    "{number, select, 1 {Beginne mit den beiden Fällen, bei denen es nichts zu überlegen gibt. Was ist das Ergebnis für ein Feld außerhalb des Bretts? Und für ein Feld darauf, wenn kein Zug mehr übrig ist?} 2 {{problem, select, leetcode576 {Denk einen Zug voraus. Die Anzahl für ein Feld ist die Summe der Anzahlen seiner vier Nachbarn bei einem Zug weniger.} other {Denk einen Zug voraus. Die Wahrscheinlichkeit für ein Feld ist der Mittelwert der Wahrscheinlichkeiten der Felder, zu denen ein Zug führt, bei einem Zug weniger.}}} 3 {Diese Rekursion stellt immer wieder dieselben Fragen. Eine Frage besteht nur aus einem Feld und den restlichen Zügen, also speichere jedes Ergebnis, sobald du es zum ersten Mal findest.} other {{problem, select, leetcode576 {Oder fülle für jede Anzahl von Zügen ein Gitter, jedes aus dem vorigen. Bilde nach jeder Addition den Rest, damit keine Zahl zu groß wird.} other {Oder fülle für jede Anzahl von Zügen ein Gitter, jedes aus dem vorigen. Aufheben musst du nur die letzten beiden.}}}}",
  gameHint:
    "{number, select, 1 {p(s) sei die Gewinnwahrscheinlichkeit bei der Summe s. Wie groß ist sie, wenn nicht mehr gezogen wird?} 2 {Solange gezogen wird, denk eine Karte voraus: p(s) ist der Mittelwert von p(s + 1), p(s + 2) und so weiter bis zur höchsten Karte.} 3 {Jeder Eintrag braucht nur größere Summen, also fülle eine Tabelle von rechts nach links. Das Ergebnis ist p(0).} other {Benachbarte Einträge mitteln fast dieselben Zahlen. Merk dir deren Summe: Rückt s nach links, addiere den Eintrag, der dazukommt, und subtrahiere den, der herausfällt.}}",
  nextHint:
    "{left, plural, =0 {Keine Tipps mehr} other {{shown, plural, =0 {Gib mir einen Tipp} other {Noch ein Tipp}}}}",
  showSolution: "Lösung zeigen",

  editorLabel: "Dein Code in {language}",
  runKeys: "Strg+Enter führt den Code aus.",
  editorKeys: "Tab rückt ein: Um weiterzugehen, drücke Esc und dann Tab.",
  reset: "Neu anfangen",
  resetHint: "Stellt die Vorlage wieder her. Strg+Z im Editor macht das rückgängig.",
  run: "Ausführen",
  running: "Läuft",
  loadingPython: "Python wird geladen",
  noWorker:
    "Auf dieser Seite darf Brink keinen Worker starten, daher lässt sich dein Code hier nicht ausführen. Öffne die Aufgabe auf der Website von Brink.",

  verdict:
    "{verdict, select, passed {Richtig in allen {total, number} Testfällen und schnell genug.} partly {Richtig in den {right, number} Testfällen, die dieser Browser schafft.} wrong {Noch nicht richtig: {right, number} von {total, number} Testfällen bestanden.} tooslow {Bis hierher richtig, aber zu langsam.} endless {Abgebrochen: Dein Code wurde nicht einmal bei einer kleinen Eingabe fertig. Gibt es eine Endlosschleife?} other {Dein Code ist mit einem Fehler abgebrochen.}}",
  outOfDate: "Du hast den Code seit diesem Bericht geändert.",
  smallestInput: "Kleinste Eingabe mit Fehler",
  stoppedOn: "Abgebrochen bei",
  input: "Eingabe",
  expected: "Erwartet",
  got: "Erhalten",
  notANumber: "Dein Code muss eine Zahl zurückgeben.",
  line: "Zeile {line, number}",
  fault:
    "{kind, select, stack {Die Rekursion endet nie: Prüfe ihre Basisfälle.} memory {Der Speicher ist ausgegangen. Wächst etwas ohne Ende?} noFunction {Es wurde keine Funktion namens {name} gefunden. Behalte den Namen aus der Vorlage bei.} other {Das Programm endete hier ohne Ergebnis. Vielleicht hat es außerhalb eines Arrays gelesen.}}",
  printed:
    "{isCut, select, yes {Die Ausgabe hat über {limit, number} Zeichen und beginnt mit:} other {Ausgabe:}}",
  openInTable: "Diese Eingabe in der Tabelle öffnen",
  tooDeep:
    "Bei {name} = {size, number} wurde deine Rekursion tiefer, als ein Browser erlaubt, daher liefen die größeren Testfälle nicht. Das ist kein Fehler deines Codes, und mit einer Tabelle passiert es nicht.",

  slip: "{mistake, select, opposite {Deine Ergebnisse sind die Wahrscheinlichkeit des Gegenereignisses: 1 minus das Gesuchte.} staleCache {Etwas überdauert den Aufruf, vermutlich ein Cache. Die Testfälle laufen in einem Prozess, daher werden Ergebnisse einer Eingabe für die nächste wiederverwendet. Lege den Cache bei jedem Aufruf neu an.} countsPaths {{lab, select, cards {Dein Code zählt Kartenfolgen, als wären alle gleich wahrscheinlich. Eine kurze Folge ist aber wahrscheinlicher als eine lange.} other {Dein Code dividiert Anzahlen verschieden langer Pfade. Ein Pfad, der früh endet, ist aber wahrscheinlicher als ein langer, also zählen nicht alle Pfade gleich viel.}}} lastStepOnly {Dein Code zählt nur das Verlassen genau im letzten Zug. Jeder frühere Zug zählt aber auch.} exitsCountedOnce {Dein Code zählt die Ausgänge eines Felds nur einmal. Eine Ecke hat mehr als einen, und jeder ist ein eigener Zug.} rowAndColumnSwapped {Dein Code vertauscht Zeilen und Spalten, was nur auffällt, wenn das Gitter nicht quadratisch ist.} countsFromOne {Dein Code zählt Zeilen und Spalten ab 1, der Start wird aber ab 0 gezählt.} oneStepShort {Deine Ergebnisse stimmen für einen Zug weniger: Die Tabelle oder die Schleife ist um eins zu kurz.} noModulus {Deine Anzahl stimmt, aber das Modulo fehlt: Gib ihren Rest modulo 10⁹ + 7 zurück.} overflow {Deine Anzahl stimmt, bis sie 10⁹ + 7 überschreitet. Danach ist sie falsch, wohl weil sie überläuft oder Stellen verliert: Prüfe den Modul und bilde nach jeder Addition den Rest.} countsSurvivors {Dein Code zählt das Gegenteil: die Pfade, die drinnen bleiben, statt derer, die hinausführen.} includesB {{problem, select, leetcode837 {Bei deinem Code gewinnen auch n + 1 Punkte. Die höchste Summe, die gewinnt, ist n.} other {Dein Code wertet eine Summe von genau b als Gewinn (≤ b). Die Summe muss aber darunter liegen (< b).}}} excludesN {{problem, select, leetcode837 {Dein Code wertet genau n Punkte als Verlust (< n). Sie gewinnen aber auch (≤ n).} other {Dein Code wertet die Summe b − 1 als Verlust. Jede Summe unter b gewinnt.}}} drawsAtZero {Dein Code zieht bei {a} = 0 eine Karte. Die Summe beginnt bei 0, liegt also nicht unter {a}, und es wird keine Karte gezogen.} drawsOnA {Dein Code zieht bei einer Summe von genau {a} noch einmal. Das Ziehen endet, sobald die Summe diesen Wert erreicht.} capsDraws {Dein Code hört nach einer festen Zahl von Karten auf. Eine Runde mit niedrigen Karten kann aber bis zu {a} brauchen.} tableTooShort {Deine Tabelle ist um eins zu kurz: Die höchste mögliche Endsumme fehlt.} topCardMissing {Deine Schleife über die Karten endet um eins zu früh, daher wird die höchste Karte nie gezogen.} other {Dein Code behandelt alle Endsummen als gleich wahrscheinlich. Summen bei oder knapp über {a} sind aber auf mehr Arten zu erreichen.}}",
  seeWhy: "Warum?",

  ideas: "Methoden, von der langsamsten zur schnellsten",
  ideaName: "{idea, select, recursion {Rekursion} memo {Memo} table {Tabelle} other {Fenster}}",
  nextIdea:
    "{idea, select, memo {Die Laufzeit vervielfacht sich mit wachsender Eingabe, weil dieselben Fragen immer wieder gelöst werden. Die nächste Idee ist ein Memo: Speichere jedes Ergebnis, sobald du es zum ersten Mal findest. Hast du schon eins, prüfe, ob es alle behält.} table {Jeder Eintrag kostet zu viel oder wird mehrmals berechnet. Die nächste Idee ist eine Tabelle: ein Gitter für jede Anzahl von Zügen, gefüllt aus dem vorigen.} other {Jede Summe kostet noch einen Schritt je Karte, in einer Schleife oder beim Verschieben eines Arrays. Die nächste Idee ist eine Tabelle mit gleitendem Fenster: Merk dir die Fenstersumme und ändere nur ihre beiden Enden.}}",
  seeIdea: "Im Labor ansehen",
  printingIsSlow: "Auch Ausgaben kosten Zeit, nimm sie also zuerst heraus.",
  sizeAxis: "Größe der Eingabe ({name})",
  milliseconds: "{time} ms",
  seconds: "{time} s",
  stoppedHere: "Abbruch",
  chartDescription:
    "Ein Diagramm der Laufzeit in Abhängigkeit von der Größe. Sie steigt von {firstTime} bei {name} = {firstSize, number} auf {lastTime} bei {name} = {lastSize, number}.",

  ownInput: "Eigene Eingabe ausprobieren",
  tryInput: "Testen",
  inputTooSlow: "Das hat zu lange gedauert und wurde abgebrochen.",

  runsElsewhere:
    "{language, select, python {Python lässt sich auf dieser Seite nicht laden. Führe den Code stattdessen auf deinem eigenen Computer aus.} java {Java läuft auf deinem eigenen Computer.} other {C++ läuft auf deinem eigenen Computer.}}",
  download: "<code>{name}</code> herunterladen",
  showFile: "Oder den Text der Datei kopieren",
  runCommand: "Führe das im Ordner der Datei aus:",
  pasteOutput: "Füge die gesamte Ausgabe ein:",
  outputTooLong:
    "Das ist zu lang zum Einlesen: über {limit, number} Zeichen. Entferne deine eigenen Ausgaben und führe das Programm noch einmal aus.",
  outputHasNoStart:
    "Die erste Zeile fehlt. Kopiere alles von „@brink begin“ bis zum Ende. Gibt es keine solche Zeile, ist der Befehl fehlgeschlagen: Ist der Compiler installiert?",
  outputIsTheFile: "Das ist die Datei selbst. Führe den Befehl aus und füge seine Ausgabe ein.",
  outputStops:
    "Die Ausgabe bricht zu früh ab. Kopiere alles bis „@brink end“. Gibt es nicht mehr, ist das Programm bei {call} abgestürzt, vielleicht durch Lesen außerhalb eines Arrays.",
  outputHasNoEnd: "Die letzte Zeile fehlt. Kopiere alles bis „@brink end“.",
  outputOfOtherExercise:
    "Das ist die Ausgabe einer anderen Aufgabe. Lade die Datei noch einmal herunter und führe sie aus.",
  outputHasGap:
    "Nach {after, plural, one {dem ersten Testfall} other {den ersten # Testfällen}} fehlen Zeilen. Kopiere die gesamte Ausgabe.",
} as const;

export const question = {
  kindName:
    "{kind, select, cards_chance {Wahrscheinlichkeit mit Karten} path_count {Pfade zählen} next_layer {Nächste Schicht einer Tabelle} mean {Erwartungswert} real_deck {Ziehen ohne Zurücklegen} which_mistake {Fehler finden} other {Wahrscheinlichkeit auf der Insel}}",
  levelName: "{level, select, easy {Leicht} hard {Schwer} other {Mittel}}",
  topic: "{kind} · {level}",

  island:
    "Eine Insel ist {width, plural, one {# Feld} other {# Felder}} breit und {height, plural, one {# Feld} other {# Felder}} hoch. Der Wanderer {kind, select, next_layer {steht auf dem markierten Feld} other {startet auf dem Punkt}}, in Spalte {column, number} von links und Zeile {row, number} von oben.",
  moves:
    "{kind, select, path_count {Jeder Schritt führt ein Feld nach oben, unten, links oder rechts, und ein Pfad endet, sobald er ins Wasser (~) führt.} other {{wind, select, none {Jeder Schritt führt mit gleicher Wahrscheinlichkeit ein Feld nach oben, unten, links oder rechts, und ein Schritt ins Wasser (~) beendet den Lauf.} other {Es weht Wind: Ein Schritt führt mit Wahrscheinlichkeit {weight, number}/{total, number} nach {wind, select, left {links} right {rechts} top {oben} other {unten}} und mit je 1/{total, number} in die anderen drei Richtungen. Ein Schritt ins Wasser (~) beendet den Lauf.}}}}",
  wall: "Am {side, select, left {linken} right {rechten} top {oberen} other {unteren}} Rand steht eine Mauer (#): Bei einem Schritt dagegen bleibt der Wanderer stehen, der Schritt zählt aber.",
  walkQuestion:
    "{kind, select, path_count {Wie viele verschiedene Pfade enden innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} im Wasser?} next_layer {Die Tabelle gibt für jedes Feld die Wahrscheinlichkeit an, innerhalb von {given, plural, one {# Schritt} other {# Schritten}} ins Wasser zu fallen. Was gehört in der nächsten Schicht, für {steps, plural, one {# Schritt} other {# Schritte}}, in das markierte Feld?} other {Mit welcher Wahrscheinlichkeit fällt er innerhalb von {steps, plural, one {# Schritt} other {# Schritten}} ins Wasser?}}",
  game: "Ein Stapel enthält die Karten {cards}. Du ziehst zufällig eine, {replace, select, no {behältst sie} other {legst sie zurück}} und addierst ihren Wert zu deiner Summe, die bei 0 beginnt. Du ziehst weiter, solange die Summe unter {a, number} liegt.",
  gameQuestion:
    "{kind, select, mean {Wie viele Karten ziehst du im Mittel?} other {Du gewinnst, wenn die Endsumme unter {b, number} liegt. Mit welcher Wahrscheinlichkeit gewinnst du?}}",
  findMistake: "Die gezeigte Rechnung ergibt {answer}, und das ist falsch. Welcher Fehler steckt darin?",
  giveDecimal: "Gib dein Ergebnis als Dezimalzahl mit drei Nachkommastellen an.",

  windCaption: "Wind {arrow}",
  sumHeading: "Summe",
  zoneName: "{zone, select, draw {ziehen} win {Gewinn} lose {Verlust} other {Stopp}}",

  firstHint:
    "{kind, select, which_mistake {Berechne die erste Schicht oder den ersten Eintrag selbst und vergleiche. Geht die Rechnung schon dort schief oder erst am Ende?} path_count {Zeichne die Insel für jeden Schritt einmal und schreib in jedes Feld, wie viele Pfade dorthin führen.} next_layer {Vom markierten Feld führt ein Schritt an eine von vier Stellen. Wie groß ist von dort aus jeweils die Wahrscheinlichkeit, ins Wasser zu fallen?} mean {m(s) sei die mittlere Anzahl der Karten, die von der Summe s aus noch gezogen werden. Ab {a, number} ist sie 0.} real_deck {Eine gezogene Karte ist weg, also hängen die nächsten Wahrscheinlichkeiten von deinen Handkarten ab. Liste die Hände auf, bei denen noch gezogen wird.} cards_chance {p(s) sei die Gewinnwahrscheinlichkeit bei der Summe s. Ab {a, number} ist sie 1 oder 0.} other {Zeichne die Insel für jeden Schritt einmal und schreib in jedes Feld die Wahrscheinlichkeit, dass der Wanderer dort steht.}}",
  secondHint:
    "{kind, select, which_mistake {Jeder Fehler aus der Liste hinterlässt seine eigene Spur. Suche sie der Reihe nach.} path_count {Die Anzahl eines Felds ist die Summe der Anzahlen seiner Nachbarn einen Schritt zuvor. Addiere, was bei jedem Schritt ins Wasser geht.} next_layer {Wasser zählt 1. Multipliziere jeden der vier Werte mit der Wahrscheinlichkeit für diese Richtung und addiere.} mean {Unter {a, number} ist m(s) gleich 1 für die nächste Karte plus dem Mittelwert von m über die Summen, zu denen sie führt. Rechne hinunter bis m(0).} real_deck {Beginne mit der höchsten dieser Hände. Ihre Wahrscheinlichkeit ist der Mittelwert über die restlichen Karten.} cards_chance {Unter {a, number} ist p(s) der Mittelwert von p über die Summen, zu denen die nächste Karte führt. Rechne hinunter bis p(0).} other {Jedes Feld verteilt seine Wahrscheinlichkeit auf seine vier Nachbarn. Addiere, was bei jedem Schritt ins Wasser geht.}}",

  forwardMethod:
    "{numbers, select, counts {In jedem Feld steht die Anzahl der Pfade, die dorthin führen.} other {In jedem Feld steht die Wahrscheinlichkeit, dass der Wanderer dort ist.}}",
  forwardLayer: "Schritt {step, number}: {fell} ins Wasser",
  backwardMethod:
    "Mittle die Werte der vier Stellen, zu denen ein Schritt führt, gewichtet mit der Wahrscheinlichkeit des jeweiligen Schritts. Wasser zählt 1.",
  backwardLayer: "Innerhalb von {steps, plural, one {# Schritt} other {# Schritten}}",
  gameMethod:
    "{table, select, mean {m(s) ist die mittlere Anzahl der Karten, die von der Summe s aus noch gezogen werden. Rechne von der höchsten Summe abwärts:} hands {p(…) ist die Gewinnwahrscheinlichkeit mit diesen Handkarten. Jede Zeile mittelt über die restlichen Karten, die niedrigste zuerst, mit 1 für Gewinn und 0 für Verlust:} other {p(s) steht für die Wahrscheinlichkeit bei der Summe s. Rechne von der höchsten Summe abwärts:}}",
  conclusion: "Ergebnis: {answer}",
  corrected: "Richtig lautet die Rechnung:",
  eitherSlip: "{first} Oder: {second}",

  mistakeName:
    "{mistake, select, countsPaths {Sie behandelt alle Pfade als gleich wahrscheinlich.} lastStepOnly {Sie zählt nur den Sturz im letzten Schritt.} exitsCountedOnce {Sie zählt nur einen der beiden Wege von einer Ecke ins Wasser.} includesB {Sie wertet eine Summe von genau {b, number} als Gewinn.} drawsOnA {Sie zieht bei einer Summe von genau {a, number} noch einmal.} ignoresWeights {Sie behandelt alle Werte als gleich wahrscheinlich, obwohl manche auf mehr Karten stehen.} other {Sie berechnet die Wahrscheinlichkeit des Gegenereignisses.}}",
  advice:
    "{mistake, select, countsPaths {Das ergibt sich, wenn man Pfade zählt. Ein Pfad, der früh endet, ist aber wahrscheinlicher als ein langer, also zählen nicht alle Pfade gleich viel.} lastStepOnly {Dabei zählt nur der Sturz im letzten Schritt. Bei „innerhalb“ zählen auch die früheren Schritte.} exitsCountedOnce {Dabei zählt von einer Ecke nur ein Weg ins Wasser, es gibt aber zwei.} oneStepShort {Das ist das Ergebnis für einen Schritt weniger.} ignoresWind {Dabei gelten alle vier Richtungen als gleich wahrscheinlich, der Wind bevorzugt aber eine.} wallIsWater {Dabei gilt die Mauer als Wasser. Bei einem Schritt gegen die Mauer bleibt der Wanderer, wo er ist.} waterIsSafe {Dabei zählt das Wasser 0. Wer dorthin tritt, ist sicher hineingefallen, also zählt es 1.} averagesLandOnly {Dabei werden nur die Nachbarn an Land gemittelt. Ein Schritt ins Wasser ist ebenso möglich und zählt 1.} countsSurvivors {Das sind die Pfade, die auf der Insel bleiben, nicht die, die im Wasser enden.} includesB {Dabei zählt eine Summe von genau {b, number} als Gewinn. Die Summe muss aber darunter liegen.} drawsOnA {Dabei wird bei einer Summe von genau {a, number} noch einmal gezogen. Das Ziehen endet, sobald die Summe diesen Wert erreicht.} equalSums {Dabei gelten alle Endsummen als gleich wahrscheinlich. Manche sind aber auf mehr Arten zu erreichen als andere.} ignoresWeights {Dabei gelten alle Werte als gleich wahrscheinlich, manche stehen aber auf mehr Karten.} putsBack {Das ist das Ergebnis mit Zurücklegen. Hier ist eine gezogene Karte weg.} noOvershoot {Dabei wird {a, number} durch den mittleren Kartenwert geteilt. Die letzte Karte schießt aber oft über {a, number} hinaus.} lastCardMissed {Das ist eine zu wenig. Die Karte, die die Runde beendet, zählt mit.} other {{lab, select, cards {Das ist die Verlustwahrscheinlichkeit, also die des Gegenereignisses.} other {Das ist die Wahrscheinlichkeit, auf der Insel zu bleiben, also die des Gegenereignisses.}}}}",
} as const;

export const homework = {
  questionNumber: "Aufgabe {number, number}",
  yourAnswer:
    "{reply, select, count {Deine Antwort als ganze Zahl} other {Deine Antwort als Bruch oder mit drei Nachkommastellen}}",
  hint: "Tipp",
  showWorking: "{cost, select, mark {Aufgeben} other {Lösungsweg zeigen}}",
  working: "Lösungsweg",
  triesLeft: "{tries, plural, one {Noch ein Versuch.} other {Noch # Versuche.}}",
  noReply:
    "{reply, select, choice {Wähle zuerst eine der Möglichkeiten.} other {Gib zuerst deine Antwort ein.}}",
  morePlaces: "Nah dran. Gib drei Nachkommastellen oder den Bruch an.",
  notAChance:
    "Eine Wahrscheinlichkeit liegt zwischen 0 und 1. Wenn du Prozent meinst, ergänze das Zeichen %.",
  wrong: "Das stimmt nicht.",
  wrongChoice: "Diesen Fehler macht die Rechnung nicht.",
  score: "Punkte: {right, number} von {total, number}",
  ownSheet:
    "Blatt {number, number}. Deine Antworten bleiben in diesem Browser und werden nicht an deine Lehrkraft gesendet.",
  whereMarksGo:
    "{marks, select, sent {Deine Punkte werden laufend an deinen Kurs übermittelt. Du kannst unterbrechen und später weitermachen.} lost {Die Lernplattform hat deine letzte Antwort nicht gespeichert. Prüfe deine Verbindung und öffne die Aufgaben noch einmal.} other {Es wurde keine Lernplattform gefunden, daher werden deine Punkte nirgendwohin gesendet. Deine Antworten bleiben in diesem Browser.}}",

  practiceHeading: "{topic} · etwa {minutes, plural, one {# Minute} other {# Minuten}}",
  standing:
    "{right, plural, =0 {Noch keine richtig.} other {Bisher # richtig.}} {level, select, hard {Du bist auf der höchsten Stufe.} other {{needed, plural, =0 {Die nächste ist schwerer.} other {Noch # bis zur nächsten Stufe.}}}}",
  next: "{state, select, open {Überspringen} other {Nächste Aufgabe}}",
  openInLab: "Im Labor öffnen",
} as const;

export const worksheet = {
  title: "Titel",
  usualTitle: "Hausaufgabe zur Stochastik",
  questions: "Aufgaben",
  length:
    "{questions, plural, one {# Aufgabe} other {# Aufgaben}} pro Blatt: etwa {minutes, plural, one {# Minute} other {# Minuten}}.",
  students: "Lernende",
  seed: "Startwert",
  newNumbers: "Neue Zahlen",
  names: "Oder Namen einfügen",
  namesHint:
    "Einer pro Zeile oder Spalten aus deiner Klassenliste. Die Namen bleiben in diesem Browser und stehen in keinem Link.",
  namesRead: "Gelesen als {count, plural, one {# Name} other {# Namen}}: {names}",
  noKinds: "Wähle mindestens eine Aufgabenart.",
  textTooLong:
    "{field, select, title {Der Titel} other {Ein Name}} darf höchstens {limit, number} Zeichen haben.",
  listTooLong: "Diese Liste ist zu lang zum Einlesen: über {limit, number} Zeichen.",

  handOut: "Was du austeilst",
  tabName: "{tab, select, key {Lösungen} links {Links} export {Export} other {Blätter}}",
  printSheets: "{count, plural, one {Blatt} other {# Blätter}} drucken",
  printKey: "Lösungen drucken",
  previousSheet: "Voriges Blatt",
  nextSheet: "Nächstes Blatt",
  sheetPosition: "Blatt {number, number} von {count, number}",
  studentLinks: "Ein Link pro Person",
  studentLinksHint:
    "Füge sie in eine Tabellenkalkulation oder einen Serienbrief ein. Jeder öffnet ein Blatt, das die Antworten selbst prüft.",
  trySheet: "Ersten testen",
  ownLink: "Dieses Arbeitsblatt, für dich oder dein Kollegium",
  exportName:
    "{format, select, moodle {Moodle-XML} canvas {QTI für Canvas} scorm {SCORM 1.2} other {Lösungen als CSV}}",
  exportHint:
    "{format, select, moodle {Importiere die Datei in die Fragensammlung und füge einem Test aus jeder Kategorie eine Zufallsfrage hinzu. Jeder bekannte Fehler hat sein eigenes Feedback.} canvas {Importiere sie als QTI-.zip-Datei. Daraus wird ein Quiz, das von jeder Aufgabe eine Variante zieht.} scorm {Lade das Paket auf eine beliebige Lernplattform. Es gibt allen eine eigene Variante, lässt sie später weitermachen und meldet die Punktzahl.} other {Alle Lösungen aller Blätter, für eine Tabellenkalkulation.}}",
  notAnExam:
    "Eine Webseite kann ihre Lösungen nicht vor jemandem geheim halten, der es darauf anlegt. Nutze das daher für Hausaufgaben, nicht für Klausuren.",
  variantName: "{topic} · {number, number, ::group-off}",
  ifYouGot: "Falls du {value} herausbekommen hast: {advice}",
  column:
    "{column, select, sheet {Blatt} name {Name} question {Aufgabe} kind {Art} level {Stufe} answer {Lösung} decimal {Dezimalzahl} other {Text}}",

  nameLine: "Name:",
  answerLine: "{reply, select, count {Antwort:} other {Antwort (Bruch oder drei Nachkommastellen):}}",
  sheetLabel: "Blatt {number, number} · Startwert {seed}",
  keyLabel: "Lösungen · Startwert {seed}",
} as const;
