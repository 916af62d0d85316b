import { createGrid } from "../../../grid/grid.ts";
import type { Block } from "../../../shapes/blocks.ts";
import { cellBox } from "../../../shapes/cells.ts";
import type { LegendItem, Look, Style, View } from "../../../shapes/drawing.ts";
import { LEAST_LINE } from "../../../shapes/figure.ts";
import { GAME_PALETTE, INK, type Palette, PENCIL_PALETTE } from "../../../shapes/palette.ts";
import { joined, line, rectangle } from "../../../shapes/paths.ts";
import { inked, MM, type Shape, text } from "../../../shapes/shapes.ts";
import { wallShapes } from "../../../shapes/walls.ts";
import type { Measure } from "../../../shapes/widths.ts";
import type { Message, Speaker } from "../../../text/messages.ts";
import { traceMoves } from "../explain.ts";
import type { RicochetPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { ricochetShapes, robotColours, robotLooks, robotShapes, targetShapes } from "./robots.ts";
import { routeShapes } from "./routes.ts";

const PALETTES: Readonly<Record<Style, Palette>> = {
  pencil: PENCIL_PALETTE,
  tiles: GAME_PALETTE,
};

/** Rules that only some boards need. */
export function extraRules({ robots, target }: RicochetPuzzle): Message[] {
  return [
    ...robots.length > 1 ? [MESSAGES.helperRule] : [],
    ...target.robot === undefined ? [MESSAGES.blankStarRule] : [],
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
  const look = { letter: "R", colour: robotColours(palette)[0] };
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
    { label: MESSAGES.robot, shapes: [floor, ...robotShapes(at, look, palette)] },
    { label: MESSAGES.star, shapes: [floor, ...targetShapes(at, look, palette)] },
    { label: MESSAGES.block, shapes: [{ ...floor, fill: palette.block }] },
    { label: MESSAGES.wall, shapes: [floor, ...wall] },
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
    height: count * WRITING_HEIGHT + LEAST_LINE,
    draw: () => [
      inked(joined(Array.from({ length: count }, rule)), { stroke: INK, width: LEAST_LINE }),
    ],
  };
}

const MOVE_GAP = 5;

/** The moves of the key, numbered, in columns. */
function moveList(
  { robots, solution }: RicochetPuzzle,
  width: number,
  measure: Measure,
  { speaker, leastType }: Look,
): Block {
  const style = { size: leastType, fill: INK }, lineHeight = 1.3 * leastType;
  const looks = robotLooks(robots, PENCIL_PALETTE);
  const called = (name: string): string => {
    const { letter } = looks.get(name)!;
    // A digit would run into the number of the move.
    return /\d/.test(letter) ? `#${letter}` : letter;
  };
  const moves = solution!.moves.map(({ robot, direction }) =>
    speaker.say(robots.length > 1 ? MESSAGES.robotMove : MESSAGES.move, {
      robot: called(robot),
      direction,
    })
  );
  const numberStyle = { ...style, bold: true, anchor: "end" } as const;
  const indent = measure(`${moves.length}`, numberStyle);
  const widest = moves.reduce((most, move) => Math.max(most, measure(move, style)), 0);
  const pitch = indent + 2.5 + widest + MOVE_GAP;
  const columns = Math.max(1, Math.floor((width + MOVE_GAP) / pitch));
  return {
    height: Math.ceil(moves.length / columns) * lineHeight + 2,
    draw: () =>
      moves.flatMap((move, i) => {
        const x = i % columns * pitch + indent, y = (Math.floor(i / columns) + 1) * lineHeight;
        return [text(`${i + 1}`, x, y, numberStyle), text(move, x + 2.5, y, style)];
      }),
  };
}

function movesNeeded({ solution }: RicochetPuzzle, speaker: Speaker): string {
  return solution ? speaker.say(MESSAGES.goal, { count: solution.moves.length }) : "";
}

export function question(puzzle: RicochetPuzzle, { style, speaker }: Look): View {
  return {
    outline: puzzle,
    shapes: () => ricochetShapes(puzzle, PALETTES[style]),
    goal: movesNeeded(puzzle, speaker),
    leastCell: 4.8 * MM,
    notes: [MESSAGES.slideTask, MESSAGES.starTask, ...extraRules(puzzle)],
    legend: () => legend(style),
    below: (width) => writingLines(puzzle, width),
  };
}

export function answer(puzzle: RicochetPuzzle, look: Look): View {
  const { style, speaker } = look;
  return {
    outline: puzzle,
    shapes: (cell) => routedShapes(puzzle, PALETTES[style], cell),
    goal: movesNeeded(puzzle, speaker),
    leastCell: 1.38 * look.leastType,
    notes: [MESSAGES.otherRoutes],
    below: (width, measure) => moveList(puzzle, width, measure, look),
  };
}
