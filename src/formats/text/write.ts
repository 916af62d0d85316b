import { type Position, samePosition } from "../../grid/position.ts";
import type { LightEmAllPuzzle } from "../../kinds/lightemall/model.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { type RicochetPuzzle, ROBOT_NAMES } from "../../kinds/ricochet/model.ts";
import { WIRE_CHARACTERS } from "./lines.ts";
import { drawPicture } from "./picture.ts";
import { textValue } from "./properties.ts";
import { lettersFor } from "../../kinds/ricochet/formats/robot_letters.ts";

function place({ row, col }: Position): string {
  return `${row},${col}`;
}

/** The board with the given turns of its tiles, as lines. */
export function drawWires(puzzle: LightEmAllPuzzle, tiles: readonly string[]): string[] {
  const rows = tiles.map((row) => [...row].map((digit) => WIRE_CHARACTERS[parseInt(digit, 16)]));
  return drawPicture(puzzle, rows, "");
}

function wireLines(puzzle: LightEmAllPuzzle): string[] {
  return [
    ...(puzzle.wrap ? ["wrap: yes"] : []),
    `station: ${place(puzzle.station)}`,
    ...(puzzle.radius === undefined ? [] : [`radius: ${puzzle.radius}`]),
    ...drawWires(puzzle, puzzle.tiles),
  ];
}

function robotLines(puzzle: RicochetPuzzle): string[] {
  const { width, height, blocks, robots, target } = puzzle;
  const letters = lettersFor(robots);
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  const goal = letters[robots.findIndex(({ name }) => name === target.robot)]?.toLowerCase() ?? "*";
  for (const { row, col } of blocks) rows[row][col] = "#";
  rows[target.row][target.col] = goal;
  robots.forEach(({ row, col }, index) => rows[row][col] = letters[index]);

  const lettersSayAll = robots.every(({ name }, index) => name === ROBOT_NAMES[index]);
  const isTargetHidden = robots.some((robot) => samePosition(robot, target));
  return [
    ...(lettersSayAll
      ? []
      : robots.map(({ name }, i) => `robot ${letters[i]}: ${textValue(name)}`)),
    ...(isTargetHidden ? [`target: ${place(target)} ${goal}`] : []),
    ...drawPicture(puzzle, rows, " "),
  ];
}

export function writeTextGrid(puzzle: Puzzle): string {
  return [
    ...(puzzle.id === undefined ? [] : [`id: ${textValue(puzzle.id)}`]),
    `size: ${puzzle.width}x${puzzle.height}`,
    ...(puzzle.kind === "lightemall" ? wireLines(puzzle) : robotLines(puzzle)),
  ].join("\n");
}
