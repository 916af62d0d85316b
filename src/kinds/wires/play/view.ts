import { SQUARE, type Way } from "../../../grid/tiling.ts";
import { isHole } from "../../../grid/grid.ts";
import { cellAt, type Position, samePosition } from "../../../grid/position.ts";
import { hasTouchScreen } from "../../../toolkit/ui/dom.ts";
import type { Gestures } from "../../../toolkit/ui/gestures.ts";
import type { IconName } from "../../../toolkit/ui/icons.ts";
import { cellIcon } from "../../../toolkit/ui/paint.ts";
import type { Notice, Statistic } from "../../../toolkit/ui/panel.ts";
import { ARROW_KEYS, type HelpRow, type Host, type View } from "../../../toolkit/ui/view.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { CUT_OFF, isLit } from "../joins.ts";
import type { PublishedWires, WiresGame } from "./game.ts";
import { WiresHints } from "./hints.ts";
import { MESSAGES } from "./messages.ts";
import { WiresScene } from "./scene.ts";
import type { WiresSearches } from "./searches.ts";
import type { PowerStyle } from "./tile_stamps.ts";

/** What a click or a tap on a tile may do. */
export interface Tool {
  readonly icon: IconName;
  readonly name: Message;
  readonly title: Message;
  /** How to use it, by mouse or by `touch`. */
  readonly advice: Message;
  /** The key that uses it at the cursor, whichever tool is in hand. */
  readonly key?: string;
  use(cell: number, back: boolean): void;
}

const CURSOR_KEYS: typeof ARROW_KEYS = { w: "up", d: "right", s: "down", a: "left" };

/** The help that every wire puzzle has. */
export const TILE_HELP: readonly HelpRow[] = [
  { does: MESSAGES.turnTitle, pointer: MESSAGES.howTurn, keys: "Space" },
  { does: MESSAGES.helpTurnBack, pointer: MESSAGES.howTurnBack, keys: "Shift Space" },
  { does: MESSAGES.lockTitle, pointer: MESSAGES.howLock, keys: "L" },
  { does: MESSAGES.helpChoose, keys: "W A S D" },
  { does: MESSAGES.helpMistakes, keys: "M" },
];

/** The rules for whatever is unusual about a board's outline. */
export function outlineRules({ walls = [], wrap, holes = [] }: PublishedWires): Message[] {
  return [
    ...walls.length > 0 ? [MESSAGES.wallRule] : [],
    ...wrap ? [MESSAGES.wrapRule] : [],
    ...holes.length > 0 ? [MESSAGES.holeRule] : [],
  ];
}

/** The words that a kind's view supplies. */
export interface KindWords {
  /** What the arrow buttons do, if there are to be any. */
  readonly pad?: Message;
  readonly find: Message;
  /** Follows the advice on turning tiles. */
  readonly advice: Message;
  /** Says what to do when all is joined, but `dark` tiles are too far from a station. */
  readonly tooFar: Message;
}

/** Plays a wire puzzle by mouse, touch and keyboard. Its kind adds what its stations do. */
export abstract class WiresView<G extends WiresGame = WiresGame> implements View {
  protected readonly game: G;
  protected readonly host: Host<WiresSearches>;
  protected readonly scene: WiresScene;
  protected readonly hints: WiresHints;

  readonly #turn: Tool = {
    icon: "turn",
    name: MESSAGES.turn,
    title: MESSAGES.turnTitle,
    advice: MESSAGES.turnAdvice,
    use: (cell, back) => {
      const steps = back ? -1 : 1;
      if (!this.game.history.act(["turn", cell, steps])) {
        return this.host.refuse(this.#say(MESSAGES.isLocked));
      }
      this.host.changed();
      this.scene.animateTurn(cell, steps);
    },
  };

