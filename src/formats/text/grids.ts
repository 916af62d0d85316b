import { InputError, refuse } from "../../core/errors.ts";
import { quoted } from "../../core/error_wording.ts";
import { ALL_KINDS, type AnyKind, type Puzzle } from "../../kinds/mod.ts";
import { type PlacedLine, readPicture } from "../../toolkit/notation/picture.ts";
import { Properties, type PropertyNames } from "../../toolkit/notation/properties.ts";
import type { Entry } from "../entry.ts";
import { formatsRead } from "../readers.ts";

// What the text grids of all kinds share when they are read: an id, a size, and telling whose a picture is.

/** Every name that may stand above a grid. */
export const PROPERTY_NAMES: PropertyNames = Object.assign(
  { id: {}, size: {} },
  ...ALL_KINDS.map(({ formats }) => formats.textGrid.properties),
);

const UNMARKED = ALL_KINDS.find(({ formats }) => !formats.textGrid.alphabet.marks)!;

/** The kind whose alphabet the lines are in. Among several, one that knows all the `names`. */
export function kindDrawnIn(lines: readonly string[], names: readonly string[] = []): AnyKind {
  const marked = ALL_KINDS.filter(({ formats }) =>
    lines.some((line) => formats.textGrid.alphabet.marks?.test(line))
  );
  return marked.find(({ formats }) => names.every((name) => name in formats.textGrid.properties)) ??
    marked[0] ?? UNMARKED;
}

export function readTextGrid({ text, line }: Entry): Puzzle {
  const properties = new Properties(PROPERTY_NAMES);
  const rows = text.split("\n")
    .map((text, offset): PlacedLine => ({ text, place: `line ${line + offset}` }))
    .filter((placed) => placed.text !== "" && !properties.add(placed));
  if (rows.length === 0) throw new InputError("no grid follows these properties");

  const picture = readPicture(rows), drawn = picture.rows.map(({ text }) => text);
  const size = properties.take("size", /^(\d+)(?:\s*x\s*(\d+))?$/i, "8x6");
  if (
    size && (Number(size[1]) !== picture.width || Number(size[2] ?? size[1]) !== picture.height)
  ) {
    refuse("size", `says ${size[0]}, but the grid is ${picture.width}x${picture.height}`);
  }
  const id = properties.takeText("id");
  const { textGrid } = kindDrawnIn(drawn, properties.left).formats;
  for (const { text, place } of picture.rows) {
    const [stranger] = text.match(textGrid.alphabet.stranger) ?? [];
    if (stranger === undefined) continue;
    const cause = `${quoted(stranger)} is not a cell: expected ${textGrid.alphabet.cells}`;
    refuse(place, `${cause}. What is read is ${formatsRead()}`);
  }
  const puzzle = textGrid.read(picture, properties);
  properties.assertAllTaken(puzzle.kind);
  return id === undefined ? puzzle : { id, ...puzzle };
}
