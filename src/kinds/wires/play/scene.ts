import { borderShapes, wallShapes } from "../../../toolkit/graphics/walls.ts";
import { CELL, type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { wireColours, wireShapes } from "../drawing/wires.ts";
import { letteringOn } from "../../../toolkit/graphics/palette.ts";
import { type Box, group, type Point, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { type Grid, isHole, tileCells } from "../../../grid/grid.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import type { Power, WiresGame } from "./game.ts";
import type { Brush } from "../../../toolkit/ui/brush.ts";
import { beaconShapes, crossShape, frameShapes, warningShape } from "../../../toolkit/ui/marks.ts";
import { Motion, type Scene } from "../../../toolkit/ui/surface.ts";
import type { Theme } from "../../../toolkit/ui/theme.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import type { HintStep, Note } from "../explain/notes.ts";
import {
  draftTiles,
  keptNoteShapes,
  ownMarkShapes,
  stepFrameShapes,
  stepWireShapes,
} from "./hint_marks.ts";
import { CUT_OFF } from "../joins.ts";
import { MESSAGES } from "./messages.ts";
import { BARE, type PowerStyle, TileStamps } from "./tile_stamps.ts";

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
  /** Stations that break a rule as the tiles lie. */
  faulty: readonly Position[] = [];

  readonly #game: WiresGame;
  readonly #geometry: Geometry;
  readonly #style: PowerStyle;
  #power: Power;
  #theme!: Theme;
  #stamps?: TileStamps;
  #walls: readonly Shape[] = [];
  #borderAndWalls: readonly Shape[] = [];
  #turning?: { readonly cell: number; readonly steps: number; readonly motion: Motion };
  #walking?: { readonly back: Point; readonly motion: Motion };

  constructor(game: WiresGame, style: PowerStyle) {
    this.#style = style;
    this.#game = game;
    this.outline = game.grid;
    this.#geometry = geometryOf(game.grid);
    this.#power = game.power();
  }

  get power(): Power {
    return this.#power;
  }

  /** The board without the blank that holes leave around it. One that wraps needs all its edges. */
  tiledPart(): Box | undefined {
    const grid = this.outline;
    if (grid.wrap) return undefined;
    const least = { x: Infinity, y: Infinity };
    const most = { x: 0, y: 0 };
    for (const cell of tileCells(grid)) {
      const { x, y, width, height } = this.#geometry.cellBox(positionOf(grid, cell));
      least.x = Math.min(least.x, x);
      least.y = Math.min(least.y, y);
      most.x = Math.max(most.x, x + width);
      most.y = Math.max(most.y, y + height);
    }
    return { ...least, width: most.x - least.x, height: most.y - least.y };
  }

  dress(theme: Theme): void {
    const tileWall = wireColours(theme).wall;
    this.#theme = theme;
    this.#stamps = undefined;
    this.#walls = wallShapes(this.outline, tileWall, letteringOn(tileWall));
    this.#borderAndWalls = [...borderShapes(this.outline, theme.ink), ...this.#walls];
  }

  /** A key to the looks on the board, each a cell at the origin. */
  legend(): (readonly [name: Message, shapes: readonly Shape[]])[] {
    const station = { row: 0, col: 0, radius: 3 };
    const stamps = new TileStamps(this.#geometry, [station], this.#style, this.#theme);
    const straight = (distance: number) =>
      stamps.of(1 | this.outline.tiling.opposite(1), 0, distance, false).draw();
    return [
      [MESSAGES.station, [
        ...straight(0),
        ...this.#style.station(this.#geometry, station, 0, this.#theme),
      ]],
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

  animateTurn(cell: number, steps: number): void {
    this.#turning = { cell, steps, motion: new Motion(TURN_MS) };
  }

  /** A step round the edge of a board that wraps is not animated. */
  animateStep(from: Position): void {
    const [start, end] = [from, this.#power.stations[0]].map((at) => this.#geometry.centreOf(at));
    const back = { x: start.x - end.x, y: start.y - end.y };
    if (Math.round(Math.hypot(back.x, back.y)) > CELL) return;
    this.#walking = { back, motion: new Motion(WALK_MS) };
  }

  paint(brush: Brush): boolean {
    const toTurn = this.#turning?.motion.remaining() ?? 0;
    const toWalk = this.#walking?.motion.remaining() ?? 0;
    this.#paintTiles(brush, toTurn);
    brush.shapes(this.#hintWires());
    brush.fixed(this.#borderAndWalls);
    brush.shapes([...this.#stations(toWalk), ...this.#marks(brush.pixel)]);
    return toTurn > 0 || toWalk > 0;
  }

  /** A won board is shown clean, without the locks and notes that led to it. */
  get #isWon(): boolean {
    return this.#power.lit === this.#power.tiles;
  }

  #hintWires(): Shape[] {
    const grid = this.outline;
    const { step, supposed = [] } = this.hinted ?? {};
    const { tiles, locked, marks } = this.#game.history.state;
    const notes = this.#game.notes.sure.filter(({ cell }) => !locked[cell] && !this.#isWon);
    const own = this.#isWon ? [] : [...marks.values()];
    if (!step) return [...keptNoteShapes(grid, notes, tiles), ...ownMarkShapes(grid, own)];
    return stepWireShapes(grid, step, { sure: notes, supposed });
  }

  #stations(toWalk: number): Shape[] {
    const { x: across = 0, y: down = 0 } = this.#walking?.back ?? {};
    const scale = this.hinted?.step ? STATION_IN_STEP : 1;
    return this.#power.stations.map((station, index) => {
      const { x, y } = this.#geometry.centreOf(station);
      const shift = { x: x * (1 - scale) + across * toWalk, y: y * (1 - scale) + down * toWalk };
      return group(this.#style.station(this.#geometry, station, index, this.#theme), shift, scale);
    });
  }

  #paintTiles(brush: Brush, toTurn: number): void {
    const { tiles, locked } = this.#game.history.state;
    const { stations, feeders, distances } = this.#power;
    const turning = toTurn > 0 ? this.#turning : undefined;
    if (!this.#stamps?.suit(stations)) {
      this.#stamps = new TileStamps(this.#geometry, stations, this.#style, this.#theme);
    }
    const stamps = this.#stamps;
    const { step, supposed = [] } = this.hinted ?? {};
    const draft = step &&
      draftTiles(this.outline, this.#game.history.state, step, {
        sure: this.#game.notes.sure,
        supposed,
      });
    brush.stamps(this.outline, this.#theme.paper, (cell) => {
      if (isHole(this.outline, cell)) return stamps.hole;
      if (draft) {
        const { tile, look } = draft(cell);
        return stamps.inLook(tile, look, locked[cell] === 1);
      }
      const tile = cell === turning?.cell ? BARE : tiles[cell];
      return stamps.of(tile, feeders[cell], distances[cell], locked[cell] === 1 && !this.#isWon);
    });
    if (!turning) return;
    const { cell, steps } = turning;
    const at = positionOf(this.outline, cell);
    const look = stamps.look(feeders[cell], distances[cell]);
    brush.turned(
      wireShapes(this.#geometry, [{ ...at, tile: tiles[cell] }], look),
      this.#geometry.centreOf(at),
      -steps * toTurn * this.#geometry.stepAngle,
    );
  }

  #marks(pixel: number): Shape[] {
    const theme = this.#theme;
    const { hinted, cursor, mistakes } = this;
    const pointAt = (at: Position, colour: string): Shape[] => [
      ...beaconShapes(this.#geometry.centreOf(at), pixel, colour),
      ...frameShapes(this.#geometry, at, colour, "#ffffff"),
    ];
    const shapes = mistakes.flatMap((at) => pointAt(at, theme.mistake));
    for (const at of hinted?.step ? [] : this.faulty) {
      shapes.push(warningShape(this.#geometry, at, theme.mistake));
    }
    if (hinted?.step) {
      shapes.push(
        ...beaconShapes(this.#geometry.centreOf(hinted), pixel, theme.hint),
        ...stepFrameShapes(this.outline, hinted.step, pixel),
      );
    } else if (hinted) shapes.push(...pointAt(hinted, theme.hint));
    if (cursor && !hinted && !this.#isWon) {
      shapes.push(...frameShapes(this.#geometry, cursor, "#ffffff", "#000000"));
    }
    // A frame lies along its tile's sides, and must not hide a wall there.
    if (hinted || cursor || mistakes.length > 0) shapes.push(...this.#walls);
    return shapes.concat(mistakes.map((at) => crossShape(this.#geometry, at, theme.mistake)));
  }
}
