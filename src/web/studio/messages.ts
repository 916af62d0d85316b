import { defineMessages } from "../../toolkit/i18n/messages.ts";

/** What the studio says, whatever the kind. Rows and columns arrive counted from 1. */
export const MESSAGES = defineMessages("studio", {
  title: { en: "Puzzle studio", de: "Rätselwerkstatt", es: "Taller de puzles" },
  unsaved: {
    en: "This browser is not keeping your drafts. Save a file before you leave.",
    de: "Dieser Browser merkt sich deine Entwürfe nicht. Speichere eine Datei, bevor du gehst.",
    es: "Este navegador no guarda tus borradores. Guarda un archivo antes de salir.",
  },
  edit: { en: "Edit", de: "Bauen", es: "Editar" },
  play: { en: "Play", de: "Spielen", es: "Jugar" },
  solution: { en: "Solution", de: "Lösung", es: "Solución" },
  modes: { en: "Views of the draft", de: "Ansichten des Entwurfs", es: "Vistas del borrador" },
  makeOwn: { en: "Make your own", de: "Selbst bauen", es: "Crea el tuyo" },
  working: { en: "Working", de: "In Arbeit", es: "Trabajando" },
  refused: { en: "That did not work", de: "Das hat nicht geklappt", es: "No ha funcionado" },
  unreadable: {
    en: "That cannot be read as a puzzle",
    de: "Das lässt sich nicht als Rätsel lesen",
    es: "No se puede leer como rompecabezas",
  },
  unmade: {
    en: "These settings give no board",
    de: "Diese Angaben ergeben kein Brett",
    es: "Estos ajustes no dan ningún tablero",
  },
  badLink: {
    en: "This link is incomplete or cannot be read",
    de: "Dieser Link ist unvollständig oder nicht lesbar",
    es: "Este enlace está incompleto o no se puede leer",
  },
  inEnglish: {
    en: "The exact reason is given in English:",
    de: "Den genauen Grund gibt es nur auf Englisch:",
    es: "El motivo exacto solo está en inglés:",
  },

  tools: { en: "Tools", de: "Werkzeuge", es: "Herramientas" },
  draft: { en: "Draft of a {name}", de: "Entwurf: {name}", es: "Borrador de {name}" },
  keys: {
    en:
      "By keys: the arrows choose a cell, Space uses the tool there, and {ways} use it towards a side. Digits choose a tool.",
    de:
      "Mit Tasten: Die Pfeile wählen ein Feld, die Leertaste setzt das Werkzeug dort ein, und {ways} setzen es zu einer Seite hin ein. Ziffern wählen ein Werkzeug.",
    es:
      "Con teclas: las flechas eligen una casilla, Espacio usa ahí la herramienta y {ways} la usan hacia un lado. Los dígitos eligen una herramienta.",
  },
  whichSide: {
    en: "Choose a side with {ways}.",
    de: "Wähle eine Seite mit {ways}.",
    es: "Elige un lado con {ways}.",
  },
  cell: {
    en: "Row {row}, column {col}.",
    de: "Zeile {row}, Spalte {col}.",
    es: "Fila {row}, columna {col}.",
  },
  name: { en: "Name", de: "Name", es: "Nombre" },
  scramble: { en: "Scramble", de: "Mischen", es: "Mezclar" },
  unscramble: { en: "Unscramble", de: "Ordnen", es: "Ordenar" },

  verdict: { en: "Verdict", de: "Urteil", es: "Veredicto" },
  flawed: { en: "Not a puzzle yet", de: "Noch kein Rätsel", es: "Aún no es un rompecabezas" },
  unsolvable: { en: "No solution", de: "Keine Lösung", es: "Sin solución" },
  fair: { en: "A fair puzzle", de: "Ein faires Rätsel", es: "Un rompecabezas justo" },
  oneSolution: {
    en: "It has exactly one solution.",
    de: "Es hat genau eine Lösung.",
    es: "Tiene exactamente una solución.",
  },
  dealtSolved: {
    en: "You see it solved, and players get it scrambled.",
    de: "Du siehst es gelöst, zum Spielen wird es gemischt.",
    es: "Tú lo ves resuelto, y quien juega lo recibe mezclado.",
  },
  rivals: {
    en: "The marked cells can be solved in more than one way.",
    de: "Die markierten Felder lassen sich auf mehr als eine Weise lösen.",
    es: "Las casillas marcadas se pueden resolver de más de una forma.",
  },
  meant: { en: "The one to keep", de: "Diese soll bleiben", es: "La que se conserva" },
  rival: { en: "A rival", de: "Eine andere", es: "Una rival" },
  mend: { en: "Mend it with walls", de: "Mit Wänden ausbessern", es: "Arreglar con paredes" },
  gaveUp: { en: "Not known", de: "Nicht bekannt", es: "No se sabe" },
  gaveUpWhy: {
    en: "The search ran out of time or memory and gave up. The puzzle may still be fair.",
    de:
      "Die Suche hatte zu wenig Zeit oder Speicher und hat aufgegeben. Das Rätsel kann trotzdem fair sein.",
    es: "La búsqueda se quedó sin tiempo o sin memoria y se rindió. Aun así, puede que sea justo.",
  },

  steps: { en: "Step by step", de: "Schritt für Schritt", es: "Paso a paso" },
  stepsAdvice: {
    en: "Choose a step to see the board at that point. Rows and columns count from 0.",
    de:
      "Wähle einen Schritt, um das Brett an dieser Stelle zu sehen. Zeilen und Spalten zählen ab 0.",
    es:
      "Elige un paso para ver el tablero en ese momento. Las filas y columnas se cuentan desde 0.",
  },

  new: { en: "New", de: "Neu", es: "Nuevo" },
  newPuzzle: { en: "A new puzzle", de: "Ein neues Rätsel", es: "Un rompecabezas nuevo" },
  kind: { en: "Puzzle", de: "Rätsel", es: "Rompecabezas" },
  size: { en: "Size", de: "Größe", es: "Tamaño" },
  someSize: { en: "e.g. 9 or 13x9", de: "z. B. 9, 13x9", es: "p. ej. 9, 13x9" },
  anySeed: { en: "random", de: "zufällig", es: "al azar" },
  seed: { en: "Seed", de: "Startwert", es: "Semilla" },
  usual: { en: "default", de: "Standard", es: "por defecto" },
  generate: { en: "Generate", de: "Erzeugen", es: "Generar" },
  blank: { en: "Start blank", de: "Leer beginnen", es: "Empezar en blanco" },
  kept: {
    en: "The draft that you have is kept, under Open.",
    de: "Dein jetziger Entwurf bleibt unter „Öffnen“ erhalten.",
    es: "Tu borrador actual se conserva en «Abrir».",
  },

  open: { en: "Open", de: "Öffnen", es: "Abrir" },
  paste: {
    en: "Paste a puzzle or a link, in any form that gridpress reads, or drop a file on the page.",
    de:
      "Füge ein Rätsel oder einen Link ein, in jeder Form, die gridpress liest, oder ziehe eine Datei auf die Seite.",
    es:
      "Pega un rompecabezas o un enlace, en cualquier forma que lea gridpress, o suelta un archivo en la página.",
  },
  chooseFile: { en: "Choose a file", de: "Datei wählen", es: "Elegir un archivo" },
  found: {
    en: "{count} puzzles: choose one",
    de: "{count} Rätsel: wähle eines",
    es: "{count} rompecabezas: elige uno",
  },
  more: { en: "Show more", de: "Mehr zeigen", es: "Mostrar más" },
  earlier: { en: "Earlier drafts", de: "Frühere Entwürfe", es: "Borradores anteriores" },
  discard: { en: "Delete this draft", de: "Diesen Entwurf löschen", es: "Eliminar este borrador" },
  sureToDiscard: {
    en: "Delete this draft for good?",
    de: "Diesen Entwurf endgültig löschen?",
    es: "¿Eliminar este borrador para siempre?",
  },

  save: { en: "Save", de: "Sichern", es: "Guardar" },
  saveAndShare: { en: "Save and share", de: "Sichern und teilen", es: "Guardar y compartir" },
  notUnique: {
    en: "More than one solution",
    de: "Mehr als eine Lösung",
    es: "Más de una solución",
  },
  mendFirst: {
    en: "Mend the board first, unless you mean that.",
    de: "Bessere das Brett erst aus, wenn das keine Absicht ist.",
    es: "Arregla antes el tablero, salvo que sea a propósito.",
  },
  link: { en: "A link", de: "Ein Link", es: "Un enlace" },
  linkAbout: {
    en:
      "It opens ready to play, and holds no solution.{isLocal, select, true { It leads to this file on your computer, so put the file on a website before you send it.} other {}}",
    de:
      "Er öffnet sich spielbereit und enthält keine Lösung.{isLocal, select, true { Er führt zu dieser Datei auf deinem Rechner. Stelle sie also auf eine Website, bevor du ihn verschickst.} other {}}",
    es:
      "Se abre listo para jugar y no contiene la solución.{isLocal, select, true { Lleva a este archivo de tu equipo, así que súbelo a un sitio web antes de enviarlo.} other {}}",
  },
  copy: { en: "Copy", de: "Kopieren", es: "Copiar" },
  copied: { en: "Copied", de: "Kopiert", es: "Copiado" },
  sheet: { en: "A sheet to print", de: "Ein Blatt zum Drucken", es: "Una hoja para imprimir" },
  paper: { en: "Paper", de: "Papier", es: "Papel" },
  puzzleSheet: { en: "Puzzle as SVG", de: "Rätsel als SVG", es: "Enunciado en SVG" },
  answerSheet: { en: "Answer as SVG", de: "Lösung als SVG", es: "Solución en SVG" },
  file: { en: "A file", de: "Eine Datei", es: "Un archivo" },
  fileAbout: {
    en: "It holds the board and its solution, for books, sites and every other command.",
    de: "Sie enthält das Brett und seine Lösung, für Bücher, Websites und jeden anderen Befehl.",
    es: "Contiene el tablero y su solución, para libros, sitios y cualquier otro comando.",
  },
  saveJson: { en: "Save as JSON", de: "Als JSON sichern", es: "Guardar como JSON" },
});
