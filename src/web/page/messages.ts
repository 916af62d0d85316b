import { defineMessages } from "../../toolkit/i18n/messages.ts";

/** What the page says beside every kind of puzzle. */
export const MESSAGES = defineMessages("page", {
  title: { en: "Puzzles", de: "Rätsel", es: "Pasatiempos" },
  blocked: {
    en:
      "These puzzles need a script, which has not run. Either JavaScript is off, or the site or viewer that shows this page blocks it. Open the page on its own in a browser. The script runs on your device and sends nothing.",
    de:
      "Diese Rätsel brauchen ein Skript, das nicht ausgeführt wurde. Entweder ist JavaScript ausgeschaltet, oder die Website oder Vorschau blockiert es. Öffne die Seite direkt in einem Browser. Das Skript läuft auf deinem Gerät und sendet nichts.",
    es:
      "Estos pasatiempos necesitan un script que no se ha ejecutado. JavaScript está desactivado, o el sitio o el visor lo bloquea. Abre la página directamente en un navegador. El script se ejecuta en tu dispositivo y no envía nada.",
  },
  unsaved: {
    en: "Progress is not being saved. Export it before you leave.",
    de: "Fortschritt wird nicht gespeichert. Bitte exportieren.",
    es: "Tu progreso no se guarda. Expórtalo antes de salir.",
  },
  howToPlay: { en: "How to play", de: "So geht’s", es: "Cómo se juega" },
  darkTheme: { en: "Dark theme", de: "Dunkles Design", es: "Tema oscuro" },
  export: { en: "Export answers", de: "Lösungen exportieren", es: "Exportar soluciones" },
  close: { en: "Close", de: "Schließen", es: "Cerrar" },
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

  previous: { en: "Previous puzzle", de: "Voriges Rätsel", es: "Anterior" },
  next: { en: "Next puzzle", de: "Nächstes Rätsel", es: "Siguiente" },
  allPuzzles: { en: "All puzzles", de: "Alle Rätsel", es: "Todos los pasatiempos" },
  placeInSet: { en: "{number} of {count}", de: "{number} von {count}", es: "{number} de {count}" },
  solvedInSet: {
    en: "{solved} of {count} solved",
    de: "{solved} von {count} gelöst",
    es: "Resueltos: {solved} de {count}",
  },
  progress: {
    en: "{progress, select, solved {✓ Solved} started {Started} other {New}}",
    de: "{progress, select, solved {✓ Gelöst} started {Begonnen} other {Neu}}",
    es: "{progress, select, solved {✓ Resuelto} started {Empezado} other {Nuevo}}",
  },

  previousDay: { en: "Previous day", de: "Voriger Tag", es: "Día anterior" },
  nextDay: { en: "Next day", de: "Nächster Tag", es: "Día siguiente" },
  archive: { en: "All days", de: "Alle Tage", es: "Todos los días" },
  streak: {
    en: "{streak, plural, one {Your streak has begun.} other {That is # days in a row.}}",
    de: "{streak, plural, one {Deine Serie hat begonnen.} other {Das sind # Tage in Folge.}}",
    es: "{streak, plural, one {Empieza tu racha.} other {Llevas # días seguidos.}}",
  },
  share: { en: "Share", de: "Teilen", es: "Compartir" },
  shareLine: {
    en:
      "{title} #{number}: {puzzle}, solved in {time} with {moves, plural, one {# move} other {# moves}} and {hints, plural, =0 {no hints} one {# hint} other {# hints}}.{streak, plural, =0 {} one {} other { # days in a row.}}",
    de:
      "{title} #{number}: {puzzle}, gelöst in {time} mit {moves, plural, one {# Zug} other {# Zügen}} und {hints, plural, =0 {ohne Tipps} one {# Tipp} other {# Tipps}}.{streak, plural, =0 {} one {} other { # Tage in Folge.}}",
    es:
      "{title} #{number}: {puzzle}, resuelto en {time} con {moves, plural, one {# movimiento} other {# movimientos}} y {hints, plural, =0 {sin pistas} one {# pista} other {# pistas}}.{streak, plural, =0 {} one {} other { # días seguidos.}}",
  },
  copied: { en: "Copied", de: "Kopiert", es: "Copiado" },
  copyThis: {
    en: "Copy this to share",
    de: "Zum Teilen kopieren",
    es: "Copia esto para compartir",
  },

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
  helpMove: { en: "Change puzzle", de: "Rätsel wechseln", es: "Cambiar de pasatiempo" },
  helpZoom: { en: "Zoom a large board", de: "Großes Feld zoomen", es: "Ampliar un tablero grande" },
  howZoom: {
    en: "{touch, select, true {Pinch} other {Ctrl and the wheel}}",
    de: "{touch, select, true {Zwei Finger spreizen} other {Strg und Mausrad}}",
    es: "{touch, select, true {Pellizca} other {Ctrl y la rueda}}",
  },
  helpPan: { en: "Move about on it", de: "Ausschnitt verschieben", es: "Desplazarse por él" },
  howPan: { en: "Drag", de: "Ziehen", es: "Arrastra" },
});
