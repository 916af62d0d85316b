import { countSides, DOWN, opposite, RIGHT } from "../grid/direction.ts";
import { GaveUpError, InputError } from "../grid/errors.ts";
import { closeSide, createGrid, type Grid, neighbour, wallsOf } from "../grid/grid.ts";
import { describePositions, positionOf } from "../grid/position.ts";
import type { Difficulty } from "../grid/puzzle.ts";
import type { PuzzleKind } from "../grid/puzzle_kind.ts";
import type { Random } from "../grid/random.ts";
import { Deduction } from "./deduction.ts";
import { fixedWiring, startingStation } from "./layouts.ts";
import type { LightEmAllOptions, LightEmAllPuzzle, LightEmAllSolution } from "./puzzle.ts";
import { replay } from "./replay.ts";
import { isFullyJoined, radiusOf, spareWire } from "./rules.ts";
import { type LightEmAllSettings, OPTION_NAMES, settle } from "./settings.ts";
import { winningStations } from "./stations.ts";
import { decodeTiles, encodeTiles, shapeOf, turn } from "./tiles.ts";
import { isSettled } from "./turns.ts";

function gradeOf(grid: Grid, tiles: Uint8Array): Difficulty {
  const known = new Deduction(grid);
  known.start(grid, tiles);
  if (known.followEasy() && known.finished) return "easy";
  if (known.followMedium() && known.finished) return "medium";
  return known.followHard() && known.finished ? "hard" : "expert";
}

function keyOf(
  grid: Grid,
  tiles: Uint8Array,
  radius = radiusOf(grid, tiles),
): LightEmAllSolution | undefined {
  const [station] = winningStations(grid, tiles, radius);
  if (station === undefined) return undefined;
  return { tiles: encodeTiles(tiles, grid.width), station: positionOf(grid, station) };
}

function keysOf(puzzle: LightEmAllPuzzle): LightEmAllSolution[] | undefined {
  const grid = createGrid(puzzle), tiles = decodeTiles(puzzle.tiles);
  if (spareWire(tiles) > 0) return undefined;
  const known = new Deduction(grid), keys: LightEmAllSolution[] = [];
  function search(): void {
    if (keys.length > 1 || !known.followMedium()) return;
    const cell = known.turns.findIndex((turns) => !isSettled(turns));
    const key = cell < 0 && keyOf(grid, known.tiles(), puzzle.radius);
    if (key) keys.push(key);
    for (let bit = 1; cell >= 0 && bit <= 8; bit <<= 1) {
      const mark = known.mark();
      if (known.keep(cell, bit)) search();
      known.undo(mark);
    }
  }
  if (spareWire(tiles) === 0 && known.start(grid, tiles)) search();
  return keys;
}

function growTree(grid: Grid, random: Random): Uint8Array {
  const tiles = new Uint8Array(grid.open.length), frontier: number[] = [];
  const reach = (cell: number) =>
    frontier.push(cell * 16 + 1, cell * 16 + 2, cell * 16 + 4, cell * 16 + 8);
  reach(random.below(tiles.length));
  while (frontier.length > 0) {
    const pick = random.below(frontier.length),
      cell = frontier[pick] >> 4,
      side = frontier[pick] & 15;
    frontier[pick] = frontier[frontier.length - 1];
    frontier.pop();
    const next = neighbour(grid, cell, side);
    if (
      !(grid.open[cell] & side) || next === cell || tiles[next] || countSides(tiles[cell]) === 3
    ) continue;
    tiles[cell] |= side;
    tiles[next] |= opposite(side);
    reach(next);
  }
  return tiles;
}

function randomBoard(settings: LightEmAllSettings, random: Random): [Grid, Uint8Array] {
  for (const end = Date.now() + 5000; Date.now() < end;) {
    const grid = createGrid({ ...settings, walls: [] }), tiles = growTree(grid, random);
    tiles.forEach((tile, cell) => {
      for (const side of [RIGHT, DOWN]) {
        if (!(tile & side) && random.chance(settings.walls ?? 0)) closeSide(grid, cell, side);
      }
    });
    const wanted: Difficulty[] = settings.difficulty ? [settings.difficulty] : ["easy", "medium"];
    if (!tiles.includes(0) && wanted.includes(gradeOf(grid, tiles))) return [grid, tiles];
  }
  throw new GaveUpError("Cannot find such a board: change the size or the difficulty");
}

function deal(grid: Grid, tiles: Uint8Array, random: Random): string[] {
  for (let attempt = 0; attempt < 200; attempt++) {
    const dealt = tiles.map((tile) => turn(shapeOf(tile), random.below(4)));
    if (!isFullyJoined(grid, dealt) && dealt.some((tile, cell) => tile !== tiles[cell])) {
      return encodeTiles(dealt, grid.width);
    }
  }
  throw new InputError("Cannot scramble the board: it stays joined however its tiles are turned");
}

/** The wire puzzle, as commands see it. */
export const lightEmAllKind: PuzzleKind<
  LightEmAllPuzzle,
  LightEmAllSolution,
  LightEmAllOptions,
  LightEmAllSettings
> = {
  optionNames: OPTION_NAMES,
  settle,
  generate(settings, random) {
    const { width, height, layout, wrap } = settings;
    const [grid, tiles] = layout === "random"
      ? randomBoard(settings, random)
      : [createGrid({ width, height }), fixedWiring(layout, settings)];
    const walls = wallsOf(grid);
    const puzzle: LightEmAllPuzzle = {
      version: 1,
      kind: "lightemall",
      width,
      height,
      ...(wrap && { wrap }),
      ...(walls.length > 0 && { walls }),
      tiles: deal(grid, tiles, random),
      station: startingStation(layout, settings),
      radius: radiusOf(grid, tiles),
    };
    return { ...this.solve(puzzle, {}), solution: keyOf(grid, tiles) };
  },
  scramble: (puzzle, random) => ({
    ...puzzle,
    tiles: deal(createGrid(puzzle), decodeTiles(puzzle.tiles), random),
  }),
  scrambleKeepsAnswers: true,
  solve(puzzle) {
    const keys = keysOf(puzzle);
    if (!keys) {
      return {
        ...puzzle,
        solution: undefined,
        analysis: { status: "unknown", reason: "the board has spare wire" },
      };
    }
    if (keys.length === 0) {
      return {
        ...puzzle,
        solution: null,
        analysis: {
          status: "unsolvable",
          solutions: 0,
          reason: "no arrangement lights every tile",
        },
      };
    }
    const grade = keys.length === 1 &&
      { difficulty: gradeOf(createGrid(puzzle), decodeTiles(puzzle.tiles)) };
    return {
      ...puzzle,
      solution: keys[0],
      analysis: { status: "solved", solutions: keys.length, ...grade },
    };
  },
  replay,
  checkUnique(puzzle) {
    const keys = keysOf(puzzle);
    if (!keys) return { outcome: "unknown", message: "the board has spare wire" };
    if (keys.length === 0) return { outcome: "fail", message: "no arrangement lights every tile" };
    if (keys.length === 1) return { outcome: "pass", message: "exactly one arrangement wins" };
    const [a, b] = keys.map((key) => decodeTiles(key.tiles));
    const cells = [...a.keys()].filter((cell) => a[cell] !== b[cell]);
    return {
      outcome: "fail",
      message: `two solutions differ at ${
        describePositions(cells.map((cell) => positionOf(puzzle, cell)))
      }`,
    };
  },
  fingerprint: (puzzle) =>
    `${puzzle.width} ${decodeTiles(puzzle.tiles).map(shapeOf)} ${
      createGrid(puzzle).open
    } ${puzzle.radius}`,
};
