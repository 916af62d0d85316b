import type { Difficulty } from "../core/puzzle.ts";
import { defineMessages, type Messages } from "./messages.ts";

/** Each grade as a label. */
export const GRADES: Messages<Difficulty> = defineMessages("grade", {
  easy: { en: "Easy", de: "Leicht", es: "Fácil" },
  medium: { en: "Medium", de: "Mittel", es: "Medio" },
  hard: { en: "Hard", de: "Schwer", es: "Difícil" },
  expert: { en: "Expert", de: "Sehr schwer", es: "Experto" },
});
