import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What a book teaches of Substations alone. */
export const MESSAGES = defineMessages("substations.teaching", {
  networksTitle: {
    en: "Loops, islands and stations",
    de: "Schleifen, Inseln und Stationen",
    es: "Bucles, islas y estaciones",
  },
  networksLesson: {
    en: "Every network has exactly one station, and no loop. When you are stuck, look for a turn " +
      "that would close a loop, seal off an island that has no station, or join two stations.",
    de: "Jedes Netz hat genau eine Station und keine Schleife. Kommst du nicht weiter, suche " +
      "eine Drehung, die eine Schleife schließt, eine Insel ohne Station abtrennt oder zwei " +
      "Stationen verbindet.",
    es: "Cada red tiene una sola estación y ningún bucle. Si te atascas, busca un giro que " +
      "cierre un bucle, deje una isla sin estación o una dos estaciones.",
  },
  stationsTitle: {
    en: "Keep stations apart",
    de: "Halte Stationen getrennt",
    es: "No unas las estaciones",
  },
  stationsStep: {
    en: "And if this one were turned like this, the black wires would run from one station to " +
      "another.",
    de: "Und läge diese hier so, führten die schwarzen Leitungen von einer Station zu einer " +
      "anderen.",
    es: "Y si esta quedara así, los cables negros irían de una estación a otra.",
  },
  farTitle: { en: "Too far", de: "Zu weit", es: "Demasiado lejos" },
  farLesson: {
    en: "A station reaches only as many steps as its number. As its network grows, write each " +
      "tile’s steps in a corner. The tile at the last step must be an end, since any other " +
      "shape would lead on, and go too far.",
    de: "Eine Station reicht nur so viele Schritte weit, wie ihre Zahl angibt. Notiere die " +
      "Schritte in den Ecken, während ihr Netz wächst. Beim letzten Schritt muss ein Endstück " +
      "liegen, denn jede andere Form führte weiter, und damit zu weit.",
    es: "Una estación solo alcanza tantos pasos como indica su número. Según crece su red, anota " +
      "los pasos en las esquinas. En el último paso debe haber un extremo, pues cualquier otra " +
      "forma seguiría, y llegaría demasiado lejos.",
  },
  countTitle: { en: "Count outward", de: "Zähle nach außen", es: "Cuenta hacia fuera" },
  countStep: {
    en: "Turn the circled tile like this, and count along the black wire from its station. The " +
      "steps run out on a tile that is not an end, so whatever came next would stay dark.",
    de: "Drehe die eingekreiste Kachel so, und zähle von der Station aus die schwarze Leitung " +
      "entlang. Die Schritte enden auf einer Kachel, die kein Endstück ist. Was danach käme, " +
      "bliebe dunkel.",
    es: "Gira así la casilla del círculo y cuenta por el cable negro desde su estación. Los " +
      "pasos se acaban en una casilla que no es un extremo, y lo que siguiera quedaría a oscuras.",
  },
  reachTitle: { en: "Out of reach", de: "Außer Reichweite", es: "Fuera de alcance" },
  reachLesson: {
    en: "Every tile needs a way to some station that is short enough. Pick a tile that is far " +
      "from them all, and see which ways are still open: none leads through an end, through " +
      "another station, or over an edge without a wire. A turn that shuts the last of them is wrong.",
    de: "Jede Kachel braucht einen Weg zu einer Station, der kurz genug ist. Wähle eine Kachel " +
      "fern von allen und prüfe, welche Wege noch offen sind: Keiner führt durch ein Endstück, " +
      "eine andere Station oder über eine Kante ohne Leitung. Eine Drehung, die den letzten " +
      "versperrt, ist falsch.",
    es: "Cada casilla necesita un camino lo bastante corto hasta alguna estación. Elige una que " +
      "esté lejos de todas y mira qué caminos siguen abiertos: ninguno pasa por un extremo, por " +
      "otra estación ni por un lado sin cable. Un giro que cierre el último está mal.",
  },
  wayTitle: { en: "Keep a way open", de: "Halte einen Weg offen", es: "Deja un camino abierto" },
  wayStep: {
    en: "Turn the circled tile like this, and try to get from each station to the question mark. " +
      "Every way that is left takes more steps than its station has.",
    de: "Drehe die eingekreiste Kachel so, und versuche, von jeder Station zum Fragezeichen zu " +
      "kommen. Jeder Weg, der bleibt, braucht mehr Schritte, als seine Station hat.",
    es: "Gira así la casilla del círculo e intenta llegar al interrogante desde cada estación. " +
      "Todos los caminos que quedan piden más pasos de los que tiene su estación.",
  },
});
