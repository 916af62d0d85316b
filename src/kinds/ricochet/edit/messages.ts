import { defineMessages, type Messages } from "../../../toolkit/i18n/messages.ts";

/** What the studio says of a Ricochet. */
export const MESSAGES = defineMessages("ricochet.edit", {
  corner: { en: "Corner", de: "Ecke", es: "Esquina" },
  cornerAdvice: {
    en: "Pick a corner of a cell to wall both its sides. Do it again to remove them.",
    de:
      "Wähle die Ecke eines Feldes, um ihre beiden Seiten zu schließen. Noch einmal entfernt die Wände.",
    es:
      "Elige una esquina de una casilla para cerrar sus dos lados. Repítelo para quitar las paredes.",
  },
  block: { en: "Block", de: "Block", es: "Bloque" },
  blockAdvice: {
    en: "Pick or drag over cells that no robot may enter. Do it again to free them.",
    de:
      "Wähle Felder, die kein Roboter betreten darf, oder ziehe darüber. Noch einmal gibt sie frei.",
    es:
      "Elige las casillas donde no puede entrar ningún robot o arrastra sobre ellas. Repítelo para liberarlas.",
  },
  target: { en: "Star", de: "Stern", es: "Estrella" },
  targetAdvice: {
    en: "Pick the cell where a robot must come to rest.",
    de: "Wähle das Feld, auf dem ein Roboter anhalten muss.",
    es: "Elige la casilla donde debe detenerse un robot.",
  },
  robot: {
    en:
      "{robot, select, red {Red} green {Green} blue {Blue} yellow {Yellow} silver {Silver} other {{robot}}}",
    de:
      "{robot, select, red {Rot} green {Grün} blue {Blau} yellow {Gelb} silver {Silber} other {{robot}}}",
    es:
      "{robot, select, red {Rojo} green {Verde} blue {Azul} yellow {Amarillo} silver {Plateado} other {{robot}}}",
  },
  robotAdvice: {
    en: "Pick the cell where this robot starts. Pick the robot itself to take it off the board.",
    de: "Wähle das Feld, auf dem dieser Roboter beginnt. Wähle ihn selbst, um ihn zu entfernen.",
    es: "Elige la casilla donde empieza este robot. Elige el propio robot para quitarlo.",
  },
  taker: { en: "The star is for", de: "Der Stern gilt für", es: "La estrella es para" },
  anyRobot: { en: "Any robot", de: "Jeden Roboter", es: "Cualquier robot" },
  taken: {
    en: "Something else stands on that cell.",
    de: "Auf diesem Feld steht schon etwas.",
    es: "Ya hay algo en esa casilla.",
  },
  lastRobot: {
    en: "A board needs at least one robot.",
    de: "Ein Brett braucht mindestens einen Roboter.",
    es: "Un tablero necesita al menos un robot.",
  },
  tooLarge: {
    en: "A board with a side of more than {side} cells can have only one robot.",
    de: "Ein Brett mit einer Seite von mehr als {side} Feldern kann nur einen Roboter haben.",
    es: "Un tablero con un lado de más de {side} casillas solo puede tener un robot.",
  },
  unsolvable: {
    en:
      "{proof, select, walledOff {The star is walled off from every robot that may take it.} other {No series of moves brings the robot to rest on the star{mustTurn, select, true { after a turn} other {}}. Give it a wall or a block to stop against.}}",
    de:
      "{proof, select, walledOff {Wände trennen den Stern von jedem Roboter, der ihn erreichen darf.} other {Keine Zugfolge lässt den Roboter{mustTurn, select, true { nach einer Wendung} other {}} auf dem Stern anhalten. Gib ihm eine Wand oder einen Block als Halt.}}",
    es:
      "{proof, select, walledOff {Las paredes separan la estrella de todos los robots que pueden alcanzarla.} other {Ninguna serie de movimientos detiene el robot en la estrella{mustTurn, select, true { tras un giro} other {}}. Dale una pared o un bloque contra el que parar.}}",
  },
  ways: { en: "Shortest ways", de: "Kürzeste Wege", es: "Caminos más cortos" },
  wayCount: {
    en: "{count}{isMore, select, true {+} other {}}",
    de: "{count}{isMore, select, true {+} other {}}",
    es: "{count}{isMore, select, true {+} other {}}",
  },
});

/** The options of `generate`, in a form. Some name figures too. */
export const LABELS = defineMessages("ricochet.option", {
  robots: { en: "Robots", de: "Roboter", es: "Robots" },
  moves: { en: "Fewest moves", de: "Kleinste Zugzahl", es: "Mínimo de movimientos" },
  blocks: { en: "Blocks, 0 to 1", de: "Blöcke, 0 bis 1", es: "Bloques, de 0 a 1" },
  mustTurn: {
    en: "The robot must turn",
    de: "Der Roboter muss abbiegen",
    es: "El robot debe girar",
  },
  movers: { en: "Robots that move", de: "Bewegte Roboter", es: "Robots que se mueven" },
  decoys: { en: "Decoys", de: "Irrwege", es: "Señuelos" },
  assists: { en: "Assists", de: "Vorlagen", es: "Asistencias" },
});

export const EDITOR_MESSAGES: readonly Messages[] = [MESSAGES, LABELS];
