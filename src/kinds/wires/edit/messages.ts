import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What the studio says of any wire board. */
export const MESSAGES = defineMessages("wires.edit", {
  wire: { en: "Wire", de: "Leitung", es: "Cable" },
  wireAdvice: {
    en:
      "Drag from tile to tile to lay a wire or take it up. Pick one side of a tile to change just that end.",
    de:
      "Ziehe von Kachel zu Kachel, um Leitungen zu legen oder zu entfernen. Wähle eine Seite, um nur dieses Ende zu ändern.",
    es:
      "Arrastra de casilla en casilla para tender o quitar un cable. Elige un lado para cambiar solo ese extremo.",
  },
  eraser: { en: "Erase", de: "Löschen", es: "Borrar" },
  eraserAdvice: {
    en: "Pick or drag over tiles to take away all their wires.",
    de: "Wähle Kacheln oder ziehe darüber, um alle ihre Leitungen zu entfernen.",
    es: "Elige casillas o arrastra sobre ellas para quitar todos sus cables.",
  },
  hole: { en: "Hole", de: "Loch", es: "Hueco" },
  holeAdvice: {
    en: "Pick or drag over tiles to cut them out of the board. Do it again to put them back.",
    de:
      "Wähle Kacheln oder ziehe darüber, um sie auszuschneiden. Noch einmal setzt sie wieder ein.",
    es: "Elige casillas o arrastra sobre ellas para recortarlas. Repítelo para devolverlas.",
  },
  noStationInHole: {
    en: "A station cannot stand in a hole.",
    de: "Eine Station kann nicht in einem Loch stehen.",
    es: "Una estación no puede estar en un hueco.",
  },
  wrap: { en: "Opposite edges meet", de: "Ränder verbinden", es: "Conectar los bordes" },

  blanks: {
    en:
      "{count, plural, one {# tile has} other {# tiles have}} no wire yet. Every tile needs one, unless it is a hole.",
    de:
      "{count, plural, one {# Kachel hat} other {# Kacheln haben}} noch keine Leitung. Jede braucht eine, wenn sie kein Loch ist.",
    es:
      "{count, plural, one {# casilla aún no tiene} other {# casillas aún no tienen}} cable. Todas necesitan uno, salvo los huecos.",
  },
  amount: {
    en:
      "The tiles have {count, plural, one {# wire end} other {# wire ends}} too {isSpare, select, true {many} other {few}}. Look for a tile of the wrong shape.",
    de:
      "Die Kacheln haben {count, plural, one {# Leitungsende} other {# Leitungsenden}} zu {isSpare, select, true {viel} other {wenig}}. Suche eine Kachel mit falscher Form.",
    es:
      "A las casillas les {isSpare, select, true {{count, plural, one {sobra # extremo} other {sobran # extremos}}} other {{count, plural, one {falta # extremo} other {faltan # extremos}}}} de cable. Busca una casilla con la forma equivocada.",
  },
  looseEnds: {
    en: "Each marked tile has a wire that meets nothing, or runs into a wall.",
    de: "Jede markierte Kachel hat eine Leitung, die ins Leere oder gegen eine Wand führt.",
    es: "Cada casilla marcada tiene un cable que no se une a nada o da con una pared.",
  },
  cutOff: {
    en: "No wire leads from {stations, plural, one {the} other {any}} station to the marked tiles.",
    de:
      "Von {stations, plural, one {der Station führt keine} other {keiner Station führt eine}} Leitung zu den markierten Kacheln.",
    es:
      "Ningún cable va de {stations, plural, one {la} other {una}} estación a las casillas marcadas.",
  },
  loop: {
    en:
      "The wires of the marked tiles close a loop{stations, plural, one {} other { or join two stations}}. Take one of them up.",
    de:
      "Die Leitungen der markierten Kacheln bilden eine Schleife{stations, plural, one {} other { oder verbinden zwei Stationen}}. Entferne eine davon.",
    es:
      "Los cables de las casillas marcadas cierran un bucle{stations, plural, one {} other { o unen dos estaciones}}. Quita uno de ellos.",
  },
  breach: {
    en:
      "{trouble, select, loop {The wires that are forced close a loop.} island {The wires that are forced seal off an island.} other {The marked tile fits in no turn, given the tiles around it.}}",
    de:
      "{trouble, select, loop {Die erzwungenen Leitungen bilden eine Schleife.} island {Die erzwungenen Leitungen schließen eine Insel ab.} other {Die markierte Kachel passt in keiner Drehung zu ihrer Umgebung.}}",
    es:
      "{trouble, select, loop {Los cables obligados cierran un bucle.} island {Los cables obligados dejan una isla aislada.} other {La casilla marcada no encaja con las de alrededor en ningún giro.}}",
  },
  noWay: {
    en: "Every way of turning the tiles leaves some of them dark.",
    de: "Wie man die Kacheln auch dreht, einige bleiben dunkel.",
    es: "Se giren como se giren las casillas, algunas quedan sin luz.",
  },
  solutions: {
    en: "{isMore, select, true {More than } other {}}{count} solutions",
    de: "{isMore, select, true {Mehr als } other {}}{count} Lösungen",
    es: "{isMore, select, true {Más de } other {}}{count} soluciones",
  },
  depth: { en: "Depth", de: "Tiefe", es: "Profundidad" },
});

/** The options of `generate`, and their choices, in a form. */
export const LABELS = defineMessages("wires.option", {
  grid: { en: "Tiles", de: "Kacheln", es: "Casillas" },
  square: { en: "Squares", de: "Quadrate", es: "Cuadrados" },
  hex: { en: "Hexagons", de: "Sechsecke", es: "Hexágonos" },
  round: { en: "One large hexagon", de: "Ein großes Sechseck", es: "Un gran hexágono" },
  shape: {
    en: "Outline, with # for a tile and . for a hole",
    de: "Umriss, mit # für eine Kachel und . für ein Loch",
    es: "Contorno, con # para una casilla y . para un hueco",
  },
  depth: { en: "Depth, 0 to 1", de: "Tiefe, 0 bis 1", es: "Profundidad, de 0 a 1" },
});
