// What the prompts of all kinds say in the same words.
import type { Wall } from "../../grid/grid.ts";
import type { Position, Size } from "../../grid/position.ts";
import type { SideName } from "../../grid/tiling.ts";

/** The start of the sentence that says how to answer. */
export const ANSWER_TAGS = "Give your final answer between <answer> and </answer>";

export function sizeSentence({ width, height }: Size): string {
  return `The board is ${width} wide and ${height} high. A place is written (row,column), ` +
    "counting from (0,0) at the top left.";
}

export function placesIn(places: readonly Position[]): string {
  return places.map(({ row, col }) => `(${row},${col})`).join(" ");
}

export function wallsSentence(walls: readonly Wall<SideName>[]): string {
  const sides = walls.map(({ row, col, side }) => `(${row},${col}) ${side}`);
  return `Walls, each on one side of a cell and in the way from both sides: ${sides.join(", ")}`;
}
