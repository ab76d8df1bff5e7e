// Everything that Brink says, in Spanish. en.ts explains the sections and arguments.

export const refusals = {
  wholeMissing:
    "Falta {subject, select, size {el tamaño} width {el ancho} height {el alto} steps {el número de pasos} seed {la semilla} trials {el tamaño muestral} students {el número de estudiantes} cardValue {el valor de una carta} cardWeight {el peso de una carta} handCard {una carta de la mano} moveDx {el dx de un movimiento} moveDy {el dy de un movimiento} moveWeight {el peso de un movimiento} other {{subject}}}: escribe un número entero de {least, number} a {most, number}.",
  wholeWithin:
    "{subject, select, size {El tamaño} width {El ancho} height {El alto} steps {El número de pasos} seed {La semilla} trials {El tamaño muestral} students {El número de estudiantes} cardValue {El valor de una carta} cardWeight {El peso de una carta} handCard {Cada carta de la mano} moveDx {El dx de un movimiento} moveDy {El dy de un movimiento} moveWeight {El peso de un movimiento} finiteSteps {El número de pasos, si no es ∞,} other {{subject}}} debe ser un número entero de {least, number} a {most, number}.",
  pastLimit:
    "{subject, select, size {El tamaño} width {El ancho} height {El alto} steps {El número de pasos} seed {La semilla} trials {El tamaño muestral} students {El número de estudiantes} cardValue {El valor de una carta} cardWeight {El peso de una carta} handCard {Una carta de la mano} moveWeight {El peso de un movimiento} finiteSteps {El número de pasos, si no es ∞,} other {{subject}}} no puede pasar de {limit, number}.",
  oneOf: "{subject} solo admite estos valores: {names}.",
  longList: "{field} puede tener como máximo {limit, number} elementos.",
  outOfMemory: "Esto necesita más de los 256 MB que Brink puede usar. Prueba con un problema más pequeño.",
  longTrial:
    "Un solo ensayo necesita más de {limit, number} sorteos, demasiados para simularlo. Reduce {field}.",
  longSimulation:
    "Una simulación puede hacer {limit, number} sorteos. Los ensayos de este problema son largos: cabrían unos {fitting, number}.",
  twoShapes: "Indica solo una de estas opciones: size, width y height, o map.",
  emptyMap: "map debe ser una lista de filas de texto, con al menos una casilla.",
  mapCells: "Un mapa puede tener como máximo {limit, number} casillas.",
  mapSide: "Cada lado de un mapa puede tener como máximo {limit, number} casillas.",
  notTerrain:
    "El carácter {column, number} de la fila {row, number} del mapa no es un terreno. Usa . para tierra, ~ para agua, # para roca y * para puerto.",
  unevenRows:
    "Las filas del mapa deben ser igual de largas: la fila 1 tiene {width, plural, one {# casilla} other {# casillas}}, pero la fila {row, number} tiene {length, number}.",
  countsFromZero: "Las casillas se numeran desde 0, así que {field} debe estar entre 0 y {most, number}.",
  startOffLand:
    "El caminante debe empezar en tierra o en un puerto, y ({x, number}, {y, number}) no es ni lo uno ni lo otro.",
  halfWrapped:
    "{axis, select, x {Un borde cíclico une el lado izquierdo con el derecho} other {Un borde cíclico une el lado superior con el inferior}}, así que los dos deben ser cíclicos.",
  openNeedsLimit: "El campo abierto no tiene fin, así que el paseo necesita uno. Fija un límite de pasos.",
  openTooFar:
    "El caminante puede adentrarse como máximo {limit, number} casillas en campo abierto. Con estos movimientos, el máximo sería de {fitting, plural, one {# paso} other {# pasos}}.",
  questionNeedsLimit: "Esta pregunta se refiere a un paso concreto. Fija un límite de pasos.",
  infiniteMean: "Algunos paseos no terminan nunca, así que no se puede simular su longitud media.",
  manyDurations: "Una lista de duraciones puede tener como máximo {limit, number} pasos.",
  weightedFractions:
    "Estas fracciones están limitadas a {mostCells, number} casillas, y a {mostWork, number} para casillas × movimientos × pasos² × bits de los pesos. Aquí, el máximo sería de {fitting, plural, one {# paso} other {# pasos}}.",
  endingsWork:
    "Sin límite de pasos, casillas × banda × (banda + finales) no puede pasar de {mostWork, number}, ni banda × (banda + finales) de {widestBand, number}². Aquí hay {cells, number} casillas y {endings, number} finales, y la banda es {band, number}. Fija un límite de pasos o usa una isla más pequeña.",
  wideEnds: "Esta vista dibuja cada casilla de la orilla, y a lo ancho solo caben {limit, number}.",
  manyMoves: "Puede haber como máximo {limit, number} movimientos.",
  longMove:
    "{subject, select, moveDx {El dx de un movimiento} other {El dy de un movimiento}} no puede pasar de {limit, number} en ningún sentido.",
  noMoves: "Al menos un movimiento debe tener un peso mayor que 0.",
  gridWithinReach:
    "Hace falta una cuadrícula con las {cells, number} casillas alcanzables, y el límite es {limit, number}. Usa menos pasos o una isla más pequeña.",
  sweepWork:
    "El cálculo paso a paso está limitado a {mostCells, number} casillas, {mostSteps, number} pasos y {mostWork, number} casillas × pasos. En esta isla, el máximo sería de {fitting, plural, one {# paso} other {# pasos}}.",
  islandFractions:
    "Las fracciones y los recuentos de caminos están limitados a {mostCells, number} casillas y {mostWork, number} casillas × pasos². En esta isla, el máximo sería de {fitting, plural, one {# paso} other {# pasos}}.",
  endlessFractions:
    "Sin límite de pasos, las fracciones están limitadas a {limit, number} casillas de tierra alcanzables, y aquí hay {cells, number}.",
  eliminationWork:
    "Sin límite de pasos, casillas × banda² no puede pasar de {mostWork, number}, ni la banda (ancho de la isla × movimiento más largo) de {widestBand, number}. Aquí hay {cells, number} casillas y la banda es {band, number}. Fija un límite de pasos, o usa movimientos más cortos o una isla más pequeña: con cuatro movimientos cabe una de 512 × 512.",
  squaringNeedsLimit: "El método de cuadrados sucesivos necesita un límite de pasos.",
  islandSquaring:
    "El método de cuadrados sucesivos está limitado a {limit, number} casillas de tierra alcanzables, y aquí hay {cells, number}.",
  linearSystemIsEndless: "El sistema lineal es para paseos sin límite de pasos.",
  islandClosedForm:
    "La fórmula cerrada necesita un rectángulo todo de tierra, rodeado de agua, y cuatro movimientos equiprobables.",
  twoDecks: "Indica n o deck, pero no los dos.",
  deckNeverAdvances: "La baraja necesita una carta cuyo valor y cuyo peso sean mayores que 0.",
  softSum: "Con ases de doble valor, a no puede pasar de {limit, number}.",
  trueOrFalse: "replace debe ser true o false.",
  realDeckValues: "Sin reemplazamiento, n no puede pasar de {limit, number}.",
  realDeckCards:
    "Sin reemplazamiento, los pesos indican cuántas cartas hay, y no puede haber más de {limit, number}.",
  handNotInDeck: "La mano se saca de la baraja, que no tiene suficientes cartas de valor {value, number}.",
  drawByDrawWork:
    "{deck, select, real {Sin reemplazamiento} other {Yendo carta a carta}}, {numbers, select, fractions {las fracciones exigen} other {esto exige}} demasiados cálculos. Con estas cartas, a podría llegar hasta {fitting, number}.",
  endlessZeros:
    "Con reemplazamiento, las cartas de valor 0 pueden salir cualquier número de veces, así que la lista no tendría fin.",
  subsetsNeedPlainAces:
    'Sin reemplazamiento, el método de la tabla necesita ases que valgan siempre 1. Usa "memo".',
  squaringNeedsReplacement: "El método de cuadrados sucesivos necesita cartas con reemplazamiento.",
  realDeckRecursion:
    'La recursión está limitada a {mostCalls, number} llamadas y {mostDepth, number} niveles. Reduce a o usa el método "auto".',
  windowCannotCount: "El truco de la ventana solo conoce la suma, no cuántas cartas se han sacado.",
  longHistory: "Aquí salen demasiadas manos distintas para dibujarlas en una tabla.",
  cardFractions:
    "Con estas cartas, las fracciones están limitadas a {limit, number} sumas: a podría llegar hasta {fitting, number}.",
  recursionWork:
    "La recursión está limitada a {mostCalls, number} llamadas y {mostDepth, number} niveles. Con este método y estas cartas, a podría llegar hasta {fitting, number}. El método de la tabla llega mucho más lejos.",
  windowNeedsRun:
    "El truco de la ventana necesita cartas 1..n equiprobables y con reemplazamiento, y ases que valgan siempre 1.",
  cardTableWork:
    'El método de la tabla está limitado a {limit, number} adiciones. Con estas cartas, a podría llegar hasta {fitting, number}. El método "auto" admite cualquier a.',
  cardClosedForm:
    "La fórmula cerrada necesita cartas 1..n con reemplazamiento, ases que valgan siempre 1 y que a supere la suma de la mano al menos en 16n + 64.",
  cardSquaring:
    "El método de cuadrados sucesivos está limitado a cartas de valor no mayor que {limit, number}.",
  wideTable:
    "Cada celda de esta tabla se calcula con las {top, number} siguientes, y solo hay sitio para dibujar {limit, number}.",
  fewVariants:
    "«{kind, select, path_count {Contar caminos} next_layer {La siguiente capa de una tabla} mean {Una media} real_deck {Una baraja real} which_mistake {Encontrar el error} cards_chance {Probabilidad con cartas} other {Probabilidad en una isla}}» solo tiene {variants, number} preguntas distintas en el nivel {level, select, easy {fácil} hard {difícil} other {medio}}, y no bastan para que cada estudiante tenga la suya. Elige otro nivel o crea una segunda hoja de ejercicios.",
} as const;

export const solver = {
  noWasm:
    "Brink necesita WebAssembly, y este navegador o esta página no lo permiten. Funciona en las versiones actuales de Chrome, Edge, Firefox y Safari, fuera del modo de aislamiento.",
  crashed: "El motor de cálculo se ha detenido inesperadamente ({cause}). Tus datos se conservan.",
  silent: "El motor de cálculo ha dejado de responder. Tus datos se conservan.",
} as const;

export const input = {
  quotation: "«{text}»",
  numberMissing:
    "{field, select, guess {Falta un número en la respuesta.} other {Falta un número en {field}.}} Escribe un número entero.",
  notWholeNumber: "{text} no es un número. Escríbelo como 12, 1000 o 10^6.",
  notRatio: "{text} no es un número. Escríbelo como 0,25, como 25\u00a0% o como 1/4.",
  ambiguousPoint: "{text} podría ser {whole} o {decimal}. Escribe sin «.» el que quieras decir.",
  ambiguousComma:
    "{text} podría ser {whole} o {decimal}. Escribe el que quieras decir sin «,» o con punto decimal.",
  unknownName: "{text} no es un valor válido para {field}. Elige entre {names}.",
  notACell: "{text} no es una casilla. Escribe su columna y luego su fila, como 2, 3.",
} as const;

export const paste = {
  tooLong:
    "{field, select, deck {Esta baraja es demasiado larga} hand {Esta mano es demasiado larga} moves {Esta lista de movimientos es demasiado larga} other {Este mapa es demasiado largo}}: pasa de {limit, number} caracteres.",
  invalidJson:
    "{field, select, deck {Esta baraja} hand {Esta mano} moves {Esta lista de movimientos} other {Este mapa}} empieza como una lista JSON, pero no es JSON válido.",
  leftOut:
    "{kind, select, title {Se omite como título: {list}.} total {Se omite como total: {list}.} remark {Se omite como comentario: {list}.} other {Columnas omitidas: {list}.}}",
  columnLabel: "{column, select, value {Valor} dx {dx →} dy {dy ↓} other {Peso}}",
  nameTheColumns: "Indica qué es cada columna con una fila de encabezados que las nombre: {headings}.",
  headingFitsTwo:
    "{heading} podría ser {first, select, value {el valor} dx {el dx} other {el dy}} o {second, select, dy {el dy} other {el peso}}.",
  twoHeadingsFit:
    "Tanto {first} como {second} podrían ser {column, select, value {el valor} dx {el dx} dy {el dy} other {el peso}}.",
  noHeadingFits:
    "Ningún encabezado indica qué columna es {column, select, value {el valor} dx {el dx} dy {el dy} other {el peso}}.",
  columnAssumed:
    "La columna {heading} se toma como {column, select, value {el valor} dx {el dx} dy {el dy} other {el peso}}.",
  noHeader:
    "Esta tabla tiene {count, plural, one {# columna} other {# columnas}} y no tiene encabezados. (Si usas comas decimales, separa los datos con punto y coma o con tabuladores).",
  headingsMisaligned: "Los encabezados {headings} no cuadran con las columnas.",
  headingIsCumulative: "{heading} es un total acumulado. Da a cada fila su propio peso.",
  headingCountsLeft:
    "{heading} cuenta hacia la izquierda, pero dx cuenta hacia la derecha. Cambia los signos y llama dx a la columna.",
  headingCountsUp:
    "{heading} cuenta hacia arriba, pero dy cuenta hacia abajo. Cambia los signos y llama dy a la columna.",
  noRows:
    "No se ha encontrado ningún número. Escribe una fila por elemento: {field, select, moves {dx, dy, peso} other {valor, peso}}.",
  shortRow:
    "A la fila {row} le faltan datos. Cada fila necesita: {field, select, moves {dx, dy, peso} other {valor, peso}}.",
  longRow:
    "La fila {row} tiene {count, plural, one {# dato} other {# datos}}, y no {field, select, moves {3 (dx, dy, peso)} other {2 (valor, peso)}}. Si usas comas decimales, separa los datos con punto y coma o con tabuladores.",
  cellMissing: "La fila {row} no tiene {column, select, dx {dx} dy {dy} other {valor}}.",
  unnamedTotal: "La última fila, {row}, podría ser un total. Ponle nombre o quítala.",
  possibleTotal: "La última fila, {row}, pesa tanto como todas las demás juntas. Si es su total, quítala.",
  noWeights: "No hay pesos, así que cada fila cuenta una vez.",
  weightMissing: "La fila {row} no tiene peso, pero otras sí.",
  noCommonDenominator: "Estos pesos no tienen un denominador común pequeño. Redondéalos.",
  ambiguousWeight:
    "{text} podría ser {whole} o {decimal}. Escribe el que quieras decir, tal como aparece aquí.",
  pointIsDecimal: "{text} se toma como número decimal. Si quieres decir {whole}, escríbelo sin el punto.",
  weightIsNoCount:
    "{weight} no es un número de cartas. En una baraja sin reemplazamiento hay que indicar cuántas hay de cada valor.",
  weightsScaled: "Los pesos se han escalado a números enteros.",
  weightsRounded: "Los pesos se han redondeado a 15 cifras.",
  decimalsAsFractions: "Los decimales largos se toman como fracciones: {decimal} es {fraction}.",
  aceIsOne: "El as es la carta que vale 1.",
  faceCardsAreTen: "Las figuras (J, Q y K) valen 10.",
  ambiguousFaceCard: "Con esta baraja, {card} podría valer 10 o {rank, number}. Escribe el número.",
  ambiguousAce:
    "Esta baraja tiene 11 pero no 1, así que {card} podría valer cualquiera de los dos. Escribe el número.",
  ambiguousListComma:
    "La coma de {text} podría separar dos cartas o formar parte de un número. Deja un espacio tras ella o escribe el número sin coma.",
  backwardRange: "El rango {range} está al revés.",
  leftoverRange:
    "La primera línea, {line}, empieza por un rango que quizá ya estaba en el cuadro antes de pegar las filas. Quítalo o, si quieres conservarlo, escribe toda la baraja en una línea.",
  leftoverList:
    "{line} podrían ser dos cartas, o una carta y su peso, ya que otras líneas llevan dos puntos. Si has pegado una tabla, quita lo que había antes en el cuadro.",
  removeLeftover: "Quitar {text}",
  dieWithoutSides: "Un dado necesita al menos una cara.",
  tooManyDice:
    "{text} son demasiados dados: una tirada puede valer como máximo {highest, number} y salir como máximo de {ways, number} formas.",
  noMap:
    "No se ha encontrado ningún mapa. Sus filas solo llevan . para tierra, ~ para agua, # para roca y * para puerto.",
  titleOrMapRow: "{line} podría ser un título o una fila del mapa. Quita esa línea o dibújala con . ~ # y *.",
  indentLeftOut: "Se omiten los espacios al principio de las filas.",
  unknownSymbols:
    "Este mapa usa {count, plural, one {el símbolo} other {los símbolos}} {list}, por primera vez en el carácter {column, number} de la fila {row, number}. Elige qué {count, plural, one {representa} other {representa cada uno}} debajo del cuadro Mapa, o indícalo en una primera línea como «key: S=start F=land H=water G=harbour X=rock».",
  severalStarts: "El inicio está marcado en {count, number} casillas, y solo puede haber uno.",
  notASide: "{text} no es un lado con su tipo de borde. Escríbelos así: left:wall, top:open.",
  sideTwice: "El lado «{side}» aparece dos veces.",
  emptyCell:
    "La fila {row, number}, contando desde arriba, tiene una casilla vacía. Rellena cada una con . para tierra o ~ para agua.",
  emptyCellsAreWater: "Las casillas vacías son agua",
  emptyCellsAreLand: "Las casillas vacías son tierra",
  damagedPackedMap:
    "Este mapa de {width, number} × {height, number} está {damage, select, cut {incompleto} other {alterado}}: su código debería tener {expected, plural, one {# carácter} other {# caracteres}} y terminar en z, y tiene {length, number}. Pide el enlace de nuevo.",
} as const;

