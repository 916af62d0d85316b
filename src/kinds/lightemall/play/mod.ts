import type { KindPlay } from "../../../screen/play.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { fixedRadius } from "../rules.ts";

/** How a LightEmAll reaches the page. */
export const play: KindPlay<LightEmAllPuzzle> = {
  publish(solved) {
    const { wrap, walls, holes, tiles, station } = solved;
    // Left to the page, the radius would come from the wiring in hand and change with every turn.
    return { wrap, walls, holes, tiles, station, radius: fixedRadius(solved) };
  },
  needsSearch: false,
};
