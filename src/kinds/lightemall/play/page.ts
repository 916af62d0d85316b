import type { Direction } from "../../../grid/direction.ts";
import { positionOf, samePosition } from "../../../grid/position.ts";
import type { ViewportPoint } from "../../../screen/dom.ts";
import { listenForGestures } from "../../../screen/gestures.ts";
import { type Figure, type Notice, speak } from "../../../screen/panel.ts";
import type { Host, KindPage } from "../../../screen/view.ts";
import type { WiresSearches } from "../../wires/play/searches.ts";
import { tileHelp, tileRuleTexts, WiresView } from "../../wires/play/view.ts";
import { MESSAGES as DRAWING } from "../drawing/messages.ts";
import { LightEmAllGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";

export const PAGE: KindPage<LightEmAllGame, WiresSearches> = {
  name: DRAWING.name,
  help: {
    heading: MESSAGES.helpHeading,
    rows: tileHelp([MESSAGES.howStep, MESSAGES.arrows], [MESSAGES.howWalk, MESSAGES.helpWalk]),
  },
  rules: (puzzle) => tileRuleTexts(puzzle, MESSAGES.rules),
  startGame: (puzzle) => new LightEmAllGame(puzzle),
  openView: (game, host) => new LightEmAllView(game, host),
};

/** Adds the walking station to the view of a wire puzzle. */
class LightEmAllView extends WiresView<LightEmAllGame> {
  protected readonly arrows = { name: MESSAGES.arrows, advice: MESSAGES.arrowsAdvice };

  constructor(game: LightEmAllGame, host: Host<WiresSearches>) {
    super(game, host);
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
    listenForGestures({
      ...this.taps,
      swipe: (direction, start) => this.#isOnStation(start) && this.go(direction),
      claims: (point) => this.#isOnStation(point),
    }, host.closed);
  }

  override refresh(): Notice {
    const before = this.home(), notice = super.refresh(), station = this.home();
    if (!samePosition(before, station)) {
      this.host.surface.reveal(station);
      speak(this.host.speaker.say(MESSAGES.stationAt, { ...station, lit: this.scene.power.lit }));
    }
    return notice;
  }

  go(direction: Direction): void {
    const from = this.home();
    if (!this.game.history.act(["walk", direction])) {
      return this.host.refuse(this.host.speaker.say(MESSAGES.noWire, { direction }));
    }
    this.host.changed();
    this.scene.animateStep(from);
  }

  protected figures(): Figure[] {
    return [[this.host.speaker.say(MESSAGES.range), this.scene.power.radius]];
  }

  protected allJoined(dark: number): Notice {
    const { speaker } = this.host;
    return { title: speaker.say(MESSAGES.joined), text: speaker.say(MESSAGES.stillDark, { dark }) };
  }

  /** Once the tiles are right, all that is left is the walk. */
  protected override findHint(): void {
    const { game, host: { speaker } } = this, cell = game.nearestWinningStation();
    if (cell === undefined) return super.findHint();
    const at = this.scene.hinted = positionOf(game.grid, cell), route = game.routeTo(cell);
    const title = speaker.say(MESSAGES.hintWalk, { direction: route[0] });
    const text = speaker.say(MESSAGES.hintRange, { steps: route.length });
    this.hints.offer(at, { tone: "hint", title, text }, speaker.say(MESSAGES.walkThere), () => {
      game.history.act(["walk", ...route]);
    });
  }

  #isOnStation(point: ViewportPoint): boolean {
    const at = this.host.surface.positionAt(point);
    return at !== undefined && samePosition(at, this.home());
  }
}