export const lab = {
  lessThan: "menor que {bound}",
  moreThan: "mayor que {bound}",
  over: "más de {bound}",
  labName: "{lab, select, cards {Laboratorio de cartas} other {Laboratorio de la isla}}",
  inputAtFault: "{lab, select, cards {Cartas} other {Isla}}: hay que revisar uno de los parámetros.",
  viewTabs: "Vista",
  inputs: "Parámetros",
  undo: "Deshacer",
  redo: "Rehacer",
  codeButton: "Código",
  dataButton: "Datos",
  viewHiddenByQuiz: "Esta vista revela la respuesta. Haz una predicción y aparecerá.",
  pictureProgress: "Calculando la figura",
  pictureAwaited: "Calculando la figura…",
  stop: "Parar",
  stopped: "Detenido.",
  startAgain: "Reiniciar",
  tryAgain: "Reintentar",
  exactAnswer: "Respuesta exacta",
  answerWithheld: "La respuesta llega en el último paso de esta historia.",
  answerAtAGlance: "Respuesta: {answer}",
  spokenCount: "La respuesta es {count}.",
  answerProgress: "Resolviendo",
  answerAwaited: "Calculando…",
  answerStopped: "Detenido antes de llegar a la respuesta.",
  noAnswer: "Sin respuesta.",
  inputName:
    "{attribute, select, size {Tamaño} width {ancho} height {alto} steps {Pasos} map {Mapa} moves {Movimientos} edge {Bordes} target {Objetivo} deck {Baraja} hand {Mano inicial} aceHigh {As alto} seed {Semilla} trials {Tamaño muestral} other {{attribute}}}",
  noAnswerUntilCorrected: "No hay respuesta hasta que se corrija <b>{attribute}</b>.",
  noAnswerUntilWithinLimit: "No hay respuesta hasta que <b>{attribute}</b> esté dentro de su límite.",
  noAnswerWhileLocked:
    "No hay respuesta: los demás parámetros no encajan con <b>{attribute}</b>, que está bloqueado. Deshaz el último cambio.",
  exactly: "exactamente <wrap>{fraction}</wrap>",
  longFraction: "Fracción exacta ({digits, plural, one {# cifra} other {# cifras}})",
  fractionProgress: "Calculando la fracción",
  workOutFraction: "Calcular la fracción exacta",
  fractionTooLong: "Fracción demasiado larga",
  meanInfinite: "infinito",
  meanOutOfReach: "incalculable",
  pin: "Fijar",
  pinHint: "Conserva este problema para compararlo con el siguiente",
  unpin: "Soltar",
  pinnedAtAGlance: "Fijado: {answer}",
  pinnedLegend: "fijado",
  currentLegend: "actual",
  pinnedWouldGive: "El problema fijado da {answer}.",
  against: "Según",
  inputValue: "{input}: {value}",
  onLogScale: "{name} (escala log.)",
  limitLegend: "límite",
  countingWouldSay: "Contando caminos saldría {ratio}.",
  curveDescription:
    "Una gráfica. Eje vertical: {title}. Eje horizontal: {axis}. El botón Datos muestra sus valores.",
  simulation: "Simulación",
  simulationEstimate: "Simulación <figure>{estimate}</figure>",
  interval: "Intervalo del 95\u00a0%: {low} a {high}",
  runTo: "Hasta {trials, number}",
  simulationProgress: "Simulando",
  clear: "Borrar",
  simulationTab: "Simular",
  newSample: "Otra muestra",
  sampleSize: "Tamaño muestral",
  repeat: "Repetir {times, number} veces",
  noSample: "La muestra está vacía. Escribe un tamaño o pulsa «Otra muestra».",
  intervalVerdict:
    "Su intervalo de confianza del 95\u00a0% {covers, select, yes {contiene} other {no contiene}} el valor exacto, {exact}.",
  repeatsCaption:
    "{samples, plural, one {# muestra} other {# muestras}} de {trials, plural, one {# ensayo} other {# ensayos}}: {misses, plural, =0 {todos los intervalos contienen} one {# intervalo no contiene} other {# intervalos no contienen}} el valor exacto, {exact}. A la larga, fallan unos 5 de cada 100.",
  missCount:
    "{misses, plural, one {Falla} other {Fallan}} {misses, number} de {samples, plural, one {# intervalo} other {# intervalos}} (×)",
  convergenceDescription:
    "Una gráfica de la estimación y su intervalo a medida que aumentan los ensayos. El botón Datos muestra sus valores.",
  intervalsDescription:
    "Los intervalos de confianza del 95\u00a0% de muchas muestras, uno debajo de otro. Están marcados los que no contienen el valor exacto. El botón Datos los muestra todos.",
  intervalLegend: "intervalo 95\u00a0%",
  exactLegend: "exacto",
  sliderFor: "Deslizador de {label}",
  labelWithName: "{label} ({name})",
  moreInputs: "Más",
  seed: "Semilla",
  quizSwitch: "Ocultar la respuesta hasta que prediga",
  fractions: "Fracciones",
  notACount: "{attribute} debe ser un número entero mayor o igual que 0.",
  openFile: "Abrir archivo",
  openFileFor:
    "{field, select, deck {Abrir archivo con una baraja} moves {Abrir archivo con movimientos} other {Abrir archivo con un mapa}}",
  columnChooser: "Qué es cada columna",
  columnMenu: "Columna {position, number}, que empieza por {firstCell}",
  skipColumn: "Omitir",
  columnNotChosen: "Elige «{option}» para una columna.",
  useColumns: "Usar estas columnas",
  codePanel: "Código",
  codeLanguage: "Lenguaje",
  languageName: "{language, select, cpp {C++} java {Java} javascript {JavaScript} other {Python}}",
  copy: "Copiar",
  copyBlocked: "(seleccionado: pulsa Ctrl+C)",
  player: "Reproductor",
  play: "{unit, select, card {Repartir} other {Iniciar}}",
  pause: "Pausa",
  stepBack: "Retroceder un paso",
  stepForward: "Avanzar un paso",
  speed: "Velocidad",
  speedFactor: "{speed, number}×",
  scrubber:
    "{unit, select, entry {Celda} call {Llamada} trial {Ensayos} sample {Muestra} value {Valor} other {Paso}}",
  position:
    "{unit, select, entry {<optional>Celda </optional>{step} / {last}} call {<optional>Llamada </optional>{step} / {last}} trial {<optional>Ensayo </optional>{step} / {last}} sample {<optional>Muestra </optional>{step} / {last}} other {<optional>Paso </optional>{step} / {last}}}",
  spokenPosition:
    "{unit, select, entry {Celda} call {Llamada} trial {Ensayo} sample {Muestra} other {Paso}} {step, number} de {last, number}",
  exportTitle: "Datos y exportación",
  close: "Cerrar",
  exportAwaited: "Calculando los valores…",
  exportStopped: "Esta vista se detuvo antes de tener ningún valor.",
  dataTable: "La figura en forma de tabla",
  rowsLeftOut: "{rows, plural, one {El CSV contiene # fila.} other {El CSV contiene las # filas.}}",
  fileContents: "{file, select, figure {Figura} other {Tabla}}",
  download: "{file, select, figure {Descargar SVG} other {Descargar CSV}}",
  pngContents: "Figura como imagen",
  downloadPng: "Descargar PNG",
  pngBlocked: "Esta página bloquea los PNG: usa el SVG",
  downloadsBlocked: "Si no se descarga nada, lo impide la página que contiene a esta: copia el texto.",
  answerAsLatex: "Respuesta en LaTeX",
  latexPathCount: "caminos",
  trialsColumn: "ensayos",
  intervalLowColumn: "intervalo del 95 % desde",
  intervalHighColumn: "hasta",
  coversColumn: "contiene el valor exacto",
  seriesColumn: "línea",
  yes: "sí",
  no: "no",
  problemColumn: "problema",
  seedColumn: "semilla",
  noLimit: "sin límite",
  cutShort: "{start} (recortado)",
} as const;

export const quiz = {
  yourGuess: "Tu predicción",
  invitation: "¿Tú qué crees? Haz una predicción.",
  chancePlaceholder: "1/4; 0,25; 25\u00a0%",
  countPlaceholder: "número entero",
  meanPlaceholder: "4,25; 17/4",
  check: "Comprobar",
  showMe: "Mostrar",
  tooManyToCount: "Hay demasiados pasos para contar, así que no se puede comprobar la predicción.",
  chanceMissing: "Escribe primero una predicción, como 1/4, 0,25 o 25\u00a0%.",
  countMissing: "Escribe primero una predicción: un número entero.",
  meanMissing: "Escribe primero una predicción, como 4,25 o 17/4.",
  notAChance: "Una probabilidad está entre 0 y 1, y {typed} no lo está.",
  percentSignMissing: "Si es un porcentaje, escribe {percentage}.",
  notACount: "Se pregunta cuántos hay, y {typed} no puede ser un recuento. Escribe un número entero.",
  right: "Correcto.",
  tooHigh: "Es un valor demasiado alto.",
  tooLow: "Es un valor demasiado bajo.",
  slightlyHigh: "Casi, pero es un poco menos.",
  slightlyLow: "Casi, pero es un poco más.",
  neitherCountNorRemainder: "No es ni el recuento ni su resto módulo {modulus, number}.",
  tryAgain: "Inténtalo de nuevo.",
  hintHeading: "Pista:",
  chanceHint:
    "Piensa en el siguiente movimiento. La probabilidad desde aquí es la media de las probabilidades desde los sitios a los que puede llevar, ponderada según lo probable que es cada uno.",
  countHint:
    "Piensa en el siguiente movimiento. El recuento desde aquí es la suma de los recuentos desde los sitios a los que puede llevar.",
  meanHint:
    "Piensa en el siguiente movimiento. La media desde aquí es 1, por ese movimiento, más la media ponderada de las medias desde los sitios a los que puede llevar.",
  endlessHint: "¿Puede el paseo durar para siempre?",
  chanceRange: "Está entre {low} y {high}.",
  countRange: "Está entre {low, number} y {high, number}.",
  countDigits: "El recuento tiene {digits, plural, one {# cifra} other {# cifras}}.",
} as const;

