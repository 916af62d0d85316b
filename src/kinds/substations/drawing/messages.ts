import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** It stands apart so that a browser loads none of the rest. */
export const { name: NAME } = defineMessages("substations.print", {
  name: { en: "Substations", de: "Substations", es: "Substations" },
});

/** What sheets and books say of Substations. */
export const MESSAGES = defineMessages("substations.print", {
  name: NAME,
  goal: {
    en: "{count, plural, one {{count} station} other {{count} stations}}",
    de: "{count, plural, one {{count} Station} other {{count} Stationen}}",
    es: "{count, plural, one {{count} estación} other {{count} estaciones}}",
  },
  station: { en: "station", de: "Station", es: "estación" },
  task: {
    en: "Join every tile to exactly one numbered station, with no loop or loose end. No tile " +
      "may be more steps from its station, along the wires, than the number.",
    de: "Verbinde jede Kachel mit genau einer Station, ohne Schleife und ohne loses Ende. Keine " +
      "darf entlang der Leitungen mehr Schritte von ihrer Station entfernt sein, als deren Zahl " +
      "angibt.",
    es: "Une cada casilla a una sola estación, sin bucles ni cabos sueltos. Ninguna puede " +
      "quedar a más pasos de su estación, por los cables, de los que indica su número.",
  },
  districts: {
    en: "Each shaded patch is the tiles that one station feeds.",
    de: "Jede getönte Fläche zeigt die Kacheln, die eine Station versorgt.",
    es: "Cada zona sombreada reúne las casillas que alimenta una estación.",
  },
  numbersLesson: {
    en: "A tile with a number is a station, and holds a piece too. Each station feeds a " +
      "network of its own, with no loops or loose ends, and every tile belongs to exactly one. " +
      "The number is the radius: no tile may be more steps from its station, along the wires.",
    de: "Eine Kachel mit Zahl ist eine Station, und auch sie trägt ein Stück Leitung. " +
      "Jede Station versorgt ein eigenes Netz ohne Schleifen und lose Enden, und jede Kachel " +
      "gehört zu genau einem. Die Zahl ist der Radius: Keine Kachel darf entlang der Leitungen " +
      "mehr Schritte von ihrer Station entfernt sein.",
    es: "Una casilla con número es una estación, y también tiene un trozo de cable. " +
      "Cada estación alimenta su propia red, sin bucles ni cabos sueltos, y cada casilla " +
      "pertenece a una sola. El número es el radio: ninguna casilla puede quedar a más pasos " +
      "de su estación, por los cables.",
  },
  findTitle: { en: "Find the stations", de: "Finde die Stationen", es: "Busca las estaciones" },
  findStep: {
    en: "The station at the top is on an end, and reaches 4 steps. The other is on a T, and " +
      "reaches 3. Their networks may not be joined.",
    de: "Die obere Station steht auf einem Endstück und reicht 4 Schritte weit. Die andere steht " +
      "auf einem T-Stück und reicht 3. Ihre Netze dürfen nicht verbunden sein.",
    es: "La estación de arriba está en un extremo y alcanza 4 pasos. La otra está en una te y " +
      "alcanza 3. Sus redes no pueden unirse.",
  },
  borderTitle: { en: "Start at the border", de: "Beginne am Rand", es: "Empieza por el borde" },
  borderStep: {
    en: "No wire may point at the border, and each must meet another. Work in from the straight " +
      "and the T at the bottom. That leaves six tiles, which fit in two ways.",
    de: "Keine Leitung darf zum Rand zeigen, und jede muss auf eine andere treffen. Beginne mit " +
      "der Geraden und dem T-Stück unten. Übrig bleiben sechs Kacheln, die auf zwei Arten passen.",
    es: "Ningún cable puede apuntar al borde, y cada uno debe encontrar otro. Empieza por la " +
      "recta y la te de abajo. Quedan seis casillas, que encajan de dos maneras.",
  },
  hexFindStep: {
    en: "Both stations are on ends. The one at the top reaches 2 steps, and the one on the right " +
      "reaches 3. Their networks may not be joined.",
    de: "Beide Stationen stehen auf Endstücken. Die obere reicht 2 Schritte weit, die rechte 3. " +
      "Ihre Netze dürfen nicht verbunden sein.",
    es: "Las dos estaciones están en extremos. La de arriba alcanza 2 pasos, y la de la derecha, " +
      "3. Sus redes no pueden unirse.",
  },
  hexBorderStep: {
    en: "No wire may point at the border, and each must meet another. Work in from the wide bend " +
      "at the top, which fits in only one way. That leaves four tiles, which fit in two ways.",
    de: "Keine Leitung darf zum Rand zeigen, und jede muss auf eine andere treffen. Beginne mit " +
      "der Kurve oben, die nur auf eine Weise passt. Übrig bleiben vier Kacheln, die auf zwei " +
      "Arten passen.",
    es: "Ningún cable puede apuntar al borde, y cada uno debe encontrar otro. Empieza por la " +
      "curva abierta de arriba, que solo encaja de una manera. Quedan cuatro casillas, que " +
      "encajan de dos maneras.",
  },
  countTitle: { en: "Count the steps", de: "Zähle die Schritte", es: "Cuenta los pasos" },
  tooFarStep: {
    en: "This way, a corner is 4 steps from a station that reaches only 3. That is too " +
      "far, so this way is wrong. A tile at the full radius must always be an end.",
    de: "So läge eine Ecke 4 Schritte von einer Station entfernt, die nur 3 weit reicht. " +
      "Das ist zu weit, also falsch. Eine Kachel am Ende des Radius ist immer ein Endstück.",
    es: "Así, una esquina queda a 4 pasos de una estación que solo alcanza 3. Es demasiado " +
      "lejos, así que no vale. Una casilla en el límite del radio siempre es un extremo.",
  },
  finishTitle: { en: "Take the other way", de: "Nimm die andere Art", es: "Elige la otra manera" },
  finishStep: {
    en: "Now every tile is within reach. On harder boards, ask of a far tile which station " +
      "could still get to it, and keep that route open.",
    de: "Jetzt ist jede Kachel in Reichweite. Frage dich bei schwereren Rätseln, welche Station " +
      "eine entlegene Kachel noch erreichen kann, und halte diesen Weg frei.",
    es: "Ahora todas las casillas están al alcance. En tableros más difíciles, pregúntate qué " +
      "estación puede llegar aún a una casilla lejana, y deja libre ese camino.",
  },
});
