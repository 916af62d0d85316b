import { refuse } from "../../../core/errors.ts";
import { isAmong, type Position } from "../../../grid/position.ts";
import {
  cellsOn,
  drawPicture,
  isMostlyCells,
  type Picture,
  wallsIn,
} from "../../../toolkit/notation/picture.ts";
import { placeValue, type Properties, textValue } from "../../../toolkit/notation/properties.ts";
import type { Alphabet, TextGrid } from "../../formats.ts";
import { type RicochetPuzzle, type Robot, ROBOT_NAMES, type Target } from "../model.ts";
import { assertStatedSize, validRicochet } from "./validate.ts";

/** The name that a letter stands for when no property gives one: `R` is red, and `A` is a. */
function defaultRobotName(letter: string): string {
  const initial = letter.toLowerCase();
  return ROBOT_NAMES.find((name) => name[0] === initial) ?? initial;
}

/** A different capital for each robot: its initial where that is free. */
function lettersFor(robots: readonly Robot[]): string[] {
  const letters: string[] = [];
  for (const { name } of robots) {
    const choices = [...name.toUpperCase().replace(/[^A-Z]/g, ""), ..."ABCDE"];
    letters.push(choices.find((letter) => !letters.includes(letter))!);
  }
  return letters;
}

interface Mark extends Position {
  readonly letter: string;
}

/** The blocks, and the cells that hold a robot or a target. */
function marksIn(picture: Picture): { blocks: Position[]; marks: Mark[] } {
  const blocks: Position[] = [];
  const marks: Mark[] = [];
  picture.rows.forEach(({ text }, row) => {
    for (const { 0: letter, index: col } of text.matchAll(/[^.]/g)) {
      if (letter === "#") blocks.push({ row, col });
      else marks.push({ letter, row, col });
    }
  });
  return { blocks, marks };
}

function takeTarget(marks: readonly Mark[], properties: Properties): Mark {
  const stated = properties.takePlace("target", "(?:\\s+([a-z*]))?");
  let targets = marks.filter(({ letter }) => /[a-z*]/.test(letter));
  if (stated) targets.push({ ...stated.position, letter: stated.rest ?? "*" });
  if (targets.length === 0) targets = marks.filter(({ letter }) => /[TX]/.test(letter));
  if (targets.length === 1) return targets[0];
  const advice = 'mark one cell with a robot\'s letter in lower case, or "*" for any robot';
  return refuse("target", `found ${targets.length}; ${advice}`);
}

/** The stated name of each robot's letter, in the order given. */
function takeNames(properties: Properties): Map<string, string> {
  return new Map(
    properties.takeLettered("robot").map(([letter, text]) => {
      const name = text.trim().toLowerCase();
      return [letter, name || refuse(`robot ${letter}`, "a robot's name cannot be blank")];
    }),
  );
}

function read(picture: Picture, properties: Properties): RicochetPuzzle {
  assertStatedSize(picture, 1);
  const { blocks, marks } = marksIn(picture);
  const goal = takeTarget(marks, properties);
  const stated = takeNames(properties);
  const letters = [...stated.keys(), ...ROBOT_NAMES.map((name) => name[0].toUpperCase())];
  const rank = ({ letter }: Mark): number =>
    letters.includes(letter) ? letters.indexOf(letter) : letter.charCodeAt(0);
  const pieces = marks.filter((mark) => mark !== goal).sort((a, b) => rank(a) - rank(b));
  const nameOf = (letter: string): string => stated.get(letter) ?? defaultRobotName(letter);
  const robots = pieces.map(({ letter, row, col }): Robot => ({ name: nameOf(letter), row, col }));
  const isOnBoard = (letter: string): boolean => pieces.some((piece) => piece.letter === letter);
  for (const letter of stated.keys()) {
    if (!isOnBoard(letter)) refuse(`robot ${letter}`, "there is no such letter on the board");
  }

  const letter = goal.letter.toUpperCase();
  const takesAny = !isOnBoard(letter) && "*TX".includes(letter);
  const target: Target = {
    row: goal.row,
    col: goal.col,
    ...(!takesAny && { robot: nameOf(letter) }),
  };
  const { width, height } = picture;
  const walls = wallsIn(picture, false);
  return validRicochet({
    version: 1,
    kind: "ricochet",
    width,
    height,
    blocks,
    walls,
    robots,
    target,
    ...(properties.takeSwitch("must-turn") && { mustTurn: true }),
  });
}

