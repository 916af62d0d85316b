import type { Random } from "../../core/random.ts";
import type { Finding } from "../../core/solving.ts";
import { describePosition, whyOffBoard } from "../../core/error_wording.ts";
import { Workspace } from "../../core/workspace.ts";
import {
  countTiles,
  createGrid,
  firstTile,
  type Grid,
  isHole,
  neighbour,
  tileCells,
} from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import type { Context } from "../kind.ts";
import { countLit, CUT_OFF, distancesFrom, farthest, isJoined, isLit } from "../wires/joins.ts";
import { deal, describeDark, readAnswer, shapesAndSides } from "../wires/rules.ts";
import { decodeTiles } from "../wires/tiles.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "./model.ts";

/** Where the station stands after trying to step across one side. It moves only along a join. */
export function walkStation(grid: Grid, tiles: Uint8Array, station: number, side: number): number {
  return isJoined(grid, tiles, station, side) ? neighbour(grid, station, side) : station;
}

/** The radius of a board whose solved wiring has this diameter. */
export function radiusFor(diameter: number): number {
  return Math.floor(diameter / 2) + 1;
}

/**
 * The radius that an arrangement is judged by: the one stated, or else the one that the wiring
 * around the station gives. The double search is exact only on trees.
 */
export function radiusInPlay(
  stated: number | undefined,
  grid: Grid,
  tiles: Uint8Array,
  station: number,
  workspace: Workspace = new Workspace(),
): number {
  if (stated !== undefined) return stated;
  const end = farthest(distancesFrom(grid, tiles, station, workspace));
  const fromEnd = distancesFrom(grid, tiles, end, workspace);
  return radiusFor(fromEnd[farthest(fromEnd)]);
}

/** The radius that an arrangement of a puzzle is judged by. By default that is its key. */
export function radiusWith(
  puzzle: LightEmAllPuzzle,
  { tiles, station }: LightEmAllSolution = puzzle.solution ?? puzzle,
): number {
  const grid = createGrid(puzzle);
  return radiusInPlay(puzzle.radius, grid, decodeTiles(tiles, grid), cellAt(grid, station));
}

/** Without a stated radius each solution has its own, so only a lone solution fixes one. */
export function fixedRadius(solved: LightEmAllPuzzle): number | undefined {
  return solved.radius ?? (solved.analysis?.solutions === 1 ? radiusWith(solved) : undefined);
}

function fail(message: string): Finding {
  return { outcome: "fail", message };
}

/** Judges an answer by the rules, on the puzzle's own board and radius. */
export function replay(
  puzzle: LightEmAllPuzzle,
  answer: LightEmAllSolution,
  { workspace }: Context,
): Finding {
  const tiles = readAnswer(puzzle, answer.tiles, workspace);
  if (typeof tiles === "string") return fail(tiles);
  const offBoard = whyOffBoard(puzzle, answer.station);
  if (offBoard) return fail(`the station's ${offBoard}`);

  const grid = createGrid(puzzle);
  const station = cellAt(puzzle, answer.station);
  const source = `the station at ${describePosition(answer.station)}`;
  const count = countTiles(grid);
  if (isHole(grid, station)) return fail(`${source} is in a hole`);
  const radius = radiusInPlay(puzzle.radius, grid, tiles, station, workspace);
  const lit = countLit(grid, tiles, station, radius, workspace);
  if (lit < count) {
    const distances = distancesFrom(grid, tiles, station, workspace);
    const dark = tileCells(grid).filter((cell) => !isLit(distances[cell], radius));
    const causes = {
      "cut off": dark.filter((cell) => distances[cell] === CUT_OFF),
      [`out of range, beyond radius ${radius}`]: dark.filter((cell) => distances[cell] !== CUT_OFF),
    };
    return { ...fail(describeDark(grid, causes, ` with ${source}`)), score: lit / count };
  }
  return {
    outcome: "pass",
    message: `all ${count} tiles are turns of those dealt and are lit from ${source}, ` +
      `within radius ${radius}`,
  };
}

/** The rows of a board with each tile turned at random, and never fully joined. */
export function dealBroken(
  grid: Grid,
  tiles: Uint8Array,
  random: Random,
  workspace: Workspace,
): string[] {
  const isFullyJoined = (dealt: Uint8Array): boolean =>
    countLit(grid, dealt, firstTile(grid), dealt.length, workspace) === countTiles(grid);
  return deal(grid, tiles, random, isFullyJoined, workspace);
}

/** The same puzzle, dealt afresh. */
export function scramble(
  puzzle: LightEmAllPuzzle,
  random: Random,
  workspace: Workspace,
): LightEmAllPuzzle {
  const tiles = dealBroken(
    createGrid(puzzle),
    decodeTiles(puzzle.tiles, puzzle),
    random,
    workspace,
  );
  return { ...puzzle, tiles };
}

/** The shapes, the open sides and the radius, but not how the tiles lie or where the station is. */
export function fingerprint(puzzle: LightEmAllPuzzle): string {
  return `${puzzle.width} ${puzzle.radius ?? "-"} ${shapesAndSides(puzzle)}`;
}
