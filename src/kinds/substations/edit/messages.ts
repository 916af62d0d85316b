import { defineMessages, type Messages } from "../../../toolkit/i18n/messages.ts";
import * as WIRES from "../../wires/edit/messages.ts";

/** What the studio says of a Substations board. */
export const MESSAGES = defineMessages("substations.edit", {
  stationAdvice: {
    en: "Pick a tile to add a station. Drag a station to move it, or pick it to remove it.",
    de:
      "Wähle eine Kachel für eine neue Station. Ziehe eine Station, um sie zu versetzen, oder wähle sie, um sie zu entfernen.",
    es:
      "Elige una casilla para añadir una estación. Arrastra una estación para moverla o elígela para quitarla.",
  },
  reach: {
    en: "{isMore, select, true {Longer} other {Shorter}}",
    de: "{isMore, select, true {Länger} other {Kürzer}}",
    es: "{isMore, select, true {Más} other {Menos}}",
  },
  reachAdvice: {
    en: "Pick a station to make its radius one {isMore, select, true {longer} other {shorter}}.",
    de:
      "Wähle eine Station, um ihren Radius um eins zu {isMore, select, true {vergrößern} other {verkleinern}}.",
    es:
      "Elige una estación para {isMore, select, true {aumentar} other {reducir}} su radio en uno.",
  },
  tooFar: {
    en:
      "The marked tiles lie further along the wire than their station reaches. Make its radius longer, or their wire shorter.",
    de:
      "Die markierten Kacheln liegen weiter entfernt, als ihre Station reicht. Vergrößere den Radius oder kürze die Leitung.",
    es:
      "Las casillas marcadas quedan más lejos de lo que alcanza su estación. Aumenta el radio o acorta el cable.",
  },
  lastStation: {
    en: "A board needs at least one station.",
    de: "Ein Brett braucht mindestens eine Station.",
    es: "Un tablero necesita al menos una estación.",
  },
  noStation: {
    en: "There is no station on that tile.",
    de: "Auf dieser Kachel steht keine Station.",
    es: "No hay ninguna estación en esa casilla.",
  },
});

/** Why a board has no solution, by the rule that it breaks. */
export const BREACHES = defineMessages("substations.breach", {
  stations: {
    en: "The wires that are forced join two stations.",
    de: "Die erzwungenen Leitungen verbinden zwei Stationen.",
    es: "Los cables obligados unen dos estaciones.",
  },
  far: {
    en: "The wires that are forced lead further than a station reaches.",
    de: "Die erzwungenen Leitungen führen weiter, als eine Station reicht.",
    es: "Los cables obligados llegan más lejos de lo que alcanza una estación.",
  },
  reach: {
    en: "No station can reach the marked tile.",
    de: "Keine Station erreicht die markierte Kachel.",
    es: "Ninguna estación alcanza la casilla marcada.",
  },
});

export const EDITOR_MESSAGES: readonly Messages[] = [
  WIRES.MESSAGES,
  WIRES.LABELS,
  MESSAGES,
  BREACHES,
];
