// A second Ricochet, written from the rules alone and sharing no code with the real one.
import { Random } from "../../src/core/random.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";

const WAYS = [["up", -1, 0], ["right", 0, 1], ["down", 1, 0], ["left", 0, -1]] as const;
const NAMES = ["red", "green", "blue", "yellow", "silver"];
/** Beyond any cell. Its lowest bit is set by a vertical move, and the next by a horizontal one. */
const UNMOVED = 0x8000;

/** A position is each robot's `row * width + col`. Under must-turn, how each has moved comes after. */
export function naiveGame(
  { width, height, blocks, walls, robots, target, mustTurn }: RicochetPuzzle,
) {
  const blocked = new Set(blocks.map(({ row, col }) => row * width + col));
  const fences = new Set(walls.map(({ row, col, side }) => `${row} ${col} ${side}`));
  const next = Array.from({ length: width * height }, (_, cell) =>
    WAYS.map(([, down, right]) => {
      const row = Math.floor(cell / width);
      const col = cell % width;
      const toRow = row + down;
      const toCol = col + right;
      if (toRow < 0 || toCol < 0 || toRow >= height || toCol >= width) return -1;
      const fence = `${Math.min(row, toRow)} ${Math.min(col, toCol)} ${down ? "bottom" : "right"}`;
      return fences.has(fence) || blocked.has(toRow * width + toCol) ? -1 : toRow * width + toCol;
    }));
  const goal = target.row * width + target.col;
  return {
    start: [
      ...robots.map(({ row, col }) => row * width + col),
      ...mustTurn ? robots.map(() => UNMOVED) : [],
    ],
    wins: (position: number[]) =>
      robots.some(({ name }, i) =>
        position[i] === goal && (target.robot ?? name) === name &&
        (!mustTurn || position[robots.length + i] === (UNMOVED | 3))
      ),
    key: (position: number[]) => String.fromCharCode(...position),
    /** The next cell, or -1 where a wall, a block or the edge is in the way. */
    ahead: (cell: number, direction: string) =>
      next[cell][WAYS.findIndex(([name]) => name === direction)],
    /** The legal moves, in the order of the tie-break. */
    moves(position: number[]) {
      const moves = [];
      for (let i = 0; i < robots.length; i++) {
        for (let way = 0; way < 4; way++) {
          let cell = position[i];
          while (next[cell][way] >= 0 && !position.includes(next[cell][way])) {
            cell = next[cell][way];
          }
          if (cell === position[i]) continue;
          const to = position.with(i, cell);
          const mayWin = (target.robot ?? robots[i].name) === robots[i].name;
          if (mustTurn && mayWin) to[robots.length + i] |= WAYS[way][1] ? 1 : 2;
          moves.push({ robot: robots[i].name, direction: WAYS[way][0], to });
        }
      }
      return moves;
    },
  };
}

/** Plain breadth-first search: the first shortest solution, or `null`. */
export function naiveSolution(puzzle: RicochetPuzzle) {
  const game = naiveGame(puzzle);
  if (game.wins(game.start)) return [];
  const queue = [{ robot: "", direction: "", to: game.start }];
  const parents = [-1];
  const seen = new Set([game.key(game.start)]);
  for (let head = 0; head < queue.length; head++) {
    for (const move of game.moves(queue[head].to)) {
      if (seen.has(game.key(move.to))) continue;
      seen.add(game.key(move.to));
      queue.push(move);
      parents.push(head);
      if (!game.wins(move.to)) continue;
      const solution = [];
      for (let at = queue.length - 1; at > 0; at = parents[at]) {
        solution.unshift({ robot: queue[at].robot, direction: queue[at].direction });
      }
      return solution;
    }
  }
  return null;
}

/**
 * Tries every series of `length` moves. Gives how many win, the first of each set of those in which
 * every robot makes the same moves, and the fewest robots that any moves.
 */
