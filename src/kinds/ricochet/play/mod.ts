import type { KindPlay } from "../../../toolkit/game/game.ts";
import type { RicochetPuzzle } from "../model.ts";
import { advise } from "./advice.ts";
import { RobotsGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";

/** How Ricochet puzzles are played. */
export const ricochetPlay: KindPlay<RicochetPuzzle, RobotsGame> = {
  start: (puzzle) => new RobotsGame(puzzle),
  advise,
  publish({ blocks, walls, robots, target, mustTurn, solution }, mayHoldKey) {
    const { moves } = solution!;
    const length = mayHoldKey ? { shortest: moves } : { fewest: moves.length };
    return { blocks, walls, robots, target, mustTurn, ...length };
  },
  // The page shows the fewest moves.
  needsSearch: true,
  messages: [MESSAGES],
};
