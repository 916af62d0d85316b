import type { Drawing } from "../../../toolkit/graphics/drawing.ts";
import type { RicochetPuzzle } from "../model.ts";
import { lesson, ROBOT_EXAMPLE } from "./lesson.ts";
import { MESSAGES } from "./messages.ts";
import { answer, illustration, legend, poster, question } from "./views.ts";

/** How Ricochet puzzles are printed. */
export const ricochetDrawing: Drawing<RicochetPuzzle> = {
  name: MESSAGES.name,
  question,
  answer,
  legend,
  lesson,
  emblem: (look) => answer(ROBOT_EXAMPLE, look),
  poster,
  illustration,
  messages: [MESSAGES],
};
