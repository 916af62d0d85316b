import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What the page says of any wire puzzle. Rows and columns arrive counted from 1. */
export const MESSAGES = defineMessages("wires.play", {
  wallRule: {
    en: "*No wire crosses a wall,* the thick line between two tiles.",
    de: "*Keine Leitung kreuzt eine Wand,* die dicke Linie zwischen zwei Kacheln.",
    es: "*Ningún cable cruza una pared,* la línea gruesa entre dos casillas.",
  },
  wrapRule: {
    en: "*This board wraps.* A wire that leaves by an arrow comes in at the opposite edge.",
    de:
      "*Die Ränder sind verbunden.* Eine Leitung, die bei einem Pfeil hinausführt, kommt gegenüber wieder herein.",
    es:
      "*Los bordes están conectados.* Un cable que sale por una flecha entra por el borde opuesto.",
  },
  labelRule: {
    en:
      "*This board wraps.* A wire that leaves by a letter or number comes in where the same one stands on the far side.",
    de:
      "*Die Ränder sind verbunden.* Eine Leitung, die bei einem Buchstaben oder einer Zahl hinausführt, kommt gegenüber beim selben Zeichen wieder herein.",
    es:
      "*Los bordes están conectados.* Un cable que sale por una letra o un número entra por donde está el mismo signo en el lado opuesto.",
  },
  holeRule: {
    en: "*A hole is no part of the board.* No wire enters it, and it needs no light.",
    de: "*Ein Loch gehört nicht zum Feld.* Keine Leitung führt hinein, und es muss nicht leuchten.",
    es: "*Un hueco no es parte del tablero.* Ningún cable entra en él y no necesita luz.",
  },
  lit: { en: "Lit", de: "Hell", es: "Con luz" },
  outOfRange: {
    en: "Joined, but too far",
    de: "Verbunden, aber zu weit",
    es: "Conectada, pero muy lejos",
  },
  cutOff: { en: "Cut off", de: "Nicht verbunden", es: "Desconectada" },
  station: { en: "Station", de: "Station", es: "Estación" },

  tools: {
    en: "A {touch, select, true {tap} other {click}} will",
    de: "Beim {touch, select, true {Tippen} other {Klicken}}",
    es: "Al {touch, select, true {tocar} other {hacer clic}}",
  },
  turn: { en: "Turn", de: "Drehen", es: "Girar" },
  turnTitle: { en: "Turn a tile", de: "Kachel drehen", es: "Girar una casilla" },
  turnAdvice: {
    en:
      "{touch, select, true {Tap a tile to turn it; hold it to lock it.} other {Click a tile to turn it; right-click to turn it back.}}",
    de:
      "{touch, select, true {Tippen dreht eine Kachel, Halten sperrt sie.} other {Ein Klick dreht eine Kachel, ein Rechtsklick dreht sie zurück.}}",
    es:
      "{touch, select, true {Toca una casilla para girarla; mantén para fijarla.} other {Un clic gira una casilla; el clic derecho, al revés.}}",
  },
  lock: { en: "Lock", de: "Sperren", es: "Fijar" },
  lockTitle: {
    en: "Lock or unlock a tile",
    de: "Kachel sperren oder freigeben",
    es: "Fijar o soltar una casilla",
  },
  lockAdvice: {
    en: "{touch, select, true {Tap} other {Click}} a tile to lock it, or to unlock it.",
    de:
      "{touch, select, true {Tippe} other {Klicke}} auf eine Kachel, um sie zu sperren oder freizugeben.",
    es: "{touch, select, true {Toca} other {Haz clic en}} una casilla para fijarla o soltarla.",
  },
  mark: {
    en: "Mark",
    de: "Notiz",
    es: "Anotar",
  },
  markTitle: {
    en: "Mark a side as wired or bare",
    de: "Seite als verdrahtet oder leer notieren",
    es: "Anotar un lado con cable o sin él",
  },
  markAdvice: {
    en:
      "{touch, select, true {Tap} other {Click}} near a side: once for a wire, again for none, and again to clear it.",
    de:
      "{touch, select, true {Tippe} other {Klicke}} nahe einer Seite: erst Leitung, dann keine, dann gelöscht.",
    es:
      "{touch, select, true {Toca} other {Haz clic}} junto a un lado: una vez, cable; otra, sin cable; otra, se borra.",
  },
  whichSide: {
    en: "Which side? Press one of {keys}.",
    de: "Welche Seite? Drücke eine der Tasten {keys}.",
    es: "¿Qué lado? Pulsa una de estas teclas: {keys}.",
  },
  isClosed: {
    en: "No wire can cross that side, so it needs no mark.",
    de: "Diese Seite kann keine Leitung kreuzen, sie braucht also keine Notiz.",
    es: "Ningún cable puede cruzar ese lado, así que no hace falta anotarlo.",
  },
  markedSide: {
    en: "Marked {side}: {isWired, select, true {a wire} other {no wire}}.",
    de: "Notiz {side}: {isWired, select, true {Leitung} other {keine Leitung}}.",
    es: "Anotado {side}: {isWired, select, true {con cable} other {sin cable}}.",
  },
  task: {
    en: "Light every tile",
    de: "Bring alle Kacheln zum Leuchten",
    es: "Ilumina todas las casillas",
  },
  allLit: {
    en: "{count, plural, one {The tile is lit.} other {All # tiles are lit.}}",
    de: "{count, plural, one {Die Kachel leuchtet.} other {Alle # Kacheln leuchten.}}",
    es: "{count, plural, one {La casilla tiene luz.} other {Las # casillas tienen luz.}}",
  },
  joined: { en: "Everything is joined", de: "Alles ist verbunden", es: "Todo está conectado" },
  isLocked: {
    en:
      "That tile is locked. To unlock it, {touch, select, true {hold it} other {Ctrl-click it}} or use the Lock tool.",
    de:
      "Diese Kachel ist gesperrt. Gib sie mit {touch, select, true {langem Tippen} other {Strg-Klick}} oder mit „Sperren“ frei.",
    es:
      "Esa casilla está fijada. Para soltarla, {touch, select, true {mantenla pulsada} other {haz Ctrl-clic}} o usa Fijar.",
  },
  tileAt: {
    en:
      "Row {row}, column {col}: wires {wires}, {state, select, lit {lit} cutOff {cut off} other {too far}}{locked, select, true {, locked} other {}}.",
    de:
      "Zeile {row}, Spalte {col}: Leitungen nach {wires}, {state, select, lit {hell} cutOff {nicht verbunden} other {zu weit}}{locked, select, true {, gesperrt} other {}}.",
    es:
      "Fila {row}, columna {col}: cables {wires}, {state, select, lit {con luz} cutOff {desconectada} other {muy lejos}}{locked, select, true {, fijada} other {}}.",
  },
  holeAt: {
    en: "Row {row}, column {col}: a hole.",
    de: "Zeile {row}, Spalte {col}: ein Loch.",
    es: "Fila {row}, columna {col}: un hueco.",
  },
  stationHere: {
    en: "A station of radius {radius} is here.",
    de: "Hier steht eine Station mit Radius {radius}.",
    es: "Aquí hay una estación de radio {radius}.",
  },
  side: {
    en: "{direction, select, up {up} right {right} down {down} other {left}}",
    de: "{direction, select, up {oben} right {rechts} down {unten} other {links}}",
    es: "{direction, select, up {arriba} right {a la derecha} down {abajo} other {a la izquierda}}",
  },
  slantSide: {
    en: "{rise, select, up {up} other {down}}-{direction, select, left {left} other {right}}",
    de: "{direction, select, left {links} other {rechts}} {rise, select, up {oben} other {unten}}",
    es:
      "{rise, select, up {arriba} other {abajo}} a la {direction, select, left {izquierda} other {derecha}}",
  },

  showMistakes: { en: "Mistakes", de: "Fehler", es: "Errores" },
  noLocks: {
    en: "No tile is locked",
    de: "Keine Kachel ist gesperrt",
    es: "No hay casillas fijadas",
  },
  lockFirst: {
    en: "Lock the tiles that you are sure of. Any that cannot be right will be marked.",
    de: "Sperre die Kacheln, bei denen du sicher bist. Falsche werden dann markiert.",
    es: "Fija las casillas que tengas claras. Se marcarán las que no puedan estar bien.",
  },
  noMistakes: { en: "No mistakes", de: "Keine Fehler", es: "Sin errores" },
  locksChecked: {
    en: "{count, plural, one {# locked tile} other {# locked tiles}} checked.",
    de: "{count, plural, one {# gesperrte Kachel} other {# gesperrte Kacheln}} geprüft.",
    es:
      "{count, plural, one {# casilla fijada comprobada} other {# casillas fijadas comprobadas}}.",
  },
  mistakes: {
    en: "{count, plural, one {# mistake} other {# mistakes}}",
    de: "{count} Fehler",
    es: "{count, plural, one {# error} other {# errores}}",
  },
  crossed: {
    en: "The locked {count, plural, one {tile} other {tiles}} marked with a cross cannot be right.",
    de:
      "{count, plural, one {Die angekreuzte Kachel kann} other {Die angekreuzten Kacheln können}} so nicht stimmen.",
    es:
      "{count, plural, one {La casilla tachada no puede} other {Las casillas tachadas no pueden}} estar bien.",
  },
  unlock: { en: "Unlock", de: "Freigeben", es: "Soltar" },
  noHint: {
    en: "No hint from here",
    de: "Von hier gibt es keinen Tipp",
    es: "No hay pista desde aquí",
  },
  locksClash: {
    en: "No solution fits all the locked tiles at once. Unlock some, and ask again.",
    de:
      "Keine Lösung passt zu allen gesperrten Kacheln zugleich. Gib einige frei und frage noch einmal.",
    es: "Ninguna solución encaja con todas las casillas fijadas. Suelta alguna y vuelve a pedirla.",
  },
  stepOf: {
    en: "Step {number} of {count}",
    de: "Schritt {number}/{count}",
    es: "Paso {number} de {count}",
  },
  countedSteps: {
    en:
      "The numbers count steps from the 0, at best. No station’s radius is as large as its count.",
    de:
      "Die Zahlen sind die Schritte ab der 0, im besten Fall. Kein Radius einer Station reicht an ihre Zahl heran.",
    es:
      "Los números cuentan los pasos desde el 0, como mínimo. Ninguna estación tiene un radio que llegue a su número.",
  },
  whyNotEnds: {
    en: "Two ends that met would be sealed off from the rest.",
    de: "Zwei verbundene Endstücke wären vom Rest abgeschnitten.",
    es: "Dos extremos unidos quedarían aislados del resto.",
  },
  onTheBoard: { en: "On the board", de: "Auf dem Feld", es: "En el tablero" },
  inHints: { en: "In hints", de: "In Tipps", es: "En las pistas" },
  keyWire: {
    en: "Wire in question",
    de: "Gemeinte Leitung",
    es: "Cable en cuestión",
  },
  keyGap: {
    en: "No way through",
    de: "Kein Durchgang",
    es: "Sin paso",
  },
  keyProved: {
    en: "Proved wire",
    de: "Sichere Leitung",
    es: "Cable seguro",
  },
  keyProvedBare: {
    en: "Proved bare",
    de: "Sicher leer",
    es: "Seguro sin cable",
  },
  keySupposed: {
    en: "Only supposed",
    de: "Nur angenommen",
    es: "Solo supuesto",
  },
  keyRuledOut: {
    en: "Ruled out",
    de: "Ausgeschlossen",
    es: "Descartado",
  },
  keyFault: {
    en: "What goes wrong",
    de: "Was schiefgeht",
    es: "Lo que falla",
  },
  keyRegion: {
    en: "Could be joined, in so many steps",
    de: "In so vielen Schritten erreichbar",
    es: "Se podría unir en tantos pasos",
  },
  keyRight: {
    en: "Lies as proved",
    de: "Liegt wie bewiesen",
    es: "Está como se demostró",
  },
  previousStep: { en: "Previous step", de: "Voriger Schritt", es: "Paso anterior" },
  lastStep: { en: "Skip to the last step", de: "Zum letzten Schritt", es: "Saltar al último paso" },
  nextStep: { en: "Next", de: "Weiter", es: "Seguir" },
  turnIt: { en: "Turn it", de: "Drehen", es: "Girarla" },
  marked: {
    en: "Marked: row {row}, column {col}.",
    de: "Markiert: Zeile {row}, Spalte {col}.",
    es: "Marcada: fila {row}, columna {col}.",
  },

  howTurn: {
    en: "{touch, select, true {Tap} other {Click}}",
    de: "{touch, select, true {Tippen} other {Klick}}",
    es: "{touch, select, true {Toca} other {Clic}}",
  },
  helpTurnBack: { en: "Turn it back", de: "Zurückdrehen", es: "Girarla al revés" },
  howTurnBack: {
    en: "{touch, select, true {Tap until it comes round} other {Right-click}}",
    de: "{touch, select, true {Weitertippen} other {Rechtsklick}}",
    es: "{touch, select, true {Sigue tocando} other {Clic derecho}}",
  },
  howMark: {
    en: "{touch, select, true {The} other {Alt-click, or the}} Mark tool",
    de: "{touch, select, true {} other {Alt-Klick oder }}„Notiz“",
    es: "{touch, select, true {} other {Alt-clic, o }}Anotar",
  },
  howLock: {
    en: "{touch, select, true {Hold} other {Ctrl-click}}, or the Lock tool",
    de: "{touch, select, true {Halten} other {Strg-Klick}} oder „Sperren“",
    es: "{touch, select, true {Mantén pulsado} other {Ctrl-clic}}, o Fijar",
  },
  helpChoose: { en: "Choose a tile", de: "Kachel wählen", es: "Elegir una casilla" },
  helpMistakes: {
    en: "Check the locked tiles",
    de: "Gesperrte Kacheln prüfen",
    es: "Comprobar las casillas fijadas",
  },
});
