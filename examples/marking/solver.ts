// A solver as a student might hand it in. It reads Ricochet puzzles as JSON Lines on standard
// input, and writes a shortest answer to each. It uses nothing of gridpress.

interface Cell {
  row: number;
  col: number;
}

interface Puzzle {
  id: string;
  width: number;
  height: number;
  blocks: Cell[];
  walls: (Cell & { side: "right" | "bottom" })[];
  robots: (Cell & { name: string })[];
  target: Cell & { robot?: string };
}

const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

const same = (a: Cell, b: Cell) => a.row === b.row && a.col === b.col;

function slide(puzzle: Puzzle, robots: Cell[], from: Cell, [down, right]: number[]): Cell {
  const to = { row: from.row + down, col: from.col + right };
  // A wall is listed under the cell above it, or to its left.
  const owner = down + right > 0 ? from : to;
  const side = down === 0 ? "right" : "bottom";
  const isStopped = to.row < 0 || to.col < 0 || to.row >= puzzle.height || to.col >= puzzle.width ||
    puzzle.walls.some((wall) => wall.side === side && same(wall, owner)) ||
    [...puzzle.blocks, ...robots].some((cell) => same(cell, to));
  return isStopped ? from : slide(puzzle, robots, to, [down, right]);
}

/** Breadth-first search, so the first win found is a shortest one. */
function solve(puzzle: Puzzle): string[] {
  const { target } = puzzle;
  const seen = new Set<string>();
  const queue = [{ robots: puzzle.robots, moves: [] as string[] }];
  for (const { robots, moves } of queue) {
    const arrived = robots.find((robot) => same(robot, target));
    if (arrived && (target.robot ?? arrived.name) === arrived.name) return moves;
    for (const [index, robot] of robots.entries()) {
      for (const [direction, step] of Object.entries(STEPS)) {
        const next = robots.with(index, { ...robot, ...slide(puzzle, robots, robot, step) });
        const key = JSON.stringify(next);
        if (seen.has(key)) continue;
        seen.add(key);
        queue.push({ robots: next, moves: [...moves, `${robot.name} ${direction}`] });
      }
    }
  }
  return [];
}

const input = await new Response(Deno.stdin.readable).text();
for (const line of input.split("\n").filter(Boolean)) {
  const puzzle: Puzzle = JSON.parse(line);
  console.log(JSON.stringify({ id: puzzle.id, moves: solve(puzzle).join(", ") }));
}
