// The sentences of explanations and hints. `{tile}` is `tileAt` or `thisTile`, and gets a capital
// at the start of a sentence.
import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** A choice between the start of a sure sentence and that of one within a look-ahead. */
function start(sure: string, supposed: string): string {
  return `{supposed, select, true {${supposed}} other {${sure}}}`;
}

const THEN = start("{tile}", "Then {tile}");
const MUSS = start("{tile} muss", "Dann muss {tile}");
const KANN = start("{tile} kann", "Dann kann {tile}");
const ENTONCES = start("{tile}", "Entonces {tile}");
const HEX_WAYS_DE =
  "{direction, select, right {rechts} upRight {rechts oben} upLeft {links oben} " +
  "left {links} downLeft {links unten} other {rechts unten}}";
const HEX_WAYS_ES =
  "{direction, select, right {a la derecha} upRight {arriba a la derecha} upLeft {arriba a la izquierda} " +
  "left {a la izquierda} downLeft {abajo a la izquierda} other {abajo a la derecha}}";

export const MESSAGES = defineMessages("wires.explain", {
  tileAt: {
    en: "the {shape, select, end {end} straight {straight} corner {corner} tee {tee} " +
      "cross {cross} other {blank}} at row {row}, col {col}",
    de: "{shape, select, end {das Endstück} straight {die Gerade} corner {die Kurve} " +
      "tee {das T-Stück} cross {das Kreuz} other {die Kachel}} in Zeile {row}, Spalte {col}",
    es: "{shape, select, end {el extremo} straight {la recta} corner {la curva} tee {la te} " +
      "cross {la cruz} other {la casilla}} de la fila {row}, columna {col}",
  },
  thisTile: {
    en: "this {shape, select, end {end} straight {straight} corner {corner} tee {tee} " +
      "cross {cross} other {tile}}",
    de: "{shape, select, end {dieses Endstück} straight {diese Gerade} corner {diese Kurve} " +
      "tee {dieses T-Stück} cross {dieses Kreuz} other {diese Kachel}}",
    es: "{shape, select, end {este extremo} straight {esta recta} corner {esta curva} " +
      "tee {esta te} cross {esta cruz} other {esta casilla}}",
  },
  // `{other}` is one of these three.
  otherTileAt: {
    en: "the tile at row {row}, col {col}",
    de: "die Kachel in Zeile {row}, Spalte {col}",
    es: "la casilla de la fila {row}, columna {col}",
  },
  markedTile: { en: "the marked tile", de: "die markierte Kachel", es: "la casilla marcada" },
  sameTile: { en: "this tile", de: "diese Kachel", es: "esta casilla" },
  place: { en: "({row},{col})", de: "({row},{col})", es: "({row},{col})" },
  direction: {
    en: "{direction, select, up {up} right {right} down {down} other {left}}",
    de: "{direction, select, up {oben} right {rechts} down {unten} other {links}}",
    es: "{direction, select, up {hacia arriba} right {a la derecha} down {hacia abajo} " +
      "other {a la izquierda}}",
  },
  beside: {
    en:
      "{direction, select, up {above it} right {on its right} down {below it} other {on its left}}",
    de: "{direction, select, up {oben} right {rechts} down {unten} other {links}}",
    es: "{direction, select, up {arriba} right {a la derecha} down {abajo} other {a la izquierda}}",
  },
  origin: {
    en: "{direction, select, up {above} right {the right} down {below} other {the left}}",
    de: "{direction, select, up {oben} right {rechts} down {unten} other {links}}",
    es: "{direction, select, up {de arriba} right {de la derecha} down {de abajo} " +
      "other {de la izquierda}}",
  },
  // The same three for hexagons.
  hexDirection: {
    en: "{direction, select, right {right} upRight {up-right} upLeft {up-left} " +
      "left {left} downLeft {down-left} other {down-right}}",
    de: HEX_WAYS_DE,
    es: HEX_WAYS_ES,
  },
  hexBeside: {
    en:
      "{direction, select, right {on its right} upRight {on its upper right} upLeft {on its upper left} " +
      "left {on its left} downLeft {on its lower left} other {on its lower right}}",
    de: HEX_WAYS_DE,
    es: HEX_WAYS_ES,
  },
  hexOrigin: {
    en: "{direction, select, right {the right} upRight {the upper right} upLeft {the upper left} " +
      "left {the left} downLeft {the lower left} other {the lower right}}",
    de: HEX_WAYS_DE,
    es:
      "{direction, select, right {de la derecha} upRight {de arriba a la derecha} upLeft {de arriba a la izquierda} " +
      "left {de la izquierda} downLeft {de abajo a la izquierda} other {de abajo a la derecha}}",
  },

  // Steps. `causes` is a list of the clauses below.
  settled: {
    en: `${THEN} must point {wired}: {causes}.`,
    de: `${MUSS} nach {wired} zeigen: {causes}.`,
    es: `${ENTONCES} debe apuntar {wired}: {causes}.`,
  },
  hasWire: {
    en: `${THEN} must have a wire {wired}: {causes}.`,
    de: `${MUSS} eine Leitung nach {wired} haben: {causes}.`,
    es: `${ENTONCES} debe tener un cable {wired}: {causes}.`,
  },
  hasNoWire: {
    en: `${THEN} cannot point {bare}: {causes}.`,
    de: `${KANN} nicht nach {bare} zeigen: {causes}.`,
    es: `${ENTONCES} no puede apuntar {bare}: {causes}.`,
  },
  hasSomeWire: {
    en: `${THEN} must have a wire {wired} and cannot point {bare}: {causes}.`,
    de: `${MUSS} eine Leitung nach {wired} haben, aber keine nach {bare}: {causes}.`,
    es: `${ENTONCES} debe tener un cable {wired} y no puede apuntar {bare}: {causes}.`,
  },
  faulty: {
    en: `${THEN} cannot point {directions}: that would {fault, select, loop {close a loop} ` +
      "island {seal off an island} stations {join two stations} " +
      "far {put {other} at the full radius, where only an end can be} " +
      "other {leave {other} out of every station’s reach}}.",
    de: `${KANN} nicht nach {directions} zeigen: Das würde {fault, select, ` +
      "loop {eine Schleife schließen} island {eine Insel abtrennen} " +
      "stations {zwei Stationen verbinden} " +
      "far {{other} auf den vollen Radius setzen, wo nur ein Endstück liegen darf} " +
      "other {{other} für jede Station unerreichbar machen}}.",
    es: `${ENTONCES} no puede apuntar {directions}: eso {fault, select, loop {cerraría un bucle} ` +
      "island {dejaría una isla aparte} stations {uniría dos estaciones} " +
      "far {dejaría {other} al límite del radio, donde solo cabe un extremo} " +
      "other {dejaría {other} fuera del alcance de toda estación}}.",
  },
  unturnable: {
    en: "{tile} looks the same however it is turned.",
    de: "{tile} sieht in jeder Drehung gleich aus.",
    es: "{tile} queda igual se gire como se gire.",
  },
  searched: {
    en: "No rule settles {tile}, but a search shows that it must point {directions}.",
    de: "Keine Regel legt {tile} fest, aber eine Suche ergibt die Richtung: nach {directions}.",
    es: "Ninguna regla decide {tile}, pero una búsqueda muestra que debe apuntar {directions}.",
  },
  chosen: {
    en: "No rule settles {tile}. Let it point {directions}, which leads to a solution.",
    de: "Keine Regel legt {tile} fest. Die Drehung nach {directions} führt zu einer Lösung.",
    es: "Ninguna regla decide {tile}. Haz que apunte {directions}: así se llega a una solución.",
  },
  corrected: {
    en: "No solution has {tile} as it is settled. Turn it to point {directions}.",
    de: "In keiner Lösung liegt {tile} so. Dreh die Kachel nach {directions}.",
    es: "En ninguna solución está así {tile}. Haz que apunte {directions}.",
  },
  markedAreRight: {
    en:
      "{count, plural, one {The marked tile already lies} other {The marked tiles already lie}} " +
      "the right way.",
    de: "{count, plural, one {Die markierte Kachel liegt} other {Die markierten Kacheln liegen}} " +
      "schon richtig.",
    es: "{count, plural, one {La casilla marcada ya está bien colocada} " +
      "other {Las casillas marcadas ya están bien colocadas}}.",
  },
  areRight: {
    en: "{count, plural, one {The tile at {places} already lies} other {The tiles at {places} " +
      "{rest, plural, =0 {} other {and {rest} more }}already lie}} the right way.",
    de: "{count, plural, one {Die Kachel bei {places} liegt} other {Die Kacheln bei {places} " +
      "{rest, plural, =0 {} other {und {rest} weitere }}liegen}} schon richtig.",
    es:
      "{count, plural, one {La casilla de {places} ya está bien colocada} other {Las casillas de " +
      "{places} {rest, plural, =0 {} other {y {rest} más }}ya están bien colocadas}}.",
  },

  // A look-ahead that is walked through ends in `stuck` or `trouble`, and then `disproved`.
  supposed: {
    en: "Suppose that {tile} points {directions}.",
    de: "Angenommen, {tile} zeigt nach {directions}.",
    es: "Supón que {tile} apunta {directions}.",
  },
  stuck: {
    en: "But then no turn of {tile} fits: {causes}.",
    de: "Dann passt {tile} aber in keiner Drehung: {causes}.",
    es: "Pero entonces {tile} no encaja de ningún modo: {causes}.",
  },
  trouble: {
    en: "But then {fault, select, loop {{tile} is part of a loop} " +
      "island {{tile} is part of a sealed island} stations {{tile} joins two stations} " +
      "far {{tile} is at the full radius, where only an end can be} " +
      "other {{tile} is out of every station’s reach}}.",
    de: "Dann {fault, select, loop {liegt {tile} aber auf einer Schleife} " +
      "island {liegt {tile} aber auf einer abgetrennten Insel} " +
      "stations {verbindet {tile} aber zwei Stationen} " +
      "far {liegt {tile} aber auf dem vollen Radius, wo nur ein Endstück liegen darf} " +
      "other {ist {tile} aber für keine Station erreichbar}}.",
    es: "Pero entonces {fault, select, loop {{tile} forma parte de un bucle} " +
      "island {{tile} forma parte de una isla aparte} stations {{tile} une dos estaciones} " +
      "far {{tile} queda al límite del radio, donde solo cabe un extremo} " +
      "other {{tile} queda fuera del alcance de toda estación}}.",
  },
  disproved: {
    en: "So {tile} cannot point {directions}.",
    de: "Also kann {tile} nicht nach {directions} zeigen.",
    es: "Así que {tile} no puede apuntar {directions}.",
  },

  // A look-ahead in one step. `forced` lists `count` of the clause of that name, and leaves out `rest`.
  forced: {
    en: "({row},{col}) points {directions}",
    de: "({row},{col}) zeigt nach {directions}",
    es: "({row},{col}) apunta {directions}",
  },
  refuted: {
    en: "Suppose that {tile} points {directions}. Then " +
      "{count, plural, =0 {} other {{forced}; {rest, plural, =0 {} other {{rest} more follow; }}and }}" +
      "{trouble, select, stuck {the tile at {place} has no turn left} " +
      "loop {the wires at {place} close a loop} island {the wires at {place} seal off an island} " +
      "stations {the wires at {place} join two stations} " +
      "far {the tile at {place} is at the full radius though it is no end} " +
      "other {the tile at {place} is out of every station’s reach}}. So that turn is ruled out.",
    de: "Angenommen, {tile} zeigt nach {directions}. Dann gilt: " +
      "{count, plural, =0 {} other {{forced}; {rest, plural, =0 {} other {{rest} weitere folgen; }}und }}" +
      "{trouble, select, stuck {die Kachel bei {place} passt in keiner Drehung} " +
      "loop {die Leitungen bei {place} schließen eine Schleife} " +
      "island {die Leitungen bei {place} trennen eine Insel ab} " +
      "stations {die Leitungen bei {place} verbinden zwei Stationen} " +
      "far {die Kachel bei {place} liegt auf dem vollen Radius, ist aber kein Endstück} " +
      "other {die Kachel bei {place} ist für keine Station erreichbar}}. " +
      "Diese Drehung ist also ausgeschlossen.",
    es: "Supón que {tile} apunta {directions}. Entonces " +
      "{count, plural, =0 {} other {{forced}; {rest, plural, =0 {} other {siguen {rest} más; }}y }}" +
      "{trouble, select, stuck {la casilla de {place} no encaja de ningún modo} " +
      "loop {los cables de {place} cierran un bucle} island {los cables de {place} dejan una isla aparte} " +
      "stations {los cables de {place} unen dos estaciones} " +
      "far {la casilla de {place} queda al límite del radio sin ser un extremo} " +
      "other {la casilla de {place} queda fuera del alcance de toda estación}}. " +
      "Así que ese giro queda descartado.",
  },

  // Causes on `count` sides, which `sides` lists with `beside`, and `origins` with `origin`.
  border: { en: "the border is {sides}", de: "{sides} ist der Rand", es: "{sides} está el borde" },
  hole: {
    en: "{count, plural, =1 {a hole is {sides}} other {holes are {sides}}}",
    de: "{sides} {count, plural, =1 {ist ein Loch} other {sind Löcher}}",
    es: "{sides} hay {count, plural, =1 {un hueco} other {huecos}}",
  },
  wall: {
    en: "{count, plural, =1 {a wall is {sides}} other {walls are {sides}}}",
    de: "{sides} {count, plural, =1 {ist eine Wand} other {sind Wände}}",
    es: "{sides} hay {count, plural, =1 {una pared} other {paredes}}",
  },
  itself: {
    en: "a wire {directions} would only wrap round to itself",
    de: "eine Leitung nach {directions} käme nur zur selben Kachel zurück",
    es: "un cable {directions} solo volvería a la misma casilla",
  },
  end: {
    en: "{count, plural, =1 {the tile {sides} is also an end} " +
      "other {the tiles {sides} are also ends}}",
    de: "{sides} {count, plural, =1 {liegt auch ein Endstück} other {liegen auch Endstücke}}",
    es: "{sides} hay {count, plural, =1 {otro extremo} other {otros extremos}}",
  },
  wired: {
    en: "{count, plural, =1 {the tile {sides} has a wire toward it} " +
      "other {the tiles {sides} have wires toward it}}",
    de: "{count, plural, =1 {die Kachel {sides} hat eine Leitung} " +
      "other {die Kacheln {sides} haben Leitungen}} hierher",
    es: "{count, plural, =1 {la casilla que está {sides} tiene un cable} " +
      "other {las casillas que están {sides} tienen cables}} hacia aquí",
  },
  bare: {
    en: "{count, plural, =1 {the tile {sides} has no wire toward it} " +
      "other {the tiles {sides} have no wire toward it}}",
    de: "{count, plural, =1 {die Kachel {sides} hat} other {die Kacheln {sides} haben}} " +
      "keine Leitung hierher",
    es: "{count, plural, =1 {la casilla que está {sides} no tiene} " +
      "other {las casillas que están {sides} no tienen}} cable hacia aquí",
  },
  wireComes: {
    en: "{count, plural, =1 {a wire comes} other {wires come}} from {origins}",
    de: "von {origins} {count, plural, =1 {kommt eine Leitung} other {kommen Leitungen}}",
    es: "{count, plural, =1 {llega un cable} other {llegan cables}} {origins}",
  },
  noWireComes: {
    en: "no wire can come from {origins}",
    de: "von {origins} kann keine Leitung kommen",
    es: "no puede llegar ningún cable {origins}",
  },
  has: {
    en: "it needs {count, plural, =1 {a wire} other {wires}} going {directions}",
    de: "nach {directions} {count, plural, =1 {muss eine Leitung} other {müssen Leitungen}} führen",
    es: "necesita {count, plural, =1 {un cable} other {cables}} {directions}",
  },
  lacks: {
    en: "a wire going {directions} is ruled out",
    de: "eine Leitung nach {directions} ist ausgeschlossen",
    es: "un cable {directions} está descartado",
  },

  // Causes that strike `turns`.
  loop: {
    en: "pointing {turns} would close a loop",
    de: "die Drehung nach {turns} würde eine Schleife schließen",
    es: "apuntar {turns} cerraría un bucle",
  },
  island: {
    en: "pointing {turns} would seal off an island",
    de: "die Drehung nach {turns} würde eine Insel abtrennen",
    es: "apuntar {turns} dejaría una isla aparte",
  },
  stations: {
    en: "pointing {turns} would join two stations",
    de: "die Drehung nach {turns} würde zwei Stationen verbinden",
    es: "apuntar {turns} uniría dos estaciones",
  },
  far: {
    en: "pointing {turns} would put {other} at the full radius though it is no end",
    de:
      "die Drehung nach {turns} würde {other} auf den vollen Radius setzen, obwohl sie kein Endstück ist",
    es: "apuntar {turns} dejaría {other} al límite del radio sin ser un extremo",
  },
  reach: {
    en: "pointing {turns} would leave {other} out of every station’s reach",
    de: "die Drehung nach {turns} würde {other} für jede Station unerreichbar machen",
    es: "apuntar {turns} dejaría {other} fuera del alcance de toda estación",
  },
  ruledOut: {
    en: "pointing {turns} is ruled out",
    de: "die Drehung nach {turns} ist ausgeschlossen",
    es: "apuntar {turns} está descartado",
  },
  someRuledOut: {
    en: "{count} of its turns are ruled out",
    de: "{count} Drehungen sind ausgeschlossen",
    es: "{count} de sus giros están descartados",
  },

  // Lists whose items may hold an "and" of their own, and so need more than `Speaker.list` gives.
  nextCause: { en: "{list}, {item}", de: "{list}, {item}", es: "{list}, {item}" },
  lastCause: { en: "{list}, and {item}", de: "{list}, und {item}", es: "{list}, y {item}" },
  nextTurn: {
    en: "{shape, select, end {{list} or {item}} other {{list}, or {item}}}",
    de: "{list} oder nach {item}",
    es: "{shape, select, end {{list} o {item}} other {{list}, o bien {item}}}",
  },
});