export const island = {
  cellName: "({x, number, ::group-off}, {y, number, ::group-off})",
  x: "x",
  y: "y",
  terrainName: "{terrain, select, water {agua} rock {roca} harbour {puerto} other {tierra}}",
  moveName:
    "{way, select, up {{rows, plural, =1 {arriba} other {# arriba}}} down {{rows, plural, =1 {abajo} other {# abajo}}} left {{columns, plural, =1 {izquierda} other {# a la izquierda}}} right {{columns, plural, =1 {derecha} other {# a la derecha}}} upLeft {{rows, plural, =1 {arriba} other {# arriba}} y {columns, plural, =1 {izquierda} other {# a la izquierda}}} upRight {{rows, plural, =1 {arriba} other {# arriba}} y {columns, plural, =1 {derecha} other {# a la derecha}}} downLeft {{rows, plural, =1 {abajo} other {# abajo}} y {columns, plural, =1 {izquierda} other {# a la izquierda}}} downRight {{rows, plural, =1 {abajo} other {# abajo}} y {columns, plural, =1 {derecha} other {# a la derecha}}} other {sin moverse}}",
  fourSetting:
    "Un caminante da pasos al azar desde {cell} en esta isla de {width, number}\u00a0×\u00a0{height, number}.",
  rowFirstSetting:
    "Un caminante {moves, select, knight {salta al azar como un caballo} other {da pasos al azar}} desde la fila {row, number}, columna {column, number} de esta isla de {rows, number} × {columns, number}.",
  kingSetting:
    "Un caminante se mueve al azar como un rey desde {cell} en esta isla de {width, number}\u00a0×\u00a0{height, number}.",
  knightSetting:
    "Un caminante salta al azar como un caballo desde {cell} en esta isla de {width, number}\u00a0×\u00a0{height, number}.",
  customSetting:
    "Un caminante hace movimientos ponderados desde {cell} en esta isla de {width, number}\u00a0×\u00a0{height, number}.",
  allEdges:
    "{edge, select, wall {La rodea un muro.} wrap {Si el caminante sale por un lado, entra por el opuesto.} other {El campo abierto se extiende por todos los lados.}}",
  oneEdge:
    "{edge, select, wall {Un muro recorre su lado {side, select, left {izquierdo} right {derecho} top {superior} other {inferior}}.} wrap {{side, select, left {Su lado izquierdo está unido al derecho.} other {Su lado superior está unido al inferior.}}} other {El campo abierto se extiende hacia {side, select, left {la izquierda} right {la derecha} top {arriba} other {abajo}}.}}",
  blockedRule:
    "{rule, select, redraw {Un movimiento bloqueado se vuelve a sortear.} other {Un movimiento bloqueado gasta un paso sin moverse.}}",
  harbourStart: "El inicio es un puerto: si vuelve a él, el paseo termina.",
  chanceQuestion:
    "{ask, select, rescue {¿Cuál es la probabilidad de {start, select, harbour {volver} other {llegar}} a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo?} at {¿Cuál es la probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}}?} exactly {¿Cuál es la probabilidad de caer al agua justo en el paso {steps, number}?} mean {¿Cuántos pasos da en promedio, si no puede dar más de {steps, number}?} survival {¿Cuál es la probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}?} other {¿Cuál es la probabilidad de caer al agua en {steps, plural, one {# paso} other {# pasos}} como máximo?}}",
  endlessQuestion:
    "{ask, select, rescue {¿Cuál es la probabilidad de {start, select, harbour {volver} other {llegar}} alguna vez a un puerto?} at {¿Cuál es la probabilidad de que el paseo termine en {target}?} mean {¿Cuántos pasos da en promedio?} survival {¿Cuál es la probabilidad de no caer nunca al agua?} other {¿Cuál es la probabilidad de acabar cayendo al agua?}}",
  countQuestion:
    "¿Cuántos caminos salen de ella en {steps, plural, one {# paso} other {# pasos}} como máximo?",
  eventLabel:
    "{ask, select, rescue {llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo} at {estar en {target} tras {steps, plural, one {# paso} other {# pasos}}} exactly {caer justo en el paso {steps, number}} mean {media de pasos, de un máximo de {steps, number}} survival {sobrevivir {steps, plural, one {# paso} other {# pasos}}} other {caer en {steps, plural, one {# paso} other {# pasos}} como máximo}}",
  chanceColumn:
    "{ask, select, rescue {probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo} at {probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}}} exactly {probabilidad de caer justo en el paso {steps, number}} mean {media de pasos, de un máximo de {steps, number}} survival {probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}} other {probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo}}",
  rescued: "Llega a puerto",
  fallsIn: "Cae al agua",
  trapped: "Queda atrapado",
  meanSteps: "Media de pasos",
  meanInfinite: "infinita",
  meanTooLarge: "incalculable",
  pathsIntoWater: "caminos al agua mód 10⁹ + 7",
  tooManyToCount: "demasiados pasos para contar",
  guessedByCounting:
    "Eso es lo que sale al contar caminos. Pero un camino que termina pronto es más probable que uno largo, así que no todos pueden contar igual.",
  guessedOpposite:
    "{ask, select, survival {Esa es la probabilidad de caer al agua. Se pide la de sobrevivir.} death {Esa es la probabilidad de sobrevivir. Se pide la de caer al agua.} other {Esa es la probabilidad del suceso contrario al que se pide.}}",
  guessedWithin:
    "Esa es la probabilidad de caer en cualquier paso hasta el {step, number}. «Justo» excluye los anteriores.",
  guessedLastStep:
    "Esa es la probabilidad de caer justo en el paso {step, number}. «Como máximo» incluye también los anteriores.",
  size: "Tamaño",
  sides: "Lados",
  width: "ancho",
  height: "alto",
  start: "Inicio",
  steps: "Pasos",
  noStepLimit: "Sin límite de pasos",
  map: "Mapa",
  mapHint: "Usa . para tierra, ~ agua, # roca y * puerto. O pega o arrastra un mapa con otros símbolos.",
  mapReading:
    "Leído como {columns, plural, one {# columna} other {# columnas}} y {rows, plural, one {# fila} other {# filas}}: {list}.",
  moves: "Movimientos",
  fourMoves: "4 direcciones",
  kingMoves: "Rey",
  knightMoves: "Caballo",
  customMoves: "Pesos propios",
  movesAsText: "Como texto",
  movesHint: "Un movimiento por fila: dx (derecha), dy (abajo), peso.",
  movesReading: "Leído como {moves, plural, one {# movimiento} other {# movimientos}}: {list}.",
  moveWeights: "Pesos de los movimientos",
  moveWeight:
    "Peso de {way, select, up {ir arriba} down {ir abajo} left {ir a la izquierda} right {ir a la derecha} upLeft {ir arriba y a la izquierda} upRight {ir arriba y a la derecha} downLeft {ir abajo y a la izquierda} downRight {ir abajo y a la derecha} other {no moverse}}",
  edges: "Bordes",
  edgeName:
    "{edge, select, water {Agua} wall {Muro} wrap {Cíclico} open {Campo abierto} other {Lado por lado}}",
  sideName: "{side, select, left {Izquierda} right {Derecha} top {Arriba} other {Abajo}}",
  blocked: "Si choca",
  blockedName: "{rule, select, redraw {Otro sorteo} other {No se mueve}}",
  wind: "Viento",
  windStrength: "Fuerza",
  windName:
    "{way, select, calm {Sin viento} up {↑ Hacia arriba} down {↓ Hacia abajo} left {← A la izquierda} right {→ A la derecha} upLeft {↖ Arriba, izq.} upRight {↗ Arriba, der.} downLeft {↙ Abajo, izq.} downRight {↘ Abajo, der.} other {Según los pesos}}",
  mapKey: "Qué representa cada símbolo",
  spaceSymbol: "Espacio",
  useKey: "Usar estos significados",
  askAbout: "Pregunta",
  askDeath: "Caer al agua",
  askSurvival: "Sobrevivir",
  askRescue: "Llegar a un puerto",
  askAt: "Estar en una casilla",
  askExactly: "Caer en el último paso",
  askMean: "Media de pasos",
  targetCell: "Qué casilla",
  askLeetCode576: "LeetCode 576: salidas",
  askLeetCode688: "LeetCode 688: el caballo",
  tinyChance: "< 10⁻³⁰⁰",
  exactWithBound: "{exact}, {bound}",
  walkers: "Caminantes",
  oneWalker: "1 caminante",
  noSteps: "Sin pasos que dar, el caminante se queda a salvo en el inicio.",
  walkStart:
    "{walkers, plural, one {El caminante parte} other {# caminantes parten}} de {cell}: {action, select, paint {arrastra sobre la isla para pintarla} moveStart {pulsa Iniciar o elige otra casilla de inicio} other {pulsa Iniciar}}.",
  watchAndGuess:
    "{walkers, plural, one {# caminante echa a andar al azar, una y otra vez. Mira dónde acaba} other {# caminantes echan a andar al azar, una y otra vez. Mira dónde acaban}} y haz tu predicción.",
  crowdProgress:
    "{ask, select, rescue {Tras {steps, plural, one {# paso} other {# pasos}}, {hits, number} de {walkers, plural, one {# caminante} other {# caminantes}} {hits, plural, one {ha} other {han}} llegado a un puerto; la probabilidad exacta es {chance}.} at {Tras {steps, plural, one {# paso} other {# pasos}}, {hits, number} de {walkers, plural, one {# caminante} other {# caminantes}} {hits, plural, one {está} other {están}} en {target}; la probabilidad exacta es {chance}.} exactly {Justo en el paso {steps, number}, {hits, number} de {walkers, plural, one {# caminante} other {# caminantes}} {hits, plural, one {cayó} other {cayeron}} al agua; la probabilidad exacta es {chance}.} mean {Con un límite de {steps, plural, one {# paso} other {# pasos}}, {walkers, plural, one {# caminante dio} other {los # caminantes dieron}} {mean} en promedio; la media exacta es {chance}.} survival {Tras {steps, plural, one {# paso} other {# pasos}}, {hits, number} de {walkers, plural, one {# caminante} other {# caminantes}} {hits, plural, one {ha} other {han}} sobrevivido; la probabilidad exacta es {chance}.} other {Tras {steps, plural, one {# paso} other {# pasos}}, {hits, number} de {walkers, plural, one {# caminante} other {# caminantes}} {hits, plural, one {ha} other {han}} caído al agua; la probabilidad exacta es {chance}.}}",
  walkerProgress:
    "Tras {steps, plural, one {# paso} other {# pasos}}: este caminante {fate, select, water {cayó al agua{endStep, plural, =0 {} other { en el paso #}}} harbour {llegó a un puerto{endStep, plural, =0 {} other { en el paso #}}} other {está en {cell}}}.",
  walkerAndChance:
    "Este caminante {fate, select, water {cayó al agua{endStep, plural, =0 {} other { en el paso #}}} harbour {llegó a un puerto{endStep, plural, =0 {} other { en el paso #}}} other {está en {cell}}}; en general, {ask, select, rescue {la probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo es {chance}} at {la probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}} es {chance}} exactly {la probabilidad de caer justo en el paso {steps, number} es {chance}} mean {la longitud media es {chance} con un límite de {steps, plural, one {# paso} other {# pasos}}} survival {la probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}} es {chance}} other {la probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo es {chance}}}.",
  hereColumn: "probabilidad de estar aquí tras {steps, plural, one {# paso} other {# pasos}}",
  blockColumn:
    "probabilidad de estar, tras {steps, plural, one {# paso} other {# pasos}}, en el cuadrado de {side, number} por {side, number} que empieza aquí",
  shownCells: "Se muestran las {width, number} × {height, number} casillas que rodean el inicio.",
  blockSize: "Cada cuadrado tiene {side, number} × {side, number} casillas.",
  playerCovers: "El reproductor abarca {steps, plural, one {el primer paso} other {los # primeros pasos}}.",
  heatLegend: "Prob. de estar aquí",
  heatScale: "El centro de la escala es la cuarta parte de su máximo",
  heatNearZero: "<0,1%",
  heatNearOne: ">99,9%",
  totalLegend:
    "{ask, select, rescue {En puerto} at {En {target}} exactly {Recién caídos} mean {Media de pasos} survival {Sobreviven} other {En el mar}}",
  mapRole: "mapa",
  mapKeys: "La isla. Las flechas eligen una casilla e Intro lleva allí el inicio.",
  mapKeysWithFixedStart: "La isla. Las flechas eligen una casilla.",
  mapKeysWithBrush:
    "La isla. Las flechas eligen una casilla e Intro pinta {terrain, select, water {agua} rock {roca} harbour {puerto} other {tierra}}, igual que Mayús con una flecha.",
  cursorOn: "{cell}: {terrain, select, water {agua} rock {roca} harbour {puerto} other {tierra}}.",
  paint: "Pintar",
  brush: "Pincel",
  brushName: "{terrain, select, water {Agua} rock {Roca} harbour {Puerto} start {Inicio} other {Tierra}}",
  direction: "Sentido",
  forward: "Adelante",
  backward: "Atrás",
  counts: "Recuentos",
  countsHint: "¿Cuántos caminos llevan a cada casilla? Elige una.",
  countsLayer: "Caminos de {steps, plural, one {# paso} other {# pasos}}",
  countsColumn: "caminos que llegan aquí en {steps, plural, one {# paso} other {# pasos}}",
  forwardHint: "¿Dónde está ahora el caminante? Elige una casilla.",
  backwardHint:
    "{ask, select, rescue {¿Qué probabilidad hay de llegar a puerto desde cada inicio?} at {¿Qué probabilidad tiene {target} desde cada inicio?} mean {¿Cuánto dura el paseo desde cada inicio?} survival {¿Qué seguridad da cada inicio?} other {¿Qué riesgo tiene cada inicio?}} Elige una casilla.",
  forwardLayer: "Tras {steps, plural, one {# paso} other {# pasos}}",
  backwardLayer:
    "{ask, select, rescue {Puerto con {steps, plural, one {# paso} other {# pasos}} por dar} at {En {target} dentro de {steps, plural, one {# paso} other {# pasos}}} exactly {Cae dentro de {steps, plural, one {# paso} other {# pasos}}} mean {Media con {steps, plural, one {# paso} other {# pasos}} por dar} survival {Sobrevivir {steps, plural, one {# paso} other {# pasos}} más} other {Riesgo con {steps, plural, one {# paso} other {# pasos}} por dar}}",
  cellQuestion: "¿Qué va en {cell}?",
  terrainColumn: "terreno",
  fractionColumn: "fracción",
  fromHereColumn:
    "{ask, select, rescue {probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo desde aquí} at {probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}} desde aquí} exactly {probabilidad de caer justo en el paso {steps, number} desde aquí} mean {media de pasos desde aquí, de un máximo de {steps, number}} survival {probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}} desde aquí} other {probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo desde aquí}}",
  forwardStart:
    "Antes del primer paso, es seguro que el caminante está en el inicio, así que esa casilla vale 1.",
  backwardStart:
    "Sin pasos por dar, {ask, select, rescue {un puerto vale 1 y las demás casillas, 0.} at {{target} vale 1 y las demás casillas, 0.} exactly {el agua vale 1. En las capas siguientes vale 0, porque caer antes de tiempo no cuenta.} mean {no se da ninguno, así que todas las casillas valen 0.} survival {la probabilidad de sobrevivir es 1 en tierra y 0 en el agua.} other {la tierra es segura (0) y el agua es mortal (1).}}",
  forwardRule:
    "Cada casilla recibe su parte de lo que tenían, un paso antes, las casillas que llevan a ella.",
  seaNotReached: "No se puede llegar al mar en {steps, plural, one {# paso} other {# pasos}}.",
  countsStart: "Antes del primer paso hay un solo camino, y está en el inicio.",
  countsRule: "Cada casilla suma los caminos de las casillas que llevan a ella. No se divide nada.",
  countsAreNoChances: "Son recuentos, no probabilidades: un camino corto es más probable que uno largo.",
  backwardRule:
    "Cada casilla es {ask, select, survival {la media de las probabilidades de sobrevivir desde} death {la media de los riesgos de} mean {1, por este paso, más la media de} other {la media de las probabilidades desde}} las casillas a las que lleva, con un paso menos por dar.",
  forwardTotal:
    "{ask, select, rescue {Los puertos conservan todo lo que les ha llegado. Su total es la probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo, {forward}} at {La probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}} es lo que contiene esa casilla, {forward}} exactly {Lo que recibe el mar en este paso es la probabilidad de caer justo en el paso {steps, number}, {forward}} mean {Cada paso añade la probabilidad de que el caminante siguiera andando antes de darlo. La media de pasos resulta ser {forward}} survival {El mar tenía {held} y recibe {added}, en total {sea}. El resto es la probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}, {forward}} other {El mar tenía {held} y recibe {added}. El total es la probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo, {forward}}}, y la tabla hacia atrás coincide: en su inicio se lee {backward}.",
  backwardTotal:
    "{ask, select, rescue {La probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo} at {La probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}}} exactly {La probabilidad de caer justo en el paso {steps, number}} mean {La media de pasos, de un máximo de {steps, number},} survival {La probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}} other {La probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo}} es lo que se lee en nuestro inicio, {backward}, y la tabla hacia adelante coincide: {ask, select, rescue {da} at {da} exactly {da} mean {da} survival {su total fuera del mar es} other {su total en el mar es}} {forward}.",
  rockCell:
    "La roca o el muro de {cell} no contiene nada: {rule, select, redraw {un movimiento hacia allí se vuelve a sortear} other {un movimiento hacia allí gasta un paso sin moverse}}.",
  unreachedCell:
    "{terrain, select, water {El agua de {cell}} harbour {El puerto de {cell}} other {La casilla {cell}}} vale 0: ningún movimiento lleva allí.",
  initialCell:
    "{terrain, select, water {El agua de {cell}} harbour {El puerto de {cell}} other {La casilla {cell}}} empieza valiendo {value}.",
  constantCell:
    "{terrain, select, water {El agua de {cell}} harbour {El puerto de {cell}} other {La casilla {cell}}} siempre vale {value}.",
  plainCell:
    "{terrain, select, water {El agua de {cell}} harbour {El puerto de {cell}} other {La casilla {cell}}} vale {value} en esta capa.",
  cellSources: "La casilla {cell} se obtiene de las casillas recuadradas, que valían {list}.",
  cellEquation: "La casilla {cell} vale {equation}.",
  absorbingCellSources:
    "{terrain, select, harbour {El puerto de {cell}} other {El agua de {cell}}} conserva su {kept} y recibe más de las casillas recuadradas, que valían {list}.",
  absorbingCellEquation:
    "{terrain, select, harbour {El puerto de {cell}} other {El agua de {cell}}} conserva su {kept} y recibe más: {equation}.",
  layersHidden: "Las capas siguientes aparecerán cuando hagas tu predicción.",
  tableCropped: "Solo cabe una parte: elige una casilla para desplazarte.",
  startIsHarbour:
    "El inicio es un puerto. Su casilla vale para partir de allí; un movimiento que llegue a ella termina el paseo.",
  seaCropped: "Parte del total del mar está en casillas que no se dibujan.",
  layersCut:
    "{layers, plural, one {Solo su primera capa se calcula} other {Solo sus # primeras capas se calculan}} con la rapidez necesaria.",
  pathCounts:
    "Tras {steps, plural, one {# paso} other {# pasos}}, {fallen, plural, one {{fallenText} camino ha} other {{fallenText} caminos han}} caído al agua{rescued, plural, =0 {} one {, {rescuedText} ha llegado a un puerto} other {, {rescuedText} han llegado a un puerto}} y {onLand, plural, one {{onLandText} sigue} other {{onLandText} siguen}} en tierra.",
  ratioAgrees:
    "Aquí, casualmente, {ask, select, rescue {{part} de {all} es la probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo, {chance}} at {{part} de {all} es la probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}}, {chance}} exactly {{part} de {all} es la probabilidad de caer justo en el paso {steps, number}, {chance}} mean {su longitud media, {mean}, es la media de pasos} survival {{part} de {all} es la probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}, {chance}} other {{part} de {all} es la probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo, {chance}}}.",
  ratioDiffers:
    "Así que {ask, select, rescue {{part} de {all} no es la probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo} at {{part} de {all} no es la probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}}} exactly {{part} de {all} no es la probabilidad de caer justo en el paso {steps, number}} mean {su longitud media, {mean}, no es la media de pasos} survival {{part} de {all} no es la probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}} other {{part} de {all} no es la probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo}}, {chance}, porque los caminos no son equiprobables.",
  countedCaption:
    "Si todos los caminos cuentan igual, {ask, select, mean {su longitud media es {answer}. ¿Es esa la media de pasos?} other {la probabilidad es {answer}. ¿Es correcto?}}",
  simulationVerdict:
    "{agrees, select, yes {No se distingue de lo que sale al contar, {counted}.} other {Lo que sale al contar, {counted}, queda fuera de su intervalo del 95\u00a0%. ¿Qué ha fallado?}}",
  chapters: "Partes de la historia",
  chapterName: "{chapter, select, counted {Contar} simulated {Simular} weighed {Ponderar} other {Caminos}}",
  stepOfPaths: "Paso {step, number} / {last, number}",
  chosenPath:
    "El camino «{moves}» {ending, select, water {cae al agua} harbour {llega a un puerto} other {sigue en tierra}} en el paso {step, number}: {share} del recuento{agrees, select, yes {, y con probabilidad {chance}} no {, pero con probabilidad {chance}} other {}}.",
  chosenPaths:
    "{paths, plural, one {{pathsText} camino {ending, select, water {cae al agua} harbour {llega a un puerto} other {sigue en tierra}}} other {{pathsText} caminos {ending, select, water {caen al agua} harbour {llegan a un puerto} other {siguen en tierra}}}} en el paso {step, number}: {share} del recuento{agrees, select, yes {, y con probabilidad {chance}} no {, pero con probabilidad {chance}} other {}}.",
  pathsCut:
    "{steps, plural, one {Solo se cuenta el primer paso} other {Solo se cuentan los # primeros pasos}}.",
  groupedPathsHint:
    "Son demasiados para dibujarlos uno a uno: cada dibujo es uno de los caminos que terminan igual.",
  pathsHint: "Los caminos azules caen al agua. Elige uno para seguirlo.",
  askedPathsHint: "Los morados son los de la pregunta.",
  showClassic: "Ver la clásica de 3 × 3",
  diagramRole: "diagrama",
  pathsDescription: "Los caminos. Elige uno con las flechas.",
  countedTitle: "Todos los caminos cuentan igual",
  weighedTitle: "Cada uno, según su probabilidad",
  partOfAll: "{part} de {all}",
  stepLabel: "paso {step, number}",
  countedMark: "contado: {answer}",
  simulatedMark: "simulado: {answer}",
  trueMark: "real: {answer}",
  movesColumn: "movimientos",
  stepsColumn: "pasos",
  endingColumn: "termina en",
  pathsColumn: "caminos",
  countedShareColumn: "proporción al contar",
  trueChance: "probabilidad real",
  endsAspect: "{aspect, select, when {Cuándo} other {Dónde}}",
  endingsHint: "Cuanto más oscura, más probable es la casilla. El punto es el inicio.",
  endsCover: "Esto abarca {steps, plural, one {el primer paso} other {los # primeros pasos}}.",
  noWalkEnds:
    "Aquí no termina ningún paseo: con sus pasos, el caminante no puede llegar al agua ni a un puerto.",
  endingChance:
    "El paseo termina {terrain, select, harbour {en el puerto} other {en el agua}} de {cell} con probabilidad {chance}.",
  durationChance:
    "{steps, plural, =1 {En el paso {first, number}} other {En los pasos del {first, number} al {last, number}}}, el caminante cae al agua con probabilidad {death}{harbour, select, yes { y llega a un puerto con probabilidad {rescue}} other {}}.",
  durationsTitle:
    "{steps, plural, =1 {Prob. de terminar en cada paso} other {Prob. de terminar, # pasos por barra}}",
  stepAxis: "paso",
  endingsDescription:
    "La isla, con cada casilla en la que puede terminar un paseo sombreada según su probabilidad. El reproductor las recorre de más a menos probable.",
  durationsDescription:
    "Un diagrama de barras de la probabilidad de terminar en cada paso. El botón Datos muestra sus valores.",
  endsHereColumn: "probabilidad de terminar aquí",
  firstStepColumn: "desde el paso",
  lastStepColumn: "hasta el paso",
  fallsThenColumn: "probabilidad de caer entonces",
  rescuedThenColumn: "probabilidad de llegar a un puerto entonces",
  offerCurve: "Ver la curva",
  curvePoint:
    "{ask, select, rescue {La probabilidad de llegar a un puerto en {steps, plural, one {# paso} other {# pasos}} como máximo} at {La probabilidad de estar en {target} tras {steps, plural, one {# paso} other {# pasos}}} exactly {La probabilidad de caer justo en el paso {steps, number}} mean {Con un límite de {steps, plural, one {# paso} other {# pasos}}, la media de pasos dados} survival {La probabilidad de sobrevivir {steps, plural, one {# paso} other {# pasos}}} other {La probabilidad de caer en {steps, plural, one {# paso} other {# pasos}} como máximo}} es {chance}.",
  curveTitle:
    "{ask, select, rescue {Probabilidad de llegar a puerto} at {Probabilidad de estar en {target}} exactly {Prob. de caer en el último paso} mean {Media de pasos} survival {Probabilidad de sobrevivir} other {Probabilidad de caer}}",
  showRatio: "Contar caminos",
  curveInput:
    "{input, select, size {Tamaño} width {Ancho} height {Alto} x {x inicial} y {y inicial} wind {Viento} other {Pasos}}",
  curveAxis:
    "{input, select, size {casillas por lado} width {ancho en casillas} height {alto en casillas} x {columna del inicio (x)} y {fila del inicio (y)} wind {fuerza del viento: 1 es calma} other {pasos permitidos}}",
  supposeInput:
    "{input, select, size {Supón una isla de {value, number} × {value, number}.} width {Supón una isla de {value, number} de ancho.} height {Supón una isla de {value, number} de alto.} x {Empieza en la columna {value, number}.} y {Empieza en la fila {value, number}.} other {{value, plural, =1 {Quita el viento.} other {Supón que ir a favor del viento es # veces tan probable como cada uno de los otros movimientos.}}}}",
  ratioSeries: "{ask, select, mean {camino medio} other {al contar}} (erróneo)",
  curveCovers: "La curva abarca {steps, plural, one {el primer paso} other {los # primeros pasos}}.",
  ratioCovers: "Los caminos solo se cuentan hasta {steps, plural, one {# paso} other {# pasos}}.",
  noRatio: "Hay demasiados caminos para contarlos.",
  listingTitle:
    "{method, select, pathRatio {Todos los caminos cuentan igual: está mal a propósito.} backward {Hacia atrás, {result, select, count {con recuentos de caminos en vez de probabilidades} other {para esta isla y esta pregunta}}.} other {Hacia adelante, {result, select, count {con recuentos de caminos en vez de probabilidades} other {para esta isla y esta pregunta}}.}}",
  listingCost: "Tiempo O(pasos × casillas × movimientos).",
  listingOmitsMap:
    "El mapa es demasiado grande para incluirlo, así que se omite, igual que la línea que ejecuta el código.",
  listingNeedsLimit:
    "Este código necesita un límite de pasos, así que se omite la línea que lo ejecuta. Sin límite, Brink resuelve un sistema de ecuaciones.",
  listingTooSlow:
    "Este paseo es demasiado largo para el método simple, así que se omite la línea que lo ejecuta. Brink usa otro más rápido.",
  answerHeadline:
    "{ask, select, rescue {El caminante llega a un puerto con probabilidad} at {El caminante acaba en {target} con probabilidad} exactly {El caminante cae justo en el paso {count, number} con probabilidad} mean {El número medio de pasos es} survival {El caminante sobrevive con probabilidad} other {El caminante cae al agua con probabilidad}} <figure>{chance}</figure>",
  spokenAnswer:
    "{ask, select, rescue {El caminante llega a un puerto con probabilidad} at {El caminante acaba en {target} con probabilidad} exactly {El caminante cae justo en el paso {count, number} con probabilidad} mean {El número medio de pasos es} survival {El caminante sobrevive con probabilidad} other {El caminante cae al agua con probabilidad}} {chance}.",
  latexEventName:
    "{ask, select, rescue {puerto} at {en {target}} exactly {caer en el paso {count, number}} mean {pasos} survival {sobrevivir} other {caer}}",
  sampleTally:
    "{ask, select, rescue {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {llegó} other {llegaron}} a un puerto} at {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} en {target}} exactly {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} en el agua en el paso {count, number}} mean {Media de {trials, plural, one {# paseo} other {# paseos}}} survival {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} a salvo} other {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} en el agua}}",
  spokenSampleTally:
    "Simulación: {ask, select, rescue {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {llegó} other {llegaron}} a un puerto, es decir,} at {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} en {target}, es decir,} exactly {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} en el agua en el paso {count, number}, es decir,} mean {la media de {trials, plural, one {# paseo} other {# paseos}} es} survival {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} a salvo, es decir,} other {{hits, number} de {trials, plural, one {# paseo} other {# paseos}} {hits, plural, one {acabó} other {acabaron}} en el agua, es decir,}} {estimate}.",
  noTrialsYet: "Aún no hay paseos",
  trialsAxis: "paseos simulados",
  estimateColumn:
    "{ask, select, rescue {probabilidad estimada de llegar a un puerto} at {probabilidad estimada de estar en {target}} exactly {probabilidad estimada de caer en el último paso} mean {media estimada de pasos} survival {probabilidad estimada de sobrevivir} other {probabilidad estimada de caer}}",
  walkTab: "Paseo",
  tableTab: "Tabla",
  pathsTab: "Caminos",
  endsTab: "Final",
  curveTab: "Curva",
} as const;

