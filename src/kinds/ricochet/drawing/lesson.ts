import type { Direction } from "../../../grid/direction.ts";
import type { Lesson, LessonStep, Look } from "../../../toolkit/graphics/drawing.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import type { Move, RicochetPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { extraRules, legend, question, routedShapes } from "./views.ts";

const red = (direction: Direction): Move => ({ robot: "red", direction });

/** The board of the worked example. */
export const ROBOT_EXAMPLE: RicochetPuzzle = {
  version: 1,
  kind: "ricochet",
  width: 5,
  height: 5,
  blocks: [{ row: 0, col: 3 }, { row: 3, col: 3 }],
  walls: [{ row: 2, col: 2, side: "bottom" }],
  robots: [{ name: "red", row: 2, col: 0 }],
  target: { row: 2, col: 2, robot: "red" },
  solution: { moves: [red("up"), red("right"), red("down")] },
};

/** The same board with a second robot, which makes for a shorter answer. */
export const HELPER_EXAMPLE: RicochetPuzzle = {
  ...ROBOT_EXAMPLE,
  blocks: [{ row: 1, col: 3 }, { row: 4, col: 1 }],
  walls: [],
  robots: [...ROBOT_EXAMPLE.robots, { name: "green", row: 4, col: 3 }],
  solution: { moves: [{ robot: "green", direction: "up" }, red("right")] },
};

/** A board that one move would win, were it not for the must-turn rule. */
export const TURN_EXAMPLE: RicochetPuzzle = {
  ...ROBOT_EXAMPLE,
  version: 2,
  mustTurn: true,
  blocks: [{ row: 0, col: 3 }, { row: 2, col: 3 }],
  solution: { moves: [red("up"), red("right"), red("down")] },
};

function played(moves: readonly Move[]): RicochetPuzzle {
  return { ...ROBOT_EXAMPLE, solution: { moves } };
}

export function lesson(puzzles: readonly RicochetPuzzle[], look: Look): Lesson {
  const say = (message: Message): string => look.speaker.say(message);
  const step = (board: RicochetPuzzle, title: Message, words: Message): LessonStep => ({
    figure: { outline: board, shapes: (cell) => routedShapes(board, look, cell, true) },
    title,
    words,
  });
  const hasHelpers = puzzles.some(({ robots }) => robots.length > 1);
  const mustTurn = puzzles.some(({ mustTurn }) => mustTurn);
  return {
    rules: [
      say(MESSAGES.slideLesson),
      [MESSAGES.starLesson, ...new Set(puzzles.flatMap(extraRules))].map(say).join(" "),
    ],
    legend: legend([ROBOT_EXAMPLE, ...puzzles], look),
    example: [
      {
        figure: question(ROBOT_EXAMPLE, look),
        title: MESSAGES.findTitle,
        words: MESSAGES.findStep,
      },
      step(played([red("right")]), MESSAGES.passTitle, MESSAGES.passStep),
      step(ROBOT_EXAMPLE, MESSAGES.backwardTitle, MESSAGES.backwardStep),
      ...hasHelpers ? [step(HELPER_EXAMPLE, MESSAGES.helperTitle, MESSAGES.helperStep)] : [],
    ],
    variants: mustTurn ? [step(TURN_EXAMPLE, MESSAGES.mustTurnTitle, MESSAGES.mustTurnLesson)] : [],
  };
}
