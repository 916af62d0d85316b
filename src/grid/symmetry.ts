// A board's turns and mirror images. Places here are slanted: each row starts as far to the left as
// the stagger has moved it, so that a step across one side is the same everywhere.
import type { Position, Size } from "./position.ts";
import { type Tiled, type Tiling, tilingOf, TILINGS } from "./tiling.ts";

/** One way to turn or mirror the plane. */
interface Symmetry {
  readonly isMirrored: boolean;
  /** Whether it is no turn or a half turn, with no mirror. */
  readonly keepsSlant: boolean;
  /** From a cell to the one that comes to its right, and to the one that comes below it. */
  readonly across: Position;
  readonly down: Position;
  /** For each set of sides, those of them that come to be forward ones, where they come to be. */
  readonly forward: Uint8Array;
}

/** A board as a symmetry leaves it: the least box around it, as a walk over its cells. */
interface Image extends Size {
  readonly symmetry: Symmetry;
  /** The place that comes to the top left. */
  readonly first: Position;
  readonly cells: Uint32Array;
}

function slant({ isStaggered }: Tiling, row: number): number {
  return isStaggered ? row >> 1 : 0;
}

function symmetriesOf(tiling: Tiling): Symmetry[] {
  const stepAcross = (side: number): Position => {
    const { row, col } = tiling.step({ row: 0, col: 0 }, side);
    return { row, col: col - slant(tiling, row) };
  };
  return [false, true].flatMap((isMirrored) =>
    tiling.sides.map((_, steps) => {
      const source = (side: number) => tiling.turn(isMirrored ? tiling.mirror(side) : side, steps);
      const forward = new Uint8Array(tiling.allSides + 1);
      for (const side of tiling.wallSides) {
        const from = source(side);
        for (let sides = from; sides < forward.length; sides = sides + 1 | from) {
          forward[sides] |= side;
        }
      }
      return {
        isMirrored,
        keepsSlant: !isMirrored && 2 * steps % tiling.sideCount === 0,
        across: stepAcross(source(tiling.sides[0])),
        down: stepAcross(source(tiling.sides.at(-1)!)),
        forward,
      };
    })
  );
}

const SYMMETRIES = new Map(Object.values(TILINGS).map((tiling) => [tiling, symmetriesOf(tiling)]));

/**
 * Places that every box around the board must hold. A staggered board can be turned only by laying
 * holes around it, so there the outer holes count for nothing.
 */
function outermost(board: Tiled, cells: Uint32Array, isTrimmed: boolean): Position[] {
  const { width, height } = board;
  const tiling = tilingOf(board);
  const places: Position[] = [];
  for (let row = 0; row < height; row += tiling.isStaggered ? 1 : Math.max(1, height - 1)) {
    const line = isTrimmed ? cells.subarray(row * width, (row + 1) * width) : undefined;
    const ends = line ? [line.findIndex(Boolean), line.findLastIndex(Boolean)] : [0, width - 1];
    for (const col of ends) if (col >= 0) places.push({ row, col: col - slant(tiling, row) });
  }
  return places;
}

function imageOf(symmetry: Symmetry, around: readonly Position[], cells: Uint32Array): Image {
  const { across, down } = symmetry;
  const sense = down.row * across.col - down.col * across.row;
  let [top, bottom, left, right] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const at of around) {
    const row = sense * (at.row * across.col - at.col * across.row);
    const col = sense * (at.col * down.row - at.row * down.col);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  const first = {
    row: top * down.row + left * across.row | 0,
    col: top * down.col + left * across.col | 0,
  };
  return { symmetry, first, cells, width: right - left + 1 | 0, height: bottom - top + 1 | 0 };
}

/** What stands at a place of the image. Its other sides are forward sides of other cells. */
function valueIn(image: Image, board: Size, tiling: Tiling, y: number, x: number): number {
  const { first, cells, symmetry: { across, down, forward } } = image;
  const row = first.row + y * down.row + x * across.row;
  const col = first.col + y * down.col + x * across.col + slant(tiling, row);
  if (row < 0 || row >= board.height || col < 0 || col >= board.width) return 0;
  const value = cells[row * board.width + col];
  return value & ~tiling.allSides | forward[value & tiling.allSides];
}

function lesser(a: Image, b: Image, board: Size, tiling: Tiling): Image {
  let difference = a.height - b.height || a.width - b.width;
  for (let y = 0; y < a.height && difference === 0; y++) {
    for (let x = 0; x < a.width && difference === 0; x++) {
      difference = valueIn(a, board, tiling, y, x) - valueIn(b, board, tiling, y, x);
    }
  }
  return difference > 0 ? b : a;
}

/**
 * Text that is equal for two boards exactly when one is the other turned or mirrored. Each cell is
 * a number below 2^31: its open sides in the lowest bits, as a `Grid` has them, and above those
 * whatever stands there, which a turn must not change. In `mirrored` that is as a mirror shows it.
 */
export function leastImage(
  board: Tiled & { readonly wrap?: boolean },
  cells: Uint32Array,
  mirrored: Uint32Array = cells,
): string {
  const tiling = tilingOf(board);
  // Staggered rows wrap with a twist, which most images would change.
  const isTwisted = tiling.isStaggered && board.wrap;
  const around = outermost(board, cells, tiling.isStaggered && !isTwisted);
  const least = SYMMETRIES.get(tiling)!
    .filter(({ keepsSlant }) => keepsSlant || !isTwisted)
    .map((symmetry) => imageOf(symmetry, around, symmetry.isMirrored ? mirrored : cells))
    .reduce((a, b) => lesser(a, b, board, tiling));
  let text = `${tiling.name} ${least.width} `;
  for (let y = 0; y < least.height; y++) {
    const codes: number[] = [];
    for (let x = 0; x < least.width; x++) {
      // Fifteen bits to a character, whose top bit says that more follow.
      let value = valueIn(least, board, tiling, y, x);
      for (; value > 0x7fff; value >>>= 15) codes.push(value & 0x7fff | 0x8000);
      codes.push(value);
    }
    text += String.fromCharCode(...codes);
  }
  return text;
}
