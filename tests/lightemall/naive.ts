// The rules and grades written a second time, as plainly as possible and sharing no code with src/.
import type { LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import { geometryOf, HEXAGONS, neighboursOf, SQUARES } from "../wires/geometry.ts";

export type Board = Pick<
  LightEmAllPuzzle,
  "width" | "height" | "grid" | "wrap" | "walls" | "holes" | "tiles" | "radius"
>;

export { neighboursOf };
export type Neighbours = ReturnType<typeof neighboursOf>;

/** For the tests that have squares alone. */
export const { sides: SIDES, facing: FACING, flat, rowsOf, turnsOf } = SQUARES;

export const wiresOf = (tile: number) => HEXAGONS.sides.filter((side) => tile & side);

/** Every turn of every tile. */
export function optionsOf(board: Board) {
  const { flat, turnsOf } = geometryOf(board);
  return flat(board.tiles).map(turnsOf);
}

export function distances(neighbours: Neighbours, tiles: number[], start: number) {
  const found = new Map([[start, 0]]);
  for (const [cell, distance] of found) {
    for (const side of wiresOf(tiles[cell])) {
      const other = neighbours[cell][side];
      if (other === undefined || found.has(other) || !(tiles[other] & neighbours.facing[side])) {
        continue;
      }
      found.set(other, distance + 1);
    }
  }
  return found;
}

/** For each tile the distance to its farthest, or `undefined` if some tile is cut off. */
export function reaches(neighbours: Neighbours, tiles: number[], holes = 0) {
  const first = Math.max(0, tiles.findIndex(Boolean));
  if (distances(neighbours, tiles, first).size < tiles.length - holes) return undefined;
  return tiles.map((tile, cell) =>
    tile ? Math.max(...distances(neighbours, tiles, cell).values()) : NaN
  );
}

/** Every winning arrangement, found by trying them all. */
export function bruteForce(board: Board) {
  const neighbours = neighboursOf(board);
  const options = optionsOf(board);
  const wins: string[] = [];
  const tiles: number[] = [];
  (function place(cell: number) {
    if (cell === options.length) {
      const isWon = reaches(neighbours, tiles, board.holes?.length)?.some((far) =>
        far <= (board.radius ?? Infinity)
      );
      return isWon && wins.push(geometryOf(board).rowsOf(tiles, board.width).join());
    }
    for (tiles[cell] of options[cell]) place(cell + 1);
  })(0);
  return wins;
}

/** The turns left to each tile. */
export type Options = number[][];

/** Of a board with no blank tile, how many cells are not holes. */
export const countTiles = (options: Options) => options.filter(([tile]) => tile !== 0).length;

export const isSure = (turns: number[], side: number) => turns.every((tile) => tile & side);

function fitsNeighbours(neighbours: Neighbours, options: Options, cell: number, tile: number) {
  return neighbours.sides.every((side) => {
    const other = neighbours[cell][side];
    const hasWire = (tile & side) !== 0;
    if (other === undefined) return !hasWire;
    return options[other].some((next) => {
      const areEnds = wiresOf(tile).length === 1 && wiresOf(next).length === 1;
      if (hasWire && areEnds && countTiles(options) > 2) return false;
      return hasWire === ((next & neighbours.facing[side]) !== 0);
    });
  });
}

/** Walks the certain wires, with this turn among them, for a loop or a finished island. */
function keepsOneTree(neighbours: Neighbours, options: Options, start: number, tile: number) {
  if (tile === 0) return true;
  const turnsAt = (cell: number) => cell === start ? [tile] : options[cell];
  const group = new Set([start]);
  let joinedEnds = 0;
  let allEnds = 0;
  for (const cell of group) {
    allEnds += wiresOf(turnsAt(cell)[0]).length;
    for (const side of neighbours.sides) {
      const other = neighbours[cell][side];
      if (other === undefined) continue;
      if (!isSure(turnsAt(cell), side) && !isSure(turnsAt(other), neighbours.facing[side])) {
        continue;
      }
      joinedEnds++;
      group.add(other);
    }
  }
  if (joinedEnds / 2 >= group.size) return false;
  return joinedEnds < allEnds || group.size === countTiles(options);
}

/** Strikes turns until nothing changes: `undefined` on a contradiction. */
export function follow(
  neighbours: Neighbours,
  options: Options,
  level: number,
): Options | undefined {
  const rules: ((cell: number, tile: number) => boolean)[] = [
    (cell, tile) => fitsNeighbours(neighbours, options, cell, tile),
    (cell, tile) => keepsOneTree(neighbours, options, cell, tile),
    (cell, tile) =>
      options[cell].length === 1 || follow(neighbours, options.with(cell, [tile]), 1) !== undefined,
  ];
  for (let rule = 0; rule <= level;) {
    const left = options.map((turns, cell) => turns.filter((tile) => rules[rule](cell, tile)));
    if (left.some((turns) => turns.length === 0)) return undefined;
    rule = left.some((turns, cell) => turns.length < options[cell].length) ? 0 : rule + 1;
    options = left;
  }
  return options;
}

export const GRADES = ["easy", "medium", "hard", "expert"] as const;

/** The weakest reasoning that settles every tile of a board that has a solution. */
export function naiveGrade(board: Board) {
  const neighbours = neighboursOf(board);
  let options = optionsOf(board);
  return GRADES.find((grade, level) => {
    if (grade === "expert") return true;
    options = follow(neighbours, options, level)!;
    return options.every((turns) => turns.length === 1);
  })!;
}

/** The share of the tiles that the rules below a grade leave unsettled. */
export function naiveDepth(board: Board, grade: string) {
  if (grade === "easy") return undefined;
  const start = optionsOf(board);
  const options = follow(neighboursOf(board), start, GRADES.indexOf(grade) - 1)!;
  return options.filter((turns) => turns.length > 1).length / countTiles(options);
}

/** How many fully joined arrangements a board with no spare wire has, up to 2. */
export function countJoined(board: Board) {
  const neighbours = neighboursOf(board);
  return (function count(start: Options): number {
    const options = follow(neighbours, start, 0);
    if (!options) return 0;
    const cell = options.findIndex((turns) => turns.length > 1);
    if (cell < 0) {
      return Number(reaches(neighbours, options.flat(), board.holes?.length) !== undefined);
    }
    const add = (sum: number, tile: number) =>
      sum < 2 ? sum + count(options.with(cell, [tile])) : sum;
    return Math.min(2, options[cell].reduce(add, 0));
  })(optionsOf(board));
}
