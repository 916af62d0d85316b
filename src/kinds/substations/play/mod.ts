import type { KindPlay } from "../../../toolkit/game/game.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/play/messages.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";

/** How Substations puzzles are played. */
export const substationsPlay: KindPlay<SubstationsPuzzle> = {
  publish: ({ wrap, walls, holes, tiles, stations }) => ({ wrap, walls, holes, tiles, stations }),
  needsSearch: false,
  messages: [WIRES_MESSAGES, MESSAGES],
};
