// A wire board as a text grid. A square is a box-drawing character. No character shows a hexagon,
// so that is its two digits, and its walls are a property.

import { createGrid, type Outline, tileCells } from "../../grid/grid.ts";
import { positionOf } from "../../grid/position.ts";
import { tilingOf } from "../../grid/tiling.ts";
import { defineMessages, type Messages, type Speaker } from "../../toolkit/i18n/messages.ts";
import { drawPicture, type Picture, staggered, wallsIn } from "../../toolkit/notation/picture.ts";
import type { TypedWall } from "../../toolkit/notation/places.ts";
import {
  placeValue,
  type Properties,
  type PropertyNames,
} from "../../toolkit/notation/properties.ts";
import type { Alphabet } from "../formats.ts";
import { isJoined } from "./joins.ts";
import type { WireAnalysis } from "./model.ts";
import { blanksOf, digitsOn, placesOf, STYLES, tilesOn, WIRE_CHARACTERS } from "./notation.ts";
import { decodeTiles, type WireBoard } from "./tiles.ts";

export const WIRE_ALPHABET: Alphabet = {
  marks: /[\u2500-\u257f·]/,
  stranger: new RegExp(`[^${STYLES.join("")}]`, "u"),
  cells: `one of the tiles ${WIRE_CHARACTERS}, or "." for a hole`,
  hexagon: /^([0-3][\da-f]|\.\.|··)$/i,
  // A title may stand between level lines and dots.
  isPlainlyRow: (line) =>
    !/[\p{L}\d]{2}/u.test(line) ||
    (/[\u250c-\u254b\u2574-\u2577]/.test(line) && !/\p{L}{3}/u.test(line)),
};