  readonly #lock: Tool = {
    icon: "lock",
    name: MESSAGES.lock,
    title: MESSAGES.lockTitle,
    advice: MESSAGES.lockAdvice,
    key: "l",
    use: (cell) => {
      this.game.history.act(["lock", cell]);
      this.host.changed();
    },
  };

  /** A kind may add its own. */
  protected readonly tools: Tool[] = [this.#turn, this.#lock];
  #tool = this.#turn;

  /** A tap uses the tool in hand, and a held finger locks. */
  gestures: Gestures = {
    tap: (event) => this.#tap(event, this.#tool),
    hold: (event) => this.#tap(event, this.#lock),
  };

  protected abstract readonly words: KindWords;

  constructor(game: G, host: Host<WiresSearches>, style: PowerStyle) {
    this.game = game;
    this.host = host;
    this.scene = new WiresScene(game, style);
    this.hints = new WiresHints(game, this.scene, host);
  }

  /** The figures that stand beside the count of lit tiles. */
  protected abstract figures(): Statistic[];

  /** The arrows choose a tile, unless the kind has another use for them. */
  go(way: Way): void {
    this.#moveCursor(way);
  }

  landmarks(): readonly Position[] {
    return this.scene.power.stations;
  }

  dress(): void {
    const { speaker, surface } = this.host;
    surface.show(this.scene);
    this.host.controls.show({
      choices: this.tools.map(({ icon, name, title }) => ({
        picture: icon,
        name: speaker.say(name),
        title: speaker.say(title),
      })),
      choose: (index) => {
        this.#tool = this.tools[index];
        this.host.changed();
      },
      pad: this.words.pad &&
        { ways: this.game.grid.tiling.ways, label: speaker.say(this.words.pad) },
      find: speaker.say(this.words.find),
      extra: {
        icon: "mistakes",
        label: speaker.say(MESSAGES.showMistakes),
        run: () => this.hints.showMistakes(),
      },
      legend: this.scene.legend().map((
        [name, shapes],
      ) => [cellIcon(surface.geometry, shapes, 26), speaker.say(name)]),
    });
    this.#showTool();
  }

  refresh(): Notice {
    const { speaker } = this.host;
    this.scene.update();
    this.hints.update();
    this.#showTool();
    const { lit, cutOff, tiles: count } = this.scene.power;
    this.host.panel.showScore(
      [[speaker.say(MESSAGES.lit), `${lit} / ${count}`], ...this.figures()],
      lit / count,
    );
    if (lit === count) return { text: speaker.say(MESSAGES.allLit, { count }) };
    if (cutOff === 0) {
      const text = speaker.say(this.words.tooFar, { dark: count - lit });
      return { title: speaker.say(MESSAGES.joined), text };
    }
    const advice = [this.#tool.advice, ...this.#tool === this.#turn ? [this.words.advice] : []];
    const text = advice.map((sentence) => this.#say(sentence)).join(" ");
    return { title: speaker.say(MESSAGES.task), text };
  }

  hint(): void {
    if (this.hints.take) this.hints.take();
    else this.findHint();
  }

  protected findHint(): void {
    this.hints.find();
  }

  press(key: string, shift: boolean): boolean {
    const direction = CURSOR_KEYS[key] ?? (shift ? ARROW_KEYS[key] : undefined);
    const tool = key === " " || key === "enter"
      ? this.#tool
      : this.tools.find((tool) => tool.key === key);
    if (direction) this.#moveCursor(direction);
    else if (tool) {
      const at = this.#inHand();
      this.#use(tool, at, shift);
      this.#placeCursor(at);
    } else if (key === "m") this.hints.showMistakes();
    else return false;
    return true;
  }

  #say(message: Message): string {
    return this.host.speaker.say(message, { touch: hasTouchScreen() });
  }

  #showTool(): void {
    this.host.controls.showChosen(this.tools.indexOf(this.#tool), this.#say(MESSAGES.tools));
  }

  #use(tool: Tool, at: Position, back: boolean = false): void {
    const cell = cellAt(this.game.grid, at), { lit, tiles } = this.scene.power;
    if (lit < tiles && !isHole(this.game.grid, cell)) tool.use(cell, back);
  }

  #tap(event: PointerEvent, tool: Tool): void {
    const at = this.host.surface.positionAt(event);
    if (!at) return;
    this.scene.cursor = undefined;
    if (event.ctrlKey || event.metaKey || event.button === 1) this.#use(this.#lock, at);
    else if (event.button === 2 || event.shiftKey) this.#use(this.#turn, at, true);
    else if (event.button === 0) this.#use(tool, at);
  }

  /** The tile that a key acts on: under the cursor or, until that shows, the last one worked on. */
  #inHand(): Position {
    return this.scene.cursor ?? this.host.surface.worked!;
  }

  /** It keeps to its row or its column, even where columns zigzag. */
  #moveCursor(way: Way): void {
    const { row, col } = SQUARE.step(this.#inHand(), SQUARE.sideOf(way));
    const { width, height } = this.game.grid;
    this.#placeCursor({ row: (row + height) % height, col: (col + width) % width });
  }

  #placeCursor(at: Position): void {
    this.scene.cursor = at;
    this.host.surface.focus();
    this.host.surface.reveal(at);
    this.host.surface.redraw();
    this.host.panel.speak(this.#describe(at));
  }

  #describe(at: Position): string {
    const { speaker } = this.host, place = { row: at.row + 1, col: at.col + 1 };
    const { tiles, locked } = this.game.history.state, cell = cellAt(this.game.grid, at);
    if (isHole(this.game.grid, cell)) return speaker.say(MESSAGES.holeAt, place);
    const { stations, feeders, distances: { [cell]: distance } } = this.scene.power;
    const { radius } = stations[feeders[cell]], own = stations.find((one) => samePosition(one, at));
    const sides = this.game.grid.tiling.waysOf(tiles[cell]).map((way) => {
      const [rise, direction = rise] = way.split("-");
      return speaker.say(way === direction ? MESSAGES.side : MESSAGES.slantSide, {
        rise,
        direction,
      });
    });
    const tile = speaker.say(MESSAGES.tileAt, {
      ...place,
      wires: speaker.list(sides, "and"),
      state: isLit(distance, radius) ? "lit" : distance === CUT_OFF ? "cutOff" : "tooFar",
      locked: locked[cell] === 1,
    });
    return own ? `${tile} ${speaker.say(MESSAGES.stationHere, { radius: own.radius })}` : tile;
  }
}
