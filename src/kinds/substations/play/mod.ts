import type { KindPlay } from "../../../screen/play.ts";
import type { SubstationsPuzzle } from "../model.ts";

/** How a Substations board reaches the page. */
export const play: KindPlay<SubstationsPuzzle> = {
  publish: ({ wrap, walls, holes, tiles, stations }) => ({ wrap, walls, holes, tiles, stations }),
  needsSearch: false,
};
