import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What the page says of Substations alone. */
export const MESSAGES = defineMessages("substations.play", {
  forestRule: {
    en:
      "*Light every tile.* Turn the tiles until each station feeds a network of its own, with no loop and no loose end. No wire may join two stations.",
    de:
      "*Bring alle Kacheln zum Leuchten.* Drehe sie, bis jede Station ein eigenes Netz speist, ohne Schleife und ohne loses Ende. Keine Leitung darf zwei Stationen verbinden.",
    es:
      "*Ilumina todas las casillas.* Gíralas hasta que cada estación alimente su propia red, sin bucles ni cabos sueltos. Ningún cable puede unir dos estaciones.",
  },
  stationRule: {
    en:
      "*A numbered disc is a station.* The number is its radius: how many steps its power travels along the wires. It stays where it is, but its tile turns. A lit tile takes its station’s colour, and shows how many steps are left.",
    de:
      "*Eine Scheibe mit Zahl ist eine Station.* Die Zahl ist ihr Radius: So viele Schritte reicht ihr Strom entlang der Leitungen. Sie bleibt an ihrem Platz, aber ihre Kachel dreht sich. Eine helle Kachel hat die Farbe ihrer Station und zeigt, wie viele Schritte übrig sind.",
    es:
      "*Un disco con número es una estación.* El número es su radio: los pasos que su corriente recorre por los cables. No se mueve, pero su casilla gira. Una casilla con luz toma el color de su estación y muestra cuántos pasos quedan.",
  },
  endRule: {
    en:
      "*Two ends never meet,* unless one is a station. An end is a tile with one wire, so a pair would be sealed off from all power.",
    de:
      "*Zwei Endstücke treffen sich nie,* außer eines ist eine Station. Ein Endstück hat nur eine Leitung, ein Paar bekäme also keinen Strom.",
    es:
      "*Dos extremos nunca se unen,* salvo que uno sea una estación. Un extremo tiene un solo cable, así que la pareja quedaría sin corriente.",
  },
  joinedStations: {
    en: "The stations marked ! are joined: part them.",
    de: "Stationen mit ! sind verbunden: Trenne sie.",
    es: "Las estaciones con ! están unidas: sepáralas.",
  },
  stations: { en: "Stations", de: "Stationen", es: "Estaciones" },
  advice: {
    en: "Small numbers count the steps left.",
    de: "Kleine Zahlen nennen die übrigen Schritte.",
    es: "Los números indican los pasos que quedan.",
  },
  find: {
    en: "Find the next station",
    de: "Nächste Station finden",
    es: "Buscar la siguiente estación",
  },
  stillDark: {
    en:
      "{dark, plural, one {# tile is too far from its station} other {# tiles are too far from their stations}}. Find another way to wire the board.",
    de:
      "{dark, plural, one {# Kachel ist} other {# Kacheln sind}} zu weit von ihrer Station entfernt. Suche eine andere Verdrahtung.",
    es:
      "{dark, plural, one {# casilla queda} other {# casillas quedan}} muy lejos de su estación. Busca otra forma de conectar el tablero.",
  },
});
