import { cellBox } from "../../drawing/boards/cells.ts";
import { borderShapes, wallShapes } from "../../drawing/boards/walls.ts";
import {
  stationShapes,
  type TileLook,
  tileLook,
  tileShapes,
  wireShapes,
} from "../../drawing/boards/wires.ts";
import { blend, letteringOn } from "../../drawing/palette.ts";
import { rectangle } from "../../drawing/paths.ts";
import { inked, type Shape } from "../../drawing/shapes.ts";
import type { Grid } from "../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../grid/position.ts";
import { CUT_OFF } from "../../lightemall/rules.ts";
import type { Power, WiresGame } from "../game/wires_game.ts";
import type { Brush } from "./brush.ts";
import { element } from "./dom.ts";
import { crossShapes, frameShapes, lockShapes } from "./marks.ts";
import { between, Motion } from "./motion.ts";
import { cellIcon } from "./paint.ts";
import type { Scene } from "./surface.ts";
import { currentTheme, type Theme } from "./theme.ts";

const ORIGIN: Position = { row: 0, col: 0 };
const TURN_MS = 130;
const WALK_MS = 110;

/** A tile that fills its cell, on a tinted ground and with a padlock if it is locked. */
function cellShapes(tile: number, look: TileLook, locked: boolean, theme: Theme): Shape[] {
  const grout = inked(rectangle(cellBox(ORIGIN)), {
    fill: blend(look.background, theme.cutOffWire, 0.35),
  });
  if (!locked) return [grout, ...tileShapes(tile, look)];
  const contrast = letteringOn(look.background);
  const background = blend(look.background, contrast, 0.13);
  return [
    grout,
    ...tileShapes(tile, { ...look, background }),
    ...lockShapes(blend(background, contrast, 0.6)),
  ];
}

/** The items of a key to the looks of a tile. */
export function legendItems(): HTMLElement[] {
  const theme = currentTheme(), straight = 5;
  return Object.entries({ "Lit": 0, "Joined, out of range": 2, "Cut off": CUT_OFF })
    .map(([name, distance]) => {
      const shapes = cellShapes(straight, tileLook(distance, 1, theme), false, theme);
      return element("li", cellIcon(shapes, 26), name);
    });
}

/** The picture of a LightEmAll in play. */
export class WiresScene implements Scene {
  readonly outline: Grid;
  /** The tile that keys act on, once they have been used. */
  cursor?: Position;
  /** The tile that a hint is about, with the turn that it should have. */
  hinted?: Position & { readonly tile?: number };
  mistakes: readonly Position[] = [];

  readonly #game: WiresGame;
  #power: Power;
  #theme = currentTheme();
  #walls: readonly Shape[] = [];
  #turning?: { readonly cell: number; readonly quarters: number; readonly motion: Motion };
  #walking?: { readonly from: Position; readonly motion: Motion };

  constructor(game: WiresGame) {
    this.#game = game;
    this.outline = game.grid;
    this.#power = game.power();
  }

  get surround(): string {
    return this.#theme.paper;
  }

  get power(): Power {
    return this.#power;
  }

  dress(): void {
    const { ink, tileWall } = this.#theme = currentTheme();
    this.#walls = [
      ...borderShapes(this.outline, ink),
      ...wallShapes(this.outline, tileWall, letteringOn(tileWall)),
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
    const to = positionOf(this.outline, this.#game.history.state.station);
    if (Math.abs(to.row - from.row) + Math.abs(to.col - from.col) > 1) return;
    this.#walking = { from, motion: new Motion(WALK_MS) };
  }

  paint(brush: Brush): boolean {
    const toTurn = this.#turning?.motion.remaining() ?? 0;
    const toWalk = this.#walking?.motion.remaining() ?? 0;
    this.#paintTiles(brush, toTurn);
    brush.fixed(this.#walls);
    const to = positionOf(this.outline, this.#game.history.state.station);
    const station = between(to, this.#walking?.from ?? to, toWalk);
    brush.shapes([...stationShapes(station, this.#theme), ...this.#marks()]);
    return toTurn > 0 || toWalk > 0;
  }

  #paintTiles(brush: Brush, toTurn: number): void {
    const { tiles, locked } = this.#game.history.state, { distances, radius } = this.#power;
    const grid = this.outline, theme = this.#theme;
    const turning = toTurn > 0 ? this.#turning : undefined;
    const looks = new Map<number, { look: TileLook; key: string }>();
    const lookOf = (cell: number): { look: TileLook; key: string } => {
      const distance = distances[cell];
      if (!looks.has(distance)) {
        const look = tileLook(distance, radius, theme);
        looks.set(distance, { look, key: Object.values(look).join() });
      }
      return looks.get(distance)!;
    };
    const [first, last] = brush.inView();
    for (let row = Math.max(first.row, 0); row <= Math.min(last.row, grid.height - 1); row++) {
      for (let col = Math.max(first.col, 0); col <= Math.min(last.col, grid.width - 1); col++) {
        const at = { row, col }, cell = cellAt(grid, at), { look, key } = lookOf(cell);
        const tile = cell === turning?.cell ? undefined : tiles[cell];
        brush.stamp(at, `${key} ${tile} ${locked[cell]}`, () => {
          const shapes = cellShapes(tile ?? 0, look, locked[cell] === 1, theme);
          return tile === undefined ? shapes.slice(0, 2) : shapes;
        });
      }
    }
    if (!turning) return;
    const at = positionOf(grid, turning.cell);
    const wires = wireShapes([{ ...at, tile: tiles[turning.cell] }], lookOf(turning.cell).look);
    brush.turned(wires, at, -turning.quarters * toTurn);
  }

  #marks(): Shape[] {
    const { hint, mistake } = this.#theme, { hinted, cursor } = this;
    const shapes = this.mistakes.flatMap((at) => [
      ...frameShapes(at, mistake, "#ffffff"),
      ...crossShapes(at, mistake),
    ]);
    if (hinted?.tile !== undefined) {
      const ghost = [{ ...hinted, tile: hinted.tile }];
      shapes.push(
        ...wireShapes(ghost, { colour: "#ffffff", width: 15 }),
        ...wireShapes(ghost, { colour: hint, width: 9 }),
      );
    }
    if (hinted) shapes.push(...frameShapes(hinted, hint, "#ffffff"));
    if (cursor) shapes.push(...frameShapes(cursor, "#ffffff", "#000000"));
    return shapes;
  }
}
