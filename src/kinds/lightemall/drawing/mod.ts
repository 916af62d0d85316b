import type { Drawing } from "../../../shapes/drawing.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { lesson, WIRE_EMBLEM } from "./lesson.ts";
import { MESSAGES } from "./messages.ts";
import { answer, poster, question } from "./views.ts";

/** How a LightEmAll is printed. */
export const drawing: Drawing<LightEmAllPuzzle> = {
  name: MESSAGES.name,
  question,
  answer,
  // The game's look lights tiles as far as the radius, which a lone solution fixes.
  needsSolving: ({ radius }, style) => style === "tiles" && radius === undefined,
  effort: ({ analysis, width, height }) => analysis?.score ?? width * height,
  lesson,
  emblem: (look) => answer(WIRE_EMBLEM, look),
  poster,
};