/** What may stand above the grid of any wire kind. */
export const WIRE_PROPERTIES: PropertyNames = {
  wrap: { rule: "switch", synonyms: ["torus", "wraparound"] },
  walls: { onlyWith: /^\(?\d+\s*,\s*\d/ },
};

const WALL = String
  .raw`\(?(\d{1,9})\s*,\s*(\d{1,9})\)?\s*(right|left|(?:top|bottom)(?:-right|-left)?)`;

function takeWalls(properties: Properties): TypedWall[] {
  const form = new RegExp(String.raw`^(?:${WALL}[\s;,]*)+$`, "i");
  const list = properties.take("walls", form, "0,1 right; 2,0 bottom-left")?.[0] ?? "";
  return [...list.toLowerCase().matchAll(new RegExp(WALL, "g"))].map(([, row, col, side]) => (
    { row: Number(row), col: Number(col), side: side as TypedWall["side"] }
  ));
}

/** The board in a picture, with the wrapping and any further walls that its properties state. */
export function readWires(picture: Picture, properties: Properties): WireBoard {
  const { width, height, grid } = picture;
  const { isStaggered, gap } = tilingOf(picture);
  // A hole may be typed as a file has it.
  const rows = picture.rows.map(({ text }) => isStaggered ? text.replaceAll("00", "..") : text);
  const tiles = rows.map((row) =>
    isStaggered ? tilesOn(picture, row).map(digitsOn).join(gap) : digitsOn(row)
  );
  const wrap = properties.takeSwitch("wrap");
  const holes = placesOf(picture, isStaggered ? ".." : ".", rows);
  const walls = [...wallsIn(picture, wrap, holes), ...takeWalls(properties)];
  return { grid, width, height, wrap, walls, holes, tiles };
}

/** The properties that state what a board's picture cannot show. */
export function wireProperties(outline: Outline): string[] {
  const walls = tilingOf(outline).isStaggered ? outline.walls ?? [] : [];
  const listed = walls.map((wall) => `${placeValue(wall)} ${wall.side}`).join("; ");
  return [...outline.wrap ? ["wrap: yes"] : [], ...listed ? [`walls: ${listed}`] : []];
}

/** The board with the given turns of its tiles, as lines. */
export function drawWires(outline: Outline, tiles: readonly string[]): string[] {
  const { isStaggered, digits } = tilingOf(outline);
  const rows = tiles.map((row) =>
    tilesOn(outline, row).map((tile) => isStaggered ? tile : WIRE_CHARACTERS[parseInt(tile, 16)])
  );
  for (const { row, col } of blanksOf({ ...outline, tiles })) rows[row][col] = "·".repeat(digits);
  for (const { row, col } of outline.holes ?? []) rows[row][col] = ".".repeat(digits);
  return isStaggered ? staggered(rows) : drawPicture(outline, rows, "");
}

/** The line and the column, from a hexagon's middle, and the signs of the wire on each side. */
const STROKES = [
  [0, 1, "--"],
  [-1, 1, "/"],
  [-1, -1, "\\"],
  [0, -2, "--"],
  [1, -1, "/"],
  [1, 1, "\\"],
] as const;

/** The joins of a solved board of hexagons, which its digits do not show at a glance. */
function sketchJoins(board: WireBoard): string[] {
  const grid = createGrid(board);
  const tiles = decodeTiles(board.tiles, board);
  const lines = Array.from(
    { length: 2 * grid.height + 1 },
    () => Array(4 * grid.width + 4).fill(" "),
  );
  for (const cell of tileCells(grid)) {
    const { row, col } = positionOf(grid, cell);
    const [y, x] = [2 * row + 1, 4 * col + 2 * (row % 2) + 2];
    lines[y][x] = "o";
    STROKES.forEach(([down, across, signs], place) => {
      if (!isJoined(grid, tiles, cell, grid.tiling.sides[place])) return;
      lines[y + down].splice(x + across, signs.length, ...signs);
    });
  }
  return lines.map((line) => line.join("").trimEnd());
}

/** A solution, for a person to read. */
export function drawSolved(outline: Outline, tiles: readonly string[]): string[] {
  const sketch = tilingOf(outline).isStaggered ? sketchJoins({ ...outline, tiles }) : [];
  return [...drawWires(outline, tiles), ...sketch];
}

/** How each kind's heading of a solution starts. */
export const SOLUTION_HEADING = {
  en: "{solutions, plural, =0 {A solution} =1 {One solution} other {One of several solutions}}" +
    "{grade, select, easy { (easy)} medium { (medium)} hard { (hard)} expert { (expert)} other {}}",
  de: "{solutions, plural, =0 {Eine Lösung} =1 {Die einzige Lösung} " +
    "other {Eine von mehreren Lösungen}}{grade, select, easy { (leicht)} medium { (mittel)} " +
    "hard { (schwer)} expert { (sehr schwer)} other {}}",
  es: "{solutions, plural, =0 {Una solución} =1 {La única solución} " +
    "other {Una de varias soluciones}}{grade, select, easy { (fácil)} medium { (medio)} " +
    "hard { (difícil)} expert { (experto)} other {}}",
};

export const RIVAL_MESSAGES: Messages<"rival" | "more"> = defineMessages("wires.text", {
  rival: { en: "Solution {number}:", de: "Lösung {number}:", es: "Solución {number}:" },
  more: {
    en: "There are more solutions than these.",
    de: "Es gibt noch weitere Lösungen.",
    es: "Hay más soluciones que estas.",
  },
});

/** The solutions after the first, if they have been listed. */
export function drawRivals(
  board: Outline & { readonly analysis?: WireAnalysis },
  speaker: Speaker,
): string[] {
  const { arrangements = [], moreArrangements } = board.analysis ?? {};
  const rivals = arrangements.slice(1).flatMap(({ tiles }, index) => [
    speaker.say(RIVAL_MESSAGES.rival, { number: index + 2 }),
    ...drawSolved(board, tiles),
  ]);
  return moreArrangements ? [...rivals, speaker.say(RIVAL_MESSAGES.more)] : rivals;
}
