import type { KindPlay } from "../../../toolkit/game/game.ts";
import { adviseTurn } from "../../wires/play/advice.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/play/messages.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { SubstationsSearch } from "../solve.ts";
import { SubstationsGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";

/** How Substations puzzles are played. */
export const substationsPlay: KindPlay<SubstationsPuzzle, SubstationsGame> = {
  start: (puzzle) => new SubstationsGame(puzzle),
  advise: (game, limits, workspace, speaker) =>
    adviseTurn(game, new SubstationsSearch(game.puzzle, limits, workspace), speaker),
  publish: ({ grid, wrap, walls, holes, tiles, stations }) => ({
    grid,
    wrap,
    walls,
    holes,
    tiles,
    stations,
  }),
  needsSearch: false,
  messages: [WIRES_MESSAGES, MESSAGES],
};
