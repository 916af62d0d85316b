import { defineMessages } from "../../toolkit/i18n/messages.ts";

/** What a board says beside every kind of puzzle. */
export const MESSAGES = defineMessages("page", {
  howToPlay: { en: "How to play", de: "So geht’s", es: "Cómo se juega" },
  close: { en: "Close", de: "Schließen", es: "Cerrar" },
  dismiss: { en: "Close the hint", de: "Tipp schließen", es: "Cerrar la pista" },
  rules: { en: "Rules", de: "Regeln", es: "Reglas" },
  controls: { en: "Controls", de: "Steuerung", es: "Controles" },
  zoom: { en: "Zoom", de: "Zoom", es: "Zoom" },
  zoomIn: { en: "Zoom in", de: "Vergrößern", es: "Acercar" },
  zoomOut: { en: "Zoom out", de: "Verkleinern", es: "Alejar" },
  go: {
    en: "{direction, select, up {up} right {right} down {down} other {left}}",
    de: "nach {direction, select, up {oben} right {rechts} down {unten} other {links}}",
    es: "{direction, select, up {arriba} right {derecha} down {abajo} other {izquierda}}",
  },
  goAslant: {
    en: "{rise, select, up {up} other {down}} and {direction, select, left {left} other {right}}",
    de:
      "nach {direction, select, left {links} other {rechts}} {rise, select, up {oben} other {unten}}",
    es:
      "{rise, select, up {arriba} other {abajo}} a la {direction, select, left {izquierda} other {derecha}}",
  },
  undo: { en: "Undo", de: "Zurück", es: "Deshacer" },
  redo: { en: "Redo", de: "Vor", es: "Rehacer" },
  restart: { en: "Restart", de: "Neustart", es: "Reiniciar" },
  hint: { en: "Hint", de: "Tipp", es: "Pista" },
  board: {
    en: "{name} board, {facts}",
    de: "Spielfeld von {name}, {facts}",
    es: "Tablero de {name}, {facts}",
  },

  solved: { en: "Solved!", de: "Gelöst!", es: "¡Resuelto!" },
  time: { en: "Time", de: "Zeit", es: "Tiempo" },
  moves: { en: "Moves", de: "Züge", es: "Movimientos" },
  hints: { en: "Hints", de: "Tipps", es: "Pistas" },
  best: { en: "✓ Best: {moves}", de: "✓ Rekord: {moves}", es: "✓ Récord: {moves}" },

  thinking: { en: "Thinking", de: "Die Suche läuft", es: "Pensando" },
  keepPlaying: {
    en: "You can keep playing; a move stops the search.",
    de: "Du kannst weiterspielen; ein Zug beendet die Suche.",
    es: "Puedes seguir jugando; un movimiento detiene la búsqueda.",
  },
  stop: { en: "Stop", de: "Stopp", es: "Parar" },
  searchFailed: {
    en: "The search did not finish",
    de: "Die Suche wurde abgebrochen",
    es: "La búsqueda no terminó",
  },
  tooHard: {
    en: "It ran out of time or memory. Play on a little, and ask again.",
    de: "Zeit oder Speicher reichten nicht. Spiele etwas weiter und frage noch einmal.",
    es: "Se agotó el tiempo o la memoria. Juega un poco más y vuelve a pedirlo.",
  },
  noWorker: {
    en: "This browser or site does not let the page search in the background.",
    de: "Der Browser oder die Website erlaubt keine Suche im Hintergrund.",
    es: "Este navegador o sitio no permite buscar en segundo plano.",
  },

  helpTo: { en: "To", de: "Aktion", es: "Para" },
  helpPointer: {
    en: "{touch, select, true {Touch} other {Mouse}}",
    de: "{touch, select, true {Geste} other {Maus}}",
    es: "{touch, select, true {Gesto} other {Ratón}}",
  },
  helpKeys: { en: "Keys", de: "Tasten", es: "Teclas" },
  key: {
    en: "{key}",
    de: "{key, select, Space {Leertaste} Shift {Umschalt} other {{key}}}",
    es: "{key, select, Space {Espacio} Shift {Mayús} other {{key}}}",
  },
  helpUndo: { en: "Undo, redo", de: "Zurücknehmen, wiederholen", es: "Deshacer, rehacer" },
  helpHint: {
    en: "Get a hint, or its next step",
    de: "Tipp oder nächster Schritt",
    es: "Pedir una pista o su siguiente paso",
  },
  helpZoom: { en: "Zoom a large board", de: "Großes Feld zoomen", es: "Ampliar un tablero grande" },
  howZoom: {
    en: "{touch, select, true {Pinch} other {Ctrl and the wheel}}",
    de: "{touch, select, true {Zwei Finger spreizen} other {Strg und Mausrad}}",
    es: "{touch, select, true {Pellizca} other {Ctrl y la rueda}}",
  },
  helpPan: { en: "Move about on it", de: "Ausschnitt verschieben", es: "Desplazarse por él" },
  howPan: { en: "Drag", de: "Ziehen", es: "Arrastra" },
});
