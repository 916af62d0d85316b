// What the prompts of all kinds say in the same words, and where a reply keeps its answer.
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

/** What lies between the last `close` and the `open` before it, or after an `open` left open. */
function lastBetween(text: string, open: RegExp, close: RegExp): string | undefined {
  const parts = text.split(open).slice(1).map((part) => part.split(close));
  return (parts.findLast((part) => part.length > 1) ?? parts.at(-1))?.[0];
}

/** The part of a model's reply that holds its answer: the last that it marks as such, or all. */
export function answerPart(reply: string): string {
  const text = reply.replace(/\r\n?/g, "\n");
  const tagged = lastBetween(text, /<answer\s*>/i, /<\/answer\s*>/i);
  const part = tagged ?? text.split(/<\/think(?:ing)?>/i).at(-1)!;
  if (!part.includes("\\")) return part;
  const plain = part
    .replace(/\\(?:text|math)\w*\{([^{}]*)\}|\\(?:begin|end)\{\w+\}(?:\{[lcr|]+\})?/g, "$1")
    .replace(/\\\\|\\n/g, "\n")
    .replace(/\\(?:to|rightarrow)\b/g, "→")
    .replace(/\\[ ,;()[\]]|&/g, " ");
  // A board's station is often given outside the box, so a box only gets lines of its own.
  return plain.replace(/\\boxed\{([^{}]*)\}/g, "\nanswer:\n$1\n");
}
