import type { KindPlay } from "../../../toolkit/game/game.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/play/messages.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { fixedRadius } from "../rules.ts";
import { MESSAGES } from "./messages.ts";

/** How LightEmAll puzzles are played. */
export const lightEmAllPlay: KindPlay<LightEmAllPuzzle> = {
  publish(solved) {
    const { wrap, walls, holes, tiles, station } = solved;
    // Left to the page, the radius would come from the wiring in hand and change with every turn.
    return { wrap, walls, holes, tiles, station, radius: fixedRadius(solved) };
  },
  needsSearch: false,
  messages: [WIRES_MESSAGES, MESSAGES],
};
