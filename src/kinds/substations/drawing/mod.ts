import type { Drawing } from "../../../shapes/drawing.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { EMBLEM, lesson } from "./lesson.ts";
import { MESSAGES } from "./messages.ts";
import { answer, poster, question } from "./views.ts";

/** How Substations is printed. */
export const drawing: Drawing<SubstationsPuzzle> = {
  name: MESSAGES.name,
  question,
  answer,
  effort: ({ analysis, width, height }) => analysis?.score ?? width * height,
  lesson,
  emblem: (look) => answer(EMBLEM, look),
  poster,
};
