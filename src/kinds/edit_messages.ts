import { defineMessages } from "../toolkit/i18n/messages.ts";

/** What the editors of several kinds say. */
export const EDIT_MESSAGES = defineMessages("edit", {
  wall: { en: "Wall", de: "Wand", es: "Pared" },
  wallAdvice: {
    en: "Pick the line between two cells, or drag along the lines. Do it again to remove a wall.",
    de:
      "Wähle die Linie zwischen zwei Feldern oder ziehe die Linien entlang. Noch einmal entfernt die Wand.",
    es:
      "Elige la línea entre dos casillas o arrastra por las líneas. Repítelo para quitar la pared.",
  },
  difficulty: { en: "Grade", de: "Stufe", es: "Nivel" },
  walls: { en: "Walls, 0 to 1", de: "Wände, 0 bis 1", es: "Paredes, de 0 a 1" },
  unique: { en: "One solution only", de: "Nur eine Lösung", es: "Una sola solución" },
});