export const cards = {
  answerHeadline:
    "{ask, select, sum {La mano termina en {target} con probabilidad} draws {Se {count, plural, one {saca} other {sacan}} exactamente {count, plural, one {# carta} other {# cartas}} con probabilidad} atMost {Se {count, plural, one {saca} other {sacan}} como máximo {count, plural, one {# carta} other {# cartas}} con probabilidad} mean {El número medio de cartas sacadas es} lose {La mano pierde con probabilidad} other {La mano gana con probabilidad}} <figure>{chance}</figure>",
  spokenAnswer:
    "{ask, select, sum {La mano termina en {target} con probabilidad} draws {Se {count, plural, one {saca} other {sacan}} exactamente {count, plural, one {# carta} other {# cartas}} con probabilidad} atMost {Se {count, plural, one {saca} other {sacan}} como máximo {count, plural, one {# carta} other {# cartas}} con probabilidad} mean {El número medio de cartas sacadas es} lose {La mano pierde con probabilidad} other {La mano gana con probabilidad}} {chance}.",
  latexEventName:
    "{ask, select, sum {suma {target}} draws {exactamente {count, plural, one {# carta} other {# cartas}}} atMost {como máximo {count, plural, one {# carta} other {# cartas}}} mean {cartas} lose {perder} other {ganar}}",
  sampleTally:
    "{ask, select, sum {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {terminó} other {terminaron}} en {target}} draws {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {sacó} other {sacaron}} exactamente {count, plural, one {# carta} other {# cartas}}} atMost {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {sacó} other {sacaron}} como máximo {count, plural, one {# carta} other {# cartas}}} mean {Media de {trials, plural, one {# mano} other {# manos}}} lose {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {perdió} other {perdieron}}} other {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {ganó} other {ganaron}}}}",
  spokenSampleTally:
    "Simulación: {ask, select, sum {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {terminó} other {terminaron}} en {target}, es decir,} draws {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {sacó} other {sacaron}} exactamente {count, plural, one {# carta} other {# cartas}}, es decir,} atMost {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {sacó} other {sacaron}} como máximo {count, plural, one {# carta} other {# cartas}}, es decir,} mean {la media de {trials, plural, one {# mano} other {# manos}} es} lose {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {perdió} other {perdieron}}, es decir,} other {{hits, number} de {trials, plural, one {# mano} other {# manos}} {hits, plural, one {ganó} other {ganaron}}, es decir,}} {estimate}.",
  noTrialsYet: "Aún no hay manos",
  trialsAxis: "manos simuladas",
  estimateColumn:
    "{ask, select, lose {probabilidad estimada de perder} sum {probabilidad estimada de terminar en {target}} draws {probabilidad estimada de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad estimada de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media estimada de cartas sacadas} other {probabilidad estimada de ganar}}",
  drawTab: "Juego",
  tableTab: "Tabla",
  treeTab: "Árbol",
  curveTab: "Curva",
  gameRules:
    "{hand, select, none {Saca} listed {Con {held} en la mano, saca} other {Con {heldCount, plural, one {# carta} other {# cartas}} en la mano, saca}} cartas {deck, select, dice {que valen una tirada de {values}} listed {que valen {values}} even {de una baraja de {valueCount, plural, one {# valor} other {# valores}}} other {de una baraja ponderada de {valueCount, plural, one {# valor} other {# valores}}}}, {replace, select, no {sin} other {con}} reemplazamiento, mientras la suma sea menor que {a, number}{ace, select, one {} soft {; un as vale 1 o bien {aceHigh, number}} other { o un {a, number} blando; un as vale 1 o bien {aceHigh, number}}}.",
  gameQuestion:
    "{ask, select, sum {¿Cuál es la probabilidad de terminar justo en {target}?} draws {¿Cuál es la probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}}?} atMost {¿Cuál es la probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}}?} mean {¿Cuántas cartas se sacan en promedio?} lose {¿Cuál es la probabilidad de terminar con {b, number} o más?} other {¿Cuál es la probabilidad de terminar con menos de {b, number}?}}",
  valueRange: "de {first} a {last}",
  weightedValues: "{values} (×{weight})",
  meanCardsDrawn: "Media de cartas",
  oppositeAdvice:
    "{ask, select, lose {Esa es la probabilidad de ganar: el suceso contrario al que se pide.} win {Esa es la probabilidad de perder: el suceso contrario al que se pide.} other {Esa es la probabilidad del suceso contrario al que se pide.}}",
  includesBAdvice:
    "Así cuentas como ganadora una suma de exactamente {b, number} (≤ {b, number}). La suma tiene que ser menor (< {b, number}).",
  equalSumsAdvice:
    "Así supones que todas las sumas finales son equiprobables. A las que apenas pasan de {a, number} se llega de más formas.",
  puttingBackAdvice:
    "Esa es la respuesta con reemplazamiento. Aquí cada carta que sale cambia las probabilidades de la siguiente.",
  otherCountAdvice:
    "{ask, select, draws {Esa es la probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}}. «Exactamente» excluye las manos más cortas.} other {Esa es la probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}}. «Como máximo» incluye también las manos más cortas.}}",
  noOvershootAdvice:
    "Así divides lo que falta hasta {a, number} entre el valor medio de una carta. Pero con la última carta lo normal es pasarse de {a, number}.",
  topCardLabel: "Carta máx. ({n})",
  topCardPlaceholder: "baraja",
  stopAtLabel: "Parar en ({a})",
  winUpToLabel: "Ganar hasta (n)",
  loseAtLabel: "Perder en (b)",
  deckLabel: "Baraja",
  deckHint:
    "Valores, con su peso tras dos puntos: 1-9, 10:4. O dados, como 2d6. O pega o arrastra una tabla.",
  deckReadAsWeights: "Leído como estos valores y pesos: {values}.",
  readAsCards: "Leído como {count, plural, one {# carta} other {# cartas}}: {values}.",
  deckBarsLabel: "Pesos de las cartas",
  deckBarLabel: "Peso de la carta {value, number}",
  handLabel: "Mano inicial",
  handHint: "Por ejemplo, «10, 6» o «K, A».",
  acesLabel: "Ases",
  acesAlwaysOne: "Siempre 1",
  acesSoft: "1 / {high}",
  acesHitSoft: "1 / {high}, saca con a blanda",
  aceHighLabel: "As alto",
  replaceLabel: "Extracción",
  replaceName: "{replace, select, no {Sin reemplazamiento} other {Con reemplazamiento}}",
  playingDecks: "{count, plural, one {# baraja real} other {# barajas reales}} de 52",
  askLabel: "Pregunta",
  askName:
    "{ask, select, lose {Perder} sum {Una suma final} draws {N.º exacto de cartas} atMost {N.º máximo de cartas} mean {Media de cartas} other {Ganar}}",
  targetSum: "Qué suma",
  targetCount: "Cuántas",
  askLeetCode837: "LeetCode 837: New 21 Game",
  elevenInDeckIsNoAce: "Esta baraja no tiene as, que es la carta que vale 1. Su 11 siempre cuenta como 11.",
  elevenInHandIsNoAce: "El 11 de la mano siempre cuenta como 11. El as se escribe 1 o A.",
  noAce: "Ninguna carta vale 1, así que no hay as que pueda contar como alto.",
  treatElevenAsAce: "Tratar el 11 como as",
  drawDescription:
    "Las cartas sacadas y su suma sobre una recta con zonas de sacar, ganar y perder. Encima, unas barras dan la probabilidad de pasar por cada suma y la de terminar en ella. El botón Datos muestra sus valores.",
  cardsDealt: "{count, plural, =0 {Sin cartas} other {Carta #}}",
  passingLegend: "prob. de pasar por aquí",
  sumAtStart: "La suma empieza en {sum, number}.",
  sumAfterDraw:
    "{cards, plural, =1 {La carta vale {value, number}} other {# cartas, repartidas a la vez, añaden {value, number}}}, así que la suma es {hand, select, soft {un {sum, number} blando} other {{sum, number}}}.",
  drawsBelowA: "Es menor que {a, number}: {drawn, plural, =0 {saca una carta} other {saca otra}}.",
  drawsOnSoftA: "La regla es sacar con un {a, number} blando.",
  stopsAndWins:
    "{cause, select, empty {Se acaba la baraja} other {Se deja de sacar}} y, con menos de {b, number}, la mano gana.",
  stopsAndLoses:
    "{cause, select, empty {Se acaba la baraja} other {Se deja de sacar}} y, con {b, number} o más, la mano pierde.",
  stopsOnSum:
    "{cause, select, empty {Se acaba la baraja} other {Se deja de sacar}}, y la mano {hit, select, yes {ha terminado en {target}} other {no ha terminado en {target}}}.",
  stopsAfterCards:
    "{cause, select, empty {Se acaba la baraja} other {Se deja de sacar}} tras {cards, plural, one {# carta} other {# cartas}}.",
  cardsLeft: "{count, plural, one {queda #} other {quedan #}}",
  aceOnCard: "A",
  cardsInPile: "{count, plural, one {carta} other {cartas}}",
  feltSum: "{hand, select, soft {suma blanda} other {suma}}",
  feltWins: "✓ gana",
  feltLoses: "✗ pierde",
  zoneName: "{zone, select, draw {saca} win {gana} other {pierde}}",
  markerLabel: "Marcador {name}",
  finalSumsLegend: "prob. de terminar aquí",
  simulatedLegend: "simulado",
  barOverflows: "{share}, se sale de la gráfica",
  tableIntroduction:
    "{ask, select, sum {Llamemos {letter}(s) a la probabilidad de terminar en {target} desde la suma s: cuando se deja de sacar, vale 1 en esa suma y 0 en las demás.} draws {Llamemos {letter} a la probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total: cuando se deja de sacar, vale 1 si se han sacado esas y 0 si no.} atMost {Llamemos {letter} a la probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total: cuando se deja de sacar, vale 1 si no se han sacado más y 0 en otro caso.} mean {Llamemos {letter}(s) a la media de cartas que faltan por sacar desde la suma s: a partir de {a, number}, vale 0.} lose {Llamemos {letter}(s) a la probabilidad de perder desde la suma s: a partir de {a, number} ya no se saca, así que vale 1 con {b, number} o más y 0 en otro caso.} other {Llamemos {letter}(s) a la probabilidad de ganar desde la suma s: a partir de {a, number} ya no se saca, así que vale 1 con menos de {b, number} y 0 en otro caso.}}",
  entryToGuess:
    "Desde {sum, number}{holds, select, ace { con un as que cuenta como 1} other {}}{history, select, cards { (cartas sacadas: {cards})} count { tras {drawn, plural, one {# carta} other {# cartas}}} other {}}, la siguiente carta lleva a una de las celdas recuadradas. Cada una es una {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}}.",
  entryIsAverage:
    "Desde la suma {sum, number}{holds, select, ace { con un as que cuenta como 1} other {}}{history, select, cards { (cartas sacadas: {cards})} count { tras {drawn, plural, one {# carta} other {# cartas}}} other {}}, la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} es {chance}: {ask, select, mean {la siguiente carta más la media de las celdas a las que lleva} other {la media de las celdas a las que lleva la siguiente carta}}.",
  entryIsAnswer:
    "Desde la suma {sum, number}{holds, select, ace { con un as que cuenta como 1} other {}}{history, select, cards { (cartas sacadas: {cards})} count { tras {drawn, plural, one {# carta} other {# cartas}}} other {}}, la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} es {chance}; como ahí empieza el juego, esa es la respuesta.",
  entryQuestion: "¿Cuánto vale {entry}?",
  entryWithAce: "{letter}({sum}, as)",
  sumWithAce: "{sum} as",
  tableDescription:
    "{ask, select, lose {Probabilidad de perder} sum {Probabilidad de terminar en {target}} draws {Probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {Probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {Media de cartas sacadas} other {Probabilidad de ganar}} desde cada suma",
  tableKey:
    "Cada celda es {letter}(s), la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} desde la suma s.",
  tableAceKey: "Un as en la mano cuenta como 1 en s.",
  tableIsCutShort:
    "{history, select, none {La tabla es demasiado larga para dibujarla entera: estas son las sumas más cercanas al valor a.} other {Hay demasiados estados para dibujarlos, así que no se llega a la respuesta: se calcula una sola mano de la mitad del juego.}}",
  tableAwaitsGuess: "Podrás terminar la tabla cuando hagas tu predicción.",
  sumAxis: "suma actual (s)",
  bracketLabel:
    "{ask, select, mean {una carta más la } other {}}{weights, plural, one {media} other {media ponderada}} de {count, plural, one {esta} other {estas #}}",
  algebraButton: "Álgebra",
  algebraComesLater: "El álgebra compara dos ventanas vecinas, así que empieza en la segunda celda.",
  sharedTermsCancel: "Al restar, los términos comunes se cancelan:",
  windowDoesNotSlide:
    "La ventana deslizante necesita cartas equiprobables de 1 a n y ases que valgan siempre 1, así que aquí cada celda se suma desde cero.",
  meanRecurrence:
    "Cada celda cuenta la siguiente carta y le suma la media de las celdas a las que puede llevar.",
  sumIsNotEnough:
    "{history, select, cards {No hay reemplazamiento, así que la suma no basta como estado: lo que viene después depende de qué cartas han salido. Un estado es el conjunto de cartas sacadas.} other {La pregunta cuenta cartas, así que la suma no basta como estado. Un estado es la suma junto con el número de cartas sacadas.}}",
  sameSumDiffers: "Con la misma suma, {one}, pero {other}.",
  cardCount: "{count, plural, one {# carta} other {# cartas}}",
  moreCards: "más de {count, number}",
  noCardsDrawn: "ninguna",
  offerSlidingWindow: "Verlo con cartas de 1 a 10",
  offerClassicTable: "Ver la tabla con cartas de 1 a 10",
  methodLabel: "Método",
  methodName: "{method, select, recursion {Recursión} memo {Memoria} other {Ventana}}",
  callCount:
    "{bound, select, over {más de } other {}}{calls, plural, one {{callsText} llamada} other {{callsText} llamadas}}",
  treeDescription: "Llamadas. Las flechas recorren el árbol e Intro abre o cierra una rama.",
  openMoreButton: "Abrir más",
  fitButton: "Ajustar",
  zoomOutButton: "Alejar",
  zoomInButton: "Acercar",
  offerMemo: "Usar la memoria",
  offerClassicTree: "Usar cartas de 1 a 10",
  treeKey:
    "Las sumas iguales comparten columna y color. El número pequeño es lo que devuelve la llamada, y un triángulo oculta más llamadas.",
  equalCalls:
    "{count, plural, one {# llamada visible pregunta} other {# llamadas visibles preguntan}} esto mismo.",
  memoFill: "En memoria: {stored, number} de {sums, number}",
  memoAsTable: "La memoria es la tabla",
  memoBecomesTable:
    "Cada celda se ha calculado una sola vez, a partir de sumas mayores. Si las rellenas desde la derecha, no hacen falta llamadas: eso es la tabla.",
  openTable: "Abrir la tabla",
  nodeLabel:
    "Suma {sum, number}{kind, select, win { ✓} lose { ✗} remembered { memoria} open {} other { base}}",
  closedNodeLabel: "Suma {sum, number} {calls, plural, one {{count} llamada} other {{count} llamadas}}",
  moreNodeLabel: "Más cartas…",
  callStops:
    "Con {hand, select, soft {un {sum, number} blando} other {{sum, number}}} se deja de sacar{ask, select, win { y la mano {result, select, win {gana} other {pierde}}} lose { y la mano {result, select, win {gana} other {pierde}}} other {}}, así que la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} es {chance}.",
  callIsRemembered:
    "La suma {sum, number}{hand, select, soft { blanda} other {}}{history, select, cards { (cartas sacadas: {cards})} count { tras {drawn, plural, one {# carta} other {# cartas}}} other {}} ya se resolvió antes, así que la memoria dice al instante que la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} es {chance}.",
  callIsBaseCase:
    "Desde {hand, select, soft {un {sum, number} blando} other {{sum, number}}}, cualquier carta termina el juego, así que esta llamada solo cuenta cartas: la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} es {chance}.",
  callsLeftOut:
    "Aquí se omiten las cartas de {card, number} en adelante; elige esto para ver las siguientes.",
  callRecurses:
    "Desde {hand, select, soft {un {sum, number} blando} other {{sum, number}}}{history, select, cards { (cartas sacadas: {cards})} count { tras {drawn, plural, one {# carta} other {# cartas}}} other {}}, la función {plan, select, window {pregunta por dos sumas posteriores} other {prueba todas las cartas}} y, tras {bound, select, over {más de } other {}}{calls, plural, one {{callsText} llamada} other {{callsText} llamadas}}, obtiene que la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}} es {chance}.",
  callsTakeHours:
    "A mil millones por segundo, eso lleva {hours, plural, one {{count} hora} other {{count} horas}}.",
  callsTakeYears:
    "A mil millones por segundo, eso lleva {years, plural, one {{count} año} other {{count} años}}.",
  curveTitle:
    "{ask, select, lose {Probabilidad de perder} sum {Probabilidad de terminar en {target}} draws {Prob. de sacar exactamente {count, plural, one {# carta} other {# cartas}}} atMost {Prob. de sacar como máximo {count, plural, one {# carta} other {# cartas}}} mean {Media de cartas} other {Probabilidad de ganar}}",
  targetCurveTitle:
    "{ask, select, sum {Prob. de terminar en cada suma} draws {Prob. de sacar justo tantas cartas} other {Prob. de sacar como máximo tantas cartas}}",
  curveInput:
    "{input, select, b {Perder en ({b})} n {Carta máx. ({n})} hand {Primera carta} target {Lo que se pide} a {Parar en ({a})} other {As alto}}",
  movingAxis: "parar en ({a}), con {formula}",
  supposeInput:
    "Supón que {input, select, b {{b} vale} n {la carta más alta vale} hand {la primera carta vale} other {el as alto vale}} {value, number}.",
  curveAxis:
    "{input, select, b {perder en ({b})} n {carta más alta ({n})} hand {primera carta de la mano} target {número por el que se pregunta} other {valor del as alto}}",
  curveCaption:
    "Con {a} = {aValue, number} y {b} = {bValue, number}, la {ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas sacadas} other {probabilidad de ganar}} es {chance}{trend, select, settles {{ask, select, sum {; cuando {a} y esa suma crecen a la par, tiende a {limit}} other {; cuando {a} crece, tiende a {limit}}}} cycles {; todas las cartas tienen un factor común, así que puede no estabilizarse cuando {a} crece} other {}}.",
  aIsRightOfChart: "Tu {equation} queda muy a la derecha de esta gráfica.",
  aIsLeftOfChart: "Tu {equation} queda a la izquierda de esta gráfica: no se saca ninguna carta.",
  chanceColumn:
    "{ask, select, lose {probabilidad de perder} sum {probabilidad de terminar en {target}} draws {probabilidad de sacar exactamente {count, plural, one {# carta} other {# cartas}} en total} atMost {probabilidad de sacar como máximo {count, plural, one {# carta} other {# cartas}} en total} mean {media de cartas por sacar} other {probabilidad de ganar}}",
  drawnColumn: "sacadas",
  sumColumn: "suma",
  firstSumColumn: "suma desde",
  lastSumColumn: "hasta",
  resultColumn: "resultado",
  exactChanceColumn: "probabilidad exacta",
  simulatedHandsColumn: "manos simuladas",
  holdsAceColumn: "tiene un as",
  actionColumn: "acción",
  fractionColumn: "fracción",
  depthColumn: "profundidad",
  addedColumn: "añadido",
  kindColumn: "tipo",
  callsColumn: "llamadas",
  resultCell: "{result, select, win {gana} lose {pierde} other {de paso}}",
  holdsAceCell: "{holds, select, ace {sí} other {no}}",
  actionCell: "{action, select, draw {sacar} other {parar}}",
  kindCell:
    "{kind, select, open {abierta} closed {cerrada} win {gana} lose {pierde} remembered {en memoria} more {más} other {última carta}}",
  lowerBoundCell: "más de {count}",
  listingTitle:
    "{method, select, recursion {Recursión} memo {Recursión con memoria} windowRecursion {Recursión con ventana} other {{window, select, yes {Una tabla con ventana deslizante} other {Una tabla}}}}, para este juego y esta pregunta.",
  listingCost:
    "{method, select, memo {{cards, select, run {Tiempo O({a} × {n}), espacio O({a}).} other {Tiempo O(estados × tipos de carta).}}} table {{cards, select, run {Tiempo y espacio O({a} + {n}).} other {Tiempo O({a} × tipos de carta).}}} other {Tiempo exponencial en {a}.}}",
  listingTooLarge:
    "Estos números son demasiado grandes para el método simple, así que se omite la línea que lo ejecuta. Brink usa otro más rápido.",
} as const;

