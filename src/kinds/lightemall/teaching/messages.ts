import { defineMessages } from "../../../toolkit/i18n/messages.ts";

/** What a book teaches of LightEmAll alone. */
export const MESSAGES = defineMessages("lightemall.teaching", {
  loopsTitle: { en: "Loops and islands", de: "Schleifen und Inseln", es: "Bucles e islas" },
  loopsLesson: {
    en: "A board has just enough wire to join all its tiles. So no wire is spent on a loop, and " +
      "no group of tiles is left as an island. When you are stuck, look for a turn that would " +
      "make either.",
    de: "Ein Rätsel hat gerade genug Leitung, um alle Kacheln zu verbinden. Also bleibt nichts " +
      "für eine Schleife übrig, und keine Gruppe von Kacheln bleibt als Insel zurück. Kommst du " +
      "nicht weiter, suche eine Drehung, die das eine oder das andere ergäbe.",
    es: "Un tablero tiene el cable justo para unir todas sus casillas. Así que no sobra nada " +
      "para un bucle, y ningún grupo de casillas queda como una isla. Si te atascas, busca un " +
      "giro que cause una de las dos cosas.",
  },
});
