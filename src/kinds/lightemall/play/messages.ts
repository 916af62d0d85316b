import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What the page says of a LightEmAll alone. */
export const MESSAGES = defineMessages("lightemall.play", {
  treeRule: {
    en:
      "*Light every tile.* Turn the tiles until all their wires join up, with no loop and no loose end.",
    de:
      "*Bring alle Kacheln zum Leuchten.* Drehe sie, bis alle Leitungen verbunden sind, ohne Schleife und ohne loses Ende.",
    es:
      "*Ilumina todas las casillas.* Gíralas hasta que todos los cables se unan, sin bucles ni cabos sueltos.",
  },
  spareRule: {
    en:
      "*Light every tile.* Turn the tiles until they all join up. This board has wire to spare, so loops and loose ends do no harm.",
    de:
      "*Bring alle Kacheln zum Leuchten.* Drehe sie, bis alle verbunden sind. Hier ist Leitung übrig, daher schaden Schleifen und lose Enden nicht.",
    es:
      "*Ilumina todas las casillas.* Gíralas hasta que todas se unan. Aquí sobra cable, así que los bucles y los cabos sueltos no importan.",
  },
  stationRule: {
    en:
      "*The disc with a bolt is the station.* Its power travels only as many steps along the wires as the radius, so walk it to a tile from which it reaches them all.",
    de:
      "*Die Scheibe mit dem Blitz ist die Station.* Ihr Strom reicht entlang der Leitungen nur so viele Schritte wie der Radius. Bewege sie dorthin, wo sie alle Kacheln erreicht.",
    es:
      "*El disco con un rayo es la estación.* Su corriente solo recorre por los cables tantos pasos como el radio, así que llévala adonde alcance todas las casillas.",
  },
  endRule: {
    en:
      "*Two ends never meet.* An end is a tile with one wire, so a pair would be sealed off from the rest.",
    de:
      "*Zwei Endstücke treffen sich nie.* Ein Endstück hat nur eine Leitung, ein Paar wäre also vom Rest abgeschnitten.",
    es:
      "*Dos extremos nunca se unen.* Un extremo tiene un solo cable, así que la pareja quedaría aislada del resto.",
  },
  radius: { en: "Radius", de: "Radius", es: "Radio" },
  walk: { en: "Walk", de: "Gehen", es: "Llevar" },
  walkTitle: {
    en: "Walk the station to a tile",
    de: "Station zu einer Kachel bewegen",
    es: "Llevar la estación a una casilla",
  },
  walkAdvice: {
    en: "{touch, select, true {Tap} other {Click}} any joined tile, and the station walks there.",
    de:
      "{touch, select, true {Tippe} other {Klicke}} auf eine verbundene Kachel, und die Station geht dorthin.",
    es:
      "{touch, select, true {Toca} other {Haz clic en}} una casilla conectada y la estación irá hasta ella.",
  },
  arrows: { en: "Walk the station", de: "Station bewegen", es: "Mover la estación" },
  // A small screen may have no room for the arrows.
  arrowsAdvice: {
    en: "{touch, select, true {Walk moves} other {The arrows or Walk move}} the station.",
    de: "{touch, select, true {„Gehen“ bewegt} other {Pfeile oder „Gehen“ bewegen}} die Station.",
    es: "{touch, select, true {Llevar mueve} other {Las flechas o Llevar mueven}} la estación.",
  },
  find: { en: "Find the station", de: "Station finden", es: "Buscar la estación" },
  noWire: {
    en:
      "The station walks only along joined wires, and none leads {direction, select, up {up} right {right} down {down} left {left} other {there}}.",
    de:
      "Die Station folgt nur verbundenen Leitungen, und keine führt {direction, select, up {nach oben} right {nach rechts} down {nach unten} left {nach links} other {dorthin}}.",
    es:
      "La estación solo va por cables unidos, y ninguno lleva {direction, select, up {hacia arriba} right {a la derecha} down {hacia abajo} left {a la izquierda} other {hasta ahí}}.",
  },
  stationAt: {
    en: "Station at row {row}, column {col}. {lit} lit.",
    de: "Station in Zeile {row}, Spalte {col}. {lit} hell.",
    es: "Estación en la fila {row}, columna {col}. {lit} con luz.",
  },
  stillDark: {
    en:
      "{dark, plural, one {# tile is} other {# tiles are}} still too far. Walk the station along the wires, with the arrows or the Walk tool.",
    de:
      "{dark, plural, one {# Kachel ist} other {# Kacheln sind}} noch zu weit weg. Bewege die Station mit den Pfeilen oder mit „Gehen“.",
    es:
      "{dark, plural, one {# casilla sigue} other {# casillas siguen}} muy lejos. Mueve la estación con las flechas o con Llevar.",
  },

  hintWalk: { en: "Walk the station", de: "Bewege die Station", es: "Mueve la estación" },
  hintRange: {
    en:
      "Every tile is within the radius of the marked one, {steps, plural, one {# step} other {# steps}} away.",
    de:
      "Von der markierten Kachel, {steps, plural, one {# Schritt} other {# Schritte}} entfernt, erreicht sie alle.",
    es:
      "Desde la casilla marcada, a {steps, plural, one {# paso} other {# pasos}}, las alcanza todas.",
  },
  walkTo: {
    en:
      "Walk the station {steps, plural, one {# step} other {# steps}} to ({row},{col}). From there, every tile is within the radius.",
    de:
      "Bewege die Station {steps, plural, one {# Schritt} other {# Schritte}} weit nach ({row},{col}). Von dort erreicht sie alle Kacheln.",
    es:
      "Lleva la estación {steps, plural, one {# paso} other {# pasos}} hasta ({row},{col}). Desde ahí alcanza todas las casillas.",
  },
  walkThere: { en: "Walk there", de: "Hingehen", es: "Llevarla" },

  howStep: {
    en: "{touch, select, true {Swipe} other {Drag}} from it, or use the arrow buttons",
    de: "Von ihr aus {touch, select, true {wischen} other {ziehen}} oder Pfeilknöpfe",
    es: "{touch, select, true {Desliza} other {Arrastra}} desde ella o usa los botones de flecha",
  },
  howWalk: { en: "The Walk tool", de: "„Gehen“", es: "Llevar" },
});
