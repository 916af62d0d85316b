// A Ricochet as a question for a language model.
import {
  ANSWER_TAGS,
  placesIn,
  sizeSentence,
  wallsSentence,
} from "../../../toolkit/notation/prompts.ts";
import type { Prompting } from "../../formats.ts";
import type { RicochetPuzzle, RicochetSolution } from "../model.ts";
import { findMoves } from "./reply.ts";
import { drawRobots } from "./text_grid.ts";

const RULES = "A move slides one robot up, down, left or right. It goes on until the next cell " +
  "is off the board, behind a wall, a block or another robot, and cannot stop sooner. A move " +
  "that goes nowhere is illegal. Robots pass over the target freely, and any robot may be moved.";

const MUST_TURN = "The robot that arrives must itself have made at least one horizontal and one " +
  "vertical move. Resting on the target before that is no win, and play goes on.";

function boardLines(puzzle: RicochetPuzzle): string[] {
  const { blocks, walls, robots, target } = puzzle;
  return [
    ...robots.map((robot) => `Robot ${JSON.stringify(robot.name)}: ${placesIn([robot])}`),
    `Target: ${placesIn([target])}`,
    ...blocks.length > 0 ? [`Blocks: ${placesIn(blocks)}`] : [],
    ...walls.length > 0 ? [wallsSentence(walls)] : [],
    "",
    'In this picture of the same board, a capital is a robot, a small letter or "*" the target, ' +
    `"#" a block and "." a free cell${walls.length > 0 ? '; "|" and "-" are walls' : ""}:`,
    ...drawRobots(puzzle).picture,
  ];
}

function ask(puzzle: RicochetPuzzle, caption?: string): string {
  const { target, mustTurn } = puzzle;
  const who = target.robot === undefined ? "any robot" : `robot ${JSON.stringify(target.robot)}`;
  return [
    "Solve this Ricochet puzzle, in as few moves as you can.",
    "",
    sizeSentence(puzzle),
    RULES,
    `You win when, after your last move, ${who} rests on the target.`,
    ...mustTurn ? [MUST_TURN] : [],
    "",
    ...caption ? [caption] : boardLines(puzzle),
    "",
    `${ANSWER_TAGS}: the moves in order, with commas between them, each as a robot's name and ` +
    "then up, down, left or right.",
  ].join("\n");
}

export const prompting: Prompting<RicochetPuzzle, RicochetSolution> = {
  ask,
  answer: ({ moves }) => moves.map(({ robot, direction }) => `${robot} ${direction}`).join(", "),
  find: findMoves,
};
