import type { Direction } from "../../../grid/direction.ts";
import type { Move, RicochetPuzzle } from "../model.ts";
import type { Figure } from "../../../shapes/figure.ts";
import type { Style } from "../../../print/sheets/options.ts";
import { extraRobotRules, robotViews } from "./views.ts";
import type { Lesson, Step } from "../../../print/book/lesson.ts";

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

const SLIDING = "A robot (a lettered disc) moves up, down, left or right, and has no brakes. It " +
  "slides until a thick wall, a dark block, another robot or the edge of the board stops it. " +
  "Each slide is one move, however long.";

const AIM = "Bring the robot with the star's letter to rest on the star, in the number of moves " +
  "given above the board. Write your moves on the line below it.";

function played(moves: readonly Move[], style: Style): Figure {
  return robotViews.answer({ ...ROBOT_EXAMPLE, solution: { moves } }, style);
}

function helperStep(style: Style): Step {
  return {
    figure: robotViews.answer(HELPER_EXAMPLE, style),
    title: "Use the other robots",
    words: "On this board nothing stands beside the star, so R needs help. G goes up and stops " +
      "at the block. Then R goes right and stops against G. That is 2 moves.",
  };
}

/** How a book teaches Ricochet. */
export const robotLesson: Lesson<RicochetPuzzle> = {
  rules: (puzzles) => [SLIDING, [AIM, ...new Set(puzzles.flatMap(extraRobotRules))].join(" ")],
  example: (puzzles, style) => [{
    figure: played([], style),
    title: "Find the robot and its star",
    words: "Robot R must come to rest on the star marked R, in 3 moves.",
  }, {
    figure: played([red("right")], style),
    title: "Passing over is not enough",
    words: "Going right looks quick, but nothing stops R on the star. It slides on to the edge.",
  }, {
    figure: played(ROBOT_EXAMPLE.solution!.moves, style),
    title: "Work backward from the star",
    words:
      "The wall under the star stops a robot that comes from above, and the block at the top " +
      "stops one in that column. So the answer is up, right, down. Any route as short is right too.",
  }, ...puzzles.some(({ robots }) => robots.length > 1) ? [helperStep(style)] : []],
  emblem: (style) => robotViews.answer(ROBOT_EXAMPLE, style),
};
