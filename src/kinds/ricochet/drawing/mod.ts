import type { Drawing } from "../../../shapes/drawing.ts";
import type { RicochetPuzzle } from "../model.ts";
import { lesson, ROBOT_EXAMPLE } from "./lesson.ts";
import { MESSAGES } from "./messages.ts";
import { answer, poster, question } from "./views.ts";

/** How a Ricochet is printed. */
export const drawing: Drawing<RicochetPuzzle> = {
  name: MESSAGES.name,
  question,
  answer,
  effort: ({ solution }) => solution?.moves.length ?? 0,
  lesson,
  emblem: (look) => answer(ROBOT_EXAMPLE, look),
  poster,
};
