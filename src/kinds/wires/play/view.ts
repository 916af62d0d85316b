import { SQUARE, type Tiled, tilingOf, type Way } from "../../../grid/tiling.ts";
import { createGrid, isHole } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf, samePosition } from "../../../grid/position.ts";
import { innerHoles } from "../../../toolkit/graphics/walls.ts";
import { hasTouchScreen } from "../../../toolkit/ui/dom.ts";
import type { Gestures } from "../../../toolkit/ui/gestures.ts";
import type { IconName } from "../../../toolkit/ui/icons.ts";
import { cellIcon } from "../../../toolkit/ui/paint.ts";
import type { Legend, Notice, Statistic } from "../../../toolkit/ui/panel.ts";
import {
  ARROW_KEYS,
  type HelpRow,
  type Host,
  type TitledLegend,
  type View,
} from "../../../toolkit/ui/view.ts";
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
  /** `side` is the one nearest to the pointer, where there is a pointer. */
  use(cell: number, back: boolean, side?: number): void;
}

const CURSOR_KEYS: typeof ARROW_KEYS = { w: "up", d: "right", s: "down", a: "left" };

/** The ways that no arrow points, as they lie on a number pad, with Num Lock on or off. */
const SLANT_KEYS: Readonly<Record<string, Way | undefined>> = {
  7: "up-left",
  9: "up-right",
  1: "down-left",
  3: "down-right",
  home: "up-left",
  pageup: "up-right",
  end: "down-left",
  pagedown: "down-right",
};

/** The keys for a board's ways, as the help lists them. */
export function wayKeys(board: Tiled): string {
  return tilingOf(board).isStaggered ? "\u2190 \u2192 7 9 1 3" : "\u2190 \u2191 \u2193 \u2192";
}

/** The help that every wire puzzle has. */
export const TILE_HELP: readonly HelpRow[] = [
  { does: MESSAGES.turnTitle, pointer: MESSAGES.howTurn, keys: "Space" },
  { does: MESSAGES.helpTurnBack, pointer: MESSAGES.howTurnBack, keys: "Shift Space" },
  { does: MESSAGES.lockTitle, pointer: MESSAGES.howLock, keys: "L" },
  { does: MESSAGES.markTitle, pointer: MESSAGES.howMark, keys: "X" },
  { does: MESSAGES.helpChoose, keys: "W A S D" },
  { does: MESSAGES.helpMistakes, keys: "M" },
];