export function naiveRoutes(puzzle: RicochetPuzzle, length: number) {
  const game = naiveGame(puzzle);
  const distinct = new Map();
  const hopeless = new Set<string>();
  const moves = [];
  let orders = 0;
  const walk = (position: number[]) => {
    if (moves.length === length) {
      if (!game.wins(position)) return;
      orders++;
      const scripts = JSON.stringify(
        moves.toSorted((a, b) => a.robot < b.robot ? -1 : +(a.robot > b.robot)),
      );
      if (!distinct.has(scripts)) distinct.set(scripts, { moves: [...moves] });
      return;
    }
    const key = game.key([moves.length, ...position]);
    const before = orders;
    if (hopeless.has(key)) return;
    for (const { robot, direction, to } of game.moves(position)) {
      moves.push({ robot, direction });
      walk(to);
      moves.pop();
    }
    if (orders === before) hopeless.add(key);
  };
  walk(game.start);
  const shortest = [...distinct.values()];
  const movers = Math.min(
    ...shortest.map(({ moves }) => new Set(moves.map(({ robot }) => robot)).size),
  );
  return { orders, shortest, movers };
}

/** A board of any density, a third of them for any robot, with no regard to being solvable. */
export function randomPuzzle(seed: string, robots: number, longestSide: number): RicochetPuzzle {
  const random = new Random(seed);
  let width = 0;
  let height = 0;
  while (width * height <= robots) {
    const side = () => 1 + Math.max(random.below(longestSide), random.below(longestSide));
    [width, height] = [side(), side()];
  }
  const places = random.shuffle(
    Array.from(
      { length: width * height },
      (_, i) => ({ row: Math.floor(i / width), col: i % width }),
    ),
  );
  const blockShare = random.pick([0, 0.05, 0.15, 0.3]);
  const wallShare = random.pick([0, 0.05, 0.15, 0.3]);
  const target = random.chance(0.02) ? places[0] : places[robots];
  return {
    version: 1,
    kind: "ricochet",
    width,
    height,
    blocks: places.slice(robots + 1).filter(() => random.chance(blockShare)),
    walls: places.flatMap((place) =>
      (["right", "bottom"] as const).map((side) => ({ ...place, side }))
    )
      .filter(() => random.chance(wallShare)),
    robots: places.slice(0, robots).map((place, i) => ({ name: NAMES[i], ...place })),
    target: random.chance(1 / 3) ? target : { ...target, robot: NAMES[random.below(robots)] },
  };
}

/** The decoys of a one-robot puzzle that can be solved, by a search from every cell. */
export function naiveDecoys(puzzle: RicochetPuzzle) {
  const game = naiveGame(puzzle);
  const [start] = game.start;
  const { width, height, blocks, target } = puzzle;
  const goal = target.row * width + target.col;
  const free = Array.from({ length: width * height }, (_, cell) => cell)
    .filter((cell) => !blocks.some(({ row, col }) => row * width + col === cell));
  const slidesFrom = (cell: number) => game.moves([cell]).map(({ to }) => to[0]);
  const distance = (from: number, to: number) => {
    const found = new Map([[from, 0]]);
    for (const [cell, moves] of found) {
      for (const next of slidesFrom(cell)) if (!found.has(next)) found.set(next, moves + 1);
    }
    return found.get(to) ?? Infinity;
  };
  const fewest = distance(start, goal);
  const stops = new Set([start, ...free.flatMap(slidesFrom)]);
  const offRoute = free.filter((cell) => distance(start, cell) + distance(cell, goal) !== fewest);
  return Math.min(
    offRoute.filter((cell) => distance(start, cell) < fewest).length,
    offRoute.filter((cell) => stops.has(cell) && distance(cell, goal) < fewest).length,
  );
}

/** The fewest assists of any shortest solution, by a search that remembers who has moved. */
export function naiveAssists(puzzle: RicochetPuzzle) {
  const game = naiveGame(puzzle);
  const names = puzzle.robots.map(({ name }) => name);
  let layer = [{ at: game.start, moved: names.map(() => 0), assists: 0 }];
  const earlier = new Set<string>();
  while (!layer.some(({ at }) => game.wins(at))) {
    for (const { at } of layer) earlier.add(game.key(at));
    const next = new Map();
    for (const { at, moved, assists } of layer) {
      for (const { robot, direction, to } of game.moves(at)) {
        if (earlier.has(game.key(to))) continue;
        const mover = names.indexOf(robot);
        const blocker = to.indexOf(game.ahead(to[mover], direction));
        const after = {
          at: to,
          moved: moved.with(mover, 1),
          assists: assists + (moved[blocker] ?? 0),
        };
        const key = game.key([...to, ...after.moved]);
        if (!(next.get(key)?.assists <= after.assists)) next.set(key, after);
      }
    }
    layer = [...next.values()];
  }
  return Math.min(...layer.filter(({ at }) => game.wins(at)).map(({ assists }) => assists));
}
