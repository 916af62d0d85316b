// Wires, and tiles in the game's look, which the page draws too.

import { type Grid, tileCells } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import { countSides } from "../../../grid/tiling.ts";
import { boardArea } from "../../../toolkit/graphics/cells.ts";
import { CELL, FIRST_CELL, type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import {
  blend,
  GAME_PALETTE,
  letteringOn,
  type Palette,
} from "../../../toolkit/graphics/palette.ts";
import { circle, discs, forEach, polygon, polyline } from "../../../toolkit/graphics/paths.ts";
import {
  inked,
  type Path,
  type Pen,
  type Point,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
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
  /** How much wider than the wire its end is, 20 by default. */
  readonly bulb?: number;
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

/** Two wires that are not in line, as one stroke with a clean corner. */
function traceBend(geometry: Geometry, at: Position, [first, second]: number[], pen: Pen): void {
  // A sharp bend is rounded less, so that it still reaches the middle.
  const [a, b] = [first, second].map((side) => geometry.headingOf(side));
  const stops = a.x * b.x + a.y * b.y > 0 ? [CELL / 2, 16, 0] : [CELL / 2, 20, 9];
  const [start, bend, handle] = stops.map((far) => geometry.towards(at, first, far));
  const [end, unbend, grip] = stops.map((far) => geometry.towards(at, second, far));
  polyline([start, bend])(pen);
  pen.curveTo(handle.x, handle.y, grip.x, grip.y, unbend.x, unbend.y);
  pen.lineTo(end.x, end.y);
}

/** Wires from edge to edge where they can be. */
function wirePath(geometry: Geometry, tiles: readonly PlacedTile[]): Path {
  const { tiling } = geometry;
  return forEach(tiles, (at, pen) => {
    const sides = tiling.sides.filter((side) => at.tile & side);
    const inLine = at.tile & tiling.opposite(at.tile);
    if (sides.length === 2 && !inLine) return traceBend(geometry, at, sides, pen);
    for (const side of sides) {
      if (side & inLine && side > tiling.opposite(side)) continue;
      const start = geometry.towards(at, side, side & inLine ? -CELL / 2 : 0);
      polyline([start, geometry.towards(at, side)])(pen);
    }
  });
}

/** The wires of some tiles. A wire that ends in its tile ends in a bulb. */
export function wireShapes(
  geometry: Geometry,
  tiles: readonly PlacedTile[],
  look: WireLook,
): Shape[] {
  const centresOf = (isSuch: (tile: number) => boolean): Point[] =>
    tiles.filter(({ tile }) => isSuch(tile)).map((at) => geometry.centreOf(at));
  const ends = centresOf((tile) => countSides(tile) < 2);
  // Where no wire runs straight through a fork, its branches would leave a notch.
  const hubs = centresOf((tile) =>
    countSides(tile) > 2 && !(tile & geometry.tiling.opposite(tile))
  );
  const layer = (colour: string, width: number): Shape[] => [
    inked(wirePath(geometry, tiles), { stroke: colour, width }),
    discs(ends, width + (look.bulb ?? 20), colour),
    ...hubs.length > 0 ? [discs(hubs, width, colour)] : [],
  ];
  return [...layer(look.colour, look.width), ...look.core ? layer(look.core, look.width - 10) : []];
}

function backgroundShape(geometry: Geometry, tiles: readonly Position[], look: TileLook): Shape {
  const plates = forEach(tiles, (at, pen) => geometry.cellPath(at, 1.5)(pen));
  return inked(plates, { fill: look.background });
}

/** One tile in the game's look, filling the first cell. */
export function tileShapes(geometry: Geometry, tile: number, look: TileLook): Shape[] {
  const placed = [{ ...FIRST_CELL, tile }];
  return [backgroundShape(geometry, placed, look), ...wireShapes(geometry, placed, look)];
}

const BOLT = [[6, -20], [-12, 4], [-2, 4], [-6, 20], [12, -4], [2, -4]];

/** The power station: a bolt on a disc, small enough to show how its tile is turned. */
export function stationShapes(geometry: Geometry, at: Position, palette: Palette): Shape[] {
  const centre = geometry.centreOf(at);
  const { station } = wireColours(palette);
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
    const look = lookOf(cellAt(grid, placed));
    const key = Object.values(look).join();
    if (!batches.has(key)) batches.set(key, { look, placed: [] });
    batches.get(key)!.placed.push(placed);
  }
  return [...batches.values()];
}

/** A board in the game's look, without its stations, for paper with cells of a size. */
export function gameBoardShapes(board: LitBoard, cell: number): Shape[] {
  const { grid } = board;
  const geometry = geometryOf(grid);
  const batches = batchesOf(board);
  const { darkTile, litTile, wall } = wireColours(GAME_PALETTE);
  return [
    inked(boardArea(grid), { fill: blend(darkTile, litTile, 0.45) }),
    ...batches.map(({ look, placed }) => backgroundShape(geometry, placed, look)),
    ...batches.flatMap(({ look, placed }) => wireShapes(geometry, placed, look)),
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
  const geometry = geometryOf(board.grid);
  const batches = batchesOf(board);
  const plates = batches.map(({ look, placed }) => {
    const path = forEach(placed, (at, pen) => geometry.cellPath(at, 3, 12)(pen));
    return inked(path, { fill: look.background });
  });
  const layer = (growth: number, strength: number): Shape[] =>
    batches.flatMap(({ look: { background, colour, width }, placed }) =>
      wireShapes(geometry, placed, {
        colour: blend(background, colour, strength),
        width: width + growth,
      })
    );
  return [
    ...plates,
    ...layer(26, 0.09),
    ...layer(13, 0.25),
    ...layer(0, 1),
    ...wallShapes(board.grid, palette.ink),
  ];
}
