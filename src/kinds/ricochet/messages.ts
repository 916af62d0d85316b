import { defineMessages, type Messages } from "../../toolkit/i18n/messages.ts";

// The parts that several sentences share, in each language.
const WAY = {
  en: "{direction, select, up {up} right {right} down {down} other {left}}",
  de:
    "{direction, select, up {nach oben} right {nach rechts} down {nach unten} other {nach links}}",
  es: "{direction, select, up {arriba} right {derecha} down {abajo} other {izquierda}}",
};
const GERMAN_NAMES = "red {Rot} green {Grün} blue {Blau} yellow {Gelb} silver {Silber}";
const SPANISH_NAMES = "red {rojo} green {verde} blue {azul} yellow {amarillo} silver {plateado}";
const ROBOT = {
  de: `{robot, select, ${GERMAN_NAMES} other {{robot}}}`,
  es: `{robot, select, ${SPANISH_NAMES} other {{robot}}}`,
};
const FROM = {
  en: "from {direction, select, up {below} right {the left} down {above} other {the right}}",
  de: "von {direction, select, up {unten} right {links} down {oben} other {rechts}}",
  es: "desde {direction, select, up {abajo} right {la izquierda} down {arriba} other {la derecha}}",
};
const CELL = {
  en: "{isMarked, select, true {the marked cell} other {row {row}, col {col}}}",
  es: "{isMarked, select, true {la casilla marcada} other {la fila {row}, columna {col}}}",
};
const ON_CELL = {
  de: "{isMarked, select, true {auf dem markierten Feld} other {in Zeile {row}, Spalte {col}}}",
};

type Name =
  | "name"
  | "team"
  | "standing"
  | "arrives"
  | "bring"
  | "stay"
  | "rest"
  | "restAlone"
  | "slide"
  | "tooEarly"
  | "solution"
  | "move"
  | "robotMove"
  | "allShortest"
  | "someShortest";

/** What the solver tells a reader about a Ricochet. */
export const MESSAGES: Messages<Name> = defineMessages("ricochet", {
  // In the ideas, each robot arrives named by `name`.
  name: { en: "{robot}", ...ROBOT },
  team: {
    en:
      "{count, plural, one {The {robots} robot can do it alone.} other {The {robots} robots take part.}}",
    de: "{count, plural, one {{robots} schafft es allein.} other {{robots} sind beteiligt.}}",
    es:
      "{count, plural, one {El robot {robots} puede hacerlo solo.} other {Intervienen los robots {robots}.}}",
  },
  standing: {
    en: "The {robots} {count, plural, one {robot helps} other {robots help}} without moving.",
    de: "{robots} {count, plural, one {hilft} other {helfen}}, ohne zu ziehen.",
    es:
      "{count, plural, one {El robot {robots} ayuda} other {Los robots {robots} ayudan}} sin moverse.",
  },
  arrives: {
    en: "It is the {robot} robot that arrives.",
    de: "Ins Ziel kommt {robot}.",
    es: "El que llega es el robot {robot}.",
  },
  bring: {
    en: `Bring a robot to ${CELL.en}, to stop the {robot} robot as it comes ${FROM.en}.`,
    de: `Ein Roboter muss ${ON_CELL.de} warten und {robot} stoppen, der ${FROM.de} kommt.`,
    es: `Lleva un robot a ${CELL.es}, para frenar al robot {robot} cuando venga ${FROM.es}.`,
  },
  stay: {
    en: `The robot on ${CELL.en} will stop the {robot} robot as it comes ${FROM.en}.`,
    de: `Der Roboter ${ON_CELL.de} wird {robot} stoppen, der ${FROM.de} kommt.`,
    es: `El robot de ${CELL.es} frenará al robot {robot} cuando venga ${FROM.es}.`,
  },
  rest: {
    en: `On its way, the {robot} robot comes ${FROM.en} and rests on ${CELL.en}.`,
    de: `Unterwegs kommt {robot} ${FROM.de} und hält ${ON_CELL.de}.`,
    es: `Por el camino, el robot {robot} viene ${FROM.es} y se detiene en ${CELL.es}.`,
  },
  restAlone: {
    en: `On its way, the robot comes ${FROM.en} and rests on ${CELL.en}.`,
    de: `Unterwegs kommt der Roboter ${FROM.de} und hält ${ON_CELL.de}.`,
    es: `Por el camino, el robot viene ${FROM.es} y se detiene en ${CELL.es}.`,
  },
  slide: {
    en: `The {robot} robot slides ${WAY.en} to row {row}, col {col}, where ` +
      "{stoppedBy, select, edge {the edge} wall {a wall} block {a block} " +
      "other {the {blocker} robot}} stops it.",
    de: `Roboter ${ROBOT.de} gleitet ${WAY.de} bis Zeile {row}, Spalte {col}, wo ihn ` +
      "{stoppedBy, select, edge {der Rand} wall {eine Wand} block {ein Block} " +
      `other {Roboter {blocker, select, ${GERMAN_NAMES} other {{blocker}}}}} stoppt.`,
    es: `El robot ${ROBOT.es} se desliza hacia ` +
      "{direction, select, up {arriba} right {la derecha} down {abajo} other {la izquierda}} " +
      "hasta la fila {row}, columna {col}, donde lo frena " +
      "{stoppedBy, select, edge {el borde} wall {una pared} block {un bloque} " +
      `other {el robot {blocker, select, ${SPANISH_NAMES} other {{blocker}}}}}.`,
  },
  tooEarly: {
    en: "That is the target, but the robot has not turned yet, so play goes on.",
    de: "Das ist das Ziel, aber der Roboter ist noch nicht abgebogen, also geht es weiter.",
    es: "Es la meta, pero el robot aún no ha girado, así que el juego sigue.",
  },
  solution: {
    en: "{moves, plural, one {{moves} move} other {{moves} moves}}" +
      "{grade, select, easy { (easy)} medium { (medium)} hard { (hard)} expert { (expert)} " +
      "other {}}: {moves, plural, =0 {the robot starts on the target} other {{route}}}",
    de: "{moves, plural, one {{moves} Zug} other {{moves} Züge}}" +
      "{grade, select, easy { (leicht)} medium { (mittel)} hard { (schwer)} " +
      "expert { (sehr schwer)} other {}}: " +
      "{moves, plural, =0 {Der Roboter steht schon auf dem Ziel} other {{route}}}",
    es: "{moves, plural, one {{moves} movimiento} other {{moves} movimientos}}" +
      "{grade, select, easy { (fácil)} medium { (medio)} hard { (difícil)} expert { (experto)} " +
      "other {}}: {moves, plural, =0 {el robot empieza en la meta} other {{route}}}",
  },
  move: WAY,
  robotMove: { en: `{robot} ${WAY.en}`, de: `${ROBOT.de} ${WAY.de}`, es: `${ROBOT.es} ${WAY.es}` },
  allShortest: {
    en: "{count, plural, one {It is the only shortest solution.} " +
      "other {There are {count} shortest solutions:}}",
    de: "{count, plural, one {Das ist die einzige kürzeste Lösung.} " +
      "other {Es gibt {count} kürzeste Lösungen:}}",
    es: "{count, plural, one {Es la única solución más corta.} " +
      "other {Hay {count} soluciones más cortas:}}",
  },
  someShortest: {
    en: "There are more than {count} shortest solutions. These are the first {count}:",
    de: "Es gibt mehr als {count} kürzeste Lösungen. Dies sind die ersten {count}:",
    es: "Hay más de {count} soluciones más cortas. Estas son las {count} primeras:",
  },
});
