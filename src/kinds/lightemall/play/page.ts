import type { Way } from "../../../grid/tiling.ts";
import { positionOf, samePosition } from "../../../grid/position.ts";
import { blend } from "../../../toolkit/graphics/palette.ts";
import type { Notice, Statistic } from "../../../toolkit/ui/panel.ts";
import type { Host, KindPage } from "../../../toolkit/ui/view.ts";
import { stationShapes, tileLook } from "../../wires/drawing/wires.ts";
import { isJoined, isLit, spareWire } from "../../wires/joins.ts";
import type { Station } from "../../wires/play/game.ts";
import type { PowerStyle } from "../../wires/play/tile_stamps.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { WiresSearches } from "../../wires/play/searches.ts";
import { outlineRules, TILE_HELP, wayKeys, WiresView } from "../../wires/play/view.ts";
import { NAME } from "../drawing/messages.ts";
import { LightEmAllGame, type WalkAction } from "./game.ts";
import { MESSAGES } from "./messages.ts";

export const PAGE: KindPage<LightEmAllGame, WiresSearches> = {
  name: NAME,
  help: (puzzle) => [
    ...TILE_HELP,
    { does: MESSAGES.arrows, pointer: MESSAGES.howStep, keys: wayKeys(puzzle) },
    { does: MESSAGES.walkTitle, pointer: MESSAGES.howWalk, keys: "G" },
    { does: MESSAGES.find, keys: "F" },
  ],
  rules: (puzzle) => [
    spareWire(decodeTiles(puzzle.tiles, puzzle), puzzle.holes?.length) > 0
      ? MESSAGES.spareRule
      : MESSAGES.treeRule,
    MESSAGES.stationRule,
    MESSAGES.endRule,
    ...outlineRules(puzzle),
  ],
  startGame: (puzzle) => new LightEmAllGame(puzzle),
  openView: (game, host) => new LightEmAllView(game, host),
};

export const STYLE: PowerStyle = {
  tile(distance, { radius }, _, theme) {
    const look = tileLook(distance, radius, theme);
    if (!theme.power || !isLit(distance, radius)) return look;
    const background = blend(theme.paper, theme.power, 0.16);
    const fade = Math.round(8 * distance / Math.max(radius, 1)) / 20;
    return { ...look, background, colour: blend(theme.power, background, fade) };
  },
  station: (geometry, station, _, theme) => stationShapes(geometry, station, theme),
};

/** Adds the walking station to the view of a wire puzzle. */
class LightEmAllView extends WiresView<LightEmAllGame> {
  protected readonly words = {
    pad: MESSAGES.arrows,
    find: MESSAGES.find,
    advice: MESSAGES.arrowsAdvice,
    tooFar: MESSAGES.stillDark,
  };

  constructor(game: LightEmAllGame, host: Host<WiresSearches>) {
    super(game, host, STYLE);
    this.tools.push({
      icon: "bolt",
      name: MESSAGES.walk,
      title: MESSAGES.walkTitle,
      advice: MESSAGES.walkAdvice,
      key: "g",
      use: (cell) => {
        const { history } = game;
        if (cell === history.state.station || history.act(["walk", ...game.routeTo(cell)])) {
          host.changed();
        } else host.refuse(host.speaker.say(MESSAGES.noWire, { direction: "there" }));
      },
    });
    this.gestures = {
      ...this.gestures,
      claims: (point) => {
        const at = host.surface.positionAt(point);
        return at !== undefined && samePosition(at, this.#station) && !game.isWon();
      },
      swipe: (direction) => this.go(direction),
    };
  }

  get #station(): Station {
    return this.scene.power.stations[0];
  }

  override refresh(): Notice {
    const before = this.#station;
    const notice = super.refresh();
    const station = this.#station;
    if (!samePosition(before, station)) {
      this.host.surface.reveal(station);
      this.host.panel.speak(
        this.host.speaker.say(MESSAGES.stationAt, {
          row: station.row + 1,
          col: station.col + 1,
          lit: this.scene.power.lit,
        }),
      );
    }
    return notice;
  }

  override go(direction: Way): void {
    if (this.game.isWon()) return;
    const from = this.#station;
    if (!this.game.act({ type: "walk", direction: this.#wayFor(direction) } as WalkAction)) {
      return this.host.refuse(this.host.speaker.say(MESSAGES.noWire, { direction }));
    }
    this.host.changed();
    this.scene.animateStep(from);
  }

  /** Where no side leads straight up or down, an arrow takes a joined one that slants that way. */
  #wayFor(direction: Way): Way {
    const { grid, history: { state: { tiles, station } } } = this.game;
    const { tiling } = grid;
    const [first, second] = tiling.ways
      .filter((way) =>
        way.startsWith(direction) && isJoined(grid, tiles, station, tiling.sideOf(way))
      );
    const keepsColumn = second &&
      tiling.step(this.#station, tiling.sideOf(second)).col === this.#station.col;
    return keepsColumn ? second : first ?? direction;
  }

  protected figures(): Statistic[] {
    return [[this.host.speaker.say(MESSAGES.radius), this.#station.radius]];
  }

  /** Once the tiles are right, all that is left is the walk. */
  protected override findHint(): void {
    const { game, host: { speaker } } = this;
    const cell = game.nearestWinningStation();
    if (cell === undefined) return super.findHint();
    const at = this.scene.hinted = positionOf(game.grid, cell);
    const route = game.routeTo(cell);
    const title = speaker.say(MESSAGES.hintWalk);
    const text = speaker.say(MESSAGES.hintRange, { steps: route.length });
    this.host.countHint(`walk ${cell}`);
    this.hints.offer(at, { tone: "hint", title, text }, speaker.say(MESSAGES.walkThere), () => {
      game.history.act(["walk", ...route]);
    });
  }
}
