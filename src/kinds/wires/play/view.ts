import { type Direction, directionsOf } from "../../../grid/direction.ts";
import { cellAt, type Position } from "../../../grid/position.ts";
import { showChosen, showControls } from "../../../screen/controls.ts";
import { hasTouchScreen } from "../../../screen/dom.ts";
import type { Gestures } from "../../../screen/gestures.ts";
import type { IconName } from "../../../screen/icons.ts";
import { type Figure, focusBoard, type Notice, showScore, speak } from "../../../screen/panel.ts";
import {
  ARROW_KEYS,
  type HelpRow,
  type Host,
  type RuleText,
  type View,
} from "../../../screen/view.ts";
import { HEADING } from "../../../shapes/cells.ts";
import type { Message } from "../../../text/messages.ts";
import { CUT_OFF, isLit } from "../joins.ts";
import type { PublishedWires, WiresGame } from "./game.ts";
import { WiresHints } from "./hints.ts";
import { MESSAGES } from "./messages.ts";
import { WiresScene } from "./scene.ts";
import type { WiresSearches } from "./searches.ts";
import { legendPictures } from "./tile_stamps.ts";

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

/** The help for any wire puzzle, with a kind's own lines among it. */
export function tileHelp(...own: HelpRow[]): HelpRow[] {
  return [
    [MESSAGES.howTurn, MESSAGES.helpTurn],
    [MESSAGES.howTurnBack, MESSAGES.helpTurnBack],
    [MESSAGES.howLock, MESSAGES.helpLock],
    [MESSAGES.howChoose, MESSAGES.helpChoose],
    ...own,
    [MESSAGES.howMistakes, MESSAGES.helpMistakes],
  ];
}

/** The rules of a wire puzzle: the kind's own, then what is unusual about the board. */
export function tileRuleTexts({ wrap }: PublishedWires, own: Message): RuleText[] {
  return [[MESSAGES.aim, own], ...wrap ? [[MESSAGES.wraps, MESSAGES.wrapsRule] as const] : []];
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
      const quarters = back ? -1 : 1;
      if (!this.game.history.act(["turn", cell, quarters])) {
        return this.host.refuse(this.host.speaker.say(MESSAGES.isLocked));
      }
      this.host.changed();
      this.scene.animateTurn(cell, quarters);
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
  protected readonly taps: Pick<Gestures, "tap" | "hold"> = {
    tap: (event) => this.#tap(event, this.#tool),
    hold: (event) => this.#tap(event, this.#lock),
  };

  /** What the arrow buttons do: as their name, and as advice. */
  protected abstract readonly arrows: { readonly name: Message; readonly advice: Message };

  constructor(game: G, host: Host<WiresSearches>) {
    this.game = game;
    this.host = host;
    this.scene = new WiresScene(game);
    this.hints = new WiresHints(game, this.scene, host);
  }

  abstract go(direction: Direction): void;

  /** The figures that stand beside the count of lit tiles. */
  protected abstract figures(): Figure[];

  /** What to say when every tile is joined to a station, but some are dark. */
  protected abstract allJoined(dark: number): Notice;

  home(): Position {
    return this.scene.power.stations[0];
  }

  dress(): void {
    const { speaker, surface } = this.host;
    this.scene.dress();
    surface.show(this.scene);
    const names = [MESSAGES.lit, MESSAGES.outOfRange, MESSAGES.cutOff];
    showControls({
      choices: this.tools.map(({ icon, name, title }) => ({
        picture: icon,
        name: speaker.say(name),
        title: speaker.say(title),
      })),
      choose: (index) => {
        this.#tool = this.tools[index];
        this.host.changed();
      },
      pad: speaker.say(this.arrows.name),
      extra: {
        icon: "mistakes",
        label: speaker.say(MESSAGES.showMistakes),
        run: () => this.hints.showMistakes(),
      },
      legend: legendPictures().map((picture, i) => [picture, speaker.say(names[i])]),
    });
    this.#showTool();
  }

  refresh(): Notice {
    const { speaker } = this.host;
    this.scene.update();
    this.hints.update();
    this.#showTool();
    const { lit, cutOff, distances: { length: count } } = this.scene.power;
    showScore([[speaker.say(MESSAGES.lit), `${lit} / ${count}`], ...this.figures()], lit / count);
    if (lit === count) return { tone: "win", text: speaker.say(MESSAGES.allLit, { count }) };
    if (cutOff === 0) return this.allJoined(count - lit);
    return { title: speaker.say(MESSAGES.task), text: this.#advice() };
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
    if (direction) this.moveCursor(direction);
    else if (tool) {
      const at = this.scene.cursor ?? this.home();
      tool.use(cellAt(this.game.grid, at), shift);
      this.#placeCursor(at);
    } else if (key === "m") this.hints.showMistakes();
    else return false;
    return true;
  }

  protected moveCursor(direction: Direction): void {
    const { row, col } = this.scene.cursor ?? this.home(), { x, y } = HEADING[direction];
    const { width, height } = this.game.grid;
    this.#placeCursor({ row: (row + y + height) % height, col: (col + x + width) % width });
  }

  #showTool(): void {
    showChosen(this.tools.indexOf(this.#tool), this.host.speaker.say(MESSAGES.tools));
  }

  #advice(): string {
    const { speaker, surface } = this.host;
    const advice = speaker.say(this.#tool.advice, { touch: hasTouchScreen() });
    if (this.#tool !== this.#turn) return advice;
    return `${advice} ${speaker.say(surface.scrolls ? MESSAGES.scrollAdvice : this.arrows.advice)}`;
  }

  #tap(event: PointerEvent, tool: Tool): void {
    const at = this.host.surface.positionAt(event);
    if (!at) return;
    const cell = cellAt(this.game.grid, at);
    this.scene.cursor = undefined;
    if (event.ctrlKey || event.metaKey || event.button === 1) this.#lock.use(cell, false);
    else if (event.button === 2 || event.shiftKey) this.#turn.use(cell, true);
    else if (event.button === 0) tool.use(cell, false);
  }

  #placeCursor(at: Position): void {
    const { speaker, surface } = this.host;
    this.scene.cursor = at;
    focusBoard();
    surface.reveal(at);
    surface.redraw();
    const { tiles, locked } = this.game.history.state, cell = cellAt(this.game.grid, at);
    const { distances: { [cell]: distance }, radius } = this.scene.power;
    const sides = directionsOf(tiles[cell]).map((direction) =>
      speaker.say(MESSAGES.side, { direction })
    );
    speak(speaker.say(MESSAGES.tileAt, {
      ...at,
      wires: speaker.list(sides, "and"),
      state: isLit(distance, radius) ? "lit" : distance === CUT_OFF ? "cutOff" : "outOfRange",
      locked: locked[cell] === 1,
    }));
  }
}
