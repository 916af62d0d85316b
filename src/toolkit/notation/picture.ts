import { InputError, refuse } from "../../core/errors.ts";
import { counted, quoted } from "../../core/error_wording.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../grid/direction.ts";
import { createGrid, type Outline, type Wall, wallsOf } from "../../grid/grid.ts";
import type { Position, Size } from "../../grid/position.ts";
import type { TilingName } from "../../grid/tiling.ts";
import { cleanWalls, type TypedWall } from "./places.ts";

// A board as characters, for any kind: one a cell, in a frame when there are walls to show.

/** A line of the input, and how messages name it. */
export interface PlacedLine {
  readonly text: string;
  readonly place: string;
}

export interface Picture extends Size {
  readonly grid?: TilingName;
  /** One character a square, or a word for each hexagon, with a space before the next. */
  readonly rows: readonly PlacedLine[];
  /** Every wall drawn, a closed border included. */
  readonly walls: readonly TypedWall[];
  /** Whether the frame has a gap, which only a wrapping board's can have. */
  readonly hasOpenBorder: boolean;
}

/** The cells of an unframed row, which may be spaced out. */
export function cellsOn(line: string): string {
  return line.replace(/\s/g, "");
}

/** Whether the line is the top of a frame, the form of grid that can show walls. */
export function isFrameTop(line: string): boolean {
  return /^\+([- ]\+)+$/.test(line.trim());
}

/** Whether at least half of the line is `.` and `#`, which any picture may have. */
export function isMostlyCells(line: string): boolean {
  const cells = cellsOn(line);
  return cells.includes(".") && cells.replace(/[.#]/g, "").length * 2 <= cells.length;
}

/** The width of rows that must all have the same. */
function widthOf(rows: readonly PlacedLine[], countCells: (text: string) => number): number {
  const width = countCells(rows[0].text);
  for (const { text, place } of rows) {
    if (countCells(text) === width) continue;
    refuse(place, `has ${counted(countCells(text), "cell")}, but the first row has ${width}`);
  }
  return width;
}

function readPlain(lines: readonly PlacedLine[]): Picture {
  const rows = lines.map(({ text, place }) => ({ text: cellsOn(text), place }));
  const width = widthOf(rows, ({ length }) => length);
  return { width, height: rows.length, rows, walls: [], hasOpenBorder: false };
}

/** The words of a line, which are its cells if it is a row of hexagons. */
export function wordsOn(line: string): string[] {
  return line.trim().split(/\s+/);
}

/** Rows of hexagons. They need not be indented, but an indent must not tell of another board. */
export function readHexagons(lines: readonly PlacedLine[]): Picture {
  const indents = lines.map(({ text }) => text.search(/\S/));
  if (indents[1] < indents[0]) {
    refuse(
      lines[1].place,
      "it starts left of the row above, but the second row, the fourth and so on sit half a tile to the right",
    );
  }
  const rows = lines.map(({ text, place }) => ({ text: wordsOn(text).join(" "), place }));
  const width = widthOf(rows, (text) => wordsOn(text).length);
  return { grid: "hex", width, height: rows.length, rows, walls: [], hasOpenBorder: false };
}

/** Draws rows of hexagons, each of two characters. */
export function staggered(rows: readonly string[][]): string[] {
  return rows.map((cells, row) => (row % 2 === 1 ? "  " : "") + cells.join("  "));
}

function readFramed(lines: readonly PlacedLine[]): Picture {
  const indent = lines[0].text.indexOf("+");
  const span = lines[0].text.length - indent;
  if (lines.length % 2 === 0 || lines.length === 1) {
    refuse(lines.at(-1)!.place, "the frame has no bottom line");
  }
  const [width, height] = [(span - 1) / 2, (lines.length - 1) / 2];
  const rows: PlacedLine[] = [];
  const walls: TypedWall[] = [];
  let hasOpenBorder = false;
  lines.forEach(({ text: indented, place }, y) => {
    const text = indented.slice(indent).padEnd(span);
    const isRow = y % 2 === 1;
    const fits = isRow ? /^[| ](\S[| ])+$/.test(text) : isFrameTop(text);
    if (!fits || text.length !== span || indented.slice(0, indent).trim() !== "") {
      refuse(place, `${quoted(indented)} does not line up with the top of the frame`);
    }
    if (isRow) rows.push({ text: text.replace(/.(.)?/g, "$1"), place });
    for (let x = isRow ? 0 : 1; x < span; x += 2) {
      const [row, col] = [y >> 1, x >> 1];
      if (text[x] === " ") hasOpenBorder ||= x % (span - 1) === 0 || y % (lines.length - 1) === 0;
      else if (col === width) walls.push({ row, col: col - 1, side: "right" });
      else if (row === height) walls.push({ row: row - 1, col, side: "bottom" });
      else walls.push({ row, col, side: isRow ? "left" : "top" });
    }
  });
  return { width, height, rows, walls, hasOpenBorder };
}

export function readPicture(lines: readonly PlacedLine[]): Picture {
  return isFrameTop(lines[0].text) ? readFramed(lines) : readPlain(lines);
}

/** The walls that a picture shows, in reading order. */
export function wallsIn(picture: Picture, wrap: boolean, holes?: readonly Position[]): Wall[] {
  if (picture.hasOpenBorder && !wrap) {
    throw new InputError('the frame has a gap, which only a wire puzzle with "wrap: yes" can have');
  }
  if (picture.walls.length === 0) return [];
  const walls = cleanWalls(picture, wrap, picture.walls);
  return wallsOf(createGrid({ ...picture, wrap, walls, holes }));
}

/** Draws rows of cells, with `gap` between the cells where there is no frame. */
export function drawPicture(outline: Outline, rows: readonly string[][], gap: string): string[] {
  if (!outline.walls?.length) return rows.map((cells) => cells.join(gap));
  const { open, width } = createGrid(outline);
  const mark = (row: number, col: number, side: number, wall: string): string =>
    open[row * width + col] & side ? " " : wall;
  const rule = (row: number, side: number): string =>
    `+${rows[row].map((_, col) => `${mark(row, col, side, "-")}+`).join("")}`;
  const cellLine = (cells: readonly string[], row: number): string =>
    mark(row, 0, LEFT, "|") + cells.map((cell, col) => cell + mark(row, col, RIGHT, "|")).join("");
  return [
    rule(0, UP),
    ...rows.flatMap((cells, row) => [cellLine(cells, row).trimEnd(), rule(row, DOWN)]),
  ];
}
