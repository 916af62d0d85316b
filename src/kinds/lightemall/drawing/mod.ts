import type { Drawing } from "../../../toolkit/graphics/drawing.ts";
import { illustrateWires } from "../../wires/drawing/illustration.ts";
import { shapeLegend } from "../../wires/drawing/legend.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/drawing/messages.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { lesson, WIRE_EMBLEMS } from "./lesson.ts";
import { MESSAGES } from "./messages.ts";
import { answer, poster, question } from "./views.ts";

/** How LightEmAll puzzles are printed. */
export const lightEmAllDrawing: Drawing<LightEmAllPuzzle> = {
  name: MESSAGES.name,
  question,
  answer,
  // The game's look lights tiles as far as the radius, which a lone solution fixes.
  needsSolving: ({ radius }, style) => style === "tiles" && radius === undefined,
  legend: shapeLegend,
  lesson,
  emblem: (look, tiling) => answer(WIRE_EMBLEMS[tiling.name], look),
  poster,
  illustration: illustrateWires,
  messages: [WIRES_MESSAGES, MESSAGES],
};
