import { HEADING } from "../../../shapes/cells.ts";
import { type Direction, directionsOf } from "../../../grid/direction.ts";
import {
  cellAt,
  describePosition,
  type Position,
  positionOf,
  samePosition,
} from "../../../grid/position.ts";
import { counted, listed } from "../../../core/words.ts";
import { CUT_OFF, isLit } from "../../lightemall/rules.ts";
import type { WiresGame } from "./game.ts";
import { byId, hasTouchScreen, onClick, type ViewportPoint } from "../../../screen/dom.ts";
import { listenForGestures } from "../../../screen/gestures.ts";
import { focusBoard, type Notice, showScore, speak } from "../../../screen/panel.ts";
import { legendItems } from "./tile_stamps.ts";
import { ARROW_KEYS, type Host, type View } from "../../../screen/view.ts";
import { WiresHints } from "./hints.ts";
import { WiresScene } from "./scene.ts";

const TOOLS = ["turn", "lock", "walk"] as const;
type Tool = typeof TOOLS[number];

const CURSOR_KEYS: typeof ARROW_KEYS = { w: "up", d: "right", s: "down", a: "left" };

/** Plays a LightEmAll by mouse, touch and keyboard. */
export class WiresView implements View {
  readonly #game: WiresGame;
  readonly #host: Host;
  readonly #scene: WiresScene;
  readonly #hints: WiresHints;
  #tool: Tool = "turn";
  #station: Position;

  constructor(game: WiresGame, host: Host) {
    this.#game = game;
    this.#host = host;
    this.#scene = new WiresScene(game);
    this.#hints = new WiresHints(game, this.#scene, host);
    this.#station = positionOf(game.grid, game.history.state.station);
    this.#chooseTool("turn");
    byId("pad").ariaLabel = "Walk the station";
    for (const tool of TOOLS) {
      onClick(`tool-${tool}`, () => {
        this.#chooseTool(tool);
        host.changed();
      }, host.closed);
    }
    onClick("mistakes", () => this.#hints.showMistakes(), host.closed);
    listenForGestures({
      tap: (event) => this.#tap(event),
      hold: (event) => this.#tap(event, "lock"),
      swipe: (direction, start) => this.#isOnStation(start) && this.go(direction),
      claims: (point) => this.#isOnStation(point),
    }, host.closed);
    this.dress();
    host.surface.reveal(this.#station);
  }

  dress(): void {
    this.#scene.dress();
    this.#host.surface.show(this.#scene);
    byId("legend").replaceChildren(...legendItems());
  }

  refresh(): Notice {
    this.#scene.update();
    this.#hints.update();
    this.#followStation();
    const { lit, cutOff, radius, distances: { length: total } } = this.#scene.power;
    showScore({ Lit: `${lit} / ${total}`, Range: String(radius) }, lit / total);
    if (this.#game.isWon()) {
      return { tone: "win", title: "Solved!", text: `All ${total} tiles are lit.` };
    }
    if (cutOff > 0) return { title: "Light every tile", text: this.#advice() };
    const dark = counted(total - lit, "tile is", "tiles are");
    return {
      title: "Everything is joined",
      text: `${dark} still out of range. Use the arrows to walk the station along the wires.`,
    };
  }

  go(direction: Direction): void {
    const from = this.#station;
    if (!this.#game.history.act(["walk", direction])) {
      return this.#host.refuse(
        `The station walks only along joined wires, and none leads ${direction}.`,
      );
    }
    this.#host.changed();
    this.#scene.animateStep(from);
  }

  hint(): void {
    this.#hints.next();
  }

  press(key: string, shift: boolean): boolean {
    const direction = CURSOR_KEYS[key] ?? (shift ? ARROW_KEYS[key] : undefined);
    if (direction) this.#moveCursor(direction);
    else if (key === " " || key === "enter") this.#useAtCursor(this.#tool, shift);
    else if (key === "l") this.#useAtCursor("lock");
    else if (key === "g") this.#useAtCursor("walk");
    else if (key === "m") this.#hints.showMistakes();
    else return false;
    return true;
  }

  #advice(): string {
    const tap = hasTouchScreen() ? "Tap" : "Click";
    if (this.#tool === "lock") return `${tap} a tile to lock it, or to unlock it.`;
    if (this.#tool === "walk") return `${tap} any joined tile, and the station walks there.`;
    const more = hasTouchScreen() ? "hold it to lock it" : "right-click to turn it back";
    const next = this.#host.surface.scrolls
      ? "Scroll to see the rest of the board."
      : "The arrows walk the station.";
    return `${tap} a tile to turn it; ${more}. ${next}`;
  }

  #chooseTool(chosen: Tool): void {
    this.#tool = chosen;
    for (const tool of TOOLS) byId(`tool-${tool}`).ariaPressed = String(tool === chosen);
  }

  #followStation(): void {
    const { grid, history } = this.#game;
    if (history.state.station === cellAt(grid, this.#station)) return;
    this.#station = positionOf(grid, history.state.station);
    this.#host.surface.reveal(this.#station);
    speak(`Station at ${describePosition(this.#station)}. ${this.#scene.power.lit} lit.`);
  }

  #isOnStation(point: ViewportPoint): boolean {
    const at = this.#host.surface.positionAt(point);
    return at !== undefined && samePosition(at, this.#station);
  }

  #tap(event: PointerEvent, tool: Tool = this.#tool): void {
    const at = this.#host.surface.positionAt(event);
    if (!at) return;
    this.#scene.cursor = undefined;
    if (event.ctrlKey || event.metaKey || event.button === 1) this.#use("lock", at);
    else if (event.button === 2 || event.shiftKey) this.#use("turn", at, true);
    else if (event.button === 0) this.#use(tool, at);
  }

  #use(tool: Tool, at: Position, back: boolean = false): void {
    const { grid, history } = this.#game, cell = cellAt(grid, at), quarters = back ? -1 : 1;
    if (tool === "lock") history.act(["lock", cell]);
    else if (tool === "walk") {
      if (!history.act(["walk", ...this.#game.routeTo(cell)]) && cell !== history.state.station) {
        return this.#host.refuse(
          "The station walks only along joined wires, and none leads there.",
        );
      }
    } else if (!history.act(["turn", cell, quarters])) {
      return this.#host.refuse("That tile is locked. Unlock it with the Lock tool or the L key.");
    }
    this.#host.changed();
    if (tool === "turn") this.#scene.animateTurn(cell, quarters);
  }

  #useAtCursor(tool: Tool, back: boolean = false): void {
    const at = this.#scene.cursor ?? this.#station;
    this.#use(tool, at, back);
    this.#placeCursor(at);
  }

  #moveCursor(direction: Direction): void {
    const { row, col } = this.#scene.cursor ?? this.#station, { x, y } = HEADING[direction];
    const { width, height } = this.#game.grid;
    this.#placeCursor({ row: (row + y + height) % height, col: (col + x + width) % width });
  }

  #placeCursor(at: Position): void {
    this.#scene.cursor = at;
    focusBoard();
    this.#host.surface.reveal(at);
    this.#host.surface.redraw();
    const { tiles, locked } = this.#game.history.state, cell = cellAt(this.#game.grid, at);
    const { distances: { [cell]: distance }, radius } = this.#scene.power;
    const dark = distance === CUT_OFF ? "cut off" : "out of range";
    const wires = listed(directionsOf(tiles[cell]), "and");
    const state = `${isLit(distance, radius) ? "lit" : dark}${locked[cell] ? ", locked" : ""}`;
    speak(`${describePosition(at)}: wires ${wires}, ${state}.`);
  }
}