export const link = {
  labHeading: "{lab, select, cards {Laboratorio de cartas} other {Laboratorio de la isla}}",
  exerciseTitle:
    "{problem, select, cards {Sacar cartas} leetcode576 {LeetCode 576: caminos que salen de la cuadrícula} leetcode688 {LeetCode 688: el caballo errante} leetcode837 {LeetCode 837: sacar hasta k puntos} other {Caerse de una isla}}",
  toolHeading:
    "{tool, select, exercise {Escribe el código} practice {Práctica} worksheet {Hojas de ejercicios} other {Tu hoja}}",
  toolMissing:
    "No se ha podido cargar esta parte de Brink. Comprueba tu conexión y vuelve a cargar la página.",
  windowTitle: "{heading} · Brink",
  unknownLabOrLesson:
    "Este enlace pide {parameter, select, lesson {la lección} other {el laboratorio}} {name}, pero solo existen «island» y «cards».",
  problemOmitted:
    "Este problema era demasiado grande para un enlace, así que el enlace no lo incluye. Pide el archivo guardado a quien lo creó.",
  cutShort: "Parece que este enlace está incompleto, así que pueden faltar algunos ajustes.",
  tooLong: "Este enlace es demasiado largo para ser de Brink: pasa de {limit, number} caracteres.",
} as const;

