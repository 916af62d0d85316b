import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** It stands apart so that a browser loads none of the rest. */
export const { name: NAME } = defineMessages("lightemall.print", {
  name: { en: "LightEmAll", de: "LightEmAll", es: "LightEmAll" },
});

/** What sheets and books say of a LightEmAll. */
export const MESSAGES = defineMessages("lightemall.print", {
  name: NAME,
  radius: { en: "Radius {radius}", de: "Radius {radius}", es: "Radio {radius}" },
  openRadius: { en: "Radius open", de: "Radius offen", es: "Radio libre" },
  task: {
    en: "Join all the tiles in one network, with no loop or loose end. Then circle a tile for " +
      "the station: no tile may be more steps from it, along the wires, than the radius.",
    de: "Verbinde alle Kacheln zu einem Netz, ohne Schleife und ohne loses Ende. Kreise dann " +
      "eine Kachel für die Station ein: Keine darf entlang der Leitungen mehr Schritte entfernt " +
      "sein, als der Radius angibt.",
    es: "Une todas las casillas en una sola red, sin bucles ni cabos sueltos. Luego rodea una " +
      "para la estación: ninguna puede quedar a más pasos de ella, por los cables, que el radio.",
  },
  networkTask: {
    en: "Join all the tiles in one network, with no loop or loose end.",
    de: "Verbinde alle Kacheln zu einem Netz, ohne Schleife und ohne loses Ende.",
    es: "Une todas las casillas en una sola red, sin bucles ni cabos sueltos.",
  },
  otherNetworks: {
    en: "An expert board may have another wiring that makes one network. That is right too.",
    de: "Ein sehr schweres Rätsel kann sich auch anders zu einem Netz verbinden lassen. Auch das " +
      "ist richtig.",
    es: "Un tablero experto puede formar una sola red de otra manera, que también es correcta.",
  },
  openRadiusRule: {
    en: "An open radius is half your longest path, rounded down, plus 1.",
    de: "Ein offener Radius ist die Hälfte deines längsten Weges, abgerundet, plus 1.",
    es: "Un radio libre es la mitad de tu camino más largo, redondeada hacia abajo, más 1.",
  },
  anyRing: {
    en: "The station wins from every circled tile, so any one of them is right.",
    de: "Die Station gewinnt von jeder eingekreisten Kachel aus. Jede davon ist richtig.",
    es: "La estación gana desde todas las casillas rodeadas, así que vale cualquiera de ellas.",
  },
  networkLesson: {
    en: "All the tiles must join one network. Every wire meets another, and there are no loops.",
    de: "Alle Kacheln müssen ein einziges Netz bilden. Jede Leitung trifft auf eine andere, und " +
      "es gibt keine Schleifen.",
    es: "Todas las casillas deben formar una sola red. Cada cable se encuentra con otro, y no " +
      "hay bucles.",
  },
  stationLesson: {
    en: "Then circle a tile for the power station. Its power travels along the wires, one step " +
      "a tile, but only as many steps as the radius above the board. It must reach every tile.",
    de: "Kreise dann eine Kachel für die Station ein. Ihr Strom fließt durch die Leitungen, " +
      "einen Schritt pro Kachel, aber nur so weit, wie der Radius über dem Rätsel angibt. Er " +
      "muss jede Kachel erreichen.",
    es: "Luego rodea una casilla para la estación. Su corriente avanza por los cables, un paso " +
      "por casilla, pero solo tantos pasos como indica el radio sobre el tablero. Debe llegar a " +
      "todas las casillas.",
  },
  noRadiusRule: {
    en: "A board with no radius above it needs no station.",
    de: "Steht über einem Rätsel kein Radius, braucht es keine Station.",
    es: "Un tablero sin radio encima no necesita estación.",
  },
  shapesTitle: { en: "Look at the shapes", de: "Sieh dir die Formen an", es: "Mira las formas" },
  shapesStep: {
    en: "This board has radius {radius}. No wire may point at the border, and two ends never " +
      "face each other, as they would be cut off from the rest.",
    de: "Dieses Rätsel hat Radius {radius}. Keine Leitung darf zum Rand zeigen, und zwei " +
      "Endstücke zeigen nie aufeinander, denn sie wären vom Rest abgeschnitten.",
    es: "Este tablero tiene radio {radius}. Ningún cable puede apuntar al borde, y dos extremos " +
      "nunca se miran, porque quedarían aislados del resto.",
  },
  endsStep: {
    en: "No wire may point at the border, and two ends never face each other, as they would be " +
      "cut off from the rest.",
    de: "Keine Leitung darf zum Rand zeigen, und zwei Endstücke zeigen nie aufeinander, denn sie " +
      "wären vom Rest abgeschnitten.",
    es: "Ningún cable puede apuntar al borde, y dos extremos nunca se miran, porque quedarían " +
      "aislados del resto.",
  },
  borderTitle: { en: "Start at the border", de: "Beginne am Rand", es: "Empieza por el borde" },
  borderStep: {
    en: "The bend in the corner, the straight at the top and the T on the left each fit in " +
      "only one way.",
    de: "Die Kurve in der Ecke, die Gerade oben und das T-Stück links passen jeweils nur auf " +
      "eine Weise.",
    es: "La curva de la esquina, la recta de arriba y la te de la izquierda solo encajan de una " +
      "manera.",
  },
  followTitle: { en: "Follow the wires", de: "Folge den Leitungen", es: "Sigue los cables" },
  followStep: {
    en: "The T in the middle cannot point up, where no wire would meet it. That settles it, " +
      "and then the rest. On harder boards, rule out turns that would close a loop or seal off " +
      "an island.",
    de: "Das T-Stück in der Mitte kann nicht nach oben zeigen, wo ihm keine Leitung begegnet. " +
      "Damit steht es fest, und dann der Rest. Schließe bei schwereren Rätseln Drehungen aus, " +
      "die eine Schleife bilden oder eine Insel abtrennen.",
    es: "La te del centro no puede apuntar arriba, donde no la espera ningún cable. Eso la " +
      "decide, y luego el resto. En tableros más difíciles, descarta los giros que cierren un " +
      "bucle o aíslen una isla.",
  },
  hexBorderStep: {
    en: "Each outer tile has just three neighbours. So the wide bend at the top and the fan at " +
      "the bottom each fit in only one way.",
    de: "Jede äußere Kachel hat nur drei Nachbarn. Also passen die Kurve oben und die Kralle " +
      "unten jeweils nur auf eine Weise.",
    es: "Cada casilla exterior tiene solo tres vecinas. Por eso la curva abierta de arriba y el " +
      "abanico de abajo solo encajan de una manera.",
  },
  hexFollowStep: {
    en: "Each end turns to the wire that points at it. So does the sharp bend, whose other arm " +
      "then leads to the middle, and that settles the last tile.",
    de:
      "Jedes Endstück dreht sich zu der Leitung, die auf es zeigt. Das tut auch die Spitzkehre, " +
      "deren anderer Arm dann zur Mitte führt. Damit steht die letzte Kachel fest.",
    es: "Cada extremo se gira hacia el cable que le apunta. Lo mismo hace la curva cerrada, cuyo " +
      "otro brazo lleva entonces al centro, y eso decide la última casilla.",
  },
  stationTitle: { en: "Place the station", de: "Setze die Station", es: "Coloca la estación" },
  stationStep: {
    en: "Look near the middle of the longest path. From the circled tile none is more than " +
      "{radius} steps away, so it wins. A few tiles close by win too, and any of them is right.",
    de: "Suche nahe der Mitte des längsten Weges. Von der eingekreisten Kachel ist keine mehr " +
      "als {radius} Schritte entfernt, also gewinnt sie. Einige Nachbarn gewinnen auch, und " +
      "jeder davon ist richtig.",
    es: "Busca cerca del centro del camino más largo. Ninguna casilla queda a más de {radius} " +
      "pasos de la rodeada, así que gana. Algunas cercanas también ganan, y vale cualquiera.",
  },
});
