import type { Random } from "../../core/random.ts";
import type { Finding } from "../../core/solving.ts";
import { counted } from "../../core/error_wording.ts";
import { Workspace } from "../../core/workspace.ts";
import { countTiles, createGrid, type Grid, neighbour, tileCells } from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import type { Context } from "../kind.ts";
import { isJoined } from "../wires/joins.ts";
import { canonicalWires, deal, describeDark, readAnswer, shapesAndSides } from "../wires/rules.ts";
import { decodeTiles } from "../wires/tiles.ts";
import type { Station, SubstationsPuzzle, SubstationsSolution } from "./model.ts";

/** In {@linkcode Feeding.feeders}, a tile that no chain of joins links to a station. */
const NO_STATION = -1;

/** Where each tile of an arrangement gets its power. */
export interface Feeding {
  /** The index of the joined station that has most of its radius left there. */
  readonly feeders: Int32Array;
  /** The joins from that station. A tile is lit if they are no more than its radius. */
  readonly distances: Int32Array;
}

/** Follows the power from every station along the joins, and on past where it runs out. */
export function feedingOf(grid: Grid, tiles: Uint8Array, stations: readonly Station[]): Feeding {
  const feeders = new Int32Array(tiles.length).fill(NO_STATION);
  const distances = new Int32Array(tiles.length).fill(-1);
  // Power spreads in rings, and a station comes in when the rings have fallen to its radius.
  const waiting = [...stations.keys()].sort((a, b) => stations[a].radius - stations[b].radius);
  let ring: number[] = [];
  const feed = (cell: number, station: number, distance: number): void => {
    if (feeders[cell] !== NO_STATION) return;
    feeders[cell] = station;
    distances[cell] = distance;
    ring.push(cell);
  };
  for (let left = 0; ring.length > 0 || waiting.length > 0; left--) {
    const inner = ring;
    ring = [];
    if (inner.length === 0) left = stations[waiting.at(-1)!].radius;
    while (waiting.length > 0 && stations[waiting.at(-1)!].radius === left) {
      const station = waiting.pop()!;
      feed(cellAt(grid, stations[station]), station, 0);
    }
    for (const cell of inner) {
      for (const side of grid.tiling.sides) {
        if (!isJoined(grid, tiles, cell, side)) continue;
        feed(neighbour(grid, cell, side), feeders[cell], distances[cell] + 1);
      }
    }
  }
  return { feeders, distances };
}

/** Whether some station is at most its radius from a tile. */
function isFed(
  { feeders, distances }: Feeding,
  stations: readonly Station[],
  cell: number,
): boolean {
  return feeders[cell] !== NO_STATION && distances[cell] <= stations[feeders[cell]].radius;
}

/** The tiles that no station lights. The player wins when there are none. */
export function darkCells(grid: Grid, feeding: Feeding, stations: readonly Station[]): number[] {
  return tileCells(grid).filter((cell) => !isFed(feeding, stations, cell));
}

/** Judges an answer by the rules, on the puzzle's own board and stations. */
export function replay(
  puzzle: SubstationsPuzzle,
  answer: SubstationsSolution,
  { workspace }: Context,
): Finding {
  const tiles = readAnswer(puzzle, answer.tiles, workspace);
  if (typeof tiles === "string") return { outcome: "fail", message: tiles };
  const { stations } = puzzle;
  const grid = createGrid(puzzle);
  const feeding = feedingOf(grid, tiles, stations);
  const dark = darkCells(grid, feeding, stations);
  if (dark.length === 0) {
    const message = `all ${countTiles(grid)} tiles are turns of those dealt and are lit from ` +
      counted(stations.length, "station");
    return { outcome: "pass", message };
  }
  const isCutOff = (cell: number): boolean => feeding.feeders[cell] === NO_STATION;
  const message = describeDark(grid, {
    "cut off from every station": dark.filter(isCutOff),
    "out of range": dark.filter((cell) => !isCutOff(cell)),
  });
  const score = (countTiles(grid) - dark.length) / countTiles(grid);
  return { outcome: "fail", message, score };
}

function isAllLit(grid: Grid, tiles: Uint8Array, stations: readonly Station[]): boolean {
  return darkCells(grid, feedingOf(grid, tiles, stations), stations).length === 0;
}

export function isDealtSolved(puzzle: SubstationsPuzzle): boolean {
  return isAllLit(createGrid(puzzle), decodeTiles(puzzle.tiles, puzzle), puzzle.stations);
}

/** The rows of a board with each tile turned at random, and never all lit. */
export function dealUnlit(
  grid: Grid,
  tiles: Uint8Array,
  stations: readonly Station[],
  random: Random,
  workspace: Workspace = new Workspace(),
): string[] {
  return deal(grid, tiles, random, (dealt) => isAllLit(grid, dealt, stations), workspace);
}

/** The same puzzle, dealt afresh. */
export function scramble(
  puzzle: SubstationsPuzzle,
  random: Random,
  workspace: Workspace,
): SubstationsPuzzle {
  const grid = createGrid(puzzle);
  const tiles = decodeTiles(puzzle.tiles, puzzle);
  return { ...puzzle, tiles: dealUnlit(grid, tiles, puzzle.stations, random, workspace) };
}

/** The shapes, the open sides and the stations, but not how the tiles lie. */
export function fingerprint(puzzle: SubstationsPuzzle): string {
  const stations = puzzle.stations.map((at) => `${cellAt(puzzle, at)}:${at.radius}`).sort();
  return `${puzzle.width} ${stations.join(",")} ${shapesAndSides(puzzle)}`;
}

/** The board and its stations, whichever way up it is. */
export function canonicalForm(puzzle: SubstationsPuzzle): string {
  // No route is longer than the board has cells, so all greater radii are alike.
  const longest = puzzle.width * puzzle.height;
  return canonicalWires(
    puzzle,
    puzzle.stations.map((at) => [cellAt(puzzle, at), Math.min(at.radius, longest) + 1]),
  );
}
