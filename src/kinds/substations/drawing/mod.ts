import type { Drawing } from "../../../toolkit/graphics/drawing.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/drawing/messages.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { EMBLEMS, lesson } from "./lesson.ts";
import { MESSAGES } from "./messages.ts";
import { answer, illustration, legend, poster, question } from "./views.ts";

/** How Substations puzzles are printed. */
export const substationsDrawing: Drawing<SubstationsPuzzle> = {
  name: MESSAGES.name,
  question,
  answer,
  legend,
  lesson,
  emblem: (look, tiling) => answer(EMBLEMS[tiling.name], look),
  poster,
  illustration,
  messages: [WIRES_MESSAGES, MESSAGES],
};
