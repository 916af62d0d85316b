import { readFileSync } from "node:fs";
import { readNetId } from "../../src/kinds/lightemall/formats/net.ts";
import type { Wall } from "../../src/grid/grid.ts";
import { Random } from "../../src/core/random.ts";
import { generate } from "../../src/kinds/lightemall/generator.ts";
import type { LightEmAllOptions, LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import { settle } from "../../src/kinds/lightemall/settings.ts";
import { lightEmAllKind } from "../../src/kinds/lightemall/kind.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { geometryOf } from "../wires/geometry.ts";
import { distances, neighboursOf } from "./naive.ts";

/** One context serves every test, as in a batch, so that stale scratch would show. */
const context = { workspace: new Workspace(), speaker: createSpeaker() };

export const kind = {
  solve: (puzzle, options) => lightEmAllKind.solve(puzzle, options, context),
  replay: (puzzle, answer) => lightEmAllKind.replay(puzzle, answer, context),
  checkUnique: (puzzle, limits) => lightEmAllKind.checkUnique(puzzle, limits, context),
  scramble: (puzzle, random) => lightEmAllKind.scramble(puzzle, random, context.workspace),
  fingerprint: lightEmAllKind.fingerprint,
};

export function puzzleOf(tiles: string[], rest: Partial<LightEmAllPuzzle> = {}): LightEmAllPuzzle {
  const size = { width: tiles[0].length, height: tiles.length };
  return { version: 1, kind: "lightemall", ...size, tiles, station: { row: 0, col: 0 }, ...rest };
}

export function generated(options: LightEmAllOptions, index = 0) {
  return generate(settle(options), new Random(`test ${index}`), context.workspace);
}

export function manyGenerated(options: LightEmAllOptions, count: number) {
  return Array.from({ length: count }, (_, index) => generated(options, index));
}

/** Boards that Net made, with their counts from an independent counter. */
export function netBoards() {
  const text = readFileSync(new URL("../../fixtures/net-ids.tsv", import.meta.url), "utf8");
  return text.trim().split("\n").map((line) => {
    const [id, count] = line.split("\t");
    return { id, puzzle: readNetId(id), count: Number(count) };
  });
}

export interface Sketch {
  grid?: "hex";
  width: number;
  height: number;
  wrap?: boolean;
  /** How many walls to put anywhere, even across the tree. */
  walls?: number;
  /** Cells to leave out, as far as the rest stays in one piece. */
  holes?: number;
  /** How many times to add a wire to a tile. */
  extraWires?: number;
  /** How many times to swap two tiles. */
  swaps?: number;
  radius?: number;
}

/** Up to `holes` places that leave two or more tiles, in one piece. */
export function holesFor({ width, height, grid, wrap, holes: most = 0 }: Sketch, random: Random) {
  const holes = [];
  const crosses = Array(width * height).fill(geometryOf({ grid }).all);
  for (let i = 0; i < most; i++) {
    holes.push({ row: random.below(height), col: random.below(width) });
    const neighbours = neighboursOf({ width, height, grid, wrap, holes, tiles: [] });
    const piece = Math.max(...crosses.map((_, cell) => distances(neighbours, crosses, cell).size));
    if (piece < 2 || piece !== crosses.length - holes.length) holes.pop();
  }
  return holes;
}

/** A scrambled random tree, never mended, so it may be ambiguous; then spoilt as asked. */
export function sketched(sketch: Sketch, seed: number) {
  const { width, height, grid, wrap = false, extraWires = 0, swaps = 0, radius } = sketch;
  const { sides, facing, wallNames, rowsOf, turnsOf } = geometryOf(sketch);
  const random = new Random(`sketch ${seed}`);
  const tiles: number[] = Array(width * height).fill(0);
  const holes = holesFor(sketch, random);
  const neighbours = neighboursOf({ width, height, grid, wrap, holes, tiles: [] });
  const edges = neighbours.flatMap((_, cell) =>
    Object.values(wallNames).map((side) => [cell, side])
  );
  for (const [cell, side] of random.shuffle(edges)) {
    const other = neighbours[cell][side];
    if (other === undefined || distances(neighbours, tiles, cell).has(other)) continue;
    tiles[cell] |= side;
    tiles[other] |= facing[side];
  }
  const cells = [...tiles.keys()].filter((cell) => tiles[cell] !== 0);
  for (let i = 0; i < extraWires; i++) tiles[random.pick(cells)] |= random.pick(sides);
  for (let i = 0; i < swaps; i++) {
    const a = random.pick(cells);
    const b = random.pick(cells);
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  }
  const walls = Array.from({ length: sketch.walls ?? 0 }, (): Wall => ({
    row: random.below(height),
    col: random.below(width),
    side: random.pick(Object.keys(wallNames)),
  }));
  const dealt = tiles.map((tile) => random.pick(turnsOf(tile)));
  return puzzleOf(rowsOf(dealt, width), {
    wrap,
    walls,
    station: { row: Math.floor(cells[0] / width), col: cells[0] % width },
    radius,
    ...(holes.length > 0 && { holes, version: 2 }),
    ...(grid && { grid, width, version: 3 }),
  });
}

/** Two solutions, which differ in the four tiles at rows 1 and 2, cols 1 and 2. */
export const AMBIGUOUS = ["95c8", "a176", "3dd4", "1634"];