/** The board as a picture, with the letter of each robot and of the target. */
export function drawRobots(
  puzzle: RicochetPuzzle,
): { picture: string[]; letters: string[]; goal: string } {
  const { width, height, blocks, robots, target } = puzzle;
  const letters = lettersFor(robots);
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  const goal = letters[robots.findIndex(({ name }) => name === target.robot)]?.toLowerCase() ?? "*";
  for (const { row, col } of blocks) rows[row][col] = "#";
  rows[target.row][target.col] = goal;
  robots.forEach(({ row, col }, index) => rows[row][col] = letters[index]);
  return { picture: drawPicture(puzzle, rows, " "), letters, goal };
}

function write(puzzle: RicochetPuzzle): string[] {
  const { robots, target, mustTurn } = puzzle;
  const { picture, letters, goal } = drawRobots(puzzle);
  const lettersSayAll = robots.every(({ name }, index) => name === ROBOT_NAMES[index]);
  const isTargetHidden = isAmong(robots, target);
  return [
    ...(lettersSayAll
      ? []
      : robots.map(({ name }, i) => `robot ${letters[i]}: ${textValue(name)}`)),
    ...(isTargetHidden ? [`target: ${placeValue(target)} ${goal}`] : []),
    ...(mustTurn ? ["must-turn: yes"] : []),
    ...picture,
  ];
}

// A Ricochet's rows are made of letters and dots, as titles are. This tells the two apart.

const USUAL_CELLS = /^[\s#*RGBYSTXrgbystx]+$/;

/** Whether the line is only Ricochet cells, with one target at most, all spaced or none. */
function couldBeRow(line: string): boolean {
  const cells = cellsOn(line);
  const isEven = cells === line.trim() || !/\S\S/.test(line);
  return isEven && /^[.#*a-z]+$/i.test(cells) && !/[a-z].*[a-z]/.test(cells);
}

function isPlainlyRow(line: string): boolean {
  if (isMostlyCells(line)) return true;
  const isShouted = /[AC-FH-QT-XZ]{3}/.test(line);
  const hasCells = line.includes(".") ||
    (USUAL_CELLS.test(line) && /#/.test(line) && /[a-z]/i.test(line));
  return couldBeRow(line) && !isShouted && hasCells;
}

/** What a line with no `.`, such as `####` or `R G B A`, is when it stands just above a row. */
function judgeLineAbove(line: string, row: string): "title" | "row" | "unclear" {
  const cells = cellsOn(line);
  if (cells.length !== cellsOn(row).length) return "title";
  const isSpaced = (text: string): boolean => /\S\s+\S/.test(text);
  if (USUAL_CELLS.test(line) || /#.*#/.test(line)) {
    return /[a-z].*[a-z]/.test(cells) ? "title" : "row";
  }
  if (!couldBeRow(line) || isSpaced(line) !== isSpaced(row) || /[A-Z][a-z]$/.test(cells)) {
    return "title";
  }
  return isSpaced(line) ? "row" : "unclear";
}

const ROBOT_ALPHABET: Alphabet = {
  stranger: /[^.#*a-z]/iu,
  cells: '".", "#", "*" or a letter',
  isPlainlyRow,
  couldBeRow,
  judgeLineAbove,
};

export const textGrid: TextGrid<RicochetPuzzle> = {
  alphabet: ROBOT_ALPHABET,
  properties: {
    robot: { lettered: "robot A: amber" },
    target: { rule: "place", synonyms: ["goal"] },
    "must-turn": { rule: "switch" },
  },
  holds: ["blocks", "walls", "robots", "target", "mustTurn"],
  read,
  write,
};
