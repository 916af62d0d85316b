// The outline that a board is generated in, as a text picture.
import { InputError } from "../../core/errors.ts";
import { listOf, TEXT } from "../../core/fields.ts";
import type { Option } from "../../core/options.ts";
import { counted, describePosition, quoted } from "../../core/error_wording.ts";
import {
  createGrid,
  firstTile,
  type Grid,
  type Outline,
  tileCells,
  wallsOf,
} from "../../grid/grid.ts";
import { type Position, positionOf, type Size } from "../../grid/position.ts";
import { CUT_OFF, distancesFrom } from "./joins.ts";
import type { WireSettings } from "./settings.ts";

/** A picture with `#` for a tile and `.` for a hole: its rows, or its text. */
export type ShapePicture = readonly string[] | string;

function refuseShape(cause: string): never {
  throw new InputError(`Cannot use that shape: ${cause}`);
}

/** Rows that are drawn as they lie, with a space between cells and before every second row. */
function isSpacedOut(rows: readonly string[]): boolean {
  return rows.every((row, index) => (index % 2 === 0 ? /^\S( \S)*$/ : /^( \S)+$/).test(row));
}

/** The rows of a picture, without the blank lines and margins that stand around it. */
export function readShape(picture: ShapePicture, isStaggered: boolean): string[] {
  const lines = (typeof picture === "string" ? picture.split(/\r\n?|\n/) : picture)
    .map((line) => line.replace(/^\ufeff/, "").trimEnd());
  const first = lines.findIndex(Boolean);
  if (first < 0) refuseShape("it is empty; draw # for a tile and . for a hole");
  const drawn = lines.slice(first, lines.findLastIndex(Boolean) + 1);
  const margin = drawn.reduce(
    (least, line) => line ? Math.min(least, line.search(/\S/)) : least,
    Infinity,
  );
  let rows = drawn.map((line) => line.slice(margin));
  if (isStaggered && isSpacedOut(rows)) rows = rows.map((row) => row.replaceAll(" ", ""));
  rows.forEach((row, index) => {
    const line = `line ${first + index + 1}`;
    const [stray] = row.match(/[^#.]/u) ?? [];
    if (stray === " " && isStaggered) {
      refuseShape(
        `${line} has a space; draw # for a tile and . for a hole, with no spaces or, for hexagons, ` +
          "with one between cells and one before every second row",
      );
    }
    if (stray) refuseShape(`${line} has ${quoted(stray)}; draw # for a tile and . for a hole`);
    if (row.length === rows[0].length) return;
    refuseShape(
      `${line} has ${counted(row.length, "cell")}, but line ${first + 1} has ${rows[0].length}; ` +
        "fill out every row with . for its holes",
    );
  });
  return rows;
}

export const SHAPE: Option = {
  help: "an outline in place of --size: # for a tile, . for a hole",
  value: "file",
  readsFile: true,
  read(text) {
    // The tiling is not known yet, but a fault that is one in any is best told with its file.
    readShape(text, true);
    return text;
  },
  fits: (value): value is ShapePicture => [value].flat().every((row) => typeof row === "string"),
  expected: "rows of # for a tile and . for a hole",
  field: listOf(TEXT),
  since: 2,
};

/** The cells outside the regular hexagon that is so many hexagons across. */
function cornersOf(size: number): Position[] {
  const middle = size >> 1;
  const holes: Position[] = [];
  for (let row = 0; row < size; row++) {
    const lost = Math.abs(row - middle);
    const first = lost + middle % 2 - row % 2 >> 1;
    for (let col = 0; col < size; col++) {
      if (col < first || col >= first + size - lost) holes.push({ row, col });
    }
  }
  return holes;
}

/** The outline that a generator's settings ask for. It has no walls yet. */
export function outlineOf({ width, height, grid, wrap, round, shape = [] }: WireSettings): Outline {
  const holes = round
    ? cornersOf(width)
    : shape.flatMap((text, row) =>
      Array.from(text.matchAll(/\./g), ({ index: col }) => ({ row, col }))
    );
  return { width, height, grid, wrap, holes };
}

/** A generated board's outline as its puzzle states it, which leaves out what says nothing. */
export function statedOutline(grid: Grid): Omit<Outline, keyof Size> {
  const { tiling, wrap, holes } = grid;
  const walls = wallsOf(grid);
  return {
    ...(tiling.name !== "square" && { grid: tiling.name }),
    ...(wrap && { wrap }),
    ...(walls.length > 0 && { walls }),
    ...(holes && { holes }),
  };
}

/** Refuses an outline that is not two or more tiles in one piece. */
export function assertOnePiece(outline: Outline): void {
  const grid = createGrid(outline);
  const cells = tileCells(grid);
  if (cells.length < 2) refuseShape(`it has ${counted(cells.length, "tile")}; draw two # or more`);
  const distances = distancesFrom(grid, grid.open, firstTile(grid));
  const apart = cells.find((cell) => distances[cell] === CUT_OFF);
  if (apart === undefined) return;
  const [here, there] = [cells[0], apart].map((cell) => describePosition(positionOf(grid, cell)));
  refuseShape(
    `it is in several pieces, as no path leads from the tile at ${here} to that at ${there}; ` +
      "join them side to side, not corner to corner",
  );
}
