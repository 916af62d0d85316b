// The two techniques that a book teaches of Ricochet, each on a board of its own.

import { type Direction, DIRECTIONS, SIDE } from "../../../grid/direction.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import type { Lesson, LessonStep, Look, Technique } from "../../../toolkit/graphics/drawing.ts";
import { INK } from "../../../toolkit/graphics/palette.ts";
import { centredText, type Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { SQUARES } from "../drawing/squares.ts";
import { question, routedShapes } from "../drawing/views.ts";
import { aheadOf, assistsIn, traceMoves } from "../explain.ts";
import { GRADE_MOVES, type Move, type RicochetPuzzle } from "../model.ts";
import { createBoard, slide } from "../rules.ts";
import { MESSAGES } from "./messages.ts";

function places(...pairs: [row: number, col: number][]): Position[] {
  return pairs.map(([row, col]) => ({ row, col }));
}

function movesOf(robot: string, ...directions: Direction[]): Move[] {
  return directions.map((direction) => ({ robot, direction }));
}

export const BACKWARD_EXAMPLE: RicochetPuzzle = {
  version: 1,
  kind: "ricochet",
  width: 6,
  height: 6,
  blocks: places([0, 2], [1, 2], [1, 5], [4, 1], [4, 5]),
  walls: [],
  robots: [{ name: "red", row: 4, col: 3 }],
  target: { row: 3, col: 1, robot: "red" },
  solution: { moves: movesOf("red", "down", "left", "up", "right", "down") },
};

export const STOP_EXAMPLE: RicochetPuzzle = {
  ...BACKWARD_EXAMPLE,
  blocks: places([1, 2], [3, 0], [4, 0], [5, 4]),
  robots: [{ name: "red", row: 3, col: 2 }, { name: "green", row: 1, col: 0 }],
  target: { row: 2, col: 4, robot: "red" },
  solution: { moves: [...movesOf("green", "down", "right"), ...movesOf("red", "up", "right")] },
};

/** What a solver has written in a cell. */
type Jotting = Position & { readonly text: string };

/** The cells that are up to so many moves from the target, for a robot alone, each with its number. */
function countedBack(puzzle: RicochetPuzzle, most: number): Jotting[] {
  const board = createBoard(puzzle);
  const counts = new Map([[cellAt(board, puzzle.target), 0]]);
  for (const [stop, count] of counts) {
    for (const cell of count < most ? board.open.keys() : []) {
      const leadsThere = DIRECTIONS.some((way) => slide(board, [cell], 0, SIDE[way]) === stop);
      if (leadsThere && !counts.has(cell)) counts.set(cell, count + 1);
    }
  }
  return [...counts].slice(1).map(([cell, count]) => ({
    ...positionOf(board, cell),
    text: `${count}`,
  }));
}

/** One stage of a lesson: the board after so many moves of its key, with what has been written on it. */
type Stage = readonly [title: Message, words: Message, played: number, jottings?: Jotting[]];

function lessonOn(puzzle: RicochetPuzzle, idea: Message, stages: Stage[], look: Look): Lesson {
  const { moves } = puzzle.solution!;
  const blank = question(puzzle, look);
  const example = stages.map(([title, words, played, jottings = []]): LessonStep => {
    const partly = { ...puzzle, solution: { moves: moves.slice(0, played) } };
    const style = { size: 58, italic: true, fill: INK };
    const shapes = (cell: number): Shape[] => [
      ...played === 0 ? blank.shapes(cell) : routedShapes(partly, look, cell, true),
      ...jottings.map((at) => centredText(at.text, SQUARES.centreOf(at), style)),
    ];
    return { title, words, values: { count: moves.length }, figure: { ...blank, shapes } };
  });
  return { rules: [look.speaker.say(idea)], legend: [], example, variants: [] };
}

const WORKING_BACK: Technique = {
  title: MESSAGES.backTitle,
  lesson: (look) =>
    lessonOn(BACKWARD_EXAMPLE, MESSAGES.backLesson, [
      [MESSAGES.lastTitle, MESSAGES.lastStep, 0, countedBack(BACKWARD_EXAMPLE, 1)],
      [MESSAGES.earlierTitle, MESSAGES.earlierStep, 0, countedBack(BACKWARD_EXAMPLE, 3)],
      [MESSAGES.meetTitle, MESSAGES.meetStep, 5],
    ], look),
};

const SETTING_UP_A_STOP: Technique = {
  title: MESSAGES.stopTitle,
  lesson(look) {
    const beside = DIRECTIONS.map((way) => ({ ...aheadOf(STOP_EXAMPLE.target, way), text: "?" }));
    return lessonOn(STOP_EXAMPLE, MESSAGES.stopLesson, [
      [MESSAGES.whereTitle, MESSAGES.whereStep, 0, beside],
      [MESSAGES.bringTitle, MESSAGES.bringStep, 2],
      [MESSAGES.runTitle, MESSAGES.runStep, 4],
    ], look);
  },
};

/** With this many wrong turnings, even a short route is slow to find by trying them. */
const MANY_DECOYS = 8;

/** Working back, where trying moves at random will not do; and stops, where the key has an assist. */
export function techniquesFor(puzzle: RicochetPuzzle): Technique[] {
  const moves = puzzle.solution?.moves ?? [];
  const { decoys = 0 } = puzzle.analysis ?? {};
  return [
    ...moves.length > GRADE_MOVES.easy.max || decoys >= MANY_DECOYS ? [WORKING_BACK] : [],
    ...assistsIn(traceMoves(puzzle, moves)).length > 0 ? [SETTING_UP_A_STOP] : [],
  ];
}
