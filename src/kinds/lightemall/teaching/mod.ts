import type { TilingName } from "../../../grid/tiling.ts";
import type { Teaching } from "../../../toolkit/graphics/drawing.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/teaching/messages.ts";
import {
  ISLAND,
  LOOP,
  SUPPOSING_A_TURN,
  wireTeaching,
  type WireTechnique,
} from "../../wires/teaching/teaching.ts";
import { lightEmAllDrawing } from "../drawing/mod.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { LightEmAllSearch } from "../solve.ts";
import { MESSAGES } from "./messages.ts";

/** A board that lies solved, and is as wide as it is high. No lesson asks for the station. */
function board(grid: TilingName, ...tiles: string[]): LightEmAllPuzzle {
  const size = { width: tiles.length, height: tiles.length };
  return { version: 3, kind: "lightemall", grid, ...size, tiles, station: { row: 0, col: 0 } };
}

export const TECHNIQUES: readonly WireTechnique<LightEmAllPuzzle>[] = [{
  title: MESSAGES.loopsTitle,
  idea: MESSAGES.loopsLesson,
  rules: ["loop", "island"],
  shown: { loop: LOOP, island: ISLAND },
  boards: {
    square: board("square", "8948", "3e96", "9f7c", "2342"),
    hex: board("hex", "01 28 01 18", "31 0d 0b 08", "02 35 09 28", "02 05 08 04"),
  },
}, {
  ...SUPPOSING_A_TURN,
  boards: {
    square: board("square", "94894", "3d77c", "1694a", "9d75e", "23416"),
    hex: board("hex", "01 18 21 08", "22 31 0c 10", "21 2e 05 1a", "04 04 03 08"),
  },
}];

/** How books help with LightEmAll puzzles. */
export const lightEmAllTeaching: Teaching<LightEmAllPuzzle> = {
  ...wireTeaching(LightEmAllSearch, lightEmAllDrawing, TECHNIQUES),
  messages: [WIRES_MESSAGES, MESSAGES],
};
