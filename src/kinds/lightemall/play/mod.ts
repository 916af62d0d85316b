import { positionOf } from "../../../grid/position.ts";
import type { KindPlay } from "../../../toolkit/game/game.ts";
import { adviseTurn } from "../../wires/play/advice.ts";
import { MESSAGES as WIRES_MESSAGES } from "../../wires/play/messages.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { fixedRadius } from "../rules.ts";
import { LightEmAllSearch, solve } from "../solve.ts";
import { LightEmAllGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";

/** How LightEmAll puzzles are played. */
export const lightEmAllPlay: KindPlay<LightEmAllPuzzle, LightEmAllGame> = {
  start(puzzle, limits, workspace, speaker) {
    const radius = puzzle.radius ?? fixedRadius(solve(puzzle, limits, { workspace, speaker }));
    return new LightEmAllGame({ ...puzzle, radius });
  },
  advise(game, limits, workspace, speaker) {
    const home = game.nearestWinningStation();
    if (home === undefined) {
      return adviseTurn(game, new LightEmAllSearch(game.puzzle, limits, workspace), speaker);
    }
    const route = game.routeTo(home);
    return {
      actions: route.map((direction) => ({ type: "walk", direction })),
      text: speaker.say(MESSAGES.walkTo, { ...positionOf(game.grid, home), steps: route.length }),
    };
  },
  publish(solved) {
    const { grid, wrap, walls, holes, tiles, station } = solved;
    // Left to the page, the radius would come from the wiring in hand and change with every turn.
    return { grid, wrap, walls, holes, tiles, station, radius: fixedRadius(solved) };
  },
  needsSearch: false,
  messages: [WIRES_MESSAGES, MESSAGES],
};
