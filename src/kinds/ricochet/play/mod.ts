import type { KindPlay } from "../../../screen/play.ts";
import type { RicochetPuzzle } from "../model.ts";

/** How a Ricochet reaches the page. */
export const play: KindPlay<RicochetPuzzle> = {
  publish({ blocks, walls, robots, target, mustTurn, solution }, mayHoldKey) {
    const { moves } = solution!,
      length = mayHoldKey ? { shortest: moves } : { fewest: moves.length };
    return { blocks, walls, robots, target, mustTurn, ...length };
  },
  // The page shows the fewest moves.
  needsSearch: true,
};
