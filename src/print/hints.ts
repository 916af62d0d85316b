// A nudge for each puzzle, beside a small map that shows where on its board to look.

import { createGrid, type Outline } from "../grid/grid.ts";
import type { Position } from "../grid/position.ts";
import { teachingOf } from "../kinds/lists/teachings.ts";
import {
  type Block,
  type Flowing,
  overlay,
  pour,
  shifted,
  stack,
} from "../toolkit/graphics/blocks.ts";
import { boardArea, gridLines, inUnits } from "../toolkit/graphics/cells.ts";
import type { Nudge } from "../toolkit/graphics/drawing.ts";
import { type Figure, fittedPanel } from "../toolkit/graphics/figure.ts";
import { geometryOf } from "../toolkit/graphics/geometry.ts";
import { INK } from "../toolkit/graphics/palette.ts";
import { flowing, paragraph } from "../toolkit/graphics/paragraph.ts";
import { type Extent, inked } from "../toolkit/graphics/shapes.ts";
import type { Numbered, PageOf } from "./cards.ts";
import type { Job } from "./job.ts";
import { MESSAGES } from "./messages.ts";

/** A puzzle's nudge. */
export interface Hint extends Nudge {
  readonly entry: Numbered;
}

/** A page of hints, and the puzzles that it serves. */
export interface HintLeaf {
  readonly body: Block;
  readonly entries: readonly Numbered[];
}

export function hintsFor(entries: readonly Numbered[], job: Job): Hint[] {
  return entries.map((entry) => ({ ...teachingOf(entry.puzzle).nudge(entry.puzzle, job), entry }));
}

const MAP_LINE = "#c4c4c4";
const SECOND_PLACE = "#8f8f8f";
/** In the size of the type: the side of a map, and the least and the best width of a column. */
const MAP_SIDE = 4.1;
const LEAST_COLUMN = 17;
const GOOD_COLUMN = 26;

/** A board's bare cells, with the first place in black and any other in grey. */
function mapOf(
  { grid: tiling, width, height, holes }: Outline,
  places: readonly Position[],
): Figure {
  const outline = { grid: tiling, width, height, holes };
  return {
    outline,
    shapes(cell) {
      const grid = createGrid(outline);
      return [
        inked(gridLines(grid), { stroke: MAP_LINE }),
        ...places.map((at, i) =>
          inked(geometryOf(grid).cellPath(at), { fill: i === 0 ? INK : SECOND_PLACE })
        ),
        inked(boardArea(grid), { stroke: INK, width: inUnits(0.75, cell) }),
      ];
    },
  };
}

function hintBlock({ entry, words, places }: Hint, width: number, job: Job, page?: PageOf): Block {
  const size = job.type.note;
  const side = Math.min(MAP_SIDE * size, width / 4);
  const indent = side + 0.6 * size;
  const spans = [{ text: `${entry.number}  `, bold: true }, { text: words }];
  const link = page && (() => page(entry));
  const setting = { width: width - indent, size, leading: 1.15, fill: INK, link };
  return overlay([
    fittedPanel(mapOf(entry.puzzle, places), { width: side, height: side }, job),
    shifted(paragraph(spans, setting, job.measure), indent, -0.2 * size),
  ]);
}

/** How to read some hints. */
function notesOn(
  hints: readonly Hint[],
  width: number,
  { speaker, type, measure }: Job,
): Flowing[] {
  const notes = new Set([MESSAGES.hintsNote, ...hints.flatMap(({ notes }) => notes)]);
  const text = Array.from(notes, (note) => speaker.say(note)).join(" ");
  return flowing(paragraph(text, { width, size: type.note, fill: INK }, measure), type.note);
}

/** Hints in rows, page by page. The first has any `heading`, and says how to read them. */
export function hintLeaves(
  hints: readonly Hint[],
  heading: readonly Flowing[],
  room: Extent,
  job: Job,
  puzzlePage?: PageOf,
): HintLeaf[] {
  const gap = 1.1 * job.type.note;
  const span = room.width / job.type.note;
  const columns = span < 2 * LEAST_COLUMN ? 1 : Math.max(2, Math.floor(span / GOOD_COLUMN));
  const pitch = (room.width + gap) / columns;
  const leaves = pour([...heading, ...notesOn(hints, room.width, job)], room.height)
    .map((body): HintLeaf => ({ body, entries: [] }));
  for (let first = 0; first < hints.length; first += columns) {
    const abreast = hints.slice(first, first + columns);
    const line = overlay(
      abreast.map((hint, i) => shifted(hintBlock(hint, pitch - gap, job, puzzlePage), i * pitch)),
    );
    const entries = abreast.map(({ entry }) => entry);
    const above = leaves.at(-1)!;
    const body = stack([above.body, line], gap);
    if (body.height > room.height) leaves.push({ body: line, entries });
    else leaves[leaves.length - 1] = { body, entries: [...above.entries, ...entries] };
  }
  return leaves;
}
