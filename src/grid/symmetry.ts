import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "./direction.ts";
import type { Size } from "./position.ts";

/** One of the eight ways to turn or mirror a board, as a walk over its cells in a new order. */
interface Image extends Size {
  /** The cell that comes to the top left. */
  readonly first: number;
  /** From a cell to the one that comes to its right. */
  readonly across: number;
  /** From a cell to the one that comes below it. */
  readonly down: number;
  /** The sides that come to be the right one and the bottom one. */
  readonly rightSide: number;
  readonly downSide: number;
}

const CORNERS = [[RIGHT, DOWN], [LEFT, DOWN], [RIGHT, UP], [LEFT, UP]] as const;

/** The images that are at least as wide as they are high. */
function wideImages({ width, height }: Size): Image[] {
  const images: Image[] = [];
  for (const [alongRow, alongColumn] of CORNERS) {
    const across = alongRow === RIGHT ? 1 : -1, down = alongColumn === DOWN ? width : -width;
    const first = (across < 0 ? width - 1 : 0) + (down < 0 ? width * (height - 1) : 0);
    if (width >= height) {
      images.push({
        width,
        height,
        first,
        across,
        down,
        rightSide: alongRow,
        downSide: alongColumn,
      });
    }
    if (height >= width) {
      images.push({
        width: height,
        height: width,
        first,
        across: down,
        down: across,
        rightSide: alongColumn,
        downSide: alongRow,
      });
    }
  }
  return images;
}

/** What stands at a place of the image. Its top and left sides are other cells' bottom and right. */
function valueIn(image: Image, cells: Uint32Array, place: number): number {
  const { width, first, across, down, rightSide, downSide } = image;
  const value = cells[first + place % width * across + Math.floor(place / width) * down];
  return value & ~ALL_SIDES | (value & rightSide && 1) | (value & downSide && 2);
}

function lesser(a: Image, b: Image, cells: Uint32Array): Image {
  for (let place = 0; place < cells.length; place++) {
    const difference = valueIn(a, cells, place) - valueIn(b, cells, place);
    if (difference !== 0) return difference < 0 ? a : b;
  }
  return a;
}

/**
 * Text that is equal for two boards exactly when one is the other turned or mirrored. Each cell is
 * a number below 2^31: its open sides in the lowest four bits, as a `Grid` has them, and above
 * those whatever stands there and looks the same from every side.
 */
export function leastImage(size: Size, cells: Uint32Array): string {
  const least = wideImages(size).reduce((a, b) => lesser(a, b, cells));
  let text = `${least.width} `;
  for (let place = 0; place < cells.length; place++) {
    // Fifteen bits to a character, whose top bit says that more follow.
    let value = valueIn(least, cells, place);
    for (; value > 0x7fff; value >>>= 15) text += String.fromCharCode(value | 0x8000);
    text += String.fromCharCode(value);
  }
  return text;
}
