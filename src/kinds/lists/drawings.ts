import type { Drawing } from "../../toolkit/graphics/drawing.ts";
import type { KindName, Puzzle } from "../mod.ts";
import { lightEmAllDrawing } from "../lightemall/drawing/mod.ts";
import { ricochetDrawing } from "../ricochet/drawing/mod.ts";
import { substationsDrawing } from "../substations/drawing/mod.ts";

export const DRAWINGS: Readonly<Record<KindName, Drawing<Puzzle>>> = {
  lightemall: lightEmAllDrawing,
  ricochet: ricochetDrawing,
  substations: substationsDrawing,
};

export function drawingOf({ kind }: Puzzle): Drawing<Puzzle> {
  return DRAWINGS[kind];
}