export const site = {
  brand: "Brink",
  description:
    "Aprende probabilidad con programación dinámica: un caminante que puede caerse de una isla y un jugador que saca cartas en busca de una suma ganadora.",
  needsJavaScript: "Brink necesita JavaScript.",
  navigation: "Laboratorios y lecciones",
  island: "Isla",
  cards: "Cartas",
  learn: "Aprender",
  teach: "Enseñar",
  lessons: "Lecciones",
  present: "Presentar",
  stopPresenting: "Dejar de presentar",
  share: "Compartir",
  tagline: "Brink enseña probabilidad con programación dinámica.",
  theme: "Tema",
  language: "Idioma",
  languageName: "Español",
  currentTheme: "{theme, select, light {Tema: claro} dark {Tema: oscuro} other {Tema: automático}}",
  openFile: "Abrir un archivo guardado",
  downloadOffline: "Descargar para usar sin conexión",
  closeDialog: "Cerrar",
  figureOnlyNote: "Este enlace muestra solo la figura.",
  lockedNote: "Este enlace bloquea algunos parámetros.",
  openFullLab: "Abrir el laboratorio completo",
  exampleHeading: "{title}.",
  welcome: "¿Es tu primera vez?",
  startHere: "Empieza aquí",
  openAsQuiz: "Abrir los ejemplos con la respuesta oculta, para predecirla",
  examplesOf: "{lab, select, cards {Ejemplos con cartas} other {Ejemplos en la isla}}",
  classicIslandTitle: "La isla clásica",
  classicIslandAbout:
    "Cinco casillas de lado y diez pasos: ya basta para que contar caminos falle por mucho.",
  leetcode576Title: "LeetCode 576: Out of Boundary Paths",
  leetcode576About:
    "Pide un número de caminos, no una probabilidad: como es enorme, quiere su resto módulo 10⁹ + 7. Además, da la fila antes que la columna.",
  leetcode688Title: "LeetCode 688: Knight Probability in Chessboard",
  leetcode688About:
    "La misma tabla con ocho movimientos en vez de cuatro, y pide la probabilidad de sobrevivir en vez de la de caer.",
  gamblersRuinTitle: "La ruina del jugador",
  gamblersRuinAbout:
    "Diez fichas, el sueño de llegar a veinte y los 18 casos favorables de 38 de la ruleta: una leve desventaja en cada apuesta acaba siendo muy grande.",
  windyIslandTitle: "Una isla con viento",
  windyIslandAbout:
    "El viento sopla hacia el puerto, pero hay un lago en medio. Prueba otros inicios: ¿es más seguro bordear el lago por las rocas o por la orilla abierta?",
  knightReturnTitle: "El caballo vuelve a casa",
  knightReturnAbout:
    "Un caballo sale de una esquina y elige al azar entre sus movimientos legales. Visita cada casilla en proporción a los movimientos que salen de ella, y la esquina tiene 2 de 336, así que tarda en volver.",
  frozenLakeTitle: "El lago helado",
  frozenLakeAbout:
    "Un clásico del aprendizaje por refuerzo: cruzar el hielo hasta la meta sin caer en los agujeros. Este caminante aún no ha aprendido nada, y pone la marca que debe superar cualquier estrategia.",
  cliffTitle: "A un paso del precipicio",
  cliffAbout:
    "El precipicio está un paso a la izquierda, y a la derecha el terreno no tiene fin. Dos de cada tres pasos alejan de él y, aun así, al crecer el límite, la probabilidad de caer sube poco a poco hasta un medio.",
  wrappedTitle: "Una isla de bordes cíclicos",
  wrappedAbout:
    "Salta desde el centro de un tablero de 3 × 3 con los lados opuestos unidos. Por simetría solo importan tres tipos de casilla, así que la probabilidad de dar con una esquina en cuatro saltos se puede comprobar a mano.",
  classicCardsTitle: "El juego de cartas clásico",
  classicCardsAbout:
    "Aquí la recursión simple hace cientos de miles de llamadas, y a una tabla le basta una celda por suma.",
  leetcode837Title: "LeetCode 837: New 21 Game",
  leetcode837About: "Una suma de exactamente n también gana: es fácil equivocarse por uno.",
  diePast12Title: "Un dado hasta pasar de 12",
  diePast12About:
    "¿Qué total es el más probable al pasar de 12 por primera vez? El 13, al que se llega desde seis sumas, mientras que al 18 solo se llega desde una.",
  twoDiceTitle: "Dos dados y un recorrido",
  twoDiceAbout:
    "Una ficha avanza lo que suman dos dados. ¿Caerá en la casilla 20? La media de una tirada es 7, así que a la larga se pisa una de cada siete casillas: la vista Curva muestra lo pronto que ocurre.",
  pigTitle: "El cerdo: plantarse en 20",
  pigAbout:
    "Sacar un 1 anula el turno, así que se representa con una carta de valor 100; la mayoría de los turnos que buscan 20 no llegan.",
  dealerTitle: "El crupier del blackjack",
  dealerAbout:
    "El crupier debe sacar hasta llegar a 17 y se pasa con 22: pon un 6 en la mano, en «Más», y verás por qué esa carta gusta tanto a los jugadores.",
  oneDeckTitle: "El crupier, con una baraja real",
  oneDeckAbout:
    "Ahora la carta que sale ya no vuelve, así que la suma sola ya no dice qué viene después. En «Más», activa el reemplazamiento o añade barajas y verás qué poco cambia la probabilidad de pasarse.",
  islandLessonTitle: "Caerse de una isla",
  islandLessonAbout:
    "Por qué contar caminos da una respuesta errónea, y dos tablas que dan la correcta. Unos diez minutos.",
  cardsLessonTitle: "Sacar hasta diecisiete",
  cardsLessonAbout: "De una recursión que se dispara a una tabla con ventana deslizante. Unos diez minutos.",
  yourAnswer: "Tu respuesta",
  exactSolution: "La respuesta es {answer}.",
  roundedSolution: "La respuesta es aproximadamente {answer}.",
  tryIt: "Ahora tú",
  practiceAbout: "Una serie sin fin de preguntas para resolver a mano. Se complican a medida que aciertas.",
  exerciseAbout: "Escríbelo en JavaScript, Python, C++ o Java.",
  homework: "Tareas",
  worksheetsAbout:
    "Una hoja distinta para cada estudiante, con soluciones. Imprímelas, envía enlaces o expórtalas a tu aula virtual.",
  thisScreen: "Esta pantalla",
  presentAbout: "Proyecta la figura a pantalla completa. Recórrela con AvPág y RePág.",
  shareAbout: "Un enlace, o un fragmento de código para tus apuntes.",
  readyLectures: "Clases preparadas",
  readyLectureAbout:
    "La lección en diapositivas con notas. Pásalas con un control remoto, o deja de presentar para editar tu propia copia.",
  ownSlides: "Tus diapositivas",
  makeSlides: "Crear diapositivas",
  makeSlidesAbout: "Prepara un laboratorio, añádelo como diapositiva y escribe una nota.",
  openFileAbout: "Diapositivas o un solo problema.",
  untitled: "Sin título",
  slides: "Diapositivas",
  slidesTitle: "Título",
  closeSlides: "Cerrar las diapositivas",
  addSlide: "Añadir esta pantalla",
  presentSlides: "Presentarlas",
  shareSlides: "Compartirlas",
  undoSlide: "Deshacer",
  slideCount: "{count, plural, =0 {Sin diapositivas} one {# diapositiva} other {# diapositivas}}",
  tooManySlides: "Una presentación puede tener como máximo {limit, number} diapositivas.",
  slideName:
    "{number, number}. {view, select, table {Tabla} paths {Caminos} ends {Final} curve {Curva} tree {Árbol} simulation {Simular} other {{lab, select, cards {Juego} other {Paseo}}}}",
  moveSlideUp: "Mover antes la diapositiva {number, number}",
  moveSlideDown: "Mover después la diapositiva {number, number}",
  replaceSlide: "Sustituir la diapositiva {number, number} por esta pantalla",
  removeSlide: "Quitar la diapositiva {number, number}",
  slideNote: "Nota de la diapositiva {number, number}",
  notePlaceholder: "Nota",
  clickBack: "Atrás",
  clickForward: "Siguiente",
  slidePosition: "{number, number} / {count, number}",
  longSlidesLink:
    "Este enlace tiene {length, number} caracteres. Los navegadores lo abren, pero algunas aplicaciones de correo y chat cortan los enlaces a partir de unos {limit, number}: en ese caso, envía el archivo.",
  slidesTooLargeForLink: "Estas diapositivas no caben en un enlace. Envía el archivo.",
  slidesLinkDamaged:
    "Las diapositivas de este enlace están incompletas o alteradas. Pide de nuevo el enlace, o el archivo guardado.",
  slidesLinkOmitted: "Estas diapositivas no cabían en un enlace. Pide el archivo guardado a quien las creó.",
  islandGuessNote: "Tres pasos a oscuras, con las cuatro direcciones equiprobables. ¿Cuál es tu predicción?",
  islandCrowdNote: "Un solo paseo dice poco. Envía a cien caminantes y cuenta cuántos se mojan.",
  islandSamplesNote:
    "Cada muestra da una estimación distinta, y unas pocas fallan del todo. Queremos la respuesta exacta.",
  islandPathsNote:
    "Enumeramos todos los caminos y contamos los que caen al agua. ¿Coincide con la simulación?",
  islandCountsNote:
    "Los caminos que coinciden en una casilla se pueden contar juntos: cada casilla suma sus vecinas.",
  islandForwardNote:
    "La misma tabla con probabilidades. Cada casilla pasa a cada vecina la cuarta parte de lo que tiene.",
  islandBackwardNote:
    "O empieza por el final. El riesgo de una casilla es la media de los riesgos de sus vecinas con un paso menos.",
  islandCurveNote: "En una isla mayor, contar caminos nunca alcanza el valor real.",
  islandWindNote:
    "El viento hace que un paso a la derecha sea tres veces más probable que cada uno de los otros. ¿Por qué este caminante cae antes que el que va en calma?",
  islandTurnNote: "Te toca: dos pasos desde una esquina. Rellena la tabla.",
  cardsGuessNote: "¿Cuál es tu predicción? Repartamos primero una mano.",
  cardsHandsNote: "Las sumas finales no son equiprobables. ¿Por qué el 17 sale mucho más que el 26?",
  cardsRecursionNote:
    "Un juego diminuto. La probabilidad desde una suma es la media según la siguiente carta, así que una función puede preguntarse a sí misma.",
  cardsExplosionNote: "El juego de verdad. Recorre cada columna: la misma suma se resuelve una y otra vez.",
  cardsMemoNote: "Anota cada respuesta la primera vez y, a partir de ahí, consúltala.",
  cardsTableNote:
    "La memoria se ha llenado de derecha a izquierda. Hazlo a propósito y no harán falta llamadas.",
  cardsWindowNote:
    "En el corchete entra una celda y sale otra, así que se puede aprovechar el total anterior.",
  cardsCurveNote: "En un juego largo se olvida el comienzo y la probabilidad se estabiliza.",
  cardsTurnNote: "Te toca: cartas del 1 al 3. Rellena la tabla.",
  shareFigureOnly: "Solo la figura",
  shareAutoplay: "Iniciar al abrir",
  shareQuiz: "Ocultar la respuesta hasta predecirla",
  lock: "Bloquear",
  lockGroup: "Bloquear estos parámetros",
  lockableInput:
    "{input, select, size {tamaño} start {inicio} steps {pasos} moves {movimientos} deck {baraja} hand {mano} ace {as} other {{input}}}",
  shareTheme: "{theme, select, light {Claro} dark {Oscuro} other {El del lector}}",
  askForHost:
    "Esta copia de Brink está en tu propio equipo. Para que otros puedan abrirla, indica la dirección donde la alojas:",
  hostPlaceholder: "https://example.org/brink/",
  tooLongToShare:
    "Este problema daría un enlace de {length, number} caracteres, y el correo y el chat solo admiten unos {limit, number}. Envía el archivo o usa la etiqueta script.",
  shareLink: "Enlace",
  shareIframe: "Iframe",
  shareScriptTag: "Etiqueta script",
  shareFile: "Archivo, para abrirlo en Enseñar",
  saveFile: "Guardar archivo",
  preview: "Vista previa",
  iframeTitle: "{lab, select, cards {Brink: laboratorio de cartas} other {Brink: laboratorio de la isla}}",
  fileTooLarge:
    "Este archivo es demasiado grande para ser un problema guardado de Brink: pasa de {megabytes, number} MB.",
  fileTooNew: "Este archivo se guardó con una versión de Brink más reciente que esta.",
  fileDamaged:
    "Este archivo no es un problema guardado de Brink, o está dañado. {cause} Los problemas se guardan desde Compartir y su nombre termina en .brink.json.",
  fileEmpty: "Está vacío.",
  fileStartsWrongly: "Empieza por {start}, y no por «'{'».",
  fileCutShort: "Se corta antes de su última «'}'».",
  fileNotJson: "No es JSON válido ({detail}).",
  fileHasNoFields: "No contiene «brink», «lab» ni «settings».",
  fileHasNoVersion: "No tiene número de versión «brink».",
  fileWrongVersion: "Su versión «brink» es {version}, y no 1 ni 2.",
  fileHasNoLab: "No tiene «lab».",
  fileUnknownLab: "Su «lab» es {lab}, y no island ni cards.",
  fileHasNoSettings: "No tiene «settings».",
  fileHasNoSlides: "No tiene una lista «slides».",
  fileBadSlide: "El error está en la diapositiva {slide, number}. {cause}",
  fileLongNote: "Su «note» pasa de {limit, number} caracteres.",
  fileLongTitle: "Su «title» pasa de {limit, number} caracteres.",
  fileWrongSettings: "Sus «settings» no son nombres con valores, como {example}.",
} as const;

