import { borderShapes, wallShapes } from "../../../toolkit/graphics/walls.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { wireColours, wireShapes } from "../drawing/wires.ts";
import { letteringOn } from "../../../toolkit/graphics/palette.ts";
import { centreOf } from "../../../toolkit/graphics/cells.ts";
import { group, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { type Grid, isHole } from "../../../grid/grid.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import type { Power, WiresGame } from "./game.ts";
import type { Brush } from "../../../toolkit/ui/brush.ts";
import { beaconShapes, crossShapes, frameShapes } from "../../../toolkit/ui/marks.ts";
import { between, Motion, type Scene } from "../../../toolkit/ui/surface.ts";
import type { Theme } from "../../../toolkit/ui/theme.ts";
import { LEFT, RIGHT } from "../../../grid/direction.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import type { HintStep, Note } from "../explain/notes.ts";
import { draftTiles, keptNoteShapes, stepFrameShapes, stepWireShapes } from "./hint_marks.ts";
import { CUT_OFF } from "../joins.ts";
import { MESSAGES } from "./messages.ts";
import { BARE, type PowerStyle, stampOf, TileStamps } from "./tile_stamps.ts";

const TURN_MS = 130;
const WALK_MS = 110;
/** The scale of a station while a hint has wires and crosses to show on its tile. */
const STATION_IN_STEP = 0.7;

/** The picture of a wire puzzle in play. */
export class WiresScene implements Scene {
  readonly outline: Grid;
  /** The tile that keys act on, once they have been used. */
  cursor?: Position;
  /** The tile that a hint points to, with its step and what that supposes, if it is a deduction. */
  hinted?: Position & { readonly step?: HintStep; readonly supposed?: readonly Note[] };
  mistakes: readonly Position[] = [];

  readonly #game: WiresGame;
  readonly #style: PowerStyle;
  #power: Power;
  #theme!: Theme;
  #stamps?: TileStamps;
  #walls: readonly Shape[] = [];
  #turning?: { readonly cell: number; readonly quarters: number; readonly motion: Motion };
  #walking?: { readonly from: Position; readonly motion: Motion };

  constructor(game: WiresGame, style: PowerStyle) {
    this.#style = style;
    this.#game = game;
    this.outline = game.grid;
    this.#power = game.power();
  }

  get power(): Power {
    return this.#power;
  }

  dress(theme: Theme): void {
    const { ink } = this.#theme = theme, tileWall = wireColours(this.#theme).wall;
    this.#stamps = undefined;
    this.#walls = [
      ...borderShapes(this.outline, ink),
      ...wallShapes(this.outline, tileWall, letteringOn(tileWall)),
    ];
  }

  /** A key to the looks on the board, each a cell at the origin. */
  legend(): (readonly [name: Message, shapes: readonly Shape[]])[] {
    const station = { row: 0, col: 0, radius: 3 };
    const stamps = new TileStamps([station], this.#style, this.#theme);
    const straight = (distance: number) => stamps.of(LEFT | RIGHT, 0, distance, false).draw();
    return [
      [MESSAGES.station, [...straight(0), ...this.#style.station(station, 0, this.#theme)]],
      [MESSAGES.lit, straight(1)],
      [MESSAGES.outOfRange, straight(station.radius + 1)],
      [MESSAGES.cutOff, straight(CUT_OFF)],
    ];
  }

  /** Catches up with the game, and drops what was shown for the position before. */
  update(): void {
    this.#power = this.#game.power();
    this.hinted = this.#turning = this.#walking = undefined;
  }

  animateTurn(cell: number, quarters: number): void {
    this.#turning = { cell, quarters, motion: new Motion(TURN_MS) };
  }

  /** A step round the edge of a board that wraps is not animated. */
  animateStep(from: Position): void {
    const [to] = this.#power.stations;
    if (Math.abs(to.row - from.row) + Math.abs(to.col - from.col) > 1) return;
    this.#walking = { from, motion: new Motion(WALK_MS) };
  }

  paint(brush: Brush): boolean {
    const toTurn = this.#turning?.motion.remaining() ?? 0;
    const toWalk = this.#walking?.motion.remaining() ?? 0;
    this.#paintTiles(brush, toTurn);
    brush.shapes(this.#hintWires());
    brush.fixed(this.#walls);
    brush.shapes([...this.#stations(toWalk), ...this.#marks(brush.pixel)]);
    return toTurn > 0 || toWalk > 0;
  }

  /** A won board is shown clean, without the locks and notes that led to it. */
  get #isWon(): boolean {
    return this.#power.lit === this.#power.tiles;
  }

  #hintWires(): Shape[] {
    const grid = this.outline, { step, supposed = [] } = this.hinted ?? {};
    const { tiles, locked } = this.#game.history.state;
    const notes = this.#game.notes.sure.filter(({ cell }) => !locked[cell] && !this.#isWon);
    if (!step) return keptNoteShapes(grid, notes, tiles);
    return stepWireShapes(grid, step, { sure: notes, supposed });
  }

  #stations(toWalk: number): Shape[] {
    return this.#power.stations.flatMap((to, index) => {
      const station = { ...to, ...between(to, this.#walking?.from ?? to, toWalk) };
      const shapes = this.#style.station(station, index, this.#theme);
      if (!this.hinted?.step) return shapes;
      const { x, y } = centreOf(station), rest = 1 - STATION_IN_STEP;
      return [group(shapes, { x: x * rest, y: y * rest }, STATION_IN_STEP)];
    });
  }

  #paintTiles(brush: Brush, toTurn: number): void {
    const { tiles, locked } = this.#game.history.state,
      { stations, feeders, distances } = this.#power;
    const turning = toTurn > 0 ? this.#turning : undefined;
    if (!this.#stamps?.suit(stations)) {
      this.#stamps = new TileStamps(stations, this.#style, this.#theme);
    }
    const stamps = this.#stamps, { step, supposed = [] } = this.hinted ?? {};
    const draft = step &&
      draftTiles({ tiles, locked }, step, { sure: this.#game.notes.sure, supposed });
    brush.stamps(this.outline, this.#theme.paper, (cell) => {
      if (isHole(this.outline, cell)) return stamps.hole;
      if (draft) {
        const { tile, look } = draft(cell);
        return stampOf(tile, look, locked[cell] === 1, this.#theme);
      }
      const tile = cell === turning?.cell ? BARE : tiles[cell];
      return stamps.of(tile, feeders[cell], distances[cell], locked[cell] === 1 && !this.#isWon);
    });
    if (!turning) return;
    const { cell, quarters } = turning, at = positionOf(this.outline, cell);
    const look = stamps.look(feeders[cell], distances[cell]);
    brush.turned(
      wireShapes(geometryOf({}), [{ ...at, tile: tiles[cell] }], look),
      at,
      -quarters * toTurn,
    );
  }

  #marks(pixel: number): Shape[] {
    const theme = this.#theme, { hinted, cursor, mistakes } = this;
    const pointAt = (at: Position, colour: string): Shape[] => [
      ...beaconShapes(at, pixel, colour),
      ...frameShapes(at, colour, "#ffffff"),
    ];
    const shapes = mistakes.flatMap((at) => pointAt(at, theme.mistake));
    if (hinted?.step) {
      shapes.push(
        ...beaconShapes(hinted, pixel, theme.hint),
        ...stepFrameShapes(this.outline, hinted.step),
      );
    } else if (hinted) shapes.push(...pointAt(hinted, theme.hint));
    if (cursor && !hinted && !this.#isWon) {
      shapes.push(...frameShapes(cursor, "#ffffff", "#000000"));
    }
    return shapes.concat(mistakes.flatMap((at) => crossShapes(at, theme.mistake)));
  }
}
