// The rules and grades written a second time, as plainly as possible and sharing no code with src/.
import {
  distances,
  GRADES,
  isSure,
  neighboursOf,
  optionsOf,
  wiresOf,
} from "../lightemall/naive.ts";
import { geometryOf } from "../wires/geometry.ts";

export const WIRING = 1;
export const EASY = 2;
export const MEDIUM = 3;
export const HARD = 4;

/** A puzzle as the rules below see it. */
function boardOf(puzzle) {
  const cellOf = ({ row, col }) => row * puzzle.width + col;
  const holes = new Set(puzzle.holes?.map(cellOf));
  const dealt = geometryOf(puzzle).flat(puzzle.tiles);
  return {
    neighbours: neighboursOf(puzzle),
    radii: new Map(puzzle.stations.map((station) => [cellOf(station), station.radius])),
    cells: [...dealt.keys()].filter((cell) => !holes.has(cell)),
    isEnd: (cell) => wiresOf(dealt[cell]).length === 1,
    start: optionsOf(puzzle),
  };
}

function litIn({ neighbours, radii }, tiles) {
  return new Set(
    [...radii].flatMap(([station, radius]) =>
      [...distances(neighbours, tiles, station)].filter(([, far]) => far <= radius)
        .map(([cell]) => cell)
    ),
  );
}

/** The cells that an arrangement lights. */
export const litCells = (puzzle, rows) => litIn(boardOf(puzzle), geometryOf(puzzle).flat(rows));

/** The depth of each station's tree in an arrangement. */
export function treeDepths(puzzle, rows) {
  const { neighbours, radii } = boardOf(puzzle);
  return [...radii.keys()].map((at) =>
    Math.max(...distances(neighbours, geometryOf(puzzle).flat(rows), at).values())
  );
}

/** Every winning arrangement, found by trying them all. It knows only what it is to be lit. */
export function bruteForce(puzzle) {
  const board = boardOf(puzzle);
  const wins = [];
  const tiles = [];
  (function place(cell) {
    if (cell < board.start.length) { for (tiles[cell] of board.start[cell]) place(cell + 1); }
    else if (litIn(board, tiles).size === board.cells.length) {
      wins.push(geometryOf(puzzle).rowsOf(tiles, puzzle.width).join());
    }
  })(0);
  return wins;
}

function meetsWires({ neighbours }, options, cell) {
  return neighbours.sides.every((side) => {
    const other = neighbours[cell][side];
    const hasWire = (options[cell][0] & side) !== 0;
    if (other === undefined) return !hasWire;
    return options[other].some((next) => hasWire === ((next & neighbours.facing[side]) !== 0));
  });
}

/** The distance from one tile of each that certain wires join it to, and the ends that they use. */
function groupOf({ neighbours }, options, first) {
  const group = new Map([[first, 0]]);
  let joinedEnds = 0;
  for (const [cell, far] of group) {
    for (const side of neighbours.sides) {
      const other = neighbours[cell][side];
      if (other === undefined) continue;
      if (!isSure(options[cell], side) && !isSure(options[other], neighbours.facing[side])) {
        continue;
      }
      joinedEnds++;
      if (!group.has(other)) group.set(other, far + 1);
    }
  }
  return { group, joinedEnds };
}

function keepsForest(board, options, cell) {
  const { group, joinedEnds } = groupOf(board, options, cell);
  const members = [...group.keys()];
  const stations = members.filter((member) => board.radii.has(member)).length;
  const allEnds = members.flatMap((member) => wiresOf(options[member][0])).length;
  return joinedEnds / 2 < group.size && (stations === 1 || stations === 0 && joinedEnds < allEnds);
}

function keepsNear(board, options, cell) {
  const station = [...groupOf(board, options, cell).group.keys()].find((at) => board.radii.has(at));
  if (station === undefined) return true;
  const radius = board.radii.get(station);
  return [...groupOf(board, options, station).group].every(([member, far]) =>
    far < radius || far === radius && (member === station || board.isEnd(member))
  );
}

function keepsInReach({ neighbours, radii, cells, isEnd }, options) {
  const mayWire = (cell, side) => options[cell].some((tile) => tile & side);
  const reached = new Set();
  for (const [station, radius] of radii) {
    const routes = new Map([[station, 0]]);
    for (const [cell, far] of routes) {
      reached.add(cell);
      if (far === radius || cell !== station && (isEnd(cell) || radii.has(cell))) continue;
      for (const side of neighbours.sides) {
        const other = neighbours[cell][side];
        if (other === undefined || routes.has(other)) continue;
        if (mayWire(cell, side) && mayWire(other, neighbours.facing[side])) {
          routes.set(other, far + 1);
        }
      }
    }
  }
  return reached.size === cells.length;
}

const RULES = [
  meetsWires,
  keepsForest,
  keepsNear,
  keepsInReach,
  (board, options) => follow(board, options, MEDIUM) !== undefined,
];

/** Strikes turns until nothing changes: `undefined` on a contradiction. */
function follow(board, options, level) {
  for (let rule = 0; rule <= level;) {
    if (rule === MEDIUM && !keepsInReach(board, options)) return undefined;
    const left = [...options];
    for (const cell of board.cells) {
      if (rule >= MEDIUM && options[cell].length === 1) continue;
      left[cell] = options[cell].filter((tile) =>
        RULES[rule](board, options.with(cell, [tile]), cell)
      );
      if (left[cell].length === 0) return undefined;
    }
    rule = left.some((turns, cell) => turns.length < options[cell].length) ? 0 : rule + 1;
    options = left;
  }
  return options;
}

/** The grade and depth of a puzzle that has one solution, and what the wiring rules leave. */
export function naiveGrade(puzzle) {
  const board = boardOf(puzzle);
  const share = (options) =>
    options.filter((turns) => turns.length > 1).length / board.cells.length;
  let options = follow(board, board.start, WIRING);
  const leftByWiring = share(options);
  for (let level = EASY;; level++) {
    const depth = share(options);
    if (level <= HARD) options = follow(board, options, level);
    if (level > HARD || share(options) === 0) {
      return { difficulty: GRADES[level - EASY], depth, leftByWiring };
    }
  }
}

/** The turns that the rules up to a level leave to each tile. */
export function turnsLeft(puzzle, level) {
  const board = boardOf(puzzle);
  return follow(board, board.start, level);
}

/** How many arrangements win, up to 2, on a board too large to try them all. */
export function countWins(puzzle) {
  const board = boardOf(puzzle);
  return (function count(start) {
    const options = follow(board, start, EASY);
    if (!options) return 0;
    const cell = options.findIndex((turns) => turns.length > 1);
    if (cell < 0) return Number(litIn(board, options.flat()).size === board.cells.length);
    const add = (sum, tile) => sum < 2 ? sum + count(options.with(cell, [tile])) : sum;
    return Math.min(2, options[cell].reduce(add, 0));
  })(board.start);
}

export function withoutRadii(puzzle) {
  return { ...puzzle, stations: puzzle.stations.map((station) => ({ ...station, radius: 999 })) };
}
