import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What a book teaches of Ricochet, and what its nudges add to the ideas. */
export const MESSAGES = defineMessages("ricochet.teaching", {
  backTitle: {
    en: "Working back from the target",
    de: "Vom Ziel aus rückwärts",
    es: "Hacia atrás desde la meta",
  },
  backLesson: {
    en: "From the start, the ways branch at every move, and most lead nowhere. Only a few end on " +
      "the star. So begin there, and write on the board how many moves each cell is from it.",
    de: "Vom Start aus verzweigen sich die Wege mit jedem Zug, und die meisten führen ins Leere. " +
      "Nur wenige enden auf dem Stern. Beginne also dort, und schreibe in die Felder, wie viele " +
      "Züge sie von ihm entfernt sind.",
    es: "Desde la salida, los caminos se ramifican a cada movimiento, y casi ninguno lleva a " +
      "nada. Pocos acaban en la estrella. Empieza por ahí, y anota en cada casilla a cuántos " +
      "movimientos está de ella.",
  },
  lastTitle: { en: "The last move", de: "Der letzte Zug", es: "El último movimiento" },
  lastStep: {
    en:
      "The puzzle allows {count} moves. Ask what could stop R on the star, and write 1 on each cell from " +
      "which it would slide there.",
    de: "Es gibt {count} Züge. Überlege, was R auf dem Stern stoppen könnte, und schreibe eine 1 " +
      "in jedes Feld, von dem er dorthin gleiten würde.",
    es: "Hay {count} movimientos. Piensa qué frenaría a R en la estrella, y escribe un 1 " +
      "en cada casilla desde la que llegaría allí.",
  },
  earlierTitle: { en: "The moves before", de: "Die Züge davor", es: "Los movimientos anteriores" },
  earlierStep: {
    en: "Where could R come to rest on a 1? Write 2 on the cells that it would come from. In the " +
      "same way, write 3 on those that lead to a stop on a 2.",
    de: "Wo könnte R auf einer 1 zum Stehen kommen? Schreibe eine 2 in die Felder, von denen er " +
      "käme. Ebenso eine 3 in die, von denen er auf einer 2 hält.",
    es: "¿Dónde podría pararse R en un 1? Escribe un 2 en las casillas de las que vendría. Del " +
      "mismo modo, un 3 en las que llevan a pararse en un 2.",
  },
  meetTitle: { en: "Meet in the middle", de: "Verbinde beide Wege", es: "Une los dos tramos" },
  meetStep: {
    en: "Now R need only come to rest on a 3, which takes two moves. From there, follow your " +
      "numbers down to the star.",
    de: "Jetzt muss R nur noch auf einer 3 halten, und das geht in zwei Zügen. Folge von dort " +
      "deinen Zahlen abwärts bis zum Stern.",
    es: "Ahora a R le basta con pararse en un 3, y eso lleva dos movimientos. Desde ahí, sigue " +
      "tus números hasta la estrella.",
  },
  stopTitle: { en: "Setting up a stop", de: "Einen Stopper aufstellen", es: "Preparar un tope" },
  stopLesson: {
    en: "Where nothing would stop a robot, another robot can. First decide where that one must " +
      "stand. Getting it there is a small puzzle of its own, and its moves count too.",
    de: "Wo nichts einen Roboter stoppen würde, kann es ein anderer tun. Überlege zuerst, wo " +
      "dieser stehen muss. Ihn dorthin zu bringen, ist ein kleines Rätsel für sich, und auch " +
      "seine Züge zählen.",
    es: "Donde nada frenaría a un robot, puede hacerlo otro. Decide primero dónde debe estar. " +
      "Llevarlo allí es un pequeño pasatiempo aparte, y sus movimientos también cuentan.",
  },
  whereTitle: {
    en: "Where is a stop needed?",
    de: "Wo fehlt ein Stopper?",
    es: "¿Dónde hace falta un tope?",
  },
  whereStep: {
    en:
      "The puzzle allows {count} moves, and R would slide over the star from any side. G must stand on one " +
      "of the cells with a question mark.",
    de:
      "Es gibt {count} Züge, und R würde von jeder Seite über den Stern hinweggleiten. G muss auf " +
      "einem der Felder mit Fragezeichen stehen.",
    es: "Hay {count} movimientos, y R pasaría de largo por la estrella desde cualquier " +
      "lado. G debe estar en una de las casillas con interrogante.",
  },
  bringTitle: { en: "Bring the helper", de: "Hole den Helfer", es: "Trae al ayudante" },
  bringStep: {
    en: "G needs something to stop it too, and only one of those cells has that. G gets there in " +
      "two moves.",
    de:
      "Auch G braucht etwas, das ihn stoppt, und das bietet nur eines dieser Felder. G kommt in " +
      "zwei Zügen dorthin.",
    es: "G también necesita algo que lo frene, y solo una de esas casillas lo tiene. G llega a " +
      "ella en dos movimientos.",
  },
  runTitle: { en: "Run into it", de: "Fahre dagegen", es: "Choca con él" },
  runStep: {
    en: "Now R comes from the opposite side, and G stops it on the star. On harder boards a stop " +
      "is needed on the way as well, or for the helper itself.",
    de: "Jetzt kommt R von der Gegenseite, und G stoppt ihn auf dem Stern. Bei schwereren " +
      "Rätseln braucht es auch unterwegs einen Stopper, oder einen für den Helfer selbst.",
    es: "Ahora R viene por el lado opuesto, y G lo frena en la estrella. En tableros más " +
      "difíciles también hace falta un tope por el camino, o para el propio ayudante.",
  },

  countingNote: {
    en: "On a board of robots, count rows from the top and columns from the left, from 1.",
    de: "Zähle bei Roboterrätseln die Zeilen von oben und die Spalten von links, ab 1.",
    es: "En un tablero de robots, cuenta las filas desde arriba y las columnas desde la " +
      "izquierda, a partir de 1.",
  },
  shortNudge: {
    en: "{count, plural, =0 {The robot is on the star already.} " +
      "other {Look for what could stop a robot on the star.}}",
    de: "{count, plural, =0 {Der Roboter steht schon auf dem Stern.} " +
      "other {Suche, was einen Roboter auf dem Stern stoppen könnte.}}",
    es: "{count, plural, =0 {El robot ya está en la estrella.} " +
      "other {Busca qué podría frenar a un robot en la estrella.}}",
  },
});
