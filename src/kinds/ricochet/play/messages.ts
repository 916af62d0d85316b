import { defineMessages } from "../../../toolkit/i18n/messages.ts";

// The parts that several sentences share, in each language. A `robot` arrives named by `robotName`.
const WAY = {
  en: "{direction, select, up {up} right {right} down {down} other {left}}",
  de: "nach {direction, select, up {oben} right {rechts} down {unten} other {links}}",
  es: "hacia {direction, select, up {arriba} right {la derecha} down {abajo} other {la izquierda}}",
};
const MOVES = {
  en: "{moves, plural, one {# move} other {# moves}}",
  de: "{moves, plural, one {# Zug} other {# Züge}}",
  es: "{moves, plural, one {# movimiento} other {# movimientos}}",
};
const RESTS = {
  en:
    "It rests against {stoppedBy, select, edge {the edge} wall {a wall} block {a block} other {another robot}}",
  de:
    "Er hält {stoppedBy, select, edge {am Rand} wall {an einer Wand} block {an einem Block} other {an einem anderen Roboter}}",
  es:
    "Se detiene contra {stoppedBy, select, edge {el borde} wall {una pared} block {un bloque} other {otro robot}}",
};

/** What the page says of a Ricochet. */
export const MESSAGES = defineMessages("ricochet.play", {
  rules: {
    en:
      "*Stop on the star in the fewest moves.* A robot slides until a wall, a block, another robot or the edge stops it. Sliding over the star does not count.",
    de:
      "*Halte mit möglichst wenigen Zügen auf dem Stern.* Ein Roboter gleitet, bis ihn eine Wand, ein Block, ein anderer Roboter oder der Rand stoppt. Über den Stern zu gleiten zählt nicht.",
    es:
      "*Detente en la estrella con los mínimos movimientos.* Un robot se desliza hasta que lo frena una pared, un bloque, otro robot o el borde. Pasar sobre la estrella no cuenta.",
  },
  namedRule: {
    en:
      "*The robot with the star’s letter must arrive.* Any robot may move, to clear a way or to stop another, and every move counts.",
    de:
      "*Ankommen muss der Roboter mit dem Buchstaben des Sterns.* Jeder Roboter darf ziehen, um Platz zu machen oder einen anderen zu stoppen, und jeder Zug zählt.",
    es:
      "*Debe llegar el robot con la letra de la estrella.* Cualquier robot puede moverse, para dejar paso o frenar a otro, y cada movimiento cuenta.",
  },
  anyRule: {
    en: "*A blank star takes any robot.* All may move, and every move counts.",
    de:
      "*Auf einem leeren Stern darf jeder Roboter ankommen.* Alle dürfen ziehen, und jeder Zug zählt.",
    es:
      "*Una estrella en blanco acepta cualquier robot.* Todos pueden moverse, y cada movimiento cuenta.",
  },
  turnRule: {
    en:
      "*The robot must turn.* The one that arrives must itself have moved both sideways and up or down. Until it has, resting on the star is no win.",
    de:
      "*Der Roboter muss abbiegen.* Wer ankommt, muss selbst waagerecht und senkrecht gezogen sein. Vorher ist ein Halt auf dem Stern kein Sieg.",
    es:
      "*El robot debe girar.* El que llega tiene que haberse movido en horizontal y en vertical. Hasta entonces, parar en la estrella no gana.",
  },
  robotName: {
    en: "{robot}",
    de:
      "{robot, select, red {Rot} green {Grün} blue {Blau} yellow {Gelb} silver {Silber} other {{robot}}}",
    es:
      "{robot, select, red {rojo} green {verde} blue {azul} yellow {amarillo} silver {plateado} other {{robot}}}",
  },
  moves: { en: "Moves", de: "Züge", es: "Movimientos" },
  fewest: { en: "Fewest", de: "Minimum", es: "Mínimo" },
  moving: { en: "Moving: {robot}", de: "Am Zug: {robot}", es: "Se mueve: {robot}" },
  arrows: { en: "Slide the robot", de: "Roboter ziehen", es: "Deslizar el robot" },
  find: {
    en: "Find the star or the robot",
    de: "Stern oder Roboter finden",
    es: "Buscar la estrella o el robot",
  },
  task: {
    en:
      "Stop {who, select, named {the {robot} robot} any {any robot} other {the robot}} on the star",
    de:
      "Bring {who, select, named {{robot}} any {einen Roboter} other {den Roboter}} auf den Stern",
    es:
      "Detén {who, select, named {el robot {robot}} any {cualquier robot} other {el robot}} en la estrella",
  },
  pickAdvice: {
    en: "Pick a robot, then {touch, select, true {swipe} other {use the arrow keys}}.",
    de: "Wähle einen Roboter und {touch, select, true {wische} other {drücke die Pfeiltasten}}.",
    es: "Elige un robot y {touch, select, true {desliza el dedo} other {usa las flechas}}.",
  },
  slideAdvice: {
    en: "To slide it, {touch, select, true {swipe} other {use the arrow keys}}.",
    de: "{touch, select, true {Wische} other {Drücke die Pfeiltasten}}, um ihn zu ziehen.",
    es: "Para moverlo, {touch, select, true {desliza el dedo} other {usa las flechas}}.",
  },
  turnAdvice: {
    en: "It must turn on the way.",
    de: "Er muss unterwegs abbiegen.",
    es: "Debe girar por el camino.",
  },
  wrongRobot: {
    en: "The wrong robot is on the star",
    de: "Der falsche Roboter steht auf dem Stern",
    es: "En la estrella está otro robot",
  },
  notItsStar: {
    en: "It is for the {wanted} robot, so the {robot} one must move on.",
    de: "Er gehört {wanted}, also muss {robot} weiterziehen.",
    es: "Es la del robot {wanted}, así que el robot {robot} debe seguir.",
  },
  notTurned: {
    en: "On the star, but without a turn",
    de: "Auf dem Stern, aber nicht abgebogen",
    es: "En la estrella, pero sin girar",
  },
  turnFirst: {
    en: "The robot must have moved both sideways and up or down. Play on.",
    de: "Der Roboter muss waagerecht und senkrecht gezogen sein. Spiele weiter.",
    es: "El robot debe haberse movido en horizontal y en vertical. Sigue jugando.",
  },
  cannotGo: {
    en: `The {robot} robot cannot go ${WAY.en}.`,
    de: `{robot} kann nicht ${WAY.de}.`,
    es: `El robot {robot} no puede ir ${WAY.es}.`,
  },
  robotAt: {
    en: "{robot} is at row {row}, column {col}. The star is at row {starRow}, column {starCol}.",
    de:
      "{robot} steht in Zeile {row}, Spalte {col}. Der Stern liegt in Zeile {starRow}, Spalte {starCol}.",
    es:
      "El robot {robot} está en la fila {row}, columna {col}. La estrella está en la fila {starRow}, columna {starCol}.",
  },
  wonAtOnce: {
    en: "The robot starts on the star, so it needs no move.",
    de: "Der Roboter steht schon auf dem Stern und braucht keinen Zug.",
    es: "El robot empieza en la estrella, así que no necesita moverse.",
  },
  wonInFewest: {
    en: `${MOVES.en}: the fewest possible.`,
    de: `${MOVES.de}: Kürzer geht es nicht.`,
    es: `${MOVES.es}: el mínimo posible.`,
  },
  wonInMore: {
    en: `${MOVES.en}. It can be done in {fewest}. Restart to try; your best is kept.`,
    de: `${MOVES.de}. Es geht auch mit {fewest}. Dein Rekord bleibt beim Neustart erhalten.`,
    es: `${MOVES.es}. Se puede en {fewest}. Si reinicias, tu récord se conserva.`,
  },

  hintTeam: { en: "The team", de: "Das Team", es: "El equipo" },
  hintStop: { en: "A stop on the way", de: "Ein Halt unterwegs", es: "Una parada en el camino" },
  tellMore: { en: "Tell me more", de: "Mehr verraten", es: "Dime más" },
  markedAt: {
    en: "The marked cell is at row {row}, column {col}.",
    de: "Das markierte Feld liegt in Zeile {row}, Spalte {col}.",
    es: "La casilla marcada está en la fila {row}, columna {col}.",
  },
  slideAlone: {
    en: `Slide the robot ${WAY.en}.`,
    de: `Ziehe den Roboter ${WAY.de}.`,
    es: `Desliza el robot ${WAY.es}.`,
  },
  hintRobot: { en: "Move the {robot} robot", de: "Ziehe {robot}", es: "Mueve el robot {robot}" },
  hintLength: {
    en: `A shortest way from here takes ${MOVES.en} and starts with it.`,
    de: `Ein kürzester Weg von hier hat ${MOVES.de} und beginnt mit ihm.`,
    es: `Un camino mínimo desde aquí lleva ${MOVES.es} y empieza con él.`,
  },
  whichWay: { en: "Which way?", de: "Wohin?", es: "¿Adónde?" },
  hintWay: { en: `Slide it ${WAY.en}`, de: `Ziehe ihn ${WAY.de}`, es: `Deslízalo ${WAY.es}` },
  restsOnTarget: {
    en: `${RESTS.en}, on the star.`,
    de: `${RESTS.de}, auf dem Stern.`,
    es: `${RESTS.es}, en la estrella.`,
  },
  restsToStop: {
    en: `${RESTS.en}, where it will stop {stopped}, with ${MOVES.en} to go.`,
    de: `${RESTS.de} und stoppt dort später {stopped}. Danach noch ${MOVES.de}.`,
    es: `${RESTS.es}, donde frenará al robot {stopped}. Después, ${MOVES.es} más.`,
  },
  rests: {
    en: `${RESTS.en}, with ${MOVES.en} to go.`,
    de: `${RESTS.de}. Danach noch ${MOVES.de}.`,
    es: `${RESTS.es}. Después, ${MOVES.es} más.`,
  },
  slideIt: { en: "Slide it", de: "Ziehen", es: "Deslizar" },
  deadEnd: {
    en: "No way to the star from here",
    de: "Von hier führt kein Weg zum Stern",
    es: "Desde aquí no se llega a la estrella",
  },
  goBack: {
    en: "Undo a move, or restart.",
    de: "Nimm einen Zug zurück oder starte neu.",
    es: "Deshaz un movimiento o reinicia.",
  },
  takeBack: {
    en:
      `{proved, select, true {There is no way} other {No way was found}} from here to the star. Undo ${MOVES.en}.`,
    de:
      `Von hier {proved, select, true {führt kein Weg zum Stern} other {wurde kein Weg zum Stern gefunden}}. Nimm ${MOVES.de} zurück.`,
    es:
      `Desde aquí {proved, select, true {no hay} other {no se encontró}} ningún camino a la estrella. Deshaz ${MOVES.es}.`,
  },
  noHint: { en: "No hint found", de: "Kein Tipp gefunden", es: "No se encontró ninguna pista" },
  tooFar: {
    en: `Any way from here takes more than ${MOVES.en}, and the search could go no further.`,
    de: `Jeder Weg von hier braucht mehr als ${MOVES.de}, und weiter kam die Suche nicht.`,
    es: `Todo camino desde aquí lleva más de ${MOVES.es}, y la búsqueda no pudo seguir.`,
  },

  showSolution: { en: "Solution", de: "Lösung", es: "Solución" },
  theSolution: { en: "The solution", de: "Die Lösung", es: "La solución" },
  solutionLength: {
    en: `It takes ${MOVES.en}.`,
    de: `Sie hat ${MOVES.de}.`,
    es: `Lleva ${MOVES.es}.`,
  },
  moveOf: {
    en: "Move {number} of {moves}",
    de: "Zug {number} von {moves}",
    es: "Movimiento {number} de {moves}",
  },
  slide: {
    en: `Slide {robot} ${WAY.en}.`,
    de: `Ziehe {robot} ${WAY.de}.`,
    es: `Desliza el robot {robot} ${WAY.es}.`,
  },
  previousMove: { en: "Previous move", de: "Voriger Zug", es: "Movimiento anterior" },
  nextMove: { en: "Next move", de: "Nächster Zug", es: "Movimiento siguiente" },

  helpPick: { en: "Pick a robot", de: "Roboter wählen", es: "Elegir un robot" },
  howPick: {
    en: "{touch, select, true {Tap} other {Click}} it",
    de: "{touch, select, true {Antippen} other {Anklicken}}",
    es: "{touch, select, true {Tócalo} other {Haz clic en él}}",
  },
  howSlide: {
    en: "{touch, select, true {Swipe} other {Drag}}, or use the arrow buttons",
    de: "{touch, select, true {Wischen} other {Ziehen}} oder Pfeilknöpfe",
    es: "{touch, select, true {Desliza el dedo} other {Arrastra}} o usa los botones de flecha",
  },
  helpSolution: { en: "Show the solution", de: "Lösung zeigen", es: "Ver la solución" },
});