export const exercise = {
  statement:
    "{problem, select, cards {Un jugador empieza con una suma de 0 y saca cartas mientras la suma sea menor que <code>a</code>. Cada carta vale un número entero de 1 a <code>n</code>, todos equiprobables, sin importar lo que haya salido antes. Devuelve la probabilidad de que la suma final sea menor que <code>b</code>.} leetcode576 {Una pelota está en una cuadrícula de <code>m</code> filas y <code>n</code> columnas, en la fila <code>startRow</code> y la columna <code>startColumn</code>, contadas desde 0. Cada movimiento la lleva una casilla arriba, abajo, a la izquierda o a la derecha, y un camino termina en cuanto sale de la cuadrícula. Devuelve cuántos caminos salen de ella en <code>maxMove</code> movimientos como máximo, módulo 10⁹ + 7.} leetcode688 {Un caballo está en un tablero de <code>n</code> × <code>n</code> casillas, en la fila <code>row</code> y la columna <code>column</code>, contadas desde 0. En cada turno hace al azar uno de sus ocho movimientos, aunque lo saque del tablero, y si sale ya no vuelve. Devuelve la probabilidad de que siga en el tablero tras <code>k</code> turnos.} leetcode837 {Un jugador empieza sin puntos y sigue sacando cartas mientras tenga menos de <code>k</code>. Cada carta suma un número entero de 1 a <code>maxPts</code>, todos equiprobables, sin importar lo que haya salido antes. Devuelve la probabilidad de que termine con <code>n</code> puntos o menos.} other {Un caminante está en una isla de <code>n</code> × <code>n</code> casillas, en la columna <code>x</code> y la fila <code>y</code>, contadas desde 0. Cada paso va arriba, abajo, a la izquierda o a la derecha con la misma probabilidad, y un paso fuera de la isla termina el paseo. Devuelve la probabilidad de caer en <code>steps</code> pasos como máximo.}}",
  limits:
    "{problem, select, cards {Límites: 1 ≤ n ≤ 10.000 y 0 ≤ a < b ≤ 10.001. Se admite un error de hasta 10⁻⁶.} leetcode576 {Límites: 1 ≤ m, n ≤ 50 y 0 ≤ maxMove ≤ 50.} leetcode688 {Límites: 1 ≤ n ≤ 25 y 0 ≤ k ≤ 100. Se admite un error de hasta 10⁻⁵.} leetcode837 {Límites: 0 ≤ k ≤ n ≤ 10.000 y 1 ≤ maxPts ≤ 10.000. Se admite un error de hasta 10⁻⁵.} other {Límites: 1 ≤ n ≤ 30 y 0 ≤ steps ≤ 100. Se admite un error de hasta 10⁻⁶.}}",
  walkHint:
    "{number, select, 1 {Empieza por los dos casos evidentes. ¿Cuál es la respuesta desde una casilla de fuera del tablero? ¿Y desde una de dentro, si no quedan movimientos?} 2 {Piensa en el siguiente movimiento. {problem, select, leetcode576 {El recuento desde una casilla es la suma de los recuentos desde sus cuatro vecinas} other {La probabilidad desde una casilla es la media de las probabilidades desde las casillas a las que se puede ir}}, con un movimiento menos.} 3 {Esa recursión hace las mismas preguntas una y otra vez. Una pregunta es solo una casilla y los movimientos que quedan, así que guarda cada respuesta la primera vez que la obtengas.} other {O rellena una cuadrícula por cada número de movimientos, cada una a partir de la anterior. {problem, select, leetcode576 {Toma el resto después de cada suma, para que ningún número crezca demasiado.} other {Basta con guardar las dos últimas.}}}}",
  gameHint:
    "{number, select, 1 {Llama p(s) a la probabilidad de ganar desde la suma s. ¿Cuánto vale cuando ya se ha dejado de sacar?} 2 {Mientras se siga sacando, piensa en la siguiente carta: p(s) es la media de p(s + 1), p(s + 2), etc., hasta la carta más alta.} 3 {Cada celda solo necesita sumas mayores, así que rellena una tabla de derecha a izquierda. La respuesta es p(0).} other {Dos celdas vecinas son la media de casi los mismos números. Guarda su total: al mover s a la izquierda, suma la celda que entra y resta la que sale.}}",
  nextHint:
    "{left, plural, =0 {No hay más pistas} other {{shown, plural, =0 {Dame una pista} other {Otra pista}}}}",
  showSolution: "Ver una solución",
  editorLabel: "Tu código, en {language}",
  runKeys: "Ctrl+Intro ejecuta el código.",
  editorKeys: "Tab añade sangría: para salir, pulsa Esc y luego Tab.",
  reset: "Reiniciar",
  resetHint: "Recupera el código inicial. Se deshace con Ctrl+Z en el editor.",
  run: "Ejecutar",
  running: "Ejecutando",
  loadingPython: "Cargando Python",
  noWorker:
    "Esta página no deja que Brink inicie un worker, así que tu código no se puede ejecutar aquí. Abre el ejercicio en el sitio de Brink.",
  verdict:
    "{verdict, select, passed {Correcto en los {total, number} casos, y suficientemente rápido.} partly {Correcto en los {right, number} casos que admite este navegador.} wrong {Aún no es correcto: supera {right, number} de {total, number} casos.} tooslow {Correcto hasta aquí, pero demasiado lento.} endless {Detenido: no ha terminado ni con una entrada pequeña. ¿Hay algún bucle infinito?} other {Tu código se ha detenido con un error.}}",
  outOfDate: "Has cambiado el código después de este informe.",
  smallestInput: "Menor entrada que falla",
  stoppedOn: "Detenido en",
  input: "Entrada",
  expected: "Esperado",
  got: "Obtenido",
  notANumber: "Tu código debe devolver un número.",
  line: "Línea {line, number}",
  fault:
    "{kind, select, stack {La recursión no termina nunca: revisa sus casos base.} memory {Se ha quedado sin memoria. ¿Hay algo que crece sin fin?} noFunction {No se ha encontrado ninguna función llamada {name}. Mantén el nombre del código inicial.} other {El programa ha terminado aquí sin dar respuesta. Quizá ha leído fuera de un array.}}",
  printed:
    "{isCut, select, yes {Ha impreso más de {limit, number} caracteres, que empiezan así:} other {Ha impreso:}}",
  openInTable: "Abrir esta entrada en la Tabla",
  tooDeep:
    "Con {name} = {size, number}, tu recursión ha superado la profundidad que permite un navegador, así que no se han ejecutado los casos mayores. No es un error de tu código, y una tabla lo evitaría.",
  slip: "{mistake, select, opposite {Tus respuestas son la probabilidad del suceso contrario: 1 menos lo que se pide.} staleCache {Algo sobrevive a la llamada, probablemente una caché. Los casos se ejecutan en un mismo proceso, así que las respuestas guardadas para una entrada se reutilizan en la siguiente. Crea la caché de nuevo en cada llamada.} countsPaths {{lab, select, cards {Tu código cuenta secuencias de cartas como si fueran equiprobables. Pero una secuencia corta es más probable que una larga.} other {Tu código divide recuentos de caminos de distinta longitud. Pero un camino que termina pronto es más probable que uno largo, así que no todos pueden contar igual.}}} lastStepOnly {Tu código solo cuenta las salidas justo en el último movimiento. Salir en cualquiera de los anteriores también cuenta.} exitsCountedOnce {Tu código cuenta una sola salida por casilla. Una esquina tiene más de una, y cada una es un movimiento distinto.} rowAndColumnSwapped {Tu código intercambia filas y columnas, lo que solo se nota cuando la cuadrícula no es cuadrada.} countsFromOne {Tu código numera las filas y las columnas desde 1, pero el inicio se cuenta desde 0.} oneStepShort {Tus respuestas son correctas para un movimiento menos: la tabla o el bucle se quedan cortos por uno.} noModulus {Tu recuento es correcto, pero falta el módulo: devuelve su resto módulo 10⁹ + 7.} overflow {Tu recuento es correcto hasta que pasa de 10⁹ + 7. Después falla, seguramente porque se desborda o pierde cifras: revisa el módulo y toma el resto después de cada suma.} countsSurvivors {Tu código cuenta lo contrario: los caminos que se quedan dentro, no los que salen.} includesB {{problem, select, leetcode837 {Tu código deja ganar con n + 1 puntos. El mayor total que gana es n.} other {Tu código cuenta como ganadora una suma de exactamente b (≤ b). La suma tiene que ser menor (< b).}}} excludesN {{problem, select, leetcode837 {Tu código hace perder con exactamente n puntos (< n). Con ellos también se gana (≤ n).} other {Tu código cuenta como perdedora una suma de b − 1. Toda suma menor que b gana.}}} drawsAtZero {Tu código saca una carta cuando {a} = 0. La suma empieza en 0, que no es menor que {a}, así que no se saca ninguna.} drawsOnA {Tu código vuelve a sacar con una suma de exactamente {a}. Se deja de sacar en cuanto la suma llega a ese valor.} capsDraws {Tu código se detiene tras un número fijo de cartas. Una mano de cartas bajas puede necesitar hasta {a}.} tableTooShort {A tu tabla le falta una celda: la de la mayor suma en la que puede terminar una mano.} topCardMissing {Tu bucle sobre las cartas termina una antes de tiempo, así que la más alta no sale nunca.} other {Tu código supone que todas las sumas finales son equiprobables. Pero a las que apenas pasan de {a} se llega de más formas.}}",
  seeWhy: "Ver por qué",
  ideas: "Métodos, del más lento al más rápido",
  ideaName: "{idea, select, recursion {Recursión} memo {Memoria} table {Tabla} other {Ventana}}",
  nextIdea:
    "{idea, select, memo {El tiempo se multiplica al crecer la entrada, porque las mismas preguntas se resuelven una y otra vez. La siguiente idea es una memoria (memoización): guarda cada respuesta la primera vez que la obtengas. Si ya tienes una, comprueba que las guarda todas.} table {Cada celda cuesta demasiado o se calcula más de una vez. La siguiente idea es una tabla: una cuadrícula por cada número de movimientos, rellenada a partir de la anterior.} other {Cada suma todavía cuesta un paso por carta, en un bucle o al desplazar un array. La siguiente idea es una tabla con ventana deslizante: guarda el total y cambia solo sus dos extremos.}}",
  seeIdea: "Verlo en el laboratorio",
  printingIsSlow: "Imprimir también lleva tiempo, así que quita eso primero.",
  sizeAxis: "tamaño de la entrada ({name})",
  milliseconds: "{time} ms",
  seconds: "{time} s",
  stoppedHere: "detenido",
  chartDescription:
    "Una gráfica del tiempo en función del tamaño. Sube de {firstTime} con {name} = {firstSize, number} a {lastTime} con {name} = {lastSize, number}.",
  ownInput: "Prueba con tu propia entrada",
  tryInput: "Probar",
  inputTooSlow: "Tardaba demasiado y se ha detenido.",
  runsElsewhere:
    "{language, select, python {En esta página no se puede cargar Python. Ejecútalo en tu propio equipo.} java {Java se ejecuta en tu propio equipo.} other {C++ se ejecuta en tu propio equipo.}}",
  download: "Descargar <code>{name}</code>",
  showFile: "O copia el texto del archivo",
  runCommand: "Ejecuta esto en la carpeta del archivo:",
  pasteOutput: "Pega todo lo que imprima:",
  outputTooLong:
    "Es demasiado largo: pasa de {limit, number} caracteres. Quita lo que imprimes tú y vuelve a ejecutarlo.",
  outputHasNoStart:
    "Falta la primera línea. Copia todo, desde «@brink begin» hasta el final. Si esa línea no aparece, la orden ha fallado: ¿está instalado el compilador?",
  outputIsTheFile: "Esto es el propio archivo. Ejecuta la orden y pega lo que imprime.",
  outputStops:
    "La salida termina antes de tiempo. Copia todo hasta «@brink end». Si no hay más, el programa falló con {call}, quizá por leer fuera de un array.",
  outputHasNoEnd: "Falta la última línea. Copia todo hasta «@brink end».",
  outputOfOtherExercise: "Esta es la salida de otro ejercicio. Vuelve a descargar el archivo y ejecútalo.",
  outputHasGap:
    "Faltan líneas después {after, plural, one {del primer caso} other {de los # primeros casos}}. Copia toda la salida.",
} as const;

