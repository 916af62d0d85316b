import { counted } from "../../grid/words.ts";
import { traceMoves } from "../../ricochet/explain.ts";
import type { RicochetPuzzle } from "../../ricochet/puzzle.ts";
import { ricochetShapes, robotLooks } from "../boards/robots.ts";
import { routeShapes } from "../boards/routes.ts";
import type { Block } from "../layout/blocks.ts";
import type { Measure } from "../layout/widths.ts";
import { GAME_PALETTE, INK, type Palette, PENCIL_PALETTE } from "../palette.ts";
import { joined, line } from "../paths.ts";
import { inked, type Shape, text } from "../shapes.ts";
import type { Style } from "./options.ts";
import { MM } from "./paper.ts";
import type { KindViews } from "./view.ts";

export const PALETTES: Readonly<Record<Style, Palette>> = {
  pencil: PENCIL_PALETTE,
  tiles: GAME_PALETTE,
};

const TASK = [
  "A robot slides up, down, left or right until a wall, a block, another robot or the edge stops it.",
  "Bring the robot with the star's letter to rest on the star, in the number of moves given.",
];

/** Rules that only some boards need. */
export function extraRobotRules({ robots, target }: RicochetPuzzle): string[] {
  return [
    ...robots.length > 1 ? ["Any robot may move, and every move counts."] : [],
    ...target.robot === undefined ? ["A blank star takes any robot."] : [],
  ];
}

/** A board with some moves drawn on it and numbered. */
export function routedShapes(puzzle: RicochetPuzzle, palette: Palette): Shape[] {
  const slides = traceMoves(puzzle, puzzle.solution!.moves);
  const { lines, numbers } = routeShapes(puzzle.robots, slides, palette);
  return [...ricochetShapes(puzzle, palette, lines), ...numbers];
}

const WRITING_HEIGHT = 7 * MM;
const MOST_WRITING_LINES = 4;

/** Enough line to write each move by hand, as an arrow with the robot's letter if need be. */
function writingLines({ robots, solution }: RicochetPuzzle, width: number): Block {
  const length = (solution?.moves.length ?? 0) * (robots.length > 1 ? 9 : 6) * MM;
  const count = Math.max(1, Math.min(MOST_WRITING_LINES, Math.ceil(length / width)));
  const rule = (_: unknown, i: number) =>
    line(0, (i + 1) * WRITING_HEIGHT, width, (i + 1) * WRITING_HEIGHT);
  return {
    height: count * WRITING_HEIGHT + 0.5,
    draw: () => [inked(joined(Array.from({ length: count }, rule)), { stroke: INK, width: 0.5 })],
  };
}

const MOVE_STYLE = { size: 7, fill: INK };
const MOVE_HEIGHT = 9;

/** The moves of the key, numbered, in columns. */
function moveList({ robots, solution }: RicochetPuzzle, width: number, measure: Measure): Block {
  const looks = robotLooks(robots, PENCIL_PALETTE);
  const moves = solution!.moves.map(({ robot, direction }) =>
    robots.length > 1 ? `${looks.get(robot)!.letter} ${direction}` : direction
  );
  const numberStyle = { ...MOVE_STYLE, bold: true, anchor: "end" } as const;
  const indent = measure(`${moves.length}`, numberStyle);
  const widest = moves.reduce((most, move) => Math.max(most, measure(move, MOVE_STYLE)), 0);
  const pitch = indent + 2.5 + widest + 4;
  const columns = Math.max(1, Math.floor((width + 4) / pitch));
  return {
    height: Math.ceil(moves.length / columns) * MOVE_HEIGHT + 2,
    draw: () =>
      moves.flatMap((move, i) => {
        const x = i % columns * pitch + indent, y = (Math.floor(i / columns) + 1) * MOVE_HEIGHT;
        return [text(`${i + 1}`, x, y, numberStyle), text(move, x + 2.5, y, MOVE_STYLE)];
      }),
  };
}

function movesNeeded({ solution }: RicochetPuzzle): string {
  return solution ? counted(solution.moves.length, "move") : "";
}

/** How a Ricochet is printed. */
export const robotViews: KindViews<RicochetPuzzle> = {
  name: "Ricochet",
  question: (puzzle, style) => ({
    outline: puzzle,
    shapes: () => ricochetShapes(puzzle, PALETTES[style]),
    hasLabels: true,
    goal: movesNeeded(puzzle),
    leastCell: 4.8 * MM,
    notes: [...TASK, ...extraRobotRules(puzzle)],
    below: (width) => writingLines(puzzle, width),
  }),
  answer: (puzzle, style) => ({
    outline: puzzle,
    shapes: () => routedShapes(puzzle, PALETTES[style]),
    hasLabels: true,
    goal: movesNeeded(puzzle),
    leastCell: 3.4 * MM,
    notes: ["The moves are numbered in order. Any other route that is as short is right too."],
    below: (width, measure) => moveList(puzzle, width, measure),
  }),
  effort: ({ solution }) => solution?.moves.length ?? 0,
};
