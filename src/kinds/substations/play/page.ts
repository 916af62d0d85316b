import type { Figure } from "../../../screen/panel.ts";
import type { KindPage } from "../../../screen/view.ts";
import { blend, letteringOn } from "../../../shapes/palette.ts";
import { centreOf } from "../../../shapes/cells.ts";
import { circle } from "../../../shapes/paths.ts";
import { centredText, inked } from "../../../shapes/shapes.ts";
import { tileLook } from "../../wires/drawing/wires.ts";
import { isLit } from "../../wires/joins.ts";
import { type Supply, tileRules, WiresGame } from "../../wires/play/game.ts";
import type { WiresSearches } from "../../wires/play/searches.ts";
import type { PowerStyle } from "../../wires/play/tile_stamps.ts";
import { outlineRules, TILE_HELP, WiresView } from "../../wires/play/view.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { supplyOf } from "../rules.ts";
import { MESSAGES } from "./messages.ts";

export const PAGE: KindPage<SubstationsGame, WiresSearches> = {
  name: { id: "substations.print.name", en: "Substations" },
  help: [...TILE_HELP, { does: MESSAGES.find, keys: "F" }],
  rules: (puzzle) => [MESSAGES.forestRule, MESSAGES.stationRule, ...outlineRules(puzzle)],
  startGame: (puzzle) => new SubstationsGame(puzzle, tileRules(puzzle)),
  openView: (game, host) => new SubstationsView(game, host, STYLE),
};

/** A Substations board in play, whose stations stay where they are. */
class SubstationsGame extends WiresGame<SubstationsPuzzle> {
  protected supply(): Supply {
    const { stations } = this.puzzle;
    return { stations, ...supplyOf(this.grid, this.history.state.tiles, stations) };
  }
}

const COLOURS = ["#c2340a", "#14539a", "#237a3b", "#8a3fb5", "#9a6700", "#0b7a85"];

/** Each station lights its tiles in its own colour, and they count down its radius. */
const STYLE: PowerStyle = {
  tile(distance, { radius }, index, theme) {
    const look = tileLook(distance, radius, theme), colour = COLOURS[index % 6];
    if (!isLit(distance, radius)) return look;
    const background = blend(colour, theme.paper, 0.8);
    return {
      ...look,
      colour,
      background,
      note: distance > 0 ? String(radius - distance) : undefined,
    };
  },
  station: (at, index, theme) => [
    inked(circle(centreOf(at), 28), { fill: COLOURS[index % 6], stroke: theme.paper, width: 4 }),
    centredText(String(at.radius), centreOf(at), {
      size: 36,
      bold: true,
      fill: letteringOn(COLOURS[index % 6]),
    }),
  ],
};

class SubstationsView extends WiresView<SubstationsGame> {
  protected readonly words = {
    find: MESSAGES.find,
    advice: MESSAGES.advice,
    tooFar: MESSAGES.stillDark,
  };

  protected figures(): Figure[] {
    return [[this.host.speaker.say(MESSAGES.stations), this.game.puzzle.stations.length]];
  }
}