export const question = {
  kindName:
    "{kind, select, cards_chance {Probabilidad con cartas} path_count {Contar caminos} next_layer {La siguiente capa de una tabla} mean {Una media} real_deck {Una baraja real} which_mistake {Encontrar el error} other {Probabilidad en una isla}}",
  levelName: "{level, select, easy {Fácil} hard {Difícil} other {Medio}}",
  topic: "{kind} · {level}",
  island:
    "Una isla tiene {width, plural, one {# casilla} other {# casillas}} de ancho y {height, number} de alto, y el caminante {kind, select, next_layer {está en la casilla marcada} other {parte del punto}}, en la columna {column, number} desde la izquierda y la fila {row, number} desde arriba.",
  moves:
    "{kind, select, path_count {Cada paso va una casilla arriba, abajo, a la izquierda o a la derecha, y un camino termina cuando entra en el agua (~).} other {{wind, select, none {Cada paso va una casilla arriba, abajo, a la izquierda o a la derecha, con la misma probabilidad, y un paso al agua (~) termina el paseo.} other {Sopla el viento: cada paso va hacia {wind, select, left {la izquierda} right {la derecha} top {arriba} other {abajo}} con probabilidad {weight, number}/{total, number}, y en cada una de las otras tres direcciones con probabilidad 1/{total, number}. Un paso al agua (~) termina el paseo.}}}}",
  wall: "Un muro (#) recorre el lado {side, select, left {izquierdo} right {derecho} top {superior} other {inferior}}: un paso contra él se gasta sin moverse.",
  walkQuestion:
    "{kind, select, path_count {¿Cuántos caminos distintos terminan en el agua en {steps, plural, one {# paso} other {# pasos}} como máximo?} next_layer {La tabla da, para cada casilla, la probabilidad de caer al agua en {given, plural, one {# paso} other {# pasos}} como máximo. En la siguiente capa, la de {steps, plural, one {# paso} other {# pasos}}, ¿qué va en la casilla marcada?} other {¿Cuál es la probabilidad de caer al agua en {steps, plural, one {# paso} other {# pasos}} como máximo?}}",
  game: "Una baraja tiene las cartas {cards}. Sacas una al azar, {replace, select, no {te la quedas} other {la devuelves}} y añades su valor a tu suma, que empieza en 0. Sigues sacando mientras la suma sea menor que {a, number}.",
  gameQuestion:
    "{kind, select, mean {¿Cuántas cartas sacas en promedio?} other {Ganas si la suma final es menor que {b, number}. ¿Cuál es la probabilidad de ganar?}}",
  findMistake: "La resolución que se muestra da {answer}, y está mal. ¿Qué error comete?",
  giveDecimal: "Da tu respuesta con tres cifras decimales.",
  windCaption: "Viento {arrow}",
  sumHeading: "Suma",
  zoneName: "{zone, select, draw {saca} win {gana} lose {pierde} other {para}}",
  firstHint:
    "{kind, select, which_mistake {Calcula tú la primera capa o celda y compara. ¿La resolución falla ya ahí, o solo al final?} path_count {Dibuja la isla una vez por cada paso y escribe en cada casilla cuántos caminos llevan a ella.} next_layer {Desde la casilla marcada, un paso lleva a uno de cuatro sitios. ¿Cuál es la probabilidad de caer desde cada uno?} mean {Llama m(s) a la media de cartas que faltan por sacar desde la suma s. A partir de {a, number}, vale 0.} real_deck {La carta que sale ya no vuelve, así que las probabilidades siguientes dependen de qué cartas tienes. Enumera las manos con las que aún se saca.} cards_chance {Llama p(s) a la probabilidad de ganar desde la suma s. A partir de {a, number}, vale 1 o 0.} other {Dibuja la isla una vez por cada paso y escribe en cada casilla la probabilidad de que el caminante esté en ella.}}",
  secondHint:
    "{kind, select, which_mistake {Cada error de la lista dejaría su propia huella. Búscalas una por una.} path_count {El recuento de una casilla es la suma de los de sus vecinas un paso antes. Suma lo que va al agua en cada paso.} next_layer {El agua cuenta como 1. Multiplica cada uno de los cuatro valores por la probabilidad de ir hacia allí, y suma.} mean {Por debajo de {a, number}, m(s) es 1, por la siguiente carta, más la media de m en las sumas a las que lleva. Ve bajando hasta m(0).} real_deck {Empieza por la más alta de esas manos. Su probabilidad es la media sobre las cartas que quedan.} cards_chance {Por debajo de {a, number}, p(s) es la media de p en las sumas a las que lleva la siguiente carta. Ve bajando hasta p(0).} other {Cada casilla reparte su probabilidad entre sus cuatro vecinas. Suma lo que va al agua en cada paso.}}",
  forwardMethod:
    "{numbers, select, counts {Cada casilla contiene el número de caminos que llevan a ella.} other {Cada casilla contiene la probabilidad de que el caminante esté en ella.}}",
  forwardLayer: "Paso {step, number}: {fell} al agua",
  backwardMethod:
    "Haz la media de las probabilidades desde los cuatro sitios a los que lleva un paso, ponderada según lo probable que es cada paso. El agua cuenta como 1.",
  backwardLayer: "Hasta {steps, plural, one {# paso} other {# pasos}}",
  gameMethod:
    "{table, select, mean {m(s) es la media de cartas que faltan por sacar desde la suma s. Ve bajando desde la suma más alta:} hands {p(…) es la probabilidad de ganar con esas cartas en la mano. Cada línea hace la media sobre las cartas que quedan, de menor a mayor, con 1 si se gana y 0 si se pierde:} other {p(s) es la probabilidad desde la suma s. Ve bajando desde la suma más alta:}}",
  conclusion: "Respuesta: {answer}",
  corrected: "Una vez corregida, la resolución queda así:",
  eitherSlip: "{first} O bien: {second}",
  mistakeName:
    "{mistake, select, countsPaths {Trata todos los caminos como equiprobables.} lastStepOnly {Solo cuenta las caídas en el último paso.} exitsCountedOnce {Solo cuenta una de las dos salidas al agua de una esquina.} includesB {Cuenta como ganadora una suma de exactamente {b, number}.} drawsOnA {Vuelve a sacar con una suma de exactamente {a, number}.} ignoresWeights {Trata todos los valores como equiprobables, aunque algunos están en más cartas.} other {Calcula la probabilidad del suceso contrario.}}",
  advice:
    "{mistake, select, countsPaths {Eso es lo que sale al contar caminos. Pero un camino que termina pronto es más probable que uno largo, así que no todos pueden contar igual.} lastStepOnly {Así solo cuentas las caídas en el último paso. «Como máximo» incluye también los anteriores.} exitsCountedOnce {Así solo cuentas una salida al agua desde una esquina, y hay dos.} oneStepShort {Esa es la respuesta para un paso menos.} ignoresWind {Así supones que las cuatro direcciones son equiprobables, pero el viento favorece una.} wallIsWater {Así tratas el muro como si fuera agua. Un paso contra el muro deja al caminante donde está.} waterIsSafe {Así cuentas el agua como 0. Quien la pisa ha caído con seguridad, así que cuenta como 1.} averagesLandOnly {Así solo haces la media de las vecinas de tierra. Un paso al agua es igual de posible, y cuenta como 1.} countsSurvivors {Así cuentas los caminos que siguen en la isla, no los que caen al agua.} includesB {Así cuentas como ganadora una suma de exactamente {b, number}. La suma tiene que ser menor.} drawsOnA {Así vuelves a sacar con una suma de exactamente {a, number}. Se deja de sacar en cuanto la suma llega a ese valor.} equalSums {Así supones que todas las sumas finales son equiprobables. A unas se llega de más formas que a otras.} ignoresWeights {Así supones que todos los valores son equiprobables, pero algunos están en más cartas.} putsBack {Esa es la respuesta con reemplazamiento. Aquí la carta que sale ya no vuelve.} noOvershoot {Así divides {a, number} entre el valor medio de una carta. Pero con la última carta es frecuente pasarse de {a, number}.} lastCardMissed {Te falta una. La carta que termina la mano también cuenta.} other {Esa es la probabilidad de {lab, select, cards {perder} other {seguir en la isla}}, el suceso contrario al que se pide.}}",
} as const;

export const homework = {
  questionNumber: "Pregunta {number, number}",
  yourAnswer:
    "{reply, select, count {Tu respuesta, como número entero} other {Tu respuesta, como fracción o con tres decimales}}",
  hint: "Pista",
  showWorking: "{cost, select, mark {Me rindo} other {Ver la resolución}}",
  working: "Resolución",
  triesLeft: "{tries, plural, one {Queda un intento.} other {Quedan # intentos.}}",
  noReply:
    "{reply, select, choice {Elige primero una de las opciones.} other {Escribe primero tu respuesta.}}",
  morePlaces: "Casi. Da tres decimales, o la fracción.",
  notAChance: "Una probabilidad está entre 0 y 1. Si es un porcentaje, añade el signo %.",
  wrong: "No es correcto.",
  wrongChoice: "La resolución no comete ese error.",
  score: "Puntos: {right, number} de {total, number}",
  ownSheet: "Hoja {number, number}. Tu trabajo se guarda en este navegador y no se envía a tu docente.",
  whereMarksGo:
    "{marks, select, sent {Tus puntos se envían a tu curso a medida que avanzas. Puedes salir y volver.} lost {El aula virtual no ha guardado tu última respuesta. Comprueba tu conexión y vuelve a abrir esto.} other {No se ha encontrado ningún aula virtual, así que tus puntos no se envían a ninguna parte. Tu trabajo se guarda en este navegador.}}",
  practiceHeading: "{topic} · {minutes, plural, one {cerca de # minuto} other {unos # minutos}}",
  standing:
    "{right, plural, =0 {Aún no hay aciertos.} one {Llevas # acierto.} other {Llevas # aciertos.}} {level, select, hard {Estás en el nivel más alto.} other {{needed, plural, =0 {La siguiente es más difícil.} other {# más para subir de nivel.}}}}",
  next: "{state, select, open {Saltar} other {Siguiente}}",
  openInLab: "Abrir en el laboratorio",
} as const;

export const worksheet = {
  title: "Título",
  usualTitle: "Tarea de probabilidad",
  questions: "Preguntas",
  length:
    "{questions, plural, one {# pregunta} other {# preguntas}} por hoja: {minutes, plural, one {cerca de # minuto} other {unos # minutos}}.",
  students: "Estudiantes",
  seed: "Semilla",
  newNumbers: "Otros números",
  names: "O pega sus nombres",
  namesHint:
    "Uno por línea, o columnas de tu lista de clase. Los nombres se quedan en este navegador y no van en ningún enlace.",
  namesRead: "Leído como {count, plural, one {# nombre} other {# nombres}}: {names}",
  noKinds: "Elige al menos un tipo de pregunta.",
  textTooLong:
    "{field, select, title {El título} other {Un nombre}} puede tener como máximo {limit, number} caracteres.",
  listTooLong: "Esta lista es demasiado larga: pasa de {limit, number} caracteres.",
  handOut: "Qué repartir",
  tabName: "{tab, select, key {Soluciones} links {Enlaces} export {Exportar} other {Hojas}}",
  printSheets: "Imprimir {count, plural, one {la hoja} other {# hojas}}",
  printKey: "Imprimir soluciones",
  previousSheet: "Hoja anterior",
  nextSheet: "Hoja siguiente",
  sheetPosition: "Hoja {number, number} de {count, number}",
  studentLinks: "Un enlace para cada estudiante",
  studentLinksHint:
    "Pégalos en una hoja de cálculo o úsalos para combinar correspondencia. Cada uno abre una hoja que se corrige sola.",
  trySheet: "Probar el primero",
  ownLink: "Esta hoja de ejercicios, para ti o para colegas",
  exportName:
    "{format, select, moodle {Moodle XML} canvas {QTI para Canvas} scorm {SCORM 1.2} other {Soluciones en CSV}}",
  exportHint:
    "{format, select, moodle {Impórtalo al banco de preguntas y añade a un cuestionario una pregunta aleatoria de cada categoría. Cada error típico tiene su propia retroalimentación.} canvas {Impórtalo como archivo .zip de QTI. Se convierte en un cuestionario que elige al azar una variante de cada pregunta.} scorm {Súbelo a cualquier aula virtual. Da a cada estudiante su propia variante, le permite retomarla e informa de la puntuación.} other {Todas las respuestas de todas las hojas, para una hoja de cálculo.}}",
  notAnExam:
    "Una página no puede ocultar sus respuestas a quien se empeñe en verlas, así que usa esto para tareas y no para exámenes.",
  variantName: "{topic} · {number, number, ::group-off}",
  ifYouGot: "Si te ha salido {value}: {advice}",
  column:
    "{column, select, sheet {Hoja} name {Nombre} question {Pregunta} kind {Tipo} level {Nivel} answer {Respuesta} decimal {Decimal} other {Texto}}",
  nameLine: "Nombre:",
  answerLine: "{reply, select, count {Respuesta:} other {Respuesta (fracción o tres decimales):}}",
  sheetLabel: "Hoja {number, number} · semilla {seed}",
  keyLabel: "Soluciones · semilla {seed}",
} as const;
