import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What sheets and books say of any wire puzzle. */
export const MESSAGES = defineMessages("wires.print", {
  end: { en: "end", de: "Endstück", es: "extremo" },
  straight: { en: "straight", de: "Gerade", es: "recta" },
  bend: { en: "bend", de: "Kurve", es: "curva" },
  tee: { en: "T", de: "T-Stück", es: "te" },
  cross: { en: "cross", de: "Kreuz", es: "cruz" },
  pencilTask: {
    en: "Each mark gives the shape of a wire, but not its turn.",
    de: "Jedes Zeichen zeigt die Form einer Leitung, aber nicht ihre Drehung.",
    es: "Cada marca indica la forma de un cable, pero no su orientación.",
  },
  tilesTask: {
    en: "The tiles have been turned at random.",
    de: "Die Kacheln sind zufällig verdreht.",
    es: "Las casillas se han girado al azar.",
  },
  wallRule: {
    en: "No wire crosses a thick wall.",
    de: "Keine Leitung führt durch eine dicke Wand.",
    es: "Ningún cable cruza una pared gruesa.",
  },
  wrapRule: {
    en: "A wire that leaves by an arrow comes back on the opposite side.",
    de: "Eine Leitung, die an einem Pfeil hinausführt, kommt gegenüber wieder herein.",
    es: "Un cable que sale por una flecha vuelve a entrar por el lado opuesto.",
  },
  labelRule: {
    en: "A wire that leaves at a letter or number comes back where that stands again.",
    de: "Eine Leitung, die an einem Buchstaben oder einer Zahl hinausführt, kommt beim gleichen " +
      "Zeichen wieder herein.",
    es: "Un cable que sale por una letra o un número vuelve a entrar donde se repite ese signo.",
  },
  noFlipRule: {
    en: "A piece may be turned, but never flipped over.",
    de: "Ein Stück darf gedreht, aber nie gespiegelt werden.",
    es: "Una pieza se puede girar, pero nunca voltear.",
  },
  holeRule: {
    en: "No wire leaves the outline or enters a hole.",
    de: "Keine Leitung verlässt den Umriss oder führt in ein Loch.",
    es: "Ningún cable sale del contorno ni entra en un hueco.",
  },
  otherWirings: {
    en: "An ungraded board may have other wirings that light every tile. They are right too.",
    de: "Ein Rätsel ohne Stufe kann weitere Lösungen haben. Auch sie sind richtig.",
    es: "Un tablero sin nivel puede tener otras soluciones, que también son correctas.",
  },
  pencilLesson: {
    en: "Every tile holds a piece of wire. The mark in its corner shows the shape, but not " +
      "which way the piece is turned, and a ring is an end. Draw each piece in, from the middle " +
      "of its tile to the edges.",
    de: "Jede Kachel trägt ein Stück Leitung. Das Zeichen in ihrer Ecke zeigt die Form, aber " +
      "nicht, wie das Stück gedreht ist, und ein Ring ist ein Endstück. " +
      "Zeichne jedes Stück ein, von der Mitte der Kachel bis zu den Kanten.",
    es: "Cada casilla tiene un trozo de cable. La marca de su esquina indica la forma, pero no " +
      "hacia dónde está girado, y un aro es un extremo. " +
      "Dibuja cada trozo desde el centro de su casilla hasta los bordes.",
  },
  tilesLesson: {
    en: "Every tile holds a piece of wire, and has been turned at random. Work out which way " +
      "each must be turned.",
    de: "Jede Kachel trägt ein Stück Leitung und ist zufällig verdreht. Finde heraus, wie jede " +
      "gedreht werden muss.",
    es: "Cada casilla tiene un trozo de cable y se ha girado al azar. Averigua cómo hay que " +
      "girar cada una.",
  },
  hexagonsLesson: {
    en: "A hexagon has six edges, so a piece can lie in up to six ways. It is turned, but never " +
      "flipped over: a left fork cannot serve as a right one.",
    de: "Ein Sechseck hat sechs Kanten, also kann ein Stück auf bis zu sechs Arten liegen. Es " +
      "wird gedreht, aber nie gespiegelt: Aus einer Linksweiche wird keine Rechtsweiche.",
    es: "Un hexágono tiene seis lados, así que una pieza puede quedar de hasta seis maneras. Se " +
      "gira, pero nunca se voltea: un desvío izquierdo no sirve como derecho.",
  },
  wallsTitle: { en: "Walls", de: "Wände", es: "Paredes" },
  wallsLesson: {
    en: "No wire crosses a thick wall. Treat it like the border: it often settles the tiles on " +
      "both sides.",
    de: "Keine Leitung führt durch eine dicke Wand. Sie wirkt wie der Rand und legt oft die " +
      "Kacheln auf beiden Seiten fest.",
    es: "Ningún cable cruza una pared gruesa. Trátala como el borde: a menudo decide las " +
      "casillas de ambos lados.",
  },
  wrapTitle: { en: "Open edges", de: "Offene Ränder", es: "Bordes abiertos" },
  wrapLesson: {
    en: "Where the border is dashed, a wire may leave by an arrow. It comes back on the opposite " +
      "side, in the same row or column, and that counts as one step.",
    de: "Ist der Rand gestrichelt, darf eine Leitung an einem Pfeil hinausführen. Sie kommt " +
      "gegenüber in derselben Zeile oder Spalte wieder herein. Das zählt als ein Schritt.",
    es: "Si el borde es discontinuo, un cable puede salir por una flecha. Vuelve a entrar por el " +
      "lado opuesto, en la misma fila o columna, y eso cuenta como un paso.",
  },
  labelLesson: {
    en: "Where the border is dashed, each edge has a letter or a number, which stands again on " +
      "the far side. A wire that leaves by one of the two comes back by the other, and that " +
      "counts as one step.",
    de: "Ist der Rand gestrichelt, trägt jede Kante einen Buchstaben oder eine Zahl, die " +
      "gegenüber noch einmal steht. Eine Leitung, die an der einen hinausführt, kommt an der " +
      "anderen wieder herein. Das zählt als ein Schritt.",
    es: "Si el borde es discontinuo, cada lado lleva una letra o un número, que se repite en el " +
      "extremo opuesto. Un cable que sale por uno de los dos vuelve a entrar por el otro, y eso " +
      "cuenta como un paso.",
  },
  holesTitle: { en: "Shapes and holes", de: "Formen und Löcher", es: "Formas y huecos" },
  holesLesson: {
    en: "Only the tiles inside the outline count. No wire leaves it or enters a hole, and a hole " +
      "needs no power.",
    de: "Nur die Kacheln innerhalb des Umrisses zählen. Keine Leitung verlässt ihn oder führt in " +
      "ein Loch, und ein Loch braucht keinen Strom.",
    es: "Solo cuentan las casillas de dentro del contorno. Ningún cable sale de él ni entra en " +
      "un hueco, y un hueco no necesita corriente.",
  },
});
