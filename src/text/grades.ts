import type { Difficulty } from "../core/puzzle.ts";
import { defineMessages, type Messages } from "./messages.ts";

/** Each grade as a label. */
export const GRADES: Messages<Difficulty> = defineMessages("grade", {
  easy: { en: "Easy" },
  medium: { en: "Medium" },
  hard: { en: "Hard" },
  expert: { en: "Expert" },
});
