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
import { substationsDrawing } from "../drawing/mod.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { SubstationsSearch } from "../solve.ts";
import { MESSAGES } from "./messages.ts";

type Place = [row: number, col: number, radius: number];

/** A board that lies solved, and is as wide as it is high. */
function board(grid: TilingName, tiles: string[], places: Place[]): SubstationsPuzzle {
  const size = { width: tiles.length, height: tiles.length };
  const stations = places.map(([row, col, radius]) => ({ row, col, radius }));
  return { version: 3, kind: "substations", grid, ...size, tiles, stations };
}

export const TECHNIQUES: readonly WireTechnique<SubstationsPuzzle>[] = [{
  title: MESSAGES.networksTitle,
  idea: MESSAGES.networksLesson,
  rules: ["loop", "island", "stations"],
  shown: {
    loop: LOOP,
    island: ISLAND,
    stations: { title: MESSAGES.stationsTitle, words: MESSAGES.stationsStep },
  },
  boards: {
    square: board("square", ["881dc", "3e1e2", "8b4b4", "3fc3c", "16342"], [[0, 3, 5], [2, 2, 5]]),
    hex: board(
      "hex",
      ["20 01 08 30", "05 19 3a 04", "01 0a 32 24", "01 0a 04 04"],
      [[0, 2, 1], [1, 2, 3]],
    ),
  },
}, {
  title: MESSAGES.farTitle,
  idea: MESSAGES.farLesson,
  rules: ["far"],
  shown: { far: { title: MESSAGES.countTitle, words: MESSAGES.countStep } },
  boards: {
    square: board("square", ["8894", "3774", "9d48", "2356"], [[1, 3, 4], [3, 1, 3]]),
    hex: board(
      "hex",
      ["20 01 18 20", "24 13 08 14", "20 17 18 12", "06 02 03 08"],
      [[2, 1, 3], [3, 3, 4]],
    ),
  },
}, {
  title: MESSAGES.reachTitle,
  idea: MESSAGES.reachLesson,
  rules: ["reach"],
  shown: { reach: { title: MESSAGES.wayTitle, words: MESSAGES.wayStep } },
  boards: {
    square: board("square", ["8948", "37d6", "9cb4", "2234"], [[1, 2, 3], [3, 1, 3]]),
    hex: board(
      "hex",
      ["01 28 11 08", "01 3e 10 10", "01 3a 06 12", "02 04 03 08"],
      [[1, 1, 2], [3, 2, 2]],
    ),
  },
}, {
  ...SUPPOSING_A_TURN,
  boards: {
    square: board("square", ["89488", "3757e", "1d54a", "8a1de", "36162"], [[0, 4, 6], [2, 1, 4]]),
    hex: board(
      "hex",
      ["20 01 18 10", "24 03 1b 08", "21 0c 13 18", "04 02 03 08"],
      [[1, 1, 5], [2, 0, 3]],
    ),
  },
}];

/** How books help with Substations puzzles. */
export const substationsTeaching: Teaching<SubstationsPuzzle> = {
  ...wireTeaching(SubstationsSearch, substationsDrawing, TECHNIQUES),
  messages: [WIRES_MESSAGES, MESSAGES],
};
