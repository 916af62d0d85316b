import { InputError, refuse } from "../../core/errors.ts";
import { quoted } from "../../core/error_wording.ts";
import type { Alphabet } from "../../kinds/formats.ts";
import { ALL_KINDS, type AnyKind, type Puzzle } from "../../kinds/mod.ts";
import {
  type Picture,
  type PlacedLine,
  readHexagons,
  readPicture,
  wordsOn,
} from "../../toolkit/notation/picture.ts";
import { Properties, type PropertyNames } from "../../toolkit/notation/properties.ts";
import type { Entry } from "../entry.ts";
import { formatsRead } from "../readers.ts";

// What the text grids of all kinds share when they are read: an id, a size, a tiling, and
// telling whose a picture is.

const HEX_NAME = /^hex(agon(s|al)?)?$/i;

/** Every name that may stand above a grid. */
export const PROPERTY_NAMES: PropertyNames = Object.assign(
  { id: {}, size: {}, grid: { onlyWith: HEX_NAME } },
  ...ALL_KINDS.map(({ formats }) => formats.textGrid.properties),
);

const UNMARKED = ALL_KINDS.find(({ formats }) => !formats.textGrid.alphabet.marks)!;

const HEXAGONAL = ALL_KINDS.filter(({ formats }) => formats.textGrid.alphabet.hexagon);

/** Of some kinds, the first that knows all the names of some properties, or else the first. */
function kindKnowing(kinds: readonly AnyKind[], names: readonly string[]): AnyKind {
  return kinds.find(({ formats }) => names.every((name) => name in formats.textGrid.properties)) ??
    kinds[0] ?? UNMARKED;
}

/** The kind whose alphabet the lines are in. Among several, one that knows all the `names`. */
export function kindDrawnIn(lines: readonly string[], names: readonly string[] = []): AnyKind {
  const marked = ALL_KINDS.filter(({ formats }) =>
    lines.some((line) => formats.textGrid.alphabet.marks?.test(line))
  );
  return kindKnowing(marked, names);
}

/** Whether a line is several hexagons and nothing else. */
export function isRowOfHexagons(line: string): boolean {
  const words = wordsOn(line);
  return words.length > 1 &&
    HEXAGONAL.some(({ formats }) =>
      words.every((word) => formats.textGrid.alphabet.hexagon!.test(word))
    );
}

function assertAllCells({ grid, rows }: Picture, { hexagon, stranger, cells }: Alphabet): void {
  for (const { text, place } of rows) {
    const found = grid
      ? wordsOn(text).find((word) => !hexagon!.test(word))
      : text.match(stranger)?.[0];
    if (found === undefined) continue;
    const expected = grid
      ? 'two hex digits up to 3f, or ".." for a hole. A title goes above "grid: hex"'
      : `${cells}. What is read is ${formatsRead()}`;
    refuse(place, `${quoted(found)} is not a cell: expected ${expected}`);
  }
}

export function readTextGrid({ text, line }: Entry): Puzzle {
  const properties = new Properties(PROPERTY_NAMES);
  const rows = text.split("\n")
    .map((text, offset): PlacedLine => ({ text, place: `line ${line + offset}` }))
    .filter((placed) => placed.text !== "" && !properties.add(placed));
  if (rows.length === 0) throw new InputError("no grid follows these properties");

  const isHexagonal = properties.take("grid", HEX_NAME, "hex") !== undefined;
  const picture = isHexagonal ? readHexagons(rows) : readPicture(rows);
  const size = properties.take("size", /^(\d+)(?:\s*x\s*(\d+))?$/i, "8x6");
  if (
    size && (Number(size[1]) !== picture.width || Number(size[2] ?? size[1]) !== picture.height)
  ) {
    refuse("size", `says ${size[0]}, but the grid is ${picture.width}x${picture.height}`);
  }
  const id = properties.takeText("id");
  const kind = isHexagonal
    ? kindKnowing(HEXAGONAL, properties.left)
    : kindDrawnIn(picture.rows.map(({ text }) => text), properties.left);
  const { textGrid } = kind.formats;
  assertAllCells(picture, textGrid.alphabet);
  const puzzle = textGrid.read(picture, properties);
  properties.assertAllTaken(puzzle.kind);
  return id === undefined ? puzzle : { id, ...puzzle };
}
