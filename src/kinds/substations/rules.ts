import type { Random } from "../../core/random.ts";
import type { Finding } from "../../core/solving.ts";
import { counted } from "../../core/error_wording.ts";
import { Workspace } from "../../core/workspace.ts";
import { DOWN, RIGHT } from "../../grid/direction.ts";
import { countTiles, createGrid, type Grid, neighbour, tileCells } from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import type { Context } from "../kind.ts";
import { isJoined } from "../wires/joins.ts";
import { deal, describeDark, readAnswer, shapesAndSides } from "../wires/rules.ts";
import { decodeTiles } from "../wires/tiles.ts";
import type { Station, SubstationsPuzzle, SubstationsSolution } from "./model.ts";

/** In {@linkcode Supply.feeders}, a tile that no chain of joins links to a station. */
const NO_STATION = -1;

/** Where each tile of an arrangement gets its power. */
export interface Supply {
  /** The index of the joined station that has most of its radius left there. */
  readonly feeders: Int32Array;
  /** The joins from that station. A tile is lit if they are no more than its radius. */
  readonly distances: Int32Array;
}

/** Follows the power from every station along the joins, and on past where it runs out. */
export function supplyOf(grid: Grid, tiles: Uint8Array, stations: readonly Station[]): Supply {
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
      for (let side = RIGHT; side <= DOWN; side <<= 1) {
        if (!isJoined(grid, tiles, cell, side)) continue;
        feed(neighbour(grid, cell, side), feeders[cell], distances[cell] + 1);
      }
    }
  }
  return { feeders, distances };
}

/** Whether some station is at most its radius from a tile. */
function isFed(
  { feeders, distances }: Supply,
  stations: readonly Station[],
  cell: number,
): boolean {
  return feeders[cell] !== NO_STATION && distances[cell] <= stations[feeders[cell]].radius;
}

/** The tiles that no station lights. The player wins when there are none. */
function darkCells(grid: Grid, supply: Supply, stations: readonly Station[]): number[] {
  return tileCells(grid).filter((cell) => !isFed(supply, stations, cell));
}

/** Judges an answer by the rules, on the puzzle's own board and stations. */
export function replay(
  puzzle: SubstationsPuzzle,
  answer: SubstationsSolution,
  { workspace }: Context,
): Finding {
  const tiles = readAnswer(puzzle, answer.tiles, workspace);
  if (typeof tiles === "string") return { outcome: "fail", message: tiles };
  const { stations } = puzzle, grid = createGrid(puzzle);
  const supply = supplyOf(grid, tiles, stations), dark = darkCells(grid, supply, stations);
  if (dark.length === 0) {
    const message = `all ${countTiles(grid)} tiles are turns of those dealt and are lit from ` +
      counted(stations.length, "station");
    return { outcome: "pass", message };
  }
  const isCutOff = (cell: number): boolean => supply.feeders[cell] === NO_STATION;
  const message = describeDark(grid, {
    "cut off from every station": dark.filter(isCutOff),
    "out of range": dark.filter((cell) => !isCutOff(cell)),
  });
  const score = (countTiles(grid) - dark.length) / countTiles(grid);
  return { outcome: "fail", message, score };
}

/** The rows of a board with each tile turned at random, and never all lit. */
export function dealUnlit(
  grid: Grid,
  tiles: Uint8Array,
  stations: readonly Station[],
  random: Random,
  workspace: Workspace = new Workspace(),
): string[] {
  const wins = (dealt: Uint8Array): boolean =>
    darkCells(grid, supplyOf(grid, dealt, stations), stations).length === 0;
  return deal(grid, tiles, random, wins, workspace);
}

/** The same puzzle, dealt afresh. */
export function scramble(
  puzzle: SubstationsPuzzle,
  random: Random,
  workspace: Workspace,
): SubstationsPuzzle {
  const grid = createGrid(puzzle), tiles = decodeTiles(puzzle.tiles);
  return { ...puzzle, tiles: dealUnlit(grid, tiles, puzzle.stations, random, workspace) };
}

/** The shapes, the open sides and the stations, but not how the tiles lie. */
export function fingerprint(puzzle: SubstationsPuzzle): string {
  const stations = puzzle.stations.map((at) => `${cellAt(puzzle, at)}:${at.radius}`).sort();
  return `${puzzle.width} ${stations.join(",")} ${shapesAndSides(puzzle)}`;
}
