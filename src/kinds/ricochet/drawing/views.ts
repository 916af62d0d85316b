import type { Direction } from "../../../grid/direction.ts";
import { createGrid, wallsOf } from "../../../grid/grid.ts";
import type { Block } from "../../../toolkit/graphics/blocks.ts";
import { inUnits } from "../../../toolkit/graphics/cells.ts";
import type {
  Illustration,
  LegendItem,
  Look,
  Poster,
  TextSetter,
  View,
} from "../../../toolkit/graphics/drawing.ts";
import {
  blend,
  GAME_PALETTE,
  INK,
  type Palette,
  PENCIL_PALETTE,
} from "../../../toolkit/graphics/palette.ts";
import { joined, line, rectangle } from "../../../toolkit/graphics/paths.ts";
import { group, inked, LEAST_LINE, MM, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { printedBorder, wallShapes } from "../../../toolkit/graphics/walls.ts";
import type { Message, Speaker } from "../../../toolkit/i18n/messages.ts";
import { traceMoves } from "../explain.ts";
import type { RicochetPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import {
  floorShapes,
  pieceScale,
  pieceShapes,
  robotLooks,
  type RobotPalette,
  robotShapes,
  targetShapes,
} from "./robots.ts";
import { routeShapes } from "./routes.ts";
import { SQUARES } from "./squares.ts";

function paletteOf({ style, ink }: Look): RobotPalette {
  const pencil = { ...PENCIL_PALETTE, gridLine: "#b3b3b3" };
  return { ...style === "tiles" ? GAME_PALETTE : pencil, hasNoColour: ink === "black" };
}

/** Rules that only some boards need. */
export function extraRules({ robots, target }: RicochetPuzzle): Message[] {
  return [
    ...robots.length > 1 ? [MESSAGES.helperRule] : [],
    ...target.robot === undefined ? [MESSAGES.blankStarRule] : [],
  ];
}

function startShapes(puzzle: RicochetPuzzle, look: Look, cell: number): Shape[] {
  const palette = paletteOf(look);
  return [
    ...floorShapes(puzzle, palette, { border: printedBorder(cell) }),
    ...pieceShapes(puzzle, palette, pieceScale(inUnits(look.leastType, cell))).flat(),
  ];
}

/** Moves have numbers only in cells of this many times the least type. In less they hide the paths. */
const NUMBERED_CELL = 3.2;
/** In cells of this many times the least type, a robot's letter just fits. */
const LEAST_CELL = 1.38;

/** A board with the paths of its solution. A lesson's few moves are numbered at any size. */
export function routedShapes(
  puzzle: RicochetPuzzle,
  look: Look,
  cell: number,
  isLesson: boolean = false,
): Shape[] {
  const { robots, target, solution } = puzzle;
  const palette = paletteOf(look);
  const leastSize = inUnits(look.leastType, cell);
  const scale = pieceScale(leastSize);
  const { lines, numbers } = routeShapes(robots, traceMoves(puzzle, solution!.moves), palette, {
    target,
    hasPatterns: true,
    lineWidth: Math.max(8, Math.min(12, inUnits(1.15, cell))),
    pieceScale: scale,
    numberSize: isLesson || cell >= NUMBERED_CELL * look.leastType ? Math.max(27, leastSize) : 0,
  });
  // In an answer the board steps back, so that no wall is taken for a path.
  const faded = { ...palette, gridLine: blend(palette.gridLine, "#ffffff", 0.6), block: "#a0a0a0" };
  return [
    ...floorShapes(puzzle, isLesson ? palette : faded, {
      border: printedBorder(cell),
      wall: isLesson ? palette.ink : "#858585",
    }),
    ...lines,
    ...pieceShapes(puzzle, palette, scale).flat(),
    ...numbers,
  ];
}

export function legend(puzzles: readonly RicochetPuzzle[], look: Look): LegendItem[] {
  const palette = paletteOf(look);
  const at = { row: 0, col: 0 };
  const [red] = robotLooks([{ name: "red", ...at }], palette).values();
  const floor = inked(rectangle(SQUARES.cellBox(at)), {
    fill: palette.floor,
    stroke: palette.gridLine,
    width: 2,
  });
  const wall = wallShapes(
    createGrid({ width: 2, height: 1, walls: [{ ...at, side: "right" }] }),
    INK,
  );
  const item = (name: Message, ...shapes: Shape[]): LegendItem => (
    { label: look.speaker.say(name), shapes }
  );
  const hasBlock = puzzles.some(({ blocks }) => blocks.length > 0);
  const hasWall = puzzles.some((puzzle) => wallsOf(createGrid(puzzle)).length > 0);
  return [
    item(MESSAGES.robot, floor, ...robotShapes(at, red, palette)),
    item(MESSAGES.star, floor, ...targetShapes(at, red, palette)),
    ...hasBlock ? [item(MESSAGES.block, { ...floor, fill: palette.block })] : [],
    ...hasWall ? [item(MESSAGES.wall, floor, ...wall)] : [],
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
      inked(joined(Array.from({ length: count }, rule)), {
        stroke: PENCIL_PALETTE.gridLine,
        width: LEAST_LINE,
      }),
    ],
  };
}

const ARROWS: Readonly<Record<Direction, string>> = { up: "↑", right: "→", down: "↓", left: "←" };
/** Parts signs without letting a line break there. */
const THIN_SPACE = "\u2009";

/** The moves of the key as a solver writes them: a robot's letter, then an arrow for each of its moves. */
function moveList(
  { robots, solution }: RicochetPuzzle,
  width: number,
  setText: TextSetter,
  { leastType }: Look,
): Block {
  const looks = robotLooks(robots, PENCIL_PALETTE);
  const written = solution!.moves.map(({ robot, direction }, i, moves) => {
    const start = robot === moves[i - 1]?.robot ? "" : `   ${looks.get(robot)!.letter}`;
    return start + THIN_SPACE + ARROWS[direction];
  });
  const setting = { width, size: Math.max(10, leastType), bold: true, leading: 1.35, fill: INK };
  return setText(written.join("").trim(), setting);
}

function movesNeeded({ solution, mustTurn }: RicochetPuzzle, speaker: Speaker): string {
  if (!solution) return mustTurn ? speaker.say(MESSAGES.mustTurnTitle) : "";
  return speaker.say(mustTurn ? MESSAGES.turningGoal : MESSAGES.goal, {
    count: solution.moves.length,
  });
}

export function question(puzzle: RicochetPuzzle, look: Look): View {
  return {
    outline: puzzle,
    shapes: (cell) => startShapes(puzzle, look, cell),
    goal: movesNeeded(puzzle, look.speaker),
    leastCell: Math.max(4.8 * MM, LEAST_CELL * look.leastType),
    notes: [
      MESSAGES.slideTask,
      MESSAGES.starTask,
      ...extraRules(puzzle),
      ...puzzle.mustTurn ? [MESSAGES.mustTurnRule] : [],
    ],
    below: (width) => writingLines(puzzle, width),
  };
}

export function answer(puzzle: RicochetPuzzle, look: Look): View {
  return {
    outline: puzzle,
    shapes: (cell) => routedShapes(puzzle, look, cell),
    // The rule was stated with the puzzle, and an answer has little room.
    goal: movesNeeded({ ...puzzle, mustTurn: false }, look.speaker),
    leastCell: LEAST_CELL * look.leastType,
    notes: [MESSAGES.otherRoutes],
    below: (width, setText) => moveList(puzzle, width, setText, look),
  };
}

export function illustration(puzzle: RicochetPuzzle, look: Look): Illustration {
  const letters = [...robotLooks(puzzle.robots, PENCIL_PALETTE)]
    .map(([name, { letter }]) => `${letter} is robot ${JSON.stringify(name)}`);
  const caption = [
    `Each robot is a disc with a letter: ${letters.join(", ")}. The target is the star.`,
    puzzle.blocks.length > 0 && "A dark cell is a block.",
    puzzle.walls.length > 0 && "A thick line between two cells is a wall.",
  ];
  return { figure: question(puzzle, look), caption: caption.filter(Boolean).join(" ") };
}

/** The paths of the key in the robots' colours. */
export function poster(puzzle: RicochetPuzzle, palette: Palette): Poster {
  const { robots, target, solution } = puzzle;
  const slides = traceMoves(puzzle, solution!.moves);
  const shapes = (): Shape[] => [
    ...floorShapes(puzzle, palette),
    ...routeShapes(robots, slides, palette, { target, lineWidth: 13, numberSize: 0 }).lines,
    ...pieceShapes(puzzle, palette).map((piece) => group(piece, { x: 0, y: 0 })),
  ];
  // The target counts for several stops.
  const sights = [target, target, target, ...slides.map(({ from }) => from)];
  return { outline: puzzle, shapes, sights, appeal: 1 };
}
