import { createGrid } from "../../../grid/grid.ts";
import { counted } from "../../../core/words.ts";
import { traceMoves } from "../explain.ts";
import type { RicochetPuzzle } from "../model.ts";
import { cellBox } from "../../../shapes/cells.ts";
import { ricochetShapes, robotLooks, robotShapes, targetShapes } from "./robots.ts";
import { routeShapes } from "./routes.ts";
import { wallShapes } from "../../../shapes/walls.ts";
import type { Block } from "../../../shapes/blocks.ts";
import type { Measure } from "../../../shapes/widths.ts";
import { GAME_PALETTE, INK, type Palette, PENCIL_PALETTE } from "../../../shapes/palette.ts";
import { joined, line, rectangle } from "../../../shapes/paths.ts";
import { inked, type Shape, text } from "../../../shapes/shapes.ts";
import type { Style } from "../../../print/sheets/options.ts";
import { MM } from "../../../print/sheets/paper.ts";
import type { KindViews, LegendItem } from "../../../shapes/view.ts";

const PALETTES: Readonly<Record<Style, Palette>> = {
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

/** The cell size below which the numbers of moves must grow to stay legible. */
const ROOMY_CELL = 5.5 * MM;

function routedShapes(puzzle: RicochetPuzzle, palette: Palette, cell: number): Shape[] {
  const { robots, target, solution } = puzzle;
  const emphasis = Math.max(1, Math.min(1.3, ROOMY_CELL / cell));
  const slides = traceMoves(puzzle, solution!.moves);
  const { lines, numbers } = routeShapes(robots, slides, palette, { target, emphasis });
  return [...ricochetShapes(puzzle, palette, lines), ...numbers];
}

function legend(style: Style): LegendItem[] {
  const palette = PALETTES[style], at = { row: 0, col: 0 };
  const look = { letter: "R", colour: palette.robots[0] };
  const floor = inked(rectangle(cellBox(at)), {
    fill: palette.floor,
    stroke: palette.gridLine,
    width: 2.5,
  });
  const wall = wallShapes(
    createGrid({ width: 2, height: 1, walls: [{ ...at, side: "right" }] }),
    INK,
  );
  return [
    { label: "robot", shapes: [floor, ...robotShapes(at, look, palette)] },
    { label: "star", shapes: [floor, ...targetShapes(at, look, palette)] },
    { label: "block", shapes: [{ ...floor, fill: palette.block }] },
    { label: "wall", shapes: [floor, ...wall] },
  ];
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
const MOVE_GAP = 5;

/** The moves of the key, numbered, in columns. */
function moveList({ robots, solution }: RicochetPuzzle, width: number, measure: Measure): Block {
  const looks = robotLooks(robots, PENCIL_PALETTE);
  const called = (name: string): string => {
    const { letter } = looks.get(name)!;
    // A digit would run into the number of the move.
    return /\d/.test(letter) ? `#${letter}` : letter;
  };
  const moves = solution!.moves.map(({ robot, direction }) =>
    robots.length > 1 ? `${called(robot)} ${direction}` : direction
  );
  const numberStyle = { ...MOVE_STYLE, bold: true, anchor: "end" } as const;
  const indent = measure(`${moves.length}`, numberStyle);
  const widest = moves.reduce((most, move) => Math.max(most, measure(move, MOVE_STYLE)), 0);
  const pitch = indent + 2.5 + widest + MOVE_GAP;
  const columns = Math.max(1, Math.floor((width + MOVE_GAP) / pitch));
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
    legend: () => legend(style),
    below: (width) => writingLines(puzzle, width),
  }),
  answer: (puzzle, style) => ({
    outline: puzzle,
    shapes: (cell) => routedShapes(puzzle, PALETTES[style], cell),
    hasLabels: true,
    goal: movesNeeded(puzzle),
    leastCell: 3.4 * MM,
    notes: ["The moves are numbered in order. Any other route that is as short is right too."],
    below: (width, measure) => moveList(puzzle, width, measure),
  }),
  effort: ({ solution }) => solution?.moves.length ?? 0,
};