/** The rules for whatever is unusual about a board's outline. */
export function outlineRules(board: PublishedWires): Message[] {
  const { walls = [], wrap } = board;
  return [
    ...walls.length > 0 ? [MESSAGES.wallRule] : [],
    ...wrap ? [tilingOf(board).isStaggered ? MESSAGES.labelRule : MESSAGES.wrapRule] : [],
    ...innerHoles(createGrid(board)).length > 0 ? [MESSAGES.holeRule] : [],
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

  readonly #mark: Tool = {
    icon: "pencil",
    name: MESSAGES.mark,
    title: MESSAGES.markTitle,
    advice: MESSAGES.markAdvice,
    key: "x",
    use: (cell, _, side) => {
      if (side === undefined) {
        const keys = wayKeys(this.game.grid);
        this.host.refuse(this.host.speaker.say(MESSAGES.whichSide, { keys }));
        this.#toMark = cell;
      } else if (this.game.grid.open[cell] & side) {
        this.game.history.act(["mark", cell, side]);
        this.host.changed();
      } else this.host.refuse(this.#say(MESSAGES.isClosed));
    },
  };

  /** The tile whose side the next key names. */
  #toMark?: number;

  /** A kind may add its own. */
  protected readonly tools: Tool[] = [this.#turn, this.#lock, this.#mark];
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

  /** A rule that the tiles break as they lie, with the stations that break it. */
  protected fault(): { readonly text: string; readonly stations: readonly Position[] } | undefined {
    return undefined;
  }

  /** The arrows choose a tile, unless the kind has another use for them. */
  go(way: Way): void {
    this.#moveCursor(way);
  }

  landmarks(): readonly Position[] {
    return this.scene.power.stations;
  }

  dress(): void {
    const { speaker, surface } = this.host;
    surface.show(this.scene, this.scene.tiledPart());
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
      legend: this.#legend(),
    });
    this.#showTool();
  }

  legends(): TitledLegend[] {
    return [[MESSAGES.onTheBoard, this.#legend()], [MESSAGES.inHints, this.hints.legend()]];
  }

  #legend(): Legend {
    const { speaker, surface } = this.host;
    return this.scene.legend()
      .map(([name, shapes]) => [cellIcon(surface.geometry, shapes, 26), speaker.say(name)]);
  }

  refresh(): Notice {
    const { speaker } = this.host;
    this.scene.update();
    this.hints.update();
    const fault = this.fault();
    this.scene.faulty = fault?.stations ?? [];
    this.#toMark = undefined;
    this.#showTool();
    const { lit, cutOff, tiles: count } = this.scene.power;
    this.host.panel.showScore(
      [[speaker.say(MESSAGES.lit), `${lit} / ${count}`], ...this.figures()],
      lit / count,
    );
    if (lit === count) return { text: speaker.say(MESSAGES.allLit, { count }) };
    if (cutOff === 0) {
      const text = fault?.text ?? speaker.say(this.words.tooFar, { dark: count - lit });
      return { title: speaker.say(MESSAGES.joined), text };
    }
    const more = fault?.text ?? (this.#tool === this.#turn ? this.#say(this.words.advice) : "");
    const text = `${this.#say(this.#tool.advice)} ${more}`.trim();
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
    const { tiling } = this.game.grid;
    const toMark = this.#toMark;
    const named = tiling.sideOf(SLANT_KEYS[key] ?? ARROW_KEYS[key] ?? CURSOR_KEYS[key] ?? "");
    this.#toMark = undefined;
    const direction = CURSOR_KEYS[key] ?? (shift ? ARROW_KEYS[key] : undefined);
    const tool = key === " " || key === "enter"
      ? this.#tool
      : this.tools.find((tool) => tool.key === key);
    if (toMark !== undefined && named) {
      this.#mark.use(toMark, false, named);
      this.#placeCursor(positionOf(this.game.grid, toMark));
    } else if (SLANT_KEYS[key] && named) this.go(tiling.wayOf(named));
    else if (direction) this.#moveCursor(direction);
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

  #use(tool: Tool, at: Position, back: boolean = false, side?: number): void {
    const cell = cellAt(this.game.grid, at);
    const { lit, tiles } = this.scene.power;
    if (lit < tiles && !isHole(this.game.grid, cell)) tool.use(cell, back, side);
  }

  #tap(event: PointerEvent, tool: Tool): void {
    const { surface } = this.host;
    const at = surface.positionAt(event);
    const isLock = event.ctrlKey || event.metaKey || event.button === 1;
    const isBack = event.button === 2 || event.shiftKey;
    const chosen = isLock ? this.#lock : event.altKey ? this.#mark : isBack ? this.#turn : tool;
    // Whoever taps to be rid of a hint means to change nothing.
    if (this.scene.hinted?.step || (this.hints.take && chosen === this.#turn)) {
      return this.host.changed();
    }
    if (!at || event.button > 2) return;
    const point = surface.pointAt(event);
    const centre = surface.geometry.centreOf(at);
    const side = surface.geometry.sideFacing({ x: point.x - centre.x, y: point.y - centre.y });
    this.scene.cursor = undefined;
    this.#use(chosen, at, isBack, side);
  }

  /** The tile that a key acts on: under the cursor or, until that shows, the last one worked on. */
  #inHand(): Position {
    return this.scene.cursor ?? this.host.surface.worked!;
  }

  /** Where no side leads straight up or down, it keeps to its column as that zigzags. */
  #moveCursor(way: Way): void {
    const { width, height, tiling } = this.game.grid;
    const by = tiling.sideOf(way) ? tiling : SQUARE;
    const { row, col } = by.step(this.#inHand(), by.sideOf(way));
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
    const { speaker } = this.host;
    const place = { row: at.row + 1, col: at.col + 1 };
    const { tiling } = this.game.grid;
    const { tiles, locked, marks } = this.game.history.state;
    const cell = cellAt(this.game.grid, at);
    if (isHole(this.game.grid, cell)) return speaker.say(MESSAGES.holeAt, place);
    const { stations, feeders, distances: { [cell]: distance } } = this.scene.power;
    const { radius } = stations[feeders[cell]];
    const own = stations.find((one) => samePosition(one, at));
    const nameOf = (way: Way): string => {
      const [rise, direction = rise] = way.split("-");
      return speaker.say(way === direction ? MESSAGES.side : MESSAGES.slantSide, {
        rise,
        direction,
      });
    };
    const tile = speaker.say(MESSAGES.tileAt, {
      ...place,
      wires: speaker.list(tiling.waysOf(tiles[cell]).map(nameOf), "and"),
      state: isLit(distance, radius) ? "lit" : distance === CUT_OFF ? "cutOff" : "tooFar",
      locked: locked[cell] === 1,
    });
    const marked = [...marks.values()].filter(({ edge }) => edge[0] === cell).map((
      { edge, isWired },
    ) => speaker.say(MESSAGES.markedSide, { isWired, side: nameOf(tiling.wayOf(edge[1])) }));
    const station = own ? [speaker.say(MESSAGES.stationHere, { radius: own.radius })] : [];
    return [tile, ...station, ...marked].join(" ");
  }
}
