// Wires, and tiles in the game's look, which the page draws too.

import { countSides, DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { type Grid, tileCells } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import { boardArea, CELL, cellBox, centreOf } from "../../../toolkit/graphics/cells.ts";
import {
  blend,
  GAME_PALETTE,
  letteringOn,
  type Palette,
} from "../../../toolkit/graphics/palette.ts";
import {
  circle,
  discs,
  forEach,
  polygon,
  rectangle,
  roundedRectangle,
} from "../../../toolkit/graphics/paths.ts";
import { inked, type Path, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { borderShapes, printedBorder, wallShapes } from "../../../toolkit/graphics/walls.ts";
import { CUT_OFF, isLit } from "../joins.ts";

/** A tile and where it lies. */
export interface PlacedTile extends Position {
  readonly tile: number;
}

/** How wires are drawn. */
export interface WireLook {
  readonly colour: string;
  readonly width: number;
  /** The colour of a core that makes the wire look hollow. */
  readonly core?: string;
}

/** How a tile is drawn in the game. */
export interface TileLook extends WireLook {
  readonly background: string;
}

/** The colours of tiles in the game, each as `#rrggbb`. */
export interface WireColours {
  readonly litTile: string;
  readonly darkTile: string;
  /** Walls among lit and dark tiles, which must stand out from both. */
  readonly wall: string;
  /** A wire at the station. */
  readonly nearWire: string;
  /** A wire at the limit of the radius. */
  readonly farWire: string;
  /** A wire that is joined to the station but beyond the radius. */
  readonly outOfRangeWire: string;
  readonly cutOffWire: string;
  readonly station: string;
}

const ON_LIGHT: WireColours = {
  litTile: "#fff4d6",
  darkTile: "#39424e",
  wall: "#000000",
  nearWire: "#c2340a",
  farWire: "#f2b13c",
  outOfRangeWire: "#e0b872",
  cutOffWire: "#aab4c0",
  station: "#14539a",
};

const ON_DARK: WireColours = {
  litTile: "#57431a",
  darkTile: "#10141e",
  wall: "#ffffff",
  nearWire: "#fff6c2",
  farWire: "#e8921c",
  outOfRangeWire: "#c79a4a",
  cutOffWire: "#7d8aa5",
  station: "#8cc2ff",
};

export function wireColours({ isDark }: Palette): WireColours {
  return isDark ? ON_DARK : ON_LIGHT;
}

/** Few enough that a board's tiles share looks, and enough that the fade seems smooth. */
const FADE_STEPS = 12;

/**
 * The look of a tile at a distance from the station. No state rests on colour alone: a lit wire is
 * thick on a light tile, one out of range is hollow on a dark tile, and one cut off is thin.
 */
export function tileLook(distance: number, radius: number, palette: Palette): TileLook {
  const colours = wireColours(palette);
  if (isLit(distance, radius)) {
    const fade = Math.round(FADE_STEPS * distance / Math.max(radius, 1)) / FADE_STEPS;
    const colour = blend(colours.nearWire, colours.farWire, fade);
    return { background: colours.litTile, colour, width: 22 };
  }
  const background = colours.darkTile;
  if (distance === CUT_OFF) return { background, colour: colours.cutOffWire, width: 11 };
  return { background, colour: colours.outOfRangeWire, width: 22, core: background };
}

/** Wires from edge to edge where they can be, so that a bend is one stroke with a clean corner. */
function wirePath(tiles: readonly PlacedTile[]): Path {
  return forEach(tiles, (placed, pen) => {
    const { x, y } = centreOf(placed);
    const reach = (side: number): number => placed.tile & side ? CELL / 2 : 0;
    const across = placed.tile & (LEFT | RIGHT), upright = placed.tile & (UP | DOWN);
    if (countSides(across) === 1 && countSides(upright) === 1) {
      const dx = Math.sign(reach(RIGHT) - reach(LEFT)), dy = Math.sign(reach(DOWN) - reach(UP));
      pen.moveTo(x + dx * CELL / 2, y);
      pen.lineTo(x + dx * 20, y);
      pen.curveTo(x + dx * 9, y, x, y + dy * 9, x, y + dy * 20);
      pen.lineTo(x, y + dy * CELL / 2);
      return;
    }
    if (across) {
      pen.moveTo(x - reach(LEFT), y);
      pen.lineTo(x + reach(RIGHT), y);
    }
    if (upright) {
      pen.moveTo(x, y - reach(UP));
      pen.lineTo(x, y + reach(DOWN));
    }
  });
}

/** The wires of some tiles. A wire that ends in its tile ends in a bulb. */
export function wireShapes(tiles: readonly PlacedTile[], look: WireLook): Shape[] {
  const ends = tiles.filter(({ tile }) => countSides(tile) < 2);
  const layer = (colour: string, shrink: number): Shape[] => [
    inked(wirePath(tiles), { stroke: colour, width: look.width - 2 * shrink }),
    discs(ends.map(centreOf), look.width + 2 * (10 - shrink), colour),
  ];
  return [...layer(look.colour, 0), ...look.core ? layer(look.core, 5) : []];
}

function backgroundShape(tiles: readonly Position[], { background }: TileLook): Shape {
  return inked(forEach(tiles, (at, pen) => rectangle(cellBox(at, 1.5))(pen)), { fill: background });
}

/** One tile in the game's look, filling the cell at the origin. */
export function tileShapes(tile: number, look: TileLook): Shape[] {
  const placed = [{ row: 0, col: 0, tile }];
  return [backgroundShape(placed, look), ...wireShapes(placed, look)];
}

const BOLT = [[6, -20], [-12, 4], [-2, 4], [-6, 20], [12, -4], [2, -4]];

/** The power station: a bolt on a disc, small enough to show how its tile is turned. */
export function stationShapes(at: Position, palette: Palette): Shape[] {
  const centre = centreOf(at), { station } = wireColours(palette);
  const bolt = BOLT.map(([x, y]) => ({ x: centre.x + x, y: centre.y + y }));
  return [
    inked(circle(centre, 28), { fill: station, stroke: palette.paper, width: 4 }),
    inked(polygon(bolt), { fill: letteringOn(station) }),
  ];
}

/** Each tile of a board with its place. Holes are left out. */
export function placeTiles(grid: Grid, tiles: Uint8Array): PlacedTile[] {
  return tileCells(grid).map((cell) => {
    const { row, col } = positionOf(grid, cell);
    return { row, col, tile: tiles[cell] };
  });
}

/** A board whose every tile has a look. */
export interface LitBoard {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  lookOf(cell: number): TileLook;
}

/** The tiles that look alike, so that each look is one path. */
function batchesOf({ grid, tiles, lookOf }: LitBoard): { look: TileLook; placed: PlacedTile[] }[] {
  const batches = new Map<string, { look: TileLook; placed: PlacedTile[] }>();
  for (const placed of placeTiles(grid, tiles)) {
    const look = lookOf(cellAt(grid, placed)), key = Object.values(look).join();
    if (!batches.has(key)) batches.set(key, { look, placed: [] });
    batches.get(key)!.placed.push(placed);
  }
  return [...batches.values()];
}

/** A board in the game's look, without its stations, for paper with cells of a size. */
export function gameBoardShapes(board: LitBoard, cell: number): Shape[] {
  const { grid } = board, batches = batchesOf(board);
  const { darkTile, litTile, wall } = wireColours(GAME_PALETTE);
  return [
    inked(boardArea(grid), { fill: blend(darkTile, litTile, 0.45) }),
    ...batches.map(({ look, placed }) => backgroundShape(placed, look)),
    ...batches.flatMap(({ look, placed }) => wireShapes(placed, look)),
    ...borderShapes(grid, GAME_PALETTE.ink, printedBorder(cell)),
    ...wallShapes(grid, wall, letteringOn(wall)),
  ];
}

/** A wire that glows on a dark ground, on a tile that it tints. */
export function glowingLook(colour: string, { floor }: Palette): TileLook {
  return { background: blend(floor, colour, 0.13), colour, width: 17 };
}

/** A board for a cover, without its stations: loose tiles, and wires with a glow around them. */
export function posterBoardShapes(board: LitBoard, palette: Palette): Shape[] {
  const batches = batchesOf(board);
  const plates = batches.map(({ look, placed }) => {
    const path = forEach(placed, (at, pen) => roundedRectangle(cellBox(at, 3), 12)(pen));
    return inked(path, { fill: look.background });
  });
  const layer = (growth: number, strength: number): Shape[] =>
    batches.flatMap(({ look: { background, colour, width }, placed }) =>
      wireShapes(placed, { colour: blend(background, colour, strength), width: width + growth })
    );
  return [
    ...plates,
    ...layer(26, 0.09),
    ...layer(13, 0.25),
    ...layer(0, 1),
    ...wallShapes(board.grid, palette.ink),
  ];
}
