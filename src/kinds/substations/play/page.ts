import type { Statistic } from "../../../toolkit/ui/panel.ts";
import type { KindPage } from "../../../toolkit/ui/view.ts";
import { isLit } from "../../wires/joins.ts";
import type { WiresSearches } from "../../wires/play/searches.ts";
import type { PowerStyle } from "../../wires/play/tile_stamps.ts";
import { outlineRules, TILE_HELP, WiresView } from "../../wires/play/view.ts";
import { NAME } from "../drawing/messages.ts";
import { fedLook, spreadShades, stationColour, substationShapes } from "../drawing/stations.ts";
import type { Station, SubstationsPuzzle } from "../model.ts";
import { SubstationsGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";

export const PAGE: KindPage<SubstationsGame, WiresSearches> = {
  name: NAME,
  help: () => [...TILE_HELP, { does: MESSAGES.find, keys: "F" }],
  rules: (puzzle) => [
    MESSAGES.forestRule,
    MESSAGES.stationRule,
    MESSAGES.endRule,
    ...outlineRules(puzzle),
  ],
  startGame: (puzzle) => new SubstationsGame(puzzle),
  openView: (game, host) => new SubstationsView(game, host, styleOf(game.puzzle)),
};

/** Each station lights its tiles in its own colour, and they count down its radius. */
export function styleOf({ stations }: Pick<SubstationsPuzzle, "stations">): PowerStyle {
  const shades = spreadShades(stations);
  return {
    tile: (distance, { radius }, index, theme) => ({
      ...fedLook(distance, radius, stationColour(shades[index], theme), theme),
      note: distance > 0 && isLit(distance, radius) ? String(radius - distance) : undefined,
    }),
    station: (geometry, station, index, theme) =>
      substationShapes(geometry, station, stationColour(shades[index], theme), theme),
  };
}

class SubstationsView extends WiresView<SubstationsGame> {
  protected readonly words = {
    find: MESSAGES.find,
    advice: MESSAGES.advice,
    tooFar: MESSAGES.stillDark,
  };

  protected override fault(): { text: string; stations: Station[] } | undefined {
    const stations = this.game.joinedStations(this.scene.power);
    if (stations.length === 0) return undefined;
    return { text: this.host.speaker.say(MESSAGES.joinedStations), stations };
  }

  protected figures(): Statistic[] {
    return [[this.host.speaker.say(MESSAGES.stations), this.game.puzzle.stations.length]];
  }
}
